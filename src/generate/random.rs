//! Seeded choices.

use rand::{RngExt, SeedableRng};

use crate::rules::{Board, Side, Size};

/// A generator whose sequence is part of its specification.
pub type Random = rand_pcg::Pcg64;

/// The random sequence of `seed`.
pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// A board on which each inner edge has a wall `percent` times in a hundred.
pub fn random_walls(random: &mut Random, size: Size, percent: u32) -> Board {
    let mut board = Board::blank(size);
    for cell in size.cells() {
        for side in [Side::East, Side::South] {
            board.set_wall(cell, side, random.random_ratio(percent, 100));
        }
    }
    board
}

/// One of `choices`, which must not be empty.
pub(super) fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.random_range(0..choices.len())]
}
