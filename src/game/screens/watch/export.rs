//! Saving the playback as a GIF.

use bevy::prelude::*;

use super::playback::Playback;
use crate::{
    game::{
        host::{FileName, Gif, Jobs, Question, Task},
        prompts::{self, SaveAs},
        step::{Respond, Step},
        ui::{Action, Element, Notices, button, shortcuts},
    },
    sim::History,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Respond, finish.in_set(Step::Receive));
}

/// An export under way. Removing it cancels the export, which leaves no file.
#[derive(Resource)]
pub(super) struct Export {
    task: Task<<Gif as Question>::Answer>,
    file: FileName,
}

pub(super) fn export_button(export: Option<&Export>) -> Element {
    let cancel = Action::new(|world| drop(world.remove_resource::<Export>()));
    match export {
        Some(export) => button("export", format!("Cancel the export ({}%)", export.task.percent()), cancel),
        None => button("export", "Export a GIF", Action::new(ask)).keys(&shortcuts::EXPORT),
    }
}

fn ask(world: &mut World) {
    let (current, tilts) =
        (world.resource::<Playback>().showing.current.clone(), world.resource::<History>().tilts().clone());
    let name = current.name(40);
    let begin = move |world: &mut World, file| {
        let gif = Gif {
            title: current.level().title.clone(),
            board: current.level().board.into(),
            tilts: tilts.clone(),
            claim: None,
            has_letters: false,
            is_dark: false,
        };
        let task = world.resource_mut::<Jobs>().start(gif);
        world.insert_resource(Export { task, file });
    };
    SaveAs::new("Export a GIF", "An animation of the whole recording.", "gif", begin).ask_as_export(world, name);
}

fn finish(world: &mut World) {
    let Some(answer) = world.get_resource::<Export>().and_then(|export| export.task.answer()) else { return };
    let Some(Export { file, .. }) = world.remove_resource() else { return };
    match answer {
        Ok(bytes) => prompts::export(world, file, bytes),
        Err(error) => world.resource_mut::<Notices>().warn(format!("No GIF: {error}.")),
    }
}
