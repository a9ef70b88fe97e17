//! Every arrangement of balls and open holes that tilts can lead to, and the squares that each tilt sweeps.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::budget::{Budget, Spent};
use crate::rules::{Board, Cells, Position, Tilt};

/// One tilt from one node. A tilt that moves nothing leads back to its node.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub to: usize,
    pub swept: Cells,
}

/// Node 0 is the start, and the rest follow in breadth-first order.
pub(super) struct Graph<'a> {
    board: &'a Board,
    nodes: IndexSet<(Cells, Cells), FxBuildHasher>,
    /// For each explored node, an edge for each of [`Tilt::ALL`].
    pub edges: Vec<[Edge; 4]>,
}

impl<'a> Graph<'a> {
    pub const MOST_NODES: usize = 500_000;

    pub fn new(board: &'a Board) -> Self {
        Self { board, nodes: IndexSet::from_iter([(board.start().balls, board.start().holes)]), edges: Vec::new() }
    }

    /// An upper estimate, which includes what the later stages keep for each node.
    pub fn bytes(&self) -> usize {
        self.nodes.len() * 100 + self.edges.len() * 360
    }

    /// Explores until `nodes` have their edges. True once all do.
    pub fn explore(&mut self, nodes: usize, budget: &mut Budget) -> Result<bool, Spent> {
        let squares = self.board.start().squares;
        while let Some(&(balls, holes)) = self.nodes.get_index(self.edges.len()) {
            let node = self.edges.len();
            if node >= nodes {
                return Ok(false);
            }
            budget.spend(1)?;
            budget.hold(self.bytes())?;
            let edges = Tilt::ALL.map(|tilt| {
                let after = Position { balls, squares, holes }.tilted(self.board.maze(), tilt);
                let to = if after.balls == balls { node } else { self.nodes.insert_full((after.balls, after.holes)).0 };
                Edge { to, swept: squares - after.squares }
            });
            self.edges.push(edges);
        }
        Ok(true)
    }
}
