//! A board's par and difficulty together, for any board and the same on every machine.

use serde::{Deserialize, Serialize};

use super::difficulty::{Difficulty, rate};
use crate::{
    rules::Board,
    solve::{Limits, solve},
};

/// What `tiltboard rate` prints, and the game shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// The fewest tilts found for the best score.
    pub par: usize,
    /// Whether none can do better.
    pub proved: bool,
    /// The simulated player's estimate.
    pub difficulty: Difficulty,
}

impl Rating {
    /// None only if `stop` says yes. The search is bounded by its work, since time would differ between machines.
    pub fn of(board: &Board, stop: &dyn Fn() -> bool) -> Option<Self> {
        let best = solve(board, Limits { nodes: 2_000_000, ..Limits::default() }, stop);
        let difficulty = rate(board, &best, stop).filter(|_| !stop())?;
        Some(Self { par: best.tilts.len(), proved: best.proved, difficulty })
    }
}
