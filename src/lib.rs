//! A tilt-maze game and toolkit. Red balls roll across a walled board when it is tilted, collect
//! blue squares, and fill the holes they fall into.
//!
//! ```
//! use tiltboard::rules::{Board, Tilts};
//!
//! let board: Board = "
//!     +---+---+---+---+
//!     | o   o   x   # |
//!     +   +---+   +   +
//!     |       | #     |
//!     +---+---+---+---+"
//!     .parse()?;
//! let tilts: Tilts = "WNE".parse()?;
//! assert_eq!(board.score(&tilts), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each module uses only those before it: [`rules`], [`mod@format`], [`solve`], [`generate`], [`sim`],
//! [`judge`], [`look`], [`picture`], [`game`], `desktop`, `web`, [`cli`]. [`sim`] shows how to add the simulation to a
//! Bevy app of your own.

#[cfg(not(target_family = "wasm"))]
pub mod cli;
#[cfg(feature = "window")]
pub mod desktop;
pub mod format;
pub mod game;
pub mod generate;
pub mod judge;
pub mod look;
pub mod picture;
pub mod rules;
pub mod sim;
pub mod solve;
#[cfg(feature = "web")]
pub mod web;
