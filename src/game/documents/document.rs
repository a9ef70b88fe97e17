//! A pack being edited, with its undo history and its file.

use std::{collections::HashSet, mem};

use super::{
    delay::{Delay, MOST_LEVELS_AT_ONCE},
    state::PackState,
};
use crate::{
    format::{Diagnostic, EditablePack, Format, Level, Source},
    game::{
        host::{Disk, FileName},
        packs::read_source,
        saves::{Draft, fingerprint},
        words::fitted,
    },
};

/// A pack that is open in the editor.
#[derive(Clone, Debug)]
pub struct EditorDocument {
    /// None until it is first saved.
    pub(in crate::game) file: Option<FileName>,
    /// The fingerprint of the file as we last read or wrote it; none if it did not exist.
    pub(in crate::game) opened_as: Option<String>,
    /// The key of the draft that this window keeps for it.
    pub(super) draft: Option<String>,
    pub(super) draft_state: DraftState,
    /// While it lasts, a draft that is due is not written.
    pub(super) draft_delay: Option<Delay>,
    saved: PackState,
    state: PackState,
    is_unsaved: bool,
    undone: Vec<PackState>,
    done: Vec<PackState>,
}

/// How the draft stands to the document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftState {
    UpToDate,
    Due,
    /// With whether there has been a change since.
    Writing(bool),
    Refused,
}

/// A state of the document that is now in a file.
pub struct Written {
    pub file: FileName,
    pub fingerprint: String,
    /// The state when saving began, and the same with the solutions and the format that the file has.
    pub before: PackState,
    pub after: PackState,
}

impl EditorDocument {
    /// Reads a file. One that does not exist yet starts as a blank level.
    pub fn read(disk: &mut dyn Disk, file: &FileName) -> Result<Self, String> {
        let Some(bytes) = read_source(disk, file)? else { return Ok(Self::blank(Some(file.clone()))) };
        let opened_as = Some(fingerprint(&bytes));
        Ok(Self {
            file: Some(file.clone()),
            opened_as,
            ..Self::parse(&Source::of_file(&file.0, bytes).map_err(|error| error.to_string())?)?
        })
    }

    /// Reads text that no file holds. Its first save makes it a new RON file.
    pub fn parse(source: &Source) -> Result<Self, String> {
        EditablePack::parse(source).map(Self::of).map_err(|error| error.to_string())
    }

    pub(super) fn blank(file: Option<FileName>) -> Self {
        Self { file: file.clone(), ..Self::of(EditablePack::empty(file.map_or(Format::Ron, |file| file.format()))) }
    }

    /// With no file. There is nothing to lose until it is changed.
    pub(super) fn of(pack: EditablePack) -> Self {
        let state = PackState::of(pack);
        Self {
            file: None,
            opened_as: None,
            draft: None,
            draft_state: DraftState::UpToDate,
            draft_delay: None,
            saved: state.clone(),
            state,
            is_unsaved: false,
            undone: Vec::new(),
            done: Vec::new(),
        }
    }

    /// Whether it began as `level` alone, and has no file yet.
    pub(super) fn is_copy_of(&self, level: &Level) -> bool {
        self.file.is_none() && self.saved.levels().eq([level])
    }

    /// The number of levels, which is at least 1.
    pub fn count(&self) -> usize {
        self.state.count()
    }

    /// Goes to one of its levels.
    pub fn turn_to(&mut self, index: usize) {
        self.state.index = index.min(self.count() - 1);
    }
}

/// For the editor.
impl EditorDocument {
    pub(in crate::game) fn state(&self) -> &PackState {
        &self.state
    }

    /// As its file has it.
    pub(super) fn saved(&self) -> &PackState {
        &self.saved
    }

    pub(in crate::game) fn level(&self) -> &Level {
        self.state.level()
    }

    pub(in crate::game) fn name(&self) -> String {
        self.file.as_ref().map_or("New file".into(), |file| fitted(file.last_part(), 24))
    }

    pub(in crate::game) fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// A word that finds it again in another run: that of its draft, or else of its file.
    pub(in crate::game) fn key(&self) -> Option<String> {
        self.draft.clone().or_else(|| Some(fingerprint(self.file.as_ref()?.0.as_bytes())))
    }

    /// Whether it has work that is neither saved nor in a draft.
    pub(in crate::game) fn is_at_risk(&self) -> bool {
        self.is_unsaved && (self.draft_state == DraftState::Refused || self.draft_delay.is_some())
    }

    /// Makes a change that can be undone. True if it changed anything.
    pub(in crate::game) fn edit(&mut self, change: impl FnOnce(&mut PackState)) -> bool {
        let before = self.state.clone();
        change(&mut self.state);
        let has_changed = !self.state.holds_the_same(&before);
        if has_changed {
            self.done.push(before);
            self.undone.clear();
            self.note_change();
        }
        has_changed
    }

    fn note_change(&mut self) {
        self.is_unsaved = !self.state.holds_the_same(&self.saved);
        let is_slow = self.is_unsaved && self.count() > MOST_LEVELS_AT_ONCE;
        self.draft_delay = is_slow.then(|| self.draft_delay.unwrap_or_default().extended());
        let is_writing = matches!(self.draft_state, DraftState::Writing(_));
        self.draft_state = if is_writing { DraftState::Writing(true) } else { DraftState::Due };
    }

    /// Goes back to what the file holds. This too can be undone.
    pub(in crate::game) fn revert(&mut self) {
        let (saved, index) = (self.saved.clone(), self.state.index);
        self.edit(|state| *state = saved);
        self.turn_to(index);
    }

    pub(in crate::game) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(in crate::game) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(in crate::game) fn undo(&mut self) {
        self.undone.extend(self.done.pop().map(|earlier| mem::replace(&mut self.state, earlier)));
        self.note_change();
    }

    /// Undoes the last edit for good, so that another can take its place.
    pub(in crate::game) fn take_back(&mut self) {
        self.undo();
        self.undone.clear();
    }

    pub(in crate::game) fn redo(&mut self) {
        self.done.extend(self.undone.pop().map(|later| mem::replace(&mut self.state, later)));
        self.note_change();
    }

    /// Takes up unsaved work as one edit, so that undo leads back to the file.
    pub(super) fn restore(&mut self, key: String, draft: Draft) -> Result<(), Diagnostic> {
        let pack = EditablePack::parse(&Source::new("draft.ron", draft.pack))?.typed_like(&self.saved.pack());
        let restored = PackState::of(pack).sharing_with(&self.saved);
        if self.edit(|state| *state = restored) {
            self.opened_as = draft.opened_as;
            self.turn_to(draft.level);
        }
        self.draft_delay = None;
        // A draft that holds nothing new is due to be removed.
        (self.draft, self.draft_state) =
            (Some(key), if self.is_unsaved { DraftState::UpToDate } else { DraftState::Due });
        Ok(())
    }

    /// The format that saving as `file` writes.
    pub(in crate::game) fn format_for(&self, file: &FileName) -> Format {
        if self.file.as_ref() == Some(file) { self.saved.format() } else { file.format() }
    }

    /// The places of the edited levels that have no recording.
    pub(in crate::game) fn unrecorded(&self) -> Vec<usize> {
        let opened = self.done.first().unwrap_or(&self.state);
        let lacks_one = |level: &&Level| level.recording.is_none();
        let untouched: HashSet<_> = opened.levels().chain(self.saved.levels()).filter(lacks_one).collect();
        let levels = self.state.levels().enumerate();
        levels.filter(|(_, level)| lacks_one(level) && !untouched.contains(level)).map(|(index, _)| index).collect()
    }

    /// The work moves to the file that was written. Edits made meanwhile stay unsaved.
    pub(super) fn mark_saved(&mut self, Written { file, fingerprint, before, after }: Written) {
        if self.state.holds_the_same(&before) {
            let index = mem::replace(&mut self.state, after.clone()).index;
            self.turn_to(index);
        }
        (self.file, self.opened_as, self.saved) = (Some(file), Some(fingerprint), after);
        self.note_change();
    }
}
