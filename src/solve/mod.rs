//! The best score that a board allows, in the fewest tilts.
//!
//! Squares never affect motion, so with few balls the `graph` of their arrangements is small. Its
//! components give the best score (`best_score`), and what remains is the shortest walk that sweeps those
//! squares (`cover`). Until the graph is finished, whole positions are searched (`open`). With many
//! balls it may never be, and `crowd` visits as few positions as it can. One `search` serves them all.
//!
//! Nothing here reads a clock or starts a thread, and a limit only ever ends the search, never
//! steers it. A proved answer is therefore the same on every run.

mod best;
mod best_score;
mod budget;
mod components;
mod cover;
mod crowd;
mod graph;
mod open;
mod search;
mod seen;
mod space;
mod table;
mod workers;

use serde::{Deserialize, Serialize};

pub use self::workers::{Job, OneThread, Workers};
use self::{
    best::Best,
    best_score::BestScore,
    budget::{Budget, Spent},
    components::Components,
    cover::Cover,
    crowd::{Crowd, Exhaustive},
    graph::Graph,
    open::Open,
    search::pass,
    space::Space,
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
    solve_with(board, limits, stop, &OneThread)
}

/// As [`solve`], with `workers` to share the work of a long search.
pub fn solve_with(board: &Board, limits: Limits, stop: &dyn Fn() -> bool, workers: &dyn Workers) -> Solution {
    let open = Open::new(board);
    let mut best = Best::new(board, limits.within, open.lost());
    let mut budget = Budget::new(limits, stop, workers);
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
    if board.start().balls.len() <= FEW_BALLS {
        prove_with_few_balls(open, best, budget)
    } else {
        prove_with_many_balls(&Crowd::new(board, open), best, budget)
    }
}

/// Takes turns between the graph and ever wider passes.
fn prove_with_few_balls(open: &Open, best: &mut Best, budget: &mut Budget) -> Result<(), Spent> {
    if first_pass(open, best)? {
        return Ok(());
    }
    let (mut graph, mut width) = (Some(Graph::new(best.board)), 4);
    loop {
        budget.set_aside(0);
        if let Some(finished) = grow(&mut graph, 20_000 + budget.nodes(), budget)?
            && prove_on_graph(&finished, open, best, budget)?
        {
            return Ok(());
        }
        budget.set_aside(graph.as_ref().map_or(0, Graph::bytes));
        if pass(open, width, best, budget)? {
            return Ok(());
        }
        width *= 4;
    }
}

/// Takes turns between the graph, ever wider passes, and the exhaustive search.
fn prove_with_many_balls(crowd: &Crowd, best: &mut Best, budget: &mut Budget) -> Result<(), Spent> {
    if first_pass(crowd, best)? {
        return Ok(());
    }
    // With few squares the exhaustive search is smaller than the graph, and passes are only for an early answer.
    let (mut graph, share) = match best.board.squares() {
        ..=Exhaustive::FEW_SQUARES => (None, 20),
        _ => (Some(Graph::new(best.board)), 3),
    };
    let (mut exhaustive, mut width) = (Exhaustive::new(crowd, best), 2);
    loop {
        budget.set_aside(exhaustive.bytes());
        if let Some(finished) = grow(&mut graph, budget.nodes() / 4, budget)? {
            // The graph's tables need the memory.
            exhaustive = Exhaustive::new(crowd, best);
            if prove_on_graph(&finished, crowd, best, budget)? {
                return Ok(());
            }
        }
        let (graph_bytes, before) = (graph.as_ref().map_or(0, Graph::bytes), budget.nodes());
        budget.set_aside(graph_bytes + exhaustive.bytes());
        if pass(crowd, width, best, budget)? {
            return Ok(());
        }
        let turn = (budget.nodes() - before).saturating_mul(share);
        budget.set_aside(graph_bytes);
        if exhaustive.advance(turn, best, budget)? {
            return Ok(());
        }
        width *= 2;
    }
}

/// A pass too small to be stopped, so that even no time at all gives an answer. True if that is proved.
fn first_pass(space: &impl Space, best: &mut Best) -> Result<bool, Spent> {
    Ok(pass(space, 1, best, &mut Budget::unlimited())? && best.score == best.ceiling)
}

/// Explores `graph` up to `nodes` nodes, and takes it out once it is finished. One too large to be of use is dropped.
fn grow<'a>(graph: &mut Option<Graph<'a>>, nodes: usize, budget: &mut Budget) -> Result<Option<Graph<'a>>, Spent> {
    graph.take_if(|_| nodes > Graph::MOST_NODES);
    let is_finished = graph.as_mut().map_or(Ok(false), |graph| graph.explore(nodes, budget))?;
    Ok(graph.take_if(|_| is_finished))
}

/// Proves `best` on a finished graph, unless the best score takes more tilts than are allowed.
fn prove_on_graph(graph: &Graph, space: &impl Space, best: &mut Best, budget: &mut Budget) -> Result<bool, Spent> {
    budget.set_aside(graph.bytes());
    let components = Components::new(graph);
    best.lost = best.board.start().squares - components.reach[components.of[0]];
    let top = BestScore::find(graph, &components, budget)?;
    best.ceiling = best.ceiling.min(top.score);
    best.offer(&top.tour);
    // A tour cut short is a poor answer, and the proof below may use up the time.
    if best.score < top.score && pass(space, 256, best, budget)? {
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
