//! Pieces as entities, and the one way of spawning a position.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Happened, History, Roll};
use crate::rules::{Cell, Cells, Position};

/// The cell that a piece is in. A rolling ball is in the last cell that it reached.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct At(pub Cell);

/// A red ball. It is despawned when it sinks.
#[derive(Component, Clone, Copy, Debug)]
pub struct Ball;

/// A blue square. It is despawned when it is collected.
#[derive(Component, Clone, Copy, Debug)]
pub struct Square;

/// An open hole.
#[derive(Component, Clone, Copy, Debug)]
pub struct Hole;

/// Floor that was a hole.
#[derive(Component, Clone, Copy, Debug)]
pub struct Filled;

/// Reads the pieces from their entities.
#[derive(SystemParam)]
pub struct Pieces<'w, 's> {
    balls: Query<'w, 's, &'static At, With<Ball>>,
    squares: Query<'w, 's, &'static At, With<Square>>,
    holes: Query<'w, 's, &'static At, With<Hole>>,
}

impl Pieces<'_, '_> {
    /// The position that the entities are in.
    pub fn position(&self) -> Position {
        Position { balls: cells(self.balls), squares: cells(self.squares), holes: cells(self.holes) }
    }
}

fn cells<'a>(pieces: impl IntoIterator<Item = &'a At>) -> Cells {
    pieces.into_iter().map(|at| at.0).collect()
}

/// Replaces the run. Its queued tilts then roll.
pub struct Load(pub History);

impl Command for Load {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(self.0);
        spawn_position(world);
    }
}

/// Jumps to the position after this many tilts, ending any roll and emptying the queue.
pub struct Seek(pub usize);

impl Command for Seek {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.resource_mut::<History>().jump(self.0);
        spawn_position(world);
    }
}

fn all_pieces(pieces: Query<Entity, With<At>>) -> Vec<Entity> {
    pieces.iter().collect()
}

fn spawn_position(world: &mut World) {
    let old = world.run_system_cached(all_pieces).expect("a query is always valid");
    for piece in old {
        world.despawn(piece);
    }
    let history = world.resource::<History>();
    let position = history.position_at(history.place());
    let filled = history.board().start().holes - position.holes;
    world.spawn_batch(position.balls.iter().map(|cell| (Ball, At(cell))));
    world.spawn_batch(position.squares.iter().map(|cell| (Square, At(cell))));
    world.spawn_batch(position.holes.iter().map(|cell| (Hole, At(cell))));
    world.spawn_batch(filled.iter().map(|cell| (Filled, At(cell))));
    world.insert_resource(Roll::default());
    world.write_message(Happened::Spawned);
}
