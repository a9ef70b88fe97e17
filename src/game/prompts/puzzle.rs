//! Puzzles made on the spot, behind a dialog that can cancel them.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};
use rand::RngExt;

use crate::{
    format::Level,
    game::{
        host::{Chance, Generate, Host, Jobs, Question, Task},
        packs::{Current, Origin, daily},
        route::{Go, Route},
        saves::{Day, Last, Saved, Unfinished},
        screen::Screen,
        step::{Respond, Step},
        ui::{Action, Dialog, Notices},
    },
    generate::Grade,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Respond, deliver.in_set(Step::Receive));
}

#[derive(Resource)]
struct Making {
    task: Task<<Generate as Question>::Answer>,
    then: Box<dyn FnOnce(&mut World, Level) + Send + Sync>,
}

/// Makes the puzzle that `question` asks for, given a random seed, and hands it to `then`.
pub fn make_puzzle(
    world: &mut World,
    question: impl FnOnce(u64) -> Generate,
    then: impl FnOnce(&mut World, Level) + Send + Sync + 'static,
) {
    let cancel = Action::new(|world| drop(world.remove_resource::<Making>()));
    Dialog::new("making", "Making a puzzle…", "").cancel_with("Cancel", cancel).apply(world);
    let seed = world.resource_mut::<Chance>().random();
    let task = world.resource_mut::<Jobs>().start(question(seed));
    world.insert_resource(Making { task, then: Box::new(then) });
}

fn deliver(world: &mut World) {
    if world.get_resource::<Making>().is_some_and(|making| making.task.has_failed()) {
        return Dialog::dismiss(world);
    }
    let Some(answer) = world.get_resource::<Making>().and_then(|making| making.task.answer()) else { return };
    let Some(Making { then, .. }) = world.remove_resource() else { return };
    Dialog::close(world, "making");
    match answer {
        Ok((board, solution)) => then(world, Level::from(board).recorded(solution)),
        Err(error) => world.resource_mut::<Notices>().warn(format!("No puzzle: {error}.")),
    }
}

fn play(pack: &'static str, title: String, origin: Origin) -> impl FnOnce(&mut World, Level) + Send + Sync {
    move |world, level| {
        let route = Route::play(Current::single(pack, Level { title, ..level }, origin));
        if world.get_resource() == Some(&Screen::Play) { Go::Instead(route) } else { Go::To(route) }.apply(world);
    }
}

/// Whether a link may open that day's puzzle. The sender's day may have begun before ours.
pub(super) fn is_playable(world: &World, date: NaiveDate) -> bool {
    (date - world.resource::<Host>().now.date()).num_days() <= 1
}

/// The same puzzle for everyone on the same date, unless the player began it with another version.
pub fn daily(date: NaiveDate) -> Action {
    Action::new(move |world| {
        let play = play(daily::PACK, daily::title_of(date), Origin::Daily(date));
        let unfinished = world.resource::<Saved<Unfinished>>().iter().flat_map(|(_, own)| &own.0);
        let mut visits = world.resource::<Saved<Last>>().only().0.iter().chain(unfinished);
        let visited = visits.find(|visit| daily::date_of(visit) == Some(date)).map(|visit| visit.board);
        drop(visits);
        match world.resource::<Saved<Day>>().get(&date.to_string()).board.or(visited) {
            Some(board) => play(world, board.into()),
            None => make_puzzle(world, |_| Generate::Daily(date.num_days_from_ce()), play),
        }
    })
}

pub fn endless(grade: Grade) -> Action {
    Action::new(move |world| {
        let play = play("Endless", format!("{grade} puzzle"), Origin::Endless(grade));
        make_puzzle(world, |seed| Generate::Graded { grade, seed }, play);
    })
}
