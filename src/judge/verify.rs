//! Replaying recordings in the simulation and comparing their claims.

use std::collections::BTreeSet;

use super::habits::{Answers, Habit};
use crate::{
    format::{
        Diagnostic, Source,
        answers::{self, Claim},
    },
    sim::Runner,
};

/// One case beside its claim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The case, from 1.
    pub case: usize,
    /// The true score; none for an answer past the last case.
    pub score: Option<usize>,
    /// None where the answers end too early.
    pub claim: Option<Claim>,
    /// For a wrong item of an answer file, its `file:line:column`; for a missing one, the file.
    pub place: Option<String>,
}

impl Verdict {
    /// Whether the claim is the true score.
    pub fn is_right(&self) -> bool {
        self.score.is_some() && self.score == self.claim.as_ref().and_then(Claim::score)
    }
}

/// What verifying one set of claims found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The name of the answer file; none for a file's own recordings.
    pub name: Option<String>,
    /// A verdict for each claim, then one for the first extra answer. Empty if nothing is claimed.
    pub verdicts: Vec<Verdict>,
    /// Levels that claim no score.
    pub unclaimed: usize,
    /// The score that is meant for each case, once any habits are set aside.
    pub meant: Vec<Option<usize>>,
    /// The habits of answers that are otherwise right.
    pub habits: BTreeSet<Habit>,
}

/// Checks `cases` against each of the `answers`, or against their own claims if there are none.
pub fn verify(runner: &mut Runner, cases: &Source, answers: &[Source]) -> Result<Vec<Report>, Diagnostic> {
    if answers.is_empty() {
        return Ok(vec![verify_recordings(runner, cases)?]);
    }
    let mut scores = Vec::new();
    cases.for_each_level(|level| scores.push(runner.score(&level.board, level.tilts())))?;
    let report = |file: &Source| {
        let read = Answers::read(file.text(), &scores);
        Report {
            name: Some(file.name().into()),
            verdicts: compare(&scores, file),
            unclaimed: 0,
            meant: read.scores(scores.len()),
            habits: if read.are(&scores) { read.habits } else { BTreeSet::new() },
        }
    };
    Ok(answers.iter().map(report).collect())
}

fn verify_recordings(runner: &mut Runner, cases: &Source) -> Result<Report, Diagnostic> {
    let mut report = Report::default();
    cases.for_each_level(|level| {
        report.meant.push(level.claim());
        match level.claim() {
            Some(claim) => {
                let (case, score) = (report.meant.len(), Some(runner.score(&level.board, level.tilts())));
                report.verdicts.push(Verdict { case, score, claim: Some(Claim::Score(claim)), place: None });
            }
            None => report.unclaimed += 1,
        }
    })?;
    Ok(report)
}

/// Pairs true scores with the items of an answer file.
pub fn compare(scores: &[usize], answers: &Source) -> Vec<Verdict> {
    let (offsets, claims): (Vec<_>, Vec<_>) = answers::claims(answers.text()).take(scores.len() + 1).unzip();
    let placed = |mut verdict: Verdict| {
        verdict.place = (!verdict.is_right()).then(|| match offsets.get(verdict.case - 1) {
            Some(&offset) => {
                let (line, column) = answers.line_and_column(offset);
                format!("{}:{line}:{column}", answers.name())
            }
            None => answers.name().into(),
        });
        verdict
    };
    verdicts(scores, claims).map(placed).collect()
}

/// Pairs true scores with `claims`, up to the first extra one.
pub fn verdicts(scores: &[usize], claims: impl IntoIterator<Item = Claim>) -> impl Iterator<Item = Verdict> {
    let mut claims = claims.into_iter();
    let scores_then_none = scores.iter().copied().map(Some).chain([None]);
    let all =
        scores_then_none.zip(1..).map(move |(score, case)| Verdict { case, score, claim: claims.next(), place: None });
    all.filter(|verdict| verdict.score.is_some() || verdict.claim.is_some())
}
