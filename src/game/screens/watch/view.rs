//! What the playback screen shows.

use bevy::prelude::*;

use super::{
    cases::{Cases, case_pager},
    deck,
    export::{Export, export_button},
    follow::{self, Followed},
    last_tilt,
    playback::{Motion, Playback, PlaybackSpeed, TiltSource, seek},
    review,
    verdict::verdict,
};
use crate::{
    game::{
        packs::Par,
        prompts::{self, Sharing},
        route::{Go, Route, Start},
        stage::Marks,
        ui::{
            shortcuts::{self as keys, KeyIndex},
            *,
        },
        words,
    },
    rules::{Piece, Position, Tilt},
    sim::{History, Pieces, Roll},
};

pub(super) fn describe(
    mut shown: ResMut<Page>,
    mut marks: ResMut<Marks>,
    playback: Res<Playback>,
    cases: Res<Cases>,
    followed: Option<Res<Followed>>,
    speed: Res<PlaybackSpeed>,
    history: Res<History>,
    roll: Res<Roll>,
    par: Res<Par>,
    pieces: Pieces,
    export: Option<Res<Export>>,
    room: Res<Room>,
) {
    let (current, board, now) = (&playback.showing.current, history.board(), pieces.position());
    let (place, length) = (history.place(), history.tilts().len());
    let (score, squares) = (board.score_at(&now), board.squares());
    let is_cleared = par.goal(board).is_cleared_at(&history.position_at(place));
    let (told, is_wide) =
        (explain(&mut marks, &playback, followed.as_deref(), &history, &roll, now), BoardScreen::has_wide_deck(*room));
    let has_cases = !playback.showing.is_review && current.open.count() > 1;

    let verdict = match &playback.comparison {
        Some(comparison) => comparison.element(&history),
        None => verdict(&playback, cases.next_wrong(current).filter(|_| has_cases)),
    };
    let columns = deck::fitting(BoardScreen::controls_width(*room));
    let list = cases.list(&playback, columns, if is_wide { 2 } else { 1 }).shown_if(has_cases);
    let paging = column(cases.summary(&current.open)).with([case_pager(current)]).shown_if(has_cases);
    let mistake = playback.explanation.as_ref().map_or_else(nothing, |own| own.element());
    let strip = deck::strip(&playback, &history, deck::fitting(BoardScreen::deck_width(*room)));
    let (steps, bar, fine) =
        (deck::steps(&playback, &history), deck::seek_bar(&history, &roll), deck::fine_controls(speed.0));
    let lines = column([text(&told, 14.0)]).pad(4.0).stretch();
    let (deck, mut controls) = match is_wide {
        true => (
            vec![strip, bar, row([steps.width(276.0), spacer(), fine.width(280.0)])],
            vec![verdict, mistake, lines, list, paging],
        ),
        // What changes with each tilt is last, so that it never moves a button.
        false => (Vec::new(), vec![verdict, list, column([steps, bar]).gap(0.0), mistake, strip, fine, paging, lines]),
    };
    controls.push(review::watch_par_button(&playback.showing).shown_if(playback.comparison.is_some()));
    controls.push(buttons([
        button("take over", "Take over", act(take_over)).keys(&keys::TAKE_OVER).enabled(!is_cleared),
        prompts::share_button(sharing),
        export_button(export.as_deref()),
    ]));
    let tally = [format!("Score {score}/{squares}"), format!("Tilt {place}/{length}")].map(|line| text(line, 13.0));
    let screen = BoardScreen {
        header: header(Go::Back.action(), &words::fitted(&current.open.pack.title, 16), &current.name(24))
            .with([column(tally).gap(2.0).width(88.0).layout(|layout| layout.across = Align::End)]),
        board: board_place(words::board(board, &now)).on_gesture(follow::choose),
        size: board.size(),
        deck,
        controls,
    };
    let body = (screen.element(*room).id("watch screen"))
        .on(&keys::TO_TENTH, Action::new(seek_to_tenth))
        .on(&keys::FOLLOW, Action::new(follow::follow_next))
        .on(&keys::OPEN, Action::new(prompts::browse));

    let is_over = roll.is_over(&history) && playback.source != TiltSource::AwaitingSolver;
    let cleared = if is_over && is_cleared { " - cleared" } else { "" };
    let (state, news) = match is_over {
        true => (
            if place == length { "finished" } else { "paused" },
            format!("{told} {}", words::pieces(&now, Piece::Ball)),
        ),
        false if playback.motion == Motion::Held => ("paused", told),
        false => ("playing", String::new()),
    };
    let title = format!("{} - tilt {place}/{length} - score {score}/{squares}{cleared} - {state}", current.name(40));
    *shown = Page { title, body, news };
}

/// Marks on the board what there is to say of this moment, and returns it in words.
fn explain(
    marks: &mut Marks,
    playback: &Playback,
    followed: Option<&Followed>,
    history: &History,
    roll: &Roll,
    now: Position,
) -> String {
    let (place, cells) = (history.place(), roll.cells());
    let detour = playback.comparison.as_ref().and_then(|own| own.detour_at(place));
    *marks = Marks { has_numbers: true, ..default() };
    if playback.motion != Motion::Playing {
        last_tilt::mark(marks, history, now, cells);
        detour.iter().for_each(|detour| detour.mark(marks, history));
    }
    followed.iter().for_each(|ball| ball.mark(marks, place, cells));
    // A mistaken program has no moment in mid-roll to compare.
    playback.explanation.iter().filter(|_| cells.is_none()).for_each(|own| own.mark(marks, place, now));
    let tip = (now.balls.len() > 1).then(|| "Press a ball to follow it.".into());
    let lines = [
        Some(last_tilt::words(history, now, playback.is_judged())),
        detour.map(|detour| detour.words()),
        followed.map(|ball| ball.words(place, cells)).or(tip),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

fn sharing(world: &mut World) -> Sharing {
    let (showing, tilts) = (&world.resource::<Playback>().showing, world.resource::<History>().tilts().clone());
    let (level, open) = (showing.current.level().clone(), &showing.current.open);
    let run = showing.recording.clone().or(level.clone().recorded(tilts).recording);
    Sharing { level, run, pack: (!showing.is_review && open.count() > 1).then(|| (*open.pack).clone()) }
}

fn seek_to_tenth(world: &mut World) {
    seek(world.resource::<History>().tilts().len() * world.resource::<KeyIndex>().0 / 10).apply(world);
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
