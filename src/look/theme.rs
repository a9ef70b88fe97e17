//! Colours by role, from `assets/themes.ron`.

use std::{fmt, num::ParseIntError, sync::LazyLock};

use serde::Deserialize;

/// An sRGB colour, written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// The colour `part` of the way to `other`.
    #[must_use]
    pub fn mix(self, other: Self, part: f32) -> Self {
        Self(std::array::from_fn(|i| {
            (f32::from(self.0[i]) * (1.0 - part) + f32::from(other.0[i]) * part).round() as u8
        }))
    }

    /// The colour `part` of the way to white.
    #[must_use]
    pub fn lighter(self, part: f32) -> Self {
        self.mix(Self([255; 3]), part)
    }

    /// The colour `part` of the way to black.
    #[must_use]
    pub fn darker(self, part: f32) -> Self {
        self.mix(Self([0; 3]), part)
    }
}

impl TryFrom<String> for Rgb {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        let [_, rgb @ ..] = u32::from_str_radix(text.trim_start_matches('#'), 16)?.to_be_bytes();
        Ok(Self(rgb))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// One set of colours.
#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Theme {
    /// What the board lies on.
    pub table: Rgb,
    /// Behind text and buttons.
    pub panel: Rgb,
    /// Most text.
    pub text: Rgb,
    /// Captions and notes.
    pub quiet_text: Rgb,
    /// An ordinary button.
    pub control: Rgb,
    /// The main button, the focus and hints.
    pub accent: Rgb,
    /// Text on the accent.
    pub on_accent: Rgb,
    /// Dead ends, wrong claims and errors.
    pub warning: Rgb,
    /// Earned stars.
    pub star: Rgb,
    /// Shadows, at full strength.
    pub shadow: Rgb,
    /// The board's rim.
    pub rim: Rgb,
    /// Half of the cells.
    pub floor: Rgb,
    /// The other half.
    pub floor_check: Rgb,
    /// The tops of walls.
    pub wall: Rgb,
    /// Screws and the rims of holes.
    pub brass: Rgb,
    /// An open hole.
    pub hole: Rgb,
    /// A filled hole.
    pub filled: Rgb,
    /// Balls.
    pub ball: Rgb,
    /// Squares.
    pub square: Rgb,
}

#[derive(Deserialize)]
struct Themes {
    light: Theme,
    dark: Theme,
}

static THEMES: LazyLock<Themes> =
    LazyLock::new(|| ron::from_str(include_str!("../../assets/themes.ron")).expect("the built-in themes are valid"));

impl Theme {
    /// Dark pieces on pale wood.
    pub fn light() -> &'static Self {
        &THEMES.light
    }

    /// Bright pieces on slate.
    pub fn dark() -> &'static Self {
        &THEMES.dark
    }
}
