//! The settings screen.

use bevy::prelude::*;

use crate::game::{
    host::{Host, Request, Requests},
    prompts,
    route::Go,
    saves::{Motion, Saved, Settings, Shade, Speed},
    screen::Screen,
    step::{Respond, Step},
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    Screen::Settings.add(app, Step::Describe, describe);
    app.add_systems(Respond, ask_for_leaning.in_set(Step::React));
}

fn ask_for_leaning(settings: Res<Saved<Settings>>, mut requests: ResMut<Requests>, mut was_wanted: Local<bool>) {
    let is_wanted = settings.only().plays_by_leaning;
    if std::mem::replace(&mut *was_wanted, is_wanted) != is_wanted {
        requests.push(Request::WatchLean(is_wanted));
    }
}

/// A name and its explanation, beside or above its buttons.
fn line(room: Room, [name, explanation]: [&str; 2], choices: Element) -> Element {
    let words = column([bold(name, 17.0), caption(explanation)]).gap(3.0);
    if room.is_narrow() { column([words, choices]) } else { row([words.grow(), choices.width(400.0)]).lined_up() }
}

/// One setting, with a button for each of its values.
fn setting<T: Copy + PartialEq + Send + Sync + 'static>(
    (settings, room): (&Settings, Room),
    words: [&str; 2],
    field: fn(&mut Settings) -> &mut T,
    values: &[(&str, T)],
) -> Element {
    let current = *field(&mut settings.clone());
    let choices = values.iter().map(|&(label, value)| {
        let choose =
            Action::new(move |world| world.resource_mut::<Saved<Settings>>().change("", |own| *field(own) = value));
        let name = format!("{}: {label}", words[0]);
        button(name.to_lowercase(), label, choose).label(name).chosen(value == current).default_focus(value == current)
    });
    line(room, words, buttons(choices))
}

fn describe(mut shown: ResMut<Page>, settings: Res<Saved<Settings>>, room: Res<Room>, host: Res<Host>) {
    let now = (settings.only(), *room);
    let shades = [("System", Shade::System), ("Light", Shade::Light), ("Dark", Shade::Dark)];
    let speeds = [("Slow", Speed::Slow), ("Normal", Speed::Normal), ("Fast", Speed::Fast), ("Instant", Speed::Instant)];
    let motions = [("System", Motion::System), ("Full", Motion::Full), ("Reduced", Motion::Reduced)];
    let volumes = [("Off", 0), ("25%", 25), ("50%", 50), ("75%", 75), ("100%", 100)];
    let switch = [("Off", false), ("On", true)];
    let dead_end = ["Dead-end notice", "Tell me when the level can no longer be cleared."];
    let leaning = ["Play by tilting", "Lean the phone itself, from how you hold it when a level begins."];
    let transfer = [
        button("export", "Export…", Action::new(prompts::export_progress)),
        button("import", "Import…", Action::new(prompts::browse)),
    ];
    let lines = [
        setting(now, ["Theme", "Pale wood, or slate for the evening."], |s| &mut s.theme, &shades),
        setting(now, ["Speed", "How fast the balls roll in play."], |s| &mut s.speed, &speeds),
        setting(now, ["Motion", "Leaning, bouncing, sparks and confetti."], |s| &mut s.motion, &motions),
        setting(now, ["Volume", "Knocks, clicks and chimes."], |s| &mut s.volume, &volumes).shown_if(host.has_sound),
        setting(now, dead_end, |s| &mut s.dead_end_notice, &switch),
        setting(now, leaning, |s| &mut s.plays_by_leaning, &switch).shown_if(host.can_lean),
        line(*room, ["Progress", "Take it to another device. Importing adds to what is there."], buttons(transfer)),
    ];
    let body = page(*room, "Settings", Go::Back.action(), scroller("lines", lines).gap(24.0).pad(8.0));
    *shown = Page { title: "Settings".into(), body: body.id("settings screen"), ..default() };
}
