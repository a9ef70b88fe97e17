//! What playback is asked to show.

use super::packs::Current;
use crate::format::Recording;

#[derive(Clone, Debug)]
pub struct Showing {
    pub current: Current,
    /// The level's best solution if none.
    pub recording: Option<Recording>,
    /// Whether this looks back on a game, and so stays on its level. Any recording is then the player's own run.
    pub is_review: bool,
}

impl Showing {
    pub fn of(current: Current, recording: Option<Recording>) -> Self {
        Self { current, recording, is_review: false }
    }

    pub fn review(current: Current, own: Option<Recording>) -> Self {
        Self { is_review: true, ..Self::of(current, own) }
    }
}
