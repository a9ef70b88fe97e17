//! Telling which ball went where in one tick, since the rule moves sets of cells and knows no ball from another.

use crate::rules::{Cell, Cells, Maze, Position, Side};

/// The way of one ball.
pub(super) struct Journey {
    pub from: Cell,
    pub to: Cell,
    pub steps: u8,
}

/// The steps of one tick. A ball makes every step until it stops, so its cell and that count tell where it began.
pub(super) struct Journeys {
    side: Side,
    /// The position after them.
    pub end: Position,
    pub steps: u8,
    /// The balls that will make the next step.
    pub movers: Cells,
    stops: Endings,
    sinkings: Endings,
}

/// For each bit of a number of steps, the cells where a journey ended after a number with that bit.
type Endings = [Cells; 4];

impl Journeys {
    /// Makes up to `most` steps of the rule.
    pub fn new(start: Position, maze: &Maze, side: Side, most: u8) -> Self {
        // A loop for each side lets the compiler fold the side into constant shifts.
        match side {
            Side::North => Self::towards(start, maze, Side::North, most),
            Side::East => Self::towards(start, maze, Side::East, most),
            Side::South => Self::towards(start, maze, Side::South, most),
            Side::West => Self::towards(start, maze, Side::West, most),
        }
    }

    #[inline(always)]
    fn towards(mut position: Position, maze: &Maze, side: Side, most: u8) -> Self {
        let (mut steps, mut movers) = (0, position.movers(maze, side));
        let [mut stops, mut sinkings] = [Endings::default(); 2];
        while steps < most && !movers.is_empty() {
            let step = position.advance(movers, side);
            (steps, movers) = (steps + 1, position.movers(maze, side));
            let stopped = step.movers.shifted(side, 1) - step.filled - movers;
            for bit in (0..stops.len()).filter(|bit| steps >> bit & 1 == 1) {
                stops[bit] |= stopped;
                sinkings[bit] |= step.filled;
            }
        }
        Self { side, end: position, steps, movers, stops, sinkings }
    }

    /// The balls that came to rest.
    #[inline]
    pub fn stopped(&self) -> impl Iterator<Item = Journey> {
        self.ended(&self.stops)
    }

    /// The balls that sank.
    #[inline]
    pub fn sunk(&self) -> impl Iterator<Item = Journey> {
        self.ended(&self.sinkings)
    }

    /// The balls that roll on.
    #[inline]
    pub fn rolling(&self) -> impl Iterator<Item = Journey> {
        self.movers.iter().map(|to| self.journey(to, self.steps))
    }

    #[inline]
    fn ended(&self, endings: &Endings) -> impl Iterator<Item = Journey> {
        endings.iter().fold(Cells::EMPTY, |all, &cells| all | cells).iter().map(|to| {
            self.journey(to, endings.iter().rev().fold(0, |steps, cells| steps * 2 + u8::from(cells.contains(to))))
        })
    }

    #[inline]
    fn journey(&self, to: Cell, steps: u8) -> Journey {
        Journey { from: to.towards(self.side.opposite(), steps).expect("a ball came from there"), to, steps }
    }
}
