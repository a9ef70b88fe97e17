//! Best runs and games in progress, a file for each board, and the ways back to them.

use serde::{Deserialize, Serialize};

use super::{
    file::{SaveKind, fingerprint, migrate},
    table::{Record, latest},
};
use crate::{
    format::{Level, Versions},
    game::{goal::Stars, host::FileName},
    generate::Grade,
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
    /// Of the runs that had no help.
    pub best: Option<Best>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub helped: Option<Best>,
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
    /// Whether it has had a hint, or began with somebody else's tilts.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_helped: bool,
}

impl Best {
    /// The shorter run, or the first of two as long. Stars once earned are kept.
    pub fn of(runs: [Option<Self>; 2]) -> Option<Self> {
        let stars = runs.iter().flatten().map(|run| run.stars).max()?;
        runs.into_iter().flatten().min_by_key(|run| run.tilts.len()).map(|run| Self { stars, ..run })
    }
}

impl Progress {
    /// Those earned with help count until the level is cleared without.
    pub fn stars(&self) -> Stars {
        self.best.as_ref().or(self.helped.as_ref()).map(|best| best.stars).unwrap_or_default()
    }

    pub fn is_cleared(&self) -> bool {
        self.best.is_some() || self.helped.is_some()
    }

    /// Whether it has been cleared only with help.
    pub fn is_helped(&self) -> bool {
        self.best.is_none() && self.helped.is_some()
    }

    /// Cleared, and not begun again.
    pub fn is_finished(&self) -> bool {
        self.is_cleared() && self.game.is_none()
    }
}

impl SaveKind for Progress {
    const PLACE: &str = "boards";
    /// Version 2 only adds to version 1, whose runs all count as unaided.
    const VERSIONS: Versions = Versions(&[|text| migrate(text, |old: Self| old)]);
}

impl Record for Progress {
    fn merged(base: &Self, mine: &Self, theirs: Self) -> Self {
        Self {
            best: Best::of([theirs.best, mine.best.clone()]),
            helped: Best::of([theirs.helped, mine.helped.clone()]),
            game: latest(&base.game, &mine.game, theirs.game),
        }
    }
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
    pub endless: Option<Grade>,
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
