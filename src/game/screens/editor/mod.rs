//! The level editor. It shows its board through the simulation, as play does.

mod board_tab;
mod editing;
mod findings;
mod level_tab;
mod pack_tab;
mod pen;
mod saving;
mod stroke;
mod tilts;
mod view;

use bevy::prelude::*;

use self::{
    editing::{Editing, Shown},
    findings::Findings,
    pen::Pen,
    tilts::Recorder,
    view::Tab,
};
use crate::{
    game::{
        address,
        documents::Documents,
        host::{Host, Requests},
        packs::Par,
        route::{DocumentId, Route},
        screen::Screen,
        step::Step,
        visited::Visited,
    },
    sim::{History, Load, Pace},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pen>().init_resource::<Tab>().init_resource::<Findings>();
    Screen::Editor.add(app, Step::React, (pen::end_if_interrupted, show_board, Par::follow, findings::follow).chain());
    Screen::Editor.add(app, Step::Describe, (view::describe, keep_address));
}

pub(super) fn enter(world: &mut World, document: DocumentId) {
    if world.get_resource::<Shown>().is_none_or(|shown| shown.0 != document) {
        world.insert_resource(Tab::default());
    }
    world.insert_resource(Shown(document));
    world.insert_resource(Pace::default());
    Load(History::new(editing::document(world).level().board, default())).apply(world);
}

pub(super) fn leave(world: &mut World) -> Route {
    world.resource_mut::<Pen>().lift();
    world.resource_mut::<Findings>().stop();
    world.resource_mut::<Documents>().retry_drafts();
    world.remove_resource::<Recorder>();
    Route::Editor(world.resource::<Shown>().0)
}

/// The board as it starts, or while recording as the level's tilts leave it.
fn show_board(
    mut commands: Commands,
    document: Editing,
    recorder: Option<Res<Recorder>>,
    mut history: ResMut<History>,
) {
    let (board, tilts) = (document.level().board, if recorder.is_some() { document.level().tilts() } else { &[] });
    let is_same_board = board == *history.board();
    match tilts.strip_prefix(history.made()).filter(|_| is_same_board) {
        Some([]) => {}
        Some(&[tilt]) => history.push(tilt),
        _ => commands.queue(Load(History::new(board, tilts.to_vec().into()).at(tilts.len()))),
    }
}

fn keep_address(document: Editing, host: Res<Host>, mut visited: ResMut<Visited>, mut requests: ResMut<Requests>) {
    requests.extend(host.site.as_ref().and_then(|_| visited.move_to(address::of_document(document.key()))));
}
