//! Keeping the solver's answer in step with a board that changes.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::{
        goal::Goal,
        host::{Jobs, Solve, Task},
    },
    rules::Board,
    sim::History,
    solve::Solution,
};

/// One board and, in time, its solution.
#[derive(Default)]
pub struct SolverTask {
    board: Option<Board>,
    task: Option<Task<Solution>>,
    answer: Option<Solution>,
}

impl SolverTask {
    /// One whose answer is known already.
    pub fn answered(board: Board, answer: Solution) -> Self {
        Self { board: Some(board), task: None, answer: Some(answer) }
    }

    /// Call every frame. A new board cancels the last question. True when the answer has just come.
    pub fn poll(&mut self, board: &Board, patience: Duration, jobs: &mut Jobs) -> bool {
        if self.board != Some(*board) {
            *self =
                Self { board: Some(*board), task: Some(jobs.start(Solve { board: *board, patience })), answer: None };
        }
        let arrived = self.task.as_ref().and_then(Task::answer);
        arrived.map(|answer| *self = Self::answered(*board, answer)).is_some()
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
#[derive(Resource, Default)]
pub struct Par(SolverTask);

impl Par {
    /// Long enough to prove nearly any board that people play, and short enough to spare a laptop.
    const PATIENCE: Duration = Duration::from_secs(3);

    /// Keeps up with the board. The resource counts as changed only when an answer comes.
    pub fn follow(mut par: ResMut<Self>, history: Res<History>, mut jobs: ResMut<Jobs>) {
        if par.bypass_change_detection().0.poll(history.board(), Self::PATIENCE, &mut jobs) {
            par.set_changed();
        }
    }

    /// Has a question that failed asked again.
    pub fn forget_failure(&mut self) {
        if self.0.task.as_ref().is_some_and(Task::has_failed) {
            self.0 = default();
        }
    }

    pub fn goal<'a>(&'a self, board: &'a Board) -> Goal<'a> {
        Goal { board, solution: self.0.answer(board) }
    }
}
