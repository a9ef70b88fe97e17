//! The walls of a board.

use std::fmt;

use super::{Cell, Cells, Side, Size};

/// Walls on cell edges. The border is closed, and both cells beside a wall have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    size: Size,
    walls: [Cells; 4],
}

/// Why some walls are not a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WallFault {
    /// The cell at fault.
    pub cell: Cell,
    /// The edge of that cell.
    pub side: Side,
    /// The cell beyond that edge, which lacks the wall; none where the border is open.
    pub neighbour: Option<Cell>,
}

impl Maze {
    /// A maze with only its border.
    pub fn open(size: Size) -> Self {
        Self { size, walls: Side::ALL.map(|side| size.border(side)) }
    }

    /// The maze in which the cells of `walls[side as usize]` have a wall on `side`, if it is one.
    #[inline]
    pub fn from_walls(size: Size, walls: [Cells; 4]) -> Option<Self> {
        let area = size.area();
        let walls = walls.map(|walled| walled & area);
        let agrees = |side| Self::misfits(area, &walls, side).is_empty();
        Side::ALL.into_iter().all(agrees).then_some(Self { size, walls })
    }

    /// Everything that makes [`Maze::from_walls`] refuse `walls`.
    pub fn faults(size: Size, walls: [Cells; 4]) -> impl Iterator<Item = WallFault> {
        let area = size.area();
        Side::ALL.into_iter().flat_map(move |side| {
            Self::misfits(area, &walls, side).iter().map(move |cell| {
                match cell.beside(side).filter(|&beyond| area.contains(beyond)) {
                    Some(walled) => WallFault { cell: walled, side: side.opposite(), neighbour: Some(cell) },
                    None => WallFault { cell, side, neighbour: None },
                }
            })
        })
    }

    /// The cells open on `side` with no cell beyond that is open towards them.
    #[inline(always)]
    fn misfits(area: Cells, walls: &[Cells; 4], side: Side) -> Cells {
        let back = side.opposite();
        area - walls[side as usize] - (area - walls[back as usize]).shifted(back, 1)
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells that have a wall on `side`.
    #[inline]
    pub fn walls(&self, side: Side) -> Cells {
        self.walls[side as usize]
    }

    /// Whether `cell` has a wall on `side`.
    pub fn has_wall(&self, cell: Cell, side: Side) -> bool {
        self.walls(side).contains(cell)
    }

    /// The cell beyond one edge of `cell`, wall or no wall, if both are on the board.
    pub fn neighbour(&self, cell: Cell, side: Side) -> Option<Cell> {
        let area = self.size.area();
        cell.beside(side).filter(|&beyond| area.contains(cell) && area.contains(beyond))
    }

    /// Builds or removes an inner wall. The border stays as it is.
    pub fn set_wall(&mut self, cell: Cell, side: Side, present: bool) {
        if let Some(beyond) = self.neighbour(cell, side) {
            self.walls[side as usize].set(cell, present);
            self.walls[side.opposite() as usize].set(beyond, present);
        }
    }

    /// Each inner wall once, as the east or south edge of a cell.
    pub fn inner_walls(&self) -> impl Iterator<Item = (Cell, Side)> + use<> {
        let maze = *self;
        [Side::East, Side::South]
            .into_iter()
            .flat_map(move |side| (maze.walls(side) - maze.size.border(side)).iter().map(move |cell| (cell, side)))
    }

    /// The cells that no wall cuts off from `cell`.
    pub fn region(&self, cell: Cell) -> Cells {
        let mut region = Cells::from(cell);
        loop {
            let before = region;
            for side in Side::ALL {
                region |= (region - self.walls(side)).shifted(side, 1);
            }
            if region == before {
                return region;
            }
        }
    }
}

impl fmt::Display for WallFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cell, side, neighbour } = *self;
        let article = if side == Side::East { "an" } else { "a" };
        match neighbour {
            Some(other) => {
                write!(f, "cell {cell} has {article} {side} wall, but {other} has no {} wall", side.opposite())
            }
            None => write!(f, "the border is open: cell {cell} has no {side} wall"),
        }
    }
}
