//! The mistakes that contestants' programs are known to make, and what a program with one of them answers.
//!
//! They are wrong on purpose, and never decide a score. Nothing here opens a file or starts a thread.

mod coverage;
mod diagnosis;
mod input;
mod roller;
mod variant;

use std::fmt;

pub use coverage::Coverage;
pub use diagnosis::{Diagnosis, Evidence};
pub use input::Input;
pub use roller::Replay;
pub use variant::Variant;

/// A known mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mistake {
    /// Lets a hole swallow every ball.
    HolesNeverFill,
    /// Fills the hole but keeps the ball there.
    BallRestsOnHole,
    /// Takes a letter as the way to roll.
    LettersReversed,
    /// Moves balls in reading order, in input order or back ball first.
    WrongBallOrder,
    /// Lets balls share a cell.
    BallsPassThrough,
    /// Never removes a square.
    SquareCountedAgain,
    /// Scores only where a ball stops.
    CollectsOnlyAtRest,
    /// Reads a piece's place as column, then row.
    RowAndColumnSwapped,
    /// Reads tilts with `%c`, so white space uses them up.
    SpacesReadAsTilts,
    /// Does not clear its arrays.
    StateKeptBetweenCases,
}

impl Mistake {
    /// Every one.
    pub const ALL: [Self; 10] = [
        Self::HolesNeverFill,
        Self::BallRestsOnHole,
        Self::LettersReversed,
        Self::WrongBallOrder,
        Self::BallsPassThrough,
        Self::SquareCountedAgain,
        Self::CollectsOnlyAtRest,
        Self::RowAndColumnSwapped,
        Self::SpacesReadAsTilts,
        Self::StateKeptBetweenCases,
    ];

    /// Its name in reports, such as `holes-never-fill`.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// What to tell the program's author.
    pub fn advice(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::HolesNeverFill => ("holes-never-fill", "A hole takes one ball, and is plain floor from then on."),
            Self::BallRestsOnHole => {
                ("ball-rests-on-hole", "A ball that falls into a hole is gone, and later balls roll over it.")
            }
            Self::LettersReversed => {
                ("letters-reversed", "A letter names the side that is raised, so N rolls the balls south.")
            }
            Self::WrongBallOrder => {
                ("wrong-ball-order", "At every tilt, move first the ball that is furthest along the way they roll.")
            }
            Self::BallsPassThrough => ("balls-pass-through", "A ball stops in the cell before a resting ball."),
            Self::SquareCountedAgain => ("square-counted-again", "Remove a square once a ball has collected it."),
            Self::CollectsOnlyAtRest => {
                ("collects-only-at-rest", "A ball collects every square that it rolls over, not only the last.")
            }
            Self::RowAndColumnSwapped => {
                ("row-and-column-swapped", "A piece's first number is its row, and the second is its column.")
            }
            Self::SpacesReadAsTilts => {
                ("spaces-read-as-tilts", "\"%c\" also reads spaces and line ends, so read each tilt with \" %c\".")
            }
            Self::StateKeptBetweenCases => {
                ("state-kept-between-cases", "Clear every array and counter at the start of each case.")
            }
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
