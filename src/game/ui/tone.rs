//! The interface's colours by role, resolved against the theme only when they are painted.

use bevy::prelude::*;

use crate::look::{Rgb, Theme};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Clear,

    Panel,
    Control,
    Text,
    Quiet,
    Disabled,
    Accent,
    OnAccent,
    AccentWash,
    Warning,
    WarningWash,
    Star,
    Ball,
    Square,
    Scrim,
}

/// The camera blends sRGB values, as browsers do, since linear blending leaves small dark text spindly.
/// Bevy's interface shader does not know that, so the values go in labelled linear, to pass unchanged.
pub fn color(Rgb(channels): Rgb) -> Color {
    LinearRgba::from_u8_array_no_alpha(channels).into()
}

impl Tone {
    pub fn color(self, theme: &Theme) -> Color {
        color(match self {
            Self::Clear => return Color::NONE,
            Self::Scrim => return color(theme.shadow).with_alpha(0.55),

            Self::Panel => theme.panel,
            Self::Control => theme.control,
            Self::Text => theme.text,
            Self::Quiet => theme.quiet_text,
            Self::Disabled => theme.quiet_text.mix(theme.control, 0.6),
            Self::Accent => theme.accent,
            Self::OnAccent => theme.on_accent,
            Self::AccentWash => theme.panel.mix(theme.accent, 0.14),
            Self::Warning => theme.warning,
            Self::WarningWash => theme.panel.mix(theme.warning, 0.14),
            Self::Star => theme.star,
            Self::Ball => theme.ball,
            Self::Square => theme.square,
        })
    }
}
