//! The place in the recording: playing, pausing, stepping and seeking.

use bevy::prelude::*;

use crate::{
    game::{
        host::{Gesture, Phase},
        showing::Showing,
    },
    sim::{History, Pace, Roll, Seek},
};

/// Seconds before each tilt, which let the eye tell them apart.
pub(super) const PAUSE: f32 = 0.28;

#[derive(Resource)]
pub(super) struct Playback {
    pub showing: Showing,
    pub source: TiltSource,
    /// The score after the last tilt.
    pub score: usize,
    /// Whether the queue runs to the end, rather than for a single step.
    pub is_playing: bool,
}

/// Where the tilts come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TiltSource {
    Recording { claim: Option<usize> },
    AwaitingSolver,
    Solver { proved: bool },
}

/// 1 is natural. It lasts from one recording to the next.
#[derive(Resource, Clone, Copy)]
pub struct PlaybackSpeed(pub f32);

pub(super) fn pace(
    mut pace: ResMut<Pace>,
    speed: Res<PlaybackSpeed>,
    mut playback: ResMut<Playback>,
    history: Res<History>,
    roll: Res<Roll>,
) {
    playback.is_playing &= !roll.is_over(&history);
    // A step asked for by hand should not wait.
    *pace = Pace { speed: speed.0, pause: if playback.is_playing { PAUSE } else { 0.0 } };
}

/// Pauses after the tilt under way, or plays on. At the end it starts again.
pub(super) fn toggle(mut commands: Commands, mut playback: ResMut<Playback>, history: Res<History>) {
    playback.is_playing = !playback.is_playing;
    let place = history.place();
    if playback.is_playing && place == history.tilts().len() {
        commands.queue(Seek(0));
    }
    let goal = if playback.is_playing { usize::MAX } else { place };
    commands.queue(move |world: &mut World| world.resource_mut::<History>().roll_to(goal));
}

pub(super) fn step_forward(
    mut playback: ResMut<Playback>,
    mut history: ResMut<History>,
    mut commands: Commands,
    roll: Res<Roll>,
) {
    let (place, was_playing) = (history.place(), std::mem::take(&mut playback.is_playing));
    if was_playing || roll.is_over(&history) {
        history.roll_to(place + usize::from(roll.tilt().is_none()));
    } else {
        // Stepping faster than the balls roll skips ahead, so that no queue builds up.
        let goal = history.goal();
        commands.queue(Seek(goal));
        commands.queue(move |world: &mut World| world.resource_mut::<History>().roll_to(goal + 1));
    }
}

pub(super) fn seek(In(place): In<usize>, mut commands: Commands, mut playback: ResMut<Playback>) {
    playback.is_playing = false;
    commands.queue(Seek(place));
}

pub(super) fn scrub(In(gesture): In<Gesture>, mut commands: Commands, history: Res<History>) {
    if matches!(gesture.phase, Phase::Down | Phase::Dragged) {
        let place = (f64::from((gesture.at.x / gesture.size.x).clamp(0.0, 1.0)) * history.tilts().len() as f64).round()
            as usize;
        commands.run_system_cached_with(seek, place);
    }
}
