//! The built-in levels.

use std::collections::HashSet;

use tiltboard::{
    format::{Level, Pack, campaign},
    generate::random_key_share,
    rules::{
        Board, Cell, Side,
        Symmetry::{self, Mirror, Rotate},
    },
};

use crate::{
    generator::{difficulty, idle_pieces, idle_walls},
    solver::breadth_first,
};

/// The packs that teach the rules, and rise by par. The rest rise by difficulty.
const TEACHING_PACKS: usize = 5;
/// In turn, these take a board through its other seven orientations.
const ORIENTATIONS: [Symmetry; 7] = [Rotate, Rotate, Rotate, Mirror, Rotate, Rotate, Rotate];

fn levels() -> Vec<Level> {
    campaign::packs().flat_map(|pack| pack.levels).collect()
}

/// "One idea", "Shapes" and "Miniatures".
fn later_packs() -> [Pack; 3] {
    Vec::from_iter(campaign::packs().skip(TEACHING_PACKS)).try_into().unwrap()
}

#[test]
fn every_recording_is_a_shortest_solution() {
    for level in levels() {
        let (squares, par) = (level.board.squares(), level.tilts().len());
        assert_eq!((level.claim(), level.board.score(level.tilts())), (Some(squares), squares), "{}", level.title);
        assert!(breadth_first(&level.board, par - 1).0 < squares, "{}", level.title);
    }
}

#[test]
fn each_early_pack_teaches_first_and_then_rises() {
    for pack in campaign::packs().take(TEACHING_PACKS) {
        let (lessons, rest) =
            pack.levels.split_at(pack.levels.iter().take_while(|level| !level.note.is_empty()).count());
        assert!(lessons.len() >= 2 && rest.is_sorted_by_key(|level| level.tilts().len()), "{}", pack.title);
    }
    let pars: Vec<_> = levels().iter().map(|level| level.tilts().len()).collect();
    assert!(pars.len() == 96 && pars[0] == 1 && pars[59] > 40);
}

#[test]
fn no_level_repeats_another() {
    let (mut titles, mut boards) = (HashSet::new(), HashSet::new());
    for Level { title, mut board, .. } in levels() {
        assert!(boards.insert(board), "{title}");
        for symmetry in ORIENTATIONS {
            board = symmetry.board(&board);
            boards.insert(board);
        }
        assert!(!title.is_empty() && titles.insert(title));
    }
}

#[test]
fn each_later_pack_has_twelve_levels_in_order_of_difficulty() {
    for pack in later_packs() {
        let difficulties: Vec<_> = pack.levels.iter().map(|level| difficulty(&level.board)).collect();
        assert!(difficulties.len() == 12 && difficulties.is_sorted(), "{}: {difficulties:?}", pack.title);
    }
}

#[test]
fn random_keys_clear_no_later_level_one_time_in_fifty() {
    for level in later_packs().iter().flat_map(|pack| &pack.levels) {
        assert!(random_key_share(&level.board) < 0.02, "{}", level.title);
    }
}

#[test]
fn miniatures_are_small_and_long() {
    let [.., miniatures] = later_packs();
    for level in miniatures.levels {
        assert!(level.board.size().longer_side() <= 6 && level.board.squares() <= 3, "{}", level.title);
        assert!((15..=40).contains(&level.tilts().len()), "{}", level.title);
    }
}

#[test]
fn each_idea_is_named_in_a_note() {
    let [ideas, ..] = later_packs();
    assert!(ideas.levels.iter().all(|level| !level.note.is_empty()));
}

#[test]
fn nothing_in_a_later_level_is_idle_unless_it_draws_the_shape() {
    let [ideas, shapes, miniatures] = later_packs();
    for level in ideas.levels.iter().chain(&miniatures.levels) {
        assert_eq!((idle_walls(level), idle_pieces(level)), (vec![], vec![]), "{}", level.title);
    }
    for level in &shapes.levels {
        assert_eq!(idle_pieces(level), [], "{}", level.title);
        let idle = idle_walls(level);
        for &wall in &idle {
            let has_a_twin_that_matters = twins(&level.board, wall).iter().any(|twin| !idle.contains(twin));
            assert!(is_outline(&level.board, wall) || has_a_twin_that_matters, "{}: {wall:?}", level.title);
        }
    }
}

/// Whether a wall parts the shape that the balls are in from what lies outside it.
fn is_outline(board: &Board, (cell, side): (Cell, Side)) -> bool {
    let inside = board.maze().region(board.start().balls.iter().next().unwrap());
    inside.contains(cell) != inside.contains(cell.beside(side).unwrap())
}

/// Where a wall goes under each symmetry of its maze.
fn twins(board: &Board, (cell, side): (Cell, Side)) -> Vec<(Cell, Side)> {
    let (mut whole, mut alone, mut twins) = (*board, Board::blank(board.size()), Vec::new());
    alone.set_wall(cell, side, true);
    for symmetry in ORIENTATIONS {
        (whole, alone) = (symmetry.board(&whole), symmetry.board(&alone));
        twins.extend(alone.maze().inner_walls().filter(|_| whole.maze() == board.maze()));
    }
    twins
}
