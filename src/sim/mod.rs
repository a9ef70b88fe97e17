//! The simulation: pieces as entities, rolled by a fixed-timestep system.
//!
//! Play, playback, the editor's test run, pictures and `verify` all run [`SimPlugin`].
//!
//! ```
//! use bevy::{prelude::*, time::TimeUpdateStrategy};
//! use tiltboard::{rules::Board, sim::{History, Load, Pace, SimPlugin, Square}};
//!
//! let board: Board = "+---+---+\n| o   # |\n+---+---+".parse()?;
//! let mut app = App::new();
//! app.add_plugins((MinimalPlugins, SimPlugin))
//!     .insert_resource(Pace::INSTANT)
//!     .insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
//!
//! let mut history = History::new(board, "W".parse()?);
//! history.roll_to(1);
//! Load(history).apply(app.world_mut());
//! app.update(); // Bevy's first update takes no time.
//! app.update();
//!
//! let world = app.world_mut();
//! assert_eq!(world.query::<&Square>().iter(world).count(), 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod history;
mod journeys;
mod pieces;
mod roll;
mod runner;

use bevy::prelude::*;

pub use history::History;
pub use pieces::{At, Ball, Filled, Hole, Load, Pieces, Seek, Square};
pub use roll::{Happened, Pace, Roll, SeekWithin};
pub use runner::Runner;

/// Ticks of the rolling system in a second.
pub const TICK_RATE: f64 = 120.0;

/// Adds the rolling system to `FixedUpdate`. Queue a [`Load`] to put a board in it.
pub struct SimPlugin;

impl Plugin for SimPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(Time::<Fixed>::from_hz(TICK_RATE))
            .init_resource::<History>()
            .init_resource::<Pace>()
            .init_resource::<Roll>()
            .add_message::<Happened>()
            .add_systems(FixedUpdate, roll::roll);
    }
}
