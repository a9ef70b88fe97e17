//! What the host gives the game.

use std::borrow::Cow;

use bevy::math::Vec2;

use super::{DiskResult, FileName, JobId, KeyStroke, PadButton};

/// Names an element. It stays the same from frame to frame, and no two on a screen share one.
pub type Id = Cow<'static, str>;

/// One thing that happened.
pub enum Input {
    /// A key went down, other than one that a text field has taken.
    Key(KeyStroke),
    /// A gamepad's button went down, or its stick was pushed.
    Pad(PadButton),
    /// A button was clicked or tapped.
    Press(Id),
    /// The host has moved the keyboard's focus itself.
    Focus(Id),
    /// A text field now holds this.
    Edit(Id, String),
    /// A pointer did something on an element that asks for gestures.
    Gesture(Id, Gesture),
    /// A file was dropped, or the system's file dialog has closed.
    Picked(Picked),
    /// Text was pasted, other than into a field.
    Paste(String),
    /// This could not be put on the clipboard.
    NotCopied(String),
    /// The browser has gone to an address that has this after its `#`.
    Address(String),
    /// Something that the game asked for has failed, for this cause.
    Failed(String),
    /// A job has done this many hundredths of its work.
    Progress(JobId, u8),
    /// A job is done. One that failed has no bytes.
    Answer(JobId, Vec<u8>),
    /// A task for the disk is done.
    Disk(DiskResult),
    /// Another window may have changed the saves.
    SavesChanged,
    /// The player wants to close the window.
    Close,
}

/// What came of choosing a file.
#[derive(Clone, Debug)]
pub enum Picked {
    /// A file to open.
    Open(FileName),
    /// The names and bytes of files that the game cannot come back to.
    Contents(Vec<(String, Vec<u8>)>),
    /// A file to write. The player has agreed to replace it.
    Save(FileName),
    /// The player chose none.
    Cancelled,
    /// The system has no file dialog.
    NoDialog,
}

/// One moment of a mouse or a finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    /// Tells fingers apart.
    pub pointer: u64,
    /// What it did.
    pub phase: Phase,
    /// In logical pixels from the element's top left corner.
    pub at: Vec2,
    /// The element's size.
    pub size: Vec2,
}

/// What a pointer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The main button or a finger went down.
    Down,
    /// Another button went down.
    OtherDown,
    /// It moved while down, perhaps beyond the element.
    Dragged,
    /// It came up.
    Up,
    /// It moved over the element with no button down.
    Moved,
    /// It left the element, or the system took it away.
    Left,
}
