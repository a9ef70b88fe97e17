//! A board, a list of tilts and a place in that list: undo, redo, seeking, playback and the queue.

use bevy::prelude::*;

use crate::rules::{Board, Position, Size, Tilt, Tilts};

/// Tilts between remembered positions, so that seeking never replays more.
const STRIDE: usize = 256;

/// The run being simulated.
///
/// Tilts before [`place`](Self::place) have started. From there to [`goal`](Self::goal) they are
/// queued, and each starts when every ball is at rest. Those after it wait for redo or playback.
#[derive(Resource, Clone, Debug)]
pub struct History {
    board: Board,
    tilts: Tilts,
    place: usize,
    goal: usize,
    /// The position after each whole multiple of [`STRIDE`] tilts, as far as it has been asked for.
    waypoints: Vec<Position>,
}

impl History {
    /// A run at its start, with nothing queued.
    pub fn new(board: Board, tilts: Tilts) -> Self {
        Self { board, tilts, place: 0, goal: 0, waypoints: vec![board.start()] }
    }

    /// The same run after `place` tilts, with nothing queued.
    #[must_use]
    pub fn at(mut self, place: usize) -> Self {
        self.jump(place);
        self
    }

    /// The board, as it starts.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Every tilt, made or not.
    pub fn tilts(&self) -> &Tilts {
        &self.tilts
    }

    /// The number of tilts that have started.
    pub fn place(&self) -> usize {
        self.place
    }

    /// The place at which the queue is empty.
    pub fn goal(&self) -> usize {
        self.goal
    }

    /// The tilts that have started or are queued.
    pub fn made(&self) -> &[Tilt] {
        &self.tilts[..self.goal]
    }

    /// The number of tilts waiting to start.
    pub fn queued(&self) -> usize {
        self.goal - self.place
    }

    /// Queues `tilt`. What could be redone is kept only if it begins with the same tilt.
    pub fn push(&mut self, tilt: Tilt) {
        if self.tilts.get(self.goal) != Some(&tilt) {
            self.tilts.truncate(self.goal);
            self.waypoints.truncate(self.goal / STRIDE + 1);
            self.tilts.push(tilt);
        }
        self.roll_to(self.goal + 1);
    }

    /// Queues the list's own tilts up to `goal`, or takes back those after it that have not started.
    pub fn roll_to(&mut self, goal: usize) {
        self.goal = goal.clamp(self.place, self.tilts.len());
        self.remember_up_to(self.goal);
    }

    /// The position after `place` tilts.
    pub fn position_at(&self, place: usize) -> Position {
        let place = place.min(self.tilts.len());
        let waypoint = (place / STRIDE).min(self.waypoints.len() - 1);
        self.waypoints[waypoint].after(self.board.maze(), &self.tilts[waypoint * STRIDE..place])
    }

    /// The position once the queue has run.
    pub fn destination(&self) -> Position {
        self.position_at(self.goal)
    }

    fn remember_up_to(&mut self, place: usize) {
        while self.waypoints.len() * STRIDE <= place {
            self.waypoints.push(self.position_at(self.waypoints.len() * STRIDE));
        }
    }

    pub(super) fn jump(&mut self, place: usize) {
        self.place = place.min(self.tilts.len());
        self.roll_to(self.place);
    }

    pub(super) fn start_next(&mut self) -> Tilt {
        self.place += 1;
        self.tilts[self.place - 1]
    }
}

impl Default for History {
    fn default() -> Self {
        Self::new(Board::blank(Size::clamped(1, 1)), Tilts::default())
    }
}
