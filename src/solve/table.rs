//! A pattern table: from every node, the fewest tilts that sweep each subset of a few chosen squares.

use std::array;

use super::{
    budget::{Budget, Spent},
    components::Components,
    graph::Graph,
};
use crate::rules::{Cell, Cells};

/// The subsets of the first four squares are worked on together, as one vector.
const LANE_BITS: usize = 4;
const LANES: usize = 1 << LANE_BITS;
type Lanes = [u8; LANES];

/// A subset of the pattern: bit `i` stands for its `i`th square.
pub(super) type Subset = u32;

pub(super) struct Table<'a> {
    graph: &'a Graph<'a>,
    components: &'a Components,
    pub pattern: Vec<Cell>,
    /// For each node and tilt, the next node and the part of the pattern swept.
    pub edges: Vec<[(u32, Subset); 4]>,
    /// A block of one entry a node, for each subset of the squares after the first four.
    /// Distances saturate, so 255 means "at least 255".
    blocks: Vec<Lanes>,
}

impl<'a> Table<'a> {
    /// The table for the first four of `squares`.
    pub fn new(
        graph: &'a Graph,
        components: &'a Components,
        squares: &[Cell],
        budget: &mut Budget,
    ) -> Result<Self, Spent> {
        let edges = graph.edges.iter().map(|edges| edges.map(|edge| (edge.to as u32, 0))).collect();
        let mut table = Self { graph, components, pattern: Vec::new(), edges, blocks: Vec::new() };
        table.add(&squares[..squares.len().min(LANE_BITS)], budget)?;
        Ok(table)
    }

    pub fn squares(&self) -> Cells {
        self.pattern.iter().copied().collect()
    }

    pub fn whole(&self) -> Subset {
        (1 << self.pattern.len()) - 1
    }

    /// The entries, which is also the work that one more square would take.
    pub fn size(&self) -> usize {
        self.blocks.len()
    }

    pub fn bytes(&self) -> usize {
        self.size() * LANES
    }

    #[inline]
    pub fn distance(&self, node: u32, left: Subset) -> u8 {
        self.blocks[(left as usize >> LANE_BITS) * self.edges.len() + node as usize][left as usize % LANES]
    }

    /// Extends the pattern. The subsets without the new squares keep their entries.
    pub fn add(&mut self, squares: &[Cell], budget: &mut Budget) -> Result<(), Spent> {
        for &square in squares {
            for (edges, marked) in self.graph.edges.iter().zip(&mut self.edges) {
                for (edge, (_, swept)) in edges.iter().zip(marked) {
                    *swept |= Subset::from(edge.swept.contains(square)) << self.pattern.len();
                }
            }
            self.pattern.push(square);
        }
        let (nodes, blocks) = (self.edges.len(), (self.whole() as usize >> LANE_BITS) + 1);
        budget.hold(blocks * nodes * LANES - self.bytes())?;
        self.blocks.reserve_exact(blocks * nodes - self.size());
        for block in self.size() / nodes..blocks {
            budget.spend(nodes / 2)?;
            self.push_block(block);
        }
        Ok(())
    }

    /// Relaxes the edges of each component until nothing changes. An edge that sweeps one of the
    /// block's own squares leads into an earlier block, which is final.
    fn push_block(&mut self, block: usize) {
        let nodes = self.edges.len();
        let unknown = array::from_fn(|lane| if block == 0 && lane == 0 { 0 } else { u8::MAX });
        self.blocks.resize((block + 1) * nodes, unknown);
        for members in (0..self.components.count()).map(|component| self.components.members(component)) {
            let mut is_changing = true;
            while is_changing {
                is_changing = false;
                for &node in members {
                    let before = self.blocks[block * nodes + node];
                    let mut nearest = [u8::MAX; LANES];
                    for (to, swept) in self.edges[node] {
                        let beyond = &self.blocks[(block & !(swept as usize >> LANE_BITS)) * nodes + to as usize];
                        let beyond = match swept as usize % LANES {
                            0 => *beyond,
                            lanes => array::from_fn(|lane| beyond[lane & !lanes]),
                        };
                        nearest = array::from_fn(|lane| nearest[lane].min(beyond[lane]));
                    }
                    let after: Lanes = array::from_fn(|lane| before[lane].min(nearest[lane].saturating_add(1)));
                    is_changing |= after != before;
                    self.blocks[block * nodes + node] = after;
                }
            }
        }
    }
}
