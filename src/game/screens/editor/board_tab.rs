//! The tab that changes the whole board.

use bevy::prelude::*;

use super::editing::{change, document};
use crate::{
    format::counted,
    game::{
        host::Generate,
        prompts,
        ui::{shortcuts as keys, *},
        words,
    },
    generate::Grade,
    rules::{Board, Cell, Side, Size, Symmetry},
};

fn transform(symmetry: Symmetry) -> Action {
    change(move |state| state.transform(symmetry))
}

/// The tab's keys work whichever tab is open.
pub(super) fn with_keys(body: Element) -> Element {
    body.on(&keys::ROTATE, transform(Symmetry::Rotate))
        .on(&keys::MIRROR, transform(Symmetry::Mirror))
        .on(&keys::GENERATE, Action::new(ask_what_to_generate))
}

pub(super) fn content(size: Size) -> Vec<Element> {
    let shift = |side: Side| {
        let (name, shift) = (
            format!("Shift {}", words::way(side)),
            change(move |state| state.change_board(|own| *own = shifted(own, side))),
        );
        symbol_button(name.to_lowercase(), side.arrow(), &name, shift)
    };
    let shifts = [Side::West, Side::North, Side::South, Side::East].map(shift);
    vec![
        buttons([
            button("generate", "Generate…", Action::new(ask_what_to_generate)),
            button("clear", "Clear", change(|state| state.change_board(|board| *board = Board::blank(board.size())))),
        ]),
        stepper("row", size, 1, 0),
        stepper("column", size, 0, 1),
        row([row([text("Shift", 15.0)]).centred().grow()]).with(shifts).gap(6.0),
        buttons([
            button("rotate", "Rotate", transform(Symmetry::Rotate)),
            button("mirror", "Mirror", transform(Symmetry::Mirror)),
        ]),
    ]
}

/// Everything one cell towards `side`. What leaves the board comes back on the other side.
fn shifted(board: &Board, side: Side) -> Board {
    let (size, (down, across)) = (board.size(), side.offset());
    let moved = |index: usize, by: i8, count: usize| (index + count).saturating_add_signed(by.into()) % count;
    let place =
        |cell: Cell| Cell::new(moved(cell.row(), down, size.rows()), moved(cell.column(), across, size.columns()));
    board.rebuilt(size, |cell| Some(place(cell)), |side| side)
}

/// Changes the size by `rows` and `columns`, either way.
fn stepper(noun: &str, size: Size, rows: usize, columns: usize) -> Element {
    let resize = |symbol, verb, to: Size| {
        let (name, resize) =
            (format!("{verb} {noun}s"), change(move |state| state.change_board(|board| *board = board.resized(to))));
        symbol_button(name.to_lowercase(), symbol, &name, resize).enabled(to != size)
    };
    row([
        resize("−", "Fewer", Size::clamped(size.rows() - rows, size.columns() - columns)),
        row([text(counted(size.rows() * rows + size.columns() * columns, noun), 15.0)]).centred().grow(),
        resize("+", "More", Size::clamped(size.rows() + rows, size.columns() + columns)),
    ])
}

fn ask_what_to_generate(world: &mut World) {
    question(&document(world).level().board.size().to_string(), "").apply(world);
}

fn question(size: &str, problem: &str) -> Dialog {
    let message = format!("{problem}A new puzzle takes this board's place. How hard should it be?");
    let dialog = Dialog::new("generate", "Generate", &message).field("Rows and columns", 1, size);
    let offer = |dialog: Dialog, grade: Option<Grade>| {
        let name = grade.map_or("Any".into(), |grade| grade.to_string());
        dialog.answer(name.to_lowercase(), &name, move |typed| match size_in(&typed[0]) {
            Some(size) => Action::new(move |world| generate(world, size, grade)),
            None => Action::of(question(&typed[0], &format!("Give one or two numbers from 1 to {}. ", Size::MAX))),
        })
    };
    [None].into_iter().chain(Grade::ALL.map(Some)).fold(dialog, offer).cancel("Cancel")
}

/// From "5", "5x7" or the like.
fn size_in(typed: &str) -> Option<Size> {
    let numbers = typed.split([' ', ',', 'x', 'X', '×', '*']).filter(|word| !word.is_empty());
    match numbers.map(|word| word.parse().ok()).collect::<Option<Vec<_>>>()?[..] {
        [side] => Size::new(side, side),
        [rows, columns] => Size::new(rows, columns),
        _ => None,
    }
}

fn generate(world: &mut World, size: Size, grade: Option<Grade>) {
    let question = |seed| Generate::Sized { rows: size.rows(), columns: size.columns(), grade, seed };
    prompts::make_puzzle(world, question, |world, made| {
        document(world)
            .edit(|state| (state.level_mut().board, state.level_mut().recording) = (made.board, made.recording));
    });
}
