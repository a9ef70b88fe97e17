//! The packs, and their levels a page at a time.

mod tab;
mod view;

use bevy::prelude::*;

use self::tab::{MINE, Tab};
use crate::game::{
    host::on_disk,
    packs::{Current, OpenPack},
    route::Route,
    saves::{MadeFiles, Saved, Unfinished},
    screen::Screen,
    step::Step,
};

pub(super) fn plugin(app: &mut App) {
    Screen::Levels.add(app, Step::Describe, view::describe);
}

#[derive(Resource)]
struct Listing {
    tabs: Vec<Tab>,
    open: usize,
    /// The level that the page was turned to.
    index: usize,
    /// The level that the screen was entered at, until the player turns to another.
    wanted: Option<Current>,
}

impl Listing {
    /// Opens at the wanted level. A pack that is not listed joins the others.
    fn turn_to_wanted(&mut self) {
        let Some(wanted) = &self.wanted else { return };
        let found = self.tabs.iter().enumerate().find_map(|(tab, own)| Some((tab, own.place_of(wanted)?)));
        if found.is_none() && wanted.open.count() > 1 {
            self.tabs.push(Tab::Pack(wanted.open.clone()));
            (self.open, self.index) = (self.tabs.len() - 1, wanted.index);
        }
        (self.open, self.index) = found.unwrap_or((self.open, self.index));
    }

    /// Takes in the player's own files, which have now been read.
    fn add_made(&mut self, made: Vec<Tab>) {
        for tab in made {
            let is_same = |own: &&mut Tab| match (&**own, &tab) {
                (Tab::Pack(own), Tab::Pack(new)) => own.is(new),
                (Tab::Singles(own, _), Tab::Singles(new, _)) => own == new,
                _ => false,
            };
            match self.tabs.iter_mut().find(is_same) {
                Some(own) => *own = tab,
                None => self.tabs.push(tab),
            }
        }
        self.index = self.index.min(self.tabs[self.open].count().saturating_sub(1));
        self.turn_to_wanted();
    }
}

pub(super) fn enter(world: &mut World, wanted: Option<Current>) {
    let unfinished = world.resource::<Saved<Unfinished>>().iter().filter_map(|(_, own)| own.0.as_ref());
    let unfinished = Tab::Singles("Unfinished", unfinished.map(Current::revisit).collect());
    let mut tabs = Vec::from_iter(OpenPack::campaign().iter().cloned().map(Tab::Pack));
    tabs.extend(Some(unfinished).filter(|tab| tab.count() > 0));
    tabs.push(Tab::Singles(MINE, Vec::new()));
    let mut listing = Listing { tabs, open: 0, index: 0, wanted };
    listing.turn_to_wanted();
    world.insert_resource(listing);

    let made = world.resource::<Saved<MadeFiles>>().only().clone();
    on_disk(
        world,
        move |disk| Tab::made(disk, &made),
        |world, made| {
            world.get_resource_mut::<Listing>().into_iter().zip([made]).for_each(|(mut own, made)| own.add_made(made))
        },
    );
}

pub(super) fn leave(world: &mut World) -> Route {
    Route::Levels(world.remove_resource::<Listing>().and_then(|listing| listing.tabs[listing.open].get(listing.index)))
}

fn turn_to(In((open, index)): In<(usize, usize)>, mut listing: ResMut<Listing>) {
    (listing.open, listing.index, listing.wanted) = (open, index, None);
}
