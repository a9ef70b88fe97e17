//! The order in which the game responds. It does so once a frame, and again after each input, so that
//! every input meets the screen that the one before it led to.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Respond;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Take in what jobs have found.
    Receive,
    /// Leave one screen and enter another, if that was asked for.
    Navigate,
    /// The screen catches up with the simulation.
    React,
    /// Send what changed to the disk.
    Save,
    /// The screen describes itself.
    Describe,
    /// That is made ready for the host.
    Show,
}

/// What a host orders its own systems by.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameSystems {
    /// In `First`. The host's clock must be set by then.
    ReadClock,
    /// In `Update`. After it, the view is ready to be shown.
    Respond,
}

pub fn plugin(app: &mut App) {
    let steps = (Step::Receive, Step::Navigate, Step::React, Step::Save, Step::Describe, Step::Show);
    app.configure_sets(Respond, steps.chain()).add_systems(Update, respond.in_set(GameSystems::Respond));
}

pub fn respond(world: &mut World) {
    world.flush();
    world.run_schedule(Respond);
}
