//! The palette, proportions and easing that the window and pictures share.

pub mod ease;
mod leaving;
pub mod shape;
mod theme;

pub use leaving::Leaving;
pub use theme::{Rgb, Theme};
