//! One state of the pack being edited, and the changes that can be made to it.

use std::mem;

use super::shared_list::SharedList;
use crate::{
    format::{EditablePack, Entry, Format, Level, Recording},
    rules::{Board, Size, Symmetry},
};

/// A copy costs the same however many levels there are, so undo keeps one for each edit.
#[derive(Clone, Debug)]
pub struct PackState {
    /// The pack without its levels.
    shell: EditablePack,
    entries: SharedList<Entry>,
    pub index: usize,
}

pub fn blank_level() -> Level {
    Board::blank(Size::clamped(6, 6)).into()
}

impl PackState {
    /// A pack with no levels gets a blank one.
    pub fn of(mut pack: EditablePack) -> Self {
        let mut entries = mem::take(&mut pack.entries).into_iter();
        let first = entries.next().unwrap_or_else(|| blank_level().into());
        Self { shell: pack, entries: SharedList::new(first, entries), index: 0 }
    }

    /// The whole pack. This takes time for each level, so it is for writing and not for editing.
    pub fn pack(&self) -> EditablePack {
        let mut pack = self.shell.clone();
        pack.entries = self.entries.iter().cloned().collect();
        pack
    }

    pub fn format(&self) -> Format {
        self.shell.format()
    }

    pub fn title(&self) -> &str {
        &self.shell.title
    }

    pub fn title_mut(&mut self) -> &mut String {
        &mut self.shell.title
    }

    /// The number of levels, which is at least 1.
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.entries.iter().map(Entry::level)
    }

    pub fn level_at(&self, index: usize) -> &Level {
        self.entries.at(index).level()
    }

    pub fn level(&self) -> &Level {
        self.level_at(self.index)
    }

    pub fn level_mut(&mut self) -> &mut Level {
        self.level_at_mut(self.index)
    }

    pub fn level_at_mut(&mut self, index: usize) -> &mut Level {
        self.entries.at_mut(index).level_mut()
    }

    /// For a state that was read apart from `other`, and will be compared with it after every edit.
    pub(super) fn sharing_with(mut self, other: &Self) -> Self {
        self.entries.share_with(&other.entries);
        self
    }

    /// Whether there is nothing to save, going from one to the other.
    pub fn holds_the_same(&self, other: &Self) -> bool {
        self.title() == other.title() && self.entries == other.entries
    }

    /// Changes the board, and drops a recording whose claim that makes untrue. Tilts that claim
    /// nothing, such as a judge case's, stay.
    pub fn change_board(&mut self, change: impl FnOnce(&mut Board)) {
        let level = self.level_mut();
        let before = level.board;
        change(&mut level.board);
        let is_untrue = |recording: &mut Recording| {
            recording.score.is_some_and(|claim| claim != level.board.score(&recording.tilts))
        };
        if level.board != before {
            level.recording.take_if(is_untrue);
        }
    }

    /// Turns or mirrors the board, and its recording with it.
    pub fn transform(&mut self, symmetry: Symmetry) {
        let level = self.level_mut();
        level.board = symmetry.board(&level.board);
        for tilt in level.recording.iter_mut().flat_map(|recording| recording.tilts.iter_mut()) {
            *tilt = symmetry.tilt(*tilt);
        }
    }

    /// Adds a level after the current one, and goes to it.
    pub fn add(&mut self, level: Level) {
        self.entries.insert_after(self.index, level.into());
        self.index += 1;
    }

    /// Removes the current level. The only one is blanked instead.
    pub fn remove(&mut self) {
        // The pack passes comments on to the next level, so it is given just those two.
        let neighbours = self.index..self.count().min(self.index + 2);
        self.shell.entries = neighbours.map(|index| self.entries.at(index).clone()).collect();
        self.shell.remove(0);
        match self.shell.entries.pop() {
            Some(next) => *self.entries.at_mut(self.index + 1) = next,
            None if self.count() == 1 => self.entries.insert_after(0, blank_level().into()),
            None => {}
        }
        self.entries.remove(self.index);
        self.index = self.index.min(self.count() - 1);
    }

    /// Swaps the current level with the one at `to`, and follows it there.
    pub fn move_to(&mut self, to: usize) {
        if to < self.count() {
            let own = self.entries.at(self.index).clone();
            *self.entries.at_mut(self.index) = mem::replace(self.entries.at_mut(to), own);
            self.index = to;
        }
    }
}
