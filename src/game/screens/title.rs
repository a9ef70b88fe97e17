//! The title screen.

use bevy::prelude::*;

use super::{Current, Screen, editor, fresh, levels, play};
use crate::{
    format::Level,
    game::{
        Shelf, files,
        shelf::Origin,
        stage::Marks,
        store::{Last, Store},
        ui::*,
    },
    rules::Board,
    sim::{History, Load},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Title.describe(app, describe);
}

#[derive(Resource)]
struct Title {
    /// The level that the first button leads to.
    next: Current,
    has_played: bool,
}

pub(super) fn show(mut commands: Commands, mut store: ResMut<Store>) {
    let emblem = include_str!("../../../assets/title.txt").parse().expect("the title's board is valid");
    let last = store.last().and_then(|last| find(last, &mut store));
    let has_played = last.is_some();
    let mut next = last.unwrap_or_else(|| Current { shelf: Shelf::campaign()[0].clone(), index: 0 });
    let record = store.record(&next.level().board);
    if has_played && record.best.is_some() && record.game.is_none() {
        next = play::following(&next).unwrap_or(next);
    }
    commands.insert_resource(Title { next, has_played });
    commands.queue(Load(History::new(emblem, default())));
    commands.insert_resource(Screen::Title);
}

/// The last level in its pack, wherever it now stands there, or else on its own.
fn find(last: Last, store: &mut Store) -> Option<Current> {
    let board = Board::from_lines(last.board.iter().map(String::as_str)).ok()?;
    let within = |shelf: Shelf| Some(Current { index: shelf.find(&board)?, shelf });
    let file = last.file.map(std::path::PathBuf::from).filter(|file| file.is_file());
    let found = match file {
        Some(file) if store.made_files().contains(&file) => within(Shelf::made(store)),
        Some(file) => Shelf::open(&file).ok().and_then(within),
        None => Shelf::campaign().iter().cloned().find_map(within),
    };
    let level = Level { title: last.title, note: last.note, ..board.into() };
    found.or_else(|| within(Shelf::single(&last.pack, level, last.endless.map_or(Origin::Loose, Origin::Endless))))
}

fn describe(mut view: ResMut<View>, title: Res<Title>) {
    let Title { next, has_played } = &*title;
    let label = if *has_played { format!("Continue: {}", next.shelf.name_of(next.index, 22)) } else { "Play".into() };
    let quit = Action::new(|world| _ = world.write_message(AppExit::Success));
    let menu = column([
        heading("Tiltboard", 62.0),
        text("Tilt the board. Roll the balls.\nCollect every square.", 17.0).tone(Tone::Quiet),
        row([]).height(14.0),
        button(label, act_with(play::start, (next.shelf.clone(), next.index))).primary().height(48.0),
        button(
            "Levels",
            act_with(levels::show, (next.shelf.origin == Origin::Campaign).then(|| (next.shelf.clone(), next.index))),
        ),
        shared_row([button("Daily puzzle", act(fresh::daily)), button("Endless", act(fresh::choose_difficulty))]),
        shared_row([
            button("Editor", act(editor::resume)),
            button("Open a file…", act(files::browse)).keys([Keypress::Ctrl('o')]),
        ]),
        shared_row([button("Settings", Screen::Settings.show()), button("Controls", Screen::Controls.show())]),
        button("Quit", quit),
    ]);
    let menu = panel([menu.width(320.0).gap(10.0)]).centred().width(400.0);
    *view = View {
        title: "Menu".into(),
        body: row([menu, stage()]).named("title"),
        marks: Marks { is_posed: true, ..default() },
    };
}
