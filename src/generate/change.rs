//! The boards that the search for a puzzle tries: a random one, and small changes to it.

use std::iter;

use rand::{RngExt, seq::SliceRandom};

use super::{
    candidate::Candidate,
    random::{Random, pick, random_walls},
};
use crate::rules::{Board, Cell, Piece, Side, Size};

/// Random walls, and as many balls, squares and holes as `counts` says and `size` has room for.
pub(super) fn random_board(size: Size, counts: [usize; 3], random: &mut Random) -> Board {
    let walls = random.random_range(14..=24);
    let mut board = random_walls(random, size, walls);
    let mut cells: Vec<_> = size.cells().collect();
    cells.shuffle(random);
    let counts = Piece::ALL.into_iter().zip(counts);
    for (cell, piece) in cells.into_iter().zip(counts.flat_map(|(piece, count)| iter::repeat_n(piece, count))) {
        board.put(cell, Some(piece));
    }
    board
}

/// The board with one wall built or removed, or one piece moved.
pub(super) fn changed(candidate: &Candidate, random: &mut Random) -> Board {
    // An attempt may build a wall that is there already, and assessing the same board again would be wasted.
    let mut attempts = iter::repeat_with(|| attempt_change(candidate, random)).take(8);
    attempts.find(|board| *board != candidate.board).unwrap_or(candidate.board)
}

fn attempt_change(candidate: &Candidate, random: &mut Random) -> Board {
    let mut board = candidate.board;
    let cells: Vec<_> = board.size().cells().collect();
    let walls: Vec<_> = board.maze().inner_walls().collect();
    let (cell, start) = (pick(random, &cells), board.start());
    if !candidate.pointless.is_empty() && random.random_ratio(2, 3) {
        // A ball can only come into a cell along its row or its column.
        let lost = pick(random, &Vec::from_iter(candidate.pointless.iter()));
        let cell = pick(random, &[lost, Cell::new(lost.row(), cell.column()), Cell::new(cell.row(), lost.column())]);
        let side = pick(random, &Side::ALL);
        board.set_wall(cell, side, !board.maze().has_wall(cell, side));
        return board;
    }
    match random.random_range(0..4) {
        // Left to drift, boards grow bare, since open floor has the fewest flaws.
        0 | 1 if random.random_range(0..=cells.len() / 8) + cells.len() / 4 >= walls.len() => {
            board.set_wall(cell, pick(random, &Side::ALL), true)
        }
        0 | 1 => {
            let (cell, side) = pick(random, &walls);
            board.set_wall(cell, side, false);
        }
        _ => {
            let pieces: Vec<(Cell, Piece)> = start.pieces().collect();
            let (from, piece) = pick(random, &pieces);
            board.put(from, start.piece_at(cell));
            board.put(cell, Some(piece));
        }
    }
    board
}
