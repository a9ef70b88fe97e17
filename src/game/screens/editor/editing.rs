//! The document that the editor shows, and actions on it.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::{
    documents::{Documents, EditorDocument, PackState},
    route::DocumentId,
    ui::Action,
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
