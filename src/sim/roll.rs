//! The rolling system: one accelerating progress value, and one step of the rule for each cell it crosses.

use bevy::{ecs::query::QueryFilter, prelude::*};

use super::{
    At, Ball, Filled, History, Hole, Seek, Square, TICK_RATE,
    journeys::{Journey, Journeys},
};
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
    /// How far the balls are past the last cell that they reached, `later` seconds from now.
    fn cells_ahead(&self, later: f32) -> f32 {
        let seconds = self.seconds + later;
        seconds * (LAUNCH_SPEED + ACCELERATION / 2.0 * seconds) - self.steps
    }

    fn fraction(&self, later: f32) -> f32 {
        self.cells_ahead(later).min(1.0)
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
    motion.seconds += elapsed;
    let (maze, side) = (history.board().maze(), motion.tilt.rolls());
    // No two pieces share a cell, so one table finds the entity of any.
    let mut entities = [Entity::PLACEHOLDER; 256];
    let start = Position {
        balls: list(balls.as_readonly(), &mut entities),
        squares: list(squares, &mut entities),
        holes: list(holes, &mut entities),
    };
    let journeys = Journeys::new(start, maze, side, motion.cells_ahead(0.0) as u8);

    // Messages go by cell, so that they never depend on spawn order.
    for cell in (start.squares - journeys.end.squares).iter() {
        commands.entity(entities[cell.index()]).despawn();
        happened.write(Happened::Collected(cell));
    }
    for Journey { from, to, .. } in journeys.sunk() {
        commands.entity(entities[from.index()]).despawn();
        commands.entity(entities[to.index()]).remove::<Hole>().insert(Filled);
        happened.write(Happened::Sank(to));
    }
    let mut destinations = Cell::ALL;
    happened.write_batch(journeys.stopped().map(|Journey { from, to, steps }| {
        destinations[from.index()] = to;
        let speed = (LAUNCH_SPEED.powi(2) + 2.0 * ACCELERATION * (motion.steps + f32::from(steps))).sqrt();
        Happened::Hit { ball: entities[from.index()], wall: maze.has_wall(to, side), speed }
    }));
    if journeys.steps > 0 {
        journeys.rolling().for_each(|Journey { from, to, .. }| destinations[from.index()] = to);
        balls.iter_mut().for_each(|(_, mut at)| at.0 = destinations[at.0.index()]);
    }
    (motion.steps, motion.movers) = (motion.steps + f32::from(journeys.steps), journeys.movers);
    *roll = if motion.movers.is_empty() {
        happened.write(Happened::Settled);
        Roll::default()
    } else {
        Roll { motion: Some(motion), rested: 0.0 }
    };
}

/// The cells of `pieces`. Their entities go into the table.
fn list(pieces: Query<(Entity, &At), impl QueryFilter>, entities: &mut [Entity; 256]) -> Cells {
    let mut cells = Cells::EMPTY;
    pieces.iter().for_each(|(piece, at)| {
        entities[at.0.index()] = piece;
        cells.insert(at.0);
    });
    cells
}
