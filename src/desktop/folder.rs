//! The game's disk: the platform's usual folder for saves, and the player's own files.

use std::{
    any::Any,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;

use super::paths::{at_home, file_name, path_of, spelled};
use crate::{
    format::{Format, ReadError, Source, answers, write_file},
    game::host::{Disk, FileName},
};

/// The folder of saves.
pub struct SaveFolder {
    root: PathBuf,
    home: PathBuf,
    window: String,
    /// A file named after the window, which stays locked until the process ends in any way.
    sign_of_life: Option<File>,
}

impl SaveFolder {
    /// The one in the platform's usual place.
    pub fn usual() -> Self {
        let folders = etcetera::base_strategy::choose_native_strategy().ok();
        let (data, home) = folders.map(|folders| (folders.data_dir(), folders.home_dir().into())).unwrap_or_default();
        Self::at(data.join("tiltboard"), home)
    }

    fn at(root: PathBuf, home: PathBuf) -> Self {
        let window = format!("{:016x}", rand::random::<u64>());
        Self { root: path_of(&file_name(&root)), home, window, sign_of_life: None }
    }

    fn locked(&self, name: &str) -> io::Result<File> {
        let path = self.root.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
        let file = File::create(path)?;
        file.lock().map(|()| file)
    }
}

impl Disk for SaveFolder {
    fn own(&mut self, name: &str) -> FileName {
        file_name(&self.root.join(name))
    }

    fn export(&mut self, name: &str) -> FileName {
        let downloads = Some(self.home.join("Downloads")).filter(|folder| folder.is_dir());
        file_name(&downloads.as_ref().unwrap_or(&self.home).join(name))
    }

    fn locate(&mut self, beside: &FileName, typed: &str) -> FileName {
        let typed = at_home(path_of(&FileName(typed.into())), &self.home);
        file_name(&path_of(beside).parent().unwrap_or(Path::new("")).join(typed))
    }

    fn list(&mut self, folder: &FileName) -> Vec<FileName> {
        fs::read_dir(path_of(folder)).into_iter().flatten().flatten().map(|entry| spelled(&entry.path())).collect()
    }

    fn exists(&mut self, file: &FileName) -> bool {
        path_of(file).exists()
    }

    fn read(&mut self, file: &FileName) -> io::Result<Option<Vec<u8>>> {
        match fs::metadata(path_of(file)) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
            // A pipe or a device might never end.
            Ok(found) if !found.is_file() => Err(io::Error::other("it is not a file")),
            Ok(found) if found.len() > Source::MOST_BYTES as u64 => Err(io::Error::other("it is longer than 256 MiB")),
            _ => fs::read(path_of(file)).map(Some),
        }
    }

    fn write(&mut self, file: &FileName, bytes: &[u8]) -> io::Result<()> {
        let path = path_of(file);
        path.parent().filter(|folder| folder.starts_with(&self.root)).map_or(Ok(()), fs::create_dir_all)?;
        write_file(&path, |file| file.write_all(bytes)).map_err(|error| error.cause)
    }

    fn remove(&mut self, file: &FileName) -> io::Result<()> {
        fs::remove_file(path_of(file))
    }

    fn answers_for(&mut self, file: &FileName, format: Format) -> Result<Option<Source>, ReadError> {
        Ok(answers::read_paired(&path_of(file), format)?.into_iter().next())
    }

    /// Some network file systems have no locks. Saving without one is better than not saving.
    fn lock(&mut self) -> Box<dyn Any> {
        Box::new(self.locked("lock"))
    }

    fn window(&mut self) -> String {
        if self.sign_of_life.is_none() {
            let folder = self.own("windows");
            for ended in self.list(&folder) {
                if !self.is_open(ended.last_part()) {
                    self.remove(&ended).ok();
                }
            }
            self.sign_of_life = self.locked(&format!("windows/{}", self.window)).ok();
        }
        self.window.clone()
    }

    fn is_open(&mut self, window: &str) -> bool {
        let sign = File::open(self.root.join("windows").join(window));
        window == self.window || sign.is_ok_and(|sign| matches!(sign.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_is_open_for_as_long_as_it_runs() {
        let root = tempfile::tempdir().unwrap();
        let [mut first, mut second] = [(); 2].map(|()| SaveFolder::at(root.path().into(), root.path().into()));
        let name = first.window();
        assert!(second.window() != name && second.is_open(&name) && !second.is_open(""));
        drop(first);
        assert!(!second.is_open(&name));
    }

    #[test]
    fn a_typed_path_may_be_bare_whole_or_from_home() {
        let root = tempfile::tempdir().unwrap();
        let named = |name| file_name(&root.path().join(name));
        let mut folder = SaveFolder::at(root.path().join("saves"), root.path().join("home"));
        let beside = named("packs/a.ron");
        for (typed, meant) in
            [("b.ron", "packs/b.ron"), ("~/b.ron", "home/b.ron"), ("~b.ron", "packs/~b.ron"), (&named("c").0, "c")]
        {
            assert_eq!(folder.locate(&beside, typed), named(meant));
        }
    }

    #[test]
    fn a_read_only_file_stays() {
        let root = tempfile::tempdir().unwrap();
        let (mut folder, path) = (SaveFolder::at(root.path().into(), root.path().into()), root.path().join("a.ron"));
        fs::write(&path, "precious").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert_eq!(folder.write(&file_name(&path), b"").unwrap_err().to_string(), "the file is read-only");
        assert_eq!(fs::read(path).unwrap(), b"precious");
    }
}
