//! What the editor shows.

use bevy::prelude::*;

use super::{Hand, Workpiece, ask_for_text, edit, handle, saving, state::blank_level, tools};
use crate::{
    format::{counted, shortened},
    game::{
        files,
        inquiry::Par,
        screens::{levels, title},
        stage::{Marks, Spot},
        ui::*,
    },
    rules::{Board, Piece, Side, Size, Symmetry},
    solve::Solution,
};

pub(super) fn describe(mut view: ResMut<View>, work: Res<Workpiece>, hand: Res<Hand>, par: Res<Par>) {
    let (level, (can_undo, can_redo)) = (work.level(), work.can_undo_and_redo());
    let (board, is_unsaved) = (&level.board, work.is_unsaved());
    let file = shortened(&work.path.file_name().unwrap_or_default().to_string_lossy(), 24);
    let text_button = |what: &str, value: &str, action| {
        button(if value.is_empty() { format!("Add a {what}…") } else { format!("“{}”", shortened(value, 24)) }, action)
            .height(32.0)
    };
    let controls = [
        row([
            back_button("Menu", act(title::show)),
            button("▶ Test", act(super::test)).keys([Keypress::Char('t')]).chosen(true).grow(),
        ]),
        caption("Level"),
        text_button("title", &level.title, ask_for_text("Title", |state| &mut state.level_mut().title)),
        text_button("note", &level.note, ask_for_text("Note", |state| &mut state.level_mut().note)),
        stepper("row", board.size(), 1, 0),
        stepper("column", board.size(), 0, 1),
        buttons([
            button("Rotate", edit(|state| state.transform(Symmetry::Rotate))).keys([Keypress::Char('r')]),
            button("Mirror", edit(|state| state.transform(Symmetry::Mirror))).keys([Keypress::Char('m')]),
        ]),
        buttons([
            button("Clear", edit(|state| state.change_board(|board| *board = Board::blank(board.size())))),
            button("Generate", act(super::generate)).keys([Keypress::Char('g')]),
        ]),
        caption("Pack"),
        text_button("pack title", &work.state().pack.title, ask_for_text("Pack title", |state| &mut state.pack.title)),
        pack(&work),
        spacer(),
        buttons([
            button("New", act(super::new_file)),
            button("Open…", act(files::browse)).keys([Keypress::Ctrl('o')]),
            button("Revert", handle(Workpiece::revert)).enabled(is_unsaved),
        ]),
        buttons([
            button("Save", act(saving::save)).keys([Keypress::Ctrl('s')]).chosen(is_unsaved),
            button("Save as…", act(saving::ask_where)).keys([Keypress::Ctrl('S')]),
        ]),
    ];
    let toolbar = toolbar(&hand).with([
        spacer(),
        button("↶ Undo", handle(Workpiece::undo))
            .keys([Keypress::Char('z'), Keypress::Ctrl('z')])
            .repeating()
            .enabled(can_undo),
        button("↷ Redo", handle(Workpiece::redo))
            .keys([Keypress::Char('y'), Keypress::Ctrl('y'), Keypress::Ctrl('Z')])
            .repeating()
            .enabled(can_redo),
    ]);
    let solution = par.answer(board);
    let status = row([
        report(board, solution),
        spacer(),
        caption(format!("{file}{}", if is_unsaved { " (unsaved)" } else { "" })),
    ])
    .centred();

    let main =
        column([stage().on_gesture(|gesture| act_with(tools::draw, gesture)), panel([status, toolbar]).gap(10.0)])
            .gap(0.0);

    let body = beside_panel([column(controls).gap(6.0).grow()], main);
    let body = Side::ALL
        .into_iter()
        .fold(body, |body, side| body.on(Keypress::Arrow(side), act_with(tools::move_cursor, side)))
        .repeating();
    let body = Side::ALL
        .into_iter()
        .fold(body, |body, side| body.on(Keypress::ShiftArrow(side), act_with(tools::toggle, Some(side))));
    let is_on_board = |&(Spot::Cell(cell) | Spot::Edge(cell, _)): &Spot| board.size().area().contains(cell);
    *view = View {
        title: format!("Editor - {file} - par {}{}", par.figure(board), if is_unsaved { " - unsaved" } else { "" }),
        body: body.on(Keypress::Space, act_with(tools::toggle, None)).named("editor"),
        marks: Marks {
            lost: solution.map(|best| best.lost).unwrap_or_default(),
            cursor: hand.cursor.filter(is_on_board),
            has_numbers: true,
            ..default()
        },
    };
}

/// A row of buttons that are a little lower than usual, so that the panel holds them all.
fn buttons(buttons: impl IntoIterator<Item = Element>) -> Element {
    shared_row(buttons.into_iter().map(|button| button.height(32.0).pad(0.0))).gap(6.0)
}

/// A wide middle between two small buttons.
fn between(before: Element, middle: Element, after: Element) -> Element {
    row([before, middle.grow(), after].map(|part| part.height(32.0))).gap(6.0)
}

/// Changes the size by `rows` and `columns`, either way.
fn stepper(noun: &str, size: Size, rows: usize, columns: usize) -> Element {
    let resize = |symbol, to: Size| {
        symbol_button(symbol, edit(move |state| state.change_board(|board| *board = board.resized(to))))
            .enabled(to != size)
    };
    between(
        resize("−", Size::clamped(size.rows() - rows, size.columns() - columns)),
        row([text(counted(size.rows() * rows + size.columns() * columns, noun), 15.0)]).centred(),
        resize("+", Size::clamped(size.rows() + rows, size.columns() + columns)),
    )
}

fn pack(work: &Workpiece) -> Element {
    let (index, count) = (work.state().index, work.count());
    let (before, after) = (index.saturating_sub(1), index + 1);
    let turn = |index| handle(move |work| work.turn_to(index));
    column([
        between(
            symbol_button("‹", turn(before)).keys([Keypress::PageUp]).repeating().enabled(index > 0),
            button(format!("Level {} of {count}", index + 1), levels::ask_number(count, turn)),
            symbol_button("›", turn(after)).keys([Keypress::PageDown]).repeating().enabled(after < count),
        ),
        buttons([
            button("Add", edit(|state| state.add(blank_level()))),
            button("Copy", edit(|state| state.add(state.level().clone()))),
            button("Remove", edit(super::State::remove)),
        ]),
        buttons([
            button("Move earlier", edit(move |state| state.move_to(before))).enabled(index > 0),
            button("Move later", edit(move |state| state.move_to(after))).enabled(after < count),
        ]),
    ])
    .gap(6.0)
}

fn toolbar(hand: &Hand) -> Element {
    let tools = [
        (Some(Piece::Ball), "●", Tone::Ball, "Ball", '1'),
        (Some(Piece::Square), "■", Tone::Square, "Square", '2'),
        (Some(Piece::Hole), "◉", Tone::Text, "Hole", '3'),
        (None, "✕", Tone::Quiet, "Erase", '4'),
    ];
    row(tools.map(|(tool, symbol, tone, name, key)| {
        let button = button(symbol, act_with(tools::choose, tool)).tone(tone).with([text(name, 15.0)]);
        button.keys([Keypress::Char(key)]).width(100.0).chosen(hand.tool == tool)
    }))
}

/// What the solver makes of the board.
fn report(board: &Board, solution: Option<&Solution>) -> Element {
    let (words, tone) = match solution {
        _ if board.start().balls.is_empty() || board.squares() == 0 => {
            ("Click edges for walls, and cells for a ball and squares.".into(), Tone::Quiet)
        }
        None => ("Solving…".into(), Tone::Quiet),
        Some(&Solution { score, ref tilts, proved, lost, .. }) => {
            let par = if proved { format!("Par {}", tilts.len()) } else { format!("Par {} (not proved)", tilts.len()) };
            match (board.squares() - score, lost.len()) {
                (0, _) => (format!("{par}. Every square can be collected."), Tone::Accent),
                (_, 0) if proved => (format!("{par} for {score} squares. No run gets them all."), Tone::Warning),
                (_, 0) => (format!("{par} for {score} squares."), Tone::Warning),
                (_, lost) => (format!("{par}. {} can never be collected.", counted(lost, "square")), Tone::Warning),
            }
        }
    };
    text(words, 14.0).tone(tone)
}
