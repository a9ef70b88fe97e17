//! Answer files: a program's output, one item per case.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{Format, Level, ReadError, Source, counted, shortened};

/// What someone says a case scores.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Claim {
    /// A number, written as the judge writes it.
    Score(usize),
    /// Anything else, shortened and safe to print. It is never right.
    Text(String),
}

impl Claim {
    /// The claimed score, if it is one.
    pub fn score(&self) -> Option<usize> {
        match *self {
            Self::Score(score) => Some(score),
            Self::Text(_) => None,
        }
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Score(score) => score.fmt(f),
            Self::Text(text) => write!(f, "`{text}`"),
        }
    }
}

/// The items of `text`, split by ASCII white space as a judge splits them, each with its byte offset.
pub fn claims(text: &str) -> impl Iterator<Item = (usize, Claim)> {
    text.split_ascii_whitespace().map(move |item| {
        // A judge compares text, so `07` and `+7` are not 7.
        let is_plain = item == "0" || !item.starts_with(['0', '+']);
        let score = item.parse().ok().filter(|_| is_plain);
        let claim = score.map_or_else(|| Claim::Text(shortened(item, 40)), Claim::Score);
        (item.as_ptr().addr() - text.as_ptr().addr(), claim)
    })
}

/// Reads the answer files that go with the cases at `input`: `X.ans` if there is one, else `X.out`.
/// RON holds its own claims, and has none.
pub fn read_paired(input: &Path, format: Format) -> Result<Vec<Source>, ReadError> {
    let candidates = ["ans", "ANS", "out", "OUT"].map(|extension| input.with_extension(extension));
    // A link that leads nowhere counts, so that reading it fails instead of passing for no claims.
    let is_there = |answers: &Path| answers.is_file() || (answers.is_symlink() && !answers.exists());
    let is_paired =
        |answers: &PathBuf| format == Format::Judge && input != "-" && answers != input && is_there(answers);
    candidates.into_iter().find(is_paired).iter().map(|path| Source::read(path)).collect()
}

/// Gives `levels` the claims of an answer file. Returns what did not carry over, if anything.
pub fn adopt(levels: &mut [Level], answers: &Source) -> Option<String> {
    let (mut items, mut adopted) = (claims(answers.text()), 0);
    for (level, (_, claim)) in levels.iter_mut().zip(&mut items) {
        if let Claim::Score(score) = claim {
            level.recording.get_or_insert_default().score = Some(score);
            adopted += 1;
        }
    }
    let (name, cases) = (answers.name(), counted(levels.len(), "case"));
    if adopted < levels.len() {
        Some(format!("{name} has a score for only {adopted} of {cases}; the others claim nothing"))
    } else {
        items.next().map(|_| format!("{name} has more answers than the {cases}; the extra ones are left out"))
    }
}
