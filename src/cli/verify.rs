//! `tiltboard verify`

use std::{
    fmt::Display,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::ensure;
use serde::Serialize;

use super::{Status, explain, input, output};
use crate::{
    format::{
        Fault, Source,
        answers::{self, Claim},
        counted,
    },
    judge::{
        mistakes::{Evidence, Input},
        verify::{Replayed, Report, Verdict},
    },
};

/// Replay recordings in the simulation and check their claimed scores
#[derive(clap::Args)]
pub(super) struct Verify {
    /// Files and folders. X.in pairs with X.ans and X.out, input1.txt with output1.txt; RON holds its own claims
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
    /// Which answers these are, where there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    answers: Option<&'a str>,
}

/// A file's cases with one set of claims, kept to look for the mistake behind wrong ones.
struct Claimed {
    cases: Input,
    scores: Vec<Option<usize>>,
    is_wrong: bool,
}

/// Looking for a mistake rolls each case again, ball by ball, so a file with more is no evidence.
const MOST_DIAGNOSED_CASES: usize = 20_000;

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
        let (mut out, mut tally, mut claimed) = (output::verdicts(), Tally::default(), Vec::new());
        for named in &self.paths {
            for file in input::tests(named) {
                let (path, cases, replayed, answers) = match file.and_then(|path| self.read(path)) {
                    Ok(read) => read,
                    Err(error) => {
                        tally.fail(error);
                        continue;
                    }
                };
                let reports = replayed.reports(&answers);
                let wrong = tally.count(&reports, cases.name(), named.is_dir());
                reports.iter().try_for_each(|&report| self.print(&mut out, &path, report, reports.len() > 1))?;
                out.flush()?;
                if replayed.scores.len() <= MOST_DIAGNOSED_CASES {
                    // Beside a judge's own answers, the program's are the wrong ones or else the last.
                    let scores = wrong.or(reports.last().copied()).map(Report::meant).unwrap_or_default();
                    claimed.push(Claimed { cases: Input(cases), scores, is_wrong: wrong.is_some() });
                }
            }
        }
        for line in diagnoses(&claimed).into_iter().chain([tally.summary()]) {
            if self.json { output::say(line) } else { writeln!(out, "{line}")? }
        }
        out.flush()?;
        Ok(tally.status())
    }

    /// The cases at `path`, replayed, with the answers to check.
    fn read(&self, path: PathBuf) -> anyhow::Result<(PathBuf, Source, Replayed, Vec<Source>)> {
        let cases = Source::read(&path)?;
        let mut answers = match &self.answers {
            Some(named) => vec![Source::read(named)?],
            None => answers::read_paired(&path, cases.format())?,
        };
        let mut replayed = Replayed::new(&cases)?;
        answers.splice(0..0, replayed.enclosed.take().filter(|_| self.answers.is_none()));
        if let Some(program) = answers.iter().find(|file| self.answers.is_none() && file.is_binary()) {
            let cause = "this is not text; if it is your program, pipe its output to --answers -";
            return Err(program.locate(Fault::new(0, cause)).into());
        }
        Ok((path, cases, replayed, answers))
    }

    fn print(&self, out: &mut impl Write, path: &Path, report: Report, has_others: bool) -> io::Result<()> {
        let file = &output::name(path);
        let mut wrong = report.verdicts().filter(|verdict| !verdict.is_right());
        let habits = report.habits();
        if !habits.is_empty() {
            let line = format!("{}: {}", report.name().unwrap_or(file), explain::right_but(&habits));
            if self.json || wrong.next().is_none() {
                output::note(line);
            } else {
                // Case by case, the same would be said a hundred times, and less clearly.
                return writeln!(out, "{line}");
            }
        }
        if self.json {
            let answers = report.name().filter(|_| has_others);
            return report.verdicts().try_for_each(|ref verdict @ Verdict { case, score, ref claim, .. }| {
                output::json_line(out, &Line { file, case, score, claim, ok: verdict.is_right(), answers })
            });
        }
        for verdict in wrong {
            let Verdict { case, score, claim, place } = &verdict;
            let place = place.as_ref().map(|place| format!(" ({place})")).unwrap_or_default();
            writeln!(out, "{file}: {}{place}", explain::wrong_answer(&verdict))?;
            if score.is_some() {
                writeln!(out, "  {}", output::watch_command(path, *case, claim.as_ref().and_then(Claim::score)))?;
            }
        }
        Ok(())
    }
}

/// The mistake behind all the files, or else that of each wrong one, since they may be several programs' output.
fn diagnoses(files: &[Claimed]) -> Vec<String> {
    let diagnose = |files: &[Claimed]| {
        files.iter().find(|file| file.is_wrong)?;
        let mut evidence = Evidence::default();
        files.iter().for_each(|file| evidence.add(&file.cases, file.scores.iter().copied()));
        let diagnosis = evidence.diagnosis()?;
        let cases = &files[diagnosis.example.0].cases;
        Some(explain::mistake(diagnosis, cases, Some(cases.0.name())))
    };
    match diagnose(files) {
        None if files.len() > 1 => files.chunks(1).filter_map(diagnose).collect(),
        found => Vec::from_iter(found),
    }
}

impl Tally {
    /// Counts one file. Returns the last of its reports that has a wrong verdict.
    fn count<'a>(&mut self, reports: &[Report<'a>], name: &str, is_from_folder: bool) -> Option<Report<'a>> {
        let (mut last_wrong, before) = (None, self.right + self.wrong);
        for &report in reports {
            for verdict in report.verdicts() {
                *if verdict.is_right() { &mut self.right } else { &mut self.wrong } += 1;
                last_wrong = if verdict.is_right() { last_wrong } else { Some(report) };
            }
        }
        if self.right + self.wrong > before {
            self.files += 1;
            self.unclaimed += reports.iter().map(|report| report.unclaimed()).sum::<usize>();
        } else if is_from_folder {
            self.skipped += 1;
            output::say(format_args!("{name}: skipped, as it has no claims"));
        } else {
            self.fail(format!(
                "{name} has no claims to verify; judge text needs a .ans or .out file beside it, or --answers, and a \
                 RON recording needs a `score`"
            ));
        }
        last_wrong
    }

    fn fail(&mut self, error: impl Display) {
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
