//! Going where an address leads.

use bevy::prelude::*;

use super::{contents::show_shared, puzzle::daily};
use crate::game::{
    address::{self, Place},
    documents,
    host::Host,
    packs::{Current, OpenPack},
    route::{Go, Route},
    saves::{Last, Saved, Saves, Unfinished, Visit, key_of},
    ui::{Dialog, wait_for_disk},
};

/// The browser is there already, so whatever it leads to takes the place of the present screen.
pub fn open_address(world: &mut World, address: &str) {
    let place = address::parse(address);
    // A screen to stay on if nothing comes of it.
    match place {
        Ok(Place::Day(_)) => Go::Instead(Route::Daily).apply(world),
        Err(_) => Go::Instead(Route::Title).apply(world),
        Ok(_) => {}
    }
    match place {
        Ok(Place::Route(route)) => Go::Instead(route).apply(world),
        Ok(Place::Shared(open)) => {
            show_shared(world, &open);
            if let Some(Go::To(route)) = world.get_resource::<Go>().cloned() {
                Go::Instead(route).apply(world);
            }
        }
        Ok(Place::Level(shared)) => {
            let unfinished = &world.resource::<Saved<Unfinished>>().get(&key_of(&shared.level().board)).0;
            let visits = world.resource::<Saved<Last>>().only().0.iter().chain(unfinished);
            let known = visits.into_iter().find(|visit| visit.level() == *shared.level()).cloned();
            revisit(world, known.unwrap_or(shared.visit()), |_, level| Go::Instead(Route::play(level)));
        }
        // The sender's day may have begun before ours.
        Ok(Place::Day(date)) if date <= world.resource::<Host>().now.date().succ_opt().unwrap_or(date) => {
            daily(date).apply(world)
        }
        Ok(Place::Day(_)) => {}
        Ok(Place::UnsavedWork) => documents::open_newest_draft(world),
        Err(error) => Dialog::unreadable(&error).apply(world),
    }
}

/// Finds a level in its file if it has one, and goes where `then` says.
pub fn revisit(world: &mut World, visit: Visit, then: fn(&World, Current) -> Go) {
    let find = move |saves: &mut Saves| {
        let in_file = visit.file.as_ref().and_then(|file| OpenPack::read(saves.disk, file).ok()?.find(&visit.board));
        in_file.unwrap_or_else(|| Current::revisit(&visit))
    };
    wait_for_disk(world, find, move |world, found| then(world, found).apply(world));
}
