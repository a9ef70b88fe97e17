//! A file of cases as a program meets it.

use crate::{
    format::{
        Format, Level, Source,
        judge::{self, Packed},
    },
    rules::{Board, Cell, Tilt, Tilts},
};

/// The cases of a good file. They are read afresh each time, as boards are far larger than text.
#[derive(Debug)]
pub struct Input(pub Source);

/// A case, with the details of its text that only a mistaken program depends on.
pub(super) struct Case<'a> {
    pub board: Board,
    pub tilts: Tilts,
    /// In the order that the file lists them.
    pub balls: Vec<Cell>,
    /// The rest of the file, from the end of the case's last number.
    after_numbers: &'a str,
}

impl Case<'_> {
    pub fn score(&self) -> usize {
        self.board.score(&self.tilts)
    }

    /// The characters from the last number to the last letter: a tilt, or none for a blank.
    pub fn typed(&self) -> impl Iterator<Item = Option<Tilt>> {
        let mut left = self.tilts.len();
        let characters = self.after_numbers.chars().map(|c| Tilt::from_letter(judge::lines::narrow(c)));
        characters.take_while(move |tilt| {
            let is_needed = left > 0;
            left = left.saturating_sub(tilt.is_some().into());
            is_needed
        })
    }
}

impl Input {
    /// `levels` as Tiltboard writes them in judge text.
    pub fn of_levels(levels: &[Level], packed: Packed) -> Self {
        Self(Source::new("levels", judge::write(levels, judge::Layout { packed, ..Default::default() })))
    }

    /// Shows each case to `visit` with its index, as it is typed if the file is judge text.
    /// A fault ends the cases; reporting it is for whoever opened the file.
    pub(super) fn for_each(&self, visit: &mut dyn FnMut(usize, &Case)) {
        let (source, mut index) = (&self.0, 0);
        let mut visit = |case: &Case| {
            visit(index, case);
            index += 1;
        };
        if source.format() == Format::Ron || source.is_diagrams() {
            let as_text = |level| Self::of_levels(&[level], Packed::default()).for_each(&mut |_, case| visit(case));
            source.for_each_level(as_text).ok();
        } else {
            let as_typed = |case: judge::Case| {
                let (balls, end) = case.listing(source);
                visit(&Case { board: case.board, tilts: case.tilts, balls, after_numbers: &source.text()[end..] });
            };
            judge::read(source, as_typed).ok();
        }
    }

    /// The board and the tilts of the case at `index`.
    pub fn level(&self, index: usize) -> Option<Level> {
        let mut level = None;
        self.for_each(&mut |at, case| {
            if at == index {
                level = Some(Level::from(case.board).recorded(case.tilts.clone()));
            }
        });
        level
    }
}
