//! Undo, redo and restart. A restart begins a new attempt, so undo and redo can cross it.

use bevy::prelude::*;

use super::game::{Game, attempt};
use crate::{
    game::saves::Attempt,
    rules::Tilts,
    sim::{History, Load, Seek},
};

fn load(history: &History, tilts: Tilts, place: usize) -> Load {
    Load(History::new(*history.board(), tilts).at(place))
}

impl Game {
    pub(super) fn can_undo(&self, history: &History) -> bool {
        history.goal() > 0 || !self.earlier.is_empty()
    }

    pub(super) fn can_redo(&self, history: &History) -> bool {
        history.goal() < history.tilts().len() || self.later.last().is_some_and(|undone| undone.place == history.goal())
    }
}

pub(super) fn undo(mut commands: Commands, mut history: ResMut<History>, mut game: ResMut<Game>) {
    game.set_changed();
    let goal = history.goal();
    if history.queued() > 0 {
        history.roll_to(goal - 1);
    } else if goal > 0 {
        commands.queue(Seek(goal - 1));
    } else if let Some(Attempt { tilts, place }) = game.earlier.pop() {
        game.later.push(Attempt { tilts: history.tilts().clone(), place });
        commands.queue(load(&history, tilts, place));
    }
}

pub(super) fn redo(mut commands: Commands, mut history: ResMut<History>, mut game: ResMut<Game>) {
    let goal = history.goal();
    match game.later.pop_if(|undone| undone.place == goal) {
        Some(undone) => {
            game.earlier.push(attempt(&history));
            commands.queue(load(&history, undone.tilts, 0));
        }
        None => history.roll_to(goal + 1),
    }
}

pub(super) fn restart(mut commands: Commands, history: Res<History>) {
    if history.goal() > 0 {
        commands.run_system_cached_with(begin, Tilts::default());
    }
}

/// Begins a new attempt with `tilts` already made.
pub(super) fn begin(In(tilts): In<Tilts>, mut commands: Commands, history: Res<History>, mut game: ResMut<Game>) {
    game.earlier.extend((history.goal() > 0).then(|| attempt(&history)));
    game.later.clear();
    commands.queue(load(&history, tilts, usize::MAX));
}
