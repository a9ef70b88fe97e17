//! The board as a physical toy, and its sounds. Each frame it is drawn afresh from the simulation, which it only reads.

mod camera;
mod canvas;
mod effects;
mod marks;
mod numbers;
mod pieces;
mod scene;
mod sound;
mod tracks;
mod wood;

use bevy::prelude::*;

#[cfg(test)]
pub(super) use camera::BoardCamera;
pub(super) use camera::{cell_at, point_under};
pub use canvas::{Canvas, Triangles, Vertex};
pub(super) use effects::Flourish;
pub(super) use marks::{Marks, Spot};
pub use scene::draw_board;
pub(super) use tracks::{BallMove, Track, TrackKind};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Marks>().add_plugins((effects::plugin, sound::plugin));
}
