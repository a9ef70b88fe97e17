//! The four sides of a cell or a board.

use std::fmt;

/// A side of a cell or a board, and the direction that leads to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Towards row 1.
    North,
    /// Towards the last column.
    East,
    /// Towards the last row.
    South,
    /// Towards column 1.
    West,
}

impl Side {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The side across from this one.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The side a quarter turn clockwise from this one.
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The change in (row, column) of one step this way.
    pub const fn offset(self) -> (i8, i8) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    /// The side's capital initial.
    pub const fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    /// An arrow that points this way.
    pub const fn arrow(self) -> char {
        ['↑', '→', '↓', '←'][self as usize]
    }

    /// The side with this initial, in either case.
    #[inline]
    pub fn from_letter(letter: char) -> Option<Self> {
        // A table, since random tilts defeat the branch predictor.
        const BY_LETTER: [Option<Side>; 128] = {
            let mut table = [None; 128];
            let mut index = 0;
            while index < Side::ALL.len() {
                let side = Side::ALL[index];
                table[side.letter() as usize] = Some(side);
                table[side.letter().to_ascii_lowercase() as usize] = Some(side);
                index += 1;
            }
            table
        };
        *BY_LETTER.get(letter as usize)?
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["north", "east", "south", "west"][*self as usize])
    }
}
