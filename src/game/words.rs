//! Users' text, and boards, in the words of a screen.

use unicode_width::UnicodeWidthChar;

use crate::{
    format::{counted, shortened},
    rules::{Board, Cells, Piece, Position, Side, Tilt},
    sim::History,
};

/// Printable `text`, cut to about the width of `most` Latin letters. An East Asian character counts as two.
pub fn fitted(text: &str, most: usize) -> String {
    let widths = text.chars().scan(0, |width, c| {
        *width += c.width().unwrap_or(1);
        Some(*width)
    });
    shortened(text, widths.take(4 * most).take_while(|&width| width <= most).count())
}

/// "up", "right", "down" or "left".
pub fn way(side: Side) -> &'static str {
    ["up", "right", "down", "left"][side as usize]
}

/// The way that each tilt rolls the balls.
pub fn arrows(tilts: &[Tilt]) -> String {
    tilts.iter().map(|tilt| tilt.rolls().arrow()).collect()
}

/// The first few of `count` numbers, which are given from 0 and written from 1.
pub fn numbered(indices: impl Iterator<Item = usize>, count: usize) -> String {
    const MOST: usize = 12;
    let shown = Vec::from_iter(indices.take(MOST).map(|index| (index + 1).to_string())).join(", ");
    if count > MOST { format!("{shown} and {} more", count - MOST) } else { shown }
}

/// Each cell as its row and column, in reading order.
pub fn listed(cells: Cells) -> String {
    let mut cells = Vec::from(cells);
    cells.sort_unstable();
    Vec::from_iter(cells.iter().map(ToString::to_string)).join(", ")
}

/// One kind of piece and where it is.
pub fn pieces(position: &Position, piece: Piece) -> String {
    match position.cells(piece) {
        cells if cells.is_empty() => format!("No {piece}s."),
        cells => format!("{} at {}.", counted(cells.len(), piece), listed(cells)),
    }
}

/// All that someone who cannot see the board needs to play it.
pub fn board(board: &Board, position: &Position) -> String {
    let walls = [(Side::East, "right of"), (Side::South, "below")].map(|(side, words)| {
        let cells = board.maze().walls(side) - board.size().border(side);
        if cells.is_empty() { String::new() } else { format!(" Walls {words} {}.", listed(cells)) }
    });
    let (rows, columns) = (counted(board.size().rows(), "row"), counted(board.size().columns(), "column"));
    let pieces = Piece::ALL.map(|piece| pieces(position, piece)).join(" ");
    format!("A board of {rows} and {columns}; places are row, then column. {pieces}{}", walls.concat())
}

/// What the last tilt to start does.
pub fn last_tilt(history: &History) -> String {
    let Some(last) = history.place().checked_sub(1) else { return String::new() };
    let (side, [before, after]) =
        (history.tilts()[last].rolls(), [last, last + 1].map(|place| history.position_at(place)));
    let told = |count: usize, noun, verb| {
        if count == 0 { String::new() } else { format!(" {} {verb}.", counted(count, noun)) }
    };
    let collected = told((before.squares - after.squares).len(), "square", "collected");
    let filled = told((before.holes - after.holes).len(), "hole", "filled");
    let left = counted(after.squares.len(), "square");
    format!("Rolled {}.{collected}{filled} {} {left} left.", way(side), pieces(&after, Piece::Ball))
}
