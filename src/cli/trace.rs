//! `tiltboard trace`

use std::{io::Write, num::NonZeroUsize, path::PathBuf};

use super::{Status, input, output};
use crate::{format::printable, rules::Tilts};

/// Print the board and the score after each tilt
#[derive(clap::Args)]
pub(super) struct Trace {
    /// The cases
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Only this case, from 1
    #[arg(long, value_name = "N", value_parser = input::count)]
    case: Option<NonZeroUsize>,
    /// Use these tilts instead of the file's
    #[arg(long, value_name = "LETTERS")]
    tilts: Option<Tilts>,
}

impl Trace {
    pub fn run(self) -> anyhow::Result<Status> {
        let mut out = output::results();
        input::Cases::read(&self.file, self.case)?.try_for_each(|case, level| {
            let tilts = self.tilts.as_ref().map_or(level.tilts(), |tilts| tilts);
            let (mut board, squares) = (level.board, level.board.squares());
            let gap = if case == 1 || self.case.is_some() { "" } else { "\n" };
            let title = if level.title.is_empty() { String::new() } else { format!(" ({})", printable(&level.title)) };
            writeln!(out, "{gap}Case {case}{title}, at the start. Score 0 of {squares}.\n{board}")?;
            for (&tilt, number) in tilts.iter().zip(1..) {
                let after = board.after(&[tilt]);
                let still = if after == board { " (none can)" } else { "" };
                board = after;
                let (raised, rolls, score) = (tilt.raised, tilt.rolls(), squares - board.squares());
                write!(out, "\nTilt {number} of {}: {tilt} raises the {raised} side, ", tilts.len())?;
                writeln!(out, "so balls roll {rolls}{still}. Score {score} of {squares}.\n{board}")?;
            }
            Ok(())
        })?;
        out.flush()?;
        Ok(Status::Success)
    }
}
