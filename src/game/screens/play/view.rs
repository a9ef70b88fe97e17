//! What the play screen shows.

use bevy::prelude::*;

use super::{Advice, Game, Standing, advice, attempts};
use crate::{
    format::{counted, shortened},
    game::{
        files,
        screens::{Current, editor, fresh, watch},
        shelf::Origin,
        stage::Marks,
        store::Settings,
        ui::*,
    },
    rules::Side,
    sim::Pieces,
    solve::Solution,
};

pub(super) fn describe(
    mut view: ResMut<View>,
    current: Res<Current>,
    game: Res<Game>,
    standing: Standing,
    advice: Res<Advice>,
    settings: Res<Settings>,
    pieces: Pieces,
) {
    let (history, board) = (&standing.history, standing.history.board());
    let (score, squares, is_cleared) = (board.score_at(&pieces.position()), board.squares(), standing.is_cleared());
    let is_test = current.shelf.origin == Origin::Editor;
    let hint = advice.hint(history);
    let is_stuck = advice.is_dead_end(&standing) && (settings.dead_end_notice || hint.is_some());
    let hinted = hint.flatten().and_then(|plan| plan.tilts.first()).map(|tilt| tilt.rolls()).filter(|_| !is_stuck);

    let top = row([
        back_button(if is_test { "Editor" } else { "Back" }, act(super::leave))
            .keys(is_test.then_some(Keypress::Char('t'))),
        spacer(),
        stars(game.best.as_ref().map_or(0, |best| best.stars), 20.0),
    ]);
    let name = column([
        caption(current.whereabouts()),
        heading(current.name(), if current.name().len() > 19 { 19.0 } else { 25.0 }),
    ])
    .gap(2.0);
    let figures = shared_row([
        figure("Squares", format!("{score}/{squares}")),
        figure("Tilts", history.place().to_string()),
        figure("Par", standing.par.figure(board)),
    ]);
    let lower = if is_cleared {
        result(&current, &game, &standing)
    } else {
        let message =
            if is_stuck { dead_end(&advice) } else { hint.map_or_else(|| note(&current, &standing), hint_box) };
        column([message, spacer(), pad(hinted), tools(&game, &standing, is_test)])
    };
    let panel = [top.centred(), name, callout(Tone::Control, [figures]), lower.grow()];
    let body = beside_panel(panel, stage().on_gesture(|gesture| act_with(super::swipe, gesture)))
        .named("play")
        .on(Keypress::Char('z'), act(attempts::undo))
        .on(Keypress::Char('u'), act(attempts::undo))
        .on(Keypress::Ctrl('z'), act(attempts::undo))
        .on(Keypress::Backspace, act(attempts::undo))
        .on(Keypress::Char('y'), act(attempts::redo))
        .on(Keypress::Ctrl('y'), act(attempts::redo))
        .on(Keypress::Ctrl('Z'), act(attempts::redo))
        .repeating()
        .on(Keypress::Ctrl('o'), act(files::browse));

    let state = if is_cleared {
        " - cleared"
    } else if is_stuck {
        " - dead end"
    } else {
        ""
    };
    let lost = standing.solution().map(|best| best.lost & pieces.position().squares).unwrap_or_default();
    *view = View {
        title: format!("{} - tilt {} - score {score}/{squares}{state}", current.name(), history.place()),
        body,
        marks: Marks { hint: hinted.filter(|_| standing.roll.is_over(history)), lost, ..default() },
    };
}

/// The level's own note, and whatever is unusual about its goal.
fn note(current: &Current, standing: &Standing) -> Element {
    let (board, own) = (standing.history.board(), shortened(&current.level().note, 150));
    let goal = match standing.solution() {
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
    column([own, goal].into_iter().filter(|words| !words.is_empty()).map(|words| text(words, 15.0))).pad(4.0)
}

fn hint_box(plan: Option<&Solution>) -> Element {
    let words = match plan.map(|plan| (plan, plan.tilts.first())) {
        None => "Thinking…".into(),
        Some((Solution { proved: true, .. }, None)) => "There is nothing more to collect.".into(),
        Some((_, None)) => "No way to another square was found.".into(),
        Some((plan, Some(tilt))) => {
            let way = ["up", "right", "down", "left"][tilt.rolls() as usize];
            let finish =
                if plan.proved { "The shortest finish takes" } else { "Not proved: the best finish found takes" };
            format!("Roll {way} {}\n{finish} {}.", tilt.rolls().arrow(), counted(plan.tilts.len(), "tilt"))
        }
    };
    callout(Tone::AccentWash, [text(words, 15.0)])
}

fn dead_end(advice: &Advice) -> Element {
    let rewind = button(if advice.is_rewinding() { "Searching…" } else { "Rewind" }, act(advice::rewind))
        .keys([Keypress::Enter])
        .chosen(true);
    let words = text("Rewind to the last position that could still win, or undo.", 14.0);
    callout(Tone::WarningWash, [text("Dead end", 16.0).bold().tone(Tone::Warning), words, rewind]).named("dead end")
}

fn pad(hinted: Option<Side>) -> Element {
    let arrow = |side: Side| {
        let presses = [Keypress::Arrow(side), Keypress::ShiftArrow(side)];
        symbol_button(side.arrow(), act_with(super::roll_towards, side))
            .keys(presses)
            .width(58.0)
            .height(42.0)
            .chosen(hinted == Some(side))
    };
    column([arrow(Side::North), row([Side::West, Side::South, Side::East].map(arrow)).gap(6.0)])
        .centred()
        .gap(6.0)
        .height(104.0)
}

fn save_run_button() -> Element {
    button("Save run", act(super::ask_to_save_run)).keys([Keypress::Ctrl('s')])
}

fn tools(game: &Game, standing: &Standing, is_test: bool) -> Element {
    let history = &standing.history;
    column([
        shared_row([
            button("↶ Undo", act(attempts::undo)).enabled(game.can_undo(history)),
            button("↷ Redo", act(attempts::redo)).enabled(game.can_redo(history)),
        ]),
        shared_row([
            button("Restart", act(attempts::restart)).keys([Keypress::Char('r')]).enabled(history.goal() > 0),
            button("Hint", act(advice::ask_for_hint)).keys([Keypress::Char('h')]),
        ]),
        shared_row([
            save_run_button().enabled(history.goal() > 0),
            button("Edit level", act(editor::edit_current)).enabled(!is_test),
        ]),
    ])
}

fn result(current: &Current, game: &Game, standing: &Standing) -> Element {
    let tilts = standing.history.goal();
    let length = counted(tilts, "tilt");
    let verdict = match standing.solution() {
        Some(Solution { proved: true, tilts: par, .. }) if tilts <= par.len() => {
            format!("{length}: par. It cannot be done in fewer.")
        }
        Some(Solution { proved: true, tilts: par, .. }) => {
            let next = if standing.stars(tilts) == 1 && par.len() > 1 { par.len() * 3 / 2 } else { par.len() };
            format!("{length}, {} over par. Another star takes {next}.", tilts - par.len())
        }
        _ => format!("{length}. More stars need a proved par, and there is none yet."),
    };
    let record = game
        .best
        .as_ref()
        .filter(|best| best.tilts.len() < tilts)
        .map(|best| caption(format!("Your best is {}.", best.tilts.len())));
    let praise = [
        heading("Cleared!", 26.0).tone(Tone::Accent),
        stars(standing.stars(tilts), 44.0),
        text(verdict, 15.0).centred(),
    ];
    let onward = match (&current.shelf.origin, super::following(current)) {
        (&Origin::Endless(difficulty), _) => button("Next puzzle ›", act_with(fresh::endless, difficulty)),
        (_, Some(Current { shelf, index })) => {
            button(if index == 0 { "Next pack ›" } else { "Next level ›" }, act_with(super::start, (shelf, index)))
        }
        _ => button("Done", act(super::leave)),
    };
    column([
        column(praise).with(record).centred().grow(),
        onward.primary().height(44.0).keys([Keypress::Char('n')]),
        shared_row([button("Retry", act(attempts::restart)).keys([Keypress::Char('r')]), save_run_button()]),
        shared_row([
            button("Watch mine", act_with(watch::review, true)),
            button("Watch best", act_with(watch::review, false)),
        ]),
    ])
    .named("result")
}
