//! A list whose copies share all that they have in common, so that copying, changing and comparing a
//! long one cost about as much as a short one.

use std::{iter, sync::Arc};

/// A balanced tree with an item in each leaf. It is never empty.
#[derive(Clone, Debug)]
pub enum SharedList<T> {
    One(Arc<T>),
    /// The number of items, and the two parts.
    Two(usize, Arc<[Self; 2]>),
}

/// How many times longer than the other a part may grow before both are rebuilt.
const MOST_IMBALANCE: usize = 4;

impl<T: Clone> SharedList<T> {
    /// The list of `first` and then the `rest`.
    pub fn new(first: T, rest: impl IntoIterator<Item = T>) -> Self {
        Self::balanced(&Vec::from_iter(iter::once(first).chain(rest).map(Arc::new)))
    }

    fn balanced(items: &[Arc<T>]) -> Self {
        let (front, back) = items.split_at(items.len() / 2);
        match front {
            [] => Self::One(back[0].clone()),
            _ => Self::Two(items.len(), [front, back].map(Self::balanced).into()),
        }
    }

    pub fn len(&self) -> usize {
        if let Self::Two(len, _) = self { *len } else { 1 }
    }

    fn leaves(&self) -> impl Iterator<Item = &Arc<T>> {
        let mut waiting = vec![self];
        iter::from_fn(move || {
            loop {
                match waiting.pop()? {
                    Self::One(item) => return Some(item),
                    Self::Two(_, parts) => waiting.extend(parts.iter().rev()),
                }
            }
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.leaves().map(|item| &**item)
    }

    /// The item at `index`, or the last if there are too few.
    pub fn at(&self, index: usize) -> &T {
        match self {
            Self::One(item) => item,
            Self::Two(_, parts) => {
                let (part, index) = locate(parts, index);
                parts[part].at(index)
            }
        }
    }

    pub fn at_mut(&mut self, index: usize) -> &mut T {
        match self {
            Self::One(item) => Arc::make_mut(item),
            Self::Two(_, parts) => {
                let (part, index) = locate(parts, index);
                Arc::make_mut(parts)[part].at_mut(index)
            }
        }
    }

    pub fn insert_after(&mut self, index: usize, item: T) {
        match self {
            Self::One(_) => *self = Self::Two(2, [self.clone(), Self::One(item.into())].into()),
            Self::Two(_, parts) => {
                let (part, index) = locate(parts, index);
                Arc::make_mut(parts)[part].insert_after(index, item);
                self.recount();
            }
        }
    }

    /// Removes an item, unless it is the only one.
    pub fn remove(&mut self, index: usize) {
        let Self::Two(_, parts) = self else { return };
        let (part, index) = locate(parts, index);
        if parts[part].len() == 1 {
            *self = parts[1 - part].clone();
        } else {
            Arc::make_mut(parts)[part].remove(index);
            self.recount();
        }
    }

    fn recount(&mut self) {
        let Self::Two(len, parts) = self else { return };
        let [front, back] = parts.each_ref().map(Self::len);
        *len = front + back;
        if front.max(back) > MOST_IMBALANCE * front.min(back) {
            let items = Vec::from_iter(self.leaves().cloned());
            *self = Self::balanced(&items);
        }
    }
}

impl<T: Clone + Eq> SharedList<T> {
    /// Takes from `other` each part that is equal and in the same place. True if that is all of it.
    pub fn share_with(&mut self, other: &Self) -> bool {
        let is_same = match (&mut *self, other) {
            (Self::One(our), Self::One(their)) => our == their,
            (Self::Two(len, ours), Self::Two(their_len, theirs)) if len == their_len => {
                let [front, back] = Arc::make_mut(ours);
                front.share_with(&theirs[0]) & back.share_with(&theirs[1])
            }
            _ => false,
        };
        if is_same {
            *self = other.clone();
        }
        is_same
    }
}

/// The part that holds `index`, and the index within it.
fn locate<T: Clone>(parts: &[SharedList<T>; 2], index: usize) -> (usize, usize) {
    index.checked_sub(parts[0].len()).map_or((0, index), |rest| (1, rest))
}

/// It never looks into a part that both share.
impl<T: Clone + Eq> PartialEq for SharedList<T> {
    fn eq(&self, other: &Self) -> bool {
        let (mut ours, mut theirs) = (vec![self], vec![other]);
        while let (true, Some(our), Some(their)) = (self.len() == other.len(), ours.pop(), theirs.pop()) {
            match (our, their) {
                (Self::One(our), Self::One(their)) if our != their => return false,
                (Self::Two(_, our), Self::Two(_, their)) if Arc::ptr_eq(our, their) => {}
                (Self::Two(len, parts), _) if *len >= their.len() => {
                    ours.extend(parts.iter().rev());
                    theirs.push(their);
                }
                (_, Self::Two(_, parts)) => {
                    ours.push(our);
                    theirs.extend(parts.iter().rev());
                }
                _ => {}
            }
        }
        self.len() == other.len()
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use rand::RngExt;

    use super::*;
    use crate::generate::seeded;

    #[test]
    fn it_changes_and_compares_as_a_vector_does() {
        let (mut random, mut list, mut plain) = (seeded(1), SharedList::new(0, []), vec![0]);
        let mut earlier = Vec::new();
        for _ in 0..600 {
            earlier.push((list.clone(), plain.clone()));
            let (index, item) = (random.random_range(0..plain.len()), random.random_range(0..2));
            match random.random_range(0..3) {
                0 => (*list.at_mut(index), plain[index]) = (item, item),
                1 if plain.len() > 1 => _ = (list.remove(index), plain.remove(index)),
                _ => _ = (list.insert_after(index, item), plain.insert(index + 1, item)),
            }
            assert!(list.iter().eq(&plain) && *list.at(index) == plain[index.min(plain.len() - 1)]);
            assert!(earlier.iter().all(|(old, old_plain)| (*old == list) == (*old_plain == plain)));
        }
        assert!(earlier.iter().all(|(old, plain)| old.iter().eq(plain)));
    }

    fn depth<T>(list: &SharedList<T>) -> usize {
        if let SharedList::Two(_, parts) = list { 1 + depth(&parts[0]).max(depth(&parts[1])) } else { 0 }
    }

    #[test]
    fn adding_at_one_end_keeps_it_shallow() {
        let mut list = SharedList::new(0, []);
        (0..10_000).for_each(|index| list.insert_after(index, index));
        assert!(depth(&list) <= 42, "{}", depth(&list));
    }

    thread_local!(static TOUCHES: Cell<usize> = const { Cell::new(0) });

    /// Counts each time that it is copied or compared.
    #[derive(Eq)]
    struct Counted(usize);

    impl Clone for Counted {
        fn clone(&self) -> Self {
            TOUCHES.set(TOUCHES.get() + 1);
            Self(self.0)
        }
    }

    impl PartialEq for Counted {
        fn eq(&self, other: &Self) -> bool {
            TOUCHES.set(TOUCHES.get() + 1);
            self.0 == other.0
        }
    }

    #[test]
    fn a_change_to_a_copy_touches_only_the_item() {
        let list = SharedList::new(Counted(0), (1..100_000).map(Counted));
        let mut copy = list.clone();
        copy.at_mut(77_777).0 = 0;
        assert!(copy != list && list.at(77_777).0 == 77_777);
        assert_eq!(TOUCHES.get(), 2);

        let mut apart = SharedList::new(Counted(0), copy.iter().skip(1).cloned());
        assert!(!apart.share_with(&list) && apart == copy);
        TOUCHES.set(0);
        assert!(apart != list && TOUCHES.get() == 1);
    }
}
