//! Sets of cells as 256 bits.

use std::{
    array, fmt,
    hash::{Hash, Hasher},
    iter,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign},
};

use super::{Cell, Side};

/// A set of cells.
///
/// Word `w` holds rows `w`, `w + 4`, `w + 8` and `w + 12`, 16 bits each. Interleaved so, a shift in
/// any direction carries no bit from one word into another.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cells([u64; 4]);

impl Cells {
    /// No cells.
    pub const EMPTY: Self = Self([0; 4]);

    /// Whether there are no cells.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// The number of cells.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether `cell` is one of them.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.row() % 4] >> (cell.row() / 4 * 16 + cell.column()) & 1 == 1
    }

    /// Whether the sets share a cell.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Adds `cell`.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.insert_row(cell.row(), 1 << cell.column());
    }

    /// Adds or removes `cell`.
    pub fn set(&mut self, cell: Cell, present: bool) {
        *self = if present { *self | cell.into() } else { *self - cell.into() };
    }

    /// Adds the cells of one row; bit 0 of `columns` is the westmost.
    #[inline]
    pub(crate) fn insert_row(&mut self, row: usize, columns: u16) {
        self.0[row % 4] |= u64::from(columns) << (row / 4 * 16);
    }

    /// The cells, in a fixed order that is not reading order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let (mut words, mut word) = (self.0, 0);
        iter::from_fn(move || {
            while *words.get(word)? == 0 {
                word += 1;
            }
            let bit = words[word].trailing_zeros() as usize;
            words[word] &= words[word] - 1;
            Some(Cell::new(bit / 16 * 4 + word, bit % 16))
        })
    }

    /// Every cell moved `by` steps towards `side`. Cells that leave the largest board are dropped.
    #[inline(always)]
    pub fn shifted(self, side: Side, by: usize) -> Self {
        let each_row = |columns: u16| u64::from(columns) * 0x0001_0001_0001_0001;
        let words = self.0;
        Self(array::from_fn(|w| match side {
            Side::East => words[w] << by & each_row(u16::MAX << by),
            Side::West => words[w] >> by & each_row(u16::MAX >> by),
            Side::North => words[(w + by) % 4] >> ((w + by) / 4 * 16),
            Side::South => words[(w + 16 - by) % 4] << ((by + 3 - w) / 4 * 16),
        }))
    }

    /// These cells, and all that they reach by going towards `side` through cells of `through`.
    #[inline(always)]
    pub fn spread(mut self, side: Side, mut through: Self) -> Self {
        // Doubling the stride crosses 15 cells in four rounds, with no branch to mispredict.
        for stride in [1, 2, 4, 8] {
            self |= through & self.shifted(side, stride);
            through &= through.shifted(side, stride);
        }
        self
    }
}

macro_rules! set_operator {
    ($Trait:ident $method:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $Trait for Cells {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let combine = |$a: u64, $b: u64| $word;
                Self(array::from_fn(|w| combine(self.0[w], other.0[w])))
            }
        }

        impl $Assign for Cells {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl Hash for Cells {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(self.0.map(u64::to_le_bytes).as_flattened());
    }
}

impl From<Cell> for Cells {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self::from_iter([cell])
    }
}

impl FromIterator<Cell> for Cells {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|cell| cell.to_string())).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Size;

    #[test]
    fn shifting_moves_each_cell_as_stepping_does() {
        for cell in Size::clamped(16, 16).cells() {
            for side in Side::ALL {
                for by in 0..16 {
                    let stepped = (0..by).try_fold(cell, |at, _| at.beside(side));
                    let shifted: Vec<_> = Cells::from(cell).shifted(side, by).iter().collect();
                    assert_eq!(shifted, Vec::from_iter(stepped));
                }
            }
        }
    }
}
