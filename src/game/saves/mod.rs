//! What the player keeps: versioned RON files. No fault in them ever stops the game; each becomes a notice.

mod day;
mod draft;
mod file;
mod made;
mod progress;
mod settings;
mod table;
mod transfer;

use bevy::prelude::*;

pub use day::Day;
pub use draft::Draft;
pub use file::{Failed, SaveKind, Saves, Troubles, fingerprint, with_saves};
pub use made::MadeFiles;
pub use progress::{Attempt, Attempts, Best, Last, Progress, Unfinished, Visit, key_of};
pub use settings::{Motion, Settings, Shade, Speed};
pub use table::{Saved, reload};
pub use transfer::{export, import};

pub fn plugin(app: &mut App) {
    app.init_resource::<Troubles>();
    table::add::<Settings>(app);
    table::add::<Progress>(app);
    table::add::<Day>(app);
    table::add::<Last>(app);
    table::add::<Unfinished>(app);
    table::add::<MadeFiles>(app);
}
