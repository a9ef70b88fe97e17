//! Writing judge text.

use std::fmt::Write;

use super::{Packed, WallOrder};
use crate::{
    format::{Level, Pack},
    rules::{Cell, Piece},
};

/// The choices that the problem statement leaves open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// Which bit is which wall.
    pub order: WallOrder,
    /// Which symbols run together.
    pub packed: Packed,
}

fn push_line(text: &mut String, is_packed: bool, symbols: impl Iterator<Item = char>) {
    for (index, symbol) in symbols.enumerate() {
        if index > 0 && !is_packed {
            text.push(' ');
        }
        text.push(symbol);
    }
    text.push('\n');
}

/// The boards and tilts of `levels` as judge text. Oblong boards are padded with closed cells.
pub fn write(levels: &[Level], layout: Layout) -> String {
    write_arranged(levels, layout, |_| {})
}

/// As [`write()`], but `arrange` may reorder each list of pieces, which it is given in reading order.
pub fn write_arranged(levels: &[Level], layout: Layout, mut arrange: impl FnMut(&mut [Cell])) -> String {
    let mut text = format!("{}\n", levels.len());
    text.extend(levels.iter().map(|level| write_case(level, layout, &mut arrange)));
    text
}

/// One case, from its header to its tilts.
pub(in crate::format) fn write_case(level: &Level, layout: Layout, mut arrange: impl FnMut(&mut [Cell])) -> String {
    let board = level.board.padded();
    let side = board.size().rows();
    let [balls, squares, holes] = Piece::ALL.map(|piece| board.start().cells(piece).len());
    let mut text = format!("{side} {balls} {squares} {holes} {}\n", level.tilts().len());
    for row in 0..side {
        let digits = (0..side).map(|column| layout.order.digit(board.maze(), Cell::new(row, column)).into());
        push_line(&mut text, layout.packed.digits, digits);
    }
    for piece in Piece::ALL {
        let mut cells = Vec::from(board.start().cells(piece));
        cells.sort_unstable();
        arrange(&mut cells);
        for cell in cells {
            writeln!(text, "{} {}", cell.row() + 1, cell.column() + 1).expect("a string takes any text");
        }
    }
    push_line(&mut text, layout.packed.tilts, level.tilts().iter().map(|tilt| tilt.raised.letter()));
    text
}

/// What `pack` has that judge text cannot hold, a sentence for each kind.
pub fn losses(pack: &Pack) -> Vec<String> {
    let count = |has: fn(&Level) -> bool| pack.levels.iter().filter(|level| has(level)).count();
    let kinds = [
        (count(|level| !level.title.is_empty()) + usize::from(!pack.title.is_empty()), "title", "left out"),
        (count(|level| !level.note.is_empty()), "note", "left out"),
        (count(|level| level.claim().is_some()), "claim", "left out"),
        (
            count(|level| level.board.size().rows() != level.board.size().columns()),
            "oblong board",
            "padded with closed cells",
        ),
    ];
    let present = kinds.into_iter().filter(|&(count, ..)| count > 0);
    present.map(|(count, kind, fate)| format!("judge text cannot hold {kind}s: {count} {fate}")).collect()
}
