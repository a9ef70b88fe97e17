//! What the play screen shows.

use bevy::prelude::*;

use super::{
    advice::{self, Advice},
    attempts,
    game::{Game, Standing},
    help::Help,
    keeping,
    result::{self, save_run_button},
    steering::{self, roll_towards},
};
use crate::{
    format::{Recording, counted},
    game::{
        documents,
        packs::{Current, Origin, daily::Days},
        prompts,
        route::{Go, Route},
        saves::{Progress, Saved, Settings, key_of},
        showing::Showing,
        stage::Marks,
        ui::{
            shortcuts::{self as keys, KeyIndex},
            *,
        },
        words,
    },
    rules::Side,
    sim::Pieces,
    solve::Solution,
};

pub(super) fn describe(
    mut shown: ResMut<Page>,
    mut marks: ResMut<Marks>,
    current: Res<Current>,
    game: Res<Game>,
    standing: Standing,
    advice: Res<Advice>,
    settings: Res<Saved<Settings>>,
    pieces: Pieces,
    room: Res<Room>,
    progress: Res<Saved<Progress>>,
    days: Days,
) {
    let (history, board, goal) = (&standing.history, standing.history.board(), standing.goal());
    let (score, squares, is_cleared) = (board.score_at(&pieces.position()), board.squares(), standing.is_cleared());
    let is_test = current.open.origin == Origin::Editor;
    let help = Help::of(&advice, &standing, settings.only().dead_end_notice).filter(|_| !is_cleared);
    let hinted = help.as_ref().and_then(|help| help.way);
    let progress = if is_test { &Progress::default() } else { progress.get(&key_of(board)) };

    let figures = figures([
        figure("Squares", format!("{score}/{squares}")),
        figure("Tilts", history.place().to_string()),
        figure("Par", goal.figure()),
    ]);
    let message = help.as_ref().map_or_else(|| note(&current, &standing, progress), |help| help.element(&advice));
    let [tools, more] = tools(&game, &standing, is_test);
    let controls = match (is_cleared, room.is_upright() || room.is_low()) {
        (true, _) => vec![figures, result::result(&current, &game, &standing, progress, &days, *room)],
        // What comes and goes must not move the buttons that are pressed most.
        (false, true) => vec![figures, tools, message.stretch(), arrow_row(hinted), more],
        (false, false) => vec![figures, column([message]).stretch(), arrow_pad(hinted), tools, more],
    };
    let place = board_place(words::board(board, &history.position_at(history.place())));
    let screen = BoardScreen {
        header: header(Go::Back.action(), &current.whereabouts(), &current.name(40))
            .with([record_stars(progress, 16.0)]),
        board: place.on_gesture(|gesture| act_with(steering::swipe, gesture)),
        size: board.size(),
        deck: Vec::new(),
        controls,
    };
    let mut body = (screen.element(*room).id("play screen"))
        .on(&keys::UNDO, act(attempts::undo))
        .on(&keys::REDO, act(attempts::redo))
        .on(&keys::OPEN, Action::new(prompts::browse));
    if !is_cleared {
        body = body.on(&keys::ROLL, act(roll_by_key));
    }
    if is_test {
        body = body.on(&keys::TEST, Go::Back.action());
    }

    let (state, news) = match &help {
        _ if is_cleared => (" - cleared", format!("Cleared! {}", result::verdict(&game, &standing))),
        Some(help) if help.is_dead_end => (" - dead end", format!("Dead end. {}", help.words)),
        Some(help) => ("", help.words.clone()),
        None => ("", words::last_tilt(history)),
    };
    let title = format!("{} - tilt {} - score {score}/{squares}{state}", current.name(40), history.place());
    *shown = Page { title, body, news };
    let help = help.filter(|_| standing.roll.is_over(history)).unwrap_or_default();
    let lost = (goal.solution.map(|best| best.lost).unwrap_or_default() | help.lost) & pieces.position().squares;
    (marks.hint, marks.hinted, marks.lost) = (help.way, help.squares, lost);
}

fn roll_by_key(mut commands: Commands, key: Res<KeyIndex>) {
    commands.run_system_cached_with(roll_towards, key.side());
}

/// The level's own note, whatever is unusual about its goal, and the player's best run.
fn note(current: &Current, standing: &Standing, progress: &Progress) -> Element {
    let (board, own) = (standing.history.board(), words::fitted(&current.level().note, 300));
    let goal = match standing.goal().solution {
        _ if board.start().balls.is_empty() => "There are no balls here, so nothing can be scored.".into(),
        Some(Solution { ceiling: 0, .. }) => "No square can be collected here. Tilt as you please.".into(),
        Some(&Solution { score, ceiling, .. }) if score == ceiling && score < board.squares() => {
            format!("The best possible score is {score}, and that clears the level.")
        }
        Some(Solution { proved: false, score, .. }) => {
            format!("Par is not proved: it is the shortest way found to a score of {score}.")
        }
        _ => String::new(),
    };
    let review = progress.best.as_ref().or(progress.helped.as_ref()).map(|best| {
        let showing = Showing::review(current.clone(), Some(Recording { tilts: best.tilts.clone(), score: None }));
        button(
            "review",
            format!("Review your best: {}", counted(best.tilts.len(), "tilt")),
            Go::To(Route::Watch(showing)).action(),
        )
    });
    let lines =
        [own, goal].into_iter().filter(|words| !words.is_empty()).map(|words| column([text(words, 15.0)]).pad(4.0));
    column(lines).with(review).gap(4.0)
}

fn arrow(side: Side, hinted: Option<Side>) -> Element {
    let way = words::way(side);
    symbol_button(way, side.arrow(), &format!("Roll {way}"), act_with(roll_towards, side))
        .width(60.0)
        .stressed(hinted == Some(side))
}

fn arrow_row(hinted: Option<Side>) -> Element {
    buttons([Side::West, Side::North, Side::South, Side::East].map(|side| arrow(side, hinted)))
}

fn arrow_pad(hinted: Option<Side>) -> Element {
    let lower = row([Side::West, Side::South, Side::East].map(|side| arrow(side, hinted))).gap(6.0);
    column([arrow(Side::North, hinted), lower]).centred().gap(6.0).pad(6.0)
}

/// The buttons that are used most, and the rest.
fn tools(game: &Game, standing: &Standing, is_test: bool) -> [Element; 2] {
    let history = &standing.history;
    let most = buttons([
        button("undo", "Undo", act(attempts::undo)).enabled(game.can_undo(history)),
        button("redo", "Redo", act(attempts::redo)).enabled(game.can_redo(history)),
        button("restart", "Restart", act(attempts::restart))
            .keys(&keys::RESTART)
            .enabled(history.goal() > 0 || game.is_helped),
        button("hint", "Hint", act(advice::ask_for_hint)).keys(&keys::HINT),
    ]);
    let edit = button("edit", "Edit level", Action::new(edit_level)).enabled(!is_test);
    [most, buttons([save_run_button().enabled(history.goal() > 0), prompts::share_button(keeping::sharing), edit])]
}

/// Edits the level in its file if it has one, and otherwise as a copy.
fn edit_level(world: &mut World) {
    let current = world.resource::<Current>().clone();
    match current.file() {
        Some(file) => documents::open_file(world, file.clone(), current.index),
        None => documents::start_new(world, Some(current.level().clone())),
    }
}
