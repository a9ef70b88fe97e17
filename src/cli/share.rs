//! `tiltboard share`

use std::{num::NonZeroUsize, path::PathBuf};

use anyhow::ensure;

use super::{Status, input, output};
use crate::{
    format::{Pack, answers, code, counted, printable},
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
        // No more levels than this fit in a code, save blank ones of one cell.
        let (mut levels, most) = (Vec::new(), code::MOST_CHARACTERS / 5);
        let keep = |_, level| levels.extend((levels.len() < most).then_some(level));
        let input::Cases { source, contents, total, .. } = input::Cases::read_each(&self.file, self.case, keep)?;
        let index = input::case_index(self.case, total, source.name())?;
        if let Some(claims) = answers::read_all(&self.file, &source)?.first() {
            let own = answers::claims(claims.text()).skip(index);
            levels.iter_mut().zip(own).for_each(|(level, (_, claim))| claim.give_to(level));
            answers::misfit(total, claims).into_iter().for_each(output::note);
        }
        let mut pack = Pack { title: if self.case.is_some() { String::new() } else { contents.title }, levels };
        let is_for_one = self.claim.is_some() || self.tilts.as_ref().is_some_and(|tilts| !tilts.is_empty());
        let cases = counted(total, "case");
        ensure!(!is_for_one || pack.levels.len() == 1, "{} has {cases}; say which with --case", source.name());
        pack.levels.iter_mut().for_each(|level| level.recording = level.recording_with(self.tilts.clone(), self.claim));
        ensure!(self.case.is_some() || total <= most, code::TooLong);
        let code = code::write(&pack)?;
        let shared = self.site.map(|site| code::link(&printable(site.trim()), &code)).unwrap_or(code);
        output::deliver(None, format!("{shared}\n").as_bytes())
    }
}
