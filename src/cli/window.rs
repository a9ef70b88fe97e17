//! `tiltboard play`, `watch` and `edit`: the commands that open the window.

use std::{num::NonZeroUsize, path::PathBuf};

use crate::rules::Tilts;

/// Play in a window
#[derive(clap::Args, Default)]
pub(super) struct Play {
    /// Levels to play instead of the built-in ones
    file: Option<PathBuf>,
    /// The level to start with, from 1
    #[arg(long, value_name = "N", value_parser = super::input::count)]
    case: Option<NonZeroUsize>,
}

/// Watch a recording play back in a window
#[derive(clap::Args)]
pub(super) struct Watch {
    /// The recordings or cases
    file: PathBuf,
    /// The case to start with, from 1
    #[arg(long, value_name = "N", value_parser = super::input::count)]
    case: Option<NonZeroUsize>,
    /// Use these tilts instead of the file's
    #[arg(long, value_name = "LETTERS")]
    tilts: Option<Tilts>,
    /// The claimed score, to show beside the true one
    #[arg(long, value_name = "SCORE")]
    claim: Option<usize>,
    /// From 0.25 to 16
    #[arg(long, default_value = "1", value_name = "X", value_parser = speed)]
    speed: f32,
}

/// Make and change levels in a window
#[derive(clap::Args)]
pub(super) struct Edit {
    /// The file to edit or create
    file: Option<PathBuf>,
    /// The level to start with, from 1
    #[arg(long, value_name = "N", value_parser = super::input::count)]
    case: Option<NonZeroUsize>,
}

fn speed(text: &str) -> Result<f32, &'static str> {
    let speed = text.trim_end_matches(['x', '×']).parse().ok();
    speed.filter(|speed| (0.25..=16.0).contains(speed)).ok_or("give a speed from 0.25 to 16")
}

#[derive(clap::Subcommand)]
pub(super) enum Window {
    Play(Play),
    Watch(Watch),
    Edit(Edit),
}

#[cfg(not(feature = "window"))]
impl Window {
    pub fn run(self) -> anyhow::Result<super::Status> {
        anyhow::bail!("this build has no window; build without --no-default-features, or see `tiltboard --help`")
    }
}

#[cfg(feature = "window")]
mod launch {
    use std::{num::NonZeroUsize, path::Path};

    use anyhow::{Result, ensure};

    use super::{Edit, Play, Watch, Window};
    use crate::{
        cli::{Status, input, output},
        format::Recording,
        game::{self, Opening, Shelf, Workpiece},
    };

    impl Window {
        pub fn run(self) -> Result<Status> {
            let mut status = Status::Success;
            let opening = match self {
                Self::Play(Play { file: None, case: None }) => Opening::Title,
                Self::Play(Play { file: None, case }) => {
                    let levels = Shelf::campaign_levels();
                    let (shelf, index) = levels[input::case_index(case, levels.len(), "the campaign")?].clone();
                    Opening::Play(shelf, index)
                }
                Self::Play(Play { file: Some(file), case }) => match open(&file, case) {
                    Ok((shelf, index)) => Opening::Play(shelf, index),
                    // The game may have been started from a file manager, with no terminal to read.
                    Err(error) => {
                        status = output::error(&error);
                        Opening::Error(error.to_string())
                    }
                },
                Self::Watch(Watch { file, case, tilts, claim, speed }) => {
                    let (shelf, index) = open(&file, case)?;
                    let own = shelf.pack.levels[index].recording.clone();
                    // The file's claim is about the file's tilts.
                    let recording = tilts.map(|tilts| Recording { tilts, score: None }).or(own);
                    let recording = match claim {
                        Some(_) => Some(Recording { score: claim, ..recording.unwrap_or_default() }),
                        None => recording,
                    };
                    Opening::Watch { shelf, index, recording, speed }
                }
                Self::Edit(Edit { file: None, case }) => {
                    ensure!(case.is_none(), "--case needs a FILE");
                    Opening::Edit(None)
                }
                Self::Edit(Edit { file: Some(file), case }) => {
                    let work = Workpiece::open(&file)?;
                    let index = input::case_index(case, work.count(), &output::quoted(&file))?;
                    Opening::Edit(Some(work.at(index)))
                }
            };
            game::run(opening);
            Ok(status)
        }
    }

    fn open(file: &Path, case: Option<NonZeroUsize>) -> Result<(Shelf, usize)> {
        let shelf = Shelf::open(file)?;
        let index = input::case_index(case, shelf.pack.levels.len(), &output::quoted(file))?;
        Ok((shelf, index))
    }
}
