//! Every key that does something. Screens can bind only these, and the Controls screen lists them all.

use crate::{
    game::host::{Key, Key::*, PadButton},
    rules::Side::{self, *},
};

#[derive(Debug, PartialEq)]
pub struct Shortcut {
    pub keys: &'static [Key],
    pub does: &'static str,
    /// Whether it repeats while the key is held.
    pub repeats: bool,
}

pub struct Section {
    pub title: &'static str,
    pub shortcuts: &'static [&'static Shortcut],
    /// What the pointer does there.
    pub gestures: &'static [(&'static str, &'static str)],
}

const ONCE: bool = false;
const HELD: bool = true;

macro_rules! sections {
    ($($title:literal $gestures:tt { $($name:ident: $keys:expr, $does:literal, $repeats:ident;)* })*) => {
        $($(pub static $name: Shortcut = Shortcut { keys: &$keys, does: $does, repeats: $repeats };)*)*

        pub static SECTIONS: &[Section] =
            &[$(Section { title: $title, shortcuts: &[$(&$name),*], gestures: &$gestures }),*];
    };
}

const ARROWS: [Key; 4] = [Arrow(North), Arrow(East), Arrow(South), Arrow(West)];
const SHIFT_ARROWS: [Key; 4] = [ShiftArrow(North), ShiftArrow(East), ShiftArrow(South), ShiftArrow(West)];
const DIGITS: [Key; 10] =
    [Char('0'), Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6'), Char('7'), Char('8'), Char('9')];

sections! {
    "Play" [("Drag or swipe", "Roll that way")] {
        ROLL: ARROWS, "Roll that way; so do W, A, S and D", ONCE;
        UNDO: [Char('z'), Char('u'), Backspace, Ctrl('z')], "Undo", HELD;
        REDO: [Char('y'), Ctrl('y'), Ctrl('Z')], "Redo", HELD;
        RESTART: [Char('r')], "Restart", ONCE;
        HINT: [Char('h')], "Hint; again for the tilt", ONCE;
        REWIND: [Enter], "Rewind from a dead end", ONCE;
        ONWARD: [Char('n')], "Next level, after a win", ONCE;
        SAVE_RUN: [Ctrl('s')], "Save the run", ONCE;
    }
    "Everywhere" [] {
        CHOOSE: [Tab, BackTab], "Choose a button; so do arrows in menus", HELD;
        CONFIRM: [Enter], "Press it", ONCE;
        BACK: [Escape], "Go back", ONCE;
        EARLIER: [PageUp, Char('['), Char('p')], "Previous page, case or level", HELD;
        LATER: [PageDown, Char(']'), Char('n')], "Next page, case or level", HELD;
        OPEN: [Ctrl('o')], "Open a file", ONCE;
        PASTE: [Ctrl('v')], "Open a link, a code or a board", ONCE;
        SHARE: [Ctrl('c')], "Share a level", ONCE;
        FULL_SCREEN: [F11], "Full screen", ONCE;
    }
    "Playback" [("Click a ball", "Follow it")] {
        PAUSE: [Space], "Play or pause", ONCE;
        STEP_BACK: [Arrow(West), Char('z'), Backspace], "Step back", HELD;
        STEP_ON: [Arrow(East)], "Step on", HELD;
        CELL_BACK: [ShiftArrow(West), Char(',')], "One cell back", HELD;
        CELL_ON: [ShiftArrow(East), Char('.')], "One cell on", HELD;
        FOLLOW: [Char('f')], "Follow the next ball", ONCE;
        NEXT_FAULT: [Char('x')], "Next wrong case, or wasted tilt", ONCE;
        FASTER: [Arrow(North), Char('+')], "Faster", ONCE;
        SLOWER: [Arrow(South), Char('-')], "Slower", ONCE;
        TO_START: [Home, Char('r')], "To the start", ONCE;
        TO_END: [End], "To the end", ONCE;
        TO_TENTH: DIGITS, "Seek by tenths", ONCE;
        TAKE_OVER: [Char('t')], "Take over", ONCE;
        EXPORT: [Char('g')], "Export a GIF", ONCE;
    }
    "Editor" [("Click an edge", "Wall"), ("Click a cell", "Piece"), ("Drag a piece", "Move it"), ("Right click", "Erase")] {
        TOOL: [Char('1'), Char('2'), Char('3'), Char('4'), Char('5')], "Choose a tool", ONCE;
        MOVE_CURSOR: ARROWS, "Move the cursor", HELD;
        PUT_PIECE: [Space], "Piece there", ONCE;
        PUT_WALL: SHIFT_ARROWS, "Wall there", ONCE;
        ROTATE: [Char('r')], "Rotate", ONCE;
        MIRROR: [Char('m')], "Mirror", ONCE;
        GENERATE: [Char('g')], "Generate", ONCE;
        RECORD: [Char('k')], "Record tilts, and stop", ONCE;
        UNDO_EDIT: [Char('z'), Ctrl('z')], "Undo", HELD;
        REDO_EDIT: [Char('y'), Ctrl('y'), Ctrl('Z')], "Redo", HELD;
        TEST: [Char('t')], "Test, and return", ONCE;
        SAVE: [Ctrl('s')], "Save", ONCE;
        SAVE_AS: [Ctrl('S')], "Save as", ONCE;
    }
}

/// The buttons of a gamepad, each standing for the first key of a shortcut.
pub static PAD: [(PadButton, &Shortcut); 8] = [
    (PadButton::A, &CONFIRM),
    (PadButton::B, &BACK),
    (PadButton::X, &UNDO),
    (PadButton::Y, &HINT),
    (PadButton::LT, &REDO),
    (PadButton::Select, &RESTART),
    (PadButton::Start, &PAUSE),
    (PadButton::RB, &CHOOSE),
];

pub fn key_of(button: PadButton) -> Option<Key> {
    match button {
        PadButton::Towards(side) => Some(Arrow(side)),
        PadButton::LB => Some(BackTab),
        _ => PAD.iter().find(|(own, _)| *own == button).map(|(_, shortcut)| shortcut.keys[0]),
    }
}

/// Which of its shortcut's keys ran the action, for those whose keys differ in effect.
#[derive(bevy::prelude::Resource, Clone, Copy)]
pub struct KeyIndex(pub usize);

impl KeyIndex {
    /// For a shortcut of four arrows.
    pub fn side(self) -> Side {
        Side::ALL[self.0]
    }
}

impl Shortcut {
    /// The keys, as the Controls screen names them.
    pub fn names(&self) -> String {
        match self.keys {
            keys if keys == ARROWS => "Arrows".into(),
            keys if keys == SHIFT_ARROWS => "Shift+arrow".into(),
            [Char(first @ '0'..='9'), .., Char(last)] => format!("{first} to {last}"),
            keys => Vec::from_iter(keys.iter().map(Key::to_string)).join(", "),
        }
    }
}
