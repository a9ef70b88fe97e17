//! A question in front of the screen, with or without something to type.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    action::Action,
    element::{Element, Role},
    layout::{Align, Direction, Length, Room},
    shortcuts,
    tone::Tone,
    widgets::{button, callout, caption, column, fixed, heading, row, text},
};
use crate::game::host::Id;

/// Queue one to show it. Every choice closes it; the first is the default.
#[derive(Resource, Clone)]
pub struct Dialog {
    pub id: &'static str,
    title: String,
    message: String,
    quotation: String,
    fields: Vec<Field>,
    choices: Vec<Choice>,
}

#[derive(Clone)]
struct Field {
    label: &'static str,
    lines: u8,
    initial: String,
    typed: String,
}

#[derive(Clone)]
struct Choice {
    id: Id,
    label: String,
    action: Arc<dyn Fn(&[String]) -> Action + Send + Sync>,
}

const CANCEL: &str = "cancel";

impl Dialog {
    pub fn new(id: &'static str, title: &str, message: &str) -> Self {
        let (title, message) = (title.into(), message.into());
        Self { id, title, message, quotation: String::new(), fields: Vec::new(), choices: Vec::new() }
    }

    /// For a file that cannot be opened. The lines of the error after the first mark the place.
    pub fn unreadable(error: &str) -> Self {
        let (message, excerpt) = error.split_once('\n').unwrap_or((error, ""));
        Self { quotation: excerpt.into(), ..Self::new("unreadable", "That cannot be opened", message) }.cancel("OK")
    }

    /// Adds a line to type, which starts as `initial`.
    pub fn asking(self, initial: &str) -> Self {
        self.field("", 1, initial)
    }

    /// Adds somewhere to type, so many lines high. Its label may be empty if it is the only one.
    pub fn field(mut self, label: &'static str, lines: u8, initial: &str) -> Self {
        self.fields.push(Field { label, lines, initial: initial.into(), typed: initial.into() });
        self
    }

    /// Adds a choice that is given what each field holds.
    pub fn answer(
        mut self,
        id: impl Into<Id>,
        label: &str,
        action: impl Fn(&[String]) -> Action + Send + Sync + 'static,
    ) -> Self {
        self.choices.push(Choice { id: id.into(), label: label.into(), action: Arc::new(action) });
        self
    }

    pub fn choice(self, id: impl Into<Id>, label: &str, action: Action) -> Self {
        self.answer(id, label, move |_| action.clone())
    }

    /// Adds the choice that does nothing, which Escape takes too.
    pub fn cancel(self, label: &str) -> Self {
        self.cancel_with(label, Action::nothing())
    }

    /// Adds the choice that Escape takes too.
    pub fn cancel_with(self, label: &str, action: Action) -> Self {
        self.choice(CANCEL, label, action)
    }

    /// Closes any dialog as Escape would, which also ends what it was waiting for.
    pub fn dismiss(world: &mut World) {
        let choices = world.remove_resource::<Self>().into_iter().flat_map(|dialog| dialog.choices);
        choices.filter(|choice| choice.id == CANCEL).for_each(|cancel| (cancel.action)(&[]).apply(world));
    }

    /// Takes away the dialog with this id, if it is the one that is open.
    pub fn close(world: &mut World, id: &str) {
        if world.get_resource::<Self>().is_some_and(|dialog| dialog.id == id) {
            world.remove_resource::<Self>();
        }
    }

    pub(super) fn set_typed(&mut self, id: &str, text: String) {
        if let Some((field, _)) = self.fields.iter_mut().zip(0..).find(|&(_, index)| field_id(index) == id) {
            field.typed = text;
        }
    }

    pub(super) fn element(&self, room: Room) -> Element {
        let buttons = self.choices.iter().enumerate().map(|(index, choice)| {
            let action = choice.action.clone();
            let close = Action::new(move |world| {
                let fields = world.remove_resource::<Self>().into_iter().flat_map(|dialog| dialog.fields);
                action(&Vec::from_iter(fields.map(|field| field.typed))).apply(world);
            });
            let button = button(format!("dialog-{}", choice.id), &choice.label, close).stretch();
            let button = if choice.id == CANCEL { button.keys(&shortcuts::BACK) } else { button };
            if index == 0 { button.keys(&shortcuts::CONFIRM).primary() } else { button }
        });
        let fields = self.fields.iter().enumerate().map(|(index, field)| {
            let entry = Element::of(Role::Field { initial: field.initial.clone(), lines: field.lines });
            let name = if field.label.is_empty() { &self.title } else { field.label };
            let entry = entry.id(field_id(index)).label(name).fill(Tone::Control).rounded(6.0).pad(12.0);
            column([caption(field.label).shown_if(!field.label.is_empty()), entry.default_focus(index == 0)]).gap(4.0)
        });
        let words = [
            heading(&self.title, 22.0),
            text(&self.message, 15.0).shown_if(!self.message.is_empty()),
            callout(Tone::Control, [fixed(&self.quotation)]).shown_if(!self.quotation.is_empty()),
        ];
        let buttons = row(buttons).layout(|layout| layout.direction = Direction::Wrap);
        let card = column(words).with(fields).with([buttons]).fill(Tone::Panel).rounded(14.0).gap(14.0);
        let card = card
            .role(Role::Dialog)
            .label(&self.title)
            .pad(if room.is_narrow() { 16.0 } else { 24.0 })
            .up_to(if self.quotation.is_empty() { 560.0 } else { 900.0 })
            .layout(|layout| (layout.scrolls, layout.max_height) = (true, Length::Percent(100.0)));
        // A phone's keyboard takes the lower half.
        let along = if room.is_upright() && !self.fields.is_empty() { Align::Stretch } else { Align::Centre };
        let id = format!("dialog {} {}", self.id, self.title);
        column([card]).lined_up().layout(|layout| layout.along = along).pad(10.0).fill(Tone::Scrim).id(id)
    }
}

fn field_id(index: usize) -> String {
    format!("field-{index}")
}

impl Command for Dialog {
    type Out = ();

    fn apply(self, world: &mut World) {
        Self::dismiss(world);
        world.insert_resource(self);
    }
}
