//! The settings screen.

use bevy::prelude::*;

use super::{Screen, title};
use crate::game::{
    store::{Settings, Shade, Speed},
    ui::*,
};

const HAS_SOUND: bool = cfg!(any(feature = "sound", windows, target_os = "macos"));

pub(super) fn plugin(app: &mut App) {
    Screen::Settings.describe(app, describe);
}

/// One setting, with a button for each of its values.
fn setting<T: Copy + PartialEq + Send + Sync + 'static>(
    settings: &Settings,
    [name, explanation]: [&str; 2],
    field: fn(&mut Settings) -> &mut T,
    values: &[(&str, T)],
) -> Element {
    let current = *field(&mut settings.clone());
    let choices = values.iter().map(|&(label, value)| {
        let choose = Action::new(move |world| Settings::change(world, |settings| *field(settings) = value));
        button(label, choose).chosen(value == current).default_focus(value == current)
    });
    let words = column([text(name, 17.0).bold(), caption(explanation)]).gap(3.0).grow();
    row([words, shared_row(choices).width(420.0)]).height(84.0).style(|node| node.align_items = AlignItems::Center)
}

fn describe(mut view: ResMut<View>, settings: Res<Settings>) {
    let switch = [("Off", false), ("On", true)];
    let speeds = [("Slow", Speed::Slow), ("Normal", Speed::Normal), ("Fast", Speed::Fast), ("Instant", Speed::Instant)];
    let volumes = [("Off", 0), ("25%", 25), ("50%", 50), ("75%", 75), ("100%", 100)];
    let about_volume =
        if HAS_SOUND { "Knocks, clicks and chimes." } else { "This copy was built without the “sound” feature." };
    let rows = column([
        setting(
            &settings,
            ["Theme", "Pale wood, or slate for the evening."],
            |s| &mut s.theme,
            &[("Light", Shade::Light), ("Dark", Shade::Dark)],
        ),
        setting(&settings, ["Animation speed", "How fast the balls roll in play."], |s| &mut s.speed, &speeds),
        setting(
            &settings,
            ["Reduced motion", "No leaning, bouncing, sparks or confetti."],
            |s| &mut s.reduced_motion,
            &switch,
        ),
        setting(&settings, ["Volume", about_volume], |s| &mut s.volume, &volumes),
        setting(
            &settings,
            ["Dead-end notice", "Tell me when the level can no longer be cleared."],
            |s| &mut s.dead_end_notice,
            &switch,
        ),
    ]);
    *view = View {
        title: "Settings".into(),
        body: page("Settings", act(title::show), rows.pad(12.0)).named("settings"),
        ..default()
    };
}
