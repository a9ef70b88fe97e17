//! Ending the game, once everything is on the disk or the player has agreed to lose it.

use bevy::prelude::*;

use super::{
    documents::Documents,
    host::{Pending, Request, once_saved},
    route::{Go, Route},
    ui::{Action, Dialog},
};

pub fn close(world: &mut World) {
    // Asking twice must work even if the disk never answers.
    if world.resource::<Pending>().is_awaited() {
        return Request::Quit.apply(world);
    }
    world.resource_mut::<Documents>().retry_drafts();
    once_saved(world, |world| match world.resource::<Documents>().at_risk() {
        None => Request::Quit.apply(world),
        Some(document) => {
            let message = "The editor has work that is not saved, and that could not be kept as a draft.";
            Dialog::new("quit", "Quit and lose it?", message)
                .choice("show", "Show it", Go::Instead(Route::Editor(document)).action())
                .choice("quit", "Quit anyway", Action::new(|world| Request::Quit.apply(world)))
                .cancel("Cancel")
                .apply(world);
        }
    });
}
