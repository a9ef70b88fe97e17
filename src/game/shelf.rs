//! Where levels come from: the campaign, files, the player's own, and the generator.

use std::{
    path::{self, Path, PathBuf},
    sync::{Arc, LazyLock},
};

use serde::{Deserialize, Serialize};

use super::store::Store;
use crate::{
    format::{Document, Level, Pack, ReadError, answers, campaign, shortened},
    rules::Board,
};

/// A pack that is open in the game.
#[derive(Clone, Debug)]
pub struct Shelf {
    /// The levels.
    pub pack: Arc<Pack>,
    pub(super) origin: Origin,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Origin {
    Campaign,
    File(PathBuf),
    /// The player's own levels, each with its file and its place there.
    Made(Arc<[(PathBuf, usize)]>),
    Endless(Difficulty),
    /// A level that no file holds, such as the daily puzzle.
    Loose,
    /// The editor's test run, which leaves no trace in the saves.
    Editor,
}

/// How hard endless puzzles are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Difficulty {
    Gentle,
    Steady,
    Tricky,
    Fiendish,
}

static CAMPAIGN: LazyLock<Vec<Shelf>> =
    LazyLock::new(|| campaign::packs().map(|pack| Shelf { pack: pack.into(), origin: Origin::Campaign }).collect());

impl Shelf {
    /// Reads a file, with the claims that `verify` would find for it.
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        let mut document = Document::read(path)?;
        if let Some(paired) = answers::read_paired(path, document.format)?.first() {
            answers::adopt(&mut document.pack.levels, paired);
        }
        let mut pack = document.pack;
        if pack.title.is_empty() {
            pack.title = path.file_name().unwrap_or_default().to_string_lossy().into();
        }
        let origin = path::absolute(path).ok().filter(|_| path != "-").map_or(Origin::Loose, Origin::File);
        Ok(Self { pack: pack.into(), origin })
    }

    pub(super) fn single(title: &str, level: Level, origin: Origin) -> Self {
        Self { pack: Pack { title: title.into(), levels: vec![level] }.into(), origin }
    }

    pub(super) fn campaign() -> &'static [Self] {
        &CAMPAIGN
    }

    /// Every built-in level in order, as its shelf and its place there.
    pub fn campaign_levels() -> Vec<(Self, usize)> {
        CAMPAIGN.iter().flat_map(|shelf| (0..shelf.len()).map(|index| (shelf.clone(), index))).collect()
    }

    /// Every level that the editor has saved, from the files that can still be read.
    pub(super) fn made(store: &mut Store) -> Self {
        let (mut levels, mut places) = (Vec::new(), Vec::new());
        for path in store.made_files() {
            for (index, level) in Document::read(&path).into_iter().flat_map(|file| file.pack.levels).enumerate() {
                levels.push(level);
                places.push((path.clone(), index));
            }
        }
        Self { pack: Pack { title: "My levels".into(), levels }.into(), origin: Origin::Made(places.into()) }
    }

    pub(super) fn len(&self) -> usize {
        self.pack.levels.len()
    }

    pub(super) fn find(&self, board: &Board) -> Option<usize> {
        self.pack.levels.iter().position(|level| level.board == *board)
    }

    /// The file that holds a level, and its place there.
    pub(super) fn file_of(&self, index: usize) -> Option<(&Path, usize)> {
        match &self.origin {
            Origin::File(path) => Some((path, index)),
            Origin::Made(places) => Some((&places[index].0, places[index].1)),
            _ => None,
        }
    }

    /// A level's title, or its number, in at most `most` characters.
    pub(super) fn name_of(&self, index: usize, most: usize) -> String {
        match (self.pack.levels[index].title.as_str(), &self.origin) {
            ("", Origin::File(_) | Origin::Loose) => format!("Case {}", index + 1),
            ("", _) => format!("Level {}", index + 1),
            (title, _) => shortened(title, most),
        }
    }
}
