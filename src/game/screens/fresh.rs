//! Puzzles made on the spot: the daily one, and endless ones at a chosen difficulty.

use bevy::prelude::*;
use chrono::Datelike;

use super::play;
use crate::{
    format::Level,
    game::{
        Frame, Shelf,
        job::{Job, Workers},
        shelf::{Difficulty, Origin},
        ui::{Action, Dialog, Notices, act_with},
    },
    generate::{Recipe, RecipeError, puzzle, seeded},
    rules::Size,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, deliver.in_set(Frame::React));
}

/// A puzzle is being made. The job gives the action that uses it.
#[derive(Resource)]
struct Making(Job<Result<Action, RecipeError>>);

impl Difficulty {
    const ALL: [Self; 4] = [Self::Gentle, Self::Steady, Self::Tricky, Self::Fiendish];

    fn recipe(self) -> Recipe {
        let (side, balls, squares, holes, par) = match self {
            Self::Gentle => (5, 1, 3, 0, 5..=8),
            Self::Steady => (6, 2, 5, 1, 9..=14),
            Self::Tricky => (8, 2, 7, 1, 15..=22),
            Self::Fiendish => (9, 3, 10, 2, 23..=40),
        };
        Recipe { size: Size::clamped(side, side), balls, squares, holes, par }
    }
}

/// Makes a puzzle behind a dialog that can cancel it, then hands it to `then`.
pub(super) fn make(world: &mut World, recipe: Recipe, seed: u64, then: impl FnOnce(Level) -> Action + Send + 'static) {
    let job = world
        .resource::<Workers>()
        .start(move |shift| puzzle(&recipe, &mut seeded(seed), &|| shift.is_cancelled()).map(then));
    world.insert_resource(Making(job));
    let cancel = Action::new(|world| drop(world.remove_resource::<Making>()));
    world.insert_resource(Dialog::new("Making a puzzle…", "").cancel_with("Cancel", cancel));
}

fn deliver(mut commands: Commands, making: If<Res<Making>>, mut notices: ResMut<Notices>) {
    let Making(job) = &**making;
    let Some(result) = job.finished() else { return };
    commands.run_system_cached(Dialog::dismiss);
    match result {
        Ok(action) => commands.queue(action),
        Err(error) => notices.warn(format!("No puzzle: {error}.")),
    }
}

fn make_and_play(
    world: &mut World,
    difficulty: Difficulty,
    seed: u64,
    pack: &'static str,
    title: String,
    origin: Origin,
) {
    let play = move |level| act_with(play::start, (Shelf::single(pack, Level { title, ..level }, origin), 0));
    make(world, difficulty.recipe(), seed, play);
}

/// The same puzzle for everyone on the same date.
pub(super) fn daily(world: &mut World) {
    let today = chrono::Local::now().date_naive();
    let seed = today.num_days_from_ce().unsigned_abs().into();
    make_and_play(
        world,
        Difficulty::Tricky,
        seed,
        "Daily puzzle",
        today.format("%-d %B %Y").to_string(),
        Origin::Loose,
    );
}

pub(super) fn endless(In(difficulty): In<Difficulty>, world: &mut World) {
    make_and_play(
        world,
        difficulty,
        rand::random(),
        "Endless",
        format!("{difficulty:?} puzzle"),
        Origin::Endless(difficulty),
    );
}

pub(super) fn choose_difficulty(mut commands: Commands) {
    let dialog = Dialog::new("Endless puzzles", "Each is new, and has a proved par. How hard should they be?");
    let offer = |dialog: Dialog, difficulty| dialog.choice(&format!("{difficulty:?}"), act_with(endless, difficulty));
    commands.queue(Difficulty::ALL.into_iter().fold(dialog, offer).cancel("Cancel"));
}
