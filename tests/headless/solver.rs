//! The solver against a plain breadth-first search.

use std::{cell::Cell, collections::HashSet, fs};

use proptest::{option, prelude::*};
use tiltboard::{
    format::Document,
    rules::{Board, Cells, Tilt},
    solve::{Limits, Solution, solve},
};

use crate::{random, sandbox::in_project};

/// The best score, the fewest tilts that reach it, and the squares that no position lacks.
pub fn breadth_first(board: &Board, within: usize) -> (usize, usize, Cells) {
    let (mut seen, mut layer) = (HashSet::from([board.start()]), vec![board.start()]);
    let (mut best, mut fewest, mut lost) = (0, 0, board.start().squares);
    for depth in 1..=within {
        let moves = layer.iter().flat_map(|position| Tilt::ALL.map(|tilt| position.tilted(board.maze(), tilt)));
        layer = moves.filter(|&next| seen.insert(next)).collect();
        for position in &layer {
            lost &= position.squares;
            if board.score_at(position) > best {
                (best, fewest) = (board.score_at(position), depth);
            }
        }
        if layer.is_empty() || best == board.squares() {
            break;
        }
    }
    (best, fewest, lost)
}

/// Solves, and replays the answer through the rules.
fn checked(board: &Board, limits: Limits, stop: &dyn Fn() -> bool) -> Solution {
    let solution = solve(board, limits, stop);
    assert_eq!(board.score(&solution.tilts), solution.score);
    assert!(solution.score <= solution.ceiling && solution.tilts.len() <= limits.within);
    solution
}

fn boards(path: &str) -> Vec<Board> {
    Document::read(&in_project(path)).unwrap().pack.levels.into_iter().map(|level| level.board).collect()
}

fn puzzle() -> impl Strategy<Value = Board> {
    prop_oneof![random::board_with(9, [1, 14, 2]), random::board_with(7, [3, 10, 3]), random::board_with(5, [12, 8, 6])]
}

proptest! {
    #![proptest_config(random::config(1500))]

    #[test]
    fn it_matches_breadth_first_search(board in puzzle(), within in option::of(0..12_usize)) {
        let within = within.unwrap_or(usize::MAX);
        let (solution, (best, fewest, lost)) = (checked(&board, Limits { within, ..Limits::default() }, &|| false), breadth_first(&board, within));
        prop_assert_eq!((solution.score, solution.tilts.len(), solution.proved), (best, fewest, true));
        prop_assert!((solution.lost - lost).is_empty());
        if within == usize::MAX && board.start().balls.len() <= 3 {
            prop_assert_eq!(solution.lost, lost);
        }
    }
}

#[test]
fn hard_puzzles_get_their_known_answers_on_every_run() {
    let known = fs::read_to_string(in_project("benches/puzzles/hard.best")).unwrap();
    for (board, known) in boards("benches/puzzles/hard.in").iter().zip(known.lines()) {
        let solution = checked(board, Limits::default(), &|| false);
        assert_eq!((format!("{} {}", solution.score, solution.tilts.len()).as_str(), solution.proved), (known, true));
        assert_eq!(checked(board, Limits::default(), &|| false), solution);
    }
}

#[test]
fn a_search_that_is_cut_short_gives_a_good_answer_and_no_proof() {
    let board = boards("benches/puzzles/harder.in")[4];
    let asked = Cell::new(0);
    let stopped = checked(&board, Limits::default(), &|| asked.replace(asked.get() + 1) == 0);
    let out_of_nodes = checked(&board, Limits { nodes: 1, ..Limits::default() }, &|| false);
    let out_of_memory = checked(&board, Limits { memory: 40_000, ..Limits::default() }, &|| false);
    assert_eq!(asked.get(), 1);
    for solution in [stopped, out_of_nodes, out_of_memory] {
        assert_eq!((solution.score, solution.proved), (board.squares(), false));
    }
}

#[test]
fn crowded_boards_are_never_proved_wrongly() {
    let mut proved = 0;
    for board in boards("tests/cases/good/largest.in").iter().take(40) {
        let solution = checked(board, Limits { within: 7, nodes: 20_000, ..Limits::default() }, &|| false);
        let (best, fewest, _) = breadth_first(board, 7);
        assert!(solution.score > 0 && solution.ceiling >= best);
        assert!(!solution.proved || (solution.score, solution.tilts.len()) == (best, fewest));
        proved += usize::from(solution.proved);
    }
    assert!(proved > 30, "{proved}");
}
