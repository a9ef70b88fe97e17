//! A disk in memory, which several windows can share and which can be made to fail.

use std::{
    any::Any,
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    io,
    rc::Rc,
};

use crate::{
    format::{Format, ReadError, Source},
    game::host::{Disk, FileName},
};

#[derive(Clone, Default)]
pub struct Machine(pub Rc<RefCell<State>>);

#[derive(Default)]
pub struct State {
    pub files: BTreeMap<String, Vec<u8>>,
    /// Writing fails for each name that starts with one of these.
    pub unwritable: Vec<&'static str>,
    pub writes: usize,
    open_windows: BTreeSet<String>,
    launches: usize,
}

impl Machine {
    pub fn put(&self, name: &str, content: impl Into<Vec<u8>>) -> &Self {
        self.0.borrow_mut().files.insert(name.into(), content.into());
        self
    }

    #[track_caller]
    pub fn bytes(&self, name: &str) -> Vec<u8> {
        let files = &self.0.borrow().files;
        files.get(name).unwrap_or_else(|| panic!("no {name} among {:?}", files.keys())).clone()
    }

    #[track_caller]
    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn names(&self, start: &str) -> Vec<String> {
        self.0.borrow().files.keys().filter(|name| name.starts_with(start)).cloned().collect()
    }

    pub fn refuse(&self, starts: &[&'static str]) {
        self.0.borrow_mut().unwritable = starts.into();
    }

    pub fn launch(&self) -> MemoryDisk {
        let mut state = self.0.borrow_mut();
        state.launches += 1;
        let window = state.launches.to_string();
        state.open_windows.insert(window.clone());
        MemoryDisk { machine: self.clone(), window }
    }
}

/// One window's way to the machine. `/link` is another spelling of `/home`.
pub struct MemoryDisk {
    pub machine: Machine,
    pub window: String,
}

impl MemoryDisk {
    fn change(&self, file: &FileName, change: impl FnOnce(&mut BTreeMap<String, Vec<u8>>)) -> io::Result<()> {
        let mut state = self.machine.0.borrow_mut();
        if state.unwritable.iter().any(|start| file.0.starts_with(start)) {
            return Err(io::Error::other("the disk is full"));
        }
        state.writes += 1;
        change(&mut state.files);
        Ok(())
    }
}

impl Drop for MemoryDisk {
    fn drop(&mut self) {
        self.machine.0.borrow_mut().open_windows.remove(&self.window);
    }
}

impl Disk for MemoryDisk {
    fn own(&mut self, name: &str) -> FileName {
        FileName(format!("/saves/{name}"))
    }

    fn export(&mut self, name: &str) -> FileName {
        FileName(format!("/home/{name}"))
    }

    fn locate(&mut self, beside: &FileName, typed: &str) -> FileName {
        let folder = if typed.starts_with('/') { "" } else { beside.0.strip_suffix(beside.last_part()).unwrap() };
        FileName(format!("{folder}{typed}").replace("/link/", "/home/"))
    }

    fn list(&mut self, folder: &FileName) -> Vec<FileName> {
        self.machine.names(&format!("{}/", folder.0)).into_iter().map(FileName).collect()
    }

    fn exists(&mut self, file: &FileName) -> bool {
        self.machine.0.borrow().files.contains_key(&file.0)
    }

    fn read(&mut self, file: &FileName) -> io::Result<Option<Vec<u8>>> {
        Ok(self.machine.0.borrow().files.get(&file.0).cloned())
    }

    fn write(&mut self, file: &FileName, bytes: &[u8]) -> io::Result<()> {
        self.change(file, |files| _ = files.insert(file.0.clone(), bytes.into()))
    }

    fn remove(&mut self, file: &FileName) -> io::Result<()> {
        self.change(file, |files| _ = files.remove(&file.0))
    }

    fn answers_for(&mut self, file: &FileName, _: Format) -> Result<Option<Source>, ReadError> {
        let answers = file.0.strip_suffix(".in").map(|stem| FileName(format!("{stem}.ans")));
        Ok(answers.and_then(|answers| Some(Source::new(&answers.0, self.read(&answers).unwrap()?))))
    }

    fn lock(&mut self) -> Box<dyn Any> {
        Box::new(())
    }

    fn window(&mut self) -> String {
        self.window.clone()
    }

    fn is_open(&mut self, window: &str) -> bool {
        self.machine.0.borrow().open_windows.contains(window)
    }
}
