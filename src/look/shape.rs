//! Proportions, in cells. `x` runs east and `y` south from the board's north-west corner.

use crate::rules::{Cell, Cells, Maze, Side};

/// The radius of a ball.
pub const BALL: f32 = 0.345;
/// The radius of a hole.
pub const HOLE: f32 = 0.37;
/// Half the side of a square.
pub const SQUARE: f32 = 0.2;
/// The radius of a square's corners.
pub const SQUARE_CORNER: f32 = 0.05;
/// Half the thickness of a wall.
pub const WALL: f32 = 0.065;
/// The width of the rim.
pub const RIM: f32 = 0.42;

/// The middle of `cell`.
pub fn centre(cell: Cell) -> [f32; 2] {
    [cell.column() as f32 + 0.5, cell.row() as f32 + 0.5]
}

/// One cell's length towards `side`.
pub fn heading(side: Side) -> [f32; 2] {
    let (down, across) = side.offset();
    [across.into(), down.into()]
}

/// Whether `cell` has the floor's second colour.
pub fn is_checked(cell: Cell) -> bool {
    (cell.row() + cell.column()) % 2 == 1
}

/// The first and last cell of each unbroken line of `cells` that runs towards `side`.
pub fn lines(cells: Cells, side: Side) -> impl Iterator<Item = (Cell, Cell)> {
    (cells - cells.shifted(side, 1)).iter().map(move |first| {
        let line = std::iter::successors(Some(first), |cell| cell.beside(side).filter(|&next| cells.contains(next)));
        (first, line.last().unwrap_or(first))
    })
}

/// The two ends of each straight stretch of inner wall, the north or west end first.
pub fn wall_stretches(maze: &Maze) -> impl Iterator<Item = [[f32; 2]; 2]> {
    [(Side::South, Side::East), (Side::East, Side::South)].into_iter().flat_map(|(edge, along)| {
        lines(maze.walls(edge) - maze.size().border(edge), along).map(move |(first, last)| {
            let ([x, y], [east, south]) = (centre(first), heading(edge));
            [[x - 0.5 + east, y - 0.5 + south], centre(last).map(|middle| middle + 0.5)]
        })
    })
}

/// The middle of a ball that has left `cell` and gone part of a cell's length towards a side.
pub fn rolled(cell: Cell, advance: Option<(Side, f32)>) -> [f32; 2] {
    let ([x, y], (side, part)) = (centre(cell), advance.unwrap_or((Side::North, 0.0)));
    let [east, south] = heading(side);
    [x + east * part, y + south * part]
}
