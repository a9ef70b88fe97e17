//! `tiltboard share`

use std::{num::NonZeroUsize, path::PathBuf};

use anyhow::ensure;

use super::{Status, input, output};
use crate::{
    format::{Document, Pack, answers, code, counted, printable},
    rules::Tilts,
};

/// Print a level, a recording or a small pack as one word, or as a link
#[derive(clap::Args)]
pub(super) struct Share {
    /// The levels or cases
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Only this case, from 1
    #[arg(long, value_name = "N", value_parser = input::count)]
    case: Option<NonZeroUsize>,
    /// Use these tilts instead of the file's; "" leaves the recording out
    #[arg(long, value_name = "LETTERS")]
    tilts: Option<Tilts>,
    /// The claimed score, to show beside the true one
    #[arg(long, value_name = "SCORE")]
    claim: Option<usize>,
    /// Print a link to the game at this address
    #[arg(long, value_name = "URL")]
    site: Option<String>,
}

impl Share {
    pub fn run(self) -> anyhow::Result<Status> {
        let source = input::read(&self.file)?;
        let mut pack = Document::parse(&source)?.pack;
        if let Some(claims) = answers::read_all(&self.file, &source)?.first() {
            answers::adopt(&mut pack.levels, claims).into_iter().for_each(output::note);
        }
        let index = input::case_index(self.case, pack.levels.len(), source.name())?;
        if self.case.is_some() {
            pack = Pack::from(pack.levels.swap_remove(index));
        }
        let is_for_one = self.claim.is_some() || self.tilts.as_ref().is_some_and(|tilts| !tilts.is_empty());
        let cases = counted(pack.levels.len(), "case");
        ensure!(!is_for_one || pack.levels.len() == 1, "{} has {cases}; say which with --case", source.name());
        pack.levels.iter_mut().for_each(|level| level.recording = level.recording_with(self.tilts.clone(), self.claim));
        let code = code::write(&pack)?;
        let shared = self.site.map(|site| code::link(&printable(site.trim()), &code)).unwrap_or(code);
        output::deliver(None, format!("{shared}\n").as_bytes())
    }
}
