//! The level editor. It shows its board through the simulation, as play does.

mod saving;
mod state;
mod tools;
mod view;
mod workpiece;

use std::path::PathBuf;

use bevy::prelude::*;

use self::{state::State, tools::Hand};
pub use workpiece::Workpiece;

use super::{Current, Screen, fresh, play};
use crate::{
    format::{Level, unused_name},
    game::{
        Frame, Shelf, files,
        inquiry::Par,
        shelf::Origin,
        store::Store,
        ui::{Action, Dialog, Notices},
    },
    generate::Recipe,
    sim::{History, Load},
};

pub(super) fn plugin(app: &mut App) {
    let is_editing = || resource_equals(Screen::Editor);
    app.init_resource::<Hand>()
        .add_systems(Update, (show_board, Par::follow).chain().in_set(Frame::React).run_if(is_editing()))
        .add_systems(Update, saving::keep_draft.in_set(Frame::Save).run_if(resource_exists::<Workpiece>));
    Screen::Editor.describe(app, view::describe);
}

/// Edits `work`, taking up any unsaved changes to its file.
pub(super) fn start(
    In(mut work): In<Workpiece>,
    mut commands: Commands,
    mut store: ResMut<Store>,
    mut notices: ResMut<Notices>,
) {
    match store.draft(&work.path).map(|draft| work.restore(draft)) {
        Some(Err(_)) => store.set_draft_aside(&work.path),
        Some(Ok(())) if work.is_unsaved() => notices.say("Your unsaved work is back. Revert drops it."),
        Some(Ok(())) => store.set_draft(&work.path, None),
        None => {}
    }
    commands.insert_resource(work);
    commands.run_system_cached(show);
}

pub(super) fn show(mut commands: Commands, work: Res<Workpiece>, mut hand: ResMut<Hand>) {
    hand.lift();
    commands.queue(Load(History::new(work.level().board, default())));
    commands.insert_resource(Screen::Editor);
}

/// Goes on with the newest unsaved work, or starts a new file.
pub(super) fn resume(mut commands: Commands, mut store: ResMut<Store>) {
    match store.newest_draft().map(|draft| PathBuf::from(draft.file)) {
        // The work must come back even if its file can no longer be read.
        Some(path) => {
            commands.run_system_cached_with(start, Workpiece::open(&path).unwrap_or_else(|_| Workpiece::blank(path)))
        }
        None => commands.run_system_cached(new_file),
    }
}

fn new_file(mut commands: Commands, mut store: ResMut<Store>) {
    let folder = store.subfolder("levels");
    let path = unused_name(&folder, "my level", "ron", |path| path.exists() || store.draft(path).is_some());
    commands.run_system_cached_with(start, Workpiece::blank(path));
}

pub(in crate::game) fn open_file(In((path, index)): In<(PathBuf, usize)>, mut commands: Commands) {
    match Workpiece::open(&path) {
        Ok(work) => commands.run_system_cached_with(start, work.at(index)),
        Err(error) => commands.queue(files::unreadable(error.to_string())),
    }
}

/// Edits the level being played: in its file if it has one, and otherwise as a copy.
pub(super) fn edit_current(mut commands: Commands, current: Res<Current>) {
    if let Some((path, index)) = current.shelf.file_of(current.index) {
        return commands.run_system_cached_with(open_file, (path.to_owned(), index));
    }
    let level = current.level().clone();
    commands.run_system_cached(new_file);
    commands.queue(edit(move |state| *state.level_mut() = level.clone()));
}

fn show_board(mut commands: Commands, work: Res<Workpiece>, history: Res<History>) {
    if work.level().board != *history.board() {
        commands.queue(Load(History::new(work.level().board, default())));
    }
}

/// The action that does something to the workpiece.
fn handle(change: impl Fn(&mut Workpiece) + Send + Sync + 'static) -> Action {
    Action::new(move |world| change(&mut world.resource_mut::<Workpiece>()))
}

/// The action that makes one change which can be undone.
fn edit(change: impl Fn(&mut State) + Send + Sync + 'static) -> Action {
    handle(move |work| {
        work.edit(false, &change);
    })
}

/// The action that asks for a new value of a piece of text.
fn ask_for_text(what: &'static str, field: fn(&mut State) -> &mut String) -> Action {
    Action::new(move |world| {
        let now = field(&mut world.resource::<Workpiece>().state().clone()).clone();
        let set = move |typed: String| edit(move |state| *field(state) = typed.trim().into());
        world.insert_resource(Dialog::new(what, "").asking(&now).answer("OK", set).cancel("Cancel"));
    })
}

/// Replaces the board with a generated one of the same size.
fn generate(world: &mut World) {
    let recipe = Recipe::usual(world.resource::<Workpiece>().level().board.size());
    let place = |made: Level| {
        edit(move |state| (state.level_mut().board, state.level_mut().recording) = (made.board, made.recording.clone()))
    };
    fresh::make(world, recipe, rand::random(), place);
}

fn test(mut commands: Commands, work: Res<Workpiece>) {
    commands.run_system_cached_with(play::start, (Shelf::single("Test run", work.level().clone(), Origin::Editor), 0));
}
