//! The solver against a plain breadth-first search.

use std::{cell::Cell, collections::HashSet, fs, thread};

use proptest::{option, prelude::*};
use tiltboard::{
    format::Document,
    rules::{Board, Cells, Tilt},
    solve::{Job, Limits, Solution, Workers, solve, solve_with},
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

/// Boards with seven balls or more, and few squares or many.
fn crowd() -> impl Strategy<Value = Board> {
    let boards = prop_oneof![random::board_with(6, [14, 4, 3]), random::board_with(6, [11, 20, 3])];
    boards.prop_filter("it has many balls", |board| board.start().balls.len() > 6)
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { max_local_rejects: u32::MAX, ..random::config(400) })]

    #[test]
    fn with_many_balls_it_matches_breadth_first_search(board in crowd(), within in option::of(0..14_usize)) {
        let within = within.unwrap_or(usize::MAX);
        let (solution, (best, fewest, lost)) = (checked(&board, Limits { within, ..Limits::default() }, &|| false), breadth_first(&board, within));
        prop_assert_eq!((solution.score, solution.tilts.len(), solution.proved), (best, fewest, true));
        prop_assert!(within != usize::MAX || (solution.lost - lost).is_empty());
    }
}

/// Each board of a file in `benches/puzzles`, with its best score and fewest tilts.
fn known(name: &str) -> Vec<(Board, (usize, usize))> {
    let best = fs::read_to_string(in_project(&format!("benches/puzzles/{name}.best"))).unwrap();
    let best =
        best.lines().map(|line| line.split_once(' ').unwrap()).map(|(a, b)| (a.parse().unwrap(), b.parse().unwrap()));
    boards(&format!("benches/puzzles/{name}.in")).into_iter().zip(best).collect()
}

#[test]
fn dense_puzzles_get_their_known_answers() {
    for (board, best) in known("dense") {
        let solution = checked(&board, Limits { nodes: 2_000_000, ..Limits::default() }, &|| false);
        assert_eq!(((solution.score, solution.tilts.len()), solution.proved), (best, true));
    }
}

#[test]
fn a_square_that_many_balls_never_reach_is_shown_as_lost() {
    let (board, (score, _)) = known("dense")[9];
    let solution = checked(&board, Limits::default(), &|| false);
    assert_eq!((solution.lost, score), (board.after(&solution.tilts).start().squares, board.squares() - 1));
}

#[test]
fn an_unproved_answer_has_the_best_score_within_twice_par() {
    let (board, (score, par)) = known("long-answer")[0];
    for within in [usize::MAX, 60] {
        let solution = checked(&board, Limits { within, nodes: 1_200_000, ..Limits::default() }, &|| false);
        assert_eq!((solution.score, solution.proved), (score, false));
        assert!(solution.tilts.len() <= 2 * par, "{}", solution.tilts.len());
    }
}

/// Runs the jobs last first, each on a thread of its own, and counts them.
struct Threads(Cell<usize>);

impl Workers for Threads {
    fn jobs(&self) -> usize {
        3
    }

    fn run(&self, jobs: Vec<Job>) {
        self.0.set(self.0.get() + jobs.len());
        thread::scope(|scope| jobs.into_iter().rev().for_each(|job| drop(scope.spawn(job))));
    }
}

#[test]
fn workers_change_no_proved_answer() {
    for board in [known("dense")[16].0, known("dense")[18].0] {
        let workers = Threads(Cell::new(0));
        let shared = solve_with(&board, Limits::default(), &|| false, &workers);
        assert_eq!(shared, checked(&board, Limits::default(), &|| false));
        assert!(workers.0.get() > 0);
    }
}

#[test]
fn hard_puzzles_get_their_known_answers_on_every_run() {
    for (board, best) in known("hard") {
        let solution = checked(&board, Limits::default(), &|| false);
        assert_eq!(((solution.score, solution.tilts.len()), solution.proved), (best, true));
        assert_eq!(checked(&board, Limits::default(), &|| false), solution);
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
