//! The interface's colours by role, resolved against the theme only when they are painted.

use crate::look::{Rgb, Theme};

/// The role of a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the theme says what each is for")]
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
    /// Dims what is behind a dialog.
    Scrim,
}

impl Tone {
    /// The colour, and how opaque it is.
    pub fn color(self, theme: &Theme) -> (Rgb, f32) {
        let solid = match self {
            Self::Clear => return (theme.panel, 0.0),
            Self::Scrim => return (theme.shadow, 0.55),
            Self::Panel => theme.panel,
            Self::Control => theme.control,
            Self::Text => theme.text,
            Self::Quiet => theme.quiet_text,
            Self::Disabled => theme.quiet_text.mix(theme.control, 0.6),
            Self::Accent => theme.accent,
            Self::OnAccent => theme.on_accent,
            Self::AccentWash => theme.panel.mix(theme.accent, 0.1),
            Self::Warning => theme.warning,
            Self::WarningWash => theme.panel.mix(theme.warning, 0.1),
            Self::Star => theme.star,
            Self::Ball => theme.ball,
            Self::Square => theme.square,
        };
        (solid, 1.0)
    }
}
