//! The results of `grade`, for scripts and spreadsheets.

use std::io::{self, Write};

use serde::Serialize;

use super::graded::{Graded, Suite};
use crate::{
    cli::output,
    judge::{grade::Mark, mistakes::Mistake},
};

#[derive(Serialize)]
struct Line<'a> {
    submission: &'a str,
    test: &'a str,
    verdict: Mark,
    seconds: f64,
    mistake: Option<&'static str>,
}

pub(super) fn json(out: &mut impl Write, all: &[Graded]) -> io::Result<()> {
    for graded in all {
        let (submission, mistake) = (&*graded.name, graded.mistake().map(Mistake::name));
        for (test, verdict, seconds) in graded.rows() {
            output::json_line(out, &Line { submission, test, verdict, seconds, mistake })?;
        }
    }
    Ok(())
}

pub(super) fn csv(out: &mut impl Write, suite: &Suite, all: &[Graded]) -> io::Result<()> {
    // Without the mark, Excel reads UTF-8 in the system's old encoding.
    write!(out, "\u{feff}")?;
    let mut sheet = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    let titles = ["submission", "verdict", "passed", "tests", "seconds", "mistake", "remark"].map(String::from);
    sheet.write_record(titles.into_iter().chain(suite.names.iter().cloned()).map(as_text))?;
    for graded in all {
        let summary = [
            graded.name.clone(),
            graded.mark().to_string(),
            graded.passed().to_string(),
            suite.tests.len().to_string(),
            graded.slowest().to_string(),
            graded.mistake().map_or("", Mistake::name).into(),
            graded.remark(),
        ];
        sheet
            .write_record(summary.into_iter().chain(graded.rows().map(|(_, mark, _)| mark.to_string())).map(as_text))?;
    }
    sheet.flush()
}

/// `cell` with an apostrophe before what a spreadsheet would take for a formula. In much of Europe a
/// semicolon starts a new cell, so that counts as a start too.
fn as_text(cell: String) -> String {
    let is_formula =
        |part: &str| part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    cell.split_inclusive(';').flat_map(|part| [if is_formula(part) { "'" } else { "" }, part]).collect()
}
