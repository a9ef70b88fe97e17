//! One save file: reading any version of it, replacing it whole, and telling the player what went wrong.

use std::collections::HashSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    format::{
        VersionError, Versions,
        ron::{dialect, pretty},
    },
    game::host::{Disk, FileName, on_disk},
};

/// What a kind of save file holds.
pub trait SaveKind: Serialize + DeserializeOwned {
    /// Its file's name without `.ron`, or the folder of its files.
    const PLACE: &str;
    /// A change to the type adds a step here, usually through [`migrate`].
    const VERSIONS: Versions = Versions(&[]);
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T> {
    version: u32,
    saved: T,
}

/// The step from a version that holds `Old` to the next, which holds `New`.
pub fn migrate<Old: DeserializeOwned, New: Serialize>(text: &str, change: fn(Old) -> New) -> Option<String> {
    let Envelope { version, saved } = dialect().from_str(text).ok()?;
    Some(pretty(&Envelope { version: version + 1, saved: change(saved) }))
}

pub fn decode<T: SaveKind>(bytes: &[u8]) -> Result<T, VersionError> {
    let text = String::from_utf8_lossy(bytes);
    let text = T::VERSIONS.upgraded(text.trim_start_matches('\u{feff}'))?;
    dialect().from_str(&text).map(|Envelope { saved, .. }| saved).map_err(|_| VersionError::Damaged)
}

pub fn encode<T: SaveKind>(saved: &T) -> String {
    pretty(&Envelope { version: T::VERSIONS.newest(), saved })
}

/// A name for `bytes` that is the same in every version and on every machine.
pub fn fingerprint(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex()[..32].into()
}

/// Faults that the player has yet to be told of.
#[derive(Resource, Default)]
pub struct Troubles {
    pub new: Vec<String>,
    /// Each is told once, or a full disk would nag at every tilt.
    told: HashSet<String>,
}

/// The save could not be read or written, and the player will be told why.
#[derive(Debug)]
pub struct Failed;

/// The saves, which no other window changes meanwhile. A save's key is empty where its kind has only one.
pub struct Saves<'a> {
    pub disk: &'a mut dyn Disk,
    troubles: Vec<String>,
}

/// As [`on_disk`], for work on the saves.
pub fn with_saves<T: Send + Sync + 'static>(
    world: &mut World,
    work: impl FnOnce(&mut Saves) -> T + Send + Sync + 'static,
    then: impl FnOnce(&mut World, T) + Send + Sync + 'static,
) {
    let locked = |disk: &mut dyn Disk| {
        let _lock = disk.lock();
        let mut saves = Saves { disk, troubles: Vec::new() };
        (work(&mut saves), saves.troubles)
    };
    on_disk(world, locked, |world, (result, troubles)| {
        let Troubles { new, told } = world.resource_mut::<Troubles>().into_inner();
        new.extend(troubles.into_iter().filter(|trouble| told.insert(trouble.clone())));
        then(world, result);
    });
}

impl Saves<'_> {
    fn file(&mut self, place: &str, key: &str, extension: &str) -> FileName {
        self.disk.own(&format!("{place}{}{key}.{extension}", if key.is_empty() { "" } else { "/" }))
    }

    fn tell(&mut self, trouble: String) -> Failed {
        self.troubles.push(trouble);
        Failed
    }

    /// The key of every save of this kind.
    pub fn keys<T: SaveKind>(&mut self) -> Vec<String> {
        let (folder, single) = (self.disk.own(T::PLACE), self.file(T::PLACE, "", "ron"));
        let files = self.disk.list(&folder);
        let keys = files.iter().filter_map(|file| file.last_part().strip_suffix(".ron")).map(String::from);
        keys.chain(self.disk.exists(&single).then(String::new)).collect()
    }

    /// Fails for a file that we cannot read, and so must not replace. A damaged one is set aside.
    pub fn read<T: SaveKind>(&mut self, key: &str) -> Result<Option<T>, Failed> {
        let file = self.file(T::PLACE, key, "ron");
        let read = self.disk.read(&file);
        let bytes = read.map_err(|error| self.tell(format!("Cannot read {file}: {error}. It is left as it is.")))?;
        match bytes.as_deref().map(decode).transpose() {
            Ok(saved) => Ok(saved),
            Err(VersionError::Newer) => {
                Err(self.tell(format!("{file} is from a newer Tiltboard. It is left as it is, and not saved to.")))
            }
            Err(VersionError::Damaged) => self.set_aside::<T>(key).map(|()| None),
        }
    }

    /// Renames a damaged save, so that it is neither read again nor lost.
    pub fn set_aside<T: SaveKind>(&mut self, key: &str) -> Result<(), Failed> {
        let file = self.file(T::PLACE, key, "ron");
        let stem = if key.is_empty() { T::PLACE } else { key };
        let aside = self.disk.unused(stem, "damaged", |disk, name| disk.locate(&file, name));
        let copied = self.disk.read(&file).and_then(|bytes| self.disk.write(&aside, &bytes.unwrap_or_default()));
        let moved = copied.and_then(|()| self.disk.remove(&file));
        moved.map_err(|error| self.tell(format!("{file} is damaged, and cannot be set aside: {error}.")))?;
        self.tell(format!("A save was damaged, and has been set aside as {aside}."));
        Ok(())
    }

    /// Replaces a save, or removes it.
    pub fn write<T: SaveKind>(&mut self, key: &str, saved: Option<&T>) -> Result<(), Failed> {
        let file = self.file(T::PLACE, key, "ron");
        let written = match saved {
            Some(saved) => self.disk.write(&file, encode(saved).as_bytes()),
            None => self.disk.remove(&file),
        };
        written.map_err(|cause| {
            let folder = self.disk.own("");
            self.tell(format!("Cannot save in {folder}: {cause}. You can go on, but it will not be kept."))
        })
    }
}
