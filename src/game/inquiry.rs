//! Asking the solver without holding up a frame.

use std::time::Duration;

use bevy::prelude::*;

use super::job::{Job, Shift, Workers};
use crate::{
    rules::Board,
    solve::{Limits, Solution, solve},
};

/// One board and, in time, its solution.
#[derive(Default)]
pub(super) struct Inquiry {
    board: Option<Board>,
    job: Option<Job<Solution>>,
    answer: Option<Solution>,
}

/// Solves on a worker's thread, for at most `patience`.
pub(super) fn solve_within(board: &Board, patience: Duration, shift: &Shift) -> Solution {
    let (limits, deadline) = (Limits { memory: 256 << 20, ..default() }, shift.elapsed() + patience);
    solve(board, limits, &|| shift.is_cancelled() || shift.elapsed() > deadline)
}

impl Inquiry {
    /// An inquiry whose answer is known already.
    pub fn answered(board: Board, answer: Solution) -> Self {
        Self { board: Some(board), job: None, answer: Some(answer) }
    }

    /// Call every frame. A new board cancels the last question. True when the answer has just come.
    pub fn pursue(&mut self, board: &Board, patience: Duration, workers: &Workers) -> bool {
        if self.board != Some(*board) {
            let board = *board;
            let job = workers.start(move |shift| solve_within(&board, patience, shift));
            *self = Self { board: Some(board), job: Some(job), answer: None };
        }
        let arrived = self.job.as_ref().and_then(Job::finished);
        arrived.map(|answer| self.answer = Some(answer)).is_some()
    }

    /// The solution, if it has come and is for this board.
    pub fn answer(&self, board: &Board) -> Option<&Solution> {
        self.answer.as_ref().filter(|_| self.board == Some(*board))
    }

    /// The board last asked about, with its solution.
    pub fn last(&self) -> Option<(&Board, &Solution)> {
        self.board.as_ref().zip(self.answer.as_ref())
    }
}

/// The solution of the simulated board from its start.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Par(Inquiry);

impl Par {
    /// Long enough to prove nearly any board that people play, and short enough to spare a laptop.
    const PATIENCE: Duration = Duration::from_secs(3);

    /// Keeps up with the board. The resource counts as changed only when an answer comes.
    pub fn follow(mut par: ResMut<Self>, history: Res<crate::sim::History>, workers: Res<Workers>) {
        if par.bypass_change_detection().pursue(history.board(), Self::PATIENCE, &workers) {
            par.set_changed();
        }
    }

    /// Par as a figure for the screen: a question mark flags one that is not proved.
    pub fn figure(&self, board: &Board) -> String {
        match self.answer(board) {
            None => "…".into(),
            Some(Solution { score: 0, .. }) => "–".into(),
            Some(Solution { tilts, proved: true, .. }) => tilts.len().to_string(),
            Some(Solution { tilts, .. }) => format!("{}?", tilts.len()),
        }
    }
}
