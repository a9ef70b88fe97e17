//! The game in progress, and how it stands against par.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{
        goal::Goal,
        packs::Par,
        saves::{Attempt, Attempts},
    },
    sim::{History, Roll},
};

/// The attempts on either side of the simulation's. Changing it has the game saved.
#[derive(Resource, Default)]
pub(super) struct Game {
    pub earlier: Vec<Attempt>,
    pub later: Vec<Attempt>,
    /// Whether the simulation's attempt has had help.
    pub is_helped: bool,
}

impl Game {
    /// The simulation's attempt, counting queued tilts as made.
    pub fn attempt(&self, history: &History) -> Attempt {
        Attempt { tilts: history.tilts().clone(), place: history.goal(), is_helped: self.is_helped }
    }

    pub fn attempts(&self, history: &History) -> Attempts {
        Attempts { earlier: self.earlier.clone(), current: self.attempt(history), later: self.later.clone() }
    }
}

/// The run, measured against par.
#[derive(SystemParam)]
pub(super) struct Standing<'w> {
    pub history: Res<'w, History>,
    pub roll: Res<'w, Roll>,
    par: Res<'w, Par>,
}

impl Standing<'_> {
    pub fn goal(&self) -> Goal<'_> {
        self.par.goal(self.history.board())
    }

    /// Whether the tilts made so far clear the level, even if they are still rolling.
    pub fn is_won(&self) -> bool {
        self.goal().is_cleared_at(&self.history.destination())
    }

    pub fn is_cleared(&self) -> bool {
        self.roll.is_over(&self.history) && self.is_won()
    }
}
