//! `tiltboard rate`

use std::{io::Write, num::NonZeroUsize, path::PathBuf};

use serde::Serialize;

use super::{Status, input, output, parallel};
use crate::generate::{Difficulty, Grade, Rating};

/// Print each level's par, and a simulated player's estimate of its difficulty
#[derive(clap::Args)]
pub(super) struct Rate {
    /// The levels or cases
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Only this case, from 1
    #[arg(long, value_name = "N", value_parser = input::count)]
    case: Option<NonZeroUsize>,
    /// Print a JSON object for each case
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line {
    case: usize,
    par: usize,
    difficulty: Difficulty,
    grade: Grade,
    proved: bool,
}

impl Rate {
    pub fn run(self) -> anyhow::Result<Status> {
        let (cases, mut out) = (input::Cases::read(&self.file, self.case)?, output::results());
        let feed = |submit: &mut dyn FnMut(_) -> _| cases.try_for_each(|case, level| submit((case, level.board)));
        let rate = |(case, board), stop: &dyn Fn() -> bool| Some((case, Rating::of(&board, stop)?));
        parallel::each_in_order(
            "rating",
            cases.count(),
            parallel::threads(cases.count()).min(4),
            feed,
            rate,
            |rated| {
                let Some((case, Rating { par, proved, difficulty })) = rated else { return Ok(()) };
                let grade = Grade::of(difficulty);
                if self.json {
                    output::json_line(&mut out, &Line { case, par, difficulty, grade, proved })?;
                } else {
                    let doubt = if proved { "" } else { " (not proved)" };
                    writeln!(out, "case {case}: par {par}{doubt}, difficulty {difficulty} ({grade})")?;
                }
                Ok(out.flush()?)
            },
        )?;
        Ok(Status::Success)
    }
}
