//! Searching whole positions with many balls, where bounds prune little and the number of states is what counts.
//!
//! Three facts keep that number down. A tilt that collects and fills nothing is undone by the opposite
//! tilt, so the next must cross it. Before a tilt, it only matters how many balls each lane along it
//! holds, not where they lie. And with the same balls, fewer squares and holes left is never worse.

mod arrangements;
mod exhaustive;

use self::arrangements::Arrangements;
pub(super) use self::exhaustive::Exhaustive;
use super::{
    open::{self, Open},
    space::Space,
};
use crate::rules::{Board, Cells, Side, Tilt};

/// The bound on where balls could roll costs more than it saves, unless at most this many tilts remain.
const FEW_TILTS: usize = 3;

#[derive(Clone)]
pub(super) struct Crowd<'a> {
    board: &'a Board,
    open: &'a Open<'a>,
    /// The parts of the board that walls cut off from each other, of those that hold a square.
    regions: Vec<Cells>,
    /// Squares that count as collected from the start.
    granted: Cells,
}

/// The tilts that are worth making next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Next {
    NorthOrSouth,
    EastOrWest,
    Any,
}

impl Next {
    fn along(side: Side) -> Self {
        [Self::NorthOrSouth, Self::EastOrWest][side as usize % 2]
    }
}

#[derive(Clone, Copy)]
pub(super) struct State {
    pieces: open::State,
    next: Next,
    score: u16,
}

impl<'a> Crowd<'a> {
    pub fn new(board: &'a Board, open: &'a Open) -> Self {
        let (mut regions, mut squares) = (Vec::new(), board.start().squares);
        while let Some(square) = squares.iter().next() {
            let region = board.maze().region(square);
            regions.push(region);
            squares -= region;
        }
        Self { board, open, regions, granted: Cells::EMPTY }
    }

    /// The state after a square or hole has gone. Balls that can no longer score are left out.
    fn changed(&self, mut pieces: open::State) -> State {
        let squares = pieces.left & self.board.start().squares;
        let in_play = self.regions.iter().filter(|region| region.meets(squares));
        pieces.balls &= in_play.fold(Cells::EMPTY, |all, &region| all | region);
        State { pieces, next: Next::Any, score: self.open.score(&pieces) as u16 }
    }
}

impl Space for Crowd<'_> {
    type State = State;
    type Seen = Arrangements;

    fn start(&self) -> State {
        let start = self.open.start();
        self.changed(open::State { left: start.left - self.granted, ..start })
    }

    #[inline(always)]
    fn next(&self, state: &State, tilt: Tilt) -> Option<State> {
        if state.next != Next::Any && state.next != Next::along(tilt.raised) {
            return None;
        }
        let after = self.open.tilted(&state.pieces, tilt);
        if after.left != state.pieces.left {
            return Some(self.changed(after));
        }
        if state.next == Next::Any && after.balls == state.pieces.balls {
            return None;
        }
        // Rolling the balls to one end of the next tilt's lanes makes arrangements that will act alike equal.
        let across = [Side::East, Side::North][tilt.raised as usize % 2];
        let packed = self.open.tilted(&after, Tilt { raised: across });
        let pieces = if packed.left == after.left { packed } else { after };
        Some(State { pieces, next: Next::along(across), score: state.score })
    }

    #[inline]
    fn score(&self, state: &State) -> usize {
        state.score.into()
    }

    #[inline]
    fn may_reach(&self, state: &State, score: usize, tilts: usize) -> bool {
        tilts > FEW_TILTS || self.open.may_reach(&state.pieces, score, tilts)
    }

    /// Distance is no guide, since a hard square needs a pile of balls in the right place. So a state is
    /// worth more the fewer others have a ball where it has one, or have collected what it has.
    fn ranks<'a>(&self, layer: impl Iterator<Item = &'a State> + Clone) -> Vec<u64> {
        const WORTH: [u64; 2] = [1 << 32, 1 << 36];
        let marks = |state: &State| {
            let kinds = [state.pieces.balls, self.board.start().squares - state.pieces.left].into_iter().enumerate();
            kinds.flat_map(|(kind, cells)| cells.iter().map(move |cell| (kind, cell.index())))
        };
        let mut counts = [[0; 256]; 2];
        layer.clone().flat_map(marks).for_each(|(kind, cell)| counts[kind][cell] += 1);
        let worth = [0, 1].map(|kind| counts[kind].map(|count| WORTH[kind].checked_div(count).unwrap_or(0)));
        layer.map(|state| u64::MAX - marks(state).map(|(kind, cell)| worth[kind][cell]).sum::<u64>()).collect()
    }

    /// There is always another new arrangement, so a narrow pass would otherwise go on for thousands of tilts.
    fn patience(&self, width: usize) -> usize {
        48 + 4 * width.ilog2() as usize
    }
}
