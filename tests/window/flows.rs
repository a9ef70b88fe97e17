//! Playing, watching and editing.

use std::{fs, path::Path};

use crate::desktop::Desktop;

#[test]
#[ignore = "needs a display"]
fn a_win_from_the_title_screen_is_there_after_a_relaunch() {
    let desktop = Desktop::new();
    let game = desktop.launch(&[]);
    game.titled("Menu").keys("Return").titled("First tilt - tilt 0 - score 0/1");
    game.keys("Right").titled("tilt 1 - score 1/1 - cleared").keys("Return").titled("Round the corner");
    game.keys("d").titled("tilt 1 - score 0/1");
    desktop.wait_for_saves("place: 1", 1);
    drop(game);
    let game = desktop.launch(&[]);
    game.titled("Menu")
        .keys("Return")
        .titled("Round the corner - tilt 1")
        .drag([800, 200], [800, 400])
        .titled("cleared");
    desktop.wait_for_saves("stars: 3", 2);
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
    game.click([792, 636]).titled("tilt 15/30").keys("Left").titled("tilt 14/30").keys("Next").titled("Case 3");
}

#[test]
#[ignore = "needs a display"]
fn a_level_drawn_with_the_mouse_is_solved_and_verified() {
    let desktop = Desktop::new();
    let game = desktop.launch(&["edit", "mine.ron"]);
    game.titled("Editor").click([605, 100]).click([455, 686]).click([845, 430]).titled("unsaved");
    game.click([696, 686]).drag([880, 95], [900, 220]).titled("par 2").click([152, 90]).titled("mine.ron - par 2$");
    game.keys("t").titled("tilt 0").keys("Right Down").titled("cleared").keys("ctrl+s");
    game.type_line(desktop.path("run.ron").to_str().unwrap());
    desktop.wait_for(|| desktop.path("run.ron").exists(), "the recording");
    assert!(desktop.output(&["solve", "mine.ron"]).contains("score 1 of 1 in 2 tilts (proved): WN"));
    assert!(desktop.output(&["verify", "run.ron"]).starts_with("1 right"));
    assert!(desktop.output(&["verify", "mine.ron"]).starts_with("1 right"));
}
