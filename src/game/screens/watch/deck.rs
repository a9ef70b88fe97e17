//! The controls under the board: the strip of instructions, the seek bar and the buttons.

use bevy::prelude::*;

use super::playback::{self, Playback, PlaybackSpeed, seek};
use crate::{
    game::ui::{shortcuts as keys, *},
    sim::History,
};

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

pub(super) fn deck(playback: &Playback, history: &History, speed: f32, room: Room) -> Vec<Element> {
    let (place, length) = (history.place(), history.tilts().len());
    let fitting = (((BoardScreen::deck_width(room) + 4.0) / (TARGET + 4.0)) as usize).clamp(1, 15);
    let (steps, speeds) = (steps(playback, place, length), speeds(speed));
    let (strip, bar) = (strip(history, fitting), seek_bar(place, length));
    match BoardScreen::has_wide_deck(room) {
        true => vec![strip, bar, row([steps.width(330.0), spacer(), speeds.width(160.0)])],
        false => vec![column([steps, bar, strip]).gap(0.0), speeds],
    }
}

/// The instructions around the current one, each with its letter, its arrow and its points.
fn strip(history: &History, fitting: usize) -> Element {
    let (tilts, place) = (history.tilts(), history.place());
    let first = place.saturating_sub(fitting / 2 + 1).min(tilts.len().saturating_sub(fitting));
    let mut position = history.position_at(first);
    let chips = tilts.iter().zip(1..).skip(first).take(fitting).map(|(&tilt, number)| {
        let before = position.squares;
        position = position.tilted(history.board().maze(), tilt);
        let name = bold(format!("{tilt}{}", tilt.rolls().arrow()), 14.0).tone(if number < place {
            Tone::Quiet
        } else {
            Tone::Text
        });
        let points = match (before - position.squares).len() {
            0 => bold("·", 12.0).tone(Tone::Quiet),
            points => bold(format!("+{points}"), 12.0).tone(Tone::Text),
        };
        let chip = column([name, points]).centred().gap(0.0).width(TARGET);
        pressable(format!("tilt-{number}"), chip, act_with(seek, number)).chosen(number == place)
    });
    row(chips).centred().gap(4.0).height(TARGET)
}

fn seek_bar(place: usize, length: usize) -> Element {
    let done = Length::Percent(100.0 * place as f32 / length.max(1) as f32);
    let knob = row([]).width(16.0).height(16.0).rounded(8.0).fill(Tone::Accent);
    let filled = row([knob]).height(6.0).rounded(3.0).fill(Tone::Accent).lined_up();
    let filled = filled.layout(|layout| (layout.width, layout.along) = (done, Align::End));
    let track = row([filled]).grow().height(6.0).rounded(3.0).fill(Tone::Control);
    let bar = row([track]).centred().grow().height(TARGET).role(Role::Slider { value: place, most: length });
    row([bar.id("seek").label("Tilt").on_gesture(|gesture| act_with(playback::scrub, gesture))])
        .layout(|layout| layout.padding = [16.0, 0.0])
}

fn steps(playback: &Playback, place: usize, length: usize) -> Element {
    let play = if playback.is_playing { "❚❚ Pause" } else { "▶ Play" };
    row([
        symbol_button("start", "«", "To the start", act_with(seek, 0)).keys(&keys::TO_START),
        symbol_button("step back", "‹", "Step back", act_with(seek, place.saturating_sub(1))).keys(&keys::STEP_BACK),
        button("pause", play, act(playback::toggle)).keys(&keys::PAUSE).primary().pad(2.0).grow(),
        symbol_button("step on", "›", "Step on", act(playback::step_forward)).keys(&keys::STEP_ON),
        symbol_button("end", "»", "To the end", act_with(seek, length)).keys(&keys::TO_END),
    ])
    .gap(4.0)
}

fn speeds(now: f32) -> Element {
    let change = |id, symbol, name, speed: Option<f32>| {
        let set = Action::new(move |world| world.insert_resource(PlaybackSpeed(speed.unwrap_or(now))));
        symbol_button(id, symbol, name, set).enabled(speed.is_some())
    };
    row([
        change("slower", "−", "Slower", SPEEDS.into_iter().rfind(|&speed| speed < now)).keys(&keys::SLOWER),
        row([bold(format!("{}×", (now * 100.0).round() / 100.0), 15.0)]).centred().grow(),
        change("faster", "+", "Faster", SPEEDS.into_iter().find(|&speed| speed > now)).keys(&keys::FASTER),
    ])
}
