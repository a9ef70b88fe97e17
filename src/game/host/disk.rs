//! Files and saves. The game writes what it wants of them as plain code, which the host runs away from the frame.

use std::{any::Any, fmt, io};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Request;
use crate::{
    format::{Format, ReadError, Source, file_names, printable},
    game::step::{Respond, Step},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pending>().add_systems(Respond, run_once_saved.after(Step::Save).before(Step::Describe));
}

/// What the host calls a file or a folder. Each has one spelling.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FileName(pub String);

impl FileName {
    /// The name without its folder.
    pub fn last_part(&self) -> &str {
        self.0.rsplit(std::path::is_separator).next().unwrap_or_default()
    }

    pub(in crate::game) fn format(&self) -> Format {
        Format::of_name(self.0.as_ref())
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.0))
    }
}

/// Where the host keeps things.
pub trait Disk {
    /// A file or folder among the saves, such as `boards/a.ron`.
    fn own(&mut self, name: &str) -> FileName;
    /// Where a file of this name goes for the player to find it.
    fn export(&mut self, name: &str) -> FileName;
    /// The file that the player means by `typed`. A bare name is in the same folder as `beside`.
    fn locate(&mut self, beside: &FileName, typed: &str) -> FileName;
    /// What a folder holds; nothing if there is no such folder.
    fn list(&mut self, folder: &FileName) -> Vec<FileName>;
    /// Whether something has that name.
    fn exists(&mut self, file: &FileName) -> bool;
    /// The whole file; none if there is no such file.
    fn read(&mut self, file: &FileName) -> io::Result<Option<Vec<u8>>>;
    /// Replaces the file whole, or leaves it as it was.
    fn write(&mut self, file: &FileName, bytes: &[u8]) -> io::Result<()>;
    /// Removes the file.
    fn remove(&mut self, file: &FileName) -> io::Result<()>;
    /// The answers that `verify` would pair with a file of cases.
    fn answers_for(&mut self, file: &FileName, format: Format) -> Result<Option<Source>, ReadError>;
    /// Keeps other windows from changing the saves until the result is dropped.
    fn lock(&mut self) -> Box<dyn Any>;
    /// A name for this window, of which [`Disk::is_open`] is true for as long as it runs.
    fn window(&mut self) -> String;
    /// Whether the window of that name still runs.
    fn is_open(&mut self, window: &str) -> bool;
}

impl dyn Disk + '_ {
    /// A name after `title` that no file has, in the place that `place` gives for it.
    pub(in crate::game) fn unused(
        &mut self,
        title: &str,
        extension: &str,
        place: impl Fn(&mut Self, &str) -> FileName,
    ) -> FileName {
        let mut names = file_names(title, extension);
        let unused = names.find_map(|name| Some(place(self, &name)).filter(|file| !self.exists(file)));
        unused.expect("the names never run out")
    }
}

/// Work for the disk.
pub struct DiskTask(Box<dyn FnOnce(&mut dyn Disk) -> DiskResult + Send + Sync>);

/// What a [`DiskTask`] found, with what the game does about it.
pub struct DiskResult(Then);

type Then = Box<dyn FnOnce(&mut World) + Send + Sync>;

impl DiskTask {
    /// Does the work.
    pub fn run(self, disk: &mut dyn Disk) -> DiskResult {
        self.0(disk)
    }
}

impl Command for DiskResult {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.resource_mut::<Pending>().tasks -= 1;
        self.0(world);
    }
}

/// Work that must be done before the game may end.
#[derive(Resource, Default)]
pub struct Pending {
    pub(super) tasks: usize,
    afterwards: Vec<Then>,
}

impl Pending {
    /// Whether the player's last action has yet to take effect.
    pub fn is_awaited(&self) -> bool {
        !self.afterwards.is_empty()
    }
}

/// Has the host do `work`, and hands its result to `then` on a later frame.
pub fn on_disk<T: Send + Sync + 'static>(
    world: &mut World,
    work: impl FnOnce(&mut dyn Disk) -> T + Send + Sync + 'static,
    then: impl FnOnce(&mut World, T) + Send + Sync + 'static,
) {
    world.resource_mut::<Pending>().tasks += 1;
    let task = move |disk: &mut dyn Disk| {
        let result = work(disk);
        DiskResult(Box::new(move |world| then(world, result)))
    };
    Request::Disk(DiskTask(Box::new(task))).apply(world);
}

/// Runs `then` once every change so far has been written, or has failed to be.
pub fn once_saved(world: &mut World, then: impl FnOnce(&mut World) + Send + Sync + 'static) {
    world.resource_mut::<Pending>().afterwards.push(Box::new(then));
}

fn run_once_saved(world: &mut World) {
    let mut pending = world.resource_mut::<Pending>();
    if pending.tasks == 0 {
        std::mem::take(&mut pending.afterwards).into_iter().for_each(|then| then(world));
    }
}
