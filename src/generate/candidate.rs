//! A board on trial, and how far it is from being the puzzle that was asked for.

use std::ops::{RangeInclusive, Sub};

use super::{
    clearing::{Clearing, Shortfall, clearing},
    difficulty::{Difficulty, RUNS},
    player::Player,
    positions::PositionGraph,
    quality, random_keys,
};
use crate::rules::{Board, Cells, Tilt, Tilts};

/// From this par up, a puzzle must not open with the obvious tilt, nor fall to random keys.
const SERIOUS_PAR: usize = 9;
/// The share of runs that random keys may win. One in ten is promised, and a sample must bear that out.
const MOST_LUCK: f64 = 0.05;
/// The runs of a first rating, which most boards fail, and the tenths by which it may be wrong.
const FIRST_RUNS: u32 = 6;
const FIRST_ERROR: usize = 4;
/// The runs of a rating that is good enough to compare flawed boards by.
const ROUGH_RUNS: u32 = 24;

/// What is wrong with a board. Less is better, and each kind is worse than any number of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Flaws {
    None,
    /// The runs in a hundred that random keys win, if those are too many.
    Luck(u8),
    /// A weighted sum of all else that is wrong with how it plays.
    Play(usize),
    /// How far it is from being proved clearable.
    Unsolved(usize),
    /// The number of pointless cells.
    Maze(usize),
}

impl Flaws {
    pub const WORST: Self = Self::Maze(usize::MAX);
}

pub(super) struct Candidate {
    pub board: Board,
    pub flaws: Flaws,
    pub pointless: Cells,
    pub solution: Tilts,
}

/// The ranges that a puzzle's par and difficulty must lie in.
pub(super) struct Target {
    pub par: RangeInclusive<usize>,
    pub difficulty: RangeInclusive<Difficulty>,
}

/// Measures boards against a target.
pub(super) struct Assessor {
    pub target: Target,
    /// The work done so far, in units of about one position or solver node.
    pub work: usize,
}

impl Assessor {
    /// Counts flaws, the cheapest to find first, and gives up once there are more than `to_beat`.
    pub fn assess(&mut self, board: Board, to_beat: Flaws) -> Candidate {
        let pointless = quality::pointless_cells(&board);
        let flaws = Flaws::Maze(pointless.len());
        let candidate = Candidate { board, flaws, pointless, solution: Tilts::default() };
        self.work += 100 + board.size().area().len();
        if !pointless.is_empty() {
            return candidate;
        }
        let Clearing { tilts, graph } = match clearing(&board, &mut self.work) {
            Ok(clearing) => clearing,
            Err(Shortfall { squares, proved }) => {
                return Candidate { flaws: Flaws::Unsolved(squares + if proved { 0 } else { 2 }), ..candidate };
            }
        };
        let flaws = self.play_flaws(&board, &tilts, graph, to_beat);
        Candidate { flaws, solution: tilts, ..candidate }
    }

    /// The flaws of a solved board. One weighs as much as a tenth of a point of difficulty.
    fn play_flaws(&mut self, board: &Board, solution: &[Tilt], graph: Option<PositionGraph>, to_beat: Flaws) -> Flaws {
        let is_beaten = |flaws| flaws > 0 && Flaws::Play(flaws) > to_beat;
        let mut flaws = 3 * outside(solution.len(), *self.target.par.start(), *self.target.par.end()).min(1_000_000);
        if is_beaten(flaws) {
            return Flaws::Play(flaws);
        }
        // One square is always best fetched directly, and the shortest puzzles leave no room for a trap.
        let needs_trap = board.squares() > 1 && *self.target.par.end() > 3;
        flaws += 3 * usize::from(needs_trap && quality::greed_makes_par(board, solution.len()));
        flaws += 5 * quality::idle_pieces(board, solution, &mut self.work);
        if is_beaten(flaws) {
            return Flaws::Play(flaws);
        }

        let graph = graph.unwrap_or_else(|| PositionGraph::around(board, solution, &|| false));
        self.work += graph.len();
        let is_serious = solution.len() >= SERIOUS_PAR;
        flaws += 3 * usize::from(is_serious && quality::has_obvious_opening(&graph));
        flaws += self.tenths_off_target(&graph, |off| is_beaten(flaws + off), flaws == 0);
        if flaws > 0 {
            return Flaws::Play(flaws);
        }

        let luck = if is_serious { random_keys::share_on(board, &graph) } else { 0.0 };
        self.work += 2 * graph.len();
        if luck > MOST_LUCK { Flaws::Luck((luck * 100.0) as u8) } else { Flaws::None }
    }

    /// How far the difficulty is from the target. Only a board that may be flawless gets the full rating.
    fn tenths_off_target(
        &mut self,
        graph: &PositionGraph,
        is_too_far: impl Fn(usize) -> bool,
        is_otherwise_flawless: bool,
    ) -> usize {
        let (least, most) = (self.target.difficulty.start().tenths(), self.target.difficulty.end().tenths());
        let mut player = Player::new(graph);
        let mut off_after = |runs| {
            let waste = player.mean_waste(runs);
            self.work += runs as usize * (20 + waste as usize) / 10;
            usize::from(outside(Difficulty::of_waste(waste).tenths(), least, most))
        };
        let first = off_after(FIRST_RUNS);
        if is_too_far(first.saturating_sub(FIRST_ERROR)) {
            return first;
        }
        match off_after(ROUGH_RUNS) {
            0 if is_otherwise_flawless => off_after(RUNS),
            rough => rough,
        }
    }
}

/// How far `value` lies outside the range from `least` to `most`.
fn outside<T: Copy + Ord + Sub<Output = T>>(value: T, least: T, most: T) -> T {
    value.max(least) - value.min(most)
}
