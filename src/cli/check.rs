//! `tiltboard check`

use std::{
    collections::HashSet,
    io::Write,
    path::{Path, PathBuf},
};

use super::{Status, input, output, spacing};
use crate::{
    format::{counted, unused_name},
    judge::check::check,
};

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
        let mut suggested = HashSet::new();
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
            let (order, packed) = (found.layout.order, found.layout.packed);
            let cases = counted(found.cases, "case");
            writeln!(
                out,
                "{}: {verdict}; {cases}, wall-bit order {order} ({}), {packed}",
                source.name(),
                order.legend()
            )?;
            if is_mendable {
                // Pasting the commands must overwrite nothing, not even each other's copies.
                let stem = format!("clean {}", path.file_stem().unwrap_or_default().to_string_lossy());
                let copy =
                    unused_name(Path::new(""), &stem, "in", |name| name.exists() || !suggested.insert(name.to_owned()));
                let (from, option, to) = (output::quoted(path), spacing::option(packed), output::quoted(&copy));
                writeln!(out, "  for a clean copy: tiltboard convert {from} --to judge{option} -o {to}")?;
            }
            out.flush()?;
        }
        Ok(status)
    }
}
