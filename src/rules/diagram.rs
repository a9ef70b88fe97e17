//! A board as a text diagram: `o` is a ball, `#` a square and `x` a hole.

use std::{fmt, str::FromStr};

use super::{Board, Cell, Piece, Side, Size};

/// Characters from one wall to the next.
const PITCH: usize = 4;

/// What is wrong with a diagram, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct DiagramError {
    /// The line of the diagram, from 0.
    pub line: usize,
    /// The byte offset in that line.
    pub offset: usize,
    /// The fault, in a user's words.
    pub cause: String,
}

/// A line of the diagram without the blanks around it.
struct Line<'a> {
    index: usize,
    indent: usize,
    text: &'a str,
}

impl Line<'_> {
    fn error(&self, offset: usize, cause: impl Into<String>) -> DiagramError {
        DiagramError { line: self.index, offset: self.indent + offset, cause: cause.into() }
    }

    fn check_shape(&self, width: usize) -> Result<(), DiagramError> {
        if let Some((offset, found)) = self.text.char_indices().find(|&(_, c)| !"+-| oO#xX".contains(c)) {
            let cause = format!("{found:?} has no meaning on a board; o is a ball, # a square and x a hole");
            return Err(self.error(offset, cause));
        }
        if self.text.len() != width {
            let cause = format!("this line is {} characters wide, but the top border is {width}", self.text.len());
            return Err(self.error(self.text.len().min(width), cause));
        }
        Ok(())
    }

    /// Reads the walls above `row`, which is one past the last for the south border.
    fn read_walls(&self, board: &mut Board, row: usize) -> Result<(), DiagramError> {
        if let Some(offset) = self.text.find(['o', 'O', '#', 'x', 'X']) {
            return Err(self.error(offset, "a piece cannot stand on a line of walls"));
        }
        let border = row == 0 || row == board.size().rows();
        for column in 0..board.size().columns() {
            let offset = column * PITCH + 1;
            match &self.text[offset..offset + PITCH - 1] {
                "---" if border => {}
                "---" => board.set_wall(Cell::new(row, column), Side::North, true),
                _ if border => return Err(self.error(offset, "the border is open here; it needs `---`")),
                "   " => {}
                _ => return Err(self.error(offset, "between two rows, write `---` for a wall or three spaces")),
            }
        }
        Ok(())
    }

    fn read_cells(&self, board: &mut Board, row: usize) -> Result<(), DiagramError> {
        for (offset, symbol) in self.text.char_indices() {
            let column = offset / PITCH;
            let border = offset == 0 || column == board.size().columns();
            match (offset % PITCH, symbol) {
                (0, '|') if border => {}
                (0, '|') => board.set_wall(Cell::new(row, column), Side::West, true),
                _ if border => return Err(self.error(offset, "the border is open here; it needs `|`")),
                (_, ' ') => {}
                (0, _) => return Err(self.error(offset, "between two cells, write `|` for a wall or a space")),
                _ => {
                    let cell = Cell::new(row, column);
                    let piece = Piece::ALL
                        .into_iter()
                        .find(|&piece| symbol_of(piece).eq_ignore_ascii_case(&symbol))
                        .ok_or_else(|| self.error(offset, format!("a wall cannot stand inside cell {cell}")))?;
                    if board.start().piece_at(cell).is_some() {
                        return Err(self.error(offset, format!("cell {cell} holds two pieces")));
                    }
                    board.put(cell, Some(piece));
                }
            }
        }
        Ok(())
    }
}

fn symbol_of(piece: Piece) -> char {
    match piece {
        Piece::Ball => 'o',
        Piece::Square => '#',
        Piece::Hole => 'x',
    }
}

impl Board {
    /// Reads a diagram given line by line. Indentation and empty lines are ignored.
    pub fn from_lines<'a>(lines: impl IntoIterator<Item = &'a str>) -> Result<Self, DiagramError> {
        let lines: Vec<_> = (lines.into_iter().enumerate())
            .map(|(index, line)| Line { index, indent: line.len() - line.trim_start().len(), text: line.trim() })
            .filter(|line| !line.text.is_empty())
            .collect();
        let (Some(top), Some(bottom)) = (lines.first(), lines.last()) else {
            return Err(DiagramError { line: 0, offset: 0, cause: "the board has no lines".into() });
        };
        let width = top.text.len();
        top.check_shape(width)?;
        if width % PITCH != 1 {
            return Err(top.error(0, "the top border must be `+---` for each column, then `+`"));
        }
        lines.iter().try_for_each(|line| line.check_shape(width))?;
        if lines.len().is_multiple_of(2) {
            return Err(bottom.error(0, "a line is missing: walls and cells alternate, from border to border"));
        }
        let (rows, columns) = (lines.len() / 2, width / PITCH);
        let size = Size::new(rows, columns)
            .ok_or_else(|| top.error(0, format!("the board is {rows} × {columns}; boards are 1 × 1 to 16 × 16")))?;
        let mut board = Self::blank(size);
        for (index, line) in lines.iter().enumerate() {
            match index % 2 {
                0 => line.read_walls(&mut board, index / 2)?,
                _ => line.read_cells(&mut board, index / 2)?,
            }
        }
        Ok(board)
    }
}

impl FromStr for Board {
    type Err = DiagramError;

    fn from_str(diagram: &str) -> Result<Self, DiagramError> {
        Self::from_lines(diagram.lines())
    }
}

impl TryFrom<Vec<String>> for Board {
    type Error = DiagramError;

    fn try_from(lines: Vec<String>) -> Result<Self, DiagramError> {
        Self::from_lines(lines.iter().map(String::as_str))
    }
}

impl From<Board> for Vec<String> {
    fn from(board: Board) -> Self {
        board.to_string().lines().map(String::from).collect()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (maze, start, columns) = (self.maze(), self.start(), self.size().columns());
        let mut diagram = "+---".repeat(columns) + "+";
        for row in 0..self.size().rows() {
            let cells = (0..columns).map(|column| Cell::new(row, column));
            diagram.push_str("\n|");
            for cell in cells.clone() {
                let wall = if maze.has_wall(cell, Side::East) { '|' } else { ' ' };
                diagram.extend([' ', start.piece_at(cell).map_or(' ', symbol_of), ' ', wall]);
            }
            diagram.push_str("\n+");
            diagram.extend(cells.map(|cell| if maze.has_wall(cell, Side::South) { "---+" } else { "   +" }));
        }
        f.write_str(&diagram)
    }
}
