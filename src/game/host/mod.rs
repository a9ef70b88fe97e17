//! What the game and its host say to each other. A host is the window, the page, or the tests' driver.
//!
//! The host keeps [`Host`] true, gives the game each [`Input`], and carries out its [`Requests`].

mod clock;
mod disk;
mod input;
mod job;
mod key;
mod question;

use std::{collections::HashMap, sync::Arc, time::Duration};

use bevy::prelude::*;
use chrono::NaiveDateTime;

pub use clock::NextFrame;
pub use disk::{Disk, DiskResult, DiskTask, FileName};
pub(super) use disk::{Pending, on_disk, once_saved};
pub use input::{Gesture, Id, Input, Phase, Picked};
pub use job::JobId;
pub(super) use job::{Jobs, Task, on_answer};
pub use key::{Key, KeyStroke, PadButton, side_of};
pub(super) use question::{Analyse, Generate, Question, Rate, Review, Rewind, Solve, SolveEach};
pub use question::{Gif, Job, JobContext, Search};

use crate::generate::Random;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Requests>().add_plugins((clock::plugin, disk::plugin, job::plugin));
}

/// What the host knows, and what it can do.
#[derive(Resource, Clone, Debug, Default)]
pub struct Host {
    /// The size of the view, in logical pixels.
    pub view: Vec2,
    /// Where each control was last laid out. The arrow keys go by it.
    pub places: HashMap<Id, Rect>,
    /// The time since any fixed moment.
    pub clock: Duration,
    /// The local date and time.
    pub now: NaiveDateTime,
    /// Whether the system asks for a dark theme.
    pub prefers_dark: bool,
    /// Whether the system asks for less motion.
    pub prefers_calm: bool,
    /// Whether anybody would hear [`Request::Play`].
    pub has_sound: bool,
    /// Whether a gamepad would be heard.
    pub reads_gamepads: bool,
    /// Whether files can be dropped on the view.
    pub takes_drops: bool,
    /// Whether the player has files with paths. If not, what is exported is a download.
    pub has_paths: bool,
    /// The page's own address, if the host is one. The game then keeps what follows its `#` up to date.
    pub site: Option<String>,
    /// Whether the device can tell how it is held.
    pub can_lean: bool,
    /// How far its screen leans to the right and downwards, in degrees, while the game wants to know.
    pub lean: Option<Vec2>,
    /// Whether [`Request::Quit`] does anything.
    pub can_quit: bool,
}

impl Host {
    /// The address that others could open, which a page on the player's own disk does not have.
    pub(super) fn public_site(&self) -> Option<&str> {
        self.site.as_deref().filter(|site| site.starts_with("http"))
    }
}

/// What a browser's history does as the screen changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryStep {
    /// Adds an entry.
    Push,
    /// Stays on this one.
    Replace,
    /// Goes to the one before, and does not give that to the game as an input.
    Back,
}

/// The game's only source of chance, which the host seeds.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct Chance(pub Random);

/// Samples a second in [`Request::Play`].
pub const SAMPLE_RATE: u32 = 44_100;

/// Something for the host to do. Any result comes later, as an [`Input`].
pub enum Request {
    /// Run this away from the frame, after all earlier ones, and give back its result.
    Disk(DiskTask),
    /// Run this on a thread or in a worker, and give back its answer.
    Start(JobId, Job),
    /// Nobody waits for that job any more.
    Cancel(JobId),
    /// Show the system's dialog for opening a file.
    PickToOpen,
    /// Show the system's dialog for saving, starting from this file.
    PickToSave(FileName),
    /// Play one channel of samples, at a volume from 0 to 1.
    Play(Arc<[f32]>, f32),
    /// Put this on the clipboard, or give it back if that fails.
    Copy(String),
    /// Give the game what is on the clipboard.
    Paste,
    /// Take this step, and then show this after the `#` of the page's address.
    Address(HistoryStep, String),
    /// Save the whole game as one page, which opens at this address.
    SavePage(FileName, String),
    /// Keep [`Host::lean`] true, or stop.
    WatchLean(bool),
    /// Fill the screen, or stop doing so.
    ToggleFullScreen,
    /// End. Everything has been saved.
    Quit,
}

/// What the game has asked for since the host last took them.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Requests(pub Vec<Request>);

impl Command for Request {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.resource_mut::<Requests>().push(self);
    }
}
