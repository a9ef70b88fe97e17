//! Playback: a recording in the simulation, with a place in it that can be moved at will.

mod cases;
mod deck;
mod export;
mod follow;
mod last_tilt;
mod mistake;
mod playback;
mod review;
mod verdict;
mod view;

use bevy::prelude::*;

pub use self::playback::PlaybackSpeed;
use self::{
    cases::Cases,
    follow::Followed,
    playback::{Motion, Playback, TiltSource},
    review::Comparison,
};
use crate::{
    game::{packs::Par, route::Route, screen::Screen, showing::Showing, step::Step, ui::act},
    sim::{History, Load, Pace},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(PlaybackSpeed(1.0)).init_resource::<Cases>().add_plugins(export::plugin);
    let react = (Par::follow, take_solution, cases::check, review::receive, playback::pace);
    Screen::Watch.add(app, Step::React, react.chain());
    Screen::Watch.add(app, Step::Describe, view::describe);
}

pub(super) fn enter(world: &mut World, showing: Showing) {
    let (board, recording) = (showing.current.level().board, showing.recording.clone());
    let source =
        recording.as_ref().map_or(TiltSource::AwaitingSolver, |own| TiltSource::Recording { claim: own.score });
    let tilts = recording.unwrap_or_default().tilts;
    let explanation = world.resource_mut::<Cases>().turn_to(&showing);
    let comparison = Comparison::start(&showing, &mut world.resource_mut());
    let score = board.score(&tilts);
    world.insert_resource(showing.current.clone());
    world.insert_resource(Playback { showing, source, score, motion: Motion::Stepping, explanation, comparison });
    Load(History::new(board, tilts)).apply(world);
    act(playback::toggle).apply(world);
}

pub(super) fn leave(world: &mut World) -> Route {
    world.resource_mut::<History>().roll_to(0);
    world.insert_resource(Pace::default());
    world.remove_resource::<Followed>();
    let mut playback = world.resource_mut::<Playback>();
    playback.comparison = None;
    Route::Watch(playback.showing.clone())
}

fn take_solution(mut commands: Commands, mut playback: ResMut<Playback>, par: Res<Par>, history: Res<History>) {
    if let Some(best) = par.goal(history.board()).solution.filter(|_| playback.source == TiltSource::AwaitingSolver) {
        (playback.source, playback.score, playback.motion) =
            (TiltSource::Solver { proved: best.proved }, best.score, Motion::Stepping);
        commands.remove_resource::<Followed>();
        commands.queue(Load(History::new(*history.board(), best.tilts.clone())));
        commands.run_system_cached(playback::toggle);
    }
}
