//! `tiltboard check`

use std::{io::Write, path::PathBuf};

use super::{Status, input, output};
use crate::{format::counted, judge::check::check};

/// Check that files are legal judge data which a plain `scanf` program can read
#[derive(clap::Args)]
pub(super) struct Check {
    /// The test data
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Check {
    pub fn run(self) -> anyhow::Result<Status> {
        let (mut out, mut status) = (output::verdicts(), Status::Success);
        for path in &self.files {
            let (found, source) = match input::read(path).and_then(|source| Ok((check(&source)?, source))) {
                Ok(checked) => checked,
                Err(error) => {
                    status = output::error(error);
                    continue;
                }
            };
            let (problems, is_mendable) = (found.limits.len() + found.traps.len(), !found.traps.is_empty());
            for fault in found.traps.into_iter().chain(found.limits) {
                writeln!(out, "{}", source.locate(fault))?;
                status = status.max(Status::No);
            }
            let verdict = if problems == 0 { "legal".into() } else { counted(problems, "problem") };
            let (order, spacing) = (found.layout.order, if found.layout.packed { "packed" } else { "spaced" });
            let cases = counted(found.cases, "case");
            writeln!(
                out,
                "{}: {verdict}; {cases}, wall-bit order {order} ({}), {spacing} digits",
                source.name(),
                order.legend()
            )?;
            if is_mendable {
                writeln!(out, "  for a clean copy: tiltboard convert {} --to judge -o clean.in", output::quoted(path))?;
            }
            out.flush()?;
        }
        Ok(status)
    }
}
