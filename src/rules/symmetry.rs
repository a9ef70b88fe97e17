//! Turning and mirroring boards, with the tilts that go with them.

use super::{Board, Cell, Side, Size, Tilt};

/// The two changes that, repeated, give all eight orientations of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// A quarter turn clockwise.
    Rotate,
    /// East and west swapped.
    Mirror,
}

impl Symmetry {
    /// The changed board.
    pub fn board(self, board: &Board) -> Board {
        let (rows, columns) = (board.size().rows(), board.size().columns());
        let size = match self {
            Self::Rotate => Size::clamped(columns, rows),
            Self::Mirror => board.size(),
        };
        let place = |cell: Cell| match self {
            Self::Rotate => Cell::new(cell.column(), rows - 1 - cell.row()),
            Self::Mirror => Cell::new(cell.row(), columns - 1 - cell.column()),
        };
        board.rebuilt(size, |cell| Some(place(cell)), |side| self.side(side))
    }

    /// The tilt that does on the changed board what `tilt` did on the original.
    pub fn tilt(self, tilt: Tilt) -> Tilt {
        Tilt { raised: self.side(tilt.raised) }
    }

    fn side(self, side: Side) -> Side {
        match (self, side) {
            (Self::Rotate, _) => side.clockwise(),
            (Self::Mirror, Side::East | Side::West) => side.opposite(),
            (Self::Mirror, _) => side,
        }
    }
}
