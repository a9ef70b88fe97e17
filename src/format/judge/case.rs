//! Reading the items of one case, before its digits are taken as walls.

use super::{
    lines::{is_digit, is_number, is_separator, is_tilts},
    scanner::Scanner,
};
use crate::{
    format::{Fault, counted},
    rules::{Cell, Cells, Piece, Position, Size, Tilt, Tilts},
};

const HEADER: [&str; 5] = [
    "the board size S",
    "the number of balls N",
    "the number of squares M",
    "the number of holes K",
    "the number of tilts Q",
];

/// The first line of a case.
pub(super) struct Header {
    pub size: Size,
    pieces: [usize; 3],
    tilts: usize,
    /// Where each of the five numbers stands.
    pub offsets: [usize; 5],
    /// Where the grid starts.
    pub grid: usize,
}

/// The rest of a case.
pub(super) struct Body {
    /// The cells whose digit has the bit 8, 4, 2 and 1.
    pub bits: [Cells; 4],
    pub start: Position,
    pub tilts: Tilts,
}

impl Scanner<'_> {
    #[inline]
    pub(super) fn header(&mut self) -> Result<Header, Fault> {
        let (mut numbers, mut offsets) = ([0; 5], [0; 5]);
        for (index, name) in HEADER.into_iter().enumerate() {
            offsets[index] = self.at;
            numbers[index] = self.number().ok_or_else(|| self.expected_number(name))?;
        }
        let [side, balls, squares, holes, tilts] = numbers;
        let size = Size::new(side, side)
            .ok_or_else(|| Fault::new(offsets[0], format!("the board size is {side}; boards are 1 × 1 to 16 × 16")))?;
        if balls.saturating_add(squares).saturating_add(holes) > side * side {
            let [balls, squares, holes] = [counted(balls, "ball"), counted(squares, "square"), counted(holes, "hole")];
            return Err(Fault::new(offsets[1], format!("{balls}, {squares} and {holes} do not fit a {size} board")));
        }
        Ok(Header { size, pieces: [balls, squares, holes], tilts, offsets, grid: self.at })
    }

    #[inline]
    pub(super) fn body(&mut self, header: &Header) -> Result<Body, Fault> {
        // A copy lives in registers.
        let mut local = *self;
        let body =
            Body { bits: local.bits(header.size)?, start: local.pieces(header)?, tilts: local.tilts(header.tilts)? };
        *self = local;
        Ok(body)
    }

    /// The balls of a case that has been read, as it lists them, and the offset just past its last number.
    pub(super) fn listing(mut self) -> Option<(Vec<Cell>, usize)> {
        let header = self.header().ok()?;
        self.bits(header.size).ok()?;
        let mut cell = |_| self.pair().map(|(row, column)| Cell::new(row - 1, column - 1));
        let mut cells: Vec<_> = (0..header.pieces.iter().sum()).map(&mut cell).collect::<Option<_>>()?;
        cells.truncate(header.pieces[0]);
        Some((cells, self.text[..self.at].trim_end_matches(is_separator).len()))
    }

    #[inline(always)]
    fn bits(&mut self, size: Size) -> Result<[Cells; 4], Fault> {
        let bits = self.grid(size.rows()).map_err(|row| self.expected_digit(row))?;
        if self.is_glued_digit() {
            return Err(Fault::new(self.at, format!("the grid has more digits than a {size} board has cells")));
        }
        Ok(bits.map(Cells::from_rows))
    }

    #[inline(always)]
    fn pieces(&mut self, header: &Header) -> Result<Position, Fault> {
        let side = header.size.rows();
        let (mut placed, mut taken, mut before) = ([Cells::EMPTY; 3], [0_u16; Size::MAX], Cells::EMPTY);
        for (piece, count) in Piece::ALL.into_iter().zip(header.pieces) {
            for index in 1..=count {
                let at = self.at;
                let Some((row, column)) = self.pair() else {
                    return Err(self.expected_number(&format!("the row and column of {piece} {index} of {count}")));
                };
                if row.wrapping_sub(1) >= side || column.wrapping_sub(1) >= side {
                    return Err(off_the_board(at, piece, index, (row, column), side));
                }
                let (columns, bit) = (&mut taken[row - 1], 1 << (column - 1));
                if *columns & bit != 0 {
                    return Err(shared_cell(at, piece, index, Cell::new(row - 1, column - 1), placed));
                }
                *columns |= bit;
            }
            placed[piece as usize] = Cells::from_rows(taken) - before;
            before |= placed[piece as usize];
        }
        let [balls, squares, holes] = placed;
        Ok(Position { balls, squares, holes })
    }

    #[inline(always)]
    fn tilts(&mut self, count: usize) -> Result<Tilts, Fault> {
        // Room for the judge's most; a header may promise anything.
        let mut tilts = Vec::with_capacity(30);
        if let Some((letters, rest)) = self.spaced(count) {
            let read = letters.iter().map(|&[letter, _]| Tilt::from_letter(letter.into()));
            if read.clone().fold(true, |all, tilt| all & tilt.is_some()) {
                tilts.extend(read.map(|tilt| tilt.unwrap_or(Tilt::ALL[0])));
                *self = rest;
            }
        }
        while tilts.len() < count {
            tilts.push(self.tilt().ok_or_else(|| self.expected_tilt(tilts.len(), count))?);
        }
        if { *self }.tilt().is_some() && is_tilts(self.word()) && !self.starts_words() {
            return Err(Fault::new(self.at, format!("too many tilts: the header promises {count}")));
        }
        Ok(tilts.into())
    }

    /// A fault here, or just after the last item if the file has ended.
    #[cold]
    pub(super) fn fault(self, cause: String) -> Fault {
        Fault::new(if self.is_done() { self.text.trim_end().len() } else { self.at }, cause)
    }

    #[cold]
    pub(super) fn expected_number(self, what: &str) -> Fault {
        self.fault(match self.word() {
            "" => format!("the file ends before {what}"),
            word if is_number(word) => {
                format!("{} is too large for {what}", self.quoted())
            }
            _ => format!("expected {what}, but found {}", self.quoted()),
        })
    }

    #[cold]
    fn expected_digit(self, row: usize) -> Fault {
        self.fault(match self.word().chars().next() {
            None => format!("the file ends before row {} of the grid is complete", row + 1),
            Some(found) => format!("{found:?} in row {} of the grid is not a hex digit (0-9, A-F)", row + 1),
        })
    }

    #[cold]
    fn expected_tilt(self, read: usize, count: usize) -> Fault {
        self.fault(match self.word().chars().next() {
            Some(found) if !is_digit(found) => format!("{found:?} is not a tilt; tilts are N, E, S and W"),
            Some(_) if read == 0 => {
                format!("expected the first tilt, but found {}; check the counts in the header", self.quoted())
            }
            _ => format!("too few tilts: the header promises {count}, but the case has {read}"),
        })
    }
}

#[cold]
fn off_the_board(at: usize, piece: Piece, index: usize, (row, column): (usize, usize), side: usize) -> Fault {
    let place = format!("{piece} {index} at ({row}, {column})");
    Fault::new(at, format!("{place} is off the board; rows and columns count from 1 to {side}"))
}

#[cold]
fn shared_cell(at: usize, piece: Piece, index: usize, cell: Cell, placed: [Cells; 3]) -> Fault {
    let other = Piece::ALL.into_iter().find(|&other| placed[other as usize].contains(cell)).unwrap_or(piece);
    Fault::new(at, format!("two pieces in one cell: {piece} {index} is at {cell}, which already holds a {other}"))
}
