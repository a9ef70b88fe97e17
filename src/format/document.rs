//! A whole file in either format.

use std::{ops::Range, path::Path};

use super::{
    Diagnostic, Level, Pack, ReadError, Source, diagrams,
    judge::{self, Layout},
    ron,
};

/// The two file formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Level packs and recordings.
    Ron,
    /// The contest problem's input. Bare board diagrams are read in its place, but never written.
    Judge,
}

impl Format {
    /// RON for a name that ends in `.ron`; otherwise judge text.
    pub fn of_name(path: &Path) -> Self {
        let is_ron = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"));
        if is_ron { Self::Ron } else { Self::Judge }
    }
}

/// The levels of a file, with what it takes to write them back the same way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    /// The levels.
    pub pack: Pack,
    /// The format that they came in.
    pub format: Format,
    /// The file's wall-bit order and spacing; the usual ones for RON.
    pub layout: Layout,
}

impl Document {
    /// Reads the file at `path`, or standard input for `-`.
    pub fn read(path: &Path) -> Result<Self, ReadError> {
        Ok(Self::parse(&Source::read(path)?)?)
    }

    /// Reads `source` in the format that it has.
    pub fn parse(source: &Source) -> Result<Self, Diagnostic> {
        let mut levels = Vec::new();
        let Contents { title, layout, .. } = source.for_each_level(|level| levels.push(level))?;
        Ok(Self { pack: Pack { title, levels }, format: source.format(), layout })
    }
}

/// Levels that can be gone through without all being in memory.
pub trait Levels {
    /// How many there are.
    fn count(&self) -> usize;

    /// Shows each to `visit`, in order.
    fn for_each(&self, visit: &mut dyn FnMut(&Level));
}

impl Levels for Vec<Level> {
    fn count(&self) -> usize {
        self.len()
    }

    fn for_each(&self, visit: &mut dyn FnMut(&Level)) {
        self.iter().for_each(visit);
    }
}

/// What a file holds besides its levels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    /// Empty if it has none.
    pub title: String,
    /// The file's wall-bit order and spacing; the usual ones for RON.
    pub layout: Layout,
    /// The lines of scores under a closing heading of judge text.
    pub answers: Option<Range<usize>>,
}

impl Source {
    /// Hands over the levels one at a time, so that a large file is never held as boards.
    /// An error may come after some levels have been visited.
    #[inline]
    pub fn for_each_level(&self, mut visit: impl FnMut(Level)) -> Result<Contents, Diagnostic> {
        match self.format() {
            Format::Ron => Ok(Contents { title: ron::read_each(self, &mut visit)?, ..Contents::default() }),
            Format::Judge if self.is_diagrams() => {
                diagrams::read(self, visit, drop)?;
                Ok(Contents::default())
            }
            Format::Judge => {
                let judge::Reading { layout, answers, .. } = judge::read(self, |case| visit(case.into()))?;
                Ok(Contents { title: String::new(), layout, answers })
            }
        }
    }
}
