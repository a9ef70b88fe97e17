//! How hard a board is, by how much effort a simulated player wastes on it.

use std::{fmt, iter};

use serde::{Deserialize, Serialize};

use super::{player::Player, positions::PositionGraph};
use crate::{rules::Board, solve::Solution};

/// The runs that a rating is the mean of.
pub(super) const RUNS: u32 = 128;
/// The tenth root of two. Multiplying by it gives the same on every machine, which a logarithm may not.
const ONE_TENTH: f64 = 1.071_773_462_536_293;

/// An estimate from 0.0 to 12.0, in tenths. Each point doubles the tilts that the simulated player wastes.
///
/// It prints with one decimal, and its serial form is that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Difficulty(u8);

impl Difficulty {
    /// The most that a board can rate.
    pub const MAX: Self = Self(120);

    /// The difficulty of that many tenths of a point, or [`Difficulty::MAX`] if that is less.
    pub const fn from_tenths(tenths: u8) -> Self {
        if tenths < Self::MAX.0 { Self(tenths) } else { Self::MAX }
    }

    /// The number of tenths of a point.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The binary logarithm of one more than `tilts`, rounded down to a tenth.
    pub(super) fn of_waste(tilts: f64) -> Self {
        let steps = iter::successors(Some(ONE_TENTH), |step| Some(step * ONE_TENTH));
        Self(steps.take(Self::MAX.0.into()).take_while(|&step| step <= 1.0 + tilts).count() as u8)
    }
}

/// The difficulty of scoring as much on `board` as `solution` does, whether or not that is proved the best.
/// The work is bounded, and the answer is the same on every machine. There is none only if `stop` says yes.
pub fn rate(board: &Board, solution: &Solution, stop: &dyn Fn() -> bool) -> Option<Difficulty> {
    let graph = PositionGraph::around(board, &solution.tilts, stop);
    (!stop()).then(|| Difficulty::of_waste(Player::new(&graph).mean_waste(RUNS)))
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl From<Difficulty> for f64 {
    fn from(difficulty: Difficulty) -> Self {
        Self::from(difficulty.0) / 10.0
    }
}

impl From<f64> for Difficulty {
    /// The nearest difficulty.
    fn from(points: f64) -> Self {
        Self::from_tenths((points * 10.0 + 0.5) as u8)
    }
}
