//! Arguments that several commands share.

use std::{
    io::{self, IsTerminal},
    num::NonZeroUsize,
    path::Path,
    time::Duration,
};

use anyhow::{Result, ensure};

use super::output;
use crate::format::{Level, Source, counted};

/// Reads `path`, first telling a person at a terminal why nothing seems to happen.
pub(super) fn read(path: &Path) -> Result<Source> {
    if path == "-" && io::stdin().is_terminal() {
        output::note("reading standard input; name a file, or paste one and end it with Ctrl+D");
    }
    Ok(Source::read(path)?)
}

/// The index of `--case N` among `count` cases; the first if none was given.
pub(super) fn case_index(case: Option<NonZeroUsize>, count: usize, name: &str) -> Result<usize> {
    let case = case.map_or(1, NonZeroUsize::get);
    ensure!(case <= count, "{name} has {}, so there is no case {case}", counted(count, "case"));
    Ok(case - 1)
}

/// The chosen case, or all of them, with their numbers.
pub(super) fn cases(path: &Path, case: Option<NonZeroUsize>) -> Result<Vec<(usize, Level)>> {
    let source = read(path)?;
    let (mut chosen, mut count) = (Vec::new(), 0);
    source.for_each_level(|level| {
        count += 1;
        if case.is_none_or(|case| case.get() == count) {
            chosen.push((count, level));
        }
    })?;
    if case.is_some() {
        case_index(case, count, source.name())?;
    }
    Ok(chosen)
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
