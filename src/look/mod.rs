//! The palette, proportions and timing that the game and pictures share.

mod leaving;
pub mod shape;
mod theme;

pub use leaving::Leaving;
pub use theme::{Rgb, Theme};
