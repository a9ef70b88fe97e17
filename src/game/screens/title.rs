//! The title screen.

use bevy::prelude::*;

use crate::{
    game::{
        closing, documents,
        host::Host,
        packs::{Current, Origin, daily::Days},
        prompts,
        route::{Go, Route},
        saves::{Last, Progress, Saved, Unfinished, Visit, key_of},
        screen::Screen,
        stage::Marks,
        step::Step,
        ui::*,
        words::fitted,
    },
    generate::Grade,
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

/// The first level from `last` on that is not finished, or else the first such in the campaign.
fn onward(last: Option<Current>, progress: &Saved<Progress>) -> Option<Current> {
    let mut levels = std::iter::successors(last, Current::following).chain(Current::campaign());
    levels.find(|level| !progress.get(&key_of(&level.level().board)).is_finished())
}

/// The last level's file is read only when this is pressed, so that the screen costs the same whatever its size.
fn continue_button(last: Option<&Visit>, progress: &Saved<Progress>) -> (Element, Option<Current>) {
    let next = onward(last.map(Current::revisit), progress);
    let label = match (last, &next) {
        (Some(last), _) if last.file.is_some() && progress.get(&key_of(&last.board)).is_finished() => "Continue".into(),
        (Some(last), _) if last.file.is_some() && last.title.is_empty() => {
            format!("Continue: {}", fitted(&last.pack, 22))
        }
        (Some(_), Some(next)) => format!("Continue: {}", next.name(22)),
        (None, Some(_)) => "Play".into(),
        (_, None) => return (button("play", "Play an endless puzzle", act(choose_difficulty)), None),
    };
    let action = match (last.filter(|last| last.file.is_some()).cloned(), &next) {
        (None, Some(next)) => Go::To(Route::play(next.clone())).action(),
        (in_file, _) => Action::new(move |world| {
            let go_on = |world: &World, last| {
                Go::To(onward(Some(last), world.resource()).map_or(Route::Levels(None), Route::play))
            };
            in_file.iter().for_each(|last| prompts::revisit(world, last.clone(), go_on));
        }),
    };
    (button("play", label, action), next)
}

fn choose_difficulty(mut commands: Commands, unfinished: Res<Saved<Unfinished>>) {
    let mut dialog =
        Dialog::new("endless", "Endless puzzles", "Each is new, and has a proved par. How hard should they be?");
    for grade in Grade::ALL {
        dialog = dialog.choice(grade.to_string().to_lowercase(), &grade.to_string(), prompts::endless(grade));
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
    days: Days,
) {
    let (first, next) = continue_button(last.only().0.as_ref(), &progress);
    let levels = Route::Levels(next.filter(|next| matches!(next.open.origin, Origin::Campaign(_))));
    let daily = if days.is_cleared(days.today()) { "Daily puzzle ✓" } else { "Daily puzzle" };
    let is_cramped = room.is_low() || (room.is_upright() && room.size.y < 760.0);
    let menu = column([
        heading("Tiltboard", if is_cramped { 36.0 } else { 60.0 }),
        text("Tilt the board. Roll the balls.\nCollect every square.", 17.0).tone(Tone::Quiet).shown_if(!is_cramped),
        row([]).height(6.0).shown_if(!is_cramped),
        first.primary().height(52.0),
        button("levels", "Levels", Go::To(levels).action()),
        buttons([
            button("daily", daily, Go::To(Route::Daily).action()),
            button("endless", "Endless", act(choose_difficulty)),
        ]),
        buttons([prompts::open_button(), prompts::paste_button()]),
        buttons([
            button("editor", "Editor", Action::new(documents::open_editor)),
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
