//! What a search remembers, so that it visits no state twice.

use std::hash::Hash;

use rustc_hash::FxHashSet;

/// The states met so far, numbered from 0 as they were let in.
pub(super) trait Seen<State>: Default + Send {
    /// Lets `state` in, unless one that is as good came before it.
    fn insert(&mut self, state: &State) -> bool;

    /// An upper estimate, with room for the table to grow.
    fn bytes(&self) -> usize;

    /// Whether a better state came after this one.
    fn is_outdone(&self, _number: u32) -> bool {
        false
    }

    /// Hints that `states` will be inserted next.
    fn prefetch<'a>(&self, _states: impl Iterator<Item = &'a State>)
    where
        State: 'a,
    {
    }
}

impl<State: Copy + Eq + Hash + Send> Seen<State> for FxHashSet<State> {
    #[inline]
    fn insert(&mut self, state: &State) -> bool {
        FxHashSet::insert(self, *state)
    }

    fn bytes(&self) -> usize {
        // It keeps an eighth of its slots free, and holds its old table while it fills one of twice the size.
        let table = (self.capacity() + self.capacity() / 7) * (size_of::<State>() + 1);
        if self.len() > self.capacity() / 8 * 7 { table * 3 } else { table }
    }
}
