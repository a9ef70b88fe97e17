//! Keys on any keyboard layout, and the buttons of a gamepad.

use std::fmt;

use bevy::math::Vec2;

use crate::rules::Side;

/// A key as shortcuts name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the rest are named after their keys")]
pub enum Key {
    Arrow(Side),
    ShiftArrow(Side),
    /// A character, in lower case.
    Char(char),
    /// With Ctrl or Command; in upper case with Shift too.
    Ctrl(char),
    Enter,
    Space,
    Escape,
    Backspace,
    Tab,
    BackTab,
    Home,
    End,
    PageUp,
    PageDown,
    F11,
}

/// A key going down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyStroke {
    /// What it may mean, the likeliest first. A screen takes the first that it has a use for.
    pub meanings: Vec<Key>,
    /// Whether it comes from the key being held.
    pub is_repeat: bool,
}

impl KeyStroke {
    /// From the W3C's names for what the key types (`я`, `ArrowUp`) and for where it is (`KeyZ`).
    ///
    /// A key means the letter on it, so every shortcut works as advertised. One that types no Latin letter
    /// also means what a US keyboard has in its place. W, A, S and D are arrows by letter and by place.
    pub fn new(key: &str, code: &str, ctrl: bool, shift: bool, is_repeat: bool) -> Self {
        let only = |text: &str| text.parse::<char>().ok().map(|c| c.to_ascii_lowercase());
        let typed = only(key).filter(|&c| c != ' ');
        let place = code.strip_prefix("Key").or(code.strip_prefix("Digit")).and_then(only);
        let stand_in = place.filter(|place| place.is_ascii_digit() || !typed.is_some_and(|c| c.is_ascii()));
        let letter = |c: char| match ctrl {
            true => Key::Ctrl(if shift { c.to_ascii_uppercase() } else { c }),
            false => Key::Char(c),
        };
        let arrow = if shift { Key::ShiftArrow } else { Key::Arrow };
        let as_arrow = |c: char| "wdsa".find(c).filter(|_| !ctrl).map(|side| arrow(Side::ALL[side]));
        let named = match key {
            "ArrowUp" => Some(arrow(Side::North)),
            "ArrowRight" => Some(arrow(Side::East)),
            "ArrowDown" => Some(arrow(Side::South)),
            "ArrowLeft" => Some(arrow(Side::West)),
            "Enter" => Some(Key::Enter),
            " " | "Space" => Some(Key::Space),
            "Escape" => Some(Key::Escape),
            "Backspace" | "Delete" => Some(Key::Backspace),
            "Tab" => Some(if shift { Key::BackTab } else { Key::Tab }),
            "Home" => Some(Key::Home),
            "End" => Some(Key::End),
            "PageUp" => Some(Key::PageUp),
            "PageDown" => Some(Key::PageDown),
            "F11" => Some(Key::F11),
            _ => None,
        };
        let by_letter = [typed.map(letter), typed.and_then(as_arrow), stand_in.map(letter), place.and_then(as_arrow)];
        let meanings = named.map_or_else(|| by_letter.into_iter().flatten().collect(), |named| vec![named]);
        Self { meanings, is_repeat }
    }
}

impl From<Key> for KeyStroke {
    fn from(key: Key) -> Self {
        Self { meanings: vec![key], is_repeat: false }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Arrow(side) => side.arrow().fmt(f),
            Self::ShiftArrow(side) => write!(f, "Shift+{}", side.arrow()),
            Self::Char(c) => c.to_ascii_uppercase().fmt(f),
            Self::Ctrl(c) if c.is_ascii_uppercase() => write!(f, "Ctrl+Shift+{c}"),
            Self::Ctrl(c) => write!(f, "Ctrl+{}", c.to_ascii_uppercase()),
            Self::Escape => f.write_str("Esc"),
            Self::BackTab => f.write_str("Shift+Tab"),
            Self::PageUp => f.write_str("PgUp"),
            Self::PageDown => f.write_str("PgDn"),
            named => write!(f, "{named:?}"),
        }
    }
}

/// A gamepad's button, by its label on an Xbox pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the rest are named after their buttons")]
pub enum PadButton {
    /// The pad or the left stick.
    Towards(Side),
    A,
    B,
    X,
    Y,
    LB,
    RB,
    LT,
    Select,
    Start,
}

/// The side that a movement on the screen mostly points to.
pub fn side_of(movement: Vec2) -> Side {
    match (movement.x.abs() > movement.y.abs(), movement.x > 0.0, movement.y > 0.0) {
        (true, true, _) => Side::East,
        (true, false, _) => Side::West,
        (false, _, true) => Side::South,
        (false, _, false) => Side::North,
    }
}
