//! What the player keeps: versioned RON files in the platform's usual folder, each replaced whole.

mod progress;
mod settings;
mod workshop;

use std::{
    collections::HashSet,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub(super) use progress::{Attempt, Attempts, Best, Last};
pub(super) use settings::{Settings, Shade, Speed};
pub(super) use workshop::Draft;

use super::{Frame, files, ui::Notices};
use crate::format::{
    ron::{dialect, pretty},
    unused_name, write_file,
};

/// The version of the save files that is written, and the newest that is read.
const VERSION: u32 = 1;

pub(super) fn plugin(app: &mut App) {
    let settings: Settings = app.world_mut().resource_mut::<Store>().read(settings::FILE);
    app.insert_resource(settings).add_systems(Update, report_troubles.after(Frame::Save).before(Frame::Describe));
}

/// The folder of saves. No fault in it ever stops the game; each becomes a notice.
#[derive(Resource)]
pub(super) struct Store {
    folder: PathBuf,
    troubles: Vec<String>,
    /// Each trouble is told once, or a full disk would nag at every tilt.
    told: HashSet<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T> {
    version: u32,
    saved: T,
}

/// All that can be assumed of a file from any version.
#[derive(Deserialize)]
struct Stamp {
    version: u32,
}

/// The file holds something that we cannot read, and so must not replace.
struct Untouchable;

impl Store {
    pub fn usual() -> Self {
        let data = etcetera::base_strategy::choose_native_strategy().map(|folders| folders.data_dir());
        Self::at(data.unwrap_or_default().join("tiltboard"))
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { folder, troubles: Vec::new(), told: HashSet::new() }
    }

    /// A folder for the player's own files, made if possible. If not, saving there says so.
    pub fn subfolder(&self, name: &str) -> PathBuf {
        let folder = self.folder.join(name);
        fs::create_dir_all(&folder).ok();
        folder
    }

    fn read<T: DeserializeOwned + Default>(&mut self, name: &str) -> T {
        self.load(&self.folder.join(name)).unwrap_or_default()
    }

    /// Applies `change` to what is on disk now, under a lock, so that windows add to each other's work.
    fn update<T: Serialize + DeserializeOwned + Default + Clone + PartialEq>(
        &mut self,
        name: &str,
        change: impl FnOnce(&mut T),
    ) {
        let path = self.folder.join(name);
        let lock = self.lock(&path);
        let Ok(before) = self.load::<T>(&path) else { return };
        let mut saved = before.clone();
        change(&mut saved);
        if saved == before {
            return;
        }
        let written = lock.and_then(|_held| {
            if saved == T::default() {
                return fs::remove_file(&path);
            }
            let text = pretty(&Envelope { version: VERSION, saved });
            write_file(&path, |file| file.write_all(text.as_bytes())).map_err(|error| error.cause)
        });
        if let Err(cause) = written {
            self.tell(format!(
                "Cannot save in {}: {cause}. You can go on, but it will not be kept.",
                files::shown(&self.folder)
            ));
        }
    }

    fn lock(&self, path: &Path) -> io::Result<File> {
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        let lock = File::create(self.folder.join("lock"))?;
        // Some network file systems have no locks. Saving without one is better than not saving.
        lock.lock().ok();
        Ok(lock)
    }

    fn load<T: DeserializeOwned + Default>(&mut self, path: &Path) -> Result<T, Untouchable> {
        let name = || files::shown(path);
        let bytes = match fs::read(path) {
            Ok(bytes) => bytes,
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                return Ok(T::default());
            }
            Err(error) => return Err(self.tell(format!("Cannot read {}: {error}. It is left as it is.", name()))),
        };
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        if let Ok(Envelope { version: VERSION, saved }) = dialect().from_str(&text) {
            return Ok(saved);
        }
        if dialect().from_str(&text).is_ok_and(|Stamp { version }| version > VERSION) {
            return Err(
                self.tell(format!("{} is from a newer Tiltboard. It is left as it is, and not saved to.", name()))
            );
        }
        self.set_aside(path).map(|()| T::default())
    }

    fn set_aside(&mut self, path: &Path) -> Result<(), Untouchable> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let aside = unused_name(path.parent().unwrap_or(&self.folder), &stem, "damaged", Path::exists);
        if let Err(error) = fs::rename(path, &aside) {
            return Err(self.tell(format!("{} is damaged, and cannot be set aside: {error}.", files::shown(path))));
        }
        self.tell(format!("A save was damaged, and has been set aside as {}.", files::shown(&aside)));
        Ok(())
    }

    fn tell(&mut self, trouble: String) -> Untouchable {
        if self.told.insert(trouble.clone()) {
            self.troubles.push(trouble);
        }
        Untouchable
    }
}

/// A name for `bytes` that is the same in every version and on every machine.
pub(super) fn fingerprint(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex()[..32].into()
}

fn report_troubles(mut store: ResMut<Store>, mut notices: ResMut<Notices>) {
    store.troubles.drain(..).for_each(|trouble| notices.warn(trouble));
}
