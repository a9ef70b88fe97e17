//! What the editor keeps: unsaved work, and the files that it has saved.

use std::{
    cmp::Reverse,
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{Store, fingerprint};
use crate::format::Format;

/// Unsaved work on one file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    pub file: String,
    /// The fingerprint of the file when it was opened; none if it did not exist.
    pub opened_as: Option<String>,
    /// The level being edited, from 0.
    pub level: usize,
    /// The whole pack, as RON.
    pub pack: String,
}

fn draft_of(file: &Path) -> String {
    format!("drafts/{}.ron", fingerprint(file.as_os_str().as_encoded_bytes()))
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| Format::of_name(path) == Format::Ron)
}

impl Store {
    pub fn draft(&mut self, file: &Path) -> Option<Draft> {
        self.read(&draft_of(file))
    }

    /// Keeps the unsaved work on `file`, or forgets it.
    pub fn set_draft(&mut self, file: &Path, draft: Option<Draft>) {
        self.update(&draft_of(file), |saved| *saved = draft);
    }

    /// For a draft whose pack turns out to be damaged.
    pub fn set_draft_aside(&mut self, file: &Path) {
        self.set_aside(&self.folder.join(draft_of(file))).ok();
    }

    pub fn newest_draft(&mut self) -> Option<Draft> {
        let mut drafts: Vec<_> = files_in(&self.folder.join("drafts")).collect();
        drafts.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
        drafts.iter().find_map(|path| self.load(path).ok()?)
    }

    /// The files in the player's `levels` folder, and any other that the editor has saved.
    pub fn made_files(&mut self) -> BTreeSet<PathBuf> {
        let elsewhere: BTreeSet<String> = self.read("made.ron");
        files_in(&self.folder.join("levels")).chain(elsewhere.into_iter().map(PathBuf::from)).collect()
    }

    pub fn add_made_file(&mut self, file: &Path) {
        self.update("made.ron", |files: &mut BTreeSet<String>| _ = files.insert(file.to_string_lossy().into()));
    }
}
