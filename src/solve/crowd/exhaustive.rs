//! The search that drops nothing, and so proves the best when it ends.
//!
//! Each square that it has to track multiplies its states, so it takes the easy ones for granted. If
//! nothing beats the best even then, nothing does. If something does but leaves a granted square, the
//! search begins again without granting that one.

use super::Crowd;
use crate::{
    rules::Cells,
    solve::{
        best::Best,
        budget::{Budget, Spent},
        search::{Progress, Search},
    },
};

pub(in crate::solve) struct Exhaustive<'a> {
    crowd: Crowd<'a>,
    search: Search<Crowd<'a>>,
    /// The best score when the granted squares were chosen.
    score: usize,
}

impl<'a> Exhaustive<'a> {
    /// This many squares are always tracked.
    pub const FEW_SQUARES: usize = 8;

    pub fn new(crowd: &Crowd<'a>, best: &Best) -> Self {
        let tracked = (crowd.board.squares() - best.score + 1).max(Self::FEW_SQUARES);
        Self::granting(crowd, best.hardest_squares().into_iter().skip(tracked).collect(), best)
    }

    fn granting(crowd: &Crowd<'a>, granted: Cells, best: &Best) -> Self {
        let crowd = Crowd { granted, ..crowd.clone() };
        Self { search: Search::new(&crowd, usize::MAX, best), crowd, score: best.score }
    }

    pub fn bytes(&self) -> usize {
        self.search.bytes()
    }

    /// Goes on for about `nodes` nodes. True once `best` is proved.
    pub fn advance(&mut self, nodes: usize, best: &mut Best, budget: &mut Budget) -> Result<bool, Spent> {
        let (board, pause) = (self.crowd.board, budget.nodes().saturating_add(nodes));
        // A better score shows that some tracked squares were easy after all.
        if best.score > self.score && board.squares() > Self::FEW_SQUARES {
            *self = Self::new(&self.crowd, best);
        }
        loop {
            match self.search.run(&self.crowd, pause, best, budget)? {
                Progress::Paused | Progress::Partial => return Ok(false),
                Progress::Complete => break,
                Progress::Overrated(tilts) => {
                    let missed = board.after(&tilts).start().squares & self.crowd.granted;
                    let hardest = best.hardest_squares().into_iter().filter(|&square| missed.contains(square));
                    *self = Self::granting(&self.crowd, self.crowd.granted - hardest.take(2).collect(), best);
                }
            }
        }
        // With a better score to look for and no end to the tilts, no state was pruned.
        if best.score < best.ceiling && best.within == usize::MAX {
            best.lost |= self.search.seen().always_left() & board.start().squares;
        }
        Ok(true)
    }
}
