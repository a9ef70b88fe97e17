//! Turning keys and swipes into tilts.

use bevy::prelude::*;

use super::game::{Game, Standing};
use crate::{
    game::{
        host::{Gesture, Phase, side_of},
        saves::{Saved, Settings},
        stage::Flourish,
    },
    rules::{Side, Tilt},
    sim::{History, Pace},
};

/// Queues a roll towards `side`, or nudges the board if nothing would move.
pub(super) fn roll_towards(In(side): In<Side>, mut commands: Commands, standing: Standing, mut game: ResMut<Game>) {
    if standing.is_won() {
        return;
    }
    if standing.history.destination().movers(standing.history.board().maze(), side).is_empty() {
        commands.write_message(Flourish::Nudge(side));
    } else {
        game.later.clear();
        commands.queue(move |world: &mut World| world.resource_mut::<History>().push(Tilt::rolling(side)));
    }
}

/// One tilt for each drag, as soon as it has gone far enough to show its way.
pub(super) fn swipe(In(gesture): In<Gesture>, mut commands: Commands, mut from: Local<Option<Gesture>>) {
    let is_own = |start: &Gesture| start.pointer == gesture.pointer;
    match gesture.phase {
        Phase::Down => *from = Some(gesture),
        Phase::Dragged | Phase::Up => {
            if let Some(start) = from.take_if(|start| is_own(start) && start.at.distance(gesture.at) > 24.0) {
                commands.run_system_cached_with(roll_towards, side_of(gesture.at - start.at));
            }
            from.take_if(|start| is_own(start) && gesture.phase == Phase::Up);
        }
        Phase::OtherDown | Phase::Moved | Phase::Left => {}
    }
}

/// Rolls speed up with the square of the queue, so that the board soon catches up however long that is.
pub(super) fn pace(mut pace: ResMut<Pace>, history: Res<History>, settings: Res<Saved<Settings>>) {
    let haste = (1.0 + 0.35 * history.queued() as f32).powi(2);
    *pace = Pace { speed: settings.only().speed.factor() * haste, pause: 0.0 };
}
