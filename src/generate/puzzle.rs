//! Puzzles of a given size, with given pieces and a proved par.

use std::ops::RangeInclusive;

use super::{candidate::Target, change::random_board, difficulty::Difficulty, random::Random, search::search};
use crate::{format::Level, rules::Size};

/// What to generate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// The rows and columns.
    pub size: Size,
    /// The number of balls.
    pub balls: usize,
    /// The number of squares.
    pub squares: usize,
    /// The number of holes.
    pub holes: usize,
    /// The range that par must lie in.
    pub par: RangeInclusive<usize>,
}

impl Recipe {
    /// A recipe that suits a board of `size`.
    pub fn usual(size: Size) -> Self {
        let side = (size.rows() + size.columns()) / 2;
        let is_roomy = size.rows().min(size.columns()) >= 4;
        let squares = side.saturating_sub(2).max(1);
        Self {
            size,
            balls: 1 + usize::from(is_roomy),
            squares,
            holes: is_roomy.into(),
            par: if is_roomy { side } else { 1 }..=3 * side,
        }
    }
}

/// Why there is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecipeError {
    /// There is nothing to do, or nothing to do it with.
    #[error("a puzzle needs at least one ball and one square, and a par of at least 1")]
    Empty,
    /// There are more pieces than cells.
    #[error("that many pieces do not fit a {0} board")]
    Crowded(Size),
    /// The search ended, or was stopped.
    #[error("found no good puzzle of that kind; try a wider par range, another size or other numbers of pieces")]
    NotFound,
}

/// A clearable puzzle with a shortest solution as its recording. No part of its board is pointless,
/// every ball and hole matters to the solution, and, from two squares and par 4 up, greed misses par.
/// On up to 49 cells, every wall matters to par. From par 9 up, the first tilt is not the one that looks best,
/// and 200 random key presses clear it less than one time in ten. `stop` can end the search early.
pub fn puzzle(recipe: &Recipe, random: &mut Random, stop: &dyn Fn() -> bool) -> Result<Level, RecipeError> {
    let Recipe { size, balls, squares, holes, ref par } = *recipe;
    if balls == 0 || squares == 0 || par.is_empty() || *par.end() == 0 {
        return Err(RecipeError::Empty);
    }
    if balls.saturating_add(squares).saturating_add(holes) > size.area().len() {
        return Err(RecipeError::Crowded(size));
    }
    let target = Target { par: par.clone(), difficulty: Difficulty::from_tenths(0)..=Difficulty::MAX };
    let new_board = |random: &mut Random| random_board(size, [balls, squares, holes], random);
    search(target, new_board, random, stop).ok_or(RecipeError::NotFound)
}
