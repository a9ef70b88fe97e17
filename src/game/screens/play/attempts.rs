//! Undo, redo and restart. A restart begins a new attempt, so undo and redo can cross it.

use bevy::prelude::*;

use super::game::Game;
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
    } else if let Some(Attempt { tilts, place, is_helped }) = game.earlier.pop() {
        let undone = Attempt { place, ..game.attempt(&history) };
        game.later.push(undone);
        game.is_helped = is_helped;
        commands.queue(load(&history, tilts, place));
    }
}

pub(super) fn redo(mut commands: Commands, mut history: ResMut<History>, mut game: ResMut<Game>) {
    let goal = history.goal();
    match game.later.pop_if(|undone| undone.place == goal) {
        Some(undone) => {
            let left = game.attempt(&history);
            game.earlier.push(left);
            game.is_helped = undone.is_helped;
            commands.queue(load(&history, undone.tilts, 0));
        }
        None => history.roll_to(goal + 1),
    }
}

pub(super) fn restart(mut commands: Commands) {
    commands.run_system_cached_with(begin, (Tilts::default(), false));
}

/// Begins a new attempt with `tilts` already made, with help or without.
pub(super) fn begin(
    In((tilts, is_helped)): In<(Tilts, bool)>,
    mut commands: Commands,
    history: Res<History>,
    mut game: ResMut<Game>,
) {
    let left = (history.goal() > 0).then(|| game.attempt(&history));
    game.earlier.extend(left);
    game.later.clear();
    game.is_helped = is_helped;
    commands.queue(load(&history, tilts, usize::MAX));
}
