//! Seeded random boards for the property tests.

use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};
use tiltboard::{
    format::{Level, Recording},
    generate::{random_walls, seeded},
    rules::{Board, Piece, Size, Tilt},
};

pub fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A board of at most `side` × `side`, with up to so many balls, squares and holes.
pub fn board_with(side: usize, most: [usize; 3]) -> impl Strategy<Value = Board> {
    let places = most.map(|most| vec(any::<usize>(), 0..=most));
    (1..=side, 1..=side, select(vec![0, 5, 15, 25, 60]), any::<u64>(), places).prop_map(
        |(rows, columns, walls, seed, places)| {
            let mut board = random_walls(&mut seeded(seed), Size::clamped(rows, columns), walls);
            let cells: Vec<_> = board.size().cells().collect();
            for (piece, places) in Piece::ALL.into_iter().zip(places).rev() {
                places.into_iter().for_each(|place| board.put(cells[place % cells.len()], Some(piece)));
            }
            board
        },
    )
}

/// Anything from empty to so full that trains cross the whole board.
pub fn board() -> impl Strategy<Value = Board> {
    prop_oneof![board_with(5, [5, 10, 3]), board_with(16, [40, 80, 20]), board_with(16, [700, 40, 10])]
}

pub fn tilts() -> impl Strategy<Value = Vec<Tilt>> {
    vec(select(Tilt::ALL.to_vec()), 0..16)
}

pub fn level() -> impl Strategy<Value = Level> {
    let recording =
        (tilts(), option::of(0..300_usize)).prop_map(|(tilts, score)| Recording { tilts: tilts.into(), score });
    ("(?s).{0,12}", "(?s).{0,12}", board(), option::of(recording)).prop_map(|(title, note, board, recording)| Level {
        title,
        note,
        board,
        recording,
    })
}
