//! What several screens ask of the player: a file to open, a place to save, a number, or patience.

mod number;
mod open;
mod picker;
mod puzzle;
mod save;

use bevy::prelude::*;

pub use number::ask_number;
pub use open::{browse, open_button, picked};
pub use puzzle::{daily, endless, make_puzzle};
pub use save::{SaveAs, export};

pub fn plugin(app: &mut App) {
    app.add_plugins(puzzle::plugin);
}
