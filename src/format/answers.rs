//! Answer files: a program's output, one item per case.

use std::{fmt, ops::Range, path::Path};

use serde::Serialize;

use super::{
    Format, Level, ReadError, Source, counted,
    judge::{
        self,
        lines::{CTRL_Z, is_separator, narrow},
    },
    pairing, shortened,
};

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

    /// Makes this the claim of `level`, if it is a score.
    pub fn give_to(&self, level: &mut Level) {
        if let Some(score) = self.score() {
            level.recording.get_or_insert_default().score = Some(score);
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
    text.trim_end_matches(CTRL_Z).split_ascii_whitespace().map(move |item| {
        // A judge compares text, so `07` and `+7` are not 7.
        let is_plain = item == "0" || !item.starts_with(['0', '+']);
        let score = item.parse().ok().filter(|_| is_plain);
        let claim = score.map_or_else(|| Claim::Text(shortened(item, 40)), Claim::Score);
        (item.as_ptr().addr() - text.as_ptr().addr(), claim)
    })
}

/// Reads the answer files that go with the cases at `input`, `X.ans` before `X.out`.
/// RON holds its own claims, and has none.
pub fn read_paired(input: &Path, format: Format) -> Result<Vec<Source>, ReadError> {
    if format == Format::Ron || input == "-" {
        return Ok(Vec::new());
    }
    let mut files =
        pairing::answer_files(input).iter().map(|path| Source::read(path)).collect::<Result<Vec<_>, _>>()?;
    // `a.in` pairs with `a.out`, which is also what a compiler calls the program itself.
    if !files.iter().all(Source::is_binary) {
        files.retain(|file| !file.is_binary());
    }
    Ok(files)
}

/// The scores under a closing heading of judge text, as an answer file with the same name and lines.
pub fn enclosed(cases: &Source) -> Option<Source> {
    let is_judge_text = cases.format() == Format::Judge && !cases.is_diagrams();
    let place = is_judge_text.then(|| judge::read(cases, drop).ok())??.answers?;
    Some(enclosed_at(cases, place))
}

/// As [`enclosed`], where reading the cases has already found the `place`.
pub fn enclosed_at(cases: &Source, place: Range<usize>) -> Source {
    let (line, column) = cases.line_and_column(place.start);
    let plain = |c: char| if is_separator(c) && !c.is_ascii_whitespace() { ' ' } else { narrow(c) };
    let mut text = "\n".repeat(line - 1) + &" ".repeat(column - 1);
    text.extend(cases.text()[place].chars().map(plain));
    Source::new(cases.name(), text)
}

/// All the answers to the `cases` that were read from `path`: their own, then those of paired files.
pub fn read_all(path: &Path, cases: &Source) -> Result<Vec<Source>, ReadError> {
    Ok(enclosed(cases).into_iter().chain(read_paired(path, cases.format())?).collect())
}

/// Gives `levels` the claims of an answer file. Returns what did not carry over, if anything.
pub fn adopt(levels: &mut [Level], answers: &Source) -> Option<String> {
    levels.iter_mut().zip(claims(answers.text())).for_each(|(level, (_, claim))| claim.give_to(level));
    misfit(levels.len(), answers)
}

/// What of an answer file does not carry over to that many `levels`, if anything.
pub fn misfit(levels: usize, answers: &Source) -> Option<String> {
    let mut items = claims(answers.text());
    let adopted = items.by_ref().take(levels).filter_map(|(_, claim)| claim.score()).count();
    let (name, cases) = (answers.name(), counted(levels, "case"));
    if adopted < levels {
        Some(format!("{name} has a score for only {adopted} of {cases}; the others claim nothing"))
    } else {
        items.next().map(|_| format!("{name} has more answers than the {cases}; the extra ones are left out"))
    }
}
