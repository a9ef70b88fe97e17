//! `tiltboard render`

use std::{num::NonZeroUsize, path::PathBuf};

use anyhow::bail;

use super::{Status, input, output};
use crate::{
    format::{Format, judge::WallOrder, write_file},
    look::Theme,
    picture::{self, Subject},
    rules::Tilts,
};

/// Draw a board as SVG or PNG, or a recording as an animated GIF
#[derive(clap::Args)]
pub(super) struct Render {
    /// The levels or cases
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The case to draw
    #[arg(long, default_value = "1", value_name = "N", value_parser = input::count)]
    case: NonZeroUsize,
    /// Use these tilts instead of the file's; "" draws the bare board
    #[arg(long, value_name = "LETTERS")]
    tilts: Option<Tilts>,
    /// The claimed score, to show beside the true one
    #[arg(long, value_name = "SCORE")]
    claim: Option<usize>,
    /// Use the dark theme
    #[arg(long)]
    dark: bool,
    /// Draw a statement's figure: each cell's hex digit, the wall bits and a compass
    #[arg(long)]
    digits: bool,
    /// The sides of the bits 8, 4, 2 and 1 [default: the input's own, or NESW]
    #[arg(long, value_name = "NESW", requires = "digits")]
    order: Option<WallOrder>,
    /// The picture, ending in .svg, .png or .gif
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

impl Render {
    pub fn run(self) -> anyhow::Result<Status> {
        let (mut cases, layout) = input::cases_and_layout(&self.file, Some(self.case))?;
        let (_, level) = cases.remove(0);
        let tilts = self.tilts.as_ref().map_or(level.tilts(), |tilts| tilts);
        let subject = Subject {
            title: &level.title,
            board: &level.board,
            tilts,
            claim: self.claim,
            has_letters: self.tilts.is_some() || Format::of_name(&self.file) == Format::Judge,
            theme: if self.dark { Theme::dark() } else { Theme::light() },
        };
        let svg = || if self.digits { subject.figure(self.order.unwrap_or(layout.order)) } else { subject.svg() };
        match self.output.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => output::deliver(Some(&self.output), svg().as_bytes()),
            Some("png") => output::deliver(Some(&self.output), &picture::png(&svg())?),
            Some("gif") if self.digits => bail!("--digits draws a still figure; end its name with .svg or .png"),
            Some("gif") => {
                let bar = output::progress("drawing tilts", tilts.len());
                let show = |begun: usize| {
                    bar.set_position(begun as u64);
                    true
                };
                write_file(&self.output, |file| subject.write_gif(file, &show))?;
                Ok(Status::Success)
            }
            _ => bail!("cannot tell the format of {}; end it with .svg, .png or .gif", output::quoted(&self.output)),
        }
    }
}
