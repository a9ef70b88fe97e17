//! Drawing on the board with the pointer or the keyboard.

use bevy::prelude::*;

use super::editing::Editing;
use crate::{
    game::{
        host::{Gesture, Phase},
        stage::{BoardCamera, Spot},
        ui::{View, shortcuts::KeyIndex},
    },
    rules::{Board, Cell, Piece},
};

/// The part of a cell, on each side of an edge, that counts as the edge.
const EDGE_MARGIN: f32 = 0.2;

#[derive(Resource)]
pub struct Pen {
    /// What a click on a cell puts there. None is the eraser.
    pub tool: Option<Piece>,
    pub cursor: Option<Spot>,
    stroke: Option<Stroke>,
}

/// A press and its drag, which undo treats as one edit.
struct Stroke {
    pointer: u64,
    at: Vec2,
    is_on_walls: bool,
    /// Decided by the first thing touched: a stroke that starts on a wall erases walls.
    adds: Option<bool>,
    has_changed: bool,
}

impl Default for Pen {
    fn default() -> Self {
        Self { tool: Some(Piece::Ball), cursor: None, stroke: None }
    }
}

impl Pen {
    pub fn lift(&mut self) {
        (self.cursor, self.stroke) = (None, None);
    }

    /// The cursor's cell, kept on the board.
    fn cell(&self, board: &Board) -> Cell {
        let (Spot::Cell(cell) | Spot::Edge(cell, _)) = self.cursor.unwrap_or(Spot::Cell(Cell::new(0, 0)));
        Cell::new(cell.row().min(board.size().rows() - 1), cell.column().min(board.size().columns() - 1))
    }
}

/// Whether `spot` has what `tool` would put there.
fn has(board: &Board, spot: Spot, tool: Option<Piece>) -> bool {
    match spot {
        Spot::Cell(cell) => board.start().piece_at(cell) == tool,
        Spot::Edge(cell, side) => board.maze().has_wall(cell, side),
    }
}

fn apply(board: &mut Board, spot: Spot, tool: Option<Piece>, adds: bool) {
    match spot {
        Spot::Cell(cell) => board.put(cell, tool.filter(|_| adds)),
        Spot::Edge(cell, side) => board.set_wall(cell, side, adds),
    }
}

pub(super) fn draw(In(Gesture { pointer, phase, at, size }): In<Gesture>, pen: ResMut<Pen>, mut document: Editing) {
    let (pen, board) = (pen.into_inner(), document.level().board);
    // A second finger must not join the first one's stroke.
    if pen.stroke.as_ref().is_some_and(|stroke| stroke.pointer != pointer) {
        return;
    }
    let camera = BoardCamera::new(board.size(), Rect::from_corners(Vec2::ZERO, size), Vec2::ZERO, false);
    let is_inner =
        |spot: &Spot| !matches!(*spot, Spot::Edge(cell, side) if board.maze().neighbour(cell, side).is_none());
    let under = |pixel, margin| Spot::under(pixel, &camera, board.size(), margin).filter(is_inner);
    pen.cursor = under(at, EDGE_MARGIN).filter(|_| phase != Phase::Left);
    match phase {
        Phase::Down | Phase::OtherDown => {
            let is_erasing = phase == Phase::OtherDown || pen.tool.is_none();
            let is_on_walls = !matches!(pen.cursor, Some(Spot::Cell(_)));
            pen.stroke =
                Some(Stroke { pointer, at, is_on_walls, adds: is_erasing.then_some(false), has_changed: false });
        }
        Phase::Dragged => {}
        Phase::Up | Phase::Left => return pen.stroke = None,
        Phase::Moved => return,
    }
    let Some(stroke) = &mut pen.stroke else { return };
    // A quick drag reports few points, so those between are filled in.
    let (from, steps) = (stroke.at, (stroke.at.distance(at) / 3.0).ceil().clamp(1.0, 2000.0));
    let margin = if stroke.is_on_walls { EDGE_MARGIN } else { 0.0 };
    let mut drawn = board;
    for spot in (1..=steps as usize).filter_map(|step| under(from.lerp(at, step as f32 / steps), margin)) {
        if matches!(spot, Spot::Edge(..)) == stroke.is_on_walls {
            apply(&mut drawn, spot, pen.tool, *stroke.adds.get_or_insert(!has(&board, spot, pen.tool)));
        }
    }
    stroke.at = at;
    if drawn != board {
        if stroke.has_changed {
            document.take_back();
        }
        stroke.has_changed = document.edit(|state| state.change_board(|board| *board = drawn));
    }
}

/// In the order of their keys.
pub(super) const TOOLS: [Option<Piece>; 4] = [Some(Piece::Ball), Some(Piece::Square), Some(Piece::Hole), None];

pub(super) fn choose(In(tool): In<Option<Piece>>, mut pen: ResMut<Pen>) {
    pen.tool = tool;
}

pub(super) fn choose_by_key(key: Res<KeyIndex>, mut pen: ResMut<Pen>) {
    pen.tool = TOOLS[key.0];
}

pub(super) fn move_cursor(key: Res<KeyIndex>, mut pen: ResMut<Pen>, document: Editing, mut view: ResMut<View>) {
    let (board, cell) = (&document.level().board, pen.cell(&document.level().board));
    pen.cursor =
        Some(Spot::Cell(board.maze().neighbour(cell, key.side()).filter(|_| pen.cursor.is_some()).unwrap_or(cell)));
    view.focus = None;
}

/// Toggles the wall on one side of the cursor's cell, or else the piece in it.
pub(super) fn toggle(In(is_wall): In<bool>, key: Res<KeyIndex>, mut pen: ResMut<Pen>, mut document: Editing) {
    let cell = pen.cell(&document.level().board);
    pen.cursor = Some(Spot::Cell(cell));
    let spot = if is_wall { Spot::Edge(cell, key.side()) } else { Spot::Cell(cell) };
    document.edit(|state| state.change_board(|board| apply(board, spot, pen.tool, !has(board, spot, pen.tool))));
}
