//! The game's disk in a browser. Names that start with `/` are in its storage, and writing any other is a download.

use std::{any::Any, io};

use web_sys::{Storage, js_sys::Object};

use super::glue;
use crate::{
    format::{Format, ReadError, Source},
    game::host::{Disk, FileName},
};

/// Keeps our keys apart from those of other pages on the same host.
const PREFIX: &str = "tiltboard:";

/// None where the browser refuses storage.
pub(super) struct BrowserDisk(Option<Storage>);

impl BrowserDisk {
    pub fn new() -> Self {
        Self(glue::window().local_storage().ok().flatten())
    }

    fn get(&self, file: &FileName) -> Option<String> {
        self.0.as_ref()?.get_item(&key(file)).ok()?
    }

    fn storage(&self) -> io::Result<&Storage> {
        self.0.as_ref().ok_or_else(|| io::Error::other("the browser refuses storage"))
    }
}

fn key(file: &FileName) -> String {
    format!("{PREFIX}{}", file.0)
}

impl Disk for BrowserDisk {
    fn own(&mut self, name: &str) -> FileName {
        FileName(format!("/{name}"))
    }

    fn export(&mut self, name: &str) -> FileName {
        FileName(name.into())
    }

    fn locate(&mut self, beside: &FileName, typed: &str) -> FileName {
        let folder = beside.0.strip_suffix(beside.last_part()).unwrap_or_default();
        match typed {
            // A path typed for a download names no place in storage.
            _ if folder.is_empty() && !self.exists(&FileName(typed.into())) => {
                FileName(typed.trim_start_matches('/').into())
            }
            _ if typed.starts_with('/') => FileName(typed.into()),
            _ => FileName(format!("{folder}{typed}")),
        }
    }

    fn list(&mut self, folder: &FileName) -> Vec<FileName> {
        let keys = self.0.iter().flat_map(|storage| Object::keys(storage.as_ref())).filter_map(|key| key.as_string());
        let start = key(folder) + "/";
        let mut files =
            Vec::from_iter(keys.filter(|key| key.starts_with(&start)).map(|key| FileName(key[PREFIX.len()..].into())));
        files.sort();
        files
    }

    fn exists(&mut self, file: &FileName) -> bool {
        self.get(file).is_some()
    }

    fn read(&mut self, file: &FileName) -> io::Result<Option<Vec<u8>>> {
        Ok(self.get(file).map(String::into_bytes))
    }

    fn write(&mut self, file: &FileName, bytes: &[u8]) -> io::Result<()> {
        if !file.0.starts_with('/') {
            glue::download(file.last_part(), bytes);
            return Ok(());
        }
        let written = self.storage()?.set_item(&key(file), &String::from_utf8_lossy(bytes));
        written.map_err(|_| io::Error::other("the browser's storage is full"))
    }

    fn remove(&mut self, file: &FileName) -> io::Result<()> {
        self.storage()?.remove_item(&key(file)).map_err(|error| io::Error::other(glue::cause_of(&error)))
    }

    fn answers_for(&mut self, _: &FileName, _: Format) -> Result<Option<Source>, ReadError> {
        Ok(None)
    }

    /// Storage has no lock. A change is read, merged and written without a pause, which leaves another tab no time.
    fn lock(&mut self) -> Box<dyn Any> {
        Box::new(())
    }

    fn window(&mut self) -> String {
        glue::own_tab()
    }

    fn is_open(&mut self, window: &str) -> bool {
        glue::is_tab_open(window)
    }
}
