//! The positions that play can reach, and how far each is from the goal.

use std::hash::{Hash, Hasher};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::rules::{Board, Maze, Position, Tilt, Tilts};

/// Enough for every position of nearly any small puzzle, and few enough to explore in milliseconds.
const MOST_POSITIONS: usize = 20_000;
/// Positions between two calls of the caller's `stop`.
const POLL: usize = 2_048;

/// A position that hashes only which cells are occupied. That is a third of the work, and nearly always differs.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Key(Position);

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.0.balls | self.0.squares | self.0.holes).hash(state);
    }
}

type Positions = IndexSet<Key, FxBuildHasher>;

/// Positions are numbered in the order in which they were found.
pub(super) struct PositionGraph {
    positions: Positions,
    /// Where the tilts that move something lead, one position after another.
    moves: Vec<usize>,
    /// Where the moves of each explored position begin, and where the last end.
    bounds: Vec<usize>,
    distances: Vec<Option<u32>>,
}

impl PositionGraph {
    /// The number of the position that play starts from.
    pub const START: usize = 0;

    /// Explores outwards from every position along `solution`, whose score is the goal. A board with too many
    /// positions thus keeps those nearest to a way that works. `stop` can end the exploring early.
    pub fn around(board: &Board, solution: &[Tilt], stop: &dyn Fn() -> bool) -> Self {
        let mut positions = IndexSet::from_iter([Key(board.start())]);
        let mut end = board.start();
        for &tilt in solution {
            end = end.tilted(board.maze(), tilt);
            positions.insert(Key(end));
        }
        Self::explore(board, positions, end.squares.len(), stop)
    }

    /// Explores from the start, with every square as the goal.
    pub fn towards_clearing(board: &Board) -> Self {
        Self::explore(board, IndexSet::from_iter([Key(board.start())]), 0, &|| false)
    }

    fn explore(board: &Board, mut positions: Positions, squares_left: usize, stop: &dyn Fn() -> bool) -> Self {
        let most = positions.len() + MOST_POSITIONS;
        let is_goal = |position: &Position| position.squares.len() <= squares_left;
        let (mut moves, mut bounds) = (Vec::new(), vec![0]);
        while let Some(&Key(from)) = positions.get_index(bounds.len() - 1).filter(|_| bounds.len() <= most) {
            if bounds.len().is_multiple_of(POLL) && stop() {
                break;
            }
            if !is_goal(&from) {
                moves.extend(moves_from(board, from).map(|to| positions.insert_full(Key(to)).0));
            }
            bounds.push(moves.len());
        }
        let distances = positions.iter().map(|Key(position)| is_goal(position).then_some(0)).collect();
        let mut graph = Self { positions, moves, bounds, distances };
        graph.measure_distances();
        graph
    }

    /// Breadth-first search backwards from the goals.
    fn measure_distances(&mut self) {
        // The moves into each position, as linked lists in one allocation.
        let mut latest = vec![None; self.len()];
        let mut arrivals = Vec::with_capacity(self.moves.len());
        for from in 0..self.len() {
            for &to in self.moves(from) {
                arrivals.push((from, latest[to].replace(arrivals.len())));
            }
        }
        let mut layer: Vec<_> = (0..self.len()).filter(|&index| self.distances[index].is_some()).collect();
        let (mut distance, mut farther) = (0, Vec::new());
        while !layer.is_empty() {
            distance += 1;
            for to in layer.drain(..) {
                while let Some(arrival) = latest[to] {
                    let from;
                    (from, latest[to]) = arrivals[arrival];
                    if self.distances[from].is_none() {
                        self.distances[from] = Some(distance);
                        farther.push(from);
                    }
                }
            }
            std::mem::swap(&mut layer, &mut farther);
        }
    }

    pub fn len(&self) -> usize {
        self.positions.len()
    }

    /// Whether every position that play can reach was explored.
    pub fn is_complete(&self) -> bool {
        self.bounds.len() > self.len()
    }

    pub fn position(&self, index: usize) -> &Position {
        &self.positions[index].0
    }

    /// Where one tilt can lead. A goal leads nowhere, and nor does a position that was not explored.
    pub fn moves(&self, index: usize) -> &[usize] {
        self.bounds.get(index + 1).map_or(&[], |&end| &self.moves[self.bounds[index]..end])
    }

    /// The fewest tilts to a goal; none from a dead end.
    pub fn distance(&self, index: usize) -> Option<u32> {
        self.distances[index]
    }

    /// The fewest tilts from the start to a goal.
    pub fn shortest_way(&self, maze: &Maze) -> Option<Tilts> {
        let mut at = *self.position(Self::START);
        let tilt_towards = |left| {
            let is_next =
                |next| self.positions.get_index_of(&Key(next)).and_then(|index| self.distance(index)) == Some(left);
            let tilt = Tilt::ALL.into_iter().find(|&tilt| is_next(at.tilted(maze, tilt)))?;
            at = at.tilted(maze, tilt);
            Some(tilt)
        };
        (0..self.distance(Self::START)?).rev().map(tilt_towards).collect()
    }

    /// The fewest squares that any position has left.
    pub fn fewest_squares(&self) -> usize {
        self.positions.iter().map(|Key(position)| position.squares.len()).min().unwrap_or(0)
    }
}

/// The position after each tilt that moves a ball.
pub(super) fn moves_from(board: &Board, from: Position) -> impl Iterator<Item = Position> {
    Tilt::ALL.into_iter().map(move |tilt| from.tilted(board.maze(), tilt)).filter(move |to| to.balls != from.balls)
}
