//! Finding the action that a key, a press or a gesture stands for. Only what is in front can be used.

use bevy::prelude::*;

use super::{
    action::Action,
    dialog::Dialog,
    focus,
    shortcuts::{self, KeyIndex},
    view::View,
};
use crate::game::host::{Gesture, Host, Id, Key, KeyStroke, PadButton};

/// What a key does.
enum Effect {
    Run(Action, KeyIndex),
    MoveFocus(Key),
    /// It is bound, but being held does not repeat it.
    Nothing,
}

impl View {
    /// Whether the game has a use for the key, so that the host should have none.
    pub fn takes(&self, stroke: &KeyStroke) -> bool {
        self.effect_of(stroke).is_some()
    }

    /// On a page with nothing to choose, the keys scroll: what, and by how much of its height.
    pub fn scrolls_by(&self, stroke: &KeyStroke) -> Option<(&Id, f32)> {
        let part = stroke.meanings.iter().find_map(|key| match key {
            Key::Arrow(side) => Some(f32::from(side.offset().0) / 8.0),
            Key::PageUp => Some(-0.9),
            Key::PageDown | Key::Space => Some(0.9),
            _ => None,
        });
        let scroller = self.root.descendants().find(|element| element.look.layout.scrolls && self.controls.len() == 1);
        scroller?.look.id.as_ref().zip(part)
    }

    fn effect_of(&self, stroke: &KeyStroke) -> Option<Effect> {
        let run = |action: &Action, index, repeats| match repeats || !stroke.is_repeat {
            true => Effect::Run(action.clone(), KeyIndex(index)),
            false => Effect::Nothing,
        };
        let bound = |key: Key| {
            self.bindings.iter().find_map(|(shortcut, action)| {
                Some(run(action, shortcut.keys.iter().position(|&own| own == key)?, shortcut.repeats))
            })
        };
        let pressed = || Some(run(self.focused()?.action.as_ref()?, 0, false));
        stroke.meanings.iter().find_map(|&key| match key {
            Key::Tab | Key::BackTab => Some(Effect::MoveFocus(key)),
            // A focused button has the first claim on Enter.
            Key::Enter => pressed().or_else(|| bound(key)),
            Key::Escape | Key::F11 => bound(key),
            _ if self.is_typing() => None,
            Key::Space => bound(key).or_else(pressed),
            Key::Arrow(_) => bound(key).or(Some(Effect::MoveFocus(key))),
            // Shift or Caps Lock left on must not stop the balls.
            Key::ShiftArrow(side) => bound(key).or_else(|| bound(Key::Arrow(side))),
            _ => bound(key),
        })
    }
}

pub fn key(world: &mut World, stroke: &KeyStroke) {
    let Some(effect) = world.resource::<View>().effect_of(stroke) else { return };
    world.resource_mut::<View>().shows_focus = true;
    match effect {
        Effect::Run(action, index) => {
            world.insert_resource(index);
            action.apply(world);
        }
        Effect::MoveFocus(key) => {
            if let Some(next) = focus::next(world.resource(), &world.resource::<Host>().places, key) {
                world.resource_mut::<View>().focus = Some(next);
            }
        }
        Effect::Nothing => {}
    }
}

pub fn pad(world: &mut World, button: PadButton) {
    shortcuts::key_of(button).into_iter().for_each(|own| key(world, &own.into()));
}

pub fn press(world: &mut World, id: &Id) {
    let mut view = world.resource_mut::<View>();
    let Some(action) = view.controls.iter().find(|control| control.id == *id).map(|control| control.action.clone())
    else {
        return;
    };
    view.shows_focus = false;
    match action {
        Some(action) => action.apply(world),
        None => view.focus = Some(id.clone()),
    }
}

pub fn edit(world: &mut World, id: &Id, text: String) {
    if let Some(mut dialog) = world.get_resource_mut::<Dialog>() {
        dialog.set_typed(id, text);
    }
}

pub fn gesture(world: &mut World, id: &Id, gesture: Gesture) {
    let action = world.resource::<View>().gestures.iter().find(|(own, _)| own == id).map(|(_, action)| action(gesture));
    action.into_iter().for_each(|action| action.apply(world));
}
