//! A maze with its pieces.

use serde::{Deserialize, Serialize};

use super::{Cell, Maze, Piece, Position, Side, Size, Tilt};

/// A maze and the position that play starts from. Every piece is on the board, alone in its cell.
///
/// `Display` and `FromStr` give and take its text diagram, whose lines are also its serial form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Board {
    maze: Maze,
    start: Position,
}

impl Board {
    /// The board, unless a piece lies outside the maze or shares its cell.
    #[inline]
    pub fn new(maze: Maze, start: Position) -> Option<Self> {
        let Position { balls, squares, holes } = start;
        let apart = !balls.meets(squares) && !holes.meets(balls | squares);
        let inside = ((balls | squares | holes) - maze.size().area()).is_empty();
        (apart && inside).then_some(Self { maze, start })
    }

    /// A board with a border and nothing else.
    pub fn blank(size: Size) -> Self {
        Self { maze: Maze::open(size), start: Position::default() }
    }

    /// The walls.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The pieces before any tilt.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.maze.size()
    }

    /// The number of squares at the start.
    pub fn squares(&self) -> usize {
        self.start.squares.len()
    }

    /// The board as `tilts` leave it.
    #[must_use]
    pub fn after(&self, tilts: &[Tilt]) -> Self {
        Self { maze: self.maze, start: self.start.after(&self.maze, tilts) }
    }

    /// The number of squares that `tilts` collect.
    pub fn score(&self, tilts: &[Tilt]) -> usize {
        self.score_at(&self.start.after(&self.maze, tilts))
    }

    /// The number of squares collected on the way to `position`.
    pub fn score_at(&self, position: &Position) -> usize {
        (self.start.squares - position.squares).len()
    }

    /// Replaces what `cell` holds, if it is on the board.
    pub fn put(&mut self, cell: Cell, piece: Option<Piece>) {
        if self.size().area().contains(cell) {
            self.start.put(cell, piece);
        }
    }

    /// Builds or removes an inner wall.
    pub fn set_wall(&mut self, cell: Cell, side: Side, present: bool) {
        self.maze.set_wall(cell, side, present);
    }

    /// A board of `size` with each cell moved by `place` and each wall turned by `turn`.
    /// What lands outside is dropped.
    pub(crate) fn rebuilt(
        &self,
        size: Size,
        place: impl Fn(Cell) -> Option<Cell>,
        turn: impl Fn(Side) -> Side,
    ) -> Self {
        let mut board = Self::blank(size);
        for (cell, side) in self.maze.inner_walls() {
            if let Some(cell) = place(cell) {
                board.set_wall(cell, turn(side), true);
            }
        }
        for (cell, piece) in self.start.pieces() {
            if let Some(cell) = place(cell) {
                board.put(cell, Some(piece));
            }
        }
        board
    }

    /// The board cut or extended at its south and east sides.
    #[must_use]
    pub fn resized(&self, size: Size) -> Self {
        self.rebuilt(size, Some, |side| side)
    }

    /// The board made square with closed cells, which changes no score.
    #[must_use]
    pub fn padded(&self) -> Self {
        let side = self.size().longer_side();
        let mut square = self.resized(Size::clamped(side, side));
        for cell in (square.size().area() - self.size().area()).iter() {
            for side in Side::ALL {
                square.set_wall(cell, side, true);
            }
        }
        square
    }
}
