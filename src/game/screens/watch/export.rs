//! Saving the playback as a GIF.

use bevy::prelude::*;

use super::playback::Playback;
use crate::{
    game::{
        host::{FileName, Gif, Jobs, Question, Task},
        prompts::{self, SaveAs},
        step::{Respond, Step},
        ui::{Action, Element, Notices, View, button, shortcuts},
    },
    look::Theme,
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
        Some(export) => button("export", format!("✕ {}%", export.task.percent()), cancel).label("Cancel the export"),
        None => button("export", "Save GIF", Action::new(ask)).keys(&shortcuts::EXPORT),
    }
}

fn ask(world: &mut World) {
    let (playback, tilts) = (world.resource::<Playback>(), world.resource::<History>().tilts());
    let (level, name) = (playback.showing.current.level(), playback.showing.current.name(40));
    let gif = Gif {
        title: level.title.clone(),
        board: level.board.into(),
        tilts: tilts.clone(),
        // To a player, a true score is no claim.
        claim: playback.claim().filter(|&claim| playback.is_judged() || claim != playback.score),
        has_letters: playback.is_judged(),
        is_dark: world.resource::<View>().theme == Theme::dark(),
    };
    let begin = move |world: &mut World, file| {
        let task = world.resource_mut::<Jobs>().start(gif.clone());
        world.insert_resource(Export { task, file });
    };
    SaveAs::new("Export a GIF", "An animation of the whole recording.", "gif", begin).ask_as_export(world, name);
}

fn finish(world: &mut World) {
    if world.get_resource::<Export>().is_some_and(|export| export.task.has_failed()) {
        world.remove_resource::<Export>();
    }
    let Some(answer) = world.get_resource::<Export>().and_then(|export| export.task.answer()) else { return };
    let Some(Export { file, .. }) = world.remove_resource() else { return };
    match answer {
        Ok(bytes) => prompts::export(world, file, bytes),
        Err(error) => world.resource_mut::<Notices>().warn(format!("No GIF: {error}.")),
    }
}
