//! What a level's maker can improve it by: how many shortest solutions it has, and what it does not need.

use std::mem;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::positions::moves_from;
use crate::{
    rules::{Board, Cell, Cells, Side, Tilt},
    solve::{Limits, solve},
};

/// The positions that counting may visit.
const MOST_POSITIONS: usize = 200_000;
/// Solver nodes for trying the board without one part, and for all such tries together.
const NODES_FOR_A_PART: usize = 300_000;
const MOST_NODES: usize = 6_000_000;

/// The findings about one board. The work is bounded, and they are the same on every machine.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// How many sequences make par; none if there are too many positions to tell.
    pub shortest: Option<u64>,
    /// Balls and holes that change nothing: without any one, the solution still works and is still the best.
    pub idle_pieces: Cells,
    /// Likewise the walls on the east of these cells, and those on the south.
    idle_walls: [Cells; 2],
    /// Whether some part was too hard to decide, and so may be idle too.
    pub has_doubts: bool,
}

const EDGES: [Side; 2] = [Side::East, Side::South];

impl Analysis {
    /// `solution` must be a proved best. Once `stop` says yes, the rest is left undecided.
    pub fn of(board: &Board, solution: &[Tilt], stop: &dyn Fn() -> bool) -> Self {
        let (score, mut nodes, mut has_doubts) = (board.score(solution), 0, false);
        let mut is_idle = |remove: &dyn Fn(&mut Board)| {
            let mut without = *board;
            remove(&mut without);
            if without.score(solution) != score {
                return false;
            }
            let limits = Limits { nodes: NODES_FOR_A_PART, ..Limits::default() };
            let best = (nodes < MOST_NODES && !stop()).then(|| solve(&without, limits, stop));
            nodes += best.as_ref().map_or(0, |best| best.nodes);
            let is_beaten = best
                .as_ref()
                .is_some_and(|best| best.score > score || (best.score == score && best.tilts.len() < solution.len()));
            let is_proved = best.is_some_and(|best| best.proved);
            has_doubts |= !is_beaten && !is_proved;
            !is_beaten && is_proved
        };
        let pieces = (board.start().balls | board.start().holes).iter();
        let idle_pieces = pieces.filter(|&cell| is_idle(&|board| board.put(cell, None))).collect();
        let idle_walls = EDGES.map(|side| {
            let walled = (board.maze().walls(side) - board.size().border(side)).iter();
            walled.filter(|&cell| is_idle(&|board| board.set_wall(cell, side, false))).collect()
        });
        Self { shortest: count_ways(board, solution.len(), score, stop), idle_pieces, idle_walls, has_doubts }
    }

    /// The walls that change nothing, each as an edge of a cell.
    pub fn idle_walls(&self) -> impl Iterator<Item = (Cell, Side)> {
        self.idle_walls.into_iter().zip(EDGES).flat_map(|(cells, side)| cells.iter().map(move |cell| (cell, side)))
    }
}

/// A shortest way reaches each of its positions as early as can be, so only first arrivals count.
fn count_ways(board: &Board, par: usize, score: usize, stop: &dyn Fn() -> bool) -> Option<u64> {
    let (mut seen, mut layer) = (FxHashSet::default(), FxHashMap::from_iter([(board.start(), 1_u64)]));
    for _ in 0..par {
        seen.extend(layer.keys().copied());
        if seen.len() > MOST_POSITIONS || stop() {
            return None;
        }
        for (from, ways) in mem::take(&mut layer) {
            for to in moves_from(board, from).filter(|to| !seen.contains(to)) {
                let arrivals = layer.entry(to).or_default();
                *arrivals = arrivals.checked_add(ways)?;
            }
        }
    }
    layer
        .iter()
        .filter(|(end, _)| board.score_at(end) == score)
        .try_fold(0, |sum: u64, (_, &ways)| sum.checked_add(ways))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        generate::{change::random_board, seeded},
        rules::Size,
    };

    fn analysed(board: &Board) -> Analysis {
        Analysis::of(board, &solve(board, Limits::default(), &|| false).tilts, &|| false)
    }

    #[test]
    fn it_finds_what_changes_nothing_but_not_what_bars_a_shorter_way() {
        let board = "
            +---+---+---+
            | o |     # |
            +   +   +   +
            |           |
            +---+---+---+
            | x | o     |
            +---+   +   +
            |           |
            +---+---+---+";
        let analysis = analysed(&board.parse().unwrap());
        assert_eq!(analysis.idle_pieces, Cells::from_iter([Cell::new(2, 0), Cell::new(2, 1)]));
        let walls = Vec::from_iter(analysis.idle_walls());
        assert!(walls.contains(&(Cell::new(2, 0), Side::East)) && !walls.contains(&(Cell::new(0, 0), Side::East)));
        assert_eq!((analysis.shortest, analysis.has_doubts), (Some(1), false));
    }

    #[test]
    fn the_count_is_that_of_trying_every_sequence() {
        let (mut random, mut with_several) = (seeded(3), 0);
        for board in (0..80).map(|_| random_board(Size::clamped(4, 4), [2, 2, 1], &mut random)) {
            let best = solve(&board, Limits::default(), &|| false);
            let par = best.tilts.len() as u32;
            let sequence =
                |number: usize| Vec::from_iter((0..par).map(|digit| Tilt::ALL[number / 4_usize.pow(digit) % 4]));
            if par <= 7 {
                let ways = (0..4_usize.pow(par)).filter(|&number| board.score(&sequence(number)) == best.score).count();
                assert_eq!(analysed(&board).shortest, Some(ways as u64), "{board}");
                with_several += usize::from(ways > 1);
            }
        }
        assert!(with_several >= 5, "{with_several}");
    }
}
