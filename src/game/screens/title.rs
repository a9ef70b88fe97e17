//! The title screen.

use bevy::prelude::*;

use crate::{
    game::{
        closing, documents,
        host::Host,
        packs::{Current, OpenPack, Origin},
        prompts,
        route::{Go, Route},
        saves::{Difficulty, Last, Progress, Saved, Saves, Unfinished, Visit, key_of},
        screen::Screen,
        stage::Marks,
        step::Step,
        ui::*,
        words::fitted,
    },
    sim::{History, Load},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Title.add(app, Step::Describe, describe);
}

pub(super) fn enter(world: &mut World) {
    let emblem = include_str!("../../../assets/title.txt").parse().expect("the title's board is valid");
    Load(History::new(emblem, default())).apply(world);
    world.resource_mut::<Marks>().is_posed = true;
}

/// The level last played, or the one after it if that is finished.
fn onward(last: Current, progress: &Saved<Progress>) -> Current {
    let is_finished = progress.get(&key_of(&last.level().board)).is_finished();
    last.following().filter(|_| is_finished).unwrap_or(last)
}

/// The last level's file is read only now, so that this screen costs the same whatever its size.
fn go_on(world: &mut World, last: Visit) {
    let find = move |saves: &mut Saves| {
        let in_file = last.file.as_ref().and_then(|file| OpenPack::read(saves.disk, file).ok()?.find(&last.board));
        in_file.unwrap_or_else(|| Current::revisit(&last))
    };
    wait_for_disk(world, find, |world, last| Go::To(Route::play(onward(last, world.resource()))).apply(world));
}

fn choose_difficulty(mut commands: Commands, unfinished: Res<Saved<Unfinished>>) {
    let mut dialog =
        Dialog::new("endless", "Endless puzzles", "Each is new, and has a proved par. How hard should they be?");
    for difficulty in [Difficulty::Gentle, Difficulty::Steady, Difficulty::Tricky, Difficulty::Fiendish] {
        let name = format!("{difficulty:?}");
        dialog = dialog.choice(name.to_lowercase(), &name, prompts::endless(difficulty));
    }
    let mut begun = unfinished.iter().filter_map(|(_, own)| own.0.as_ref()).filter(|visit| visit.endless.is_some());
    if let Some(visit) = begun.next() {
        let list = Go::To(Route::Levels(Some(Current::revisit(visit)))).action();
        dialog = dialog.choice("unfinished", &format!("Unfinished ({})…", 1 + begun.count()), list);
    }
    commands.queue(dialog.cancel("Cancel"));
}

fn describe(
    mut shown: ResMut<Page>,
    last: Res<Saved<Last>>,
    progress: Res<Saved<Progress>>,
    room: Res<Room>,
    host: Res<Host>,
) {
    let last = last.only().0.clone();
    let next =
        last.as_ref().map_or_else(|| OpenPack::campaign()[0].at(0), |last| onward(Current::revisit(last), &progress));
    let first = match last {
        None => button("play", "Play", Go::To(Route::play(next.clone())).action()),
        Some(last) => {
            let is_named = !last.title.is_empty() && !progress.get(&key_of(&last.board)).is_finished();
            let name = if last.file.is_none() || is_named { next.name(22) } else { fitted(&last.pack, 22) };
            button("play", format!("Continue: {name}"), Action::new(move |world| go_on(world, last.clone())))
        }
    };
    let levels = Route::Levels(Some(next).filter(|next| matches!(next.open.origin, Origin::Campaign(_))));
    let is_cramped = room.is_low() || (room.is_upright() && room.size.y < 760.0);
    let menu = column([
        heading("Tiltboard", if is_cramped { 36.0 } else { 60.0 }),
        text("Tilt the board. Roll the balls.\nCollect every square.", 17.0).tone(Tone::Quiet).shown_if(!is_cramped),
        row([]).height(6.0).shown_if(!is_cramped),
        first.primary().height(52.0),
        button("levels", "Levels", Go::To(levels).action()),
        buttons([
            button("daily", "Daily puzzle", Action::new(prompts::daily)),
            button("endless", "Endless", act(choose_difficulty)),
        ]),
        buttons([button("editor", "Editor", Action::new(documents::open_editor)), prompts::open_button()]),
        buttons([
            button("settings", "Settings", Go::To(Route::Settings).action()),
            button("controls", "Controls", Go::To(Route::Controls).action()),
        ]),
        button("quit", "Quit", Action::new(closing::close)).shown_if(host.can_quit),
    ]);
    let menu = [spacer(), menu.up_to(340.0), spacer()];
    let board = board_place("A wooden maze with red balls, blue squares and holes.").grow();
    let body = match room.is_upright() {
        true => column([board, panel([column(menu).lined_up().pad(4.0)])]),
        false => row([panel([scroller("menu", menu).lined_up().gap(0.0)]).width(room.size.x.min(800.0) / 2.0), board]),
    };
    *shown = Page { title: "Menu".into(), body: body.gap(0.0).id("title screen"), ..default() };
}
