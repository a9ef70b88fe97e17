//! Telling which ball went where in one tick, since the rule moves sets of cells and knows no ball from another.

use crate::rules::{Cell, Cells, Side};

/// The way of a ball that has come to rest.
pub(super) struct Journey {
    pub from: Cell,
    pub to: Cell,
    pub steps: u8,
}

/// The steps of one tick. A ball makes every step until it stops, so its cell and that count tell where it began.
pub(super) struct Journeys {
    side: Side,
    steps: u8,
    /// For each bit of a number of steps, the cells where a ball stopped after a number with that bit.
    stops: [Cells; 4],
}

impl Journeys {
    pub fn new(side: Side) -> Self {
        Self { side, steps: 0, stops: [Cells::EMPTY; 4] }
    }

    /// Counts a step, after which the balls in `stopped` are at rest.
    #[inline]
    pub fn step(&mut self, stopped: Cells) {
        self.steps += 1;
        for (bit, stops) in self.stops.iter_mut().enumerate() {
            *stops |= [Cells::EMPTY, stopped][usize::from(self.steps >> bit & 1)];
        }
    }

    /// Where the ball began that entered `cell` in the last step.
    #[inline]
    pub fn origin_of_mover(&self, cell: Cell) -> Cell {
        self.origin(cell, self.steps)
    }

    /// The balls that have stopped.
    #[inline]
    pub fn ended(&self) -> impl Iterator<Item = Journey> {
        self.stops.iter().fold(Cells::EMPTY, |all, &stops| all | stops).iter().map(|to| {
            let steps = self.stops.iter().rev().fold(0, |steps, stops| steps * 2 + u8::from(stops.contains(to)));
            Journey { from: self.origin(to, steps), to, steps }
        })
    }

    #[inline]
    fn origin(&self, cell: Cell, steps: u8) -> Cell {
        cell.towards(self.side.opposite(), steps).expect("a ball came from there")
    }
}
