//! `tiltboard score`

use std::{io::Write, path::PathBuf};

use serde::Serialize;

use super::{Status, input, output};

/// Print the judge's answer: a score for each case
#[derive(clap::Args)]
pub(super) struct Score {
    /// The cases
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print a JSON object for each case
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line {
    case: usize,
    score: u16,
    squares: u16,
}

impl Score {
    pub fn run(self) -> anyhow::Result<Status> {
        // Nothing is printed until the whole file has proved good.
        let mut scores = Vec::new();
        input::read(&self.file)?.for_each_level(|level| {
            scores.push((level.board.score(level.tilts()) as u16, level.board.squares() as u16))
        })?;
        let mut out = output::results();
        for ((score, squares), case) in scores.into_iter().zip(1..) {
            if self.json {
                output::json_line(&mut out, &Line { case, score, squares })?;
            } else {
                writeln!(out, "{score}")?;
            }
        }
        out.flush()?;
        Ok(Status::Success)
    }
}
