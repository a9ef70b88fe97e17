//! Arguments that several commands share.

use std::{
    io::{self, IsTerminal},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Result, anyhow, ensure};

use super::output;
use crate::{
    format::{Contents, Level, Source, counted, is_input, judge::Layout, printable},
    judge::files,
};

/// Reads `path`, first telling a person at a terminal why nothing seems to happen.
pub(super) fn read(path: &Path) -> Result<Source> {
    if path == "-" && io::stdin().is_terminal() {
        output::note("reading standard input; name a file, or paste one and end it with Ctrl+D");
    }
    Ok(Source::read(path)?)
}

/// The file that was `named`, or the tests under it if it is a folder.
pub(super) fn tests(named: &Path) -> Vec<Result<PathBuf>> {
    files(named, is_input)
}

/// The file that was `named`, or the wanted ones under it if it is a folder.
pub(super) fn files(named: &Path, is_wanted: impl Fn(&Path) -> bool) -> Vec<Result<PathBuf>> {
    if !named.is_dir() {
        return vec![Ok(named.into())];
    }
    let found = files::under(named, |path| is_wanted(path) || files::is_archive(path));
    let unpacked = found.filter(|file| match file {
        Ok(path) if files::is_archive(path) => {
            output::note(format_args!("{} is an archive, and is skipped; unpack it first", output::name(path)));
            false
        }
        _ => true,
    });
    unpacked.map(|file| file.map_err(|error| anyhow!(printable(&error.to_string())))).collect()
}

/// The index of `--case N` among `count` cases; the first if none was given.
pub(super) fn case_index(case: Option<NonZeroUsize>, count: usize, name: &str) -> Result<usize> {
    let case = case.map_or(1, NonZeroUsize::get);
    ensure!(case <= count, "{name} has {}, so there is no case {case}", counted(count, "case"));
    Ok(case - 1)
}

/// The chosen case of a good file, or all of them. They are read afresh each time, as boards are far larger than text.
pub(super) struct Cases {
    pub source: Source,
    pub contents: Contents,
    /// The number of cases in the file.
    pub total: usize,
    chosen: Option<NonZeroUsize>,
}

impl Cases {
    /// Checks the whole file, so that a fault in it leaves no partial result.
    pub fn read(path: &Path, case: Option<NonZeroUsize>) -> Result<Self> {
        Self::read_each(path, case, |_, _| {})
    }

    /// As [`Cases::read`], showing each case to `visit` on the way, with its number.
    pub fn read_each(path: &Path, chosen: Option<NonZeroUsize>, visit: impl FnMut(usize, Level)) -> Result<Self> {
        let source = read(path)?;
        let (contents, total) = visit_chosen(&source, chosen, visit)?;
        if chosen.is_some() {
            case_index(chosen, total, source.name())?;
        }
        Ok(Self { source, contents, total, chosen })
    }

    /// The number of cases that were chosen.
    pub fn count(&self) -> usize {
        self.chosen.map_or(self.total, |_| 1)
    }

    /// Shows each case to `visit`, with its number.
    pub fn for_each(&self, visit: impl FnMut(usize, Level)) {
        visit_chosen(&self.source, self.chosen, visit).expect("the file has been read before");
    }

    /// As [`Cases::for_each`], up to the first error.
    pub fn try_for_each(&self, mut visit: impl FnMut(usize, Level) -> Result<()>) -> Result<()> {
        let mut outcome = Ok(());
        self.for_each(|case, level| {
            if outcome.is_ok() {
                outcome = visit(case, level);
            }
        });
        outcome
    }
}

fn visit_chosen(
    source: &Source,
    chosen: Option<NonZeroUsize>,
    mut visit: impl FnMut(usize, Level),
) -> Result<(Contents, usize)> {
    let mut count = 0;
    let contents = source.for_each_level(|level| {
        count += 1;
        if chosen.is_none_or(|case| case.get() == count) {
            visit(count, level);
        }
    })?;
    Ok((contents, count))
}

/// The chosen case, or all of them, with their numbers and the file's wall-bit order and spacing.
pub(super) fn cases_and_layout(path: &Path, case: Option<NonZeroUsize>) -> Result<(Vec<(usize, Level)>, Layout)> {
    let mut chosen = Vec::new();
    let cases = Cases::read_each(path, case, |case, level| chosen.push((case, level)))?;
    Ok((chosen, cases.contents.layout))
}

/// Parses a case's number, or a number of cases.
pub(super) fn count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "give a whole number from 1 up")
}

/// Parses a time limit.
pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0);
    seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).ok_or("give a number of seconds above 0")
}
