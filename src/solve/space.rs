//! What a search needs to know about the states that it visits.

use super::seen::Seen;
use crate::rules::Tilt;

/// States, the tilts between them, and what can be hoped for from each.
pub(super) trait Space: Sync {
    type State: Copy + Send + Sync;
    type Seen: Seen<Self::State>;

    fn start(&self) -> Self::State;

    /// The state after `tilt`, unless that tilt is of no use.
    fn next(&self, state: &Self::State, tilt: Tilt) -> Option<Self::State>;

    /// The score of the way to `state`. It need only be right where that beats the best.
    fn score(&self, state: &Self::State) -> usize;

    /// False only if `score` is certainly out of reach in `tilts` more tilts.
    fn may_reach(&self, state: &Self::State, score: usize, tilts: usize) -> bool;

    /// A rank for each state of a layer. Lower is more promising.
    fn ranks<'a>(&self, layer: impl Iterator<Item = &'a Self::State> + Clone) -> Vec<u64>
    where
        Self::State: 'a;

    /// How many tilts past the best sequence a pass of this width goes, once it has dropped a state.
    fn patience(&self, _width: usize) -> usize {
        usize::MAX
    }
}
