//! `tiltboard stress`

use std::{
    ffi::OsString,
    io::{self, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    time::Duration,
};

use anyhow::anyhow;

use super::{
    Status, explain, input, output, signals,
    spacing::{self, LayoutOptions},
};
use crate::{
    format::{
        Format, Pack, counted,
        judge::{self, Layout},
        ron, unused_name,
    },
    judge::{
        mistakes::Input,
        program::{BuildError, Failure, Program},
        stress::{self, Failed, Outcome},
    },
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
    #[command(flatten)]
    layout: LayoutOptions,
    /// How long the program may take on a file of up to 100 cases
    #[arg(long, default_value = "2", value_name = "SECONDS", value_parser = input::seconds)]
    time_limit: Duration,
    /// Where to save a failing file; RON if it ends in .ron [default: failure.in, or the next free name]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The program, or its source in C, C++, Python, Java or Rust; then its arguments
    #[arg(required = true, trailing_var_arg = true)]
    program: Vec<OsString>,
}

impl Stress {
    pub fn run(self) -> anyhow::Result<Status> {
        let format = output::format_for(self.output.as_deref())?.unwrap_or(Format::Judge);
        signals::deferred(|interrupted| {
            let mut out = output::verdicts();
            let status = match Program::prepare(Path::new(&self.program[0]), interrupted) {
                Ok(program) => self.report(&mut out, &self.test(program, interrupted)?, format)?,
                Err(BuildError::Rejected(messages)) => {
                    write!(out, "It does not compile.\n{}", explain::first_lines(&messages))?;
                    Status::No
                }
                Err(error) => return Err(self.cannot_test(io::Error::other(error))),
            };
            out.flush()?;
            Ok(status)
        })
    }

    fn test(&self, mut program: Program, interrupted: &AtomicBool) -> anyhow::Result<Outcome> {
        program.arguments.extend_from_slice(&self.program[1..]);
        let (cases, layout) = (self.cases.get(), self.layout.layout());
        let bar = output::progress("testing", cases);
        stress::Stress { program: &program, seed: self.seed, cases, layout, time_limit: self.time_limit, interrupted }
            .run(|passed| bar.inc(passed as u64))
            .map_err(|error| self.cannot_test(error))
    }

    fn report(&self, out: &mut impl Write, outcome: &Outcome, format: Format) -> anyhow::Result<Status> {
        let Outcome { layout, habits, failed } = outcome;
        let (asked, needed, cases) =
            (options(self.layout.layout()), options(*layout), counted(self.cases.get(), "case"));
        match failed {
            None if asked != needed => {
                writeln!(out, "The program fails with {asked}, but passes all {cases} with {needed}.")?;
                let (packed, legend) = (layout.packed, layout.order.legend());
                writeln!(out, "Its rules are right; it expects {packed} with the wall bits {legend}.")?;
            }
            None if habits.is_empty() => {
                writeln!(out, "Passed {cases} (seed {}).", self.seed)?;
                return Ok(Status::Success);
            }
            None => {
                writeln!(out, "Tried {cases} (seed {}): {}.", self.seed, explain::right_but(habits))?;
                return Ok(Status::No);
            }
            Some(failed) => {
                if asked != needed {
                    writeln!(out, "The program expects {needed}, not {asked}. With that it still fails:")?;
                }
                self.describe(out, failed, *layout)?;
                self.save(out, failed, *layout, format)?;
            }
        }
        write!(out, "{}", explain::also(habits))?;
        Ok(Status::No)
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

    fn describe(&self, out: &mut impl Write, failed: &Failed, layout: Layout) -> io::Result<()> {
        let Failed { file, failure, errors, diagnosis } = failed;
        match failure {
            Failure::TimeOut => writeln!(out, "Time-out: still running after {} s.", self.time_limit.as_secs_f64())?,
            _ => writeln!(out, "{}", explain::failure(failure))?,
        }
        if let Some(diagnosis) = *diagnosis {
            writeln!(out, "{}", explain::mistake(diagnosis, &Input::of_levels(file, layout.packed), None))?;
        }
        let (case, _) = explain::failing_case(failure).unwrap_or((file.len(), None));
        writeln!(out, "\n{}", explain::case(&file[case - 1], errors))?;
        if file.len() > 1 {
            writeln!(out, "That is case {case} of {}; with any of them left out, it does not fail so.", file.len())?;
        }
        Ok(())
    }

    fn save(&self, out: &mut impl Write, failed: &Failed, layout: Layout, format: Format) -> anyhow::Result<()> {
        let path = self.output.clone().unwrap_or_else(|| unused_name(Path::new(""), "failure", "in", Path::exists));
        let text = match format {
            Format::Ron => ron::write(&Pack { title: String::new(), levels: failed.file.clone() }),
            Format::Judge => judge::write(&failed.file, layout),
        };
        out.flush()?;
        output::deliver(Some(&path), text.as_bytes())?;
        if path == *"-" {
            return Ok(());
        }
        let (case, claim) = explain::failing_case(&failed.failure).unwrap_or((failed.file.len(), None));
        writeln!(out, "Saved as {}. To see what should happen:", output::quoted(&path))?;
        Ok(writeln!(out, "  {}", output::watch_command(&path, case, claim))?)
    }
}

fn options(Layout { order, packed }: Layout) -> String {
    format!("--order {order}{}", spacing::option(packed))
}
