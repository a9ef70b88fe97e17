//! Holding judge text to the statement's lines, which a Python solution may count on.

use std::iter;

use super::{SIZE, TILTS, outside, trap};
use crate::{
    format::{
        Fault, counted,
        judge::{Case, Layout, lines::is_separator},
    },
    rules::Piece,
};

/// Where a case starts, and what decides its lines. It is smaller than twice the shortest case's text.
#[derive(Clone, Debug)]
pub(super) struct Shape {
    start: u32,
    /// Where the number of tilts stands.
    tilts_place: u32,
    tilts: u32,
    pieces: u16,
    side: u8,
}

/// What the statement puts on one line.
#[derive(Clone, Copy)]
enum Line {
    Numbers(usize, &'static str),
    Digits(usize),
    Tilts(usize),
}

impl Shape {
    pub fn of(case: &Case) -> Self {
        let pieces: usize = Piece::ALL.into_iter().map(|piece| case.board.start().cells(piece).len()).sum();
        // No text that is read comes near 4 GiB.
        let [start, .., tilts_place] = case.header.map(|offset| offset as u32);
        Self {
            start,
            tilts_place,
            tilts: case.tilts.len() as u32,
            pieces: pieces as u16,
            side: case.board.size().rows() as u8,
        }
    }

    pub fn start(&self) -> usize {
        self.start as usize
    }

    /// Each of the judge's limits that the case breaks.
    pub fn broken_limits(&self) -> impl Iterator<Item = Fault> {
        let size = outside(self.start(), "the board size S", self.side.into(), SIZE);
        size.into_iter().chain(outside(self.tilts_place as usize, "the number of tilts Q", self.tilts as usize, TILTS))
    }

    fn lines(&self) -> impl Iterator<Item = Line> {
        iter::once(Line::Numbers(5, "S N M K Q"))
            .chain(iter::repeat_n(Line::Digits(self.side.into()), self.side.into()))
            .chain(iter::repeat_n(Line::Numbers(2, "one piece's row and column"), self.pieces.into()))
            .chain([Line::Tilts(self.tilts as usize)])
    }
}

/// The first line that does not hold just what the statement puts there.
pub(super) fn wrong_line(text: &str, body: usize, shapes: &[Shape], layout: Layout) -> Option<Fault> {
    let offset_of = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    let first_line = text[..body].rfind('\n').map_or(0, |end| end + 1);
    if first_line > 0 && text[..body].trim().is_empty() {
        return Some(Fault::new(0, "a blank first line would break a program that reads by lines"));
    }
    let expected = iter::once(Line::Numbers(1, "T")).chain(shapes.iter().flat_map(Shape::lines));
    text[body..].split('\n').zip(expected).find_map(|(line, expected)| {
        let (items, symbols) = items_and_symbols(line);
        let is_uneven = |is_packed: bool| items != if is_packed { symbols.min(1) } else { symbols };
        let what = match expected {
            Line::Numbers(count, what) if items != count => what.into(),
            Line::Digits(count) if symbols != count => format!("a row of {}", counted(count, "digit")),
            Line::Tilts(count) if symbols != count => format!("the case's {}", counted(count, "tilt")),
            Line::Digits(_) if is_uneven(layout.packed.digits) => {
                return Some(trap(offset_of(line), "spacing that differs from the rest of the grids"));
            }
            Line::Tilts(_) if is_uneven(layout.packed.tilts) => {
                return Some(trap(offset_of(line), "spacing that differs from the rest of the tilts"));
            }
            _ => return None,
        };
        Some(Fault::new(
            offset_of(line),
            format!("a program that reads by lines needs {what} on this line, and no more"),
        ))
    })
}

/// The number of items on `line`, and of characters in them.
fn items_and_symbols(line: &str) -> (usize, usize) {
    let (mut items, mut symbols, mut was_gap) = (0, 0, true);
    for c in line.chars() {
        let is_gap = c == ' ' || (!c.is_ascii_alphanumeric() && is_separator(c));
        items += usize::from(was_gap && !is_gap);
        symbols += usize::from(!is_gap);
        was_gap = is_gap;
    }
    (items, symbols)
}
