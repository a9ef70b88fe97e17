//! Where levels come from: the campaign, files, and the generator.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;
use chrono::NaiveDate;

use super::daily;
use crate::{
    format::{Document, Format, Level, Pack, Source, answers, campaign},
    game::{
        host::{Disk, FileName},
        saves::Visit,
        words::fitted,
    },
    generate::Grade,
    rules::Board,
};

/// A pack that is open in the game.
#[derive(Clone, Debug)]
pub struct OpenPack {
    /// The levels.
    pub pack: Arc<Pack>,
    pub(in crate::game) origin: Origin,
    /// Whether these are a contest's cases, whose tilts have letters and whose scores are claimed.
    pub(in crate::game) is_judge_text: bool,
    /// Their text, unless it is long. Some mistakes of a program depend on how it is typed.
    pub(in crate::game) typed: Option<Arc<str>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// The campaign's pack at this place.
    Campaign(usize),
    File(FileName),
    Endless(Grade),
    Daily(NaiveDate),
    /// Levels that no file holds, such as pasted ones.
    Loose,
    /// The editor's test run, which leaves no trace in the saves.
    Editor,
}

/// Several times the longest file that the contest allows.
const MOST_TYPED_BYTES: usize = 256 << 10;

static CAMPAIGN: LazyLock<Vec<OpenPack>> = LazyLock::new(|| {
    campaign::packs()
        .zip(0..)
        .map(|(pack, index)| OpenPack {
            pack: pack.into(),
            origin: Origin::Campaign(index),
            is_judge_text: false,
            typed: None,
        })
        .collect()
});

/// A file's bytes, or the message for one that cannot be read. None if there is no such file.
pub fn read_source(disk: &mut dyn Disk, file: &FileName) -> Result<Option<Vec<u8>>, String> {
    disk.read(file).map_err(|cause| format!("cannot read {file}: {cause}"))
}

impl OpenPack {
    /// Reads a file, with the claims that `verify` would find for it.
    pub fn read(disk: &mut dyn Disk, file: &FileName) -> Result<Self, String> {
        let bytes = read_source(disk, file)?.ok_or_else(|| format!("cannot read {file}: there is no such file"))?;
        let source = Source::of_file(&file.0, bytes).map_err(|error| error.to_string())?;
        let mut opened = Self::parse(&source, file.last_part())?;
        if let Some(claims) = disk.answers_for(file, source.format()).map_err(|error| error.to_string())? {
            opened.take_claims(&claims);
        }
        Ok(Self { origin: Origin::File(file.clone()), ..opened })
    }

    /// Reads text that no file holds. `name` stands in for a missing title.
    pub fn parse(source: &Source, name: &str) -> Result<Self, String> {
        let Pack { title, levels } = Document::parse(source).map_err(|error| error.to_string())?.pack;
        if levels.is_empty() {
            return Err(format!("{} has no levels", source.name()));
        }
        // A code does not say where it came from, but only cases come by the dozen with tilts and no names.
        let are_cases =
            levels.len() > 1 && levels.iter().all(|level| level.title.is_empty() && level.recording.is_some());
        let is_judge_text =
            (source.format() == Format::Judge && !source.is_diagrams()) || (source.is_code() && are_cases);
        let title = if title.is_empty() { name.into() } else { title };
        let is_kept = is_judge_text && !source.is_code() && source.text().len() <= MOST_TYPED_BYTES;
        let typed = is_kept.then(|| source.text().into());
        let mut opened = Self { pack: Pack { title, levels }.into(), origin: Origin::Loose, is_judge_text, typed };
        answers::enclosed(source).iter().for_each(|claims| _ = opened.take_claims(claims));
        Ok(opened)
    }

    /// Replaces the claims with a program's output. Returns what did not carry over, if anything.
    pub(in crate::game) fn take_claims(&mut self, output: &Source) -> Option<String> {
        let levels = &mut Arc::make_mut(&mut self.pack).levels;
        levels.iter_mut().flat_map(|level| &mut level.recording).for_each(|recording| recording.score = None);
        answers::adopt(levels, output)
    }

    pub(in crate::game) fn has_claims(&self) -> bool {
        self.pack.levels.iter().any(|level| level.claim().is_some())
    }

    pub(in crate::game) fn campaign() -> &'static [Self] {
        &CAMPAIGN
    }

    /// The number of levels, which is at least 1.
    pub fn count(&self) -> usize {
        self.pack.levels.len()
    }

    /// One of its levels, or the last if there are too few.
    pub fn at(&self, index: usize) -> Current {
        Current { open: self.clone(), index: index.min(self.count() - 1) }
    }

    pub(in crate::game) fn find(&self, board: &Board) -> Option<Current> {
        self.pack.levels.iter().position(|level| level.board == *board).map(|index| self.at(index))
    }

    /// Whether the two are the same pack, though one may have been read later.
    pub(in crate::game) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.pack, &other.pack) || (matches!(self.origin, Origin::File(_)) && self.origin == other.origin)
    }
}

/// A level of an open pack. As a resource, the one last played or watched.
#[derive(Resource, Clone, Debug)]
pub struct Current {
    pub(in crate::game) open: OpenPack,
    pub(in crate::game) index: usize,
}

impl Current {
    /// Every built-in level, in order.
    pub fn campaign() -> impl Iterator<Item = Self> {
        CAMPAIGN.iter().flat_map(|open| (0..open.count()).map(|index| open.at(index)))
    }

    pub(in crate::game) fn single(title: &str, level: Level, origin: Origin) -> Self {
        Self {
            open: OpenPack {
                pack: Pack { title: title.into(), levels: vec![level] }.into(),
                origin,
                is_judge_text: false,
                typed: None,
            },
            index: 0,
        }
    }

    /// The level.
    pub fn level(&self) -> &Level {
        &self.open.pack.levels[self.index]
    }

    pub(in crate::game) fn file(&self) -> Option<&FileName> {
        if let Origin::File(file) = &self.open.origin { Some(file) } else { None }
    }

    /// The level's title or its number, at most as wide as so many Latin letters.
    pub(in crate::game) fn name(&self, width: usize) -> String {
        match self.level().title.as_str() {
            "" => format!("{} {}", if self.open.is_judge_text { "Case" } else { "Level" }, self.index + 1),
            title => fitted(title, width),
        }
    }

    /// The pack, and the level's place in it.
    pub(in crate::game) fn whereabouts(&self) -> String {
        let (pack, count) = (fitted(&self.open.pack.title, 20), self.open.count());
        if count == 1 { pack } else { format!("{pack} · {} of {count}", self.index + 1) }
    }

    /// The next level of its pack, or the first of the campaign's next pack.
    pub(in crate::game) fn following(&self) -> Option<Self> {
        match self.open.origin {
            _ if self.index + 1 < self.open.count() => Some(self.open.at(self.index + 1)),
            Origin::Campaign(pack) => Some(CAMPAIGN.get(pack + 1)?.at(0)),
            _ => None,
        }
    }

    /// What it takes to come back here in another run.
    pub(in crate::game) fn visit(&self) -> Visit {
        let Level { title, note, board, .. } = self.level().clone();
        let endless = if let Origin::Endless(grade) = self.open.origin { Some(grade) } else { None };
        Visit { pack: self.open.pack.title.clone(), title, note, board, file: self.file().cloned(), endless }
    }

    /// A visited level in the campaign, wherever it now stands there, or else on its own.
    pub(in crate::game) fn revisit(visit: &Visit) -> Self {
        let built_in = CAMPAIGN.iter().filter(|_| visit.file.is_none()).find_map(|open| open.find(&visit.board));
        let origin = visit.endless.map(Origin::Endless).or(daily::date_of(visit).map(Origin::Daily));
        built_in.unwrap_or_else(|| Self::single(&visit.pack, visit.level(), origin.unwrap_or(Origin::Loose)))
    }
}
