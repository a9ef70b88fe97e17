//! The groups that levels are listed in.

use crate::game::{
    host::Disk,
    packs::{Current, OpenPack},
    saves::MadeFiles,
};

#[derive(Clone)]
pub(super) enum Tab {
    Pack(OpenPack),
    /// Levels that are each on their own, under a title.
    Singles(&'static str, Vec<Current>),
}

pub(super) const MINE: &str = "My levels";

impl Tab {
    /// What the editor has saved: packs under their own titles, and single levels together.
    pub fn made(disk: &mut dyn Disk, made: &MadeFiles) -> Vec<Self> {
        let opened = made.existing(disk).into_iter().filter_map(|file| OpenPack::read(disk, &file).ok());
        let (singles, packs): (Vec<_>, Vec<_>) = opened.partition(|open| open.count() == 1);
        let singles = Self::Singles(MINE, singles.iter().map(|open| open.at(0)).collect());
        [singles].into_iter().chain(packs.into_iter().map(Self::Pack)).collect()
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Pack(open) => &open.pack.title,
            Self::Singles(title, _) => title,
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Pack(open) => open.count(),
            Self::Singles(_, levels) => levels.len(),
        }
    }

    pub fn get(&self, index: usize) -> Option<Current> {
        match self {
            Self::Pack(open) => (index < open.count()).then(|| open.at(index)),
            Self::Singles(_, levels) => levels.get(index).cloned(),
        }
    }

    pub fn place_of(&self, level: &Current) -> Option<usize> {
        match self {
            Self::Pack(open) => open.is(&level.open).then(|| level.index.min(open.count() - 1)),
            Self::Singles(_, levels) => levels.iter().position(|own| {
                level.open.count() == 1
                    && own.open.origin == level.open.origin
                    && own.level().board == level.level().board
            }),
        }
    }
}
