//! Putting more cases to a program that has failed, until its mistake is sure.

use std::{io, iter};

use super::{Failed, Session, shrink};
use crate::{
    format::{Level, judge::Layout},
    generate::{self, tricky_case},
    judge::{
        check,
        mistakes::{Diagnosis, Evidence, Input},
        program::Attempt,
    },
};

/// Files to tell mistakes apart by. Single cases come first, for a reader that loses its place after one.
fn probes() -> impl Iterator<Item = Vec<Level>> {
    let mut random = generate::seeded(0);
    let is_lively = |case: &Level| case.tilts().len() > 2 && case.claim() > Some(3);
    let mut cases = iter::repeat_with(move || tricky_case(&mut random, *check::SIZE.end(), 8)).filter(is_lively);
    iter::repeat_n(1, 16).chain([*check::CASES.end(); 2]).map(move |count| cases.by_ref().take(count).collect())
}

impl Session<'_> {
    /// The program's mistake with a small file that shows it, if it is a known one.
    pub(super) fn explained(&self, first: &Failed, layout: Layout) -> io::Result<Option<Failed>> {
        let input = |file: &[Level]| Input::of_levels(file, layout.packed);
        let mut evidence = Evidence::default();
        let mut observe = |file: &[Level]| {
            let attempt = self.attempt(file, layout, self.stress.time_limit)?;
            evidence.add(&input(file), attempt.answers.scores(file.len()));
            io::Result::Ok(evidence.suspects().next().and(Some(attempt)))
        };
        let files = Vec::from_iter(iter::once(first.file.clone()).chain(probes()));
        for file in &files {
            // A program that cannot answer one case alone has more than a known mistake.
            match observe(file)? {
                Some(attempt) if file.len() > 1 || attempt.answers.scores(1).next().is_some() => {}
                _ => return Ok(None),
            }
        }
        let Some(Diagnosis { variant, example: (example, _), .. }) = evidence.diagnosis() else { return Ok(None) };
        // The mistake stands in for the program, so that the small file shows it and no side effect.
        let shows_it = |file: &[Level]| {
            let mut answers = variant.answers(&input(file)).into_iter().zip(file);
            Ok(answers.any(|(answer, case)| answer != case.board.score(case.tilts())))
        };
        let file = shrink::shrink(files[example].clone(), shows_it)?;
        let Attempt { answers, failure, errors, .. } = self.attempt(&file, layout, self.stress.time_limit)?;
        evidence.add(&input(&file), answers.scores(file.len()));
        let diagnosis = evidence.diagnosis().map(|found| Diagnosis { example: (0, file.len() - 1), ..found });
        Ok(failure.filter(|_| diagnosis.is_some()).map(|failure| Failed { file, failure, errors, diagnosis }))
    }
}
