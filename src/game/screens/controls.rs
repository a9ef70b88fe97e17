//! The page that lists the rules and the controls.

use bevy::prelude::*;

use crate::game::{
    host::Host,
    route::Go,
    screen::Screen,
    step::Step,
    ui::{
        shortcuts::{PAD, SECTIONS},
        *,
    },
};

pub(super) fn plugin(app: &mut App) {
    Screen::Controls.add(app, Step::Describe, describe);
}

fn section(title: &str, lines: impl Iterator<Item = (String, &'static str)>) -> Element {
    let lines = lines.map(|(keys, effect)| row([bold(keys, 14.0).width(128.0), caption(effect)]));
    column([heading(title, 19.0).tone(Tone::Accent)]).with(lines).pad(4.0)
}

fn describe(mut shown: ResMut<Page>, room: Res<Room>, host: Res<Host>) {
    let rules = "Every ball rolls until it meets a wall or another ball. It collects the squares on its way. \
                 A ball that falls into a hole is gone, and the hole becomes floor.";
    let keyboard = SECTIONS.iter().map(|own| {
        let keys = own.shortcuts.iter().map(|shortcut| (shortcut.names(), shortcut.does));
        section(own.title, own.gestures.iter().map(|&(gesture, effect)| (gesture.into(), effect)).chain(keys))
    });
    let pad = PAD.iter().map(|(button, shortcut)| (format!("{button:?}"), shortcut.does));
    let pad = section("Gamepad", [("Pad, stick".into(), "The arrows")].into_iter().chain(pad));
    let sections = keyboard.chain(host.reads_gamepads.then_some(pad));
    let columns = ((room.size.x.min(980.0) / 310.0) as usize).max(1);
    let content = [callout(Tone::AccentWash, [text(rules, 15.0)]), grid(columns, sections).gap(12.0)];
    let body = page(*room, "Controls", Go::Back.action(), scroller("sections", content).gap(16.0));
    *shown = Page { title: "Controls".into(), body: body.id("controls screen"), ..default() };
}
