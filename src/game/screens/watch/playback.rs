//! The place in the recording: playing, pausing, stepping and seeking.

use bevy::prelude::*;

use super::{mistake::Explanation, review::Comparison};
use crate::{
    game::{
        host::{Gesture, Phase},
        showing::Showing,
        stage::BallMove,
        ui::Action,
    },
    sim::{History, Pace, Roll, Seek, SeekWithin},
};

/// Seconds before each tilt, which let the eye tell them apart.
const PAUSE: f32 = 0.28;
/// The part of a tilt's stretch of the seek bar, at each end, in which the balls are at rest.
const REST: f64 = 0.15;
/// A tilt with fewer pixels of the bar than this is passed whole.
const LEAST_PIXELS: f64 = 6.0;

#[derive(Resource)]
pub(super) struct Playback {
    pub showing: Showing,
    pub source: TiltSource,
    /// The score after the last tilt.
    pub score: usize,
    pub motion: Motion,
    /// Of a wrong claim.
    pub explanation: Option<Explanation>,
    /// Of the player's own run with par.
    pub comparison: Option<Comparison>,
}

/// Where the tilts come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TiltSource {
    Recording { claim: Option<usize> },
    AwaitingSolver,
    Solver { proved: bool },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Motion {
    /// To the end of the recording.
    Playing,
    /// To the end of the tilt under way.
    Stepping,
    /// Not at all, even in mid-roll.
    Held,
}

/// 1 is natural. It lasts from one recording to the next.
#[derive(Resource, Clone, Copy)]
pub struct PlaybackSpeed(pub f32);

impl Playback {
    /// Whether tilts have letters and scores are claims.
    pub fn is_judged(&self) -> bool {
        self.showing.current.open.is_judge_text && !self.showing.is_review
    }

    pub fn claim(&self) -> Option<usize> {
        if let TiltSource::Recording { claim } = self.source { claim } else { None }
    }
}

/// What each ball does in the tilt of this number, from 1.
pub(super) fn moves_in(history: &History, number: usize) -> Vec<BallMove> {
    let Some((index, tilt)) = number.checked_sub(1).and_then(|index| Some((index, history.tilts().get(index)?))) else {
        return Vec::new();
    };
    BallMove::all(history.board().maze(), history.position_at(index), tilt.rolls())
}

/// How many cells that tilt's roll lasts.
pub(super) fn length_of(history: &History, number: usize) -> f32 {
    moves_in(history, number).into_iter().map(BallMove::length).max().unwrap_or(0) as f32
}

pub(super) fn pace(
    mut pace: ResMut<Pace>,
    speed: Res<PlaybackSpeed>,
    mut playback: ResMut<Playback>,
    history: Res<History>,
    roll: Res<Roll>,
) {
    if playback.motion == Motion::Playing && roll.is_over(&history) {
        playback.motion = Motion::Stepping;
    }
    *pace = match playback.motion {
        Motion::Playing => Pace { speed: speed.0, pause: PAUSE },
        // A step asked for by hand should not wait.
        Motion::Stepping => Pace { speed: speed.0, pause: 0.0 },
        Motion::Held => Pace { speed: 0.0, pause: 0.0 },
    };
}

/// Pauses at once, or plays on. At the end it starts again.
pub(super) fn toggle(mut commands: Commands, mut playback: ResMut<Playback>, history: Res<History>, roll: Res<Roll>) {
    let (place, plays) = (history.place(), playback.motion != Motion::Playing);
    playback.motion = if plays { Motion::Playing } else { Motion::Held };
    if plays && place == history.tilts().len() && roll.is_over(&history) {
        commands.queue(Seek(0));
    }
    let goal = if plays { usize::MAX } else { place };
    commands.queue(move |world: &mut World| world.resource_mut::<History>().roll_to(goal));
}

pub(super) fn step_forward(
    mut playback: ResMut<Playback>,
    mut history: ResMut<History>,
    mut commands: Commands,
    roll: Res<Roll>,
) {
    let (place, before) = (history.place(), std::mem::replace(&mut playback.motion, Motion::Stepping));
    if before != Motion::Stepping || roll.is_over(&history) {
        history.roll_to(place + usize::from(roll.tilt().is_none()));
    } else {
        // Stepping faster than the balls roll skips ahead, so that no queue builds up.
        let goal = history.goal();
        commands.queue(Seek(goal));
        commands.queue(move |world: &mut World| world.resource_mut::<History>().roll_to(goal + 1));
    }
}

/// Holds the balls so many cells into the tilt of this number, from 1.
fn hold(world: &mut World, tilt: usize, cells: f32) {
    world.resource_mut::<Playback>().motion = Motion::Held;
    match tilt {
        _ if cells <= 0.0 => Seek(tilt.saturating_sub(1)).apply(world),
        _ if cells >= length_of(world.resource(), tilt) => Seek(tilt).apply(world),
        _ => SeekWithin { tilt, cells }.apply(world),
    }
}

/// Goes to the position after so many tilts.
pub(super) fn seek(place: usize) -> Action {
    Action::new(move |world| hold(world, place + 1, 0.0))
}

pub(super) fn cell_forward(world: &mut World) {
    let place = world.resource::<History>().place();
    match world.resource::<Roll>().cells() {
        Some(cells) => hold(world, place, cells.floor() + 1.0),
        None => hold(world, place + 1, 1.0),
    }
}

pub(super) fn cell_back(world: &mut World) {
    let history = world.resource::<History>();
    let cells = world.resource::<Roll>().cells().unwrap_or_else(|| length_of(history, history.place()));
    // A seek lands a hair past its cell.
    hold(world, history.place(), (cells - 0.01).ceil() - 1.0);
}

/// The place along the seek bar, in tilts.
pub(super) fn progress(history: &History, roll: &Roll) -> f64 {
    let part = |cells: f32| REST + (1.0 - 2.0 * REST) * f64::from(cells / length_of(history, history.place()).max(1.0));
    history.place() as f64 + roll.cells().map_or(0.0, |cells| part(cells) - 1.0)
}

pub(super) fn scrub(gesture: Gesture) -> Action {
    if !matches!(gesture.phase, Phase::Down | Phase::Dragged) {
        return Action::nothing();
    }
    Action::new(move |world| {
        let count = world.resource::<History>().tilts().len() as f64;
        let at = f64::from((gesture.at.x / gesture.size.x).clamp(0.0, 1.0)) * count;
        let at = if f64::from(gesture.size.x) < LEAST_PIXELS * count { at.round() } else { at };
        let (tilt, part) = (at as usize + 1, (at.fract() - REST) / (1.0 - 2.0 * REST));
        hold(world, tilt, part as f32 * length_of(world.resource(), tilt).max(1.0));
    })
}
