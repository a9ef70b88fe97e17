//! Going where an address leads.

use bevy::prelude::*;

use super::{
    contents::show_shared,
    puzzle::{daily, is_playable},
};
use crate::game::{
    address::{self, Place},
    documents,
    packs::{Current, OpenPack},
    route::{Go, Route},
    saves::{Last, Saved, Saves, Unfinished, Visit, key_of},
    ui::{Dialog, wait_for_disk},
    visited::Visited,
};

/// The browser is there already, so whatever it leads to takes the place of the present screen.
pub fn open_address(world: &mut World, address: &str) {
    let place = address::parse(address);
    let is_at_once = matches!(place, Err(_) | Ok(Place::Route(_) | Place::Level(_)));
    world.resource_mut::<Visited>().is_opening_address = !is_at_once;
    // A screen to stay on if nothing comes of it.
    match place {
        Ok(Place::Day(_)) => Go::Instead(Route::Daily).apply(world),
        Err(_) => Go::Instead(Route::Title).apply(world),
        Ok(_) => {}
    }
    match place {
        Ok(Place::Route(route)) => Go::Instead(route).apply(world),
        Ok(Place::Shared(open)) => show_shared(world, &open),
        Ok(Place::Level(shared)) => {
            let unfinished = &world.resource::<Saved<Unfinished>>().get(&key_of(&shared.level().board)).0;
            let visits = world.resource::<Saved<Last>>().only().0.iter().chain(unfinished);
            let known = visits.into_iter().find(|visit| visit.level() == *shared.level()).cloned();
            revisit(world, known.unwrap_or(shared.visit()), |_, level| Go::Instead(Route::play(level)));
        }
        Ok(Place::Day(date)) if is_playable(world, date) => daily(date).apply(world),
        Ok(Place::Day(_)) => world.resource_mut::<Visited>().is_opening_address = false,
        Ok(Place::Editor(key)) => documents::open_by_key(world, key),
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
