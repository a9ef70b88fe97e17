//! What is being watched, and whether its score is true.

use super::playback::{Playback, TiltSource};
use crate::game::ui::*;

/// One short row, so that a phone shows it without scrolling. `onward` goes at its end.
pub(super) fn verdict(playback: &Playback, onward: Option<Element>) -> Element {
    let (score, is_right) = (playback.score, playback.claim().is_none_or(|claim| claim == playback.score));
    let (title, detail) = match (playback.claim(), playback.is_judged(), is_right) {
        (None, ..) => ("", source(playback)),
        (Some(claim), true, true) => ("✓ The claim is right", format!("Claimed {claim}, true score {score}")),
        (Some(claim), true, false) => ("✗ The claim is wrong", format!("Claimed {claim}, true score {score}")),
        (Some(_), false, true) => ("✓ The score is true", format!("This run scores {score}.")),
        (Some(said), false, false) => ("✗ The score is not true", format!("It says {said}, but scores {score}.")),
    };
    let (wash, tone) = if is_right { (Tone::AccentWash, Tone::Accent) } else { (Tone::WarningWash, Tone::Warning) };
    let words = column([bold(title, 14.0).tone(tone).shown_if(!title.is_empty()), text(detail, 14.0)]).gap(0.0);
    let line = row([words.grow()]).with(onward).lined_up().gap(2.0).fill(wash).rounded(9.0).id("verdict");
    line.layout(|layout| (layout.padding, layout.min_height) = ([8.0, 2.0], TARGET))
}

fn source(playback: &Playback) -> String {
    let unrecorded = if playback.showing.is_review { "This is" } else { "There is no recording, so this is" };
    match playback.source {
        TiltSource::Recording { .. } => format!("This recording scores {}.", playback.score),
        TiltSource::AwaitingSolver => "Finding the best solution…".into(),
        TiltSource::Solver { .. } if playback.score == 0 => {
            format!("{unrecorded} the bare board: no way to score was found.")
        }
        TiltSource::Solver { proved: true } => format!("{unrecorded} the best solution."),
        TiltSource::Solver { proved: false } => format!("{unrecorded} the best solution found. It is not proved."),
    }
}
