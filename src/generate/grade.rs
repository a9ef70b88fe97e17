//! Four bands of difficulty, and the puzzles made for them.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{
    candidate::Target,
    change::random_board,
    difficulty::Difficulty,
    random::{Random, pick},
    search::search,
};
use crate::{format::Level, rules::Size};

/// A band of difficulty. It prints as its name, which is the word that players see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Grade {
    /// Up to 3.9.
    Gentle,
    /// From 4.0 to 5.4.
    Steady,
    /// From 5.5 to 6.9.
    Tricky,
    /// From 7.0.
    Fiendish,
}

/// The search for a puzzle of a given size ended, or was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("found no {grade} puzzle on a {size} board; try a larger board or an easier grade")]
pub struct NoPuzzle {
    /// The grade that was asked for.
    pub grade: Grade,
    /// The size that was asked for.
    pub size: Size,
}

/// The side of a square board, and its balls, squares and holes.
type Kind = (usize, [usize; 3]);

impl Grade {
    /// All four, easiest first.
    pub const ALL: [Self; 4] = [Self::Gentle, Self::Steady, Self::Tricky, Self::Fiendish];

    /// The grade that `difficulty` falls in.
    pub fn of(difficulty: Difficulty) -> Self {
        Self::ALL.into_iter().find(|grade| difficulty <= *grade.band().end()).unwrap_or(Self::Fiendish)
    }

    /// The difficulty of the puzzles made for this grade. Anything easier is gentle too, but is not made.
    pub fn band(self) -> RangeInclusive<Difficulty> {
        let (least, most) = match self {
            Self::Gentle => (25, 39),
            Self::Steady => (40, 54),
            Self::Tricky => (55, 69),
            Self::Fiendish => (70, u8::MAX),
        };
        Difficulty::from_tenths(least)..=Difficulty::from_tenths(most)
    }

    fn par(self) -> RangeInclusive<usize> {
        match self {
            Self::Gentle => 5..=8,
            Self::Steady => 9..=14,
            Self::Tricky => 12..=24,
            Self::Fiendish => 14..=40,
        }
    }

    /// Small boards with few pieces, among which puzzles of this grade are common.
    fn kinds(self) -> &'static [Kind] {
        match self {
            Self::Gentle => &[(5, [1, 3, 0]), (4, [2, 2, 0]), (5, [2, 2, 0]), (4, [2, 2, 1])],
            Self::Steady => &[(5, [2, 2, 0]), (5, [2, 3, 0]), (5, [2, 2, 1]), (5, [2, 3, 1])],
            Self::Tricky => &[(6, [2, 3, 1]), (6, [3, 1, 0]), (6, [3, 2, 1]), (7, [2, 2, 1])],
            Self::Fiendish => &[(7, [3, 1, 0]), (7, [3, 2, 0]), (7, [3, 1, 1])],
        }
    }

    /// A small puzzle of this grade, with all that [`puzzle`](super::puzzle()) promises.
    /// There is none only if `stop` says yes.
    pub fn puzzle(self, random: &mut Random, stop: &dyn Fn() -> bool) -> Option<Level> {
        self.puzzle_within(&self.band(), random, stop)
    }

    /// The same, within a part of the grade's band.
    pub(super) fn puzzle_within(
        self,
        band: &RangeInclusive<Difficulty>,
        random: &mut Random,
        stop: &dyn Fn() -> bool,
    ) -> Option<Level> {
        let new_board = |random: &mut Random| {
            let (side, counts) = pick(random, self.kinds());
            random_board(Size::clamped(side, side), counts, random)
        };
        while !stop() {
            let target = Target { par: self.par(), difficulty: band.clone() };
            if let Some(level) = search(target, new_board, random, stop) {
                return Some(level);
            }
        }
        None
    }

    /// A puzzle of this grade on a board of `size`, which may be too small or too narrow to hold one.
    pub fn puzzle_of_size(self, size: Size, random: &mut Random, stop: &dyn Fn() -> bool) -> Result<Level, NoPuzzle> {
        let new_board = |random: &mut Random| {
            let (_, [balls, squares, holes]) = pick(random, self.kinds());
            // On a large board, one ball leaves much of the floor unused, and three have too many positions.
            let balls = if size.area().len() > 64 { 2 } else { balls };
            random_board(size, [balls, squares, holes], random)
        };
        let target = Target { par: self.par(), difficulty: self.band() };
        search(target, new_board, random, stop).ok_or(NoPuzzle { grade: self, size })
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["Gentle", "Steady", "Tricky", "Fiendish"][*self as usize])
    }
}
