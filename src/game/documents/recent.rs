//! The files that the editor has opened or saved, the latest first.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::document::EditorDocument;
use crate::{
    game::{
        host::FileName,
        saves::{MadeFiles, SaveKind, Saves, with_saves},
    },
    rules::Board,
};

const MOST_FILES: usize = 20;

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Recent(Vec<(FileName, Summary)>);

impl SaveKind for Recent {
    const PLACE: &str = "recent";
}

/// What a file held when it was last used. With it, listing the files reads none of them.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    pub title: String,
    pub count: usize,
    pub board: Board,
}

/// Puts the document's file first in the list.
pub(super) fn note(world: &mut World, document: &EditorDocument) {
    let (Some(file), state) = (document.file.clone(), document.saved()) else { return };
    let title = if state.count() > 1 || !state.title().is_empty() { state.title() } else { &state.level_at(0).title };
    let summary = Summary { title: title.into(), count: state.count(), board: state.level_at(0).board };
    let put_first = move |saves: &mut Saves| {
        let Recent(mut files) = saves.read("").ok()?.unwrap_or_default();
        files.retain(|(own, _)| *own != file);
        files.insert(0, (file, summary));
        files.truncate(MOST_FILES);
        saves.write("", Some(&Recent(files))).ok()
    };
    with_saves(world, put_first, |_, _| {});
}

/// The recent files that still exist, then any others that the editor has made.
pub fn list_files(saves: &mut Saves, made: &MadeFiles) -> Vec<(FileName, Option<Summary>)> {
    let Recent(mut recent) = saves.read("").ok().flatten().unwrap_or_default();
    recent.retain(|(file, _)| saves.disk.exists(file));
    let mut others = made.existing(saves.disk);
    others.retain(|file| recent.iter().all(|(own, _)| own != file));
    let recent = recent.into_iter().map(|(file, summary)| (file, Some(summary)));
    recent.chain(others.into_iter().map(|file| (file, None))).collect()
}
