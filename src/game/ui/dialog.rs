//! A question in front of the screen, with or without a line to type.

use std::sync::Arc;

use bevy::{prelude::*, text::EditableText};

use super::{
    Action, Element, Keypress, Tone, button, callout, card,
    element::{Content, Face},
    heading, nothing, row, text,
};

/// Queue one to show it. Every choice closes it; the first is the default.
#[derive(Resource, Clone)]
pub struct Dialog {
    pub title: String,
    pub message: String,
    quotation: String,
    field: Option<String>,
    choices: Vec<Choice>,
}

#[derive(Clone)]
struct Choice {
    label: String,
    is_cancel: bool,
    action: Arc<dyn Fn(String) -> Action + Send + Sync>,
}

impl Dialog {
    pub fn new(title: &str, message: &str) -> Self {
        Self {
            title: title.into(),
            message: message.into(),
            quotation: String::new(),
            field: None,
            choices: Vec::new(),
        }
    }

    /// Adds lines in a fixed-width font.
    pub fn quoting(self, lines: &str) -> Self {
        Self { quotation: lines.into(), ..self }
    }

    /// Adds a line to type, which starts as `initial`.
    pub fn asking(self, initial: &str) -> Self {
        Self { field: Some(initial.into()), ..self }
    }

    /// Adds a choice that is given what was typed.
    pub fn answer(mut self, label: &str, action: impl Fn(String) -> Action + Send + Sync + 'static) -> Self {
        self.choices.push(Choice { label: label.into(), is_cancel: false, action: Arc::new(action) });
        self
    }

    pub fn choice(self, label: &str, action: Action) -> Self {
        self.answer(label, move |_| action.clone())
    }

    /// Adds the choice that does nothing, which Escape takes too.
    pub fn cancel(self, label: &str) -> Self {
        self.cancel_with(label, Action::new(|_| {}))
    }

    /// Adds the choice that Escape takes too.
    pub fn cancel_with(mut self, label: &str, action: Action) -> Self {
        self.choices.push(Choice { label: label.into(), is_cancel: true, action: Arc::new(move |_| action.clone()) });
        self
    }

    /// Closes any dialog as Escape would, which also ends what it was waiting for.
    pub fn dismiss(world: &mut World) {
        let choices = world.remove_resource::<Self>().into_iter().flat_map(|dialog| dialog.choices);
        choices.filter(|choice| choice.is_cancel).for_each(|cancel| (cancel.action)(String::new()).apply(world));
    }

    pub(super) fn element(&self) -> Element {
        let buttons = self.choices.iter().enumerate().map(|(index, choice)| {
            let action = choice.action.clone();
            let close = Action::new(move |world| {
                world.remove_resource::<Self>();
                let typed = world.query::<&EditableText>().iter(world).next().map(|field| field.value().to_string());
                action(typed.unwrap_or_default()).apply(world);
            });
            let button = button(&choice.label, close)
                .keys(choice.is_cancel.then_some(Keypress::Escape))
                .style(|node| node.min_width = px(84));
            if index == 0 { button.keys([Keypress::Enter]).primary() } else { button }
        });
        let field = self.field.clone().map_or_else(nothing, |initial| {
            Element::of(Content::Field(initial)).fill(Tone::Control).rounded(6.0).pad(9.0).default_focus(true)
        });
        let fixed = text(&self.quotation, 13.0).lettered(|lettering| lettering.face = Face::Fixed);
        let quotation = if self.quotation.is_empty() { nothing() } else { callout(Tone::Control, [fixed]) };
        let message = if self.message.is_empty() { nothing() } else { text(&self.message, 15.0) };
        let buttons = row(buttons).style(|node| node.justify_content = JustifyContent::End);
        let width = if self.quotation.is_empty() { 560.0 } else { 900.0 };
        let card =
            card([heading(&self.title, 22.0), message, quotation, field, buttons]).width(width).pad(24.0).gap(14.0);
        row([card]).centred().overlay().fill(Tone::Scrim).named(&self.title)
    }
}

impl Command for Dialog {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(self);
    }
}
