//! A file of cases as a program meets it.

use crate::{
    format::{
        Diagnostic, Document, Format, Level, Source,
        judge::{self, Packed},
    },
    rules::{Board, Cell, Tilt, Tilts},
};

/// The cases of one file, with the details of its text that only a mistaken program depends on.
#[derive(Clone, Debug)]
pub struct Input(pub(super) Vec<Case>);

#[derive(Clone, Debug)]
pub(super) struct Case {
    pub board: Board,
    pub tilts: Tilts,
    /// In the order that the file lists them.
    pub balls: Vec<Cell>,
    /// The characters from the last number to the last letter: a tilt, or none for a blank.
    pub typed: Vec<Option<Tilt>>,
}

impl Input {
    /// The cases of `source`, as they are typed if it is judge text.
    pub fn read(source: &Source) -> Result<Self, Diagnostic> {
        if source.format() == Format::Ron || source.is_diagrams() {
            return Ok(Self::of_levels(&Document::parse(source)?.pack.levels, Packed::default()));
        }
        let mut cases = Vec::new();
        judge::read(source, |case| {
            let (balls, end) = case.listing(source);
            let characters = source.text()[end..].chars().map(|c| Tilt::from_letter(judge::lines::narrow(c)));
            let mut left = case.tilts.len();
            let is_needed = |tilt: &Option<Tilt>| {
                let is_needed = left > 0;
                left = left.saturating_sub(tilt.is_some().into());
                is_needed
            };
            let typed = characters.take_while(is_needed).collect();
            cases.push(Case { board: case.board, tilts: case.tilts, balls, typed });
        })?;
        Ok(Self(cases))
    }

    /// `levels` as Tiltboard writes them in judge text.
    pub fn of_levels(levels: &[Level], packed: Packed) -> Self {
        let text = judge::write(levels, judge::Layout { packed, ..Default::default() });
        Self::read(&Source::new("levels", text)).expect("our own judge text is valid")
    }

    /// The board and the tilts of the case at `index`.
    pub fn level(&self, index: usize) -> Option<Level> {
        self.0.get(index).map(|case| Level::from(case.board).recorded(case.tilts.clone()))
    }

    /// The true score of each case.
    pub fn scores(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|case| case.board.score(&case.tilts))
    }
}
