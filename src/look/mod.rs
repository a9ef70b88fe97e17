//! The palette, proportions and easing that the window and pictures share.

pub mod ease;
pub mod shape;
mod theme;

pub use theme::{Rgb, Theme};
