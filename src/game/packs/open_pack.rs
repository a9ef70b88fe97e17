//! Where levels come from: the campaign, files, and the generator.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;

use crate::{
    format::{Document, Level, Pack, Source, answers, campaign},
    game::{
        host::{Disk, FileName},
        saves::{Difficulty, Visit},
        words::fitted,
    },
    rules::Board,
};

/// A pack that is open in the game.
#[derive(Clone, Debug)]
pub struct OpenPack {
    /// The levels.
    pub pack: Arc<Pack>,
    pub(in crate::game) origin: Origin,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// The campaign's pack at this place.
    Campaign(usize),
    File(FileName),
    Endless(Difficulty),
    /// Levels that no file holds, such as the daily puzzle.
    Loose,
    /// The editor's test run, which leaves no trace in the saves.
    Editor,
}

static CAMPAIGN: LazyLock<Vec<OpenPack>> = LazyLock::new(|| {
    campaign::packs()
        .zip(0..)
        .map(|(pack, index)| OpenPack { pack: pack.into(), origin: Origin::Campaign(index) })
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
        let source = Source::new(&file.0, bytes);
        let mut opened = Self::parse(&source, file.last_part())?;
        if let Some(claims) = disk.answers_for(file, source.format()).map_err(|error| error.to_string())? {
            answers::adopt(&mut Arc::make_mut(&mut opened.pack).levels, &claims);
        }
        Ok(Self { origin: Origin::File(file.clone()), ..opened })
    }

    /// Reads text that no file holds. `name` stands in for a missing title.
    pub fn parse(source: &Source, name: &str) -> Result<Self, String> {
        let Pack { title, levels } = Document::parse(source).map_err(|error| error.to_string())?.pack;
        if levels.is_empty() {
            return Err(format!("{} has no levels", source.name()));
        }
        let title = if title.is_empty() { name.into() } else { title };
        Ok(Self { pack: Pack { title, levels }.into(), origin: Origin::Loose })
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
        Self { open: OpenPack { pack: Pack { title: title.into(), levels: vec![level] }.into(), origin }, index: 0 }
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
        let is_case = self.open.count() > 1 && matches!(self.open.origin, Origin::File(_) | Origin::Loose);
        match self.level().title.as_str() {
            "" => format!("{} {}", if is_case { "Case" } else { "Level" }, self.index + 1),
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
        let endless = if let Origin::Endless(difficulty) = self.open.origin { Some(difficulty) } else { None };
        Visit { pack: self.open.pack.title.clone(), title, note, board, file: self.file().cloned(), endless }
    }

    /// A visited level in the campaign, wherever it now stands there, or else on its own.
    pub(in crate::game) fn revisit(visit: &Visit) -> Self {
        let built_in = CAMPAIGN.iter().filter(|_| visit.file.is_none()).find_map(|open| open.find(&visit.board));
        built_in.unwrap_or_else(|| {
            Self::single(&visit.pack, visit.level(), visit.endless.map_or(Origin::Loose, Origin::Endless))
        })
    }
}
