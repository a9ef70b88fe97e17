//! `tiltboard grade`

mod export;
mod graded;
mod submissions;
mod table;

use std::{
    io::Write,
    path::{self, Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use anyhow::{Result, anyhow, ensure};
use rayon::prelude::*;

use self::graded::{Graded, Suite};
use super::{Status, input, output, signals};
use crate::{
    format::{Source, answers, counted},
    judge::{
        grade::{Grader, Mark, Test},
        habits::Answers,
        program::{BuildError, Program},
    },
};

/// Run programs on test data, and give each a judge's verdict. It is no sandbox
#[derive(clap::Args)]
pub(super) struct Grade {
    /// A file or folder of test data
    tests: PathBuf,
    /// Programs, sources in C, C++, Python, Java or Rust, or folders of them
    #[arg(required = true, value_name = "SUBMISSION")]
    submissions: Vec<PathBuf>,
    /// The processor time allowed for each test
    #[arg(long, default_value = "0.5", value_name = "SECONDS", value_parser = input::seconds)]
    time_limit: Duration,
    /// Print a row for each submission, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print a JSON object for each submission and test
    #[arg(long)]
    json: bool,
}

impl Grade {
    pub fn run(self) -> Result<Status> {
        let (suite, paths) = (self.suite()?, submissions::find(&self.submissions)?);
        signals::deferred(|interrupted| {
            let (mut all, mut status) = (Vec::new(), Status::Success);
            for result in grade(&suite, &paths, interrupted)? {
                match result {
                    Ok(graded) => all.push(graded),
                    Err(error) => status = output::error(error),
                }
            }
            let mut out = output::verdicts();
            match &all[..] {
                [] => {}
                _ if self.json => export::json(&mut out, &all)?,
                _ if self.csv => export::csv(&mut out, &suite, &all)?,
                [one] if paths.len() == 1 => table::one(&mut out, one)?,
                _ => table::class(&mut out, &all)?,
            }
            out.flush()?;
            let is_accepted = all.iter().all(|graded| graded.mark() == Mark::Accepted);
            Ok(status.max(if is_accepted { Status::Success } else { Status::No }))
        })
    }

    fn suite(&self) -> Result<Suite> {
        let paths = input::tests(&self.tests).into_iter().collect::<Result<Vec<_>>>()?;
        ensure!(!paths.is_empty(), "found no tests in {}", output::quoted(&self.tests));
        let read: Vec<_> = paths.par_iter().map(|path| read_test(path)).collect();
        let (tests, notes): (Vec<_>, Vec<_>) = read.into_iter().collect::<Result<_>>()?;
        notes.into_iter().flatten().for_each(output::note);
        if let cleaned @ 1.. = tests.iter().filter(|test| test.is_cleaned).count() {
            let tests = counted(cleaned, "test");
            output::note(format_args!("programs get a clean copy of {tests}; `tiltboard check` says why"));
        }
        let within = |path: &PathBuf| {
            let name = path.strip_prefix(&self.tests).ok().filter(|name| *name != "").unwrap_or(path);
            output::name(name).replace(path::MAIN_SEPARATOR, "/")
        };
        Ok(Suite { names: paths.iter().map(within).collect(), paths, tests, time_limit: self.time_limit })
    }
}

/// A test, and a note for each answer file that would mislead another judge.
fn read_test(path: &Path) -> Result<(Test, Vec<String>)> {
    let source = input::read(path)?;
    let (format, test) = (source.format(), Test::read(source)?);
    let (name, cases) = (output::name(path), test.scores.len());
    ensure!(cases > 0, "{name} has no cases");
    ensure!(cases <= Test::MOST_CASES, "{name} has {cases} cases; a test may have a million at most, so split it");
    let is_wrong = |file: &&Source| !file.is_binary() && !Answers::read(file.text(), &test.scores).are(&test.scores);
    let note = |file: &Source| format!("{} has wrong answers; programs are held to the true scores", file.name());
    let notes = answers::read_paired(path, format)?.iter().filter(is_wrong).map(note).collect();
    Ok((test, notes))
}

/// Each submission's result, or why it has none.
fn grade<'a>(suite: &'a Suite, paths: &[PathBuf], interrupted: &AtomicBool) -> Result<Vec<Result<Graded<'a>>>> {
    let bar = output::progress("building", paths.len());
    let build = |path: &PathBuf| Program::prepare(&path::absolute(path)?, interrupted);
    let programs: Vec<_> = paths.par_iter().with_max_len(1).map(build).inspect(|_| bar.inc(1)).collect();
    drop(bar);

    let bar = output::progress("grading", programs.iter().flatten().count() * suite.tests.len());
    let grader = Grader { tests: &suite.tests, time_limit: suite.time_limit, interrupted };
    // One submission at a time, so that one that takes the whole machine slows only itself.
    let graded = paths.iter().zip(programs).map(|(path, program)| {
        let report = match program.and_then(|program| Ok(grader.grade(&program, || bar.inc(1))?)) {
            Ok(report) => Ok(report),
            Err(BuildError::Rejected(messages)) => Err(messages),
            Err(error) => return Err(anyhow!("cannot grade {}: {error}", output::quoted(path))),
        };
        Ok(Graded { name: output::name(path), suite, report })
    });
    let graded = graded.collect();
    ensure!(!interrupted.load(Ordering::Relaxed), "interrupted");
    Ok(graded)
}
