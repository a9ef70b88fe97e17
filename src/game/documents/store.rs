//! Every document that this window has opened. They stay when the editor is left, and so does their undo history.

use std::ops::{Index, IndexMut};

use bevy::prelude::*;

use super::document::{DraftState, EditorDocument};
use crate::game::route::DocumentId;

#[derive(Resource, Default)]
pub struct Documents(Vec<EditorDocument>);

impl Documents {
    pub(super) fn add(&mut self, document: EditorDocument) -> DocumentId {
        self.0.push(document);
        DocumentId(self.0.len() - 1)
    }

    /// The newest first.
    pub fn iter(&self) -> impl Iterator<Item = (DocumentId, &EditorDocument)> {
        self.0.iter().enumerate().rev().map(|(index, document)| (DocumentId(index), document))
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut EditorDocument> {
        self.0.iter_mut()
    }

    pub(super) fn has_work(&self) -> bool {
        self.0.iter().any(EditorDocument::is_unsaved)
    }

    /// One with work that would be lost if the game ended.
    pub fn at_risk(&self) -> Option<DocumentId> {
        self.iter().find(|(_, document)| document.is_at_risk()).map(|(id, _)| id)
    }

    /// Has the drafts written now that the disk refused, or that wait for a pause.
    pub fn retry_drafts(&mut self) {
        for document in self.0.iter_mut().filter(|document| document.is_at_risk()) {
            document.draft_delay = None;
            if document.draft_state == DraftState::Refused {
                document.draft_state = DraftState::Due;
            }
        }
    }
}

impl Index<DocumentId> for Documents {
    type Output = EditorDocument;

    fn index(&self, id: DocumentId) -> &EditorDocument {
        &self.0[id.0]
    }
}

impl IndexMut<DocumentId> for Documents {
    fn index_mut(&mut self, id: DocumentId) -> &mut EditorDocument {
        &mut self.0[id.0]
    }
}
