//! Replaying recordings in the simulation and comparing their claims.

use std::{cell::RefCell, collections::BTreeSet};

#[cfg(not(target_family = "wasm"))]
use rayon::prelude::*;

use super::habits::{self, Answers, Habit, Output};
use crate::{
    format::{
        Diagnostic, Level, Source,
        answers::{self, Claim},
    },
    sim::{Pace, Runner},
};

/// Levels are read until they take about this many bytes, and then replayed on every core.
const BATCH_BYTES: usize = 2 << 20;

thread_local! {
    static RUNNER: RefCell<Runner> = RefCell::new(Runner::new(Pace::INSTANT));
}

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

/// A file whose levels have been replayed.
#[derive(Debug, Default)]
pub struct Replayed {
    /// The true score of each level.
    pub scores: Vec<usize>,
    /// The file's own claims, each with its level's index.
    own_claims: Vec<(usize, usize)>,
    /// The scores under a closing heading of judge text.
    pub enclosed: Option<Source>,
}

impl Replayed {
    /// Replays every level of `cases`.
    pub fn new(cases: &Source) -> Result<Self, Diagnostic> {
        let (mut file, mut batch, mut bytes) = (Self::default(), Vec::new(), 0);
        let contents = cases.for_each_level(|level| {
            file.own_claims.extend(level.claim().map(|claim| (file.scores.len() + batch.len(), claim)));
            bytes += size_of::<Level>() + level.tilts().len() + level.title.len() + level.note.len();
            batch.push(level);
            if bytes > BATCH_BYTES {
                file.replay(&mut batch);
                bytes = 0;
            }
        })?;
        file.replay(&mut batch);
        Ok(Self { enclosed: contents.answers.map(|place| answers::enclosed_at(cases, place)), ..file })
    }

    fn replay(&mut self, levels: &mut Vec<Level>) {
        let score = |level: &Level| RUNNER.with_borrow_mut(|runner| runner.score(&level.board, level.tilts()));
        #[cfg(target_family = "wasm")]
        self.scores.extend(levels.iter().map(score));
        #[cfg(not(target_family = "wasm"))]
        self.scores.par_extend(levels.par_iter().with_max_len(32).map(score));
        levels.clear();
    }

    /// A report on each of the `answers`, or on the file's own claims if there are none.
    pub fn reports<'a>(&'a self, answers: &'a [Source]) -> Vec<Report<'a>> {
        let own = answers.is_empty().then_some(None);
        answers.iter().map(Some).chain(own).map(|answers| Report { file: self, answers }).collect()
    }
}

/// One set of claims beside the true scores. It works out what it is asked, as there may be millions of cases.
#[derive(Clone, Copy, Debug)]
pub struct Report<'a> {
    file: &'a Replayed,
    /// None for the file's own claims.
    answers: Option<&'a Source>,
}

impl<'a> Report<'a> {
    /// The name of the answer file; none for a file's own claims.
    pub fn name(self) -> Option<&'a str> {
        self.answers.map(Source::name)
    }

    /// A verdict for each claim, then one for the first extra answer. None if nothing is claimed.
    pub fn verdicts(self) -> Box<dyn Iterator<Item = Verdict> + 'a> {
        let Replayed { scores, own_claims, .. } = self.file;
        let verdict = |&(index, claim): &(usize, usize)| Verdict {
            case: index + 1,
            score: Some(scores[index]),
            claim: Some(Claim::Score(claim)),
            place: None,
        };
        match self.answers {
            Some(answers) => Box::new(compare(scores, answers)),
            None => Box::new(own_claims.iter().map(verdict)),
        }
    }

    /// The number of levels that claim no score.
    pub fn unclaimed(self) -> usize {
        if self.answers.is_some() { 0 } else { self.file.scores.len() - self.file.own_claims.len() }
    }

    /// The score that is meant for each case, once any habits are set aside.
    pub fn meant(self) -> Vec<Option<usize>> {
        let Replayed { scores, own_claims, .. } = self.file;
        if let Some(answers) = self.answers {
            return Answers::read(answers.text(), scores).scores(scores.len());
        }
        let mut meant = vec![None; scores.len()];
        own_claims.iter().for_each(|&(index, claim)| meant[index] = Some(claim));
        meant
    }

    /// The habits of answers that are otherwise right.
    pub fn habits(self) -> BTreeSet<Habit> {
        let Some(answers) = self.answers else { return BTreeSet::new() };
        let Output { claims, habits } = Output::read(answers.text(), &self.file.scores);
        if habits.is_empty() || habits::are_right(claims, &self.file.scores) { habits } else { BTreeSet::new() }
    }
}

/// Pairs true scores with the items of an answer file.
fn compare(scores: &[usize], answers: &Source) -> impl Iterator<Item = Verdict> {
    let mut offsets = answers::claims(answers.text()).map(|(offset, _)| offset);
    verdicts(scores, answers::claims(answers.text()).map(|(_, claim)| claim)).map(move |mut verdict| {
        let offset = offsets.next();
        verdict.place = (!verdict.is_right()).then(|| match offset.map(|offset| answers.line_and_column(offset)) {
            Some((line, column)) => format!("{}:{line}:{column}", answers.name()),
            None => answers.name().into(),
        });
        verdict
    })
}

/// Pairs true scores with `claims`, up to the first extra one.
pub fn verdicts(scores: &[usize], claims: impl IntoIterator<Item = Claim>) -> impl Iterator<Item = Verdict> {
    let mut claims = claims.into_iter();
    let scores_then_none = scores.iter().copied().map(Some).chain([None]);
    let all =
        scores_then_none.zip(1..).map(move |(score, case)| Verdict { case, score, claim: claims.next(), place: None });
    all.filter(|verdict| verdict.score.is_some() || verdict.claim.is_some())
}
