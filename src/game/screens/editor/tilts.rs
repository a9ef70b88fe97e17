//! Giving a level its tilts by hand, typed or recorded, as a test case needs.

use bevy::prelude::*;

use super::editing::{change, document};
use crate::{
    format::{Format, Level, Recording, counted},
    game::{
        documents::PackState,
        host::{Gesture, Phase, side_of},
        ui::{
            shortcuts::{self as keys, KeyIndex},
            *,
        },
        words,
    },
    rules::{Side, Tilt, Tilts},
};

/// While it exists, each roll is added to the level's tilts, even one that moves nothing.
#[derive(Resource, Default)]
pub(super) struct Recorder {
    swipe: Option<Gesture>,
}

/// They claim no score, so they outlast changes to the board.
fn set(state: &mut PackState, tilts: Tilts) {
    if state.level().tilts() != &tilts[..] {
        state.level_mut().recording = Some(Recording { tilts, score: None }).filter(|own| !own.tilts.is_empty());
    }
}

fn written(tilts: &[Tilt], format: Format) -> String {
    if format == Format::Judge { Tilts::from(tilts.to_vec()).to_string() } else { words::arrows(tilts) }
}

/// An arrow, or the first letter of "up", "right", "down" or "left", becomes the judge's letter for that roll.
fn read(typed: &str) -> Result<Tilts, char> {
    let names = |side: Side, c: char| c == side.arrow() || words::way(side).starts_with(c.to_ascii_lowercase());
    let letter = |c| Side::ALL.into_iter().find(|&side| names(side, c)).map_or(c, |side| side.opposite().letter());
    String::from_iter(typed.chars().map(letter)).parse::<Tilts>().map_err(|error| error.found)
}

fn question(typed: &str, problem: &str) -> Dialog {
    let confirm = |typed: &[String]| match read(&typed[0]) {
        Ok(tilts) => change(move |state| set(state, tilts.clone())),
        Err(found) => Action::of(question(&typed[0], &format!("{found:?} is not a tilt. "))),
    };
    let advice = "Type U, D, L and R for the way that the balls roll, or a judge's N, E, S and W for the raised side.";
    let dialog = Dialog::new("tilts", "The tilts", &format!("{problem}{advice}")).asking(typed);
    dialog.answer("ok", "OK", confirm).cancel("Cancel")
}

pub(super) fn toggle_recording(world: &mut World) {
    if world.remove_resource::<Recorder>().is_none() {
        world.init_resource::<Recorder>();
    }
}

pub(super) fn tilt_buttons(level: &Level) -> Element {
    let ask = Action::new(|world| {
        let state = document(world).state();
        question(&written(state.level().tilts(), state.format()), "").apply(world);
    });
    let label = match level.tilts().len() {
        0 => "Type tilts…".into(),
        count => format!("Edit {}…", counted(count, "tilt")),
    };
    buttons([button("tilts", label, ask), button("record", "● Record tilts", Action::new(toggle_recording))])
}

fn roll(side: Side) -> Action {
    change(move |state| set(state, state.level().tilts().iter().copied().chain([Tilt::rolling(side)]).collect()))
}

pub(super) fn swipe(gesture: Gesture) -> Action {
    Action::new(move |world| {
        let Some(mut recorder) = world.get_resource_mut::<Recorder>() else { return };
        if gesture.phase == Phase::Down {
            recorder.swipe = Some(gesture);
        }
        let start = recorder.swipe.take_if(|start| gesture.phase == Phase::Up && start.pointer == gesture.pointer);
        if let Some(moved) = start.map(|start| gesture.at - start.at).filter(|moved| moved.length() > TARGET / 2.0) {
            roll(side_of(moved)).apply(world);
        }
    })
}

/// What takes the tools' place while recording.
pub(super) fn arrows() -> Element {
    let arrow =
        |side: Side| symbol_button(words::way(side), side.arrow(), &format!("Roll {}", words::way(side)), roll(side));
    let by_key = Action::new(|world| roll(world.resource::<KeyIndex>().side()).apply(world));
    let done = button("done", "Done", Action::new(toggle_recording)).stressed(true);
    buttons([Side::West, Side::North, Side::South, Side::East].map(arrow))
        .with([done.pad(2.0).grow()])
        .on(&keys::ROLL, by_key)
}

/// The last few tilts, and the score.
pub(super) fn status(state: &PackState) -> String {
    let (board, tilts) = (&state.level().board, state.level().tilts());
    let (earlier, last) = tilts.split_at(tilts.len().saturating_sub(12));
    let (more, last) = (if earlier.is_empty() { "" } else { "…" }, written(last, state.format()));
    format!("Recording: {}, score {}. {more}{last}", counted(tilts.len(), "tilt"), board.score(tilts))
}

/// What takes the tabs' place while recording.
pub(super) fn content(level: &Level) -> Vec<Element> {
    vec![
        caption("Each arrow or swipe adds a tilt to the level, even one that moves nothing."),
        button("no tilts", "Start again", change(|state| set(state, default()))).enabled(!level.tilts().is_empty()),
    ]
}
