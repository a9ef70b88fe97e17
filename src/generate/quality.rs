//! What makes a legal board a good puzzle.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{clearing::par, player::ApparentDistance, positions::PositionGraph};
use crate::rules::{Board, Cell, Cells, Piece, Position, Side, Tilt};

/// The most arrangements of the balls that are looked at for one board.
const HORIZON: usize = 1_000;

/// Cells that are cut off, that lie in a patch where no ball ever rolls, or that hold a square which none reaches.
pub(super) fn pointless_cells(board: &Board) -> Cells {
    let (maze, area) = (board.maze(), board.size().area());
    let unvisited = area - rolled_over(board);
    let has_unvisited_neighbour = |side: Side| (unvisited - maze.walls(side)).shifted(side, 1) & unvisited;
    let patches = Side::ALL.into_iter().fold(Cells::EMPTY, |all, side| all | has_unvisited_neighbour(side));
    let cut_off = area - maze.region(board.start().balls.iter().next().unwrap_or(Cell::new(0, 0)));
    cut_off | patches | (unvisited & board.start().squares)
}

/// Cells that a ball can be brought into.
fn rolled_over(board: &Board) -> Cells {
    let Position { balls, holes, .. } = board.start();
    let area = board.size().area();
    let mut arrangements = IndexSet::with_hasher(FxBuildHasher);
    arrangements.insert((balls, holes));
    let (mut untouched, mut next) = (area - balls, 0);
    while let Some(&(balls, holes)) = arrangements.get_index(next).filter(|_| next < HORIZON && !untouched.is_empty()) {
        next += 1;
        for tilt in Tilt::ALL {
            let after = Position { balls, squares: untouched, holes }.tilted(board.maze(), tilt);
            untouched = after.squares;
            arrangements.insert((after.balls, after.holes));
        }
    }
    area - untouched
}

/// The holes and extra balls that `solution` would work just as well without.
pub(super) fn idle_pieces(board: &Board, solution: &[Tilt], work: &mut usize) -> usize {
    let is_idle = |&(cell, piece): &(Cell, Piece)| {
        let mut without = *board;
        without.put(cell, None);
        let clears_without = || without.score(solution) == board.squares();
        match piece {
            Piece::Square => false,
            Piece::Ball => clears_without(),
            // A hole can also matter by barring a shorter way.
            Piece::Hole => clears_without() && par(&without, work).is_none_or(|par| par >= solution.len()),
        }
    };
    board.start().pieces().filter(is_idle).count()
}

/// The board without each wall, in turn, that makes no difference to its par of `tilts`.
pub(super) fn without_idle_walls(board: &Board, tilts: usize, work: &mut usize) -> Board {
    board.maze().inner_walls().fold(*board, |with, (cell, side)| {
        let mut without = with;
        without.set_wall(cell, side, false);
        if par(&without, work) == Some(tilts) { without } else { with }
    })
}

/// Whether one of the first tilts that look best begins a shortest solution.
pub(super) fn has_obvious_opening(graph: &PositionGraph) -> bool {
    let openings = graph.moves(PositionGraph::START).iter();
    let looks = |&index: &usize| ApparentDistance::of(graph.position(index));
    let (best, par) = (openings.clone().map(looks).min(), graph.distance(PositionGraph::START));
    let is_on_the_way = |&index: &usize| graph.distance(index).map(|left| left + 1) == par;
    openings.filter(|index| Some(looks(index)) == best).any(is_on_the_way)
}

/// Whether always heading for the nearest points, and the most of them, clears the board in `par` tilts.
pub(super) fn greed_makes_par(board: &Board, par: usize) -> bool {
    let (mut position, mut tilts) = (board.start(), 0);
    while !position.squares.is_empty() {
        let Some((next, taken)) = nearest_points(board, position, par - tilts) else { return false };
        (position, tilts) = (next, tilts + taken);
    }
    true
}

fn nearest_points(board: &Board, from: Position, most_tilts: usize) -> Option<(Position, usize)> {
    let mut seen = rustc_hash::FxHashSet::from_iter([from]);
    let mut layer = vec![from];
    for tilts in 1..=most_tilts {
        let moves = layer.iter().flat_map(|position| Tilt::ALL.map(|tilt| position.tilted(board.maze(), tilt)));
        layer = moves.filter(|&next| seen.insert(next)).collect();
        let richest = *layer.iter().min_by_key(|position| position.squares.len())?;
        if richest.squares != from.squares {
            return Some((richest, tilts));
        }
    }
    None
}
