//! `tiltboard convert`

use std::path::PathBuf;

use anyhow::ensure;

use super::{Status, input, output, spacing::Spacing};
use crate::format::{
    Document, EditablePack, answers,
    judge::{self, Layout, Packed, WallOrder},
    ron,
};

/// Convert between RON and judge text, or make a clean copy
#[derive(clap::Args)]
pub(super) struct Convert {
    /// The levels or cases
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The format to write
    #[arg(long, ignore_case = true)]
    to: Target,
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
        let (source, packed) = (input::read(&self.file)?, self.spacing.packed());
        let mut document = Document::parse(&source)?;
        let text = match self.to {
            Target::Ron => {
                ensure!(self.order.is_none() && packed == Packed::default(), "--order and --packed are for --to judge");
                if let Some(paired) = answers::read_paired(&self.file, document.format)?.first() {
                    answers::adopt(&mut document.pack.levels, paired).into_iter().for_each(output::note);
                }
                // Writing it afresh would lose the comments.
                if source.has_comments() { EditablePack::parse(&source)?.text() } else { ron::write(&document.pack) }
            }
            Target::Judge => {
                output::ensure_fit_for_judge_text(self.output.as_deref())?;
                judge::losses(&document.pack).into_iter().for_each(output::note);
                if source.has_comments() {
                    output::note("judge text cannot hold comments: they are left out");
                }
                let order = self.order.unwrap_or(document.layout.order);
                judge::write(&document.pack.levels, Layout { order, packed })
            }
        };
        output::deliver(self.output.as_deref(), text.as_bytes())
    }
}
