//! The results of `grade`, for a terminal.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::graded::Graded;
use crate::{
    cli::{explain, output},
    format::counted,
    judge::{
        grade::{Mark, Wrong},
        program::Failure,
    },
};

/// A row for each submission.
pub(super) fn class(out: &mut impl Write, all: &[Graded]) -> io::Result<()> {
    let row = |graded: &Graded| {
        let passed = format!("{}/{}", graded.passed(), graded.suite.tests.len());
        [graded.name.clone(), graded.mark().to_string(), passed, seconds(graded.slowest()), graded.remark()]
    };
    columns(out, ["Submission", "Verdict", "Passed", "Slowest", "Remark"], all.iter().map(row))?;
    let accepted = all.iter().filter(|graded| graded.mark() == Mark::Accepted).count();
    writeln!(out, "{accepted} of {} accepted", counted(all.len(), "submission"))
}

/// A row for each test, then the first failing case.
pub(super) fn one(out: &mut impl Write, graded: &Graded) -> io::Result<()> {
    let Graded { name, suite, report } = graded;
    let report = match report {
        Ok(report) => report,
        Err(messages) => return write!(out, "{name}: CE, it does not compile.\n{}", explain::first_lines(messages)),
    };
    let rows = graded.rows().map(|(test, mark, time)| [test.into(), mark.to_string(), seconds(time)]);
    columns(out, ["Test", "Verdict", "Time"], rows)?;
    writeln!(out, "{name}: {}, passed {} of {}", graded.mark(), graded.passed(), counted(suite.tests.len(), "test"))?;
    let Some(Wrong { test: index, ref failure, answered, ref errors }) = report.first_wrong else {
        return if graded.mark() == Mark::Accepted { Ok(()) } else { writeln!(out, "{}", graded.remark()) };
    };
    match report.diagnosis {
        Some(diagnosis) => {
            writeln!(out, "\n{}: {}", suite.names[index], explain::failure(failure))?;
            let (example, _) = diagnosis.example;
            writeln!(out, "{}", explain::mistake(diagnosis, &suite.tests[example].input, Some(&suite.names[example])))?;
            write!(out, "{}", explain::also(&report.habits))?;
        }
        None => writeln!(out, "\n{}", graded.remark())?,
    }
    // A program that stopped early was, as far as its output shows, at the case after its last answer.
    let cases = suite.tests[index].scores.len();
    let reached = cases.min(answered + 1);
    let (case, claim) = explain::failing_case(failure).unwrap_or((reached, None));
    if let Some(level) = suite.tests[index].input.level(case - 1) {
        writeln!(out, "\n{}", explain::case(&level, errors))?;
    }
    if cases > 1 && !matches!(failure, Failure::WrongAnswer(_)) {
        writeln!(out, "That is case {case} of {cases}, where its answers end; unflushed output may be lost.")?;
    } else if cases > 1 && !errors.trim().is_empty() {
        writeln!(out, "That is case {case} of {cases}, and the standard error is the whole test's.")?;
    }
    writeln!(out, "To see what should happen:\n  {}", output::watch_command(&suite.paths[index], case, claim))
}

fn seconds(time: f64) -> String {
    format!("{time:.3} s")
}

fn columns<const N: usize>(
    out: &mut impl Write,
    titles: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> io::Result<()> {
    let rows: Vec<_> = [titles.map(String::from)].into_iter().chain(rows).collect();
    // A Chinese character takes two columns.
    let widths: [_; N] = std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    rows.iter().try_for_each(|row| {
        let padded = row.iter().zip(widths).map(|(cell, width)| cell.clone() + &" ".repeat(width + 2 - cell.width()));
        writeln!(out, "{}", String::from_iter(padded).trim_end())
    })
}
