//! One level as RON spells it.

use std::{borrow::Cow, fmt};

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{
    format::{
        Fault, Level, Recording,
        diagrams::{MOST_LINES, TOO_MANY_LINES},
    },
    rules::{Board, Tilts},
};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
pub(super) struct LevelText<'a> {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    note: String,
    #[serde(borrow, deserialize_with = "some_lines")]
    board: Vec<Quoted<'a>>,
    #[serde(borrow, default, skip_serializing_if = "Option::is_none")]
    recording: Option<RecordingText<'a>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Recording", deny_unknown_fields)]
struct RecordingText<'a> {
    #[serde(borrow)]
    tilts: Quoted<'a>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    score: Option<usize>,
}

/// A string that borrows from the file, so that a fault inside it can be placed.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Quoted<'a>(#[serde(borrow)] Cow<'a, str>);

impl Quoted<'_> {
    /// The offset in `file` of a byte of this string. One with escapes is a copy, and has none.
    fn offset_in(&self, file: &str, within: usize) -> Option<usize> {
        matches!(self.0, Cow::Borrowed(_)).then(|| self.0.as_ptr().addr() - file.as_ptr().addr() + within)
    }
}

fn some_lines<'de: 'a, 'a, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Quoted<'a>>, D::Error> {
    let lines = deserializer.deserialize_seq(Lines)?;
    if lines.is_empty() { Err(de::Error::custom("the board has no lines")) } else { Ok(lines) }
}

struct Lines;

impl<'de> de::Visitor<'de> for Lines {
    type Value = Vec<Quoted<'de>>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of lines")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut lines = Vec::new();
        while let Some(line) = list.next_element()? {
            if lines.len() == MOST_LINES {
                return Err(de::Error::custom(TOO_MANY_LINES));
            }
            lines.push(line);
        }
        Ok(lines)
    }
}

impl LevelText<'_> {
    /// The level, or its fault at a place in `file`.
    pub fn checked(self, file: &str) -> Result<Level, Fault> {
        let fault_in = |string: &Quoted, within, cause| {
            let nearby = || self.board.iter().find_map(|line| line.offset_in(file, 0));
            Fault::new(string.offset_in(file, within).or_else(nearby).unwrap_or(0), cause)
        };
        let board = Board::from_lines(self.board.iter().map(|line| &*line.0))
            .map_err(|error| fault_in(&self.board[error.line], error.offset, error.cause))?;
        let recording = self.recording.map(|RecordingText { tilts, score }| match tilts.0.parse::<Tilts>() {
            Ok(tilts) => Ok(Recording { tilts, score }),
            Err(error) => Err(fault_in(&tilts, error.offset, error.to_string())),
        });
        let recording = recording.transpose()?;
        Ok(Level { title: self.title, note: self.note, board, recording })
    }
}

impl From<&Level> for LevelText<'_> {
    fn from(level: &Level) -> Self {
        Self {
            title: level.title.clone(),
            note: level.note.clone(),
            board: level.board.to_string().lines().map(|line| Quoted(line.to_owned().into())).collect(),
            recording: (level.recording.as_ref()).map(|recording| RecordingText {
                tilts: Quoted(recording.tilts.to_string().into()),
                score: recording.score,
            }),
        }
    }
}
