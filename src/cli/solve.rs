//! `tiltboard solve`

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    path::PathBuf,
    time::{Duration, Instant},
};

use serde::Serialize;

use super::{Status, input, output, parallel};
use crate::{
    format::counted,
    rules::Tilts,
    solve::{Limits, solve},
};

/// Find the best possible score, in the fewest tilts
#[derive(clap::Args)]
pub(super) struct Solve {
    /// The levels or cases
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Only this case, from 1
    #[arg(long, value_name = "N", value_parser = input::count)]
    case: Option<NonZeroUsize>,
    /// Allow at most this many tilts
    #[arg(long, value_name = "Q")]
    within: Option<usize>,
    /// How long to search each case before giving the best found so far
    #[arg(long, default_value = "10", value_name = "SECONDS", value_parser = input::seconds)]
    time_limit: Duration,
    /// Print a JSON object for each case
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line {
    case: usize,
    score: usize,
    squares: usize,
    tilts: Tilts,
    proved: bool,
}

/// The threads share the memory bound, and more than these would leave each too little.
const MOST_THREADS: usize = 4;

impl Solve {
    pub fn run(self) -> anyhow::Result<Status> {
        let cases = input::cases(&self.file, self.case)?;
        let threads = parallel::threads(cases.len()).min(MOST_THREADS);
        let whole = Limits::default();
        let limits = Limits { within: self.within.unwrap_or(whole.within), memory: whole.memory / threads, ..whole };
        let solve_case = |index: usize, is_cancelled: &dyn Fn() -> bool| {
            let ((case, level), started) = (&cases[index], Instant::now());
            let best = solve(&level.board, limits, &|| is_cancelled() || started.elapsed() > self.time_limit);
            Line {
                case: *case,
                score: best.score,
                squares: level.board.squares(),
                tilts: best.tilts,
                proved: best.proved,
            }
        };
        let mut out = output::results();
        parallel::in_order("solving", cases.len(), threads, solve_case, |line| Ok(self.print(&mut out, &line)?))?;
        Ok(Status::Success)
    }

    fn print(&self, out: &mut impl Write, line: &Line) -> io::Result<()> {
        if self.json {
            output::json_line(out, line)?;
        } else {
            let Line { case, score, squares, tilts, proved } = line;
            let length = counted(tilts.len(), "tilt");
            let proof = if *proved { "proved" } else { "best found, not proved" };
            let letters = if tilts.is_empty() { String::new() } else { format!(": {tilts}") };
            writeln!(out, "case {case}: score {score} of {squares} in {length} ({proof}){letters}")?;
        }
        out.flush()
    }
}
