//! `tiltboard stress`

use std::{
    ffi::OsString,
    io::{self, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use anyhow::anyhow;
use signal_hook::consts::{SIGINT, SIGTERM};

use super::{
    Status, input, output,
    spacing::{self, Spacing},
    verify,
};
use crate::{
    format::{
        Level,
        answers::Claim,
        counted,
        judge::{self, Layout, WallOrder},
        shortened, unused_name,
    },
    judge::stress::{self, Failure, Outcome, Program},
};

/// Test a program on random legal cases, and shrink one that it fails
#[derive(clap::Args)]
pub(super) struct Stress {
    /// The same seed gives the same cases
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// How many cases to try
    #[arg(long, default_value = "3000", value_name = "N", value_parser = input::count)]
    cases: NonZeroUsize,
    /// The sides of the bits 8, 4, 2 and 1
    #[arg(long, default_value_t, value_name = "NESW")]
    order: WallOrder,
    #[command(flatten)]
    spacing: Spacing,
    /// How long the program may take on a file of up to 100 cases
    #[arg(long, default_value = "2", value_name = "SECONDS", value_parser = input::seconds)]
    time_limit: Duration,
    /// Where to save a failing file [default: failure.in, or the next free name]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    program: Vec<OsString>,
}

impl Stress {
    pub fn run(self) -> anyhow::Result<Status> {
        output::ensure_fit_for_judge_text(self.output.as_deref())?;
        // The program runs in a process group of its own, which signals to us do not reach; we end it.
        let interrupted = Arc::new(AtomicBool::new(false));
        for signal in [
            SIGINT,
            SIGTERM,
            #[cfg(unix)]
            signal_hook::consts::SIGHUP,
        ] {
            signal_hook::flag::register(signal, interrupted.clone())?;
        }
        let layout = Layout { order: self.order, packed: self.spacing.packed() };
        let program = Program { path: &self.program[0], arguments: &self.program[1..], interrupted: &interrupted };
        let (cases, seed) = (self.cases.get(), self.seed);
        let bar = output::progress("testing", cases);
        let outcome = stress::Stress { program, seed, cases, layout, time_limit: self.time_limit }
            .run(|passed| bar.inc(passed as u64))
            .map_err(|error| self.cannot_test(error))?;
        drop(bar);

        let (mut out, cases) = (output::verdicts(), counted(cases, "case"));
        match &outcome {
            Outcome::Passed => writeln!(out, "Passed {cases} (seed {seed}).")?,
            Outcome::NeedsLayout(other) => {
                let (asked, needed) = (options(layout), options(*other));
                writeln!(out, "The program fails with {asked}, but passes all {cases} with {needed}.")?;
                let (packed, legend) = (other.packed, other.order.legend());
                writeln!(out, "Its rules are right; it expects {packed} with the wall bits {legend}.")?;
            }
            Outcome::Failed(used, file, failure) => {
                if *used != layout {
                    writeln!(
                        out,
                        "The program expects {}, not {}. With that it still fails:",
                        options(*used),
                        options(layout)
                    )?;
                }
                self.describe(&mut out, failure)?;
                self.save(&mut out, file, failure, *used)?;
            }
        }
        out.flush()?;
        Ok(if matches!(outcome, Outcome::Passed) { Status::Success } else { Status::No })
    }

    fn cannot_test(&self, error: io::Error) -> anyhow::Error {
        let program = Path::new(&self.program[0]);
        let mut message = format!("cannot test {}: {error}", output::quoted(program));
        // A bare name is looked up on the PATH alone.
        if error.kind() == io::ErrorKind::NotFound && program.iter().count() == 1 && program.is_file() {
            message +=
                &format!("; for the one in this folder, write {}", output::quoted(&Path::new(".").join(program)));
        }
        anyhow!(message)
    }

    fn describe(&self, out: &mut impl Write, failure: &Failure) -> io::Result<()> {
        match failure {
            Failure::WrongAnswer(verdict) => writeln!(out, "Wrong answer: {}.", verify::describe(verdict)),
            Failure::TimeOut => writeln!(out, "Time-out: still running after {} s.", self.time_limit.as_secs_f64()),
            Failure::Flood => writeln!(out, "Too much output: the program kept writing, and was stopped."),
            Failure::Crash { status, errors } => {
                writeln!(out, "Crash: {status}.")?;
                let lines: Vec<_> = errors.lines().collect();
                lines[lines.len().saturating_sub(8)..]
                    .iter()
                    .try_for_each(|line| writeln!(out, "  | {}", shortened(line, 160)))
            }
        }
    }

    fn save(&self, out: &mut impl Write, file: &[Level], failure: &Failure, layout: Layout) -> anyhow::Result<()> {
        let (case, claim) = match failure {
            Failure::WrongAnswer(verdict) if verdict.score.is_some() => {
                (verdict.case, verdict.claim.as_ref().and_then(Claim::score))
            }
            _ => (file.len(), None),
        };
        let level = &file[case - 1];
        let tilts: String = level.tilts().iter().map(|tilt| tilt.raised.letter()).collect();
        writeln!(out, "\n{}\nTilts: {tilts}\n", level.board)?;
        if file.len() > 1 {
            writeln!(
                out,
                "That is case {case} of {}, and it takes them all: look at what happens between cases.",
                file.len()
            )?;
        }
        let path = self.output.clone().unwrap_or_else(|| unused_name(Path::new(""), "failure", "in", Path::exists));
        out.flush()?;
        output::deliver(Some(&path), judge::write(file, layout).as_bytes())?;
        if path == *"-" {
            return Ok(());
        }
        writeln!(out, "Saved as {}. To see what should happen:", output::quoted(&path))?;
        Ok(writeln!(out, "  {}", output::watch_command(&path, case, claim))?)
    }
}

fn options(Layout { order, packed }: Layout) -> String {
    format!("--order {order}{}", spacing::option(packed))
}
