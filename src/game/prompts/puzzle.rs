//! Puzzles made on the spot, behind a dialog that can cancel them.

use bevy::prelude::*;
use chrono::Datelike;
use rand::RngExt;

use crate::{
    format::Level,
    game::{
        host::{Chance, Generate, Host, Jobs, Question, Task},
        packs::{Current, Origin},
        route::{Go, Route},
        saves::Difficulty,
        screen::Screen,
        step::{Respond, Step},
        ui::{Action, Dialog, Notices},
    },
    generate::Recipe,
    rules::Size,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Respond, deliver.in_set(Step::Receive));
}

#[derive(Resource)]
struct Making {
    task: Task<<Generate as Question>::Answer>,
    then: Box<dyn FnOnce(&mut World, Level) + Send + Sync>,
}

fn recipe(difficulty: Difficulty) -> Recipe {
    let (side, balls, squares, holes, par) = match difficulty {
        Difficulty::Gentle => (5, 1, 3, 0, 5..=8),
        Difficulty::Steady => (6, 2, 5, 1, 9..=14),
        Difficulty::Tricky => (8, 2, 7, 1, 15..=22),
        Difficulty::Fiendish => (9, 3, 10, 2, 23..=40),
    };
    Recipe { size: Size::clamped(side, side), balls, squares, holes, par }
}

/// Makes a puzzle, from a random seed unless one is given, and hands it to `then`.
pub fn make_puzzle(
    world: &mut World,
    recipe: Recipe,
    seed: Option<u64>,
    then: impl FnOnce(&mut World, Level) + Send + Sync + 'static,
) {
    let cancel = Action::new(|world| drop(world.remove_resource::<Making>()));
    Dialog::new("making", "Making a puzzle…", "").cancel_with("Cancel", cancel).apply(world);
    let seed = seed.unwrap_or_else(|| world.resource_mut::<Chance>().random());
    let task = world.resource_mut::<Jobs>().start(Generate::new(recipe, seed));
    world.insert_resource(Making { task, then: Box::new(then) });
}

fn deliver(world: &mut World) {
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

/// The same puzzle for everyone on the same date.
pub fn daily(world: &mut World) {
    let today = world.resource::<Host>().now.date();
    let month = chrono::Month::try_from(today.month() as u8).map_or("", |month| month.name());
    let play = play("Daily puzzle", format!("{} {month} {}", today.day(), today.year()), Origin::Loose);
    make_puzzle(world, recipe(Difficulty::Tricky), Some(today.num_days_from_ce().unsigned_abs().into()), play);
}

pub fn endless(difficulty: Difficulty) -> Action {
    Action::new(move |world| {
        let play = play("Endless", format!("{difficulty:?} puzzle"), Origin::Endless(difficulty));
        make_puzzle(world, recipe(difficulty), None, play);
    })
}
