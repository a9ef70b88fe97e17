//! The level editor. It shows its board through the simulation, as play does.

mod editing;
mod saving;
mod tools;
mod view;

use bevy::prelude::*;

use self::{
    editing::{Editing, Shown},
    tools::Pen,
};
use crate::{
    game::{
        packs::Par,
        route::{DocumentId, Route},
        screen::Screen,
        step::Step,
    },
    sim::{History, Load},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pen>();
    Screen::Editor.add(app, Step::React, (show_board, Par::follow).chain());
    Screen::Editor.add(app, Step::Describe, view::describe);
}

pub(super) fn enter(world: &mut World, document: DocumentId) {
    world.insert_resource(Shown(document));
    Load(History::new(editing::document(world).level().board, default())).apply(world);
}

pub(super) fn leave(world: &mut World) -> Route {
    world.resource_mut::<Pen>().lift();
    Route::Editor(world.resource::<Shown>().0)
}

fn show_board(mut commands: Commands, document: Editing, history: Res<History>) {
    if document.level().board != *history.board() {
        commands.queue(Load(History::new(document.level().board, default())));
    }
}
