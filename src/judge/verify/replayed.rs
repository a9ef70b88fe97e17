//! Replaying a whole file on every core, and reporting on each set of claims about it.

use std::{cell::RefCell, collections::BTreeSet, mem, sync::mpsc};

use rayon::prelude::*;

use super::{Verdict, verdicts};
use crate::{
    format::{
        Diagnostic, Level, Source,
        answers::{self, Claim},
    },
    judge::habits::{self, Answers, Habit, Output},
    sim::{Pace, Runner},
};

/// Levels are read until they take about this many bytes, and then replayed while more are read.
const BATCH_BYTES: usize = 2 << 20;

thread_local! {
    static RUNNER: RefCell<Runner> = RefCell::new(Runner::new(Pace::INSTANT));
}

/// A file whose levels have been replayed.
#[derive(Debug)]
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
        let (mut scores, mut own_claims, mut count) = (Vec::new(), Vec::new(), 0);
        let (mut batch, mut bytes, mut under_way) = (Vec::new(), 0, None);
        let contents = cases.for_each_level(|level| {
            own_claims.extend(level.claim().map(|claim| (count, claim)));
            count += 1;
            bytes += size_of::<Level>() + level.tilts().len() + level.title.len() + level.note.len();
            batch.push(level);
            if bytes > BATCH_BYTES {
                // Waiting for the batch before keeps reading from running ahead.
                let before = under_way.replace(start_replay(mem::take(&mut batch)));
                scores.extend(before.into_iter().flatten().flatten());
                bytes = 0;
            }
        })?;
        let last = replay(&batch);
        scores.extend(under_way.into_iter().flatten().flatten().chain(last));
        Ok(Self { scores, own_claims, enclosed: contents.answers.map(|place| answers::enclosed_at(cases, place)) })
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
            return Answers::read(answers.text(), scores).scores(scores.len()).collect();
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
pub fn compare(scores: &[usize], answers: &Source) -> impl Iterator<Item = Verdict> {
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

/// The scores of `levels`. One alone stays on this thread, so a folder of small files waits for no other.
fn replay(levels: &[Level]) -> Vec<usize> {
    let score = |level: &Level| RUNNER.with_borrow_mut(|runner| runner.score(&level.board, level.tilts()));
    levels.par_iter().with_max_len(32).map(score).collect()
}

/// As [`replay`], without waiting. The scores arrive all at once.
fn start_replay(levels: Vec<Level>) -> mpsc::Receiver<Vec<usize>> {
    let (sender, scores) = mpsc::channel();
    rayon::spawn(move || drop(sender.send(replay(&levels))));
    scores
}
