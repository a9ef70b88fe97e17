//! Opening a file for what the player is doing: editing, watching or playing.

use bevy::prelude::*;

use super::{
    contents::{open_contents, open_other},
    picker::{self, NO_DIALOG},
};
use crate::format::Source;
use crate::game::{
    documents,
    host::{FileName, Host, Picked, Request},
    packs::OpenPack,
    route::{Go, Route},
    screen::Screen,
    ui::{Action, Dialog, Element, button, shortcuts, wait_for_disk},
};

pub fn open_button() -> Element {
    button("open", "Open a file…", Action::new(browse)).keys(&shortcuts::OPEN)
}

/// Lets the player pick a file, and opens it.
pub fn browse(world: &mut World) {
    picker::pick(world, Request::PickToOpen, |world, picked| {
        if matches!(picked, Picked::NoDialog) {
            ask_for_path(world);
        }
    });
}

/// Takes a file from the system's dialog, or one that was dropped.
pub fn picked(world: &mut World, picked: Picked) {
    match picked {
        Picked::Open(file) => {
            Dialog::dismiss(world);
            open(world, file);
        }
        Picked::Contents(files) => open_contents(world, files),
        other => picker::deliver(world, other),
    }
}

fn ask_for_path(world: &mut World) {
    let or_drop =
        if world.resource::<Host>().takes_drops { " Dropping a file on the window opens it too." } else { "" };
    let confirm = |typed: &[String]| {
        let file = FileName(typed[0].trim().into());
        if file.0.is_empty() { Action::nothing() } else { Action::new(move |world| open(world, file.clone())) }
    };
    let dialog = Dialog::new("path", "Open a file", &format!("{NO_DIALOG}{or_drop}"));
    dialog.asking("").answer("ok", "Open", confirm).cancel("Cancel").apply(world);
}

fn open(world: &mut World, file: FileName) {
    if matches!(world.get_resource(), Some(Screen::Editor | Screen::Work)) {
        return documents::open_file(world, file, 0);
    }
    wait_for_disk(
        world,
        move |saves| {
            let file = saves.disk.locate(&FileName(String::new()), &file.0);
            OpenPack::read(saves.disk, &file).map_err(|error| (error, saves.disk.read(&file).ok().flatten(), file))
        },
        |world, read| match read {
            Ok(open) => show(world, &open),
            Err((error, bytes, file)) => open_other(world, &Source::new(&file.0, bytes.unwrap_or_default()), &error),
        },
    );
}

pub(super) fn show(world: &mut World, open: &OpenPack) {
    let go = match world.get_resource() {
        Some(Screen::Watch) => Go::Instead(Route::watch(open.at(0))),
        _ if open.count() == 1 => Go::To(Route::play(open.at(0))),
        Some(Screen::Levels) => Go::Instead(Route::Levels(Some(open.at(0)))),
        _ => Go::To(Route::Levels(Some(open.at(0)))),
    };
    go.apply(world);
}
