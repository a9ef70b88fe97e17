//! What the playback screen shows.

use bevy::prelude::*;

use super::{
    deck::deck,
    export::{Export, export_button},
    playback::{Playback, PlaybackSpeed, TiltSource, seek},
};
use crate::{
    game::{
        packs::{Current, Par},
        prompts::{self, Sharing},
        route::{Go, Route, Start},
        ui::{
            shortcuts::{self as keys, KeyIndex},
            *,
        },
        words,
    },
    rules::Tilt,
    sim::{History, Pieces, Roll},
};

pub(super) fn describe(
    mut shown: ResMut<Page>,
    playback: Res<Playback>,
    speed: Res<PlaybackSpeed>,
    history: Res<History>,
    roll: Res<Roll>,
    par: Res<Par>,
    pieces: Pieces,
    export: Option<Res<Export>>,
    room: Res<Room>,
) {
    let (current, board) = (&playback.showing.current, history.board());
    let (place, length, position) = (history.place(), history.tilts().len(), history.position_at(history.place()));
    let (score, squares) = (board.score_at(&pieces.position()), board.squares());
    let is_cleared = par.goal(board).is_cleared_at(&position);
    let last_tilt = history.tilts()[..place].last().map_or("No tilt has been made yet.".into(), |tilt| {
        format!("{tilt} raises the {} side, so the balls roll {} {}", tilt.raised, tilt.rolls(), tilt.rolls().arrow())
    });
    let controls = vec![
        figures([figure("Score", format!("{score}/{squares}")), figure("Tilt", format!("{place}/{length}"))]),
        verdict(&playback),
        column([text(last_tilt, 15.0)]).pad(4.0).stretch(),
        cases(current).shown_if(!playback.showing.is_review && current.open.count() > 1),
        button("take over", "Take over from here", act(take_over)).keys(&keys::TAKE_OVER).enabled(!is_cleared),
        buttons([prompts::share_button(sharing), export_button(export.as_deref())]),
    ];
    let screen = BoardScreen {
        header: header(Go::Back.action(), &current.whereabouts(), &current.name(40)),
        board: board_place(words::board(board, &position)),
        size: board.size(),
        deck: deck(&playback, &history, speed.0, *room),
        controls,
    };
    let body = screen.element(*room).id("watch screen").on(&keys::TO_TENTH, act(seek_to_tenth));

    let is_over = roll.is_over(&history) && playback.source != TiltSource::AwaitingSolver;
    let cleared = if is_over && is_cleared { " - cleared" } else { "" };
    let state = match (is_over, place == length) {
        (false, _) => "playing",
        (true, true) => "finished",
        (true, false) => "paused",
    };
    *shown = Page {
        title: format!("{} - tilt {place}/{length} - score {score}/{squares}{cleared} - {state}", current.name(40)),
        body: body.on(&keys::OPEN, Action::new(prompts::browse)),
        news: if playback.is_playing { String::new() } else { words::last_tilt(&history) },
    };
}

fn sharing(world: &mut World) -> Sharing {
    let (showing, tilts) = (&world.resource::<Playback>().showing, world.resource::<History>().tilts().clone());
    let (level, open) = (showing.current.level().clone(), &showing.current.open);
    let run = showing.recording.clone().or(level.clone().recorded(tilts).recording);
    Sharing { level, run, pack: (!showing.is_review && open.count() > 1).then(|| (*open.pack).clone()) }
}

fn seek_to_tenth(mut commands: Commands, key: Res<KeyIndex>, history: Res<History>) {
    commands.run_system_cached_with(seek, history.tilts().len() * key.0 / 10);
}

/// Goes on from here as play, in which only tilts that move something count.
fn take_over(mut commands: Commands, history: Res<History>, playback: Res<Playback>) {
    let (maze, mut position) = (history.board().maze(), history.board().start());
    let moves = |tilt: &Tilt| {
        let after = position.tilted(maze, *tilt);
        std::mem::replace(&mut position, after) != after
    };
    let counted = history.tilts()[..history.place()].iter().copied().filter(moves).collect();
    commands.queue(Go::Instead(Route::Play(playback.showing.current.clone(), Start::TakenOver(counted))));
}

/// The claim beside the true score, or else where the tilts come from.
fn verdict(playback: &Playback) -> Element {
    let unrecorded = if playback.showing.is_review { "This is" } else { "There is no recording, so this is" };
    let words = match playback.source {
        TiltSource::Recording { claim: Some(claim) } => {
            let (wash, tone, words) = if claim == playback.score {
                (Tone::AccentWash, Tone::Accent, "✓ The claim is right")
            } else {
                (Tone::WarningWash, Tone::Warning, "✗ The claim is wrong")
            };
            let figures =
                shared_row([figure("Claimed", claim.to_string()), figure("True score", playback.score.to_string())]);
            return callout(wash, [figures, bold(words, 15.0).tone(tone).centred()]);
        }
        TiltSource::Recording { claim: None } => format!("This recording scores {}.", playback.score),
        TiltSource::AwaitingSolver => "Finding the best solution…".into(),
        TiltSource::Solver { .. } if playback.score == 0 => {
            format!("{unrecorded} the bare board: no way to score was found.")
        }
        TiltSource::Solver { proved: true } => format!("{unrecorded} the best solution."),
        TiltSource::Solver { proved: false } => format!("{unrecorded} the best solution found. It is not proved."),
    };
    callout(Tone::AccentWash, [text(words, 15.0)])
}

fn cases(Current { open, index }: &Current) -> Element {
    let (count, open) = (open.count(), open.clone());
    let go = move |index| Go::Instead(Route::watch(open.at(index))).action();
    let place = button("go to", format!("Case {} of {count}", index + 1), prompts::ask_number(count, go.clone()));
    pager("case", *index, count, place, go)
}
