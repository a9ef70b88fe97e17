//! The player's settings.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Store;
use crate::look::Theme;

pub(super) const FILE: &str = "settings.ron";

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub theme: Shade,
    pub speed: Speed,
    pub reduced_motion: bool,
    /// In percent.
    pub volume: u8,
    pub dead_end_notice: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Shade {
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

impl Default for Settings {
    fn default() -> Self {
        Self { theme: Shade::Light, speed: Speed::Normal, reduced_motion: false, volume: 75, dead_end_notice: true }
    }
}

impl Settings {
    pub fn theme(&self) -> &'static Theme {
        match self.theme {
            Shade::Light => Theme::light(),
            Shade::Dark => Theme::dark(),
        }
    }

    /// Changes a setting here and on disk, leaving the others as another window may have set them.
    pub fn change(world: &mut World, change: impl Fn(&mut Self)) {
        change(&mut world.resource_mut::<Self>());
        world.resource_mut::<Store>().update(FILE, change);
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
