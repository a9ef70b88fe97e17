//! Playing a level.

mod advice;
mod attempts;
mod game;
mod help;
mod keeping;
mod leaning;
mod result;
mod steering;
mod view;

use bevy::prelude::*;

use self::{
    advice::Advice,
    game::{Game, Standing},
};
use crate::{
    game::{
        packs::{Current, OpenPack, Origin, Par},
        route::{Go, Route, Start},
        saves::{Attempts, Progress, Saved, Saves, key_of},
        screen::Screen,
        stage::Flourish,
        step::Step,
        ui::{act, act_with, wait_for_disk},
    },
    rules::Tilt,
    sim::{History, Load},
};

pub(super) fn plugin(app: &mut App) {
    let has_news = resource_exists_and_changed::<Game>.or_else(resource_changed::<Par>);
    let react =
        (Par::follow, leaning::follow, advice::follow, steering::pace, celebrate, keeping::keep.run_if(has_news));
    Screen::Play.add(app, Step::React, react.chain());
    Screen::Play.add(app, Step::Describe, view::describe);
}

pub(super) fn enter(world: &mut World, current: Current, start: Start) {
    let board = current.level().board;
    let saved = world.resource::<Saved<Progress>>().get(&key_of(&board));
    let Progress { best, game, .. } = if current.open.origin == Origin::Editor { default() } else { saved.clone() };
    let Attempts { earlier, current: attempt, later } = match &start {
        // Another window may have played on since. A won game is not saved, and a test run never is.
        Start::Left(attempts) => game.unwrap_or(attempts.clone()),
        Start::Saved | Start::TakenOver(_) => game.unwrap_or_default(),
    };
    let is_own = |tilts: &[Tilt]| {
        let unaided = earlier.iter().chain([&attempt]).filter(|own| !own.is_helped).map(|own| &own.tilts);
        tilts.is_empty() || unaided.chain(best.as_ref().map(|best| &best.tilts)).any(|own| own.starts_with(tilts))
    };
    let is_own = matches!(&start, Start::TakenOver(tilts) if is_own(tilts));
    world.insert_resource(Game { earlier, later, is_helped: attempt.is_helped });
    Load(History::new(board, attempt.tilts).at(attempt.place)).apply(world);
    world.insert_resource(leaning::Grip::default());
    world.insert_resource(Advice::default());
    world.insert_resource(current.clone());
    act(keeping::note_visit).apply(world);
    match start {
        Start::Saved => {}
        Start::Left(_) => follow_edits(world, current),
        Start::TakenOver(tilts) => act_with(attempts::begin, (tilts, !is_own)).apply(world),
    }
}

pub(super) fn leave(world: &mut World) -> Route {
    world.remove_resource::<Advice>();
    let attempts = world.remove_resource::<Game>().unwrap_or_default().attempts(world.resource());
    Route::Play(world.resource::<Current>().clone(), Start::Left(attempts))
}

/// The player may be back from the editor, having saved the level's file.
fn follow_edits(world: &mut World, current: Current) {
    let Some(file) = current.file().cloned() else { return };
    let read = move |saves: &mut Saves| {
        OpenPack::read(saves.disk, &file).ok().filter(|new| new.pack != current.open.pack).map(|new| {
            let same = new
                .find(&current.level().board)
                .filter(|_| new.at(current.index).level().board != current.level().board);
            same.unwrap_or_else(|| new.at(current.index))
        })
    };
    wait_for_disk(world, read, |world, edited| {
        if let Some(edited) = edited.filter(|_| world.get_resource() == Some(&Screen::Play)) {
            Go::Instead(Route::play(edited)).apply(world);
        }
    });
}

/// Only a run with no help gets the confetti.
fn celebrate(
    standing: Standing,
    game: Res<Game>,
    mut flourishes: MessageWriter<Flourish>,
    mut was_cleared: Local<bool>,
) {
    if !std::mem::replace(&mut *was_cleared, standing.is_cleared()) && *was_cleared && !game.is_helped {
        flourishes.write(Flourish::Celebrate);
    }
}
