//! The interface kit. Each frame a screen describes itself as a tree of [`Element`]s with their keys
//! and actions; `sync` then changes only the entities that differ.

mod action;
mod dialog;
mod element;
mod focus;
mod keys;
mod notices;
mod pointer;
mod sync;
mod tone;
mod widgets;

use bevy::prelude::*;

pub(super) use action::{Action, act, act_with};
pub(super) use dialog::Dialog;
pub(super) use element::Element;
pub(super) use keys::Keypress;
#[cfg(test)]
pub(super) use keys::Keypresses;
pub(super) use notices::Notices;
pub(super) use pointer::{Gesture, Phase, side_of};
pub(super) use sync::Fonts;
pub(super) use tone::{Tone, color};
pub(super) use widgets::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>().add_plugins((
        focus::plugin,
        keys::plugin,
        notices::plugin,
        pointer::plugin,
        sync::plugin,
    ));
}

/// What the current screen wants shown this frame.
#[derive(Resource, Default)]
pub(super) struct View {
    /// For the window's title bar.
    pub title: String,
    pub body: Element,
    pub marks: super::stage::Marks,
}
