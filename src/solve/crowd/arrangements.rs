//! The arrangements of balls that a search has met, each with the least that was left on the board.

use std::{hash::BuildHasher, hint::black_box};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{Next, State};
use crate::{rules::Cells, solve::seen::Seen};

const NONE: u32 = u32::MAX;

/// A hash table of its own, since the standard one can neither be prefetched nor grow without reading its keys.
pub(in crate::solve) struct Arrangements {
    /// For each arrangement, its hash and its newest entry. At most half are taken.
    slots: Vec<Slot>,
    taken: usize,
    entries: Vec<Entry>,
    /// The sets of squares and holes left, which many entries share.
    lefts: IndexSet<Cells, FxBuildHasher>,
}

#[derive(Clone, Copy)]
struct Slot {
    hash: u32,
    entry: u32,
}

impl Slot {
    const FREE: Self = Self { hash: 0, entry: NONE };
}

struct Entry {
    balls: Cells,
    next: Next,
    left: u32,
    /// An earlier entry for the same arrangement that is neither better nor worse.
    rival: u32,
    is_outdone: bool,
}

impl Default for Arrangements {
    fn default() -> Self {
        Self { slots: vec![Slot::FREE; 64], taken: 0, entries: Vec::new(), lefts: IndexSet::default() }
    }
}

#[inline]
fn hash(state: &State) -> u32 {
    FxBuildHasher.hash_one((state.next as u8, state.pieces.balls)) as u32
}

impl Arrangements {
    /// The squares and holes that every state had left.
    pub(super) fn always_left(&self) -> Cells {
        self.lefts.iter().copied().reduce(|all, left| all & left).unwrap_or_default()
    }

    /// The first slot for `hash` that is free or wanted.
    #[inline]
    fn find(&self, hash: u32, is_wanted: impl Fn(&Entry) -> bool) -> usize {
        let mut place = hash as usize;
        loop {
            place &= self.slots.len() - 1;
            let slot = self.slots[place];
            if slot.entry == NONE || (slot.hash == hash && is_wanted(&self.entries[slot.entry as usize])) {
                return place;
            }
            place += 1;
        }
    }

    fn grow(&mut self) {
        let larger = vec![Slot::FREE; self.slots.len() * 2];
        for slot in std::mem::replace(&mut self.slots, larger).into_iter().filter(|slot| slot.entry != NONE) {
            let place = self.find(slot.hash, |_| false);
            self.slots[place] = slot;
        }
    }

    /// Of the rivals from `first` on, unlinks those that `left` outdoes and returns the first that remains.
    /// Returns nothing if one is as good as `left`; it then outdoes none, since no rival outdoes another.
    #[inline]
    fn rivals_of(&mut self, left: Cells, mut first: u32) -> Option<u32> {
        let (mut number, mut last_kept) = (first, NONE);
        while let Some(entry) = self.entries.get_mut(number as usize) {
            let (theirs, rival) = (self.lefts[entry.left as usize], entry.rival);
            if (theirs - left).is_empty() {
                return None;
            }
            if (left - theirs).is_empty() {
                entry.is_outdone = true;
                *self.entries.get_mut(last_kept as usize).map_or(&mut first, |kept| &mut kept.rival) = rival;
            } else {
                last_kept = number;
            }
            number = rival;
        }
        Some(first)
    }
}

impl Seen<State> for Arrangements {
    #[inline]
    fn insert(&mut self, state: &State) -> bool {
        let (hash, balls, left, next) = (hash(state), state.pieces.balls, state.pieces.left, state.next);
        let place = self.find(hash, |entry| entry.balls == balls && entry.next == next);
        let newest = self.slots[place].entry;
        let Some(rival) = self.rivals_of(left, newest) else { return false };
        let left = match self.entries.last() {
            Some(last) if self.lefts[last.left as usize] == left => last.left,
            _ => self.lefts.insert_full(left).0 as u32,
        };
        self.slots[place] = Slot { hash, entry: self.entries.len() as u32 };
        self.entries.push(Entry { balls, next, left, rival, is_outdone: false });
        self.taken += usize::from(newest == NONE);
        if self.taken * 2 > self.slots.len() {
            self.grow();
        }
        true
    }

    fn bytes(&self) -> usize {
        let slots = self.slots.len() * if self.taken * 9 > self.slots.len() * 4 { 3 } else { 1 };
        slots * size_of::<Slot>() + self.entries.len() * size_of::<Entry>() + self.lefts.len() * 80
    }

    #[inline]
    fn is_outdone(&self, number: u32) -> bool {
        self.entries[number as usize].is_outdone
    }

    /// Reading the slots and then the entries, in loops of their own, lets the processor wait for many at once.
    fn prefetch<'a>(&self, states: impl Iterator<Item = &'a State>) {
        let slots = states.map(|state| self.slots[hash(state) as usize & (self.slots.len() - 1)]).collect::<Vec<_>>();
        let entries = slots.iter().map(|slot| &self.entries[(slot.entry as usize).min(self.entries.len() - 1)]);
        // An entry may lie across two cache lines, so both of its ends are read.
        black_box(entries.fold((Cells::EMPTY, 0), |(balls, left), entry| (balls | entry.balls, left | entry.left)));
    }
}
