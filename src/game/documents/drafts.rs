//! Drafts keep unsaved work safe from a crash. Each belongs to one window, so no window's saving or
//! reverting touches another's work.

use std::cmp::Reverse;

use bevy::prelude::*;
use rand::RngExt;

use super::{
    document::{DraftState, EditorDocument},
    store::Documents,
};
use crate::{
    format::{Format, Level, Source, ron},
    game::{
        host::{Chance, FileName, Host, NextFrame},
        route::DocumentId,
        saves::{Draft, Failed, Saves, with_saves},
        step::{Respond, Step},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Respond, (end_delays, write_due).chain().in_set(Step::Save));
}

fn end_delays(mut documents: ResMut<Documents>, host: Res<Host>, mut next: ResMut<NextFrame>) {
    for document in documents.iter_mut() {
        match document.draft_delay.as_mut().and_then(|delay| delay.left(host.clock)) {
            Some(left) => next.within(left),
            None => document.draft_delay = None,
        }
    }
}

fn write_due(world: &mut World) {
    let is_due = |(id, document): (_, &EditorDocument)| {
        (document.draft_state == DraftState::Due && document.draft_delay.is_none()).then_some(id)
    };
    Vec::from_iter(world.resource::<Documents>().iter().filter_map(is_due)).into_iter().for_each(|id| write(world, id));
}

fn write(world: &mut World, id: DocumentId) {
    let fresh_key = format!("{:016x}", world.resource_mut::<Chance>().random::<u64>());
    let time = world.resource::<Host>().now.and_utc().timestamp();
    let document = &mut world.resource_mut::<Documents>().into_inner()[id];
    document.draft_state = DraftState::Writing(false);
    let (file, opened_as, key) = (document.file.clone(), document.opened_as.clone(), document.draft.clone());
    let work = document.is_unsaved().then(|| document.state().clone());
    let keep = move |saves: &mut Saves| {
        // Where the system cannot tell that this window runs, another may have taken the draft over.
        let key = key
            .filter(|key| saves.read::<Draft>(key).ok().flatten().is_some_and(|old| old.window == saves.disk.window()));
        let Some(state) = work else {
            return key.map_or(Ok(()), |key| saves.write::<Draft>(&key, None)).map(|()| None);
        };
        let (key, pack) = (key.unwrap_or(fresh_key), state.pack().in_format(Format::Ron).text());
        let draft = Draft { file, opened_as, window: saves.disk.window(), time, level: state.index, pack };
        saves.write(&key, Some(&draft)).map(|()| Some(key))
    };
    with_saves(world, keep, move |world, kept| {
        let document = &mut world.resource_mut::<Documents>().into_inner()[id];
        document.draft_state = match (document.draft_state, &kept) {
            (DraftState::Writing(true), _) => DraftState::Due,
            (_, Ok(_)) => DraftState::UpToDate,
            (_, Err(Failed)) => DraftState::Refused,
        };
        if let Ok(key) = kept {
            document.draft = key;
        }
    });
}

/// Every draft with its key, the newest first.
pub(super) fn read_all(saves: &mut Saves) -> Vec<(String, Draft)> {
    let keys = saves.keys::<Draft>().into_iter();
    let mut drafts = Vec::from_iter(keys.filter_map(|key| saves.read::<Draft>(&key).ok()?.map(|draft| (key, draft))));
    for (_, draft) in &mut drafts {
        draft.file = draft.file.take().map(|file| saves.disk.locate(&file, &file.0));
    }
    drafts.sort_by_key(|(_, draft)| Reverse(draft.time));
    drafts
}

/// Makes a draft this window's, and its work that of `document`. A damaged one is set aside.
pub(super) fn take_up(saves: &mut Saves, document: &mut EditorDocument, key: String, draft: Draft) {
    let draft = Draft { window: saves.disk.window(), ..draft };
    match document.restore(key.clone(), draft.clone()) {
        Ok(()) => saves.write(&key, Some(&draft)),
        Err(_) => saves.set_aside::<Draft>(&key),
    }
    .ok();
}

/// A draft that is not this window's, as a list shows it.
#[derive(Clone)]
pub struct Listed {
    pub key: String,
    pub file: Option<FileName>,
    pub level: Level,
    pub count: usize,
    /// Whether another window is still working on it.
    pub is_in_use: bool,
}

pub fn list_drafts(saves: &mut Saves, own: &[String]) -> Vec<Listed> {
    let others = read_all(saves).into_iter().filter(|(key, _)| !own.contains(key));
    let listed = others.filter_map(|(key, Draft { file, window, level, pack, .. })| {
        let levels = ron::read(&Source::new("draft.ron", pack)).map(|pack| pack.levels).unwrap_or_default();
        let Some(level) = levels.get(level).or(levels.first()).cloned() else {
            return saves.set_aside::<Draft>(&key).ok().and(None);
        };
        Some(Listed { key, file, level, count: levels.len(), is_in_use: saves.disk.is_open(&window) })
    });
    listed.collect()
}

/// Removes a draft, unless a window has taken it up meanwhile.
pub fn discard(saves: &mut Saves, key: &str) {
    if saves.read::<Draft>(key).ok().flatten().is_some_and(|draft| !saves.disk.is_open(&draft.window)) {
        saves.write::<Draft>(key, None).ok();
    }
}

impl Documents {
    /// The keys of this window's drafts.
    pub fn draft_keys(&self) -> Vec<String> {
        self.iter().filter_map(|(_, document)| document.draft.clone()).collect()
    }
}
