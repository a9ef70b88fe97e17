//! Breadth-first search that keeps only the most promising states of each layer.
//!
//! A narrow pass finds a good sequence at once. That sequence prunes the next, wider pass, and a
//! pass that never had to drop a state is a proof.

use std::mem;

use super::{
    best::Best,
    budget::{Budget, Spent},
    seen::Seen,
    space::Space,
    workers::Job,
};
use crate::rules::Tilt;

/// States that one job expands: few enough that what it makes stays in the processor's cache.
const JOB_STATES: usize = 128;

/// Improves `best`, keeping at most `width` states a layer. True if that was all of them.
pub(super) fn pass<S: Space>(space: &S, width: usize, best: &mut Best, budget: &mut Budget) -> Result<bool, Spent> {
    Ok(Search::new(space, width, best).run(space, usize::MAX, best, budget)? == Progress::Complete)
}

/// How a [`Search`] stands.
#[derive(PartialEq, Eq)]
pub(super) enum Progress {
    /// It has more states to visit.
    Paused,
    /// It ended, but dropped states on the way.
    Partial,
    /// It visited every state that might beat the best.
    Complete,
    /// These tilts beat the best only by squares that the space takes for granted.
    Overrated(Vec<Tilt>),
}

/// A pass that can be paused.
pub(super) struct Search<S: Space> {
    width: usize,
    /// The numbered states that `found.depth - 1` tilts lead to.
    layer: Vec<(u32, S::State)>,
    found: Found<S>,
    has_dropped: bool,
}

/// The states that have been let in.
struct Found<S: Space> {
    seen: S::Seen,
    /// The state and tilt that led to each, by its number.
    parents: Vec<(u32, Tilt)>,
    /// Those that `depth` tilts lead to.
    newest: Vec<(u32, S::State)>,
    depth: usize,
    overrated: Option<Vec<Tilt>>,
}

/// The states that one tilt leads to from part of a layer, less those that cannot beat the best.
struct Successors<S: Space> {
    states: Vec<(S::State, u32, Tilt)>,
    /// The score and length of the best that they were held to, unless one of them beats it.
    held_to: Option<(usize, usize)>,
}

impl<S: Space> Search<S> {
    pub fn new(space: &S, width: usize, best: &Best) -> Self {
        let (start, mut seen) = (space.start(), S::Seen::default());
        seen.insert(&start);
        let found = Found { seen, parents: vec![(0, Tilt::ALL[0])], newest: Vec::new(), depth: 1, overrated: None };
        let layer = Vec::from_iter(best.may_improve(space, &start, 0).then_some((0, start)));
        Self { width, layer, found, has_dropped: false }
    }

    pub fn seen(&self) -> &S::Seen {
        &self.found.seen
    }

    /// An upper estimate, with room to rank a layer.
    pub fn bytes(&self) -> usize {
        let layers = self.layer.capacity() + self.found.newest.capacity();
        self.found.seen.bytes() + self.found.parents.len() * 8 + layers * (size_of::<(u32, S::State)>() + 24)
    }

    /// Improves `best` until the search ends, or until the end of the layer in which `budget` reaches `pause` nodes.
    pub fn run(&mut self, space: &S, pause: usize, best: &mut Best, budget: &mut Budget) -> Result<Progress, Spent> {
        let mut successors = Successors::default();
        while !self.layer.is_empty() {
            if budget.nodes() >= pause {
                return Ok(Progress::Paused);
            }
            let jobs = budget.workers().jobs();
            if jobs > 1 && self.layer.len() > 2 * jobs * JOB_STATES {
                self.expand_together(space, jobs, best, budget)?;
            } else {
                for first in (0..self.layer.len()).step_by(JOB_STATES) {
                    let part = &self.layer[first..self.layer.len().min(first + JOB_STATES)];
                    budget.spend(part.len())?;
                    budget.hold(self.bytes())?;
                    successors.expand(space, part, self.found.depth, best);
                    self.found.take(space, &successors, best);
                }
            }
            if let Some(tilts) = self.found.overrated.take() {
                return Ok(Progress::Overrated(tilts));
            }
            self.start_next_layer(space, best);
        }
        Ok(if self.has_dropped { Progress::Partial } else { Progress::Complete })
    }

    /// Expands the layer `jobs` parts at a time, while one more job takes in the parts before those.
    fn expand_together(&mut self, space: &S, jobs: usize, best: &mut Best, budget: &mut Budget) -> Result<(), Spent> {
        let [mut fresh, mut ready] = [(); 2].map(|()| Vec::new());
        for first in (0..self.layer.len()).step_by(jobs * JOB_STATES) {
            let parts = &self.layer[first..self.layer.len().min(first + jobs * JOB_STATES)];
            budget.spend(parts.len())?;
            budget.hold(self.bytes())?;
            fresh.resize_with(parts.len().div_ceil(JOB_STATES), Successors::default);
            let (depth, known) = (self.found.depth, &best.clone());
            let take: Job = Box::new(|| ready.iter().for_each(|successors| self.found.take(space, successors, best)));
            let expand = (parts.chunks(JOB_STATES).zip(&mut fresh))
                .map(|(part, successors)| Box::new(move || successors.expand(space, part, depth, known)) as Job);
            budget.workers().run([take].into_iter().chain(expand).collect());
            mem::swap(&mut fresh, &mut ready);
        }
        ready.iter().for_each(|successors| self.found.take(space, successors, best));
        Ok(())
    }

    fn start_next_layer(&mut self, space: &S, best: &Best) {
        mem::swap(&mut self.layer, &mut self.found.newest);
        self.found.newest.clear();
        self.layer.retain(|&(number, _)| !self.found.seen.is_outdone(number));
        if self.layer.len() > self.width {
            self.has_dropped = true;
            // The selection's own order may differ between platforms; the order of discovery does not.
            let mut ranked = space.ranks(self.layer.iter().map(|(_, state)| state)).into_iter().zip(0_u32..);
            let cut = *ranked.clone().collect::<Vec<_>>().select_nth_unstable(self.width).1;
            self.layer.retain(|_| ranked.next().is_some_and(|entry| entry < cut));
        }
        if self.has_dropped && self.found.depth.saturating_sub(best.tilts.len()) > space.patience(self.width) {
            self.layer.clear();
        }
        self.found.depth += 1;
    }
}

impl<S: Space> Default for Successors<S> {
    fn default() -> Self {
        Self { states: Vec::new(), held_to: None }
    }
}

impl<S: Space> Successors<S> {
    fn expand(&mut self, space: &S, parents: &[(u32, S::State)], depth: usize, best: &Best) {
        self.states.clear();
        self.held_to = Some(best.record());
        for (parent, from) in parents {
            for tilt in Tilt::ALL {
                let Some(state) = space.next(from, tilt) else { continue };
                if best.is_beaten_by(space.score(&state), depth) {
                    self.held_to = None;
                } else if !best.may_improve(space, &state, depth) {
                    continue;
                }
                self.states.push((state, *parent, tilt));
            }
        }
    }
}

impl<S: Space> Found<S> {
    /// Lets in the new states. Each is held to the best as it is by its turn, so batching changes no result.
    fn take(&mut self, space: &S, successors: &Successors<S>, best: &mut Best) {
        let is_checked = successors.held_to == Some(best.record());
        self.seen.prefetch(successors.states.iter().map(|(state, ..)| state));
        for &(ref state, parent, tilt) in &successors.states {
            if self.overrated.is_some() {
                return;
            }
            if !is_checked && best.is_beaten_by(space.score(state), self.depth) {
                let tilts = self.path(parent, tilt);
                best.offer(&tilts);
                self.overrated = best.is_beaten_by(space.score(state), self.depth).then_some(tilts);
            }
            if (is_checked || best.may_improve(space, state, self.depth)) && self.seen.insert(state) {
                self.newest.push((self.parents.len() as u32, *state));
                self.parents.push((parent, tilt));
            }
        }
    }

    fn path(&self, mut number: u32, last: Tilt) -> Vec<Tilt> {
        let mut tilts = vec![last];
        while number != 0 {
            let (parent, tilt) = self.parents[number as usize];
            tilts.push(tilt);
            number = parent;
        }
        tilts.reverse();
        tilts
    }
}
