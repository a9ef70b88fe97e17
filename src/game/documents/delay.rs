//! When a large pack's draft is written. That takes long enough to be felt, so it waits for a pause in the editing.

use std::time::Duration;

/// Packs up to this size have their draft written at every edit.
pub(super) const MOST_LEVELS_AT_ONCE: usize = 200;
const PAUSE: Duration = Duration::from_secs(3);
/// For somebody who never pauses.
const LONGEST: Duration = Duration::from_secs(60);

/// The wait for a draft. Times are by the host's clock.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Delay {
    first_edit: Option<Duration>,
    last_edit: Option<Duration>,
}

impl Delay {
    /// After another edit, whose time [`Self::left`] will note.
    pub fn extended(self) -> Self {
        Self { last_edit: None, ..self }
    }

    /// How long there is still to wait, unless the draft is due.
    pub fn left(&mut self, now: Duration) -> Option<Duration> {
        let due = (*self.first_edit.get_or_insert(now) + LONGEST).min(*self.last_edit.get_or_insert(now) + PAUSE);
        due.checked_sub(now)
    }
}
