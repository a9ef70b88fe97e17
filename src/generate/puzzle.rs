//! Puzzles with a proved par, found by changing a random board a little at a time.

use std::ops::RangeInclusive;

use rand::{RngExt, seq::SliceRandom};

use super::{
    quality,
    random::{Random, pick, random_walls},
};
use crate::{
    format::Level,
    rules::{Board, Cell, Cells, Piece, Side, Size, Tilts},
};

/// The work allowed for one puzzle, in solver nodes. Counting nodes, not seconds, keeps seeds portable.
const PATIENCE: usize = 8_000_000;
/// Changes without progress before starting again from a new board.
const STALL: usize = 1_500;

/// The flaws of a maze with pointless cells: more than any without them can have.
const UNSOUND: usize = usize::MAX / 2;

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

/// A board with its distance from being a good puzzle; at 0 it is one.
struct Draft {
    board: Board,
    flaws: usize,
    pointless: Cells,
    solution: Tilts,
}

/// A clearable puzzle with a shortest solution as its recording. No part of its board is pointless,
/// every ball and hole matters to the solution, and, from two squares and par 4 up, greed misses par.
/// `stop` can end the search early.
pub fn puzzle(recipe: &Recipe, random: &mut Random, stop: &dyn Fn() -> bool) -> Result<Level, RecipeError> {
    if recipe.balls == 0 || recipe.squares == 0 || recipe.par.is_empty() || *recipe.par.end() == 0 {
        return Err(RecipeError::Empty);
    }
    if recipe.balls.saturating_add(recipe.squares).saturating_add(recipe.holes) > recipe.size.area().len() {
        return Err(RecipeError::Crowded(recipe.size));
    }
    let mut work = 0;
    let mut draft = judged(recipe, random_board(recipe, random), usize::MAX, &mut work);
    let mut stalled = 0;
    while draft.flaws > 0 {
        if work > PATIENCE || stop() {
            return Err(RecipeError::NotFound);
        }
        let (board, to_beat) = match stalled {
            STALL => (random_board(recipe, random), usize::MAX),
            _ => (changed(&draft, random), draft.flaws),
        };
        let next = judged(recipe, board, to_beat, &mut work);
        stalled = if next.flaws < to_beat { 0 } else { stalled + 1 };
        if next.flaws <= to_beat {
            draft = next;
        }
    }
    Ok(Level::from(draft.board).recorded(draft.solution))
}

fn random_board(recipe: &Recipe, random: &mut Random) -> Board {
    let walls = random.random_range(14..=24);
    let mut board = random_walls(random, recipe.size, walls);
    let mut cells: Vec<_> = recipe.size.cells().collect();
    cells.shuffle(random);
    let counts = Piece::ALL.into_iter().zip([recipe.balls, recipe.squares, recipe.holes]);
    for (cell, piece) in cells.into_iter().zip(counts.flat_map(|(piece, count)| std::iter::repeat_n(piece, count))) {
        board.put(cell, Some(piece));
    }
    board
}

/// The board with one wall built or removed, or one piece moved.
fn changed(draft: &Draft, random: &mut Random) -> Board {
    let mut board = draft.board;
    let cells: Vec<_> = board.size().cells().collect();
    let walls: Vec<_> = board.maze().inner_walls().collect();
    let (cell, start) = (pick(random, &cells), board.start());
    if !draft.pointless.is_empty() && random.random_ratio(2, 3) {
        // A ball can only come into a cell along its row or its column.
        let lost = pick(random, &Vec::from_iter(draft.pointless.iter()));
        let cell = pick(random, &[lost, Cell::new(lost.row(), cell.column()), Cell::new(cell.row(), lost.column())]);
        let side = pick(random, &Side::ALL);
        board.set_wall(cell, side, !board.maze().has_wall(cell, side));
        return board;
    }
    match random.random_range(0..4) {
        // Left to drift, boards grow bare, since open floor has the fewest flaws.
        0 | 1 if random.random_range(0..=cells.len() / 8) + cells.len() / 4 >= walls.len() => {
            board.set_wall(cell, pick(random, &Side::ALL), true)
        }
        0 | 1 => {
            let (cell, side) = pick(random, &walls);
            board.set_wall(cell, side, false);
        }
        _ => {
            let pieces: Vec<(Cell, Piece)> = start.pieces().collect();
            let (from, piece) = pick(random, &pieces);
            board.put(from, start.piece_at(cell));
            board.put(cell, Some(piece));
        }
    }
    board
}

/// Counts flaws, the cheapest to find first, and gives up once there are more than `to_beat`.
fn judged(recipe: &Recipe, board: Board, to_beat: usize, work: &mut usize) -> Draft {
    let pointless = quality::pointless_cells(&board);
    let mut draft = Draft { board, flaws: 0, pointless, solution: Tilts::default() };
    *work += 100 + board.size().area().len();
    if !pointless.is_empty() {
        // Mending the maze comes first, since it needs no solver.
        return Draft { flaws: UNSOUND + pointless.len(), ..draft };
    }
    let solution = quality::bounded_solve(&board);
    *work += solution.nodes;
    let par = solution.tilts.len();
    draft.flaws += 4 * (recipe.squares - solution.score) + if solution.proved { 0 } else { 8 };
    draft.flaws += recipe.par.start().saturating_sub(par).min(1_000_000) + par.saturating_sub(*recipe.par.end());
    if solution.score < recipe.squares || !solution.proved {
        // It cannot be judged further, and must not look better than a board that can.
        draft.flaws += 2 * (recipe.balls + recipe.holes);
    } else if draft.flaws <= to_beat {
        // One square is always best fetched directly, and the shortest puzzles leave no room for a trap.
        let is_too_plain = recipe.squares > 1 && *recipe.par.end() > 3 && quality::greed_makes_par(&board, par);
        draft.flaws += 2 * quality::idle_pieces(&board, &solution.tilts) + usize::from(is_too_plain);
        *work += solution.nodes * recipe.holes;
    }
    draft.solution = solution.tilts;
    draft
}
