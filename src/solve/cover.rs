//! The shortest walk on a finished graph that sweeps a given set of squares.

use rustc_hash::FxHashSet;

use super::{
    best::Best,
    budget::{Budget, Spent},
    components::Components,
    graph::Graph,
    search::pass,
    space::Space,
    table::{Subset, Table},
};
use crate::rules::{Cell, Cells, Tilt};

/// The table stops growing here: 128 MiB.
const MOST_ENTRIES: usize = 8 << 20;

pub(super) struct Cover<'a> {
    graph: &'a Graph<'a>,
    components: &'a Components,
    score: usize,
    /// The squares whose collection implies the rest, the most rarely swept first.
    essential: Vec<Cell>,
    table: Table<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State {
    node: u32,
    pattern_left: Subset,
    left: Cells,
}

impl<'a> Cover<'a> {
    pub fn new(
        graph: &'a Graph,
        components: &'a Components,
        target: Cells,
        budget: &mut Budget,
    ) -> Result<Self, Spent> {
        budget.set_aside(graph.bytes());
        budget.spend(graph.edges.len())?;
        let essential = essential_squares(graph, target);
        let table = Table::new(graph, components, &essential, budget)?;
        Ok(Self { graph, components, score: target.len(), essential, table })
    }

    /// Makes `best` a shortest walk that sweeps the target, if there is one that beats it.
    pub fn shorten(mut self, best: &mut Best, budget: &mut Budget) -> Result<(), Spent> {
        let mut width = 16;
        loop {
            let before = budget.nodes();
            budget.set_aside(self.graph.bytes() + self.table.bytes());
            if pass(&self, width, best, budget)? {
                return Ok(());
            }
            // The table gets about as much work as the next pass will.
            let effort = (budget.nodes() - before) * 2;
            while self.table.size() <= effort.min(MOST_ENTRIES / 2) && best.may_improve(&self, &self.start(), 0) {
                let Some(square) = self.missed_square(best) else { break };
                budget.set_aside(self.graph.bytes() + self.table.bytes());
                self.table.add(&[square], budget)?;
            }
            width *= 3;
        }
    }

    /// Follows the table's own shortest walk, and returns the rarest square that it misses:
    /// the one that the table has most to learn from.
    fn missed_square(&self, best: &mut Best) -> Option<Cell> {
        let (mut state, mut tilts) = (self.start(), Vec::new());
        while let Some((next, tilt)) = (Tilt::ALL.into_iter())
            .filter_map(|tilt| Some((self.next(&state, tilt)?, tilt)))
            .filter(|(next, _)| self.distance(next) < self.distance(&state))
            .min_by_key(|(next, _)| next.left.len())
        {
            state = next;
            tilts.push(tilt);
        }
        best.offer(&tilts);
        let missed = state.left - self.table.squares();
        self.essential.iter().copied().find(|&square| missed.contains(square))
    }

    #[inline]
    fn distance(&self, state: &State) -> u8 {
        self.table.distance(state.node, state.pattern_left)
    }
}

impl Space for Cover<'_> {
    type State = State;
    type Seen = FxHashSet<State>;

    fn start(&self) -> State {
        State { node: 0, pattern_left: self.table.whole(), left: self.essential.iter().copied().collect() }
    }

    #[inline]
    fn next(&self, state: &State, tilt: Tilt) -> Option<State> {
        let (from, tilt) = (state.node as usize, tilt.raised as usize);
        let (node, swept) = self.table.edges[from][tilt];
        let left = state.left - self.graph.edges[from][tilt].swept;
        (node != state.node).then_some(State { node, pattern_left: state.pattern_left & !swept, left })
    }

    #[inline]
    fn score(&self, state: &State) -> usize {
        if state.left.is_empty() { self.score } else { 0 }
    }

    #[inline]
    fn may_reach(&self, state: &State, score: usize, tilts: usize) -> bool {
        score <= self.score
            && usize::from(self.distance(state)) <= tilts
            && (state.left - self.components.reach[self.components.of[state.node as usize]]).is_empty()
    }

    fn ranks<'a>(&self, layer: impl Iterator<Item = &'a State> + Clone) -> Vec<u64> {
        layer.map(|state| u64::from(self.distance(state)) * 2 + state.left.len() as u64).collect()
    }
}

/// `target` less each square that every walk to another square sweeps anyway, rarest first.
fn essential_squares(graph: &Graph, target: Cells) -> Vec<Cell> {
    // What every walk to each node has swept.
    let mut passed = vec![target; graph.edges.len()];
    passed[0] = Cells::EMPTY;
    let mut is_changing = true;
    while is_changing {
        is_changing = false;
        for (node, edges) in graph.edges.iter().enumerate() {
            for edge in edges {
                let common = passed[edge.to] & (passed[node] | edge.swept);
                is_changing |= common != passed[edge.to] && edge.to < node;
                passed[edge.to] = common;
            }
        }
    }
    let (mut implied, mut sweeps) = ([target; 256], [0_usize; 256]);
    for (edges, &passed) in graph.edges.iter().zip(&passed) {
        for edge in edges {
            for square in (edge.swept & target).iter() {
                implied[square.index()] &= passed | edge.swept;
                sweeps[square.index()] += 1;
            }
        }
    }
    let mut kept = target;
    for square in target.iter() {
        if kept.contains(square) {
            kept -= implied[square.index()] - square.into();
        }
    }
    let mut essential: Vec<_> = kept.iter().collect();
    essential.sort_by_key(|square| sweeps[square.index()]);
    essential
}
