//! Waiting for the disk on the player's behalf. That is usually over before the next key, which the host
//! holds back meanwhile. If it is not, a dialog says so and lets the player go on.

use std::time::Duration;

use bevy::prelude::*;

use super::{action::Action, dialog::Dialog};
use crate::game::{
    host::{Host, NextFrame},
    saves::{Saves, with_saves},
    step::{Respond, Step},
};

const PATIENCE: Duration = Duration::from_millis(700);
const DIALOG: &str = "waiting";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Waiting>().add_systems(Respond, explain.in_set(Step::React));
}

#[derive(Resource, Default)]
pub struct Waiting {
    count: u32,
    state: State,
}

#[derive(Default, PartialEq)]
enum State {
    #[default]
    No,
    Since(Duration),
    Explained,
}

/// Tells one wait from those after it.
#[derive(Clone, Copy)]
pub struct Ticket(u32);

impl Waiting {
    pub fn holds_input(&self) -> bool {
        matches!(self.state, State::Since(_))
    }

    pub fn begin(world: &mut World) -> Ticket {
        let state = State::Since(world.resource::<Host>().clock);
        let mut waiting = world.resource_mut::<Self>();
        *waiting = Self { count: waiting.count + 1, state };
        Ticket(waiting.count)
    }

    /// Returns whether the player is still waiting for it.
    pub fn end(world: &mut World, ticket: Ticket) -> bool {
        let mut waiting = world.resource_mut::<Self>();
        let is_wanted = waiting.count == ticket.0 && std::mem::take(&mut waiting.state) != State::No;
        if is_wanted {
            Dialog::close(world, DIALOG);
        }
        is_wanted
    }
}

/// As [`with_saves`], for work that the player may give up on.
pub fn wait_for_disk<T: Send + Sync + 'static>(
    world: &mut World,
    work: impl FnOnce(&mut Saves) -> T + Send + Sync + 'static,
    then: impl FnOnce(&mut World, T) + Send + Sync + 'static,
) {
    let ticket = Waiting::begin(world);
    with_saves(world, work, move |world, result| {
        if Waiting::end(world, ticket) {
            then(world, result);
        }
    });
}

fn explain(mut commands: Commands, mut waiting: ResMut<Waiting>, host: Res<Host>, mut next: ResMut<NextFrame>) {
    let State::Since(since) = waiting.state else { return };
    match (since + PATIENCE).checked_sub(host.clock) {
        Some(left) => next.within(left),
        None => {
            waiting.state = State::Explained;
            let give_up = Action::new(|world| world.resource_mut::<Waiting>().state = State::No);
            commands.queue(Dialog::new(DIALOG, "Waiting for the disk…", "").cancel_with("Go on without it", give_up));
        }
    }
}
