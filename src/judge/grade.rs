//! Running a program on test data, as a judge does.

use std::{
    collections::BTreeSet,
    fmt, io,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering},
    time::Duration,
};

use rayon::prelude::*;
use serde::Serialize;

use super::{
    check,
    habits::Habit,
    mistakes::{Diagnosis, Evidence, Input},
    program::{Attempt, Failure, Program},
};
use crate::format::{Diagnostic, Document, Source, judge};

/// After this many runs have had to be stopped, the rest get less time to finish in.
const PATIENT_RUNS: usize = 2;

/// One file of test data.
#[derive(Clone, Debug)]
pub struct Test {
    /// What a program is fed.
    pub text: String,
    /// The true scores.
    pub scores: Vec<usize>,
    /// Whether the file had to be written afresh for a plain program to read it.
    pub is_cleaned: bool,
}

impl Test {
    /// The test in `source`. No student is to fail for the way that the teacher saved it.
    pub fn read(source: &Source) -> Result<Self, Diagnostic> {
        let mut scores = Vec::new();
        if check::check_each(source, |case| scores.push(case.board.score(&case.tilts)))?.traps.is_empty() {
            return Ok(Self { text: source.text().into(), scores, is_cleaned: false });
        }
        let Document { pack, layout, .. } = Document::parse(source)?;
        let scores = pack.levels.iter().map(|case| case.board.score(case.tilts())).collect();
        Ok(Self { text: judge::write(&pack.levels, layout), scores, is_cleaned: true })
    }

    /// The cases as a program meets them.
    pub fn input(&self) -> Input {
        Input(Source::new("test", &*self.text))
    }
}

/// A judge's verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "String")]
pub enum Mark {
    /// `AC`
    Accepted,
    /// `WA`
    WrongAnswer,
    /// `TLE`
    TimeLimit,
    /// `RE`
    RuntimeError,
    /// `CE`
    CompileError,
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["AC", "WA", "TLE", "RE", "CE"][*self as usize])
    }
}

impl From<Mark> for String {
    fn from(mark: Mark) -> Self {
        mark.to_string()
    }
}

/// What a program did with every test.
#[derive(Clone, Debug)]
pub struct Report {
    /// For each test, in order.
    pub results: Vec<(Mark, Attempt)>,
    /// The mistake that explains all its answers.
    pub diagnosis: Option<Diagnosis>,
}

impl Report {
    /// The index of the first test that is not accepted.
    pub fn first_failure(&self) -> Option<usize> {
        self.results.iter().position(|&(mark, _)| mark != Mark::Accepted)
    }

    /// The habits of all its runs.
    pub fn habits(&self) -> BTreeSet<Habit> {
        self.results.iter().flat_map(|(_, attempt)| &attempt.answers.habits).copied().collect()
    }
}

/// Tests to run programs on.
pub struct Grader<'a> {
    /// The test data.
    pub tests: &'a [Test],
    /// The processor time allowed for each.
    pub time_limit: Duration,
    /// Set this to stop the program and the grading.
    pub interrupted: &'a AtomicBool,
}

impl Grader<'_> {
    /// Runs `program` on every test, several at once, calling `done` after each.
    pub fn grade(&self, program: &Program, done: impl Fn() + Sync) -> io::Result<Report> {
        let stopped = AtomicUsize::new(0);
        let run = |test: &Test| {
            // A slow program may finish, to be told whether it was right; one that hangs must not hold up a class.
            let is_patient = stopped.load(Ordering::Relaxed) < PATIENT_RUNS;
            let (times, extra) = if is_patient { (6, 2000) } else { (2, 250) };
            let limit = self.time_limit.saturating_mul(times).saturating_add(Duration::from_millis(extra));
            let folder = tempfile::tempdir()?;
            let attempt = program.run(&test.text, limit, Some(folder.path()), self.interrupted)?.judged(&test.scores);
            stopped.fetch_add((attempt.failure == Some(Failure::TimeOut)).into(), Ordering::Relaxed);
            done();
            Ok((self.mark(&attempt), attempt))
        };
        let results: Vec<_> = self.tests.par_iter().with_max_len(1).map(run).collect::<io::Result<_>>()?;
        Ok(Report { diagnosis: self.diagnose(&results), results })
    }

    fn mark(&self, Attempt { failure, answers, time, .. }: &Attempt) -> Mark {
        let exits_badly = answers.habits.iter().any(|habit| matches!(habit, Habit::ExitStatus(_)));
        match failure {
            Some(Failure::Flood) => Mark::WrongAnswer,
            Some(Failure::TimeOut) => Mark::TimeLimit,
            _ if *time > self.time_limit => Mark::TimeLimit,
            Some(Failure::Crash(_)) => Mark::RuntimeError,
            _ if exits_badly => Mark::RuntimeError,
            None if answers.habits.is_empty() => Mark::Accepted,
            _ => Mark::WrongAnswer,
        }
    }

    fn diagnose(&self, results: &[(Mark, Attempt)]) -> Option<Diagnosis> {
        results.iter().find(|(_, attempt)| attempt.failure.is_some())?;
        let mut evidence = Evidence::default();
        for (test, (_, attempt)) in self.tests.iter().zip(results) {
            evidence.add(&test.input(), attempt.answers.scores(test.scores.len()));
        }
        evidence.diagnosis()
    }
}
