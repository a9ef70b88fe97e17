//! Playback: a recording in the simulation, with a place in it that can be moved at will.

mod export;
mod view;

use bevy::prelude::*;

use super::{Current, Screen, levels, play};
use crate::{
    format::Recording,
    game::{
        Frame, Shelf,
        inquiry::Par,
        ui::{Gesture, Phase},
    },
    sim::{History, Load, Pace, Roll, Seek},
};

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

/// Seconds before each tilt, which let the eye tell them apart.
const PAUSE: f32 = 0.28;

pub(super) fn plugin(app: &mut App) {
    let awaits_solver =
        |playback: Option<Res<Playback>>| playback.is_some_and(|playback| playback.reel == Reel::AwaitingSolver);
    let systems = ((Par::follow, take_solution).chain().run_if(awaits_solver), pace);
    app.add_plugins(export::plugin)
        .add_systems(Update, systems.in_set(Frame::React).run_if(resource_equals(Screen::Watch)));
    Screen::Watch.describe(app, view::describe);
}

#[derive(Resource)]
pub(super) struct Playback {
    reel: Reel,
    claim: Option<usize>,
    /// The score after the last tilt.
    score: usize,
    speed: f32,
    /// Whether the queue runs to the end, rather than for a single step.
    is_playing: bool,
    /// The game to go back to, if playback was begun from one.
    game: Option<History>,
}

/// Where the tilts come from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reel {
    Recording,
    AwaitingSolver,
    Solver { proved: bool },
}

/// Plays `recording` on a level, or its best solution if there is none.
pub(super) fn start(
    In((current, recording, game)): In<(Current, Option<Recording>, Option<History>)>,
    mut commands: Commands,
    before: Option<Res<Playback>>,
) {
    let reel = if recording.is_some() { Reel::Recording } else { Reel::AwaitingSolver };
    let (board, Recording { tilts, score: claim }) = (current.level().board, recording.unwrap_or_default());
    let speed = before.map_or(1.0, |before| before.speed);
    commands.insert_resource(Playback { reel, claim, score: board.score(&tilts), speed, is_playing: false, game });
    commands.queue(Load(History::new(board, tilts)));
    commands.insert_resource(Pace { speed, pause: PAUSE });
    commands.run_system_cached(toggle);
    commands.insert_resource(current);
    commands.insert_resource(Screen::Watch);
}

/// Plays a level's own recording.
pub(in crate::game) fn start_case(In((shelf, index)): In<(Shelf, usize)>, mut commands: Commands) {
    let recording = shelf.pack.levels[index].recording.clone();
    commands.run_system_cached_with(start, (Current { shelf, index }, recording, None));
}

/// From a finished game, plays the player's own run or the best one.
pub(super) fn review(In(is_own): In<bool>, mut commands: Commands, current: Res<Current>, history: Res<History>) {
    let recording = is_own.then(|| Recording { tilts: history.made().to_vec().into(), score: None });
    commands.run_system_cached_with(start, (current.clone(), recording, Some(history.clone())));
}

fn take_solution(mut commands: Commands, mut playback: ResMut<Playback>, par: Res<Par>, history: Res<History>) {
    if let Some(best) = par.answer(history.board()) {
        (playback.reel, playback.score, playback.is_playing) =
            (Reel::Solver { proved: best.proved }, best.score, false);
        commands.queue(Load(History::new(*history.board(), best.tilts.clone())));
        commands.run_system_cached(toggle);
    }
}

fn leave(mut commands: Commands, mut playback: ResMut<Playback>, current: Res<Current>) {
    match playback.game.take() {
        Some(game) => commands.run_system_cached_with(play::resume, game),
        None => commands.run_system_cached_with(levels::show, Some((current.shelf.clone(), current.index))),
    }
}

fn pace(mut pace: ResMut<Pace>, mut playback: ResMut<Playback>, history: Res<History>, roll: Res<Roll>) {
    playback.is_playing &= !roll.is_over(&history);
    // A step asked for by hand should not wait.
    *pace = Pace { speed: playback.speed, pause: if playback.is_playing { PAUSE } else { 0.0 } };
}

pub(super) fn set_speed(In(speed): In<f32>, mut playback: ResMut<Playback>) {
    playback.speed = speed;
}

/// Pauses after the tilt under way, or plays on. At the end it starts again.
fn toggle(mut commands: Commands, mut playback: ResMut<Playback>, history: Res<History>) {
    playback.is_playing = !playback.is_playing;
    let place = history.place();
    if playback.is_playing && place == history.tilts().len() {
        commands.queue(Seek(0));
    }
    let goal = if playback.is_playing { usize::MAX } else { place };
    commands.queue(move |world: &mut World| world.resource_mut::<History>().roll_to(goal));
}

fn step_forward(mut playback: ResMut<Playback>, mut history: ResMut<History>, mut commands: Commands, roll: Res<Roll>) {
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

fn seek(In(place): In<usize>, mut commands: Commands, mut playback: ResMut<Playback>) {
    playback.is_playing = false;
    commands.queue(Seek(place));
}

fn scrub(In(gesture): In<Gesture>, mut commands: Commands, history: Res<History>) {
    if matches!(gesture.phase, Phase::Down(_) | Phase::Dragged) {
        let place = (f64::from(gesture.across) * history.tilts().len() as f64).round() as usize;
        commands.run_system_cached_with(seek, place);
    }
}
