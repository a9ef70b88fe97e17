//! How often a board falls to someone who does not look at it.

use super::{
    positions::{PositionGraph, moves_from},
    random::{Random, pick, seeded},
};
use crate::rules::Board;

const PRESSES: usize = 200;
/// The runs that are played on a board with too many positions for an exact answer.
const RUNS: u32 = 500;

/// The share of runs, from 0 to 1, in which 200 random key presses collect every square.
///
/// Only presses that move a ball are counted, so counting every press can only give less. The share is exact for
/// a board of up to 20,000 positions, and otherwise that of 500 seeded runs.
pub fn random_key_share(board: &Board) -> f64 {
    share_on(board, &PositionGraph::towards_clearing(board))
}

/// The same, given a graph whose goal is to clear `board`.
pub(super) fn share_on(board: &Board, graph: &PositionGraph) -> f64 {
    if graph.is_complete() {
        return exact_share(graph);
    }
    let random = &mut seeded(0);
    f64::from((0..RUNS).map(|_| u32::from(run_clears(board, random))).sum::<u32>()) / f64::from(RUNS)
}

/// Works back from the last press: a position's chance is the mean of those that its moves lead to.
fn exact_share(graph: &PositionGraph) -> f64 {
    let mut chances: Vec<f64> = (0..graph.len()).map(|index| (graph.distance(index) == Some(0)).into()).collect();
    let undecided: Vec<_> = (0..graph.len())
        .filter(|&index| graph.distance(index) > Some(0))
        .map(|index| (index, graph.moves(index)))
        .collect();
    let mut earlier = chances.clone();
    for _ in 0..PRESSES {
        for &(index, moves) in &undecided {
            earlier[index] = moves.iter().map(|&to| chances[to]).sum::<f64>() / moves.len() as f64;
        }
        std::mem::swap(&mut chances, &mut earlier);
    }
    chances[PositionGraph::START]
}

fn run_clears(board: &Board, random: &mut Random) -> bool {
    let (mut position, mut moves) = (board.start(), Vec::new());
    for _ in 0..PRESSES {
        moves.clear();
        moves.extend(moves_from(board, position));
        if moves.is_empty() || position.squares.is_empty() {
            break;
        }
        position = pick(random, &moves);
    }
    position.squares.is_empty()
}
