//! The levels that the game has in hand, where they came from, and what the solver knows of them.

mod open_pack;
mod solver;

use bevy::prelude::*;

pub use open_pack::{Current, OpenPack};
pub(super) use open_pack::{Origin, read_source};
pub(super) use solver::{Par, SolverTask};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Par>();
}
