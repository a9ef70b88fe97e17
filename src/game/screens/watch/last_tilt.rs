//! What the last tilt has done so far, in words and as marks on the board.

use super::playback::moves_in;
use crate::{
    format::counted,
    game::{
        stage::{Marks, Track, TrackKind},
        words,
    },
    rules::Position,
    sim::History,
};

/// `now` is the position of the pieces, and `cells` how far the roll has gone if it is not over.
pub(super) fn mark(marks: &mut Marks, history: &History, now: Position, cells: Option<f32>) {
    let before = history.position_at(history.place().saturating_sub(1));
    (marks.collected, marks.filled) = (before.squares - now.squares, before.holes - now.holes);
    let moves = moves_in(history, history.place()).into_iter();
    marks.tracks.extend(moves.filter_map(|ball| Track::of(ball, cells, TrackKind::Rolled)));
}

pub(super) fn words(history: &History, now: Position, is_judged: bool) -> String {
    let Some(tilt) = history.tilts()[..history.place()].last() else { return "No tilt has been made yet.".into() };
    let (side, before) = (tilt.rolls(), history.position_at(history.place() - 1));
    let way = match is_judged {
        true => format!("{tilt} raises the {} side, so the balls roll {side} {}", tilt.raised, side.arrow()),
        false => format!("The balls roll {} {}", words::way(side), side.arrow()),
    };
    let (collected, filled) = ((before.squares - now.squares).len(), (before.holes - now.holes).len());
    let effect = match (collected, filled) {
        _ if before.movers(history.board().maze(), side).is_empty() => "None can move.".into(),
        (0, 0) => "Nothing collected.".into(),
        (_, 0) => format!("{} collected.", counted(collected, "square")),
        (0, _) => format!("{} filled.", counted(filled, "hole")),
        _ => format!("{} collected, {} filled.", counted(collected, "square"), counted(filled, "hole")),
    };
    format!("{way}\n{effect}")
}
