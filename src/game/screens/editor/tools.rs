//! Drawing on the board with the pointer or the keyboard.

use bevy::{input_focus::InputFocus, prelude::*};

use super::Workpiece;
use crate::{
    game::{
        stage::{Lens, Spot},
        ui::{Gesture, Phase},
    },
    rules::{Board, Cell, Piece, Side},
};

/// The part of a cell, on each side of an edge, that counts as the edge.
const EDGE_MARGIN: f32 = 0.2;

#[derive(Resource)]
pub struct Hand {
    /// What a click on a cell puts there. None is the eraser.
    pub tool: Option<Piece>,
    pub cursor: Option<Spot>,
    stroke: Option<Stroke>,
}

/// A press and its drag, which undo treats as one edit.
struct Stroke {
    at: Vec2,
    is_on_walls: bool,
    /// Decided by the first thing touched: a stroke that starts on a wall erases walls.
    adds: Option<bool>,
    has_changed: bool,
}

impl Default for Hand {
    fn default() -> Self {
        Self { tool: Some(Piece::Ball), cursor: None, stroke: None }
    }
}

impl Hand {
    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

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

pub(super) fn draw(
    In(Gesture { phase, at, .. }): In<Gesture>,
    hand: ResMut<Hand>,
    mut work: ResMut<Workpiece>,
    lens: Res<Lens>,
) {
    let (hand, board) = (hand.into_inner(), work.level().board);
    let is_inner =
        |spot: &Spot| !matches!(*spot, Spot::Edge(cell, side) if board.maze().neighbour(cell, side).is_none());
    let under = |pixel, margin| Spot::under(pixel, &lens, board.size(), margin).filter(is_inner);
    hand.cursor = under(at, EDGE_MARGIN).filter(|_| phase != Phase::Left);
    match phase {
        Phase::Down(button) => {
            let is_erasing = button != PointerButton::Primary || hand.tool.is_none();
            let is_on_walls = !matches!(hand.cursor, Some(Spot::Cell(_)));
            hand.stroke = Some(Stroke { at, is_on_walls, adds: is_erasing.then_some(false), has_changed: false });
        }
        Phase::Dragged => {}
        Phase::Up => return hand.stroke = None,
        Phase::Moved | Phase::Left => return,
    }
    let Some(stroke) = &mut hand.stroke else { return };
    // A quick drag reports few points, so those between are filled in.
    let (from, steps) = (stroke.at, (stroke.at.distance(at) / 3.0).ceil().clamp(1.0, 2000.0));
    let margin = if stroke.is_on_walls { EDGE_MARGIN } else { 0.0 };
    let mut drawn = board;
    for spot in (1..=steps as usize).filter_map(|step| under(from.lerp(at, step as f32 / steps), margin)) {
        if matches!(spot, Spot::Edge(..)) == stroke.is_on_walls {
            apply(&mut drawn, spot, hand.tool, *stroke.adds.get_or_insert(!has(&board, spot, hand.tool)));
        }
    }
    stroke.at = at;
    if drawn != board {
        stroke.has_changed |= work.edit(stroke.has_changed, |state| state.change_board(|board| *board = drawn));
    }
}

pub(super) fn choose(In(tool): In<Option<Piece>>, mut hand: ResMut<Hand>) {
    hand.tool = tool;
}

pub(super) fn move_cursor(
    In(side): In<Side>,
    mut hand: ResMut<Hand>,
    work: Res<Workpiece>,
    mut focus: ResMut<InputFocus>,
) {
    let (board, cell) = (&work.level().board, hand.cell(&work.level().board));
    hand.cursor =
        Some(Spot::Cell(board.maze().neighbour(cell, side).filter(|_| hand.cursor.is_some()).unwrap_or(cell)));
    focus.clear();
}

/// Toggles the wall on one side of the cursor's cell, or else the piece in it.
pub(super) fn toggle(In(side): In<Option<Side>>, mut hand: ResMut<Hand>, mut work: ResMut<Workpiece>) {
    let cell = hand.cell(&work.level().board);
    hand.cursor = Some(Spot::Cell(cell));
    let spot = side.map_or(Spot::Cell(cell), |side| Spot::Edge(cell, side));
    work.edit(false, |state| state.change_board(|board| apply(board, spot, hand.tool, !has(board, spot, hand.tool))));
}
