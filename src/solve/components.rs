//! The graph's strongly connected components. Within one, every edge can be taken; leaving it is final.

use super::graph::Graph;
use crate::rules::Cells;

const NONE: usize = usize::MAX;

pub(super) struct Components {
    /// The component of each node. Edges only lead to the same or a lower number.
    pub of: Vec<usize>,
    /// For each component, the squares that some edge from there on sweeps.
    pub reach: Vec<Cells>,
    /// The nodes, by component.
    nodes: Vec<usize>,
    ends: Vec<usize>,
}

impl Components {
    /// Tarjan's algorithm, with a stack of its own since paths can be very long.
    pub fn new(graph: &Graph) -> Self {
        let count = graph.edges.len();
        let mut found =
            Self { of: vec![NONE; count], reach: Vec::new(), nodes: Vec::with_capacity(count), ends: vec![0] };
        // `low` holds places in `unassigned`, which order the nodes as their visiting times would.
        let (mut low, mut unassigned, mut path) = (vec![NONE; count], vec![0], vec![(0, 0, 0)]);
        low[0] = 0;
        while let Some(&mut (node, place, ref mut next_edge)) = path.last_mut() {
            if let Some(edge) = graph.edges[node].get(*next_edge) {
                if low[edge.to] == NONE {
                    low[edge.to] = unassigned.len();
                    path.push((edge.to, unassigned.len(), 0));
                    unassigned.push(edge.to);
                    continue;
                }
                *next_edge += 1;
                if found.of[edge.to] == NONE {
                    low[node] = low[node].min(low[edge.to]);
                }
            } else {
                path.pop();
                if low[node] == place {
                    found.add(graph, &unassigned[place..]);
                    unassigned.truncate(place);
                }
            }
        }
        found
    }

    fn add(&mut self, graph: &Graph, members: &[usize]) {
        let component = self.reach.len();
        members.iter().for_each(|&node| self.of[node] = component);
        self.reach.push(Cells::EMPTY);
        let edges = members.iter().flat_map(|&node| &graph.edges[node]);
        self.reach[component] = edges.fold(Cells::EMPTY, |all, edge| all | edge.swept | self.reach[self.of[edge.to]]);
        self.nodes.extend(members.iter().rev());
        self.ends.push(self.nodes.len());
    }

    pub fn count(&self) -> usize {
        self.reach.len()
    }

    /// The nodes of a component, mostly after those that they lead to.
    pub fn members(&self, component: usize) -> &[usize] {
        &self.nodes[self.ends[component]..self.ends[component + 1]]
    }
}
