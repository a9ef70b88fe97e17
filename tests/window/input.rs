//! Other keyboard layouts, input within one frame, the clipboard, and a phone's size.

use std::{fs, process::Command};

use crate::desktop::{Desktop, Running, xdotool};

/// The display's keyboard layout, until it is dropped.
struct Layout;

impl Layout {
    fn set(arguments: &str) -> Self {
        assert!(Command::new("setxkbmap").args(["-option", ""]).args(arguments.split(' ')).status().unwrap().success());
        Self
    }
}

impl Drop for Layout {
    fn drop(&mut self) {
        std::mem::forget(Self::set("us"));
    }
}

/// Keys go by X's codes for their places: 25 is where a US keyboard has W, 39 S, 40 D, 27 R, 52 Z and 66 Caps Lock.
#[test]
#[ignore = "needs a display"]
fn shortcuts_work_on_other_layouts() {
    for (layout, right, back) in
        [("fr", "40", "25"), ("us -variant colemak", "Right", "39"), ("ru", "40", "52"), ("ru", "40", "27")]
    {
        let (desktop, _layout) = (Desktop::new(), Layout::set(layout));
        desktop
            .launch(&["play", "--case", "2"])
            .titled("tilt 0")
            .keys(right)
            .titled("tilt 1")
            .keys(back)
            .titled("tilt 0");
    }
    let (desktop, _layout) = (Desktop::new(), Layout::set("us -option ctrl:nocaps"));
    let game = desktop.launch(&["play", "--case", "2"]);
    game.titled("tilt 0").keys("Right").titled("tilt 1");
    xdotool("keydown 66 key 39 keyup 66 key Return");
    desktop.wait_for(|| desktop.path("round-the-corner.ron").exists(), "the saved run");
    game.titled("tilt 1");
}

#[test]
#[ignore = "needs a display"]
fn a_click_that_comes_with_its_move_always_counts() {
    let desktop = Desktop::new();
    let game = desktop.launch(&["play", "--case", "2"]);
    game.titled("tilt 0");
    for _ in 0..10 {
        game.click([218, 572]).click([86, 572]);
    }
    game.titled("tilt 20 ");
}

#[test]
#[ignore = "needs a display"]
fn a_field_takes_quick_shortcuts_and_shares_the_clipboard() {
    let desktop = Desktop::new();
    fs::write(desktop.path("copied"), "pasted 迷宮").unwrap();
    let _owner =
        Running(desktop.command("xclip").args(["-quiet", "-selection", "clipboard", "copied"]).spawn().unwrap());
    let game = desktop.launch(&["edit", "a.ron"]);
    game.titled("Editor");
    xdotool("key --delay 0 space ctrl+shift+s x y ctrl+a ctrl+v 2 ctrl+a ctrl+c Return");
    game.titled("pasted .*2.ron");
    let copied = desktop.command("xclip").args(["-out", "-selection", "clipboard"]).output().unwrap().stdout;
    assert!(desktop.path("pasted 迷宮2.ron").exists() && copied == "pasted 迷宮2".as_bytes());
}

#[test]
#[ignore = "needs a display"]
fn a_long_list_scrolls_on_a_phone_by_wheel_and_by_drag() {
    let desktop = Desktop::new();
    let game = desktop.launch(&[]);
    game.titled("Menu").resize([360, 640]).keys("Tab Return").titled("Levels");
    game.drag([90, 600], [90, 130]).titled("Levels").click([90, 500]).titled("So near - tilt 0");
    game.keys("Escape").titled("Levels").wheel_up([90, 400]).click([90, 190]).titled("First tilt");
}
