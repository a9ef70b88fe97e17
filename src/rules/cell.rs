//! One place on a board.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Side, Size};

/// A cell of the largest board. Indices count from 0; users see them counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell(u8);

impl Cell {
    /// Every cell, at its [`index`](Self::index).
    pub const ALL: [Self; 256] = {
        let (mut all, mut index) = ([Self(0); 256], 0);
        while index < all.len() {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// The cell at these indices.
    ///
    /// # Panics
    /// If either is [`Size::MAX`] or more.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Self {
        assert!(row < Size::MAX && column < Size::MAX);
        Self((row * Size::MAX + column) as u8)
    }

    /// The row, from 0 in the north.
    pub const fn row(self) -> usize {
        self.index() / Size::MAX
    }

    /// The column, from 0 in the west.
    pub const fn column(self) -> usize {
        self.index() % Size::MAX
    }

    /// A number below 256 for tables, in reading order.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The next cell towards `side`, unless that is off the largest board.
    #[inline]
    pub fn beside(self, side: Side) -> Option<Self> {
        self.towards(side, 1)
    }

    /// The cell `steps` away towards `side`, unless that is off the largest board.
    #[inline]
    pub fn towards(self, side: Side, steps: u8) -> Option<Self> {
        let (down, across) = side.offset();
        let row = self.row().wrapping_add_signed(isize::from(down) * isize::from(steps));
        let column = self.column().wrapping_add_signed(isize::from(across) * isize::from(steps));
        (row < Size::MAX && column < Size::MAX).then(|| Self::new(row, column))
    }

    /// How far towards `side` the cell lies; the front ball of a roll has the most.
    pub fn advance(self, side: Side) -> i8 {
        let (down, across) = side.offset();
        self.row() as i8 * down + self.column() as i8 * across
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row() + 1, self.column() + 1)
    }
}
