//! Watching recordings.

use super::*;
use crate::{format::Recording, look::Theme, picture::Subject, rules::Tilts};

pub fn watching(machine: &Machine, diagram: &str, tilts: &str, claim: Option<usize>) -> Player {
    let recording = Some(Recording { tilts: tilts.parse().unwrap(), score: claim });
    Player::open(machine, Opening::Watch { current: loose(board(diagram)), recording, speed: 4.0 })
}

#[test]
fn every_instruction_is_played_and_the_score_is_checked_in_a_players_words() {
    let machine = Machine::default();
    watching(&machine, CORNER, "WWSNEW", Some(1))
        .sees("tilt 6/6 - score 2/2 - cleared - finished")
        .sees("✗ The score is not true\nIt says 1, but scores 2.")
        .lacks("laim");
    watching(&machine, CORNER, "W", Some(1))
        .sees("finished")
        .sees("✓ The score is true")
        .sees("The balls roll right →")
        .lacks("W→")
        .lacks("raises");
}

#[test]
fn it_pauses_steps_and_seeks() {
    let machine = Machine::default();
    let mut player = watching(&machine, CORNER, &("WE".repeat(50_000) + "WNE"), None);
    player.press([Key::Home]).sees("tilt 0/100003 - score 0/2 - paused");
    player.press([RIGHT]).sees("tilt 1/100003 - score 1/2 - paused").press([RIGHT, RIGHT, RIGHT]).sees("tilt 4/");
    player.press([Key::End]).sees("score 2/2").press([LEFT]).sees("tilt 100002/100003 - score 1/2");
    player.press([Key::Char('5')]).sees("tilt 50001/").press([UP, UP, UP]).sees("16×");
    player.press([Key::Space]);
    assert_eq!(player.history().goal(), 100_003);
    assert!(player.press([Key::Space]).view().title.ends_with("paused"));
}

#[test]
fn cases_follow_each_other_with_their_claims() {
    let machine = Machine::default();
    let mut player = watching(&machine, CORNER, "", None);
    machine.put("/a.in", include_str!("../../../levels/two-cases.in")).put("/a.ans", "2 1");
    player.drop_file("/a.in").sees("Case 1 - tilt 4/4");
    player.press([Key::PageDown]).sees("Case 2 - tilt 4/4").sees("The claim is right").sees("raises the").sees("W→");
    player.click("go to").answer("1").sees("Case 1 - tilt 4/4");
}

#[test]
fn with_no_recording_it_shows_the_best_solution() {
    let machine = Machine::default();
    let opening = Opening::Watch { current: loose(board(CORNER)), recording: None, speed: 4.0 };
    Player::open(&machine, opening)
        .sees("tilt 3/3 - score 2/2")
        .sees("There is no recording, so this is the best solution.");
}

#[test]
fn taking_over_counts_only_real_moves_and_keeps_the_saved_game() {
    let machine = Machine::default();
    playing(&machine, CORNER).press([RIGHT, LEFT, RIGHT]);
    let mut player = watching(&machine, CORNER, "EWWN", None);
    player.sees("finished").click("take over").sees("tilt 2 - score 1/2");
    player.press([UNDO, UNDO, UNDO]).sees("tilt 3 - score 1/2");
}

#[test]
fn taking_over_leaves_nothing_of_an_older_game_to_redo() {
    let machine = Machine::default();
    playing(&machine, CORNER).press([RIGHT, Key::Char('r'), UNDO, UNDO]);
    let mut player = watching(&machine, CORNER, "W", None);
    player.sees("finished").click("take over").press([REDO]);
    assert_eq!(player.history().goal(), 1);
}

#[test]
fn a_result_leads_to_both_runs_and_back() {
    let machine = Machine::default();
    let mut player = playing(&machine, CORNER);
    player.press([RIGHT, LEFT, RIGHT, DOWN, LEFT]).sees("cleared").click("watch mine").sees("tilt 5/5");
    player.press([Key::Escape]).sees("Cleared!").click("watch best").sees("tilt 3/3");
    player.press([Key::Escape]).sees("tilt 5 - score 2/2 - cleared").click("retry").sees("tilt 0");
}

#[test]
fn it_exports_the_gif_that_render_makes() {
    let (machine, tilts) = (Machine::default(), "WN".parse::<Tilts>().unwrap());
    watching(&machine, CORNER, "WN", None).click("export").answer("run.gif").sees("Saved");
    let mut rendered = Vec::new();
    Subject::new(&board(CORNER), &tilts).write_gif(&mut rendered, &|_| true).unwrap();
    assert!(machine.bytes("/home/run.gif") == rendered);

    let mut player = watching(&machine, CORNER, "WN", Some(2));
    player.host().prefers_dark = true;
    player.frame().click("export").press([Key::Enter]).sees("Saved /home/level-1.gif");
    let [with_claim, without] = [Some(2), None].map(|claim| {
        let mut file = Vec::new();
        Subject { claim, theme: Theme::dark(), ..Subject::new(&board(CORNER), &tilts) }
            .write_gif(&mut file, &|_| true)
            .unwrap();
        file
    });
    assert!(machine.bytes("/home/level-1.gif") == with_claim && with_claim != without);
}

#[test]
fn playback_and_play_agree_on_a_level_with_an_unreachable_square() {
    let lane = "+---+---+---+\n| o   # | # |\n+---+---+---+";
    playing(&Machine::default(), lane).press([RIGHT]).sees("score 1/2 - cleared");
    let recording = Some(Recording { tilts: "W".parse().unwrap(), score: None });
    let mut player =
        Player::open(&Machine::default(), Opening::Watch { current: loose(board(lane)), recording, speed: 4.0 });
    assert!(!player.sees("score 1/2 - cleared - finished").can_click("take over"));
}
