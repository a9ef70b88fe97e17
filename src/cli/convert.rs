//! `tiltboard convert`

use std::{num::NonZeroUsize, path::PathBuf};

use anyhow::{bail, ensure};

use super::{Status, input, output, spacing::Spacing};
use crate::format::{
    Document, EditablePack, Format, answers,
    judge::{Layout, Packed, WallOrder},
};

/// Convert between RON and judge text, or make a clean copy
#[derive(clap::Args)]
pub(super) struct Convert {
    /// The levels or cases
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Only this case, from 1
    #[arg(long, value_name = "N", value_parser = input::count)]
    case: Option<NonZeroUsize>,
    /// The format to write [default: RON if OUT ends in .ron, judge text for .in or .txt]
    #[arg(long, ignore_case = true)]
    to: Option<Target>,
    /// The sides of the bits 8, 4, 2 and 1 [default: the input's own, or NESW]
    #[arg(long, value_name = "NESW")]
    order: Option<WallOrder>,
    #[command(flatten)]
    spacing: Spacing,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    Ron,
    Judge,
}

impl Convert {
    pub fn run(self) -> anyhow::Result<Status> {
        let (format, packed) = (self.format()?, self.spacing.packed());
        let source = input::read(&self.file)?;
        let Document { mut pack, layout, .. } = Document::parse(&source)?;
        if format == Format::Ron {
            ensure!(self.order.is_none() && packed == Packed::default(), "--order and --packed are for judge text");
            if let Some(answers) = answers::read_all(&self.file, &source)?.first() {
                answers::adopt(&mut pack.levels, answers).into_iter().for_each(output::note);
            }
        }
        let chosen = self.case.map(|_| input::case_index(self.case, pack.levels.len(), source.name())).transpose()?;
        if let Some(index) = chosen {
            pack.levels = vec![pack.levels.swap_remove(index)];
        }
        let text = if format == Format::Ron && source.has_comments() {
            // Writing it afresh would lose the comments.
            let mut typed = EditablePack::parse(&source)?;
            if let Some(index) = chosen {
                typed.entries = vec![typed.entries.swap_remove(index)];
            }
            typed.text()
        } else {
            output::written(&pack, format, Layout { order: self.order.unwrap_or(layout.order), packed })
        };
        if format == Format::Judge && source.has_comments() {
            output::note("judge text cannot hold comments: they are left out");
        }
        output::deliver(self.output.as_deref(), text.as_bytes())
    }

    fn format(&self) -> anyhow::Result<Format> {
        let name = self.output.as_deref().map(output::quoted).unwrap_or_default();
        let is_in = |path: &PathBuf| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"));
        Ok(match (self.to, output::format_for(self.output.as_deref())?) {
            (Some(Target::Judge), Some(Format::Ron)) => {
                bail!("{name} would be read as RON; give judge text another ending, such as .in")
            }
            (Some(Target::Ron), _) if self.output.as_ref().is_some_and(is_in) => {
                bail!("{name} would be taken for judge text; end a RON file with .ron")
            }
            (Some(Target::Ron), _) => Format::Ron,
            (Some(Target::Judge), _) => Format::Judge,
            (None, Some(format)) => format,
            (None, None) => bail!("give --to ron or --to judge, or -o with a name that ends in .ron or .in"),
        })
    }
}
