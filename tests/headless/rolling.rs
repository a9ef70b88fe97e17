//! The rolling rule: a board, a tilt, and the board after it.

use proptest::prelude::*;
use tiltboard::rules::{Board, Symmetry, Tilts};

use crate::random;

#[track_caller]
fn check(before: &str, tilts: &str, after: &str) {
    let (before, after): (Board, Board) = (before.parse().unwrap(), after.parse().unwrap());
    assert_eq!(before.after(&tilts.parse::<Tilts>().unwrap()).to_string(), after.to_string());
}

/// Raises the west side of a board of one row.
#[track_caller]
fn check_lane(before: &str, after: &str) {
    let border = "+---".repeat(before.len() / 4) + "+";
    check(&format!("{border}\n{before}\n{border}"), "W", &format!("{border}\n{after}\n{border}"));
}

#[test]
fn raising_the_north_side_rolls_balls_south() {
    check(
        "+---+---+
         | o | o |
         +   +---+
         | #   # |
         +---+---+",
        "N",
        "+---+---+
         |   | o |
         +   +---+
         | o   # |
         +---+---+",
    );
}

#[test]
fn squares_are_collected_in_passing() {
    check_lane("| o   #   #     | # |", "|             o | # |");
}

#[test]
fn a_resting_ball_stops_the_next() {
    check_lane("| o       o     |", "|         o   o |");
}

#[test]
fn a_ball_behind_a_wall_does_not_follow_the_one_before_it() {
    check_lane("| o | o       # |", "| o |         o |");
}

#[test]
fn a_hole_ends_a_roll() {
    check_lane("| o   #   x   # |", "|             # |");
}

#[test]
fn a_train_crosses_the_holes_that_its_front_filled() {
    check_lane("| o   o   o   x   x   # |", "|                     o |");
}

proptest! {
    #![proptest_config(random::config(300))]

    #[test]
    fn a_turned_or_mirrored_board_gives_the_turned_or_mirrored_result(board in random::board(), tilts in random::tilts()) {
        for symmetry in [Symmetry::Rotate, Symmetry::Mirror] {
            let changed: Vec<_> = tilts.iter().map(|&tilt| symmetry.tilt(tilt)).collect();
            prop_assert_eq!(symmetry.board(&board).after(&changed), symmetry.board(&board.after(&tilts)));
        }
    }

    #[test]
    fn a_picture_round_trips(board in random::board()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }
}
