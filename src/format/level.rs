//! What a file holds, in either format.

use crate::rules::{Board, Tilt, Tilts};

/// The levels of one file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pack {
    /// Empty if it has none.
    pub title: String,
    /// The levels, which judge text calls cases.
    pub levels: Vec<Level>,
}

/// A board with what people wrote about it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Level {
    /// Empty if it has none.
    pub title: String,
    /// A line for the player; empty if it has none.
    pub note: String,
    /// The maze and its pieces.
    pub board: Board,
    /// A run on this board.
    pub recording: Option<Recording>,
}

/// Tilts that someone made, and the score that they claim for them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Recording {
    /// The instructions.
    pub tilts: Tilts,
    /// The claimed score, which may be wrong.
    pub score: Option<usize>,
}

impl Level {
    /// The recorded tilts; none if there is no recording.
    pub fn tilts(&self) -> &[Tilt] {
        self.recording.as_ref().map_or(&[], |recording| &recording.tilts)
    }

    /// The score that the recording claims.
    pub fn claim(&self) -> Option<usize> {
        self.recording.as_ref()?.score
    }

    /// The recording with other tilts, or another claim. The level's own claim is about its own tilts,
    /// and no tilts with no claim are no recording.
    pub fn recording_with(&self, tilts: Option<Tilts>, claim: Option<usize>) -> Option<Recording> {
        let Recording { tilts, score } =
            tilts.map(|tilts| Recording { tilts, score: None }).or(self.recording.clone()).unwrap_or_default();
        Some(Recording { tilts, score: claim.or(score) }).filter(|recording| *recording != Recording::default())
    }

    /// The level with `tilts` as its recording, claiming their true score.
    #[must_use]
    pub fn recorded(self, tilts: Tilts) -> Self {
        let score = Some(self.board.score(&tilts));
        Self { recording: Some(Recording { tilts, score }), ..self }
    }
}

impl From<Board> for Level {
    fn from(board: Board) -> Self {
        Self { title: String::new(), note: String::new(), board, recording: None }
    }
}

impl From<Level> for Pack {
    fn from(level: Level) -> Self {
        Self { title: String::new(), levels: vec![level] }
    }
}
