//! Time: Bevy's clocks follow the host's, and the host sleeps until the game needs a frame.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
};

use super::Host;
use crate::game::step::GameSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextFrame>().add_systems(First, begin_frame.in_set(GameSystems::ReadClock).before(TimeSystems));
}

/// How soon after this frame the game needs another, if no input comes.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NextFrame {
    /// Nothing moves.
    #[default]
    Never,
    /// Something will be due by then.
    Within(Duration),
    /// Something moves.
    Now,
}

impl NextFrame {
    /// Asks for a frame no later than `delay` from now.
    pub fn within(&mut self, delay: Duration) {
        *self = match *self {
            Self::Never => Self::Within(delay),
            Self::Within(other) => Self::Within(delay.min(other)),
            Self::Now => Self::Now,
        }
    }
}

fn begin_frame(
    host: Res<Host>,
    mut next: ResMut<NextFrame>,
    mut step: ResMut<TimeUpdateStrategy>,
    mut before: Local<Duration>,
) {
    // The time asleep would otherwise swallow the start of a roll.
    let most = Duration::from_millis(if std::mem::take(&mut *next) == NextFrame::Now { 100 } else { 17 });
    *step = TimeUpdateStrategy::ManualDuration(host.clock.saturating_sub(*before).min(most));
    *before = host.clock;
}
