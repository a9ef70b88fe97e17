//! The pack being edited, with its undo history and its file. It knows nothing of the window.

use std::{
    collections::HashSet,
    fs, io, mem,
    path::{self, Path, PathBuf},
};

use super::state::State;
use crate::{
    format::{EditablePack, Entry, Format, Level, ReadError, Recording, Source, WriteError, judge, write_file},
    game::store::{Draft, fingerprint},
    solve::{Limits, solve},
};

/// A file open in the editor.
#[derive(bevy::prelude::Resource, Clone, Debug)]
pub struct Workpiece {
    pub(super) path: PathBuf,
    /// The fingerprint of the file as we last read or wrote it; none if it did not exist.
    opened_as: Option<String>,
    saved: State,
    state: State,
    undone: Vec<State>,
    done: Vec<State>,
}

/// The same path however the file was named, since drafts are kept by path.
pub(super) fn one_spelling(path: &Path) -> PathBuf {
    fs::canonicalize(path).or_else(|_| path::absolute(path)).unwrap_or_else(|_| path.into())
}

fn fingerprint_of(path: &Path) -> Option<String> {
    path.is_file().then(|| fs::read(path).ok()).flatten().map(|bytes| fingerprint(&bytes))
}

impl Workpiece {
    /// Opens a file. One that does not exist yet starts as a blank level.
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        let mut work = Self::blank(one_spelling(path));
        // Taken first, so that a change made while we read counts as a change.
        work.opened_as = fingerprint_of(&work.path);
        match Source::read(&work.path) {
            Ok(source) => {
                let state = State::of(EditablePack::parse(&source)?);
                Ok(Self { saved: state.clone(), state, ..work })
            }
            Err(ReadError::Unreadable { cause, .. }) if cause.kind() == io::ErrorKind::NotFound => Ok(work),
            Err(error) => Err(error),
        }
    }

    pub(super) fn blank(path: PathBuf) -> Self {
        let state = State::of(EditablePack::empty(Format::of_name(&path)));
        Self { path, opened_as: None, saved: state.clone(), state, undone: Vec::new(), done: Vec::new() }
    }

    /// The number of levels, which is at least 1.
    pub fn count(&self) -> usize {
        self.state.pack.entries.len()
    }

    /// The same work, turned to one of its levels.
    #[must_use]
    pub fn at(mut self, index: usize) -> Self {
        self.turn_to(index);
        self
    }

    pub(super) fn turn_to(&mut self, index: usize) {
        self.state.index = index.min(self.count() - 1);
    }

    pub(super) fn state(&self) -> &State {
        &self.state
    }

    pub(super) fn level(&self) -> &Level {
        self.state.level()
    }

    pub(super) fn is_unsaved(&self) -> bool {
        !self.state.pack.holds_the_same(&self.saved.pack)
    }

    /// Makes a change that can be undone, alone or together with the last one. True if it changed anything.
    pub(super) fn edit(&mut self, joins_last: bool, change: impl FnOnce(&mut State)) -> bool {
        let before = self.state.clone();
        change(&mut self.state);
        let has_changed = !self.state.pack.holds_the_same(&before.pack);
        if has_changed {
            self.done.extend((!joins_last).then_some(before));
            self.undone.clear();
        }
        has_changed
    }

    /// Goes back to what the file holds. This too can be undone.
    pub(super) fn revert(&mut self) {
        let (saved, index) = (self.saved.clone(), self.state.index);
        self.edit(false, |state| *state = saved);
        self.turn_to(index);
    }

    pub(super) fn can_undo_and_redo(&self) -> (bool, bool) {
        (!self.done.is_empty(), !self.undone.is_empty())
    }

    pub(super) fn undo(&mut self) {
        self.undone.extend(self.done.pop().map(|earlier| mem::replace(&mut self.state, earlier)));
    }

    pub(super) fn redo(&mut self) {
        self.done.extend(self.undone.pop().map(|later| mem::replace(&mut self.state, later)));
    }

    #[cfg(test)]
    pub(in crate::game) fn pack(&self) -> crate::format::Pack {
        self.state.pack.pack()
    }

    /// The unsaved work, if there is any.
    pub(super) fn draft(&self) -> Option<Draft> {
        let file = self.path.to_string_lossy().into();
        self.is_unsaved().then(|| Draft {
            file,
            opened_as: self.opened_as.clone(),
            level: self.state.index,
            pack: self.state.pack.in_format(Format::Ron).text(),
        })
    }

    /// Takes up unsaved work as one edit, so that undo leads back to the file.
    pub(super) fn restore(&mut self, draft: Draft) -> Result<(), ReadError> {
        let pack = EditablePack::parse(&Source::new("draft.ron", draft.pack))?.typed_like(&self.saved.pack);
        if self.edit(false, |state| *state = State::of(pack)) {
            self.opened_as = draft.opened_as;
            self.turn_to(draft.level);
        }
        Ok(())
    }

    pub(super) fn has_changed_on_disk(&self) -> bool {
        self.path.exists() && fingerprint_of(&self.path) != self.opened_as
    }

    /// The state with a solution for each edited level that has no recording, so that the file can
    /// be watched and verified. The search is kept to a blink.
    fn with_solutions(&self, format: Format) -> State {
        let opened = self.done.first().unwrap_or(&self.state);
        let untouched: HashSet<_> = opened.pack.levels().chain(self.saved.pack.levels()).collect();
        let mut state = self.state.clone();
        let lacks_one = |level: &Level| level.recording.is_none() && !untouched.contains(level);
        for level in state.pack.entries.iter_mut().filter(|entry| lacks_one(entry.level())).map(Entry::level_mut) {
            let best = solve(&level.board, Limits { nodes: 100_000, ..Limits::default() }, &|| false);
            let score = Some(best.score).filter(|_| format == Format::Ron);
            level.recording = (best.score > 0).then_some(Recording { tilts: best.tilts, score });
        }
        state
    }

    /// Writes the pack to `path`, and returns what its format could not hold. The work moves to that
    /// file, except that a copy which loses something is only an export.
    pub(super) fn save_as(&mut self, path: &Path) -> Result<Vec<String>, WriteError> {
        let format = if path == self.path { self.saved.pack.format() } else { Format::of_name(path) };
        let mut state = self.with_solutions(format);
        state.pack = state.pack.in_format(format);
        let text = state.pack.text();
        let losses = if format == Format::Judge { judge::losses(&state.pack.pack()) } else { Vec::new() };
        write_file(path, |file| file.write_all(text.as_bytes()))?;
        if losses.is_empty() || path == self.path {
            (self.path, self.opened_as) = (path.into(), Some(fingerprint(text.as_bytes())));
            (self.saved, self.state) = (state.clone(), state);
        }
        Ok(losses)
    }
}
