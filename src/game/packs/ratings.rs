//! The difficulty of the boards that are shown, worked out one at a time and remembered.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::{
    game::{
        host::{Jobs, Rate, Task},
        step::{Respond, Step},
    },
    generate::{Difficulty, Grade, Rating},
    rules::Board,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ratings>()
        .add_systems(Respond, (receive.in_set(Step::Receive), ask.after(Step::Describe).before(Step::Show)));
}

#[derive(Resource, Default)]
pub struct Ratings {
    known: HashMap<Board, Difficulty>,
    /// The first board that the screen lacked a rating for.
    wanted: Option<Board>,
    asked: Option<(Board, Task<Option<Rating>>)>,
}

impl Ratings {
    /// Such as "Steady 4.2". Asking for it while describing a screen has it worked out.
    pub fn words(&mut self, board: &Board) -> Option<String> {
        let known = self.known.get(board).map(|&difficulty| format!("{} {difficulty}", Grade::of(difficulty)));
        self.wanted = self.wanted.or(known.is_none().then_some(*board));
        known
    }
}

fn receive(ratings: ResMut<Ratings>) {
    let Ratings { known, asked, .. } = ratings.into_inner();
    known.extend(asked.as_ref().and_then(|(board, task)| Some((*board, task.answer()??.difficulty))));
}

fn ask(mut ratings: ResMut<Ratings>, mut jobs: ResMut<Jobs>) {
    let wanted = ratings.wanted.take();
    if wanted != ratings.asked.as_ref().map(|(board, _)| *board) {
        ratings.asked = wanted.map(|board| (board, jobs.start(Rate(board))));
    }
}
