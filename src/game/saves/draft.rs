//! The editor's unsaved work. Drafts can be large, so they are read only when they are wanted.

use serde::{Deserialize, Serialize};

use super::file::{SaveKind, migrate};
use crate::{format::Versions, game::host::FileName};

/// One window's unsaved work on one pack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    /// None for work that has never been saved.
    pub file: Option<FileName>,
    /// The fingerprint of the file when it was opened; none if it did not exist.
    pub opened_as: Option<String>,
    /// The window that wrote it. While that runs, no other touches the draft.
    pub window: String,
    /// When, in seconds of local time since 1970.
    pub time: i64,
    /// The level being edited, from 0.
    pub level: usize,
    /// The whole pack, as RON.
    pub pack: String,
}

impl SaveKind for Draft {
    const PLACE: &str = "drafts";
    const VERSIONS: Versions = Versions(&[|text| migrate(text, Version1::upgraded)]);
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Version1 {
    file: FileName,
    opened_as: Option<String>,
    level: usize,
    pack: String,
}

impl Version1 {
    fn upgraded(self) -> Draft {
        let Self { file, opened_as, level, pack } = self;
        Draft { file: Some(file), opened_as, window: String::new(), time: 0, level, pack }
    }
}
