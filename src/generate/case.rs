//! Random judge cases that favour the rules which programs get wrong.

use std::iter;

use rand::RngExt;

use super::random::{Random, pick, random_walls};
use crate::{
    format::Level,
    rules::{Board, Cell, Piece, Side, Size, Tilt},
};

/// A legal case with a board of at most `largest` × `largest`, and 1 to `most_tilts` tilts.
pub fn tricky_case(random: &mut Random, largest: usize, most_tilts: usize) -> Level {
    let side = if random.random_ratio(1, 4) { largest } else { random.random_range(1..=largest) };
    let walls = pick(random, &[0, 0, 5, 15, 15, 30, 60, 100]);
    let mut board = random_walls(random, Size::clamped(side, side), walls);

    // Each kind of piece is sometimes absent, and sometimes the board is full.
    let [balls, squares, holes, floor] =
        [[0, 1, 1, 2, 4, 8], [0, 4, 8, 8, 16, 16], [0, 0, 1, 1, 2, 4], [0, 2, 4, 8, 16, 32]]
            .map(|shares| pick(random, &shares));
    let contents =
        [(Some(Piece::Ball), balls), (Some(Piece::Square), squares), (Some(Piece::Hole), holes), (None, floor)];
    let bag: Vec<_> = contents.into_iter().flat_map(|(piece, share)| iter::repeat_n(piece, share)).collect();
    for cell in board.size().cells().filter(|_| !bag.is_empty()) {
        board.put(cell, pick(random, &bag));
    }

    // Long sequences often collect everything under right and wrong rules alike.
    let longest = pick(random, &[2, 4, 8, most_tilts]).min(most_tilts);
    let length = if random.random_ratio(1, 4) { longest } else { random.random_range(1..=longest) };
    let tilts: Vec<_> = (0..length).map(|_| pick(random, &Tilt::ALL)).collect();
    if random.random_ratio(1, 3) {
        lay_train(random, &mut board, tilts[0].rolls());
    }
    Level::from(board).recorded(tilts.into())
}

/// One ball among squares, whose score depends on little but where the walls are.
pub fn lone_ball_case(random: &mut Random) -> Level {
    let mut board = random_walls(random, Size::clamped(7, 7), 15);
    board.size().cells().for_each(|cell| board.put(cell, Some(Piece::Square)));
    board.put(Cell::new(3, 3), Some(Piece::Ball));
    Level::from(board).recorded((0..12).map(|_| pick(random, &Tilt::ALL)).collect())
}

/// Clears a lane, and sets a train of balls in it before some holes and then squares.
fn lay_train(random: &mut Random, board: &mut Board, rolls: Side) {
    let starts: Vec<Cell> = board.size().border(rolls.opposite()).iter().collect();
    let maze = *board.maze();
    let lane = iter::successors(Some(pick(random, &starts)), |&cell| maze.neighbour(cell, rolls));
    let train = iter::repeat_n(Piece::Ball, random.random_range(2..=4))
        .chain(iter::repeat_n(Piece::Hole, random.random_range(0..=2)))
        .chain(iter::repeat(Piece::Square));
    for (cell, piece) in lane.zip(train) {
        board.set_wall(cell, rolls, false);
        board.put(cell, Some(piece));
    }
}
