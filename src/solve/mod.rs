//! The best score that a board allows, in the fewest tilts.
//!
//! Squares never affect motion, so with few balls the `graph` of their arrangements is small. Its
//! components give the best score (`best_score`), and what remains is the shortest walk that sweeps those
//! squares (`cover`). With many balls the graph is too large to finish, and whole positions are
//! searched instead (`open`). One widening `search` serves both.
//!
//! Nothing here reads a clock or starts a thread, and a limit only ever ends the search, never
//! steers it. A proved answer is therefore the same on every run.

mod best_score;
mod budget;
mod components;
mod cover;
mod graph;
mod open;
mod search;
mod table;

use serde::{Deserialize, Serialize};

use self::{
    best_score::BestScore,
    budget::{Budget, Spent},
    components::Components,
    cover::Cover,
    graph::Graph,
    open::Open,
    search::{Best, pass},
};
use crate::rules::{Board, Cells, Tilts};

/// Bounds on a search.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The most tilts that a solution may have.
    pub within: usize,
    /// The most bytes to hold.
    pub memory: usize,
    /// The most nodes to visit. Unlike time, this gives the same answer on every machine.
    pub nodes: usize,
}

impl Default for Limits {
    /// Any length, any number of nodes, 1 GiB.
    fn default() -> Self {
        Self { within: usize::MAX, memory: 1 << 30, nodes: usize::MAX }
    }
}

/// The best sequence found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// The tilts, ending with the last that scores.
    pub tilts: Tilts,
    /// The squares that they collect.
    pub score: usize,
    /// No sequence scores more than this. It is often known to equal `score` long before `proved`.
    pub ceiling: usize,
    /// Squares that no sequence of any length collects. With many balls, there may be others.
    pub lost: Cells,
    /// No sequence scores more, and none scores as much in fewer tilts.
    pub proved: bool,
    /// The work done, as [`Limits::nodes`] counts it.
    pub nodes: usize,
}

/// Solves `board`. `stop` is asked every millisecond or so; once it says yes, or a limit is
/// reached, the best sequence so far is returned unproved.
pub fn solve(board: &Board, limits: Limits, stop: &dyn Fn() -> bool) -> Solution {
    let open = Open::new(board);
    let mut best = Best::new(board, limits.within, open.lost());
    let mut budget = Budget::new(limits, stop);
    let proved = prove(board, &open, &mut best, &mut budget).is_ok();
    Solution {
        score: best.score,
        ceiling: if proved { best.score } else { best.ceiling },
        lost: best.lost,
        tilts: best.tilts,
        proved,
        nodes: budget.nodes(),
    }
}

/// Ball counts up to this nearly always have a graph that is worth finishing first.
const FEW_BALLS: usize = 6;

fn prove(board: &Board, open: &Open, best: &mut Best, budget: &mut Budget) -> Result<(), Spent> {
    let has_few_balls = board.start().balls.len() <= FEW_BALLS;
    // The first pass is too small to be stopped, so that even no time at all gives an answer.
    if pass(open, 1, best, &mut Budget::unlimited())? && best.score == best.ceiling {
        return Ok(());
    }
    let mut graph = Some(Graph::new(board));
    let mut width = 4;
    loop {
        if let Some(growing) = &mut graph {
            let share = if has_few_balls { 20_000 + budget.nodes() } else { budget.nodes() / 4 };
            // Should the graph grow too large to be of use, the passes go on without it.
            if share > Graph::MOST_NODES {
                graph = None;
            } else if growing.explore(share, budget)? {
                if prove_on_graph(growing, open, best, budget)? {
                    return Ok(());
                }
                graph = None;
            }
        }
        budget.set_aside(graph.as_ref().map_or(0, Graph::bytes));
        if pass(open, width, best, budget)? {
            return Ok(());
        }
        width *= 4;
    }
}

/// Proves `best` on a finished graph, unless the best score takes more tilts than are allowed.
fn prove_on_graph(graph: &Graph, open: &Open, best: &mut Best, budget: &mut Budget) -> Result<bool, Spent> {
    budget.set_aside(graph.bytes());
    let components = Components::new(graph);
    best.lost = best.board.start().squares - components.reach[components.of[0]];
    let top = BestScore::find(graph, &components, budget)?;
    best.ceiling = best.ceiling.min(top.score);
    best.offer(&top.tour);
    // A tour cut short is a poor answer, and the proof below may use up the time.
    if best.score < top.score && pass(open, 256, best, budget)? {
        return Ok(true);
    }
    for &target in &top.targets {
        Cover::new(graph, &components, target, budget)?.shorten(best, budget)?;
    }
    if best.score < top.score {
        best.ceiling = best.ceiling.min(top.score - 1);
    }
    Ok(best.score == top.score)
}
