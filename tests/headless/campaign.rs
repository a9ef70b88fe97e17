//! The built-in levels.

use std::collections::HashSet;

use tiltboard::{
    format::{Level, campaign},
    rules::Symmetry::{Mirror, Rotate},
};

use crate::solver::breadth_first;

fn levels() -> Vec<Level> {
    campaign::packs().flat_map(|pack| pack.levels).collect()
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
fn each_pack_teaches_first_and_then_rises() {
    for pack in campaign::packs() {
        let (lessons, rest) =
            pack.levels.split_at(pack.levels.iter().take_while(|level| !level.note.is_empty()).count());
        assert!(lessons.len() >= 2 && rest.is_sorted_by_key(|level| level.tilts().len()), "{}", pack.title);
    }
    let pars: Vec<_> = levels().iter().map(|level| level.tilts().len()).collect();
    assert!(pars.len() >= 60 && pars[0] == 1 && pars[pars.len() - 1] > 40);
}

#[test]
fn no_level_repeats_another() {
    let (mut titles, mut boards) = (HashSet::new(), HashSet::new());
    for Level { title, mut board, .. } in levels() {
        assert!(boards.insert(board), "{title}");
        for symmetry in [Rotate, Rotate, Rotate, Mirror, Rotate, Rotate, Rotate] {
            board = symmetry.board(&board);
            boards.insert(board);
        }
        assert!(!title.is_empty() && titles.insert(title));
    }
}
