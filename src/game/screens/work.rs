//! The way into the editor: all unsaved work, and the files that it has opened or saved.

use bevy::prelude::*;

use crate::{
    format::counted,
    game::{
        documents::{self, Documents, Listed, Summary},
        host::FileName,
        prompts,
        route::{Go, Route},
        saves::{MadeFiles, Saved, Saves},
        screen::Screen,
        step::Step,
        ui::*,
        words::fitted,
    },
    rules::Board,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Found>();
    Screen::Work.add(app, Step::Describe, describe);
}

/// What the disk has. This window's own unsaved work is in its documents.
#[derive(Resource, Default)]
struct Found {
    drafts: Vec<Listed>,
    files: Vec<(FileName, Option<Summary>)>,
}

pub(super) fn enter(world: &mut World) {
    world.insert_resource(Found::default());
    look(world, None);
}

fn look(world: &mut World, discarded: Option<String>) {
    let (own, made) = (world.resource::<Documents>().draft_keys(), world.resource::<Saved<MadeFiles>>().only().clone());
    let find = move |saves: &mut Saves| {
        discarded.iter().for_each(|key| documents::discard(saves, key));
        Found { drafts: documents::list_drafts(saves, &own), files: documents::list_files(saves, &made) }
    };
    wait_for_disk(world, find, World::insert_resource);
}

fn titled(title: &str, about: &str) -> String {
    if title.is_empty() { about.into() } else { format!("“{}” · {about}", fitted(title, 30)) }
}

fn entry(id: String, file: Option<&FileName>, board: Option<&Board>, about: &str, open: Action) -> Element {
    let name = file.map_or("New file".into(), |file| fitted(file.last_part(), 40));
    let parts = board.map(|board| thumbnail(board, 56.0)).into_iter();
    pressable(
        id,
        row(parts).with([column([bold(name, 15.0), caption(about)]).gap(2.0)]).lined_up().gap(12.0).pad(6.0),
        open,
    )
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
        let entry = entry(
            format!("draft-{index}"),
            document.file.as_ref(),
            Some(&document.level().board),
            &titled(&document.level().title, &about),
            open,
        )
        .grow();
        with_discard(index, entry, Action::new(move |world| world.resource_mut::<Documents>()[id].revert()), true)
    });
    let mut drafts = Vec::from_iter(own);
    for Listed { key, file, level, count, is_in_use } in found.drafts.iter().cloned() {
        let (index, own_key) = (drafts.len() + 1, key.clone());
        let about = if is_in_use { "open in another window".into() } else { counted(count, "level") };
        let open = Action::new(move |world| documents::open_draft(world, own_key.clone()));
        let entry =
            entry(format!("draft-{index}"), file.as_ref(), Some(&level.board), &titled(&level.title, &about), open)
                .grow();
        drafts.push(with_discard(index, entry, Action::new(move |world| look(world, Some(key.clone()))), !is_in_use));
    }
    let files = found.files.iter().zip(1..).map(|((file, summary), index)| {
        let held = summary.as_ref().map(|own| titled(&own.title, &counted(own.count, "level")) + "\n");
        let (about, own_file) = (format!("{}{file}", held.unwrap_or_default()), file.clone());
        let open = Action::new(move |world| documents::open_file(world, own_file.clone(), 0));
        entry(format!("file-{index}"), Some(file), summary.as_ref().map(|own| &own.board), &about, open)
    });
    let new = button("new", "New level", Action::new(|world| documents::start_new(world, None)));
    let has_drafts = !drafts.is_empty();
    let content = [
        buttons([new.stressed(true).default_focus(!has_drafts), prompts::open_button()]),
        column([heading("Unsaved work", 19.0)]).with(drafts).shown_if(has_drafts),
        column([heading("Recent files", 19.0)]).with(files).shown_if(!found.files.is_empty()),
    ];
    let body = page(*room, "Editor", Go::Back.action(), scroller("work", content).gap(20.0));
    *shown = Page { title: "Your work".into(), body: body.id("work screen"), ..default() };
}
