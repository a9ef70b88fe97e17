//! Searching whole positions, for boards whose graph is too large to finish.

use rustc_hash::FxHashSet;

use super::space::Space;
use crate::rules::{Board, Cells, Position, Side, Size, Tilt};

pub(super) struct Open<'a> {
    board: &'a Board,
    squares: usize,
    /// For each side, the cells that a ball rolling that way can enter.
    enterable: [Cells; 4],
    /// `stops[n][side]`: where a ball can rest with at most `n` others between it and the wall.
    stops: [[Cells; 4]; Size::MAX],
}

/// The balls and whatever else is left. Squares and holes never share a cell, so one set holds both.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub balls: Cells,
    pub left: Cells,
}

impl<'a> Open<'a> {
    pub fn new(board: &'a Board) -> Self {
        let maze = board.maze();
        let enterable = Side::ALL.map(|side| board.size().area() - maze.walls(side.opposite()));
        let mut stops = [Side::ALL.map(|side| maze.walls(side)); Size::MAX];
        for others in 1..Size::MAX {
            stops[others] =
                Side::ALL.map(|side| maze.walls(side) | stops[others - 1][side as usize].shifted(side.opposite(), 1));
        }
        Self { board, squares: board.squares(), enterable, stops }
    }

    /// Squares that no sequence collects.
    pub fn lost(&self) -> Cells {
        self.out_of_reach(&self.start()).last().unwrap_or(self.board.start().squares)
    }

    /// The state once every ball has come to rest.
    #[inline(always)]
    pub fn tilted(&self, state: &State, tilt: Tilt) -> State {
        let squares = self.squares_left(state);
        let after =
            Position { balls: state.balls, squares, holes: state.left - squares }.tilted(self.board.maze(), tilt);
        State { balls: after.balls, left: after.squares | after.holes }
    }

    /// How far the squares that are left lie from the balls.
    fn rank(&self, state: &State) -> u64 {
        // Each square costs the tilts that it is away; one that is lost for good costs far more.
        let (mut cost, mut left) = (0, self.squares_left(state).len());
        cost += 2 * left;
        for beyond in self.out_of_reach(state) {
            left = beyond.len();
            cost += left;
            if left == 0 {
                break;
            }
        }
        (cost + 64 * left) as u64
    }

    fn squares_left(&self, state: &State) -> Cells {
        state.left & self.board.start().squares
    }

    /// The squares that no ball could have reached after one more tilt, two more, and so on while
    /// that changes. Each ball is allowed its own choice of tilts and the most helpful neighbours.
    #[inline(always)]
    fn out_of_reach(&self, state: &State) -> impl Iterator<Item = Cells> {
        let others = state.balls.len().saturating_sub(1);
        let stops = &self.stops[others.min(Size::MAX - 1)];
        let deadly = if others == 0 { state.left & self.board.start().holes } else { Cells::EMPTY };
        let (mut fresh, mut visited, mut left) = (state.balls, state.balls, self.squares_left(state));
        std::iter::from_fn(move || {
            if fresh.is_empty() {
                return None;
            }
            let [north, east, south, west] = self.enterable.map(|cells| cells - deadly);
            let lanes = [
                fresh.spread(Side::North, north),
                fresh.spread(Side::East, east),
                fresh.spread(Side::South, south),
                fresh.spread(Side::West, west),
            ];
            fresh = Cells::EMPTY;
            for (&lane, &stops) in lanes.iter().zip(stops) {
                left -= lane;
                fresh |= (lane & stops) - visited;
            }
            visited |= fresh;
            Some(left)
        })
    }
}

impl Space for Open<'_> {
    type State = State;
    type Seen = FxHashSet<State>;

    fn start(&self) -> State {
        let Position { balls, squares, holes } = self.board.start();
        State { balls, left: squares | holes }
    }

    #[inline]
    fn next(&self, state: &State, tilt: Tilt) -> Option<State> {
        Some(self.tilted(state, tilt)).filter(|after| after.balls != state.balls)
    }

    #[inline]
    fn score(&self, state: &State) -> usize {
        self.squares - self.squares_left(state).len()
    }

    #[inline]
    fn may_reach(&self, state: &State, score: usize, tilts: usize) -> bool {
        self.out_of_reach(state).take(tilts).any(|left| self.squares - left.len() >= score)
    }

    fn ranks<'a>(&self, layer: impl Iterator<Item = &'a State> + Clone) -> Vec<u64> {
        layer.map(|state| self.rank(state)).collect()
    }
}
