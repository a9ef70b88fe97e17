//! What the editor shows: the tools and the few buttons that are always wanted, and the rest in three tabs.

use bevy::prelude::*;

use super::{
    board_tab,
    editing::{Editing, document, handle},
    findings::{self, Findings},
    level_tab, pack_tab,
    pen::{self, Pen},
    saving, stroke,
    tilts::{self, Recorder},
};
use crate::game::{
    documents::EditorDocument,
    packs::{Current, Origin, Par, Ratings},
    prompts::{self, Sharing},
    route::{Go, Route},
    stage::{Marks, Spot},
    ui::{shortcuts as keys, *},
    words,
};

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Level,
    Board,
    Pack,
}

pub(super) fn describe(
    mut shown: ResMut<Page>,
    mut marks: ResMut<Marks>,
    mut ratings: ResMut<Ratings>,
    document: Editing,
    pen: Res<Pen>,
    par: Res<Par>,
    findings: Res<Findings>,
    recorder: Option<Res<Recorder>>,
    tab: Res<Tab>,
    room: Res<Room>,
) {
    let (state, level, is_recording) = (document.state(), document.level(), recorder.is_some());
    let (board, goal) = (&level.board, par.goal(&level.board));
    let place = board_place(words::board(board, &board.start()));
    let (place, tools, (status, tone)) = match is_recording {
        true => (place.on_gesture(tilts::swipe), tilts::arrows(), (tilts::status(state), Tone::Text)),
        false => (
            place.on_gesture(|gesture| act_with(stroke::draw, gesture)),
            pen::toolbar(&pen),
            findings::status(board, goal.solution),
        ),
    };
    let (line, history, actions) = (text(&status, 14.0).tone(tone), history(&document), actions(&document));
    let (deck, mut controls) = match BoardScreen::has_wide_deck(*room) {
        true => (vec![line, row([tools.width(420.0), spacer()]).with(history).gap(6.0)], vec![actions]),
        false => (vec![tools, row(history).with([actions.grow()]).gap(6.0), line], Vec::new()),
    };
    controls.push(tabs(*tab, state.count()).shown_if(!is_recording));
    controls.extend(match *tab {
        _ if is_recording => tilts::content(level),
        Tab::Level => level_tab::content(level, goal, &findings, &mut ratings),
        Tab::Board => board_tab::content(board.size()),
        Tab::Pack => pack_tab::content(state),
    });
    let screen = BoardScreen { header: top(&document, is_recording), board: place, size: board.size(), deck, controls };
    let mut body = pack_tab::with_keys(board_tab::with_keys(screen.element(*room).id("editor screen")), state.index)
        .on(&keys::RECORD, Action::new(tilts::toggle_recording))
        .on(&keys::SAVE_AS, Action::new(saving::save_as))
        .on(&keys::OPEN, Action::new(prompts::browse));
    *marks = Marks { has_numbers: true, ..default() };
    if !is_recording {
        body = body
            .on(&keys::TOOL, act(pen::choose_by_key))
            .on(&keys::MOVE_CURSOR, act(pen::move_cursor))
            .on(&keys::PUT_PIECE, act_with(pen::toggle, false))
            .on(&keys::PUT_WALL, act_with(pen::toggle, true));
        let is_on_board = |&(Spot::Cell(cell) | Spot::Edge(cell, _)): &Spot| board.size().area().contains(cell);
        marks.cursor = pen.cursor.filter(is_on_board);
        findings.mark(&mut marks, board, goal.solution);
    }
    let unsaved = if document.is_unsaved() { " - unsaved" } else { "" };
    *shown =
        Page { title: format!("Editor - {} - par {}{unsaved}", document.name(), goal.figure()), body, news: status };
}

/// The file, and the menu for what is seldom done with it.
fn top(document: &EditorDocument, is_recording: bool) -> Element {
    let menu = Dialog::new("file", "File", "").choice("save as", "Save as…", Action::new(saving::save_as)).choice(
        "files",
        "New or open…",
        Go::Instead(Route::Work).action(),
    );
    let menu =
        if document.is_unsaved() { menu.choice("revert", "Revert", handle(EditorDocument::revert)) } else { menu };
    let unsaved = if document.is_unsaved() { " · unsaved" } else { "" };
    let above = format!("Level {} of {}{unsaved}", document.state().index + 1, document.count());
    let back = Action::new(if is_recording { tilts::toggle_recording } else { saving::go_back });
    let file = button("file", "File", Action::of(menu.cancel("Cancel"))).pad(2.0).width(TARGET);
    header(back, &above, &words::fitted(&document.name(), 14)).with([file])
}

fn history(document: &EditorDocument) -> [Element; 2] {
    [
        symbol_button("undo", "↶", "Undo", handle(EditorDocument::undo))
            .keys(&keys::UNDO_EDIT)
            .enabled(document.can_undo()),
        symbol_button("redo", "↷", "Redo", handle(EditorDocument::redo))
            .keys(&keys::REDO_EDIT)
            .enabled(document.can_redo()),
    ]
}

fn actions(document: &EditorDocument) -> Element {
    let test = Go::To(Route::play(Current::single("Test run", document.level().clone(), Origin::Editor))).action();
    buttons([
        button("test", "Test", test).keys(&keys::TEST),
        button("save", "Save", Action::new(saving::save)).keys(&keys::SAVE).stressed(document.is_unsaved()),
        prompts::share_button(sharing),
    ])
}

fn tabs(open: Tab, count: usize) -> Element {
    let pack = if (2..1000).contains(&count) { format!("Pack ({count})") } else { "Pack".into() };
    let tabs = [(Tab::Level, "level tab", "Level"), (Tab::Board, "board tab", "Board"), (Tab::Pack, "pack tab", &pack)];
    shared_row(
        tabs.map(|(own, id, name)| tab(id, name, own == open, Action::new(move |world| world.insert_resource(own)))),
    )
    .gap(0.0)
}

fn sharing(world: &mut World) -> Sharing {
    let state = document(world).state();
    let run = state.level().recording.clone().filter(|own| own.score.is_none());
    Sharing { level: state.level().clone(), run, pack: Sharing::unsolved(&state.pack().pack()) }
}
