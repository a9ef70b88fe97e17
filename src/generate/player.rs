//! A simulated player, who leans towards the goal, errs, and has to back out of dead ends.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::positions::PositionGraph;
use crate::rules::{Position, Side};

/// A tilt that truly nears the goal is `1 + FORESIGHT / distance` times as likely: the end is easier to see.
const FORESIGHT: u32 = 16;
/// How many times as likely a tilt is if it looks like progress.
const TEMPTATION: u32 = 3;
/// How many times as likely a tilt is if it leads somewhere new.
const CURIOSITY: u32 = 3;
/// The tilts made in a dead end before the player sees it for one.
const PERSISTENCE: u32 = 8;
/// The wasted tilts at which a run is given up.
const MOST_WASTED: u32 = 4_095;

/// How far from cleared a position looks to someone who does not think ahead. Less looks better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ApparentDistance {
    squares: u16,
    /// Cells from a ball to the nearest square, ignoring walls.
    gap: u8,
}

impl ApparentDistance {
    pub fn of(position: &Position) -> Self {
        let (mut near, mut gap) = (position.balls, 0);
        if near.is_empty() || position.squares.is_empty() {
            gap = u8::MAX;
        }
        while gap < u8::MAX && !near.meets(position.squares) {
            let beside = |side| near.shifted(side, 1);
            near |= beside(Side::North) | beside(Side::East) | beside(Side::South) | beside(Side::West);
            gap += 1;
        }
        Self { squares: position.squares.len() as u16, gap }
    }
}

/// A tilt: where it leads, and its weight if the player has not, and has, been there.
#[derive(Clone, Copy, Default)]
struct Choice {
    to: u32,
    weights: [u32; 2],
}

pub(super) struct Player<'a> {
    graph: &'a PositionGraph,
    /// Smaller than the generator's own, whose 128-bit products are slow in a browser.
    random: Pcg32,
    /// Worked out on the first visit, since most positions never get one.
    choices: Vec<Option<[Choice; 4]>>,
    /// For each position, the last run that came there.
    visited_in: Vec<u32>,
    runs: u32,
    wasted: u32,
}

impl<'a> Player<'a> {
    pub fn new(graph: &'a PositionGraph) -> Self {
        let (choices, visited_in) = (vec![None; graph.len()], vec![0; graph.len()]);
        Self { graph, random: Pcg32::seed_from_u64(0), choices, visited_in, runs: 0, wasted: 0 }
    }

    /// Plays until `runs` runs are done in all, and gives their mean number of tilts and undos beyond par.
    pub fn mean_waste(&mut self, runs: u32) -> f64 {
        while self.runs < runs {
            self.runs += 1;
            self.wasted += self.run();
        }
        f64::from(self.wasted) / f64::from(self.runs)
    }

    fn run(&mut self) -> u32 {
        let (mut at, mut tilts) = (PositionGraph::START, 0);
        let par = self.graph.distance(at).unwrap_or(0);
        self.visited_in[at] = self.runs;
        while let Some(next) = self.tilt(at) {
            match self.graph.distance(next) {
                Some(_) => (at, tilts) = (next, tilts + 1),
                // Each tilt into a dead end is undone as well.
                None => tilts += 2 * self.wander(next),
            }
            if tilts >= par + MOST_WASTED {
                return MOST_WASTED;
            }
        }
        tilts - par
    }

    /// The tilts spent in the dead end that begins at `at`, counting the one that led there.
    fn wander(&mut self, mut at: usize) -> u32 {
        let mut tilts = 1;
        while tilts < PERSISTENCE
            && let Some(next) = self.tilt(at)
        {
            (at, tilts) = (next, tilts + 1);
        }
        tilts
    }

    /// Chooses the next position, unless there is none but dead ends that this run already knows.
    fn tilt(&mut self, from: usize) -> Option<usize> {
        let choices = &*self.choices[from].get_or_insert_with(|| choices(self.graph, from));
        let (mut total, mut running_totals) = (0, [0; 4]);
        for (sum, Choice { to, weights }) in running_totals.iter_mut().zip(choices) {
            total += weights[usize::from(self.visited_in[*to as usize] == self.runs)];
            *sum = total;
        }
        let drawn = (total > 0).then(|| self.random.random_range(0..total))?;
        let next = choices[running_totals.iter().filter(|&&sum| sum <= drawn).count()].to as usize;
        self.visited_in[next] = self.runs;
        Some(next)
    }
}

fn choices(graph: &PositionGraph, from: usize) -> [Choice; 4] {
    let (distance, apparent) = (graph.distance(from).unwrap_or(1), ApparentDistance::of(graph.position(from)));
    let mut choices = [Choice::default(); 4];
    for (choice, &to) in choices.iter_mut().zip(graph.moves(from)) {
        let is_nearer = graph.distance(to).is_some_and(|left| left < distance);
        let looks_nearer = ApparentDistance::of(graph.position(to)) < apparent;
        let lean = if is_nearer { distance + FORESIGHT } else { distance };
        let weight = if looks_nearer { lean * TEMPTATION } else { lean };
        let is_dead_end = graph.distance(to).is_none();
        *choice = Choice { to: to as u32, weights: [weight * CURIOSITY, if is_dead_end { 0 } else { weight }] };
    }
    choices
}
