//! The way into the editor: all unsaved work, and the files that it has saved.

use bevy::prelude::*;

use crate::{
    format::{Level, counted},
    game::{
        documents::{self, Documents, Listed},
        host::FileName,
        prompts,
        route::{Go, Route},
        saves::{MadeFiles, Saved, Saves},
        screen::Screen,
        step::Step,
        ui::*,
        words::fitted,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Found>();
    Screen::Work.add(app, Step::Describe, describe);
}

/// What the disk has. This window's own unsaved work is in its documents.
#[derive(Resource, Default)]
struct Found {
    drafts: Vec<Listed>,
    files: Vec<FileName>,
}

pub(super) fn enter(world: &mut World) {
    world.insert_resource(Found::default());
    look(world, None);
}

fn look(world: &mut World, discarded: Option<String>) {
    let (own, made) = (world.resource::<Documents>().draft_keys(), world.resource::<Saved<MadeFiles>>().only().clone());
    let find = move |saves: &mut Saves| {
        discarded.iter().for_each(|key| documents::discard(saves, key));
        Found { drafts: documents::list_drafts(saves, &own), files: made.existing(saves.disk).into_iter().collect() }
    };
    wait_for_disk(world, find, World::insert_resource);
}

fn unsaved(id: String, file: Option<&FileName>, level: &Level, about: &str, open: Action) -> Element {
    let name = file.map_or("New file".into(), |file| fitted(file.last_part(), 40));
    let title = if level.title.is_empty() { String::new() } else { format!("“{}” · ", fitted(&level.title, 30)) };
    let words = column([bold(name, 15.0), caption(format!("{title}{about}"))]).gap(2.0);
    pressable(id, row([thumbnail(&level.board, 56.0), words]).lined_up().gap(12.0).pad(6.0), open).grow()
}

fn with_discard(index: usize, entry: Element, discard: Action, is_free: bool) -> Element {
    let question = Dialog::new("discard", "Discard this work?", "Its file, if it has one, stays as it is.");
    let ask = Action::of(question.cancel("Keep it").choice("discard", "Discard it", discard));
    let discard = symbol_button(format!("discard-{index}"), "✕", "Discard", ask);
    row([entry.enabled(is_free).default_focus(index == 1), discard.enabled(is_free)])
}

fn describe(mut shown: ResMut<Page>, found: Res<Found>, documents: Res<Documents>, room: Res<Room>) {
    let own = documents.iter().filter(|(_, document)| document.is_unsaved()).zip(1..).map(|((id, document), index)| {
        let (about, open) = (counted(document.count(), "level"), Go::To(Route::Editor(id)).action());
        let entry = unsaved(format!("draft-{index}"), document.file.as_ref(), document.level(), &about, open);
        with_discard(index, entry, Action::new(move |world| world.resource_mut::<Documents>()[id].revert()), true)
    });
    let mut drafts = Vec::from_iter(own);
    for Listed { key, file, level, count, is_in_use } in found.drafts.iter().cloned() {
        let (index, own_key) = (drafts.len() + 1, key.clone());
        let about = if is_in_use { "open in another window".into() } else { counted(count, "level") };
        let open = Action::new(move |world| documents::open_draft(world, own_key.clone()));
        let entry = unsaved(format!("draft-{index}"), file.as_ref(), &level, &about, open);
        drafts.push(with_discard(index, entry, Action::new(move |world| look(world, Some(key.clone()))), !is_in_use));
    }
    let files = found.files.iter().cloned().zip(1..).map(|(file, index)| {
        let words = column([bold(fitted(file.last_part(), 40), 15.0), text(file.to_string(), 13.0).tone(Tone::Quiet)]);
        let open = Action::new(move |world| documents::open_file(world, file.clone(), 0));
        pressable(format!("file-{index}"), words.gap(2.0).pad(8.0), open)
    });
    let new = button("new", "New level", Action::new(|world| documents::start_new(world, None)));
    let has_drafts = !drafts.is_empty();
    let content = [
        buttons([new.stressed(true).default_focus(!has_drafts), prompts::open_button()]),
        column([heading("Unsaved work", 19.0)]).with(drafts).shown_if(has_drafts),
        column([heading("Saved files", 19.0)]).with(files).shown_if(!found.files.is_empty()),
    ];
    let body = page(*room, "Editor", Go::Back.action(), scroller("work", content).gap(20.0));
    *shown = Page { title: "Your work".into(), body: body.id("work screen"), ..default() };
}
