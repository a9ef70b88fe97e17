//! The tool in hand and the cursor, and drawing with the keyboard.

use bevy::prelude::*;

use super::{editing::Editing, stroke::Stroke, tilts::Recorder};
use crate::{
    game::{
        stage::Spot,
        ui::{shortcuts::KeyIndex, *},
    },
    rules::{Board, Cell, Piece, Side},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tool {
    Piece(Piece),
    Erase,
    Wall,
}

/// In the order of their keys.
const TOOLS: [(Tool, &str, &str, Tone); 5] = [
    (Tool::Piece(Piece::Ball), "Ball", "●", Tone::Ball),
    (Tool::Piece(Piece::Square), "Square", "■", Tone::Square),
    (Tool::Piece(Piece::Hole), "Hole", "◉", Tone::Text),
    (Tool::Erase, "Erase", "✕", Tone::Quiet),
    (Tool::Wall, "Wall", "▬", Tone::Text),
];

#[derive(Resource)]
pub(super) struct Pen {
    pub tool: Tool,
    pub cursor: Option<Spot>,
    pub stroke: Option<Stroke>,
}

impl Default for Pen {
    fn default() -> Self {
        Self { tool: TOOLS[0].0, cursor: None, stroke: None }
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

/// Puts `piece` in `cell`, or takes it away if it is there already.
pub(super) fn toggle_piece(board: &mut Board, cell: Cell, piece: Piece) {
    board.put(cell, Some(piece).filter(|&piece| board.start().piece_at(cell) != Some(piece)));
}

/// A dialog or the recorder takes the pointer's release, so the stroke would never end.
pub(super) fn end_if_interrupted(mut pen: ResMut<Pen>, dialog: Option<Res<Dialog>>, recorder: Option<Res<Recorder>>) {
    pen.stroke.take_if(|_| dialog.is_some() || recorder.is_some());
}

pub(super) fn toolbar(pen: &Pen) -> Element {
    buttons(TOOLS.map(|(tool, name, symbol, tone)| {
        let content = column([text(symbol, 15.0).tone(tone), text(name, 12.0)]).centred().gap(0.0);
        let choose = Action::new(move |world| world.resource_mut::<Pen>().tool = tool);
        pressable(name.to_lowercase(), content, choose).label(name).chosen(pen.tool == tool)
    }))
}

pub(super) fn choose_by_key(key: Res<KeyIndex>, mut pen: ResMut<Pen>) {
    pen.tool = TOOLS[key.0].0;
}

pub(super) fn move_cursor(key: Res<KeyIndex>, mut pen: ResMut<Pen>, document: Editing, mut view: ResMut<View>) {
    let (board, cell) = (&document.level().board, pen.cell(&document.level().board));
    pen.cursor =
        Some(Spot::Cell(board.maze().neighbour(cell, key.side()).filter(|_| pen.cursor.is_some()).unwrap_or(cell)));
    view.focus = None;
}

/// Toggles the wall on the key's side of the cursor's cell, or else uses the tool there.
pub(super) fn toggle(In(is_wall): In<bool>, key: Res<KeyIndex>, mut pen: ResMut<Pen>, mut document: Editing) {
    let cell = pen.cell(&document.level().board);
    pen.cursor = Some(Spot::Cell(cell));
    let (tool, side) = if is_wall { (Tool::Wall, key.side()) } else { (pen.tool, Side::East) };
    document.edit(|state| {
        state.change_board(|board| match tool {
            Tool::Piece(piece) => toggle_piece(board, cell, piece),
            Tool::Erase => board.put(cell, None),
            Tool::Wall => board.set_wall(cell, side, !board.maze().has_wall(cell, side)),
        })
    });
}
