//! Breadth-first search that keeps only the most promising states of each layer.
//!
//! A narrow pass finds a good sequence at once. That sequence prunes the next, wider pass, and a
//! pass that never had to drop a state is a proof.

use std::hash::Hash;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::budget::{Budget, Spent};
use crate::rules::{Board, Cells, Tilt, Tilts};

/// States, the tilts between them, and what can be hoped for from each.
pub(super) trait Space {
    type State: Copy + Eq + Hash;

    fn start(&self) -> Self::State;

    /// The state after `tilt`, unless nothing moves.
    fn next(&self, state: &Self::State, tilt: Tilt) -> Option<Self::State>;

    /// A score that the way to `state` is sure to have.
    fn score(&self, state: &Self::State) -> usize;

    /// False only if `score` is certainly out of reach in `tilts` more tilts.
    fn may_reach(&self, state: &Self::State, score: usize, tilts: usize) -> bool;

    /// Lower is more promising.
    fn rank(&self, state: &Self::State) -> u32;
}

/// The best sequence so far, and the bounds that a better one must keep.
pub(super) struct Best<'a> {
    pub board: &'a Board,
    within: usize,
    pub tilts: Tilts,
    pub score: usize,
    pub ceiling: usize,
    pub lost: Cells,
}

impl<'a> Best<'a> {
    pub fn new(board: &'a Board, within: usize, lost: Cells) -> Self {
        Self { board, within, tilts: Tilts::default(), score: 0, ceiling: board.squares() - lost.len(), lost }
    }

    fn is_beaten_by(&self, score: usize, tilts: usize) -> bool {
        score > self.score || (score == self.score && tilts < self.tilts.len())
    }

    /// Takes the best beginning of `tilts` if it is better. The score comes from the rules, not the search.
    pub fn offer(&mut self, tilts: &[Tilt]) {
        let mut position = self.board.start();
        for (&tilt, length) in tilts.iter().take(self.within).zip(1..) {
            position = position.tilted(self.board.maze(), tilt);
            let score = self.board.score_at(&position);
            if self.is_beaten_by(score, length) {
                (self.score, self.tilts) = (score, tilts[..length].to_vec().into());
            }
        }
    }

    /// Whether going on from `state`, reached in `depth` tilts, might beat this.
    #[inline]
    pub fn may_improve<S: Space>(&self, space: &S, state: &S::State, depth: usize) -> bool {
        let sooner = self.tilts.len().saturating_sub(depth + 1);
        (self.score < self.ceiling
            && depth < self.within
            && space.may_reach(state, self.score + 1, self.within - depth))
            || (sooner > 0 && space.may_reach(state, self.score, sooner))
    }
}

/// Improves `best`, keeping at most `width` states a layer. True if that was all of them.
pub(super) fn pass<S: Space>(space: &S, width: usize, best: &mut Best, budget: &mut Budget) -> Result<bool, Spent> {
    // Beside a state: its hash, its slot, its parent and its rank, with room for the tables to double.
    let state_bytes = size_of::<S::State>() + 56;
    let mut seen = IndexSet::with_hasher(FxBuildHasher);
    let mut parents: Vec<(u32, Tilt)> = vec![(0, Tilt::ALL[0])];
    seen.insert(space.start());
    let mut layer: Vec<u32> = Vec::from_iter(best.may_improve(space, &seen[0], 0).then_some(0));
    let (mut depth, mut is_complete) = (0, true);
    while !layer.is_empty() {
        depth += 1;
        let first_new = seen.len() as u32;
        for &parent in &layer {
            budget.spend(1)?;
            budget.hold(seen.len() * state_bytes)?;
            let state = seen[parent as usize];
            for tilt in Tilt::ALL {
                let Some(next) = space.next(&state, tilt) else { continue };
                if best.is_beaten_by(space.score(&next), depth) {
                    best.offer(&path(&parents, parent, tilt));
                }
                if best.may_improve(space, &next, depth) && seen.insert(next) {
                    parents.push((parent, tilt));
                }
            }
        }
        layer = (first_new..seen.len() as u32).collect();
        if layer.len() > width {
            is_complete = false;
            let mut ranked: Vec<_> = layer.iter().map(|&index| (space.rank(&seen[index as usize]), index)).collect();
            let cut = *ranked.select_nth_unstable(width).1;
            // The selection's own order may differ between platforms; the order of discovery does not.
            layer = ranked.into_iter().filter(|&entry| entry < cut).map(|(_, index)| index).collect();
            layer.sort_unstable();
        }
    }
    Ok(is_complete)
}

fn path(parents: &[(u32, Tilt)], mut state: u32, last: Tilt) -> Vec<Tilt> {
    let mut tilts = vec![last];
    while state != 0 {
        let (parent, tilt) = parents[state as usize];
        tilts.push(tilt);
        state = parent;
    }
    tilts.reverse();
    tilts
}
