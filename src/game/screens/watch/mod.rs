//! Playback: a recording in the simulation, with a place in it that can be moved at will.

mod deck;
mod export;
mod playback;
mod view;

use bevy::prelude::*;

pub use self::playback::PlaybackSpeed;
use self::playback::{PAUSE, Playback, TiltSource};
use crate::{
    game::{packs::Par, route::Route, screen::Screen, showing::Showing, stage::Marks, step::Step, ui::act},
    sim::{History, Load, Pace},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(PlaybackSpeed(1.0)).add_plugins(export::plugin);
    Screen::Watch.add(app, Step::React, (Par::follow, take_solution, playback::pace).chain());
    Screen::Watch.add(app, Step::Describe, view::describe);
}

pub(super) fn enter(world: &mut World, showing: Showing) {
    let (board, recording) = (showing.current.level().board, showing.recording.clone());
    let source =
        recording.as_ref().map_or(TiltSource::AwaitingSolver, |own| TiltSource::Recording { claim: own.score });
    let tilts = recording.unwrap_or_default().tilts;
    world.insert_resource(showing.current.clone());
    world.insert_resource(Playback { showing, source, score: board.score(&tilts), is_playing: false });
    world.insert_resource(Pace { speed: world.resource::<PlaybackSpeed>().0, pause: PAUSE });
    world.resource_mut::<Marks>().has_numbers = true;
    Load(History::new(board, tilts)).apply(world);
    act(playback::toggle).apply(world);
}

pub(super) fn leave(world: &mut World) -> Route {
    world.resource_mut::<History>().roll_to(0);
    Route::Watch(world.resource::<Playback>().showing.clone())
}

fn take_solution(mut commands: Commands, mut playback: ResMut<Playback>, par: Res<Par>, history: Res<History>) {
    if let Some(best) = par.goal(history.board()).solution.filter(|_| playback.source == TiltSource::AwaitingSolver) {
        (playback.source, playback.score, playback.is_playing) =
            (TiltSource::Solver { proved: best.proved }, best.score, false);
        commands.queue(Load(History::new(*history.board(), best.tilts.clone())));
        commands.run_system_cached(playback::toggle);
    }
}
