//! Sets of cells as 256 bits.

use std::{
    array, fmt,
    hash::{Hash, Hasher},
    iter,
    num::NonZeroU128,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign},
};

use serde::{Deserialize, Serialize};
use wide::{bytemuck::cast, u16x8};

use super::{Cell, Side};

/// A set of cells.
///
/// Each row is a 16-bit lane. The even rows share one vector and the odd rows the other, so that a
/// shift in any direction carries nothing between the two.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Cell>", into = "Vec<Cell>")]
pub struct Cells([u16x8; 2]);

impl Cells {
    /// No cells.
    pub const EMPTY: Self = Self([u16x8::ZERO; 2]);

    /// The cells of each row; bit 0 is the westmost.
    #[inline(always)]
    pub(crate) fn from_rows(rows: [u16; 16]) -> Self {
        let every_other = |first: usize| u16x8::from(array::from_fn(|lane| rows[lane * 2 + first]));
        Self([every_other(0), every_other(1)])
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        cast(self.0)
    }

    /// Whether there are no cells.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == u16x8::ZERO
    }

    /// The number of cells.
    #[inline]
    pub fn len(self) -> usize {
        self.words().iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether `cell` is one of them.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.row() % 2].as_array()[cell.row() / 2] >> cell.column() & 1 == 1
    }

    /// Whether the sets share a cell.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Adds `cell`.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.row() % 2].as_mut_array()[cell.row() / 2] |= 1 << cell.column();
    }

    /// Adds or removes `cell`.
    pub fn set(&mut self, cell: Cell, present: bool) {
        *self = if present { *self | cell.into() } else { *self - cell.into() };
    }

    /// The cells, in a fixed order that is not reading order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let mut halves: [u128; 2] = cast(self.0);
        iter::from_fn(move || {
            // The only branch is the one that ends the loop.
            let parity = usize::from(halves[0] == 0);
            let bit = NonZeroU128::new(halves[parity])?.trailing_zeros() as usize;
            halves[parity] &= halves[parity] - 1;
            Some(Cell::new(bit / 16 * 2 + parity, bit % 16))
        })
    }

    /// Every cell moved `by` steps towards `side`. Cells that leave the largest board are dropped.
    #[inline(always)]
    pub fn shifted(self, side: Side, by: usize) -> Self {
        let [even, odd] = self.0;
        // Moving an odd number of rows makes the even rows odd.
        let [first, second] = [self.0[by % 2], self.0[1 - by % 2]];
        let (fewer, more) = ((by / 2) as isize, by.div_ceil(2) as isize);
        Self(match side {
            Side::East => [even << by as u32, odd << by as u32],
            Side::West => [even >> by as u32, odd >> by as u32],
            Side::North => [lanes_from(first, fewer), lanes_from(second, more)],
            Side::South => [lanes_from(first, -more), lanes_from(second, -fewer)],
        })
    }

    /// These cells, and all that they reach by going towards `side` through cells of `through`.
    #[inline(always)]
    pub fn spread(mut self, side: Side, mut through: Self) -> Self {
        // Doubling the stride crosses 15 cells in four rounds, with no branch to mispredict.
        for round in 0..4 {
            self |= through & self.shifted(side, 1 << round);
            through &= through.shifted(side, 1 << round);
        }
        self
    }
}

/// Each lane takes the value `offset` lanes on, or 0. With a constant offset this is one instruction.
#[inline(always)]
fn lanes_from(vector: u16x8, offset: isize) -> u16x8 {
    let lanes = vector.to_array();
    let mut moved = [0; 8];
    for (lane, value) in moved.iter_mut().enumerate() {
        *value = lanes.get(lane.wrapping_add_signed(offset)).copied().unwrap_or(0);
    }
    u16x8::from(moved)
}

macro_rules! set_operator {
    ($Trait:ident $method:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $Trait for Cells {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let combine = |$a: u16x8, $b: u16x8| $word;
                Self([combine(self.0[0], other.0[0]), combine(self.0[1], other.0[1])])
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
        state.write(&cast::<_, [u8; 32]>(self.0));
    }
}

impl From<Cell> for Cells {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self::from_iter([cell])
    }
}

impl From<Vec<Cell>> for Cells {
    fn from(cells: Vec<Cell>) -> Self {
        Self::from_iter(cells)
    }
}

impl From<Cells> for Vec<Cell> {
    fn from(cells: Cells) -> Self {
        cells.iter().collect()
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
