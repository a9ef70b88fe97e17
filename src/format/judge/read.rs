//! Reading a whole judge file, and finding its wall-bit order on the way.

use std::ops::Range;

use super::{
    Layout, Packed, WallOrder, blame, closing,
    lines::{body_start, is_separator, words},
    scanner::Scanner,
};
use crate::{
    format::{Diagnostic, Fault, Level, Recording, Source},
    rules::{Board, Cell, Maze, Tilts},
};

/// What a judge file has besides its cases.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The wall-bit order and spacing.
    pub layout: Layout,
    /// From the number of cases to whatever closes the file. Before it is a heading.
    pub body: Range<usize>,
    /// The lines of scores under a closing heading.
    pub answers: Option<Range<usize>>,
}

/// One case of a judge file.
#[derive(Clone, Debug)]
pub struct Case {
    /// The maze and its pieces.
    pub board: Board,
    /// The instructions.
    pub tilts: Tilts,
    /// The byte offsets of S, N, M, K and Q.
    pub header: [usize; 5],
}

impl Case {
    /// The balls in the order that `source` lists them, and the offset just past the last number of the case.
    /// Only a mistaken program depends on these, so reading does not keep them.
    pub(crate) fn listing(&self, source: &Source) -> (Vec<Cell>, usize) {
        Scanner { text: source.text(), at: self.header[0] }.listing().expect("the case was read from this text")
    }
}

impl From<Case> for Level {
    #[inline]
    fn from(Case { board, tilts, .. }: Case) -> Self {
        Self { recording: (!tilts.is_empty()).then_some(Recording { tilts, score: None }), ..board.into() }
    }
}

/// Hands each case to `visit`, then returns how the file is laid out.
/// An error may come after some cases have been visited.
#[inline]
pub fn read(source: &Source, visit: impl FnMut(Case)) -> Result<Reading, Diagnostic> {
    read_cases(source.text(), visit).map_err(|fault| source.locate(fault))
}

fn read_cases(text: &str, mut visit: impl FnMut(Case)) -> Result<Reading, Fault> {
    let at = body_start(text).ok_or_else(|| blame::no_body(text))?;
    let mut scanner = Scanner { text, at };
    let count = scanner.number().ok_or_else(|| scanner.expected_number("the number of cases T"))?;
    let first_case = scanner;
    // Any two orders that fit a grid give the same maze, so a case need not wait for the final choice.
    let mut orders: Vec<_> = WallOrder::all().collect();
    let (mut packed_digits, mut packed_tilts) = (None, None);
    for case in 1..=count {
        let start = scanner;
        let header = scanner.header().map_err(|fault| blame::header(start, at, fault, (case, count)))?;
        let body = scanner.body(&header).map_err(|fault| blame::grid_line(text, &header, fault).in_case(case))?;
        let mut maze = None;
        orders.retain(|order| {
            Maze::from_walls(header.size, order.walls(&body.bits)).map(|fit| maze = Some(fit)).is_some()
        });
        let maze = maze.ok_or_else(|| blame::walls(first_case, &header, case))?;
        if packed_digits.is_none() && header.size.columns() > 1 {
            packed_digits = words(&text[header.grid..]).next().map(|word| word.chars().nth(1).is_some());
        }
        if packed_tilts.is_none() && body.tilts.len() > 1 {
            packed_tilts =
                text[..scanner.at].trim_end_matches(is_separator).chars().nth_back(1).map(|c| !is_separator(c));
        }
        let board = Board::new(maze, body.start).expect("each piece was checked as it was read");
        visit(Case { board, tilts: body.tilts, header: header.offsets });
    }
    let answers = if scanner.is_done() { None } else { closing::answers(scanner, count)? };
    // Where one kind never has two symbols in a row, it is taken to be spaced like the other.
    let packed = Packed {
        digits: packed_digits.or(packed_tilts).unwrap_or(false),
        tilts: packed_tilts.or(packed_digits).unwrap_or(false),
    };
    Ok(Reading { layout: Layout { order: orders[0], packed }, body: at..scanner.at, answers })
}
