//! Typing in a text field. Bevy applies the edits at the end of the frame, and the game is told on the next.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::{EditableText, PreeditCursor, TextEdit},
    ui::widget::TextScroll,
    window::RequestRedraw,
};
use winit::{
    event::{Ime, KeyEvent},
    keyboard::{self, ModifiersState, NamedKey},
};

use super::nodes::Shown;
use crate::game::{
    self,
    host::{Id, Input, Key, KeyStroke},
    ui::View,
};

/// A field, with the text that the game was last told.
#[derive(Component)]
pub(super) struct Field {
    pub id: Id,
    pub told: String,
}

/// Whether a field has edits that the game has not heard of.
pub(super) fn is_behind(world: &mut World) -> bool {
    world
        .query::<&EditableText>()
        .iter(world)
        .any(|text| !text.pending_edits.is_empty() || text.pending_paste.is_some())
}

pub(super) fn report_edits(world: &mut World) {
    let mut fields = world.query::<(&mut Field, &EditableText)>();
    let edits = Vec::from_iter(fields.iter_mut(world).filter(|(field, text)| text.value() != field.told.as_str()).map(
        |(mut field, text)| {
            field.told = text.value().to_string();
            Input::Edit(field.id.clone(), field.told.clone())
        },
    ));
    edits.into_iter().for_each(|edit| game::give(world, edit));
}

/// False if the field that has the focus is not on the screen yet.
fn queue(world: &mut World, edit: Option<TextEdit>) -> bool {
    let view = world.resource::<View>();
    let shown = world.resource::<Shown>();
    let is_current =
        shown.children.get(1).map(|dialog| &dialog.look.id) == view.root.children.get(1).map(|dialog| &dialog.look.id);
    let entity = view.focus.as_ref().and_then(|id| shown.find(id)).filter(|_| is_current).map(|field| field.node);
    let Some(mut text) = entity.and_then(|entity| world.get_mut::<EditableText>(entity)) else { return false };
    text.pending_edits.extend(edit);
    world.write_message(RequestRedraw);
    true
}

pub(super) fn press(world: &mut World, event: &KeyEvent, stroke: &KeyStroke, modifiers: ModifiersState) -> bool {
    let (shift, is_command) = (modifiers.shift_key(), modifiers.control_key() || modifiers.super_key());
    let by_word = if cfg!(target_os = "macos") { modifiers.alt_key() } else { modifiers.control_key() };
    let command = stroke.meanings.iter().find_map(|key| match key {
        Key::Ctrl('a') => Some(TextEdit::SelectAll),
        Key::Ctrl('c') => Some(TextEdit::Copy),
        Key::Ctrl('x') => Some(TextEdit::Cut),
        Key::Ctrl('v') => Some(TextEdit::Paste),
        _ => None,
    });
    let named = if let keyboard::Key::Named(named) = event.logical_key { Some(named) } else { None };
    let edit = command.or(match named {
        Some(NamedKey::Insert) if shift => Some(TextEdit::Paste),
        Some(NamedKey::Backspace) => Some(if by_word { TextEdit::BackspaceWord } else { TextEdit::Backspace }),
        Some(NamedKey::Delete) => Some(if by_word { TextEdit::DeleteWord } else { TextEdit::Delete }),
        Some(NamedKey::ArrowLeft) => Some(if by_word { TextEdit::WordLeft(shift) } else { TextEdit::Left(shift) }),
        Some(NamedKey::ArrowRight) => Some(if by_word { TextEdit::WordRight(shift) } else { TextEdit::Right(shift) }),
        Some(NamedKey::ArrowUp) => Some(TextEdit::Up(shift)),
        Some(NamedKey::ArrowDown) => Some(TextEdit::Down(shift)),
        Some(NamedKey::Home) => Some(TextEdit::LineStart(shift)),
        Some(NamedKey::End) => Some(TextEdit::LineEnd(shift)),
        _ => event.text.clone().filter(|text| !is_command && !text.contains(char::is_control)).map(TextEdit::Insert),
    });
    queue(world, edit)
}

/// Takes what an input method is composing, or has composed.
pub(super) fn compose(world: &mut World, ime: &Ime) -> bool {
    let edit = match ime {
        Ime::Preedit(text, cursor) => {
            let cursor = cursor.map(|(anchor, focus)| PreeditCursor { anchor, focus });
            Some(TextEdit::ImeSetCompose { value: text.as_str().into(), cursor })
        }
        Ime::Commit(text) => Some(TextEdit::ImeCommit { value: text.as_str().into() }),
        Ime::Enabled | Ime::Disabled => None,
    };
    edit.is_none() || !world.resource::<View>().is_typing() || queue(world, edit)
}

/// Puts the cursor at a physical pixel of the window, or selects up to it.
pub(super) fn point(world: &mut World, field: Entity, at: Vec2, edit: fn(Vec2) -> TextEdit) {
    let mut fields = world.query::<(&mut EditableText, &ComputedNode, &UiGlobalTransform, &TextScroll)>();
    if let Ok((mut text, node, place, scroll)) = fields.get_mut(world, field) {
        text.queue_edit(edit(at - place.translation - node.content_box().min + scroll.0));
    }
}

/// Gives the focused field its cursor, and the input method its place.
pub(super) fn follow_focus(
    view: Res<View>,
    fields: Query<(Entity, &Field, &ComputedNode, &UiGlobalTransform)>,
    mut focus: ResMut<InputFocus>,
    mut window: Single<&mut Window>,
) {
    let focused = fields.iter().find(|(_, field, ..)| view.focus.as_ref() == Some(&field.id));
    match focused {
        Some((entity, ..)) if focus.get() != Some(entity) => focus.set(entity, FocusCause::Navigated),
        None if focus.get().is_some() => focus.clear(),
        _ => {}
    }
    let corner = |(.., node, place): (_, _, &ComputedNode, &UiGlobalTransform)| {
        place.translation + node.size * Vec2::new(-0.5, 0.5)
    };
    let ime = (focused.is_some(), focused.map_or(window.ime_position, |field| corner(field) / window.scale_factor()));
    if ime != (window.ime_enabled, window.ime_position) {
        (window.ime_enabled, window.ime_position) = ime;
    }
}
