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
        end_frame(world)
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

    /// Ticks until every tilt has been rolled.
    fn run_to_end(&mut self) {
        self.app.world_mut().schedule_scope(FixedUpdate, |world, schedule| {
            while !world.resource::<Roll>().is_over(world.resource()) {
                // Looking in costs as much as a tick, and a tick with nothing left to roll does nothing.
                let ticks = world.resource::<History>().queued().clamp(1, 64);
                (0..ticks).for_each(|_| schedule.run(world));
                end_frame(world).for_each(drop);
            }
        });
    }

    /// Replays `tilts` on `board`, and returns the score.
    pub fn score(&mut self, board: &Board, tilts: &[Tilt]) -> usize {
        let mut now = *board;
        // A history holds a copy of its tilts, so a long recording goes in a part at a time.
        for part in tilts.chunks(1 << 16) {
            self.load(&now, part);
            self.run_to_end();
            now = Board::new(*board.maze(), self.position()).expect("rolling keeps pieces apart and on the board");
        }
        board.score_at(&now.start())
    }
}

/// Clears what a frame would, and returns what happened. Without this, memory grows with every tilt.
fn end_frame(world: &mut World) -> impl Iterator<Item = Happened> {
    world.clear_trackers();
    world.resource_mut::<Messages<Happened>>().into_inner().drain()
}
