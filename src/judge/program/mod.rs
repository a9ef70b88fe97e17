//! A contestant's program: building it, running it, and judging one run. None of this is a sandbox.

mod build;
mod process;

use std::{
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::AtomicBool,
    time::Duration,
};

pub use build::{BuildError, Language};
pub use process::{Ending, Run};
use tempfile::TempDir;

use super::{
    habits::{Answers, Habit},
    verify::{self, Verdict},
};
use crate::format::Source;

/// A command line to test.
#[derive(Debug)]
pub struct Program {
    executable: PathBuf,
    /// Its arguments.
    pub arguments: Vec<OsString>,
    /// Holds what was built, for as long as it may be run.
    _built: Option<TempDir>,
}

/// How a program failed on a file, its habits aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// This is its first wrong, missing or extra answer.
    WrongAnswer(Verdict),
    /// It was killed by a signal, or returned an error before its last answer. This says how.
    Crash(String),
    /// It was still running at the time limit.
    TimeOut,
    /// It wrote far more than any answer.
    Flood,
}

/// What a program did with one file.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// Its answers, even if it then failed.
    pub answers: Answers,
    /// None if it ended with every answer right.
    pub failure: Option<Failure>,
    /// The end of its standard error.
    pub errors: String,
    /// The time by the clock.
    pub elapsed: Duration,
    /// The processor time.
    pub time: Duration,
}

impl Program {
    /// The program at `path`, built first if that is a source file. Setting `interrupted` stops the build.
    pub fn prepare(path: &Path, interrupted: &AtomicBool) -> Result<Self, BuildError> {
        match Language::of(path) {
            Some(language) => language.build(path, interrupted),
            None => Ok(Self { executable: path.into(), arguments: Vec::new(), _built: None }),
        }
    }

    /// Feeds it `input` for at most `limit` by the clock, in `folder` or else in ours.
    /// An error means that it could not be started, or that `interrupted` was set.
    pub fn run(
        &self,
        input: &str,
        limit: Duration,
        folder: Option<&Path>,
        interrupted: &AtomicBool,
    ) -> io::Result<Run> {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments);
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        process::run(command, input, limit, interrupted)
    }
}

impl Run {
    /// Holds the run to the true `scores`.
    pub fn judged(self, scores: &[usize]) -> Attempt {
        let Self { ending, output, errors, elapsed, time } = self;
        let mut answers = Answers::read(Source::new("output", output).text(), scores);
        let has_answered = answers.scores(scores.len()).count() == scores.len();
        let failure = match ending {
            Ending::TimeOut => Some(Failure::TimeOut),
            Ending::Flood => Some(Failure::Flood),
            Ending::Exited(status) => match status.code() {
                Some(0) => None,
                // Shells report a signal as 128 and up, and Windows a crash as a large negative number.
                Some(code @ (-1 | 1..128 | 255)) if has_answered => {
                    answers.habits.insert(Habit::ExitStatus(code));
                    None
                }
                _ => Some(Failure::Crash(status.to_string())),
            },
        };
        let wrong = || verify::verdicts(scores, answers.claims.iter().cloned()).find(|verdict| !verdict.is_right());
        let failure = failure.or_else(|| wrong().map(Failure::WrongAnswer));
        Attempt { answers, failure, errors, elapsed, time }
    }
}
