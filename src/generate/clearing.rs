//! The shortest way to clear a board, found quickly enough to try thousands of boards.

use super::positions::PositionGraph;
use crate::{
    rules::{Board, Tilts},
    solve::{Limits, solve},
};

/// More solver nodes than any good puzzle needs.
const MOST_NODES: usize = 60_000;

/// A proved shortest way to collect every square.
pub(super) struct Clearing {
    pub tilts: Tilts,
    /// Kept if finding the tilts built it, since a rating needs it too.
    pub graph: Option<PositionGraph>,
}

/// Why there is no [`Clearing`].
pub(super) struct Shortfall {
    /// The squares that the best way found leaves.
    pub squares: usize,
    pub proved: bool,
}

/// Adds the positions or solver nodes that it visits to `work`.
pub(super) fn clearing(board: &Board, work: &mut usize) -> Result<Clearing, Shortfall> {
    // With so few pieces, listing every position is quicker than preparing the solver's tables.
    if board.start().balls.len() <= 3 && board.squares() <= 3 && board.size().area().len() <= 64 {
        let graph = PositionGraph::towards_clearing(board);
        *work += graph.len();
        if graph.is_complete() {
            return match graph.shortest_way(board.maze()) {
                Some(tilts) => Ok(Clearing { tilts, graph: Some(graph) }),
                None => Err(Shortfall { squares: graph.fewest_squares(), proved: true }),
            };
        }
    }
    let solution = solve(board, Limits { nodes: MOST_NODES, ..Limits::default() }, &|| false);
    *work += solution.nodes;
    match (board.squares() - solution.score, solution.proved) {
        (0, true) => Ok(Clearing { tilts: solution.tilts, graph: None }),
        (squares, proved) => Err(Shortfall { squares, proved }),
    }
}

/// The length of a [`clearing`].
pub(super) fn par(board: &Board, work: &mut usize) -> Option<usize> {
    clearing(board, work).ok().map(|clearing| clearing.tilts.len())
}
