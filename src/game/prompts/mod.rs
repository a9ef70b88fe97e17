//! What several screens do with the player: opening, saving, sharing, and making a puzzle.

mod contents;
mod link;
mod number;
mod open;
mod picker;
mod progress;
mod puzzle;
mod save;
mod share;

use bevy::prelude::*;

pub use contents::{paste, paste_button};
pub use link::{open_address, revisit};
pub use number::ask_number;
pub use open::{browse, open_button, picked};
pub use progress::export_progress;
pub use puzzle::{daily, endless, make_puzzle};
pub use save::{SaveAs, export};
pub use share::{Sharing, copy_by_hand, copy_result_button, share_button};

pub fn plugin(app: &mut App) {
    app.add_plugins(puzzle::plugin);
}
