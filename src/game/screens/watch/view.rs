//! What the playback screen shows.

use bevy::prelude::*;

use super::{Playback, Reel, SPEEDS, export, export::Export, seek, set_speed};
use crate::{
    game::{
        files,
        screens::{Current, levels, play},
        stage::Marks,
        ui::*,
    },
    rules::Side,
    sim::{History, Pieces, Roll},
};

/// Instructions in the strip.
const STRIP: usize = 15;

pub(super) fn describe(
    mut view: ResMut<View>,
    current: Res<Current>,
    playback: Res<Playback>,
    history: Res<History>,
    roll: Res<Roll>,
    pieces: Pieces,
    exporting: Option<Res<Export>>,
) {
    let (board, place, length) = (history.board(), history.place(), history.tilts().len());
    let (score, squares) = (board.score_at(&pieces.position()), board.squares());
    let is_emptied = squares > 0 && history.position_at(place).squares.is_empty();
    let last_tilt = history.tilts()[..place].last().map_or("No tilt has been made yet.".into(), |tilt| {
        format!("{tilt} raises the {} side, so the balls roll {} {}", tilt.raised, tilt.rolls(), tilt.rolls().arrow())
    });
    let gif = match exporting {
        Some(export) => button(format!("Cancel the export ({}%)", export.percent()), act(export::cancel)),
        None => button("Export a GIF", act(export::ask)).keys([Keypress::Char('g')]),
    };
    let controls = [
        row([back_button("Back", act(super::leave))]),
        column([caption(current.whereabouts()), heading(current.name(), 22.0)]).gap(2.0),
        callout(
            Tone::Control,
            [shared_row([figure("Score", format!("{score}/{squares}")), figure("Tilt", format!("{place}/{length}"))])],
        ),
        verdict(&playback),
        column([text(last_tilt, 15.0)]).pad(4.0).grow(),
        if playback.game.is_none() && current.shelf.len() > 1 { cases(&current) } else { nothing() },
        button("Take over from here", act(play::take_over)).keys([Keypress::Char('t')]).enabled(!is_emptied),
        gif,
    ];
    let deck = panel([strip(&history), seek_bar(place, length), transport(&playback, place, length)]).gap(4.0);
    let main = column([stage(), deck]).gap(0.0);
    let tenths =
        ('0'..='9').zip(0..).map(|(digit, tenth)| (Keypress::Char(digit), act_with(seek, length * tenth / 10)));
    let body = tenths.fold(beside_panel(controls, main), |body, (press, action)| body.on(press, action));

    let is_over = roll.is_over(&history) && playback.reel != Reel::AwaitingSolver;
    let cleared = if is_over && is_emptied { " - cleared" } else { "" };
    let state = if !is_over {
        "playing"
    } else if place == length {
        "finished"
    } else {
        "paused"
    };
    *view = View {
        title: format!("{} - tilt {place}/{length} - score {score}/{squares}{cleared} - {state}", current.name()),
        body: body.named("watch").on(Keypress::Ctrl('o'), act(files::browse)),
        marks: Marks { has_numbers: true, ..default() },
    };
}

/// The claim beside the true score, or else where the tilts come from.
fn verdict(playback: &Playback) -> Element {
    let unrecorded = if playback.game.is_some() { "This is" } else { "There is no recording, so this is" };
    let words = match (playback.reel, playback.claim) {
        (Reel::Recording, Some(claim)) => {
            let (wash, tone, words) = if claim == playback.score {
                (Tone::AccentWash, Tone::Accent, "✓ The claim is right")
            } else {
                (Tone::WarningWash, Tone::Warning, "✗ The claim is wrong")
            };
            let figures =
                shared_row([figure("Claimed", claim.to_string()), figure("True score", playback.score.to_string())]);
            return callout(wash, [figures, text(words, 15.0).bold().tone(tone).centred()]);
        }
        (Reel::Recording, None) => format!("This recording scores {}.", playback.score),
        (Reel::AwaitingSolver, _) => "Finding the best solution…".into(),
        (Reel::Solver { .. }, _) if playback.score == 0 => {
            format!("{unrecorded} the bare board: no way to score was found.")
        }
        (Reel::Solver { proved: true }, _) => format!("{unrecorded} the best solution."),
        (Reel::Solver { proved: false }, _) => format!("{unrecorded} the best solution found. It is not proved."),
    };
    callout(Tone::AccentWash, [text(words, 15.0)])
}

fn cases(Current { shelf, index }: &Current) -> Element {
    let (count, own) = (shelf.len(), shelf.clone());
    let go = move |index| act_with(super::start_case, (own.clone(), index));
    row([
        symbol_button("‹", go(index.saturating_sub(1)))
            .keys([Keypress::PageUp, Keypress::Char('['), Keypress::Char('p')])
            .enabled(*index > 0),
        button(format!("Case {} of {count}", index + 1), levels::ask_number(count, go.clone())).grow(),
        symbol_button("›", go(index + 1))
            .keys([Keypress::PageDown, Keypress::Char(']'), Keypress::Char('n')])
            .enabled(index + 1 < count),
    ])
}

/// The instructions around the current one, each with its letter, its arrow and its points.
fn strip(history: &History) -> Element {
    let (tilts, place) = (history.tilts(), history.place());
    let first = place.saturating_sub(STRIP / 2 + 1).min(tilts.len().saturating_sub(STRIP));
    let mut position = history.position_at(first);
    let chips = tilts.iter().zip(1..).skip(first).take(STRIP).map(|(&tilt, number)| {
        let before = position.squares;
        position = position.tilted(history.board().maze(), tilt);
        let points = (before - position.squares).len();
        let chip = column([
            text(format!("{tilt}{}", tilt.rolls().arrow()), 14.0).bold().tone(if number < place {
                Tone::Quiet
            } else {
                Tone::Text
            }),
            text(if points > 0 { format!("+{points}") } else { "·".into() }, 12.0).bold().tone(if points > 0 {
                Tone::Square
            } else {
                Tone::Disabled
            }),
        ]);
        chip.centred()
            .gap(0.0)
            .width(38.0)
            .height(42.0)
            .rounded(7.0)
            .fill(Tone::Control)
            .does(act_with(seek, number))
            .chosen(number == place)
    });
    row(chips).centred().gap(4.0).height(42.0)
}

fn seek_bar(place: usize, length: usize) -> Element {
    let done = percent(100.0 * place as f32 / length.max(1) as f32);
    let knob = row([])
        .width(16.0)
        .height(16.0)
        .rounded(8.0)
        .fill(Tone::Accent)
        .style(|node| node.margin = px(-8).horizontal());
    let filled = row([]).height(6.0).rounded(3.0).fill(Tone::Accent).style(|node| node.width = done);
    let track = row([filled, knob])
        .gap(0.0)
        .grow()
        .height(6.0)
        .rounded(3.0)
        .fill(Tone::Control)
        .style(|node| node.align_items = AlignItems::Center);
    row([track])
        .centred()
        .height(24.0)
        .style(|node| node.margin = px(8).horizontal())
        .on_gesture(|gesture| act_with(super::scrub, gesture))
}

fn transport(playback: &Playback, place: usize, length: usize) -> Element {
    let slower = SPEEDS.into_iter().rfind(|&speed| speed < playback.speed);
    let faster = SPEEDS.into_iter().find(|&speed| speed > playback.speed);
    let speed_button = |symbol, speed: Option<f32>, side, key| {
        symbol_button(symbol, act_with(set_speed, speed.unwrap_or(1.0)))
            .keys([Keypress::Arrow(side), Keypress::Char(key)])
            .enabled(speed.is_some())
    };
    row([
        button("Start", act_with(seek, 0)).keys([Keypress::Home, Keypress::Char('r')]),
        button("‹ Step", act_with(seek, place.saturating_sub(1)))
            .keys([Keypress::Arrow(Side::West), Keypress::Char('z'), Keypress::Backspace])
            .repeating(),
        button(if playback.is_playing { "❚❚ Pause" } else { "▶ Play" }, act(super::toggle))
            .keys([Keypress::Space])
            .primary()
            .width(104.0),
        button("Step ›", act(super::step_forward)).keys([Keypress::Arrow(Side::East)]).repeating(),
        button("End", act_with(seek, length)).keys([Keypress::End]),
        spacer(),
        speed_button("−", slower, Side::South, '-'),
        row([text(format!("{}×", (playback.speed * 100.0).round() / 100.0), 15.0).bold()]).centred().width(54.0),
        speed_button("+", faster, Side::North, '+'),
    ])
}
