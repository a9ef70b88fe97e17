//! Best runs and games in progress, a file for each board, and the ways back to them.

use serde::{Deserialize, Serialize};

use super::{
    file::{SaveKind, fingerprint},
    table::{Record, latest},
};
use crate::{
    format::Level,
    game::{goal::Stars, host::FileName},
    rules::{Board, Tilts},
};

/// The key of the saves that belong to a board.
pub fn key_of(board: &Board) -> String {
    fingerprint(board.to_string().as_bytes())
}

/// What the player has done on one board, whichever pack it is in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    pub best: Option<Best>,
    pub game: Option<Attempts>,
}

/// The shortest run that cleared a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    pub tilts: Tilts,
    pub stars: Stars,
}

/// A game with its whole undo history. Each restart begins a new attempt.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempts {
    /// Each at the place where it was given up.
    pub earlier: Vec<Attempt>,
    pub current: Attempt,
    /// Those whose restart was undone, each with the place in the attempt before it where that was.
    pub later: Vec<Attempt>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    pub tilts: Tilts,
    pub place: usize,
}

impl Best {
    /// The shorter run, or the first of two as long. Stars once earned are kept.
    pub fn of(runs: [Option<Self>; 2]) -> Option<Self> {
        let stars = runs.iter().flatten().map(|run| run.stars).max()?;
        runs.into_iter().flatten().min_by_key(|run| run.tilts.len()).map(|run| Self { stars, ..run })
    }
}

impl Progress {
    pub fn stars(&self) -> Stars {
        self.best.as_ref().map(|best| best.stars).unwrap_or_default()
    }

    /// Cleared, and not begun again.
    pub fn is_finished(&self) -> bool {
        self.best.is_some() && self.game.is_none()
    }
}

impl SaveKind for Progress {
    const PLACE: &str = "boards";
}

impl Record for Progress {
    fn merged(base: &Self, mine: &Self, theirs: Self) -> Self {
        Self { best: Best::of([theirs.best, mine.best.clone()]), game: latest(&base.game, &mine.game, theirs.game) }
    }
}

/// How hard endless puzzles are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    Gentle,
    Steady,
    Tricky,
    Fiendish,
}

/// A level that was played. It carries its board, since its pack may change or go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Visit {
    pub pack: String,
    pub title: String,
    pub note: String,
    pub board: Board,
    pub file: Option<FileName>,
    pub endless: Option<Difficulty>,
}

impl Visit {
    pub fn level(&self) -> Level {
        Level { title: self.title.clone(), note: self.note.clone(), ..self.board.into() }
    }
}

/// The level that Continue leads to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Last(pub Option<Visit>);

impl SaveKind for Last {
    const PLACE: &str = "last";
}

impl Record for Last {}

/// A level that no pack or file holds, kept from when it is begun until it is cleared.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Unfinished(pub Option<Visit>);

impl SaveKind for Unfinished {
    const PLACE: &str = "unfinished";
}

impl Record for Unfinished {}
