//! The player's settings.

use serde::{Deserialize, Serialize};

use super::{
    file::{SaveKind, migrate},
    table::{Record, latest},
};
use crate::{format::Versions, game::host::Host, look::Theme};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub theme: Shade,
    pub speed: Speed,
    pub motion: Motion,
    /// In percent.
    pub volume: u8,
    pub dead_end_notice: bool,
    /// Whether tilting the phone tilts the board.
    pub plays_by_leaning: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shade {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motion {
    System,
    Full,
    Reduced,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Shade::System,
            speed: Speed::Normal,
            motion: Motion::System,
            volume: 75,
            dead_end_notice: true,
            plays_by_leaning: false,
        }
    }
}

impl Settings {
    pub fn theme(&self, host: &Host) -> &'static Theme {
        let is_dark = self.theme == Shade::Dark || (self.theme == Shade::System && host.prefers_dark);
        if is_dark { Theme::dark() } else { Theme::light() }
    }

    /// Whether the board may lean, bounce and sparkle.
    pub fn is_lively(&self, host: &Host) -> bool {
        self.motion == Motion::Full || (self.motion == Motion::System && !host.prefers_calm)
    }
}

impl Speed {
    pub fn factor(self) -> f32 {
        match self {
            Self::Slow => 0.6,
            Self::Normal => 1.0,
            Self::Fast => 1.8,
            Self::Instant => f32::INFINITY,
        }
    }
}

impl Record for Settings {
    fn merged(base: &Self, mine: &Self, theirs: Self) -> Self {
        Self {
            theme: latest(&base.theme, &mine.theme, theirs.theme),
            speed: latest(&base.speed, &mine.speed, theirs.speed),
            motion: latest(&base.motion, &mine.motion, theirs.motion),
            volume: latest(&base.volume, &mine.volume, theirs.volume),
            dead_end_notice: latest(&base.dead_end_notice, &mine.dead_end_notice, theirs.dead_end_notice),
            plays_by_leaning: latest(&base.plays_by_leaning, &mine.plays_by_leaning, theirs.plays_by_leaning),
        }
    }
}

impl SaveKind for Settings {
    const PLACE: &str = "settings";
    const VERSIONS: Versions = Versions(&[|text| migrate(text, Version1::upgraded)]);
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Version1 {
    theme: Option<Shade>,
    speed: Option<Speed>,
    reduced_motion: Option<bool>,
    volume: Option<u8>,
    dead_end_notice: Option<bool>,
}

impl Version1 {
    fn upgraded(self) -> Settings {
        let usual = Settings::default();
        Settings {
            theme: self.theme.unwrap_or(usual.theme),
            speed: self.speed.unwrap_or(usual.speed),
            motion: if self.reduced_motion == Some(true) { Motion::Reduced } else { usual.motion },
            volume: self.volume.unwrap_or(usual.volume),
            dead_end_notice: self.dead_end_notice.unwrap_or(usual.dead_end_notice),
            ..usual
        }
    }
}
