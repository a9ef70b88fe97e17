//! `tiltboard check`

use std::{
    collections::HashSet,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::ensure;

use super::{Status, input, output, spacing};
use crate::{
    format::{counted, unused_name},
    judge::{
        check::check,
        mistakes::{Coverage, Input, Mistake},
    },
};

/// Check that files are legal judge data which a plain program can read
#[derive(clap::Args)]
pub(super) struct Check {
    /// Files and folders of test data
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Also list the known mistakes that pass all of the data
    #[arg(long)]
    mistakes: bool,
}

impl Check {
    pub fn run(self) -> anyhow::Result<Status> {
        let (mut out, mut status) = (output::verdicts(), Status::Success);
        let (mut suggested, mut coverage) = (HashSet::new(), None);
        let files: Vec<_> = self.paths.iter().flat_map(|named| input::tests(named)).collect();
        ensure!(!files.is_empty(), "found no tests to check");
        for file in files {
            let checked = file.and_then(|path| {
                let source = input::read(&path)?;
                Ok((check(&source)?, source, path))
            });
            let (found, source, path) = match checked {
                Ok(checked) => checked,
                Err(error) => {
                    status = output::error(error);
                    continue;
                }
            };
            let (problems, is_mendable) = (found.limits().count() + found.traps.len(), !found.traps.is_empty());
            for fault in found.traps.iter().cloned().chain(found.limits()) {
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
                let (from, option, to) = (output::quoted(&path), spacing::option(packed), output::quoted(&copy));
                writeln!(out, "  for a clean copy: tiltboard convert {from} --to judge{option} -o {to}")?;
            }
            out.flush()?;
            if self.mistakes {
                coverage.get_or_insert_with(|| Coverage::new(Mistake::usual_variants, 1)).add(&Input(source));
            }
        }
        if let Some(coverage) = coverage {
            status = status.max(report_mistakes(&mut out, &coverage)?);
        }
        out.flush()?;
        Ok(status)
    }
}

fn report_mistakes(out: &mut impl Write, coverage: &Coverage) -> io::Result<Status> {
    let (missed, known) = (coverage.uncaught(), Mistake::ALL.len());
    for mistake in &missed {
        writeln!(out, "not caught: {mistake}. {}", mistake.advice())?;
    }
    writeln!(out, "The data catches {} of the {known} known mistakes.", known - missed.len())?;
    Ok(if missed.is_empty() { Status::Success } else { Status::No })
}
