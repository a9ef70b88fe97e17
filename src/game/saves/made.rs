//! The files that the editor has saved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{file::SaveKind, table::Record};
use crate::{
    format,
    game::host::{Disk, FileName},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MadeFiles(pub BTreeSet<FileName>);

impl MadeFiles {
    /// Those that are still there, and any RON in the player's `levels` folder, each once however it was spelled.
    pub fn existing(&self, disk: &mut dyn Disk) -> BTreeSet<FileName> {
        let folder = disk.own("levels");
        let in_folder = disk.list(&folder).into_iter().filter(|file| file.format() == format::Format::Ron);
        let files = in_folder.chain(self.0.iter().cloned());
        files.filter_map(|file| Some(disk.locate(&file, &file.0)).filter(|file| disk.exists(file))).collect()
    }
}

impl SaveKind for MadeFiles {
    const PLACE: &str = "made";
}

impl Record for MadeFiles {
    fn merged(_: &Self, mine: &Self, theirs: Self) -> Self {
        Self(&mine.0 | &theirs.0)
    }
}
