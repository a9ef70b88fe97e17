//! Running a program on test data, as a judge does.

use std::{
    collections::BTreeSet,
    fmt, fs, io,
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    time::Duration,
};

use rayon::prelude::*;
use serde::Serialize;

use super::{
    check::{self, Findings},
    habits::Habit,
    mistakes::{Diagnosis, Evidence, Input},
    program::{Attempt, Failure, Program},
};
use crate::format::{Diagnostic, Source, judge};

/// After this many runs have had to be stopped, the rest get less time to finish in.
const PATIENT_RUNS: usize = 2;

/// One file of test data.
#[derive(Debug)]
pub struct Test {
    /// What a program is fed.
    pub input: Input,
    /// The true scores.
    pub scores: Vec<usize>,
    /// Whether the file had to be written afresh for a plain program to read it.
    pub is_cleaned: bool,
}

impl Test {
    /// The right answers to many more cases would pass for a flood of output.
    pub const MOST_CASES: usize = 1_000_000;

    /// The test in `source`. No student is to fail for the way that the teacher saved it.
    pub fn read(source: Source) -> Result<Self, Diagnostic> {
        let mut scores = Vec::new();
        let Findings { traps, cases, layout, .. } =
            check::check_each(&source, |case| scores.push(case.board.score(&case.tilts)))?;
        if traps.is_empty() {
            return Ok(Self { input: Input(source), scores, is_cleaned: false });
        }
        let mut text = format!("{cases}\n");
        scores.clear();
        source.for_each_level(|case| {
            scores.push(case.board.score(case.tilts()));
            text += &judge::write_case(&case, layout, |_| {});
        })?;
        // Under the name of a RON file, the copy would be read as RON.
        Ok(Self { input: Input(Source::new("clean copy", text)), scores, is_cleaned: true })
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

/// What a program did with every test. A class has many, so it keeps the output of one run at most.
#[derive(Clone, Debug)]
pub struct Report {
    /// The verdict and processor time of each test, in order.
    pub results: Vec<(Mark, Duration)>,
    /// The first test with more wrong than its time or the program's habits.
    pub first_wrong: Option<Wrong>,
    /// The habits of all its runs.
    pub habits: BTreeSet<Habit>,
    /// Whether all the answers that it got as far as giving are right; none if it gave none.
    pub is_right_so_far: Option<bool>,
    /// The mistake that explains all its answers.
    pub diagnosis: Option<Diagnosis>,
}

/// A run that failed.
#[derive(Clone, Debug)]
pub struct Wrong {
    /// The index of its test.
    pub test: usize,
    /// How it failed.
    pub failure: Failure,
    /// The number of answers that it gave.
    pub answered: usize,
    /// The end of its standard error.
    pub errors: String,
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
        let (stopped, empty_folders) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
        let run = |test: &Test| {
            // A slow program may finish, to be told whether it was right; one that hangs must not hold up a class.
            let is_patient = stopped.load(Ordering::Relaxed) < PATIENT_RUNS;
            let (times, extra) = if is_patient { (6, 2000) } else { (2, 250) };
            let limit = self.time_limit.saturating_mul(times).saturating_add(Duration::from_millis(extra));
            // Making and removing a folder is a tenth of a short run, so one that is left empty serves again.
            let folder = empty_folders.lock().ok().and_then(|mut all| all.pop()).map_or_else(tempfile::tempdir, Ok)?;
            let attempt =
                program.run(test.input.0.text(), limit, Some(folder.path()), self.interrupted)?.judged(&test.scores);
            stopped.fetch_add((attempt.failure == Some(Failure::TimeOut)).into(), Ordering::Relaxed);
            if fs::read_dir(&folder).is_ok_and(|mut files| files.next().is_none()) {
                empty_folders.lock().map(|mut all| all.push(folder)).ok();
            }
            done();
            Ok(attempt)
        };
        let attempts: Vec<_> = self.tests.par_iter().with_max_len(1).map(run).collect::<io::Result<_>>()?;
        Ok(self.report(&attempts))
    }

    fn report(&self, attempts: &[Attempt]) -> Report {
        let first_wrong = attempts.iter().enumerate().find_map(|(test, Attempt { failure, answers, errors, .. })| {
            Some(Wrong { test, failure: failure.clone()?, answered: answers.claims.len(), errors: errors.clone() })
        });
        let runs = attempts.iter().zip(self.tests);
        let given = runs.flat_map(|(attempt, test)| attempt.answers.claims.iter().zip(&test.scores));
        Report {
            results: attempts.iter().map(|attempt| (self.mark(attempt), attempt.time)).collect(),
            habits: attempts.iter().flat_map(|attempt| &attempt.answers.habits).copied().collect(),
            is_right_so_far: given.map(|(claim, &score)| claim.score() == Some(score)).min(),
            diagnosis: first_wrong.as_ref().and_then(|_| self.diagnose(attempts)),
            first_wrong,
        }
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

    fn diagnose(&self, attempts: &[Attempt]) -> Option<Diagnosis> {
        let mut evidence = Evidence::default();
        for (test, attempt) in self.tests.iter().zip(attempts) {
            evidence.add(&test.input, attempt.answers.scores(test.scores.len()));
        }
        evidence.diagnosis()
    }
}
