//! Hints, dead ends, and what a run with help earns.

use super::*;
use crate::{
    format::Recording,
    game::stage::{Flourish, Marks},
    rules::{Cell, Cells},
};

fn marks(player: &Player) -> &Marks {
    player.app.world().resource()
}

/// Rolls to the end, and says whether there was confetti.
fn is_celebrated(player: &mut Player, keys: &[Key]) -> bool {
    let has_confetti = |player: &Player| {
        let flourishes = player.app.world().resource::<Messages<Flourish>>();
        flourishes.get_cursor().read(flourishes).any(|&flourish| flourish == Flourish::Celebrate)
    };
    player.press(keys.iter().copied());
    (0..300).any(|_| has_confetti(player.frame()))
}

#[test]
fn a_first_hint_nudges_and_a_second_gives_the_tilt() {
    let mut player = playing(&Machine::default(), CORNER);
    player.click("hint").sees("Leave the square at (3, 1) for last.").lacks("Roll right");
    assert_eq!((marks(&player).hinted, marks(&player).hint), (Cells::from(Cell::new(2, 0)), None));
    assert_eq!(marks(player.click("hint").sees("Roll right →\nThe shortest finish takes 3")).hint, Some(Side::East));
    player.press([RIGHT]).click("hint").sees("Find a way to roll left into the square at (3, 1).");
    player.click("hint").sees("down ↓\nThe shortest finish takes 2").press([DOWN, LEFT]).sees("cleared");
    let lanes =
        "+---+---+---+\n| o         |\n+---+---+   +\n| #   #     |\n+   +---+---+\n|         # |\n+---+---+---+";
    playing(&Machine::default(), lanes).click("hint").sees("Go for the squares at (2, 1), (2, 2) next.");
}

#[test]
fn a_dead_end_says_what_was_lost() {
    playing(&Machine::default(), CORNER).press([DOWN]).sees("No ball is left.");
    let mut player =
        playing(&Machine::default(), "+---+---+---+\n|     o   # |\n+---+   +   +\n|   | # |   |\n+---+---+---+");
    assert_eq!(
        marks(player.press([RIGHT]).sees("No ball can reach the square at (2, 2)")).lost,
        Cells::from(Cell::new(1, 1))
    );
}

#[test]
fn a_hinted_run_is_marked_until_the_level_is_cleared_unaided() {
    let mut player = playing(&Machine::default(), CORNER);
    player.click("hint").press([RIGHT, UNDO]).relaunch().click("play");
    assert!(!is_celebrated(&mut player, &[RIGHT, DOWN, LEFT]));
    player.sees("With help").relaunch_with(Opening::Play(loose(board(CORNER)))).sees("3 of 3 stars, helped");
    assert!(is_celebrated(&mut player, &[RIGHT, LEFT, RIGHT, DOWN, LEFT]));
    player.sees("Cleared!").lacks("helped").lacks("3 of 3 stars");
}

#[test]
fn help_follows_its_attempt_through_restart_and_undo() {
    let mut player = playing(&Machine::default(), CORNER);
    player.press([RIGHT]).click("hint").click("restart").press([UNDO, DOWN, LEFT]).sees("With help");
    player.click("retry").press([RIGHT, DOWN, LEFT]).sees("Cleared!");
}

#[test]
fn stars_already_earned_outlast_a_hint() {
    let mut player = playing(&Machine::default(), CORNER);
    player
        .press([RIGHT, DOWN, LEFT])
        .settle()
        .click("retry")
        .click("hint")
        .press([RIGHT, DOWN, LEFT])
        .sees("With help");
    player.click("retry").sees("3 of 3 stars\n").sees("Review your best: 3 tilts");
}

#[test]
fn taking_over_from_a_solution_is_help_but_not_from_ones_own_run() {
    let machine = Machine::default();
    let recording = Some(Recording { tilts: "WN".parse().unwrap(), score: None });
    let take_over = || {
        let mut player = Player::open(
            &machine,
            Opening::Watch { current: loose(board(CORNER)), recording: recording.clone(), speed: 8.0 },
        );
        player.settle().click("take over").press([LEFT]).settle().text()
    };
    assert!(take_over().contains("With help"));
    playing(&machine, CORNER).press([RIGHT, DOWN]);
    assert!(take_over().contains("Cleared!"));
}
