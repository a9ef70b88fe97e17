//! The best sequence so far, which prunes every search.

use super::space::Space;
use crate::rules::{Board, Cell, Cells, Tilt, Tilts};

/// The best sequence so far, and the bounds that a better one must keep.
#[derive(Clone)]
pub(super) struct Best<'a> {
    pub board: &'a Board,
    pub within: usize,
    pub tilts: Tilts,
    pub score: usize,
    pub ceiling: usize,
    pub lost: Cells,
}

impl<'a> Best<'a> {
    pub fn new(board: &'a Board, within: usize, lost: Cells) -> Self {
        Self { board, within, tilts: Tilts::default(), score: 0, ceiling: board.squares() - lost.len(), lost }
    }

    /// The score and the length, one of which changes with the sequence.
    pub fn record(&self) -> (usize, usize) {
        (self.score, self.tilts.len())
    }

    /// Whether `score` in that many tilts is better.
    pub fn is_beaten_by(&self, score: usize, tilts: usize) -> bool {
        score > self.score || (score == self.score && tilts < self.tilts.len())
    }

    /// Takes the best beginning of `tilts` if it is better. The score comes from the rules, not the search.
    pub fn offer(&mut self, tilts: &[Tilt]) {
        let mut position = self.board.start();
        for (&tilt, length) in tilts.iter().take(self.within).zip(1..) {
            position = position.tilted(self.board.maze(), tilt);
            let score = self.board.score_at(&position);
            if self.is_beaten_by(score, length) {
                (self.score, self.tilts) = (score, tilts[..length].to_vec().into());
            }
        }
    }

    /// The squares, from those that the sequence leaves to those that it collects first.
    pub fn hardest_squares(&self) -> Vec<Cell> {
        let (mut position, mut squares) = (self.board.start(), Vec::new());
        for &tilt in self.tilts.iter() {
            let before = position.squares;
            position = position.tilted(self.board.maze(), tilt);
            squares.extend((before - position.squares).iter());
        }
        squares.extend(position.squares.iter());
        squares.reverse();
        squares
    }

    /// Whether going on from `state`, reached in `depth` tilts, might beat this.
    #[inline]
    pub fn may_improve<S: Space>(&self, space: &S, state: &S::State, depth: usize) -> bool {
        let sooner = self.tilts.len().saturating_sub(depth + 1);
        (self.score < self.ceiling
            && depth < self.within
            && space.may_reach(state, self.score + 1, self.within - depth))
            || (sooner > 0 && space.may_reach(state, self.score, sooner))
    }
}
