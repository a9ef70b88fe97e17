//! Drawing with a mouse or a finger. Points are in cells, east and south of the board's corner.

use bevy::prelude::*;

use super::{
    editing::Editing,
    pen::{Pen, Tool, toggle_piece},
};
use crate::{
    game::{
        host::{Gesture, Phase},
        stage::{Spot, cell_at, point_under},
    },
    rules::{Board, Cell, Cells, Piece, Side, Size},
};

/// How near an edge counts as on it, for a tool other than the wall's.
const EDGE_MARGIN: f32 = 0.2;
/// A stroke that starts this near two lines follows the one that it first moves along.
const CORNER_MARGIN: f32 = 0.35;
/// How far a wall stroke goes before its line is settled.
const SETTLED: f32 = 0.7;

/// A press and its drag. It is one edit, made afresh from the board before it as the pointer moves.
pub(super) struct Stroke {
    pointer: u64,
    kind: Kind,
    from: Vec2,
    at: Vec2,
    level: usize,
    before: Board,
    drawn: Board,
}

enum Kind {
    /// Along the line of these edges, once that is settled. It erases if told to, or if it starts on a wall.
    Walls { side: Option<Side>, erases: bool },
    /// Fills the cells that it crosses.
    Cells { crossed: Cells, piece: Option<Piece> },
    /// Carries a piece. If it never leaves its cell, it is a click with the tool for `piece`.
    Carry { from: Cell, has_left: bool, piece: Piece },
}

/// The axis that runs across the edges on this side of cells, and the one that runs along them.
fn axes(side: Side) -> [usize; 2] {
    if side == Side::East { [0, 1] } else { [1, 0] }
}

/// How far `point` is from the nearest line of east or south edges.
fn distance(point: Vec2, side: Side) -> f32 {
    (point - point.round())[axes(side)[0]].abs()
}

/// The cell that owns an inner edge: the one on the line nearest to `point`, and so far `along` that line.
fn edge_at(point: Vec2, side: Side, along: f32, size: Size) -> Option<Cell> {
    let (mut middle, [across_axis, along_axis]) = (point.round() - 0.5, axes(side));
    middle[along_axis] = along;
    cell_at(middle + Vec2::AXES[across_axis], size).and(cell_at(middle, size))
}

fn nearest_side(point: Vec2) -> Side {
    if distance(point, Side::East) < distance(point, Side::South) { Side::East } else { Side::South }
}

/// The inner edge nearest to `point`, if it is within `margin`.
fn edge_near(point: Vec2, margin: f32, size: Size) -> Option<Spot> {
    let side = nearest_side(point);
    let cell = edge_at(point, side, point[axes(side)[1]], size).filter(|_| distance(point, side) <= margin);
    cell.map(|cell| Spot::Edge(cell, side))
}

/// What a mouse that hovers there would draw on.
fn spot_at(point: Vec2, tool: Tool, size: Size) -> Option<Spot> {
    match tool {
        Tool::Wall => edge_near(point, 0.5, size),
        Tool::Piece(_) | Tool::Erase => edge_near(point, EDGE_MARGIN, size).or(cell_at(point, size).map(Spot::Cell)),
    }
}

impl Kind {
    /// A mouse has shown the edge that it is on, so any tool draws walls there. A finger is too blunt for that.
    fn starting(point: Vec2, tool: Tool, hovered: Option<Spot>, board: &Board) -> Self {
        let edge = edge_near(point, EDGE_MARGIN, board.size());
        let is_aimed = edge.is_some() && edge == hovered;
        let is_on_wall = matches!(edge, Some(Spot::Edge(cell, side)) if board.maze().has_wall(cell, side));
        let held = cell_at(point, board.size()).filter(|&cell| board.start().piece_at(cell).is_some());
        match (tool, held) {
            (Tool::Erase, _) if is_aimed || is_on_wall => Self::Walls { side: None, erases: true },
            (Tool::Erase, _) => Self::Cells { crossed: Cells::EMPTY, piece: None },
            (Tool::Piece(piece), Some(from)) if !is_aimed => Self::Carry { from, has_left: false, piece },
            (Tool::Piece(piece), None) if !is_aimed => Self::Cells { crossed: Cells::EMPTY, piece: Some(piece) },
            _ => Self::Walls { side: None, erases: false },
        }
    }
}

impl Stroke {
    /// Takes the pointer to `to`, and returns the board that the stroke then makes.
    fn extend(&mut self, to: Vec2, is_ending: bool) -> Board {
        let (mut board, from, last) = (self.before, self.from, std::mem::replace(&mut self.at, to));
        match &mut self.kind {
            Kind::Walls { side, erases } => {
                let line = side.unwrap_or_else(|| line_of(from, to));
                *side = side.or((from.distance(to) > SETTLED).then_some(line));
                draw_walls(&mut board, from, to, line, *erases);
            }
            Kind::Cells { crossed, piece } => {
                // A quick drag reports few points, so those between are filled in.
                let steps = (last.distance(to) * 16.0).ceil().clamp(1.0, 2000.0);
                let points = (1..=steps as usize).map(|step| last.lerp(to, step as f32 / steps));
                *crossed |= points.filter_map(|point| cell_at(point, board.size())).collect();
                crossed.iter().for_each(|cell| board.put(cell, *piece));
            }
            Kind::Carry { from, has_left, piece } => {
                let (under, start) = (cell_at(to, board.size()), board.start());
                *has_left |= under != Some(*from);
                let cell = under.unwrap_or(*from);
                board.put(*from, start.piece_at(cell));
                board.put(cell, start.piece_at(*from));
                if is_ending && !*has_left {
                    toggle_piece(&mut board, cell, *piece);
                }
            }
        }
        board
    }
}

/// The side of the edges that a stroke follows.
fn line_of(from: Vec2, to: Vec2) -> Side {
    let (is_at_corner, moved) = ((from - from.round()).abs().max_element() < CORNER_MARGIN, (to - from).abs());
    match is_at_corner && moved.max_element() > EDGE_MARGIN {
        true if moved.y > moved.x => Side::East,
        true => Side::South,
        false => nearest_side(from),
    }
}

/// Changes each edge whose middle the stroke has come near, or else the one that it started on.
fn draw_walls(board: &mut Board, from: Vec2, to: Vec2, side: Side, erases: bool) {
    let [start, end] = [from, to].map(|point| point[axes(side)[1]]);
    let span = start.min(end) - 0.25..=start.max(end) + 0.25;
    let mut middles = Vec::from_iter((0..Size::MAX).map(|index| index as f32 + 0.5).filter(|at| span.contains(at)));
    if end < start {
        middles.reverse();
    }
    middles.extend(middles.is_empty().then_some(start));
    let cells = Vec::from_iter(middles.into_iter().filter_map(|along| edge_at(from, side, along, board.size())));
    let builds = !erases && cells.first().is_some_and(|&first| !board.maze().has_wall(first, side));
    cells.into_iter().for_each(|cell| board.set_wall(cell, side, builds));
}

pub(super) fn draw(In(gesture): In<Gesture>, pen: ResMut<Pen>, mut document: Editing) {
    let (pen, board, level) = (pen.into_inner(), document.level().board, document.state().index);
    let (Gesture { pointer, phase, .. }, point) = (gesture, point_under(&gesture, board.size()));
    // A key may have changed the level meanwhile.
    pen.stroke.take_if(|stroke| (stroke.level, stroke.drawn) != (level, board));
    // A second finger must not join the first one's stroke.
    if pen.stroke.as_ref().is_some_and(|stroke| stroke.pointer != pointer) {
        return;
    }
    let tool = if phase == Phase::OtherDown { Tool::Erase } else { pen.tool };
    match phase {
        Phase::Moved => return pen.cursor = spot_at(point, tool, board.size()),
        Phase::Left => return pen.lift(),
        Phase::Down | Phase::OtherDown => {
            let kind = Kind::starting(point, tool, pen.cursor, &board);
            pen.stroke = Some(Stroke { pointer, kind, from: point, at: point, level, before: board, drawn: board });
        }
        Phase::Dragged | Phase::Up => {}
    }
    pen.cursor.take_if(|spot| Some(*spot) != spot_at(point, tool, board.size()));
    let Some(stroke) = &mut pen.stroke else { return };
    stroke.drawn = stroke.extend(point, phase == Phase::Up);
    if stroke.drawn != board {
        if board != stroke.before {
            document.take_back();
        }
        document.edit(|state| state.change_board(|board| *board = stroke.drawn));
    }
    pen.stroke.take_if(|_| phase == Phase::Up);
}
