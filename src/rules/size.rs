//! The rows and columns of a board.

use std::{array, fmt, sync::LazyLock};

use super::{Cell, Cells, Side};

/// From 1 × 1 to 16 × 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

/// The cells of the first `n` rows, for each `n`.
static FIRST_ROWS: LazyLock<[Cells; Size::MAX + 1]> = LazyLock::new(|| {
    array::from_fn(|rows| Cells::from_rows(array::from_fn(|row| if row < rows { u16::MAX } else { 0 })))
});

impl Size {
    /// The most rows, and the most columns, that a board can have.
    pub const MAX: usize = 16;

    /// The size, if both figures are from 1 to [`Size::MAX`].
    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        let allowed = 1..=Self::MAX;
        (allowed.contains(&rows) && allowed.contains(&columns))
            .then_some(Self { rows: rows as u8, columns: columns as u8 })
    }

    /// The nearest size that a board can have.
    pub fn clamped(rows: usize, columns: usize) -> Self {
        Self { rows: rows.clamp(1, Self::MAX) as u8, columns: columns.clamp(1, Self::MAX) as u8 }
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The side of the smallest square that holds this size.
    pub fn longer_side(self) -> usize {
        self.rows().max(self.columns())
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows()).flat_map(move |row| (0..self.columns()).map(move |column| Cell::new(row, column)))
    }

    /// Every cell, as a set.
    #[inline]
    pub fn area(self) -> Cells {
        let row = u16::MAX >> (Self::MAX - self.columns());
        Cells::from_rows([row; Self::MAX]) & FIRST_ROWS[self.rows()]
    }

    /// The cells along one side of the border.
    pub fn border(self, side: Side) -> Cells {
        self.area() - self.area().shifted(side.opposite(), 1)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.rows, self.columns)
    }
}
