//! The rolling system: one accelerating progress value, and one step of the rule for each cell it crosses.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::{At, Ball, Filled, History, Hole, Seek, Square, TICK_RATE, pieces::cells};
use crate::rules::{Cell, Cells, Position, Side, Tilt};

/// Cells a second at the start of a roll: enough to be seen on the first frame.
const LAUNCH_SPEED: f32 = 3.0;
/// Cells a second, each second.
const ACCELERATION: f32 = 62.0;

/// How fast rolls are shown. No result depends on it.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// 1 is natural; infinity finishes a tilt in one tick.
    pub speed: f32,
    /// Seconds, at natural speed, that the balls must have rested before a tilt starts.
    pub pause: f32,
}

impl Pace {
    /// One tilt a tick.
    pub const INSTANT: Self = Self { speed: f32::INFINITY, pause: 0.0 };
}

impl Default for Pace {
    fn default() -> Self {
        Self { speed: 1.0, pause: 0.0 }
    }
}

/// What the simulation did, for sound, effects and the display.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Happened {
    /// The pieces were replaced, by a load or a seek.
    Spawned,
    /// A tilt began.
    Started(Tilt),
    /// A ball reached the square in this cell.
    Collected(Cell),
    /// A ball fell into the hole in this cell.
    Sank(Cell),
    /// A ball was stopped.
    Hit {
        /// The ball.
        ball: Entity,
        /// Whether a wall stopped it, rather than another ball.
        wall: bool,
        /// Its speed in cells a second, at natural pace.
        speed: f32,
    },
    /// Every ball is at rest.
    Settled,
}

/// The tilt under way, if any.
#[derive(Resource, Clone, Debug, Default)]
pub struct Roll {
    motion: Option<Motion>,
    /// Seconds of natural pace for which every ball has been at rest.
    rested: f32,
}

impl Roll {
    /// The tilt, unless every ball is at rest.
    pub fn tilt(&self) -> Option<Tilt> {
        self.motion.map(|motion| motion.tilt)
    }

    /// Where the ball in `cell` is heading and how much of the way to its next cell it has gone,
    /// `later` seconds of natural pace after the last tick. This never passes that cell, so drawing
    /// between ticks cannot run ahead of the rule.
    pub fn advance(&self, cell: Cell, later: f32) -> Option<(Side, f32)> {
        let motion = self.motion.filter(|motion| motion.movers.contains(cell))?;
        Some((motion.tilt.rolls(), motion.fraction(later)))
    }

    /// How many cells the balls that still move have gone, unless every ball is at rest.
    pub fn cells(&self) -> Option<f32> {
        self.motion.map(|motion| motion.steps + motion.fraction(0.0))
    }

    /// Whether nothing rolls and nothing is queued.
    pub fn is_over(&self, history: &History) -> bool {
        self.motion.is_none() && history.queued() == 0
    }
}

/// How far a roll has come. All moving balls share it.
#[derive(Clone, Copy, Debug)]
struct Motion {
    tilt: Tilt,
    /// The cells of the balls that are on their way to the next.
    movers: Cells,
    seconds: f32,
    steps: f32,
}

impl Motion {
    fn fraction(&self, later: f32) -> f32 {
        let seconds = self.seconds + later;
        (seconds * (LAUNCH_SPEED + ACCELERATION / 2.0 * seconds) - self.steps).min(1.0)
    }
}

/// Jumps into a roll, by one long tick of the rolling system. A [`Pace`] of 0 then holds it there.
pub struct SeekWithin {
    /// The tilt, from 1.
    pub tilt: usize,
    /// How far its balls have gone. Past the end of the roll, they are at rest.
    pub cells: f32,
}

impl Command for SeekWithin {
    type Out = ();

    fn apply(self, world: &mut World) {
        Seek(self.tilt.saturating_sub(1)).apply(world);
        world.resource_mut::<History>().roll_to(self.tilt);
        // A hair further, so that rounding never leaves a whole number of cells a step short.
        let speed = (LAUNCH_SPEED.powi(2) + 2.0 * ACCELERATION * (self.cells.max(0.0) + 1e-3)).sqrt();
        let long_tick = Pace { speed: (speed - LAUNCH_SPEED) / ACCELERATION * TICK_RATE as f32, pause: 0.0 };
        let pace = std::mem::replace(&mut *world.resource_mut::<Pace>(), long_tick);
        world.run_system_cached(roll).expect("the simulation has its resources");
        world.insert_resource(pace);
    }
}

pub(super) fn roll(
    mut commands: Commands,
    time: Res<Time<Fixed>>,
    pace: Res<Pace>,
    mut history: ResMut<History>,
    mut roll: ResMut<Roll>,
    mut balls: Query<(Entity, &mut At), With<Ball>>,
    squares: Query<(Entity, &At), (With<Square>, Without<Ball>)>,
    holes: Query<(Entity, &At), (With<Hole>, Without<Ball>)>,
    mut happened: MessageWriter<Happened>,
) {
    let elapsed = time.timestep().as_secs_f32() * pace.speed;
    let mut motion = match roll.motion {
        Some(motion) => motion,
        None if roll.rested + elapsed < pace.pause => return roll.rested += elapsed,
        None if history.queued() == 0 => return,
        None => {
            let tilt = history.start_next();
            happened.write(Happened::Started(tilt));
            Motion { tilt, movers: Cells::EMPTY, seconds: 0.0, steps: 0.0 }
        }
    };
    let (maze, side) = (history.board().maze(), motion.tilt.rolls());
    let mut position = Position {
        balls: cells(balls.iter().map(|(_, at)| at)),
        squares: cells(squares.iter().map(|(_, at)| at)),
        holes: cells(holes.iter().map(|(_, at)| at)),
    };
    motion.seconds += elapsed;
    motion.movers = position.movers(maze, side);

    let mut rolling: Vec<_> = balls.iter_mut().filter(|(_, at)| motion.movers.contains(at.0)).collect();
    // Front ball first, and by cell among equals, so that messages never depend on spawn order.
    rolling.sort_unstable_by_key(|(_, at)| (Reverse(at.0.advance(side)), at.0));
    while !rolling.is_empty() && motion.fraction(0.0) >= 1.0 {
        let step = position.step(maze, side);
        motion.steps += 1.0;
        motion.movers = position.movers(maze, side);
        let speed = (LAUNCH_SPEED.powi(2) + 2.0 * ACCELERATION * motion.steps).sqrt();
        rolling.retain_mut(|(ball, at)| {
            let cell = at.0.beside(side).expect("the border stops every ball");
            at.0 = cell;
            if step.collected.contains(cell) {
                happened.write(Happened::Collected(cell));
            }
            if step.filled.contains(cell) {
                commands.entity(*ball).despawn();
                happened.write(Happened::Sank(cell));
            } else if !motion.movers.contains(cell) {
                happened.write(Happened::Hit { ball: *ball, wall: maze.has_wall(cell, side), speed });
            }
            motion.movers.contains(cell)
        });
    }

    for (square, _) in squares.iter().filter(|(_, at)| !position.squares.contains(at.0)) {
        commands.entity(square).despawn();
    }
    for (hole, _) in holes.iter().filter(|(_, at)| !position.holes.contains(at.0)) {
        commands.entity(hole).remove::<Hole>().insert(Filled);
    }
    *roll = if rolling.is_empty() {
        happened.write(Happened::Settled);
        Roll::default()
    } else {
        Roll { motion: Some(motion), rested: 0.0 }
    };
}
