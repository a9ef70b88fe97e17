//! The packs that are open in the editor: their undo history, their files, and the drafts that keep unsaved work safe.

mod delay;
mod document;
mod drafts;
mod open;
mod recent;
mod shared_list;
mod state;
mod store;

use bevy::prelude::*;

pub use document::EditorDocument;
pub(super) use document::Written;
pub(super) use drafts::{Listed, discard, list_drafts};
pub(super) use open::{add, mark_saved, open_by_key, open_draft, open_editor, open_file, open_read, start_new};
pub(super) use recent::{Summary, list_files};
pub(super) use state::{PackState, blank_level};
pub(super) use store::Documents;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Documents>().add_plugins(drafts::plugin);
}
