//! One state of the pack being edited, and the changes that can be made to it.

use std::{mem, sync::Arc};

use crate::{
    format::{Level, Pack, Recording},
    rules::{Board, Size, Symmetry},
};

/// Levels are shared between states, so a step of history is cheap even in a large pack.
#[derive(Clone, Debug)]
pub(super) struct State {
    pub title: String,
    /// Never empty.
    pub levels: Vec<Arc<Level>>,
    pub index: usize,
}

pub(super) fn blank_level() -> Level {
    Board::blank(Size::clamped(6, 6)).into()
}

impl State {
    pub fn of(Pack { title, mut levels }: Pack) -> Self {
        levels.extend(levels.is_empty().then(blank_level));
        Self { title, levels: levels.into_iter().map(Arc::new).collect(), index: 0 }
    }

    pub fn pack(&self) -> Pack {
        Pack { title: self.title.clone(), levels: self.levels.iter().map(|level| Level::clone(level)).collect() }
    }

    pub fn holds_the_same(&self, other: &Self) -> bool {
        self.title == other.title && self.levels == other.levels
    }

    pub fn level_mut(&mut self) -> &mut Level {
        Arc::make_mut(&mut self.levels[self.index])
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
        self.levels.insert(self.index, level.into());
    }

    /// Removes the current level. The only one is blanked instead.
    pub fn remove(&mut self) {
        self.levels.remove(self.index);
        self.levels.extend(self.levels.is_empty().then(|| blank_level().into()));
        self.index = self.index.min(self.levels.len() - 1);
    }

    /// Swaps the current level with the one at `to`, and follows it there.
    pub fn move_to(&mut self, to: usize) {
        if to < self.levels.len() {
            self.levels.swap(mem::replace(&mut self.index, to), to);
        }
    }
}
