//! `tiltboard verify`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::ensure;
use serde::Serialize;

use super::{Status, output};
use crate::{
    format::{answers::Claim, counted, printable},
    judge::verify::{self, Verdict},
    sim::{Pace, Runner},
};

/// Replay recordings in the simulation and check their claimed scores
#[derive(clap::Args)]
pub(super) struct Verify {
    /// Files and folders. X.in pairs with X.ans or X.out; RON holds its own claims
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// A program's output for the one PATH; `-` reads it from a pipe
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// Print a JSON object for each case
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    case: usize,
    score: Option<usize>,
    claim: &'a Option<Claim>,
    ok: bool,
}

#[derive(Default)]
struct Tally {
    files: usize,
    right: usize,
    wrong: usize,
    unclaimed: usize,
    skipped: usize,
    unreadable: usize,
}

impl Verify {
    pub fn run(self) -> anyhow::Result<Status> {
        if let Some(answers) = &self.answers {
            ensure!(self.paths.len() == 1 && !self.paths[0].is_dir(), "--answers takes exactly one file of cases");
            ensure!(answers != "-" || self.paths[0] != *"-", "the cases and the answers cannot both be standard input");
        }
        let (mut out, mut tally, mut runner) = (output::verdicts(), Tally::default(), Runner::new(Pace::INSTANT));
        for named in &self.paths {
            let is_folder = named.is_dir();
            let files = if is_folder { verify::files_under(named).collect() } else { vec![Ok(named.clone())] };
            for file in files {
                let checked = file.map_err(|error| printable(&error.to_string())).and_then(|file| {
                    let report = verify::verify(&mut runner, &file, self.answers.as_deref());
                    Ok((file, report.map_err(|error| error.to_string())?))
                });
                let (file, report) = match checked {
                    Ok(checked) => checked,
                    Err(error) => {
                        tally.fail(error);
                        continue;
                    }
                };
                let name = printable(&file.to_string_lossy());
                if !report.verdicts.is_empty() {
                    tally.files += 1;
                    tally.unclaimed += report.unclaimed;
                } else if is_folder {
                    tally.skipped += 1;
                    output::say(format_args!("{name}: skipped, as it has no claims"));
                } else {
                    tally.fail(format!(
                        "{name} has no claims to verify; judge text needs a .ans or .out file beside it, or \
                         --answers, and a RON recording needs a `score`"
                    ));
                }
                for verdict in &report.verdicts {
                    *if verdict.is_right() { &mut tally.right } else { &mut tally.wrong } += 1;
                    self.print(&mut out, &file, &name, verdict)?;
                }
                out.flush()?;
            }
        }
        if self.json {
            output::say(tally.summary());
        } else {
            writeln!(out, "{}", tally.summary())?;
        }
        out.flush()?;
        Ok(tally.status())
    }

    fn print(&self, out: &mut impl Write, path: &Path, file: &str, verdict: &Verdict) -> io::Result<()> {
        let &Verdict { case, score, ref claim, .. } = verdict;
        if self.json {
            return output::json_line(out, &Line { file, case, score, claim, ok: verdict.is_right() });
        }
        if !verdict.is_right() {
            let place = verdict.place.as_ref().map(|place| format!(" ({place})")).unwrap_or_default();
            writeln!(out, "{file}: {}{place}", describe(verdict))?;
            if score.is_some() {
                writeln!(out, "  {}", output::watch_command(path, case, claim.as_ref().and_then(Claim::score)))?;
            }
        }
        Ok(())
    }
}

/// A wrong verdict in words.
pub(super) fn describe(Verdict { case, score, claim, .. }: &Verdict) -> String {
    match (claim, score) {
        (Some(claim), Some(score)) => format!("case {case}: claimed {claim}, but the true score is {score}"),
        (None, Some(score)) => format!("case {case}: the answer is missing; the true score is {score}"),
        (Some(claim), None) => format!("extra answer {claim} after the last of {}", counted(case - 1, "case")),
        (None, None) => unreachable!("a verdict has a case or a claim"),
    }
}

impl Tally {
    fn fail(&mut self, error: String) {
        self.unreadable += 1;
        output::error(error);
    }

    fn summary(&self) -> String {
        let mut summary = format!("{} right, {} wrong in {}", self.right, self.wrong, counted(self.files, "file"));
        for (count, noun, fate) in [
            (self.unclaimed, "level", "without a claim"),
            (self.skipped, "file", "skipped"),
            (self.unreadable, "file", "not verified"),
        ] {
            if count > 0 {
                summary += &format!("; {} {fate}", counted(count, noun));
            }
        }
        summary
    }

    fn status(&self) -> Status {
        match self {
            Self { unreadable: 1.., .. } => Status::NotDone,
            Self { wrong: 1.., .. } => Status::No,
            Self { right: 0, .. } => output::error("found nothing to verify"),
            _ => Status::Success,
        }
    }
}
