//! Saves that the game holds in memory, so that reading and changing them never waits.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;

use super::file::{Failed, SaveKind, Saves, with_saves};
use crate::game::step::{Respond, Step};

/// A kind of save that two windows may both change. The default is not stored.
pub trait Record: SaveKind + Default + Clone + PartialEq + Send + Sync + 'static {
    /// `theirs`, with the changes that led from `base` to `mine`.
    fn merged(base: &Self, mine: &Self, theirs: Self) -> Self {
        latest(base, mine, theirs)
    }
}

/// Mine if I changed it, and otherwise theirs.
pub fn latest<T: Clone + PartialEq>(base: &T, mine: &T, theirs: T) -> T {
    if mine == base { theirs } else { mine.clone() }
}

/// Every save of one kind, by key.
#[derive(Resource, Default)]
pub struct Saved<T: Record> {
    entries: BTreeMap<String, Entry<T>>,
    blank: T,
    changed: BTreeSet<String>,
    /// Tried again with the next change.
    refused: BTreeSet<String>,
    /// One write at a time lets a slow disk take many changes in each.
    is_writing: bool,
}

#[derive(Clone, Default)]
struct Entry<T> {
    /// As the disk last had it.
    stored: T,
    mine: T,
}

impl<T: Record> Saved<T> {
    /// The save of a kind that has only one.
    pub fn only(&self) -> &T {
        self.get("")
    }

    pub fn get(&self, key: &str) -> &T {
        self.entries.get(key).map_or(&self.blank, |entry| &entry.mine)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> {
        self.entries.iter().map(|(key, entry)| (key.as_str(), &entry.mine)).filter(|&(_, mine)| *mine != self.blank)
    }

    pub fn change(&mut self, key: &str, change: impl FnOnce(&mut T)) {
        let mine = &mut self.entries.entry(key.into()).or_default().mine;
        let before = mine.clone();
        change(mine);
        if *mine != before {
            self.changed.insert(key.into());
        }
    }

    /// Takes in what the disk holds, keeping what has changed here since `sent`, or else since it was read.
    fn receive(&mut self, key: String, sent: Option<&T>, stored: T) {
        let entry = self.entries.entry(key).or_default();
        *entry = Entry { mine: T::merged(sent.unwrap_or(&entry.stored), &entry.mine, stored.clone()), stored };
    }
}

/// How to read each kind again.
#[derive(Resource, Default, Clone)]
struct Loaders(Vec<fn(&mut World)>);

pub fn add<T: Record>(app: &mut App) {
    app.init_resource::<Saved<T>>().add_systems(Respond, write::<T>.in_set(Step::Save));
    app.world_mut().get_resource_or_init::<Loaders>().0.push(load::<T>);
}

/// Reads what other windows, or earlier runs, have saved.
pub fn reload(world: &mut World) {
    world.resource::<Loaders>().clone().0.into_iter().for_each(|load| load(world));
}

fn load<T: Record>(world: &mut World) {
    let mut keys: BTreeSet<_> = world.resource::<Saved<T>>().entries.keys().cloned().collect();
    let read_all = move |saves: &mut Saves| {
        keys.extend(saves.keys::<T>());
        Vec::from_iter(keys.into_iter().filter_map(|key| Some((saves.read::<T>(&key).ok()?.unwrap_or_default(), key))))
    };
    with_saves(world, read_all, |world, found| {
        let mut saved = world.resource_mut::<Saved<T>>();
        found.into_iter().for_each(|(stored, key)| saved.receive(key, None, stored));
    });
}

fn write<T: Record>(world: &mut World) {
    let mut saved = world.resource_mut::<Saved<T>>();
    if saved.is_writing || saved.changed.is_empty() {
        return;
    }
    saved.is_writing = true;
    let keys = &std::mem::take(&mut saved.changed) | &std::mem::take(&mut saved.refused);
    let batch = Vec::from_iter(keys.into_iter().map(|key| (saved.entries[&key].clone(), key)));
    let write_all = |saves: &mut Saves| {
        Vec::from_iter(batch.into_iter().map(|(entry, key)| (add_to_stored(saves, &key, &entry), entry.mine, key)))
    };
    with_saves(world, write_all, |world, results| {
        let mut saved = world.resource_mut::<Saved<T>>();
        saved.is_writing = false;
        for (result, sent, key) in results {
            match result {
                Ok(stored) => saved.receive(key, Some(&sent), stored),
                Err(Failed) => _ = saved.refused.insert(key),
            }
        }
    });
}

fn add_to_stored<T: Record>(saves: &mut Saves, key: &str, entry: &Entry<T>) -> Result<T, Failed> {
    let theirs: T = saves.read(key)?.unwrap_or_default();
    let merged = T::merged(&entry.stored, &entry.mine, theirs.clone());
    if merged != theirs {
        saves.write(key, Some(&merged).filter(|&merged| *merged != T::default()))?;
    }
    Ok(merged)
}
