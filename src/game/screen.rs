//! Which screen is showing.

use bevy::{ecs::system::ScheduleSystem, prelude::*};

use super::step::{Respond, Step};

/// A resource and not a Bevy state, which would change a frame after the board that goes with it.
/// It is absent until the saves have been read.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Title,
    Levels,
    Daily,
    Settings,
    Controls,
    Play,
    Watch,
    /// The editor's list of unsaved work and files.
    Work,
    Editor,
}

impl Screen {
    /// Adds systems that run only on this screen.
    pub fn add<M>(self, app: &mut App, step: Step, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) {
        app.add_systems(Respond, systems.in_set(step).run_if(resource_exists_and_equals(self)));
    }
}
