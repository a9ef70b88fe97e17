//! Writing judge text.

use std::fmt::{self, Write};

use super::{Packed, WallOrder};
use crate::{
    format::{Level, Levels, Pack},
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

fn write_line(out: &mut impl Write, is_packed: bool, symbols: impl Iterator<Item = char>) -> fmt::Result {
    for (index, symbol) in symbols.enumerate() {
        if index > 0 && !is_packed {
            out.write_char(' ')?;
        }
        out.write_char(symbol)?;
    }
    out.write_char('\n')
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

/// As [`write()`], for levels that need not all be in memory.
pub fn write_each(mut out: &mut dyn Write, levels: &dyn Levels, layout: Layout) -> fmt::Result {
    let mut written = writeln!(out, "{}", levels.count());
    levels.for_each(&mut |level| written = written.and_then(|()| write_case_to(&mut out, level, layout, |_| {})));
    written
}

/// One case, from its header to its tilts.
pub(crate) fn write_case(level: &Level, layout: Layout, arrange: impl FnMut(&mut [Cell])) -> String {
    let mut text = String::new();
    write_case_to(&mut text, level, layout, arrange).expect("a string takes any text");
    text
}

fn write_case_to(
    out: &mut impl Write,
    level: &Level,
    layout: Layout,
    mut arrange: impl FnMut(&mut [Cell]),
) -> fmt::Result {
    let board = level.board.padded();
    let side = board.size().rows();
    let [balls, squares, holes] = Piece::ALL.map(|piece| board.start().cells(piece).len());
    writeln!(out, "{side} {balls} {squares} {holes} {}", level.tilts().len())?;
    for row in 0..side {
        let digits = (0..side).map(|column| layout.order.digit(board.maze(), Cell::new(row, column)).into());
        write_line(out, layout.packed.digits, digits)?;
    }
    for piece in Piece::ALL {
        let mut cells = Vec::from(board.start().cells(piece));
        cells.sort_unstable();
        arrange(&mut cells);
        cells.into_iter().try_for_each(|cell| writeln!(out, "{} {}", cell.row() + 1, cell.column() + 1))?;
    }
    write_line(out, layout.packed.tilts, level.tilts().iter().map(|tilt| tilt.raised.letter()))
}

/// What `pack` has that judge text cannot hold, a sentence for each kind.
pub fn losses(pack: &Pack) -> Vec<String> {
    let mut losses = Losses::default();
    pack.levels.iter().for_each(|level| losses.add(level));
    losses.sentences(&pack.title)
}

/// A count of what judge text cannot hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    titles: usize,
    notes: usize,
    claims: usize,
    oblong_boards: usize,
}

impl Losses {
    /// Counts what one more level would lose.
    pub fn add(&mut self, level: &Level) {
        self.titles += usize::from(!level.title.is_empty());
        self.notes += usize::from(!level.note.is_empty());
        self.claims += usize::from(level.claim().is_some());
        self.oblong_boards += usize::from(level.board.size().rows() != level.board.size().columns());
    }

    /// A sentence for each kind, where the levels are those of a pack with this `title`.
    pub fn sentences(self, title: &str) -> Vec<String> {
        let kinds = [
            (self.titles + usize::from(!title.is_empty()), "title", "left out"),
            (self.notes, "note", "left out"),
            (self.claims, "claim", "left out"),
            (self.oblong_boards, "oblong board", "padded with closed cells"),
        ];
        let present = kinds.into_iter().filter(|&(count, ..)| count > 0);
        present.map(|(count, kind, fate)| format!("judge text cannot hold {kind}s: {count} {fate}")).collect()
    }
}
