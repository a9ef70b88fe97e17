//! The daily puzzles that were begun, each under its date.

use serde::{Deserialize, Serialize};

use super::{file::SaveKind, table::Record};
use crate::rules::Board;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Day {
    /// Kept because a later generator may make another for the date.
    pub board: Option<Board>,
    /// Whether it was cleared on the day itself, which is what a streak counts.
    pub was_on_time: bool,
}

impl SaveKind for Day {
    const PLACE: &str = "days";
}

impl Record for Day {
    fn merged(_: &Self, mine: &Self, theirs: Self) -> Self {
        Self { board: mine.board.or(theirs.board), was_on_time: mine.was_on_time || theirs.was_on_time }
    }
}
