//! The system's file dialog. The game waits for it, so that the file meets the screen that asked.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::{
    host::{Host, Picked, Request},
    ui::{Action, Dialog},
};

pub(super) const NO_DIALOG: &str = "This system has no file dialog, so type the path.";

#[derive(Resource)]
struct Picking(Arc<dyn Fn(&mut World, Picked) + Send + Sync>);

pub(super) fn pick(world: &mut World, request: Request, then: impl Fn(&mut World, Picked) + Send + Sync + 'static) {
    request.apply(world);
    if world.resource::<Host>().has_paths {
        let cancel = Action::new(|world| drop(world.remove_resource::<Picking>()));
        let dialog = Dialog::new("picking", "Choose a file", "The file dialog is in another window.");
        dialog.cancel_with("Cancel", cancel).apply(world);
    }
    world.insert_resource(Picking(Arc::new(then)));
}

/// Hands `picked` to whoever is waiting for it.
pub(super) fn deliver(world: &mut World, picked: Picked) {
    if let Some(Picking(then)) = world.remove_resource() {
        Dialog::close(world, "picking");
        then(world, picked);
    }
}
