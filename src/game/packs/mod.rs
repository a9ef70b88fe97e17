//! The levels that the game has in hand, where they came from, and what the solver knows of them.

pub(super) mod daily;
mod open_pack;
mod ratings;
mod solver;

use bevy::prelude::*;

pub use open_pack::{Current, OpenPack};
pub(super) use open_pack::{Origin, read_source};
pub(super) use ratings::Ratings;
pub(super) use solver::{Par, SolverTask};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Par>().add_plugins(ratings::plugin);
}
