//! The search for a puzzle, which changes a random board a little at a time.

use super::{
    candidate::{Assessor, Candidate, Flaws, Target},
    change::changed,
    quality::without_idle_walls,
    random::Random,
};
use crate::{format::Level, rules::Board};

/// The work allowed for one puzzle, as [`Assessor::work`] counts it. Counting work, not seconds, keeps seeds portable.
const PATIENCE: usize = 12_000_000;
/// For each cell of the board, the changes without progress before starting again from a new one.
const STALL: usize = 6;
/// How often a board is mended. Taking out its idle walls can bring flaws back, and mending can add such walls.
const ROUNDS: usize = 8;
/// The most cells of a board whose every wall must matter. Larger ones need walls just to bring balls everywhere.
const SMALL_AREA: usize = 49;

/// A puzzle that meets `target`, made from one of the boards that `new_board` gives.
/// There is none if patience runs out or `stop` says yes.
pub(super) fn search(
    target: Target,
    new_board: impl Fn(&mut Random) -> Board,
    random: &mut Random,
    stop: &dyn Fn() -> bool,
) -> Option<Level> {
    let mut search = Search { assessor: Assessor { target, work: 0 }, random, stop };
    while !search.is_over() {
        let board = new_board(search.random);
        if let Some(found) = search.attempt(board) {
            return Some(Level::from(found.board).recorded(found.solution));
        }
    }
    None
}

struct Search<'a> {
    assessor: Assessor,
    random: &'a mut Random,
    stop: &'a dyn Fn() -> bool,
}

impl Search<'_> {
    fn is_over(&self) -> bool {
        self.assessor.work > PATIENCE || (self.stop)()
    }

    /// Tries to make a puzzle of `board`.
    fn attempt(&mut self, mut board: Board) -> Option<Candidate> {
        for _ in 0..ROUNDS {
            let found = self.mended(board)?;
            if board.size().area().len() > SMALL_AREA {
                return Some(found);
            }
            board = without_idle_walls(&found.board, found.solution.len(), &mut self.assessor.work);
            if board == found.board {
                return Some(found);
            }
        }
        None
    }

    /// Keeps each change that is no worse, until no flaw is left or progress stalls.
    fn mended(&mut self, board: Board) -> Option<Candidate> {
        let (mut best, mut stalled) = (self.assessor.assess(board, Flaws::WORST), 0);
        while best.flaws != Flaws::None {
            if stalled == STALL * board.size().area().len() || self.is_over() {
                return None;
            }
            let next = self.assessor.assess(changed(&best, self.random), best.flaws);
            stalled = if next.flaws < best.flaws { 0 } else { stalled + 1 };
            if next.flaws <= best.flaws {
                best = next;
            }
        }
        Some(best)
    }
}
