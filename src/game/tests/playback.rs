//! Watching recordings.

use tempfile::tempdir;

use super::*;
use crate::{format::Recording, picture::Subject, rules::Tilts};

fn watching(folder: &Path, tilts: &str, claim: Option<usize>) -> Player {
    let recording = Some(Recording { tilts: tilts.parse().unwrap(), score: claim });
    Player::open(folder, Opening::Watch { shelf: shelf(board(CORNER)), index: 0, recording, speed: 4.0 })
}

#[test]
fn every_instruction_is_played_and_the_claim_is_judged() {
    let folder = tempdir().unwrap();
    watching(folder.path(), "WWSNEW", Some(1))
        .sees("tilt 6/6 - score 2/2 - cleared - finished")
        .sees("The claim is wrong");
    watching(folder.path(), "W", Some(1)).sees("finished").sees("The claim is right").sees("W raises the west side");
}

#[test]
fn it_pauses_steps_and_seeks() {
    let folder = tempdir().unwrap();
    let mut player = watching(folder.path(), &("WE".repeat(50_000) + "WNE"), None);
    player.press([Keypress::Home]).sees("tilt 0/100003 - score 0/2 - paused");
    player.press([RIGHT]).sees("tilt 1/100003 - score 1/2 - paused").press([RIGHT, RIGHT, RIGHT]).sees("tilt 4/");
    player.press([Keypress::End]).sees("score 2/2").press([LEFT]).sees("tilt 100002/100003 - score 1/2");
    player.press([Keypress::Char('5')]).sees("tilt 50001/").press([UP, UP, UP]).sees("16×");
    player.press([Keypress::Space]);
    assert_eq!(player.history().goal(), 100_003);
    player.press([Keypress::Space]).sees("paused");
}

#[test]
fn cases_follow_each_other_with_their_claims() {
    let folder = tempdir().unwrap();
    let mut player = watching(folder.path(), "", None);
    player.drop_file(&Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/two-cases.in")).sees("Case 1 - tilt 4/4");
    player.press([Keypress::PageDown]).sees("Case 2 - tilt 4/4").sees("The claim is right");
    player.click("Case 2 of 2").answer("1").sees("Case 1 - tilt 4/4");
}

#[test]
fn with_no_recording_it_shows_the_best_solution() {
    let folder = tempdir().unwrap();
    let opening = Opening::Watch { shelf: shelf(board(CORNER)), index: 0, recording: None, speed: 4.0 };
    Player::open(folder.path(), opening)
        .sees("tilt 3/3 - score 2/2")
        .sees("There is no recording, so this is the best solution.");
}

#[test]
fn taking_over_counts_only_real_moves_and_keeps_the_saved_game() {
    let folder = tempdir().unwrap();
    Player::playing(folder.path(), CORNER).press([RIGHT, LEFT, RIGHT]);
    let mut player = watching(folder.path(), "EWWN", None);
    player.sees("finished").click("Take over").sees("tilt 2 - score 1/2");
    player.press([UNDO, UNDO, UNDO]).sees("tilt 3 - score 1/2");
}

#[test]
fn taking_over_leaves_nothing_of_an_older_game_to_redo() {
    let folder = tempdir().unwrap();
    Player::playing(folder.path(), CORNER).press([RIGHT, Keypress::Char('r'), UNDO, UNDO]);
    let mut player = watching(folder.path(), "W", None);
    player.sees("finished").click("Take over").press([REDO]);
    assert_eq!(player.history().goal(), 1);
}

#[test]
fn a_result_leads_to_both_runs_and_back() {
    let folder = tempdir().unwrap();
    let mut player = Player::playing(folder.path(), CORNER);
    player.press([RIGHT, LEFT, RIGHT, DOWN, LEFT]).sees("cleared").click("Watch mine").sees("tilt 5/5");
    player.press([Keypress::Escape]).sees("Cleared!").click("Watch best").sees("tilt 3/3");
    player.press([Keypress::Escape]).sees("tilt 5 - score 2/2 - cleared").click("Retry").sees("tilt 0");
}

#[test]
fn it_exports_the_gif_that_render_makes() {
    let (folder, tilts) = (tempdir().unwrap(), "WN".parse::<Tilts>().unwrap());
    watching(folder.path(), "WN", None).click("Export").answer("run.gif").sees("Saved");
    let mut rendered = Vec::new();
    Subject { title: "", board: &board(CORNER), tilts: &tilts }.write_gif(&mut rendered, &|_| true).unwrap();
    assert!(std::fs::read(folder.path().join("recordings/run.gif")).unwrap() == rendered);
}
