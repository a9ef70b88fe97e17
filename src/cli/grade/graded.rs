//! A graded submission, summed up for the table and the exports.

use std::{path::PathBuf, time::Duration};

use crate::{
    cli::explain,
    format::shortened,
    judge::{
        grade::{Mark, Report, Test, Wrong},
        mistakes::Mistake,
        program::Failure,
    },
};

/// The tests, with their paths and their short names in the same order.
pub(super) struct Suite {
    pub tests: Vec<Test>,
    pub paths: Vec<PathBuf>,
    pub names: Vec<String>,
    pub time_limit: Duration,
}

pub(super) struct Graded<'a> {
    pub name: String,
    pub suite: &'a Suite,
    /// Or what the compiler said.
    pub report: Result<Report, String>,
}

impl Graded<'_> {
    /// Each test's name, verdict and seconds of processor time.
    pub fn rows(&self) -> impl Iterator<Item = (&str, Mark, f64)> {
        self.suite.names.iter().enumerate().map(|(index, name)| match &self.report {
            Ok(Report { results, .. }) => (&**name, results[index].0, results[index].1.as_millis() as f64 / 1000.0),
            Err(_) => (&**name, Mark::CompileError, 0.0),
        })
    }

    /// The verdict of the first test that is not accepted.
    pub fn mark(&self) -> Mark {
        self.rows().map(|(_, mark, _)| mark).find(|&mark| mark != Mark::Accepted).unwrap_or(Mark::Accepted)
    }

    pub fn passed(&self) -> usize {
        self.rows().filter(|&(_, mark, _)| mark == Mark::Accepted).count()
    }

    pub fn slowest(&self) -> f64 {
        self.rows().map(|(.., seconds)| seconds).fold(0.0, f64::max)
    }

    pub fn mistake(&self) -> Option<Mistake> {
        Some(self.report.as_ref().ok()?.diagnosis?.mistake)
    }

    /// What is wrong, in one line.
    pub fn remark(&self) -> String {
        let report = match &self.report {
            Ok(report) => report,
            Err(messages) => {
                let first = messages.lines().find(|line| line.to_lowercase().contains("error"));
                return shortened(first.or(messages.lines().next()).unwrap_or_default().trim(), 120);
            }
        };
        let (habits, limit) = (&report.habits, self.suite.time_limit.as_secs_f64());
        let is_slow = report.results.iter().any(|&(_, time)| time > self.suite.time_limit);
        let slowness = format!("it needs more than {limit} s of processor time");
        let faults = [is_slow.then_some(slowness), (!habits.is_empty()).then(|| explain::habits(habits))];
        let faults = Vec::from_iter(faults.into_iter().flatten()).join("; and ");
        let answers = match (self.mistake(), &report.first_wrong) {
            (Some(mistake), _) => format!("{mistake}: {}", mistake.advice()),
            (None, Some(Wrong { test, failure, .. })) => {
                let answers = if *failure == Failure::TimeOut { answers_so_far(report) } else { "" };
                format!("{}: {}{answers}", self.suite.names[*test], explain::failure(failure))
            }
            (None, None) if faults.is_empty() => return faults,
            (None, None) => return format!("The answers are right, but {faults}."),
        };
        if faults.is_empty() { answers } else { format!("{answers} Also, {faults}.") }
    }
}

/// Whether a program that had to be stopped is only slow.
fn answers_so_far(report: &Report) -> &'static str {
    match report.is_right_so_far {
        None => " It gave no answers.",
        Some(true) => " The answers that it gave are right.",
        Some(false) => " It also gave wrong answers.",
    }
}
