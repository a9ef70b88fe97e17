//! Tilts, which are named after the side that is raised.

use std::{
    fmt,
    ops::{Deref, DerefMut},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use super::Side;

/// One instruction. `N` raises the north side, so balls roll south.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tilt {
    /// The side of the board that goes up.
    pub raised: Side,
}

impl Tilt {
    /// `N`, `E`, `S` and `W`.
    pub const ALL: [Self; 4] = [
        Self { raised: Side::North },
        Self { raised: Side::East },
        Self { raised: Side::South },
        Self { raised: Side::West },
    ];

    /// The tilt that rolls balls towards `side`.
    pub const fn rolling(side: Side) -> Self {
        Self { raised: side.opposite() }
    }

    /// The side that balls roll towards.
    pub const fn rolls(self) -> Side {
        self.raised.opposite()
    }

    /// The tilt with this letter, in either case.
    #[inline]
    pub fn from_letter(letter: char) -> Option<Self> {
        Side::from_letter(letter).map(|raised| Self { raised })
    }
}

impl fmt::Display for Tilt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.raised.letter().fmt(f)
    }
}

/// A sequence of tilts, written as letters such as `WNE`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Tilts(Vec<Tilt>);

/// A character that names no tilt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} is not a tilt; tilts are N, E, S and W")]
pub struct NotATilt {
    /// The character.
    pub found: char,
    /// Its byte offset in the text.
    pub offset: usize,
}

impl FromStr for Tilts {
    type Err = NotATilt;

    fn from_str(text: &str) -> Result<Self, NotATilt> {
        text.char_indices()
            .filter(|&(_, letter)| !letter.is_whitespace() && letter != ',')
            .map(|(offset, found)| Tilt::from_letter(found).ok_or(NotATilt { found, offset }))
            .collect()
    }
}

impl fmt::Display for Tilts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|tilt| tilt.fmt(f))
    }
}

impl Deref for Tilts {
    type Target = Vec<Tilt>;

    fn deref(&self) -> &Vec<Tilt> {
        &self.0
    }
}

impl DerefMut for Tilts {
    fn deref_mut(&mut self) -> &mut Vec<Tilt> {
        &mut self.0
    }
}

impl From<Vec<Tilt>> for Tilts {
    fn from(tilts: Vec<Tilt>) -> Self {
        Self(tilts)
    }
}

impl FromIterator<Tilt> for Tilts {
    fn from_iter<I: IntoIterator<Item = Tilt>>(tilts: I) -> Self {
        Self(tilts.into_iter().collect())
    }
}

impl TryFrom<String> for Tilts {
    type Error = NotATilt;

    fn try_from(text: String) -> Result<Self, NotATilt> {
        text.parse()
    }
}

impl From<Tilts> for String {
    fn from(tilts: Tilts) -> Self {
        tilts.to_string()
    }
}
