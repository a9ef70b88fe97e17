//! The interface kit. A screen describes itself as a tree of [`Element`]s with their keys and actions,
//! and the host shows that tree in its own way.

mod action;
mod dialog;
mod element;
mod focus;
mod frames;
mod input;
mod layout;
mod mirror;
mod notices;
pub(super) mod shortcuts;
mod tone;
mod view;
mod waiting;
mod widgets;

use bevy::prelude::*;

pub(super) use action::{Action, act, act_with};
pub(super) use dialog::Dialog;
pub use element::{Element, Face, Lettering, Look, Role};
pub(super) use frames::{BoardScreen, page, panel};
pub(super) use input::{edit, gesture, key, pad, press};
pub use layout::{Align, Direction, Grow, Layout, Length, Room};
pub use mirror::{Mirror, Surface};
pub(super) use notices::Notices;
pub use tone::Tone;
pub(super) use view::Page;
pub use view::View;
pub(super) use waiting::{Waiting, wait_for_disk};
pub(super) use widgets::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((notices::plugin, view::plugin, waiting::plugin));
}
