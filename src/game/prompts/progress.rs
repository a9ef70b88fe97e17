//! Moving progress between devices, as one file.

use bevy::prelude::*;

use super::save::{SaveAs, export};
use crate::{
    format::{Source, VersionError, counted},
    game::{
        saves::{self, Progress, Saved},
        ui::Notices,
    },
};

pub fn export_progress(world: &mut World) {
    let advice =
        "Your stars, games and daily puzzles. Open the file in another Tiltboard to add them to what is there.";
    let write = |world: &mut World, file| {
        let text = saves::export(world);
        export(world, file, text.into());
    };
    SaveAs::new("Export progress", advice, "ron", write).ask_as_export(world, "tiltboard progress".into());
}

/// False if `source` is no file of progress.
pub(super) fn import(world: &mut World, source: &Source) -> bool {
    let cleared =
        |world: &World| world.resource::<Saved<Progress>>().iter().filter(|(_, own)| own.is_cleared()).count();
    let before = cleared(world);
    let (imported, more) = (saves::import(world, source.text()), counted(cleared(world) - before, "more level"));
    match imported {
        Ok(()) => {
            world.resource_mut::<Notices>().say(format!("That progress has been added to yours: {more} cleared."))
        }
        Err(VersionError::Newer) if source.text().contains("saved:") => world
            .resource_mut::<Notices>()
            .warn("Some of that progress is from a newer Tiltboard. Upgrade, and import it again."),
        Err(_) => return false,
    }
    true
}
