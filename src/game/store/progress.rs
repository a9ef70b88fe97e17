//! Best runs and games in progress, a file for each board, and the level that Continue leads to.

use serde::{Deserialize, Serialize};

use super::{Store, fingerprint};
use crate::{
    game::shelf::Difficulty,
    rules::{Board, Tilts},
};

/// What the player has done on one board, whichever pack it is in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    pub best: Option<Best>,
    pub game: Option<Attempts>,
}

/// The shortest run that cleared a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    pub tilts: Tilts,
    pub stars: u8,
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

/// The level that was played last. It carries its board, since its pack may change or go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Last {
    pub pack: String,
    pub title: String,
    pub note: String,
    pub board: Vec<String>,
    pub file: Option<String>,
    pub endless: Option<Difficulty>,
}

fn file_of(board: &Board) -> String {
    format!("boards/{}.ron", fingerprint(board.to_string().as_bytes()))
}

impl Best {
    /// The shorter run, or the first of two as long. Stars once earned are kept.
    pub fn of(runs: [Option<Self>; 2]) -> Option<Self> {
        let stars = runs.iter().flatten().map(|run| run.stars).max()?;
        runs.into_iter().flatten().min_by_key(|run| run.tilts.len()).map(|run| Self { stars, ..run })
    }
}

impl Record {
    pub fn stars(&self) -> u8 {
        self.best.as_ref().map_or(0, |best| best.stars)
    }
}

impl Store {
    pub fn record(&mut self, board: &Board) -> Record {
        self.read(&file_of(board))
    }

    /// Keeps `game`, and `run` if it is the best so far.
    pub fn keep(&mut self, board: &Board, game: Option<Attempts>, run: Option<Best>) {
        self.update(&file_of(board), |record: &mut Record| {
            record.game = game;
            record.best = Best::of([record.best.take(), run]);
        });
    }

    pub fn last(&mut self) -> Option<Last> {
        self.read("last.ron")
    }

    pub fn set_last(&mut self, last: Last) {
        self.update("last.ron", |saved| *saved = Some(last));
    }
}
