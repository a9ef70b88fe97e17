//! Which bit of a hex digit means which wall.

use std::{fmt, str::FromStr};

use crate::rules::{Cell, Cells, Maze, Side};

/// The sides that the bits 8, 4, 2 and 1 stand for. The usual order is `NESW`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WallOrder([Side; 4]);

impl WallOrder {
    /// All 24 orders, the usual one first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..256).filter_map(|code: usize| Self::new([6, 4, 2, 0].map(|shift| Side::ALL[code >> shift & 3])))
    }

    fn new(sides: [Side; 4]) -> Option<Self> {
        Side::ALL.iter().all(|side| sides.contains(side)).then_some(Self(sides))
    }

    /// The cells walled on each side, given the cells whose digit has each bit.
    #[inline]
    pub(super) fn walls(self, bits: &[Cells; 4]) -> [Cells; 4] {
        let mut walls = [Cells::EMPTY; 4];
        for (side, cells) in self.0.into_iter().zip(bits) {
            walls[side as usize] = *cells;
        }
        walls
    }

    /// The hex digit for one cell's walls.
    pub fn digit(self, maze: &Maze, cell: Cell) -> u8 {
        let value = self.0.iter().fold(0, |value, &side| value * 2 + usize::from(maze.has_wall(cell, side)));
        b"0123456789ABCDEF"[value]
    }

    /// Each side with its bit, from 8 down.
    pub fn bits(self) -> [(Side, u8); 4] {
        [0, 1, 2, 3].map(|place| (self.0[place], 8 >> place))
    }

    /// The order spelled out: "N=8 E=4 S=2 W=1".
    pub fn legend(self) -> String {
        self.bits().map(|(side, bit)| format!("{}={bit}", side.letter())).join(" ")
    }
}

impl Default for WallOrder {
    fn default() -> Self {
        Self(Side::ALL)
    }
}

impl fmt::Display for WallOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|side| side.letter().fmt(f))
    }
}

impl FromStr for WallOrder {
    type Err = &'static str;

    fn from_str(letters: &str) -> Result<Self, Self::Err> {
        let sides: Option<Vec<_>> = letters.chars().map(Side::from_letter).collect();
        (sides.and_then(|sides| Self::new(sides.try_into().ok()?)))
            .ok_or("give N, E, S and W once each, for the bits 8, 4, 2 and 1")
    }
}
