//! Opening a file, a draft or a new pack in the editor.

use bevy::prelude::*;

use super::{
    document::{EditorDocument, Written},
    drafts, recent,
    store::Documents,
};
use crate::{
    format::{EditablePack, Format, Level},
    game::{
        host::FileName,
        route::{DocumentId, Go, Route},
        saves::{Draft, MadeFiles, Saved, Saves, fingerprint},
        screen::Screen,
        ui::{Dialog, Notices, wait_for_disk},
    },
};

fn show(world: &mut World, id: DocumentId) {
    let route = Route::Editor(id);
    let is_done_with = matches!(world.get_resource(), None | Some(Screen::Editor));
    if is_done_with { Go::Instead(route) } else { Go::To(route) }.apply(world);
}

pub fn add(world: &mut World, document: EditorDocument) {
    let id = world.resource_mut::<Documents>().add(document);
    show(world, id);
}

/// Offers the player's unsaved work and files, or starts a new level if there are none.
pub fn open_editor(world: &mut World) {
    let (made, has_open) =
        (world.resource::<Saved<MadeFiles>>().only().clone(), world.resource::<Documents>().has_work());
    let has_any = move |saves: &mut Saves| {
        has_open || !saves.keys::<Draft>().is_empty() || !recent::list_files(saves, &made).is_empty()
    };
    wait_for_disk(
        world,
        has_any,
        |world, has_any| if has_any { Go::To(Route::Work).apply(world) } else { start_new(world, None) },
    );
}

/// Edits a copy of `level`, or a blank one. The same copy is taken up again, with any changes.
pub fn start_new(world: &mut World, level: Option<Level>) {
    let mut pack = EditablePack::empty(Format::Ron);
    pack.entries.extend(level.clone().map(Into::into));
    let began_alike = |document: &EditorDocument| level.as_ref().is_some_and(|level| document.is_copy_of(level));
    let known = world.resource::<Documents>().iter().find(|(_, document)| began_alike(document)).map(|(id, _)| id);
    match known {
        Some(id) => show(world, id),
        None => add(world, EditorDocument::of(pack)),
    }
}

pub fn open_file(world: &mut World, file: FileName, index: usize) {
    let read = move |saves: &mut Saves| {
        let file = saves.disk.locate(&FileName(String::new()), &file.0);
        EditorDocument::read(saves.disk, &file)
    };
    wait_for_disk(world, read, move |world, read| match read {
        Ok(mut document) => {
            document.turn_to(index);
            open_read(world, document);
        }
        Err(error) => Dialog::unreadable(&error).apply(world),
    });
}

/// Edits a file that has just been read, with any unsaved work on it. Work on what the file held at
/// some other time would hide what it holds now, and stays in the list of unsaved work.
pub fn open_read(world: &mut World, mut read: EditorDocument) {
    if read.file.is_none() {
        return add(world, read);
    }
    recent::note(world, &read);
    let mut documents = world.resource_mut::<Documents>();
    let known = documents.iter().find(|(_, open)| (&open.file, &open.opened_as) == (&read.file, &read.opened_as));
    if let Some((id, _)) = known {
        if !documents[id].is_unsaved() || read.state().index > 0 {
            documents[id].turn_to(read.state().index);
        }
        return show(world, id);
    }
    let restore = move |saves: &mut Saves| {
        let mut others =
            Vec::from_iter(drafts::read_all(saves).into_iter().filter(|(_, draft)| draft.file == read.file));
        let own = others
            .iter()
            .position(|(_, draft)| draft.opened_as == read.opened_as && !saves.disk.is_open(&draft.window));
        if let Some((key, draft)) = own.map(|index| others.remove(index)) {
            drafts::take_up(saves, &mut read, key, draft);
        }
        (read, !others.is_empty())
    };
    wait_for_disk(world, restore, |world, (document, has_others)| {
        let mut notices = world.resource_mut::<Notices>();
        if document.is_unsaved() {
            notices.say("Your unsaved work is back. Revert drops it.");
        }
        if has_others {
            notices.say("There is other unsaved work on this file. The menu's Editor lists it.");
        }
        add(world, document);
    });
}

/// Moves a document to the file that it was written to, and remembers that file.
pub fn mark_saved(world: &mut World, id: DocumentId, written: Written) {
    world.resource_mut::<Saved<MadeFiles>>().change("", |made| _ = made.0.insert(written.file.clone()));
    world.resource_scope(|world, mut documents: Mut<Documents>| {
        documents[id].mark_saved(written);
        recent::note(world, &documents[id]);
    });
}

/// Goes on with what [`EditorDocument::key`] named, as after a reload.
pub fn open_by_key(world: &mut World, key: String) {
    let (made, own_key) = (world.resource::<Saved<MadeFiles>>().only().clone(), key.clone());
    let find = move |saves: &mut Saves| {
        let file = made.existing(saves.disk).into_iter().find(|file| fingerprint(file.0.as_bytes()) == key);
        (saves.keys::<Draft>().contains(&key), file)
    };
    wait_for_disk(world, find, |world, found| match found {
        (true, _) => open_draft(world, own_key),
        (false, Some(file)) => open_file(world, file, 0),
        (false, None) => open_editor(world),
    });
}

pub fn open_draft(world: &mut World, key: String) {
    let restore = move |saves: &mut Saves| {
        let is_free = |(own, _): &(String, _)| *own == key;
        let (key, draft) = drafts::read_all(saves)
            .into_iter()
            .find(is_free)
            .filter(|(_, draft)| !saves.disk.is_open(&draft.window))?;
        // The work must come back even if its file can no longer be read.
        let read = draft.file.as_ref().and_then(|file| EditorDocument::read(saves.disk, file).ok());
        let mut document = read.unwrap_or_else(|| EditorDocument::blank(draft.file.clone()));
        drafts::take_up(saves, &mut document, key, draft);
        Some(document)
    };
    wait_for_disk(world, restore, |world, document| match document {
        Some(document) => add(world, document),
        None => {
            world.resource_mut::<Notices>().warn("Another window has taken up that work.");
            Go::Instead(Route::Work).apply(world);
        }
    });
}
