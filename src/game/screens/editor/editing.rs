//! The document that the editor shows, and actions on it.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::{
    documents::{Documents, EditorDocument, PackState},
    route::DocumentId,
    ui::{Action, Dialog, Element, button},
    words::fitted,
};

#[derive(Resource, Clone, Copy)]
pub(super) struct Shown(pub DocumentId);

#[derive(SystemParam)]
pub(super) struct Editing<'w> {
    shown: Res<'w, Shown>,
    documents: ResMut<'w, Documents>,
}

impl std::ops::Deref for Editing<'_> {
    type Target = EditorDocument;

    fn deref(&self) -> &EditorDocument {
        &self.documents[self.shown.0]
    }
}

impl std::ops::DerefMut for Editing<'_> {
    fn deref_mut(&mut self) -> &mut EditorDocument {
        &mut self.documents[self.shown.0]
    }
}

pub(super) fn document(world: &mut World) -> &mut EditorDocument {
    let Shown(id) = *world.resource();
    &mut world.resource_mut::<Documents>().into_inner()[id]
}

/// The action that does something to the document.
pub(super) fn handle(change: impl Fn(&mut EditorDocument) + Send + Sync + 'static) -> Action {
    Action::new(move |world| change(document(world)))
}

/// The action that makes one change which can be undone.
pub(super) fn change(change: impl Fn(&mut PackState) + Send + Sync + 'static) -> Action {
    handle(move |document| _ = document.edit(&change))
}

/// Shows a piece of text, at most `width` letters wide, and asks for a new one.
pub(super) fn text_button(
    what: &'static str,
    value: &str,
    width: usize,
    field: fn(&mut PackState) -> &mut String,
) -> Element {
    let set = move |typed: &[String]| {
        let typed = typed[0].trim().to_owned();
        change(move |state| *field(state) = typed.clone())
    };
    let ask = Dialog::new("text", &format!("The {what}"), "").asking(value).answer("ok", "OK", set).cancel("Cancel");
    let label = if value.is_empty() { format!("Add a {what}…") } else { format!("“{}”", fitted(value, width)) };
    button(what, label, Action::of(ask))
}
