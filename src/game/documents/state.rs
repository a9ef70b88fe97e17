//! One state of the pack being edited, and the changes that can be made to it.

use std::mem;

use crate::{
    format::{EditablePack, Level, Recording},
    rules::{Board, Size, Symmetry},
};

#[derive(Clone, Debug)]
pub struct PackState {
    /// Never without a level.
    pub pack: EditablePack,
    pub index: usize,
}

pub fn blank_level() -> Level {
    Board::blank(Size::clamped(6, 6)).into()
}

impl PackState {
    pub fn of(pack: EditablePack) -> Self {
        let mut state = Self { pack, index: 0 };
        state.keep_a_level();
        state
    }

    fn keep_a_level(&mut self) {
        if self.pack.entries.is_empty() {
            self.pack.entries.push(blank_level().into());
        }
    }

    pub fn level(&self) -> &Level {
        self.pack.entries[self.index].level()
    }

    pub fn level_mut(&mut self) -> &mut Level {
        self.pack.entries[self.index].level_mut()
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
        self.index += 1;
        self.pack.entries.insert(self.index, level.into());
    }

    /// Removes the current level. The only one is blanked instead.
    pub fn remove(&mut self) {
        self.pack.remove(self.index);
        self.keep_a_level();
        self.index = self.index.min(self.pack.entries.len() - 1);
    }

    /// Swaps the current level with the one at `to`, and follows it there.
    pub fn move_to(&mut self, to: usize) {
        if to < self.pack.entries.len() {
            self.pack.entries.swap(mem::replace(&mut self.index, to), to);
        }
    }
}
