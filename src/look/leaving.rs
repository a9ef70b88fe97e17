//! Squares that pop and balls that sink, after the simulation has removed them.

use crate::{
    rules::{Cell, Piece},
    sim::Happened,
};

/// A piece on its way off the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leaving {
    /// A square or a ball.
    pub piece: Piece,
    /// Where it was.
    pub cell: Cell,
    /// The part of its time that has passed.
    pub part: f32,
}

impl Leaving {
    /// The piece that `happened` removes, if any.
    pub fn after(happened: Happened) -> Option<Self> {
        match happened {
            Happened::Collected(cell) => Some(Self { piece: Piece::Square, cell, part: 0.0 }),
            Happened::Sank(cell) => Some(Self { piece: Piece::Ball, cell, part: 0.0 }),
            _ => None,
        }
    }

    /// Lets `seconds` of natural pace pass. False once the piece has gone.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.part += seconds / if self.piece == Piece::Ball { 0.36 } else { 0.24 };
        self.part < 1.0
    }

    /// Its size, from 1. A ball shrinks; a square swells first.
    pub fn size(&self) -> f32 {
        let part = self.part;
        if self.piece == Piece::Ball { 1.0 - part * part } else { (1.0 - part) * (1.0 + 3.2 * part) }
    }
}
