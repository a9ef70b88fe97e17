//! The window: screens, input, drawing, sound and saves.
//!
//! `plugin` is everything that works without a display, which is how the flows are tested.
//! `window` adds the display, `stage` the board's picture, and `sound` its noises.

mod files;
mod inquiry;
mod job;
mod screens;
mod shelf;
#[cfg(any(feature = "sound", windows, target_os = "macos"))]
mod sound;
mod stage;
mod store;
#[cfg(test)]
mod tests;
mod ui;
mod window;

use bevy::prelude::*;

pub use screens::{Opening, Workpiece};
pub use shelf::Shelf;
pub use window::run;

/// The order of a frame's `Update`. Input comes earlier, in `PreUpdate`, so that the frame's own
/// ticks already roll the tilt.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Take in what the simulation and the background jobs have done.
    React,
    /// Write what changed to disk.
    Save,
    /// The screen describes itself in the `View`.
    Describe,
    /// The entities are brought in line with that.
    Show,
}

/// Expects a `Store`, and Bevy's time, input, window and asset plugins.
fn plugin(app: &mut App) {
    app.configure_sets(Update, (Frame::React, Frame::Save, Frame::Describe, Frame::Show).chain())
        .init_resource::<job::Workers>()
        .add_plugins((crate::sim::SimPlugin, store::plugin, ui::plugin, stage::plugin, files::plugin, screens::plugin));
}
