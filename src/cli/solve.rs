//! `tiltboard solve`

use std::{
    io::{self, Write},
    iter,
    num::NonZeroUsize,
    path::PathBuf,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use serde::Serialize;

use super::{Status, input, output, parallel};
use crate::{
    format::counted,
    rules::{Board, Tilts},
    solve::{Job, Limits, Workers, solve_with},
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

/// Lends a search the cores that no case is using.
struct SpareCores {
    all: usize,
    /// The cases that are being solved.
    busy: AtomicUsize,
}

impl SpareCores {
    fn count(&self) -> usize {
        self.all.saturating_sub(self.busy.load(Ordering::Relaxed))
    }
}

impl Workers for SpareCores {
    fn jobs(&self) -> usize {
        // Enough to outlast waking a thread.
        if self.count() == 0 { 1 } else { 64 }
    }

    fn run(&self, jobs: Vec<Job>) {
        let jobs = Mutex::new(jobs.into_iter());
        let work = || iter::from_fn(|| jobs.lock().ok()?.next()).for_each(|job| job());
        rayon::in_place_scope(|scope| {
            (0..self.count()).for_each(|_| scope.spawn(|_| work()));
            work();
        });
    }
}

impl Solve {
    pub fn run(self) -> anyhow::Result<Status> {
        let cases = input::Cases::read(&self.file, self.case)?;
        let threads = parallel::threads(cases.count()).min(MOST_THREADS);
        let cores = SpareCores { all: parallel::threads(usize::MAX), busy: AtomicUsize::new(0) };
        let whole = Limits::default();
        let limits = Limits { within: self.within.unwrap_or(whole.within), memory: whole.memory / threads, ..whole };
        let solve_case = |(case, board): (usize, Board), is_cancelled: &dyn Fn() -> bool| {
            let started = Instant::now();
            cores.busy.fetch_add(1, Ordering::Relaxed);
            let best = solve_with(&board, limits, &|| is_cancelled() || started.elapsed() > self.time_limit, &cores);
            cores.busy.fetch_sub(1, Ordering::Relaxed);
            Line { case, score: best.score, squares: board.squares(), tilts: best.tilts, proved: best.proved }
        };
        let mut out = output::results();
        parallel::each_in_order(
            "solving",
            cases.count(),
            threads,
            |submit| cases.try_for_each(|case, level| submit((case, level.board))),
            solve_case,
            |line| Ok(self.print(&mut out, &line)?),
        )?;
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
