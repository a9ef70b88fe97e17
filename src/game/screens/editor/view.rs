//! What the editor shows.

use bevy::prelude::*;

use super::{
    editing::{Editing, change, document, handle},
    saving,
    tools::{self, Pen, TOOLS},
};
use crate::{
    format::counted,
    game::{
        documents::{EditorDocument, PackState, blank_level},
        host::Generate,
        packs::{Current, Origin, Par},
        prompts::{self, Sharing},
        route::{Go, Route},
        stage::{Marks, Spot},
        ui::{shortcuts as keys, *},
        words::{self, fitted},
    },
    rules::{Board, Size, Symmetry},
    solve::Solution,
};

pub(super) fn describe(
    mut shown: ResMut<Page>,
    mut marks: ResMut<Marks>,
    document: Editing,
    pen: Res<Pen>,
    par: Res<Par>,
    room: Res<Room>,
) {
    let (level, is_unsaved) = (document.level(), document.is_unsaved());
    let (board, goal) = (&level.board, par.goal(&level.board));
    let test = Go::To(Route::play(Current::single("Test run", level.clone(), Origin::Editor))).action();
    let history = buttons([
        button("undo", "↶ Undo", handle(EditorDocument::undo)).keys(&keys::UNDO_EDIT).enabled(document.can_undo()),
        button("redo", "↷ Redo", handle(EditorDocument::redo)).keys(&keys::REDO_EDIT).enabled(document.can_redo()),
    ]);
    let status = report(board, goal.solution);
    let deck = match BoardScreen::has_wide_deck(*room) {
        true => vec![status, row([toolbar(&pen).width(380.0), spacer(), history.width(180.0)])],
        false => vec![toolbar(&pen), history, status],
    };
    let controls = vec![
        buttons([
            button("test", "▶ Test", test).keys(&keys::TEST).stressed(true),
            button("save", "Save", Action::new(saving::save)).keys(&keys::SAVE).stressed(is_unsaved),
            button("save as", "Save as…", Action::new(saving::save_as)).keys(&keys::SAVE_AS),
        ]),
        buttons([
            text_button("title", &level.title, |state| &mut state.level_mut().title),
            text_button("note", &level.note, |state| &mut state.level_mut().note),
        ]),
        stepper("row", board.size(), 1, 0),
        stepper("column", board.size(), 0, 1),
        buttons([
            button("rotate", "Rotate", change(|state| state.transform(Symmetry::Rotate))).keys(&keys::ROTATE),
            button("mirror", "Mirror", change(|state| state.transform(Symmetry::Mirror))).keys(&keys::MIRROR),
        ]),
        buttons([
            button("clear", "Clear", change(|state| state.change_board(|board| *board = Board::blank(board.size())))),
            button("generate", "Generate", Action::new(generate)).keys(&keys::GENERATE),
        ]),
        caption("Pack"),
        text_button("pack title", document.state().title(), PackState::title_mut),
        pack(&document),
        buttons([
            button("files", "New or open…", Go::Instead(Route::Work).action()),
            prompts::share_button(sharing),
            button("revert", "Revert", handle(EditorDocument::revert)).enabled(is_unsaved),
        ]),
    ];
    let screen = BoardScreen {
        header: header(
            Action::new(saving::go_back),
            if is_unsaved { "Editor · unsaved" } else { "Editor" },
            &document.name(),
        ),
        board: board_place(words::board(board, &board.start())).on_gesture(|gesture| act_with(tools::draw, gesture)),
        size: board.size(),
        deck,
        controls,
    };
    let body = (screen.element(*room).id("editor screen"))
        .on(&keys::TOOL, act(tools::choose_by_key))
        .on(&keys::MOVE_CURSOR, act(tools::move_cursor))
        .on(&keys::PUT_PIECE, act_with(tools::toggle, false))
        .on(&keys::PUT_WALL, act_with(tools::toggle, true))
        .on(&keys::OPEN, Action::new(prompts::browse));
    let unsaved = if is_unsaved { " - unsaved" } else { "" };
    *shown =
        Page { title: format!("Editor - {} - par {}{unsaved}", document.name(), goal.figure()), body, ..default() };

    let is_on_board = |&(Spot::Cell(cell) | Spot::Edge(cell, _)): &Spot| board.size().area().contains(cell);
    let lost = goal.solution.map(|best| best.lost).unwrap_or_default();
    *marks = Marks { lost, cursor: pen.cursor.filter(is_on_board), has_numbers: true, ..default() };
}

fn sharing(world: &mut World) -> Sharing {
    let state = document(world).state();
    Sharing { level: state.level().clone(), run: None, pack: Sharing::unsolved(&state.pack().pack()) }
}

/// Shows a piece of text, and asks for a new one.
fn text_button(what: &'static str, value: &str, field: fn(&mut PackState) -> &mut String) -> Element {
    let set = move |typed: &[String]| {
        let typed = typed[0].trim().to_owned();
        change(move |state| *field(state) = typed.clone())
    };
    let ask = Dialog::new("text", &format!("The {what}"), "").asking(value).answer("ok", "OK", set).cancel("Cancel");
    let label = if value.is_empty() { format!("Add a {what}…") } else { format!("“{}”", fitted(value, 22)) };
    button(what, label, Action::of(ask))
}

/// Replaces the board with a generated one of the same size.
fn generate(world: &mut World) {
    let size = document(world).level().board.size();
    let question = |seed| Generate::Sized { rows: size.rows(), columns: size.columns(), grade: None, seed };
    prompts::make_puzzle(world, question, |world, made| {
        document(world)
            .edit(|state| (state.level_mut().board, state.level_mut().recording) = (made.board, made.recording));
    });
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

fn pack(document: &EditorDocument) -> Element {
    let (index, count) = (document.state().index, document.count());
    let turn = |index| handle(move |document| document.turn_to(index));
    let place = button("go to", format!("Level {} of {count}", index + 1), prompts::ask_number(count, turn));
    column([
        pager("level", index, count, place, turn),
        buttons([
            button("add", "Add", change(|state| state.add(blank_level()))),
            button("copy", "Copy", change(|state| state.add(state.level().clone()))),
            button("remove", "Remove", change(PackState::remove)),
        ]),
        buttons([
            button("move earlier", "Move earlier", change(move |state| state.move_to(index.saturating_sub(1))))
                .enabled(index > 0),
            button("move later", "Move later", change(move |state| state.move_to(index + 1)))
                .enabled(index + 1 < count),
        ]),
    ])
}

fn toolbar(pen: &Pen) -> Element {
    let looks = [
        ("●", Tone::Ball, "Ball"),
        ("■", Tone::Square, "Square"),
        ("◉", Tone::Text, "Hole"),
        ("✕", Tone::Quiet, "Erase"),
    ];
    buttons(TOOLS.into_iter().zip(looks).map(|(tool, (symbol, tone, name))| {
        let content = column([text(symbol, 15.0).tone(tone), text(name, 13.0)]).centred().gap(0.0);
        pressable(name.to_lowercase(), content, act_with(tools::choose, tool)).label(name).chosen(pen.tool == tool)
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
