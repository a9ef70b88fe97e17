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

    use anyhow::{Error, Result, ensure};

    use super::{Edit, Play, Watch, Window};
    use crate::{
        cli::{Status, input, output},
        desktop::{self, SaveFolder, file_name},
        format::{Recording, code},
        game::{Current, EditorDocument, OpenPack, Opening},
    };

    impl Window {
        pub fn run(self) -> Result<Status> {
            let mut status = Status::Success;
            let opening = match self {
                Self::Play(Play { file: None, case: None }) => Opening::Title,
                Self::Play(Play { file: None, case }) => {
                    let mut levels = Vec::from_iter(Current::campaign());
                    Opening::Play(levels.swap_remove(input::case_index(case, levels.len(), "the campaign")?))
                }
                Self::Play(Play { file: Some(file), case }) => match open(&file, case) {
                    Ok(current) => Opening::Play(current),
                    // The game may have been started from a file manager, with no terminal to read.
                    Err(error) => {
                        status = output::error(&error);
                        Opening::Error(error.to_string())
                    }
                },
                Self::Watch(Watch { file, case, tilts, claim, speed }) => {
                    let current = open(&file, case)?;
                    let recording =
                        current.level().recording_with(tilts.clone(), claim).or(tilts.map(|_| Recording::default()));
                    Opening::Watch { current, recording, speed }
                }
                Self::Edit(Edit { file: None, case }) => {
                    ensure!(case.is_none(), "--case needs a FILE");
                    Opening::Edit(None)
                }
                Self::Edit(Edit { file: Some(file), case }) => {
                    let mut document = match code::in_place_of(&file) {
                        Some(_) => EditorDocument::parse(&input::read(&file)?),
                        None => EditorDocument::read(&mut SaveFolder::usual(), &file_name(&file)),
                    }
                    .map_err(Error::msg)?;
                    document.turn_to(input::case_index(case, document.count(), &output::quoted(&file))?);
                    Opening::Edit(Some(document.into()))
                }
            };
            desktop::run(opening).map_err(Error::msg)?;
            Ok(status)
        }
    }

    fn open(file: &Path, case: Option<NonZeroUsize>) -> Result<Current> {
        let open = if file != "-" && file.is_file() {
            OpenPack::read(&mut SaveFolder::usual(), &file_name(file))
        } else {
            let source = input::read(file)?;
            OpenPack::parse(&source, if source.is_code() { "Shared" } else { source.name() })
        };
        let open = open.map_err(Error::msg)?;
        Ok(open.at(input::case_index(case, open.count(), &output::quoted(file))?))
    }
}
