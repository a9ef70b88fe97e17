//! Kills, full disks, other windows, failing graphics, fonts and sound.

use std::{fs, thread, time::Duration};

use tiltboard::look::{Rgb, Theme};

use crate::desktop::{Desktop, Running, TILTBOARD};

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
    let game = desktop.launch(&["play", "--case", "2"]);
    game.titled("tilt 0").keys("Right");
    desktop.wait_for_saves("place: 1", 1);
    drop(game);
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

#[test]
#[ignore = "needs a display"]
fn a_window_too_wide_for_the_graphics_is_a_message_and_status_2() {
    let desktop = Desktop::new();
    let game = desktop.launch(&[]);
    game.titled("Menu").resize([17_000, 400]);
    let (status, message) = game.end();
    assert!(status == Some(2) && message.contains("graphics failed") && !message.contains("panic"), "{message}");
}

#[test]
#[ignore = "needs a display"]
fn two_windows_on_one_file_keep_both_their_work() {
    let desktop = Desktop::new();
    let first = desktop.launch(&["edit", "both.ron"]);
    first.titled("Editor").keys("space").titled("unsaved");
    desktop.wait_for_saves("| o ", 1);
    let second = desktop.launch(&["edit", "both.ron"]);
    second
        .titled("both.ron - par [^u]*$")
        .keys("2 space")
        .titled("unsaved")
        .keys("ctrl+s")
        .titled("both.ron - par [^u]*$");
    drop((first, second));
    desktop.launch(&["edit"]).titled("Your work").keys("Return").titled("both.ron - .* - unsaved");
    assert!(fs::read_to_string(desktop.path("both.ron")).unwrap().contains("| # "));
}

#[test]
#[ignore = "needs a display"]
fn the_colours_of_the_theme_reach_the_screen_exactly() {
    let (desktop, theme) = (Desktop::new(), Theme::light());
    let pixels = desktop.launch(&["play", "--case", "40"]).titled("tilt 0").pixels();
    for colour @ Rgb([red, green, blue]) in [theme.table, theme.panel, theme.floor, theme.wall, theme.text] {
        assert!(pixels.windows(3).filter(|pixel| *pixel == [blue, green, red]).count() > 200, "{colour}");
    }
}

/// With no font for them, any two characters are drawn as the same empty box.
#[test]
#[ignore = "needs a display"]
fn text_is_drawn_with_the_fonts_of_the_system() {
    let desktop = Desktop::new();
    let shown = |title: &str| {
        let pack = format!(r#"(version: 1, levels: [(title: "{title}", board: ["+---+", "|   |", "+---+"])])"#);
        fs::write(desktop.path("a.ron"), pack).unwrap();
        desktop.launch(&["play", "a.ron"]).titled("tilt 0").pixels()
    };
    let first = shown("迷宮 สวัสดี");
    assert!(first == shown("迷宮 สวัสดี") && first != shown("傾斜 สวัสดี") && first != shown("迷宮 สวัสยี"));
}

#[test]
#[ignore = "needs a display"]
fn a_win_is_heard_through_pulseaudio() {
    let desktop = Desktop::new();
    let modules = ["-L", "module-null-sink sink_name=nowhere", "-L", "module-native-protocol-unix"];
    let _server =
        Running(desktop.command("pulseaudio").args(["-n", "--exit-idle-time=-1"]).args(modules).spawn().unwrap());
    desktop.wait_for(|| desktop.command("pactl").arg("info").output().unwrap().status.success(), "a sound server");
    let record = ["--device=nowhere.monitor", "--format=s16le", "--latency-msec=20", "heard.raw"];
    let _recorder = Running(desktop.command("parec").args(record).spawn().unwrap());
    let loudest = || {
        let heard = fs::read(desktop.path("heard.raw")).unwrap_or_default();
        heard.as_chunks().0.iter().map(|&sample| i16::from_le_bytes(sample).unsigned_abs()).max()
    };
    let game = desktop.launch(&["play", "--case", "1"]);
    desktop.wait_for(|| loudest() == Some(0), "silence");
    game.titled("tilt 0").keys("Right").titled("cleared");
    desktop.wait_for(|| loudest() > Some(2_000), "a sound");
}
