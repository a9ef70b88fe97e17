//! The real binary in a real window, driven by real key presses and clicks.
//!
//! These need an X display and `xdotool`, so they are ignored unless asked for:
//! `xvfb-run -a -s '-noreset -screen 0 1280x720x24' cargo test --test window -- --ignored --test-threads 1`

#![cfg(target_os = "linux")]

mod desktop;

use std::{fs, path::Path, thread, time::Duration};

use desktop::{Desktop, TILTBOARD};

#[test]
#[ignore = "needs a display"]
fn a_win_from_the_title_screen_is_there_after_a_relaunch() {
    let desktop = Desktop::new();
    let game = desktop.launch(&[]);
    game.titled("Menu").keys("Return").titled("First tilt - tilt 0 - score 0/1");
    game.keys("Right").titled("tilt 1 - score 1/1 - cleared").keys("Return").titled("Round the corner");
    game.keys("d").titled("tilt 1 - score 0/1");
    drop(game);
    let game = desktop.launch(&[]);
    game.titled("Menu")
        .keys("Return")
        .titled("Round the corner - tilt 1")
        .drag([800, 200], [800, 400])
        .titled("cleared");
    assert_eq!(desktop.saves().iter().filter(|save| save.contains("stars: 3")).count(), 2);
}

#[test]
#[ignore = "needs a display"]
fn arrows_move_through_the_menus() {
    let desktop = Desktop::new();
    desktop
        .launch(&[])
        .titled("Menu")
        .keys("Down Return")
        .titled("Levels")
        .keys("Right Down Return")
        .titled("Two errands");
}

#[test]
#[ignore = "needs a display"]
fn a_judge_case_plays_back_to_its_score() {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/good/largest.in");
    let answers = fs::read_to_string(cases.with_extension("ans")).unwrap();
    let desktop = Desktop::new();
    let game = desktop.launch(&["watch", cases.to_str().unwrap(), "--case", "2", "--speed", "8"]);
    game.titled(&format!("Case 2 - tilt 30/30 - score {}/24 - finished", answers.lines().nth(1).unwrap()));
    game.click([802, 640]).titled("tilt 15/30").keys("Left").titled("tilt 14/30").keys("Next").titled("Case 3");
}

#[test]
#[ignore = "needs a display"]
fn a_level_drawn_with_the_mouse_is_solved_and_verified() {
    let desktop = Desktop::new();
    let game = desktop.launch(&["edit", "mine.ron"]);
    game.titled("Editor").click([605, 100]).click([510, 680]).click([845, 430]).titled("unsaved");
    game.drag([880, 95], [880, 220]).titled("par 2").click([95, 684]).titled("mine.ron - par 2$");
    game.keys("t").titled("tilt 0").keys("Right Down").titled("cleared").keys("ctrl+s");
    game.type_line(desktop.path("run.ron").to_str().unwrap());
    desktop.wait_for(|| desktop.path("run.ron").exists(), "the recording");
    assert!(desktop.output(&["solve", "mine.ron"]).contains("score 1 of 1 in 2 tilts (proved): WN"));
    assert!(desktop.output(&["verify", "run.ron"]).starts_with("1 right"));
    assert!(desktop.output(&["verify", "mine.ron"]).starts_with("1 right"));
}

#[test]
#[ignore = "needs a display"]
fn a_kill_during_saves_leaves_a_game_that_goes_on() {
    let desktop = Desktop::new();
    for round in 0..4 {
        let game = desktop.launch(&["play", "--case", "2"]);
        let mut typist = game.titled("Round the corner").start_typing(&"da".repeat(200));
        thread::sleep(Duration::from_millis(300 + 37 * round));
        drop(game);
        typist.wait().unwrap();
    }
    desktop.launch(&[]).titled("Menu").keys("Return").titled("Round the corner - tilt [1-9]");
    assert!(!desktop.files().iter().any(|file| file.extension().is_some_and(|extension| extension == "damaged")));
}

#[test]
#[ignore = "needs a display"]
fn a_full_disk_keeps_the_old_saves_and_the_game_goes_on() {
    let desktop = Desktop::new();
    desktop.launch(&["play", "--case", "2"]).titled("tilt 0").keys("Right").titled("tilt 1");
    let before = desktop.saves();
    // Once the window is up, a limit of 0 bytes makes every write fail as on a full disk.
    let game = desktop.launch_with("sh", &["-c", "trap '' XFSZ; exec \"$0\" play --case 2", TILTBOARD]);
    game.titled("tilt 1").limit_file_size().keys("Down").titled("cleared");
    assert_eq!(desktop.saves(), before);
}

#[test]
#[ignore = "needs a display"]
fn no_graphics_adapter_is_a_plain_message() {
    let no_driver = [("VK_ICD_FILENAMES", "none.json"), ("VK_DRIVER_FILES", "none.json"), ("WGPU_BACKEND", "vulkan")];
    let output = Desktop::new().command(TILTBOARD).envs(no_driver).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(2) && message.contains("no graphics adapter") && !message.contains("panic"),
        "{message}"
    );
}
