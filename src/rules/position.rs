//! Where the pieces are, and the rolling rule that changes it.

use std::fmt;

use super::{Cell, Cells, Maze, Side, Tilt};

/// What a cell can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// Rolls when the board is tilted.
    Ball,
    /// Scores a point for the first ball to enter its cell.
    Square,
    /// Swallows one ball, and is floor from then on.
    Hole,
}

impl Piece {
    /// All three, in the order of judge text.
    pub const ALL: [Self; 3] = [Self::Ball, Self::Square, Self::Hole];
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["ball", "square", "hole"][*self as usize])
    }
}

/// The pieces that are left. No two share a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The balls that have not sunk.
    pub balls: Cells,
    /// The squares not yet collected.
    pub squares: Cells,
    /// The holes that are still open.
    pub holes: Cells,
}

/// What one step of a roll did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The cells that a ball left.
    pub movers: Cells,
    /// The cells whose square was collected.
    pub collected: Cells,
    /// The holes that a ball sank into.
    pub filled: Cells,
}

/// Where the balls went in one tilt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trail {
    /// The cells that a ball rolled out of.
    pub left: Cells,
    /// The cells where one came to rest or sank.
    pub stops: Cells,
}

impl Position {
    /// The collision rule: a ball is free to roll if it has neither a wall nor a ball before it.
    #[inline(always)]
    fn leaders(&self, maze: &Maze, side: Side) -> Cells {
        self.balls - maze.walls(side) - self.balls.shifted(side.opposite(), 1)
    }

    /// The balls that advance in the next step: each leader, and the train that touches it from behind.
    /// So a ball against a wall rests, as does a ball behind a resting ball, and all others move.
    #[inline(always)]
    pub fn movers(&self, maze: &Maze, side: Side) -> Cells {
        self.leaders(maze, side).spread(side.opposite(), self.balls - maze.walls(side))
    }

    /// One step of a roll: every ball that can advances one cell.
    pub fn step(&mut self, maze: &Maze, side: Side) -> Step {
        self.advance(self.movers(maze, side), side)
    }

    /// Rolls every ball to rest a step at a time, and returns where they went.
    pub fn trace(&mut self, maze: &Maze, side: Side) -> Trail {
        let (mut trail, mut arrived) = (Trail::default(), Cells::EMPTY);
        loop {
            let movers = self.step(maze, side).movers;
            trail.stops |= arrived - movers;
            trail.left |= movers;
            arrived = movers.shifted(side, 1);
            if movers.is_empty() {
                return trail;
            }
        }
    }

    /// The rolling rule: each mover enters the next cell, and collects its square or sinks into its hole.
    #[inline(always)]
    pub(crate) fn advance(&mut self, movers: Cells, side: Side) -> Step {
        let entered = movers.shifted(side, 1);
        let step = Step { movers, collected: entered & self.squares, filled: entered & self.holes };
        self.balls = (self.balls - movers) | (entered - self.holes);
        self.squares -= entered;
        self.holes -= entered;
        step
    }

    /// The position once every ball has come to rest.
    #[must_use]
    #[inline(always)]
    pub fn tilted(mut self, maze: &Maze, tilt: Tilt) -> Self {
        // A loop for each side lets the compiler fold the side into constant shifts.
        match tilt.rolls() {
            Side::North => self.roll(maze, Side::North),
            Side::East => self.roll(maze, Side::East),
            Side::South => self.roll(maze, Side::South),
            Side::West => self.roll(maze, Side::West),
        }
        self
    }

    /// Nobody sees these steps, so a train need not set off together: each ball leads in its turn. That
    /// ends in the same position, and takes about half the time.
    #[inline(always)]
    fn roll(&mut self, maze: &Maze, side: Side) {
        let mut leaders = self.leaders(maze, side);
        loop {
            // A step with no movers changes nothing, and costs less than asking after each one.
            for _ in 0..4 {
                self.advance(leaders, side);
                leaders = self.leaders(maze, side);
            }
            if leaders.is_empty() {
                return;
            }
        }
    }

    /// The position after each of `tilts` in turn.
    #[must_use]
    pub fn after(mut self, maze: &Maze, tilts: &[Tilt]) -> Self {
        let mut changes = [Tilt::ALL[0]; 64];
        for batch in tilts.chunks(changes.len()) {
            // Repeating a tilt never moves anything. Repeats come at random, so they are dropped without a branch.
            let mut last = 0;
            changes[0] = batch[0];
            for pair in batch.windows(2) {
                last += usize::from(pair[0] != pair[1]);
                changes[last] = pair[1];
            }
            for &tilt in &changes[..=last] {
                self = self.tilted(maze, tilt);
            }
        }
        self
    }

    /// The cells that hold one kind of piece.
    pub fn cells(&self, piece: Piece) -> Cells {
        [self.balls, self.squares, self.holes][piece as usize]
    }

    /// The piece in `cell`.
    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        Piece::ALL.into_iter().find(|&piece| self.cells(piece).contains(cell))
    }

    /// Every piece with its cell.
    pub fn pieces(self) -> impl Iterator<Item = (Cell, Piece)> {
        Piece::ALL.into_iter().flat_map(move |piece| self.cells(piece).iter().map(move |cell| (cell, piece)))
    }

    /// Replaces what `cell` holds.
    pub fn put(&mut self, cell: Cell, piece: Option<Piece>) {
        self.balls.set(cell, piece == Some(Piece::Ball));
        self.squares.set(cell, piece == Some(Piece::Square));
        self.holes.set(cell, piece == Some(Piece::Hole));
    }
}
