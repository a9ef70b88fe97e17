//! The controls that move through the recording: the strip of tilts, the seek bar and the buttons.

use bevy::prelude::*;

use super::playback::{self, Motion, Playback, PlaybackSpeed, seek};
use crate::{
    game::ui::{shortcuts as keys, *},
    sim::{History, Roll},
};

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

/// How many of the smallest buttons fit in a row.
pub(super) fn fitting(width: f32) -> usize {
    (((width + 4.0) / (TARGET + 4.0)) as usize).clamp(1, 15)
}

/// The tilts around the current one, each with its arrow and its points, or a cross where the run goes wrong.
pub(super) fn strip(playback: &Playback, history: &History, fitting: usize) -> Element {
    let (tilts, place) = (history.tilts(), history.place());
    let first = place.saturating_sub(fitting / 2 + 1).min(tilts.len().saturating_sub(fitting));
    let mut position = history.position_at(first);
    let chips = tilts.iter().zip(1..).skip(first).take(fitting).map(|(&tilt, number)| {
        let before = position.squares;
        position = position.tilted(history.board().maze(), tilt);
        let letter = if playback.is_judged() { tilt.to_string() } else { String::new() };
        let name = bold(format!("{letter}{}", tilt.rolls().arrow()), if letter.is_empty() { 20.0 } else { 14.0 });
        let is_fault = playback.comparison.as_ref().is_some_and(|own| own.detour_at(number).is_some())
            || playback.explanation.as_ref().is_some_and(|own| own.parts_at() == Some(number));
        let collected = (before - position.squares).len();
        let points = match (collected, is_fault) {
            (0, true) => bold("✗", 12.0).tone(Tone::Warning),
            (0, false) => bold("·", 12.0).tone(Tone::Quiet),
            (points, true) => bold(format!("✗+{points}"), 12.0).tone(Tone::Warning),
            (points, false) => bold(format!("+{points}"), 12.0),
        };
        let name = name.tone(if number < place { Tone::Quiet } else { Tone::Text });
        let chip = pressable(format!("tilt-{number}"), column([name, points]).centred().gap(0.0), seek(number));
        let gain = if collected > 0 { format!(" +{collected}") } else { String::new() };
        let fault = if is_fault { ", wrong" } else { "" };
        let label = format!("Tilt {number}: {letter}{}{gain}{fault}", tilt.rolls().arrow());
        chip.width(TARGET).label(label).chosen(number == place)
    });
    row(chips).centred().gap(4.0).height(TARGET)
}

pub(super) fn seek_bar(history: &History, roll: &Roll) -> Element {
    let (place, length) = (history.place(), history.tilts().len());
    let done = Length::Percent((100.0 * playback::progress(history, roll) / length.max(1) as f64) as f32);
    let knob = row([]).width(16.0).height(16.0).rounded(8.0).fill(Tone::Accent);
    let filled = row([knob]).height(6.0).rounded(3.0).fill(Tone::Accent).lined_up();
    let filled = filled.layout(|layout| (layout.width, layout.along) = (done, Align::End));
    let track = row([filled]).grow().height(6.0).rounded(3.0).fill(Tone::Control);
    let bar = row([track]).centred().grow().height(TARGET).role(Role::Slider { value: place, most: length });
    row([bar.id("seek").label("Tilt").on_gesture(playback::scrub)]).layout(|layout| layout.padding = [16.0, 0.0])
}

pub(super) fn steps(playback: &Playback, history: &History) -> Element {
    let play = if playback.motion == Motion::Playing { "❚❚ Pause" } else { "▶ Play" };
    row([
        symbol_button("start", "«", "To the start", seek(0)).keys(&keys::TO_START),
        symbol_button("step back", "‹", "Step back", seek(history.place().saturating_sub(1))).keys(&keys::STEP_BACK),
        button("pause", play, act(playback::toggle)).keys(&keys::PAUSE).primary().pad(2.0).grow(),
        symbol_button("step on", "›", "Step on", act(playback::step_forward)).keys(&keys::STEP_ON),
        symbol_button("end", "»", "To the end", seek(history.tilts().len())).keys(&keys::TO_END),
    ])
    .gap(4.0)
}

/// Steps of one cell, and the speed.
pub(super) fn fine_controls(now: f32) -> Element {
    let cell =
        |id, words, name, step: fn(&mut World)| button(id, words, Action::new(step)).label(name).pad(2.0).width(60.0);
    let change = |id, symbol, name, speed: Option<f32>| {
        let set = Action::new(move |world| world.insert_resource(PlaybackSpeed(speed.unwrap_or(now))));
        symbol_button(id, symbol, name, set).enabled(speed.is_some())
    };
    row([
        cell("cell back", "‹ Cell", "One cell back", playback::cell_back).keys(&keys::CELL_BACK),
        cell("cell on", "Cell ›", "One cell on", playback::cell_forward).keys(&keys::CELL_ON),
        spacer(),
        change("slower", "−", "Slower", SPEEDS.into_iter().rfind(|&speed| speed < now)).keys(&keys::SLOWER),
        row([bold(format!("{}×", (now * 100.0).round() / 100.0), 14.0)]).centred().width(48.0),
        change("faster", "+", "Faster", SPEEDS.into_iter().find(|&speed| speed > now)).keys(&keys::FASTER),
    ])
    .gap(4.0)
}
