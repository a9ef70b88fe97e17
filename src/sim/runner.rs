//! The simulation with no window and no waiting.

use bevy::{
    ecs::{schedule::SingleThreadedExecutor, system::SystemState},
    prelude::*,
};

use super::{Happened, History, Load, Pace, Pieces, Roll, SimPlugin};
use crate::rules::{Board, Position, Tilt};

/// Drives [`SimPlugin`] tick by tick. It runs `FixedUpdate` itself, since a whole frame costs 200 ticks.
pub struct Runner {
    app: App,
    pieces: SystemState<Pieces<'static, 'static>>,
}

impl Runner {
    /// A runner with an empty board.
    pub fn new(pace: Pace) -> Self {
        let mut app = App::empty();
        app.add_plugins(SimPlugin).insert_resource(pace).edit_schedule(FixedUpdate, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
        Self { pieces: SystemState::new(app.world_mut()), app }
    }

    /// Puts `board` in place with all of `tilts` queued.
    pub fn load(&mut self, board: &Board, tilts: &[Tilt]) {
        let mut history = History::new(*board, tilts.to_vec().into());
        history.roll_to(tilts.len());
        Load(history).apply(self.app.world_mut());
    }

    /// Runs one tick, and returns what happened since the last.
    pub fn tick(&mut self) -> impl Iterator<Item = Happened> {
        let world = self.app.world_mut();
        world.run_schedule(FixedUpdate);
        // A frame would do this, and the draining below; without them memory grows with every tilt.
        world.clear_trackers();
        world.resource_mut::<Messages<Happened>>().into_inner().drain()
    }

    /// The run, with its place.
    pub fn history(&self) -> &History {
        self.app.world().resource()
    }

    /// The tilt under way.
    pub fn roll(&self) -> &Roll {
        self.app.world().resource()
    }

    /// Whether every tilt has been rolled.
    pub fn is_over(&self) -> bool {
        self.roll().is_over(self.history())
    }

    /// The position that the entities are in.
    pub fn position(&mut self) -> Position {
        self.pieces.get(self.app.world()).expect("queries are always valid").position()
    }

    /// Replays `tilts` on `board`, and returns the score.
    pub fn score(&mut self, board: &Board, tilts: &[Tilt]) -> usize {
        self.load(board, tilts);
        loop {
            self.tick().for_each(drop);
            if self.is_over() {
                return board.score_at(&self.position());
            }
        }
    }
}
