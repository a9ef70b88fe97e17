//! The best score on a finished graph: the chain of components that sweeps the most squares.

use std::collections::VecDeque;

use indexmap::{IndexMap, IndexSet, map::Entry};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    budget::{Budget, Spent},
    components::Components,
    graph::{Edge, Graph},
};
use crate::rules::{Cells, Tilt};

pub(super) struct BestScore {
    pub score: usize,
    /// Every set of that many squares that one walk can collect.
    pub targets: IndexSet<Cells, FxBuildHasher>,
    /// A walk that collects one of them, though not the shortest.
    pub tour: Vec<Tilt>,
}

/// An edge, by its node and its place there.
type Way = (usize, usize);

impl BestScore {
    pub fn find(graph: &Graph, components: &Components, budget: &mut Budget) -> Result<Self, Spent> {
        let chains = Chains { graph, components };
        let sure = chains.sure_squares();
        let root = components.of[0];
        // Each (component, squares) met, with the entry and the exit that led to it.
        let mut met = IndexMap::with_hasher(FxBuildHasher);
        met.insert((root, sure[root]), None::<(usize, Way)>);
        let (mut pending, mut top_entry) = (vec![0], 0);
        let mut top = Self { score: 0, targets: IndexSet::default(), tour: Vec::new() };
        while let Some(entry) = pending.pop() {
            let (&(component, collected), _) = met.get_index(entry).expect("only entries are pending");
            let hope = collected | components.reach[component];
            if hope.len() < top.score || top.targets.contains(&hope) {
                continue;
            }
            budget.spend(components.members(component).len())?;
            budget.hold(met.len() * 128)?;
            let (mut onward, mut is_last) = (Vec::new(), true);
            for (way, edge) in chains.exits(component) {
                is_last = false;
                let next = components.of[edge.to];
                let collected = collected | edge.swept | sure[next];
                if let Entry::Vacant(new) = met.entry((next, collected)) {
                    onward.push(((collected | components.reach[next]).len(), collected.len(), new.index()));
                    new.insert(Some((entry, way)));
                }
            }
            onward.sort_unstable();
            pending.extend(onward.into_iter().map(|(.., entry)| entry));
            if is_last {
                if collected.len() > top.score {
                    (top.score, top_entry) = (collected.len(), entry);
                    top.targets.clear();
                }
                top.targets.insert(collected);
            }
        }
        let mut exits: Vec<_> =
            std::iter::successors(met[top_entry], |&(entry, _)| met[entry]).map(|(_, way)| way).collect();
        exits.reverse();
        top.tour = chains.tour(&exits, top.targets[0]);
        Ok(top)
    }
}

struct Chains<'a> {
    graph: &'a Graph<'a>,
    components: &'a Components,
}

impl Chains<'_> {
    fn edges(&self, component: usize) -> impl Iterator<Item = (Way, &Edge)> {
        let from =
            |&node: &usize| self.graph.edges[node].iter().enumerate().map(move |(tilt, edge)| ((node, tilt), edge));
        self.components.members(component).iter().flat_map(from)
    }

    fn exits(&self, component: usize) -> impl Iterator<Item = (Way, &Edge)> {
        self.edges(component).filter(move |(_, edge)| self.components.of[edge.to] != component)
    }

    /// For each component, the squares that can be had from there whichever exits are taken.
    /// Counting them early makes chains that differ only in their timing meet.
    fn sure_squares(&self) -> Vec<Cells> {
        let mut sure: Vec<Cells> = Vec::with_capacity(self.components.count());
        for component in 0..self.components.count() {
            let (mut inside, mut beyond) = (Cells::EMPTY, None);
            for (_, edge) in self.edges(component) {
                match sure.get(self.components.of[edge.to]) {
                    Some(&later) => beyond = Some(beyond.unwrap_or(edge.swept | later) & (edge.swept | later)),
                    None => inside |= edge.swept,
                }
            }
            sure.push(inside | beyond.unwrap_or_default());
        }
        sure
    }

    /// Clears each component, nearest square first, and then takes its exit.
    fn tour(&self, exits: &[Way], mut left: Cells) -> Vec<Tilt> {
        let (mut node, mut tilts) = (0, Vec::new());
        for exit in exits.iter().copied().map(Some).chain([None]) {
            let component = self.components.of[node];
            let is_inside = |edge: &Edge| self.components.of[edge.to] == component;
            let inside = self.edges(component).filter(|(_, edge)| is_inside(edge));
            let inside = inside.fold(Cells::EMPTY, |all, (_, edge)| all | edge.swept);
            while !left.is_empty() && self.components.of[node] == component {
                let is_cleared = !inside.meets(left);
                let is_wanted = |way, edge: &Edge| {
                    if is_cleared { Some(way) == exit } else { is_inside(edge) && edge.swept.meets(left) }
                };
                for (from, tilt) in self.shortest_way(node, is_wanted) {
                    let edge = self.graph.edges[from][tilt];
                    (node, left) = (edge.to, left - edge.swept);
                    tilts.push(Tilt::ALL[tilt]);
                }
            }
        }
        tilts
    }

    /// The shortest walk from `start`, within its component, that ends with a wanted edge.
    fn shortest_way(&self, start: usize, is_wanted: impl Fn(Way, &Edge) -> bool) -> Vec<Way> {
        let mut came_by = FxHashMap::from_iter([(start, None)]);
        let mut queue = VecDeque::from([start]);
        while let Some(node) = queue.pop_front() {
            for (tilt, edge) in self.graph.edges[node].iter().enumerate() {
                if is_wanted((node, tilt), edge) {
                    let mut walk: Vec<_> =
                        std::iter::successors(Some((node, tilt)), |(node, _)| came_by[node]).collect();
                    walk.reverse();
                    return walk;
                }
                if self.components.of[edge.to] == self.components.of[start] && !came_by.contains_key(&edge.to) {
                    came_by.insert(edge.to, Some((node, tilt)));
                    queue.push_back(edge.to);
                }
            }
        }
        unreachable!("every edge of a component can be reached within it")
    }
}
