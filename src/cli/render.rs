//! `tiltboard render`

use std::{num::NonZeroUsize, path::PathBuf};

use anyhow::bail;

use super::{Status, input, output};
use crate::{format::write_file, picture::Subject, rules::Tilts};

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
    /// The picture, ending in .svg, .png or .gif
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

impl Render {
    pub fn run(self) -> anyhow::Result<Status> {
        let (_, level) = input::cases(&self.file, Some(self.case))?.remove(0);
        let tilts = self.tilts.as_ref().map_or(level.tilts(), |tilts| tilts);
        let subject = Subject { title: &level.title, board: &level.board, tilts };
        match self.output.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => output::deliver(Some(&self.output), subject.svg().as_bytes()),
            Some("png") => output::deliver(Some(&self.output), &subject.png()?),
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
