//! What screens point out on the board: hints, lost squares and the editor's cursor.

use bevy::prelude::*;

use super::{
    camera::BoardCamera,
    canvas::{Canvas, Shape, on_floor},
    wood::HEIGHT,
};
use crate::{
    game::host::side_of,
    look::{Theme, shape},
    rules::{Cell, Cells, Side, Size},
    sim::History,
};

#[derive(Resource, Clone, Default)]
pub struct Marks {
    /// Arrows show how the balls would roll this way.
    pub hint: Option<Side>,
    /// Squares that a hint points out.
    pub hinted: Cells,
    /// Squares that can never be collected.
    pub lost: Cells,
    pub cursor: Option<Spot>,
    pub has_numbers: bool,
    /// Turned to look its best, not to be played.
    pub is_posed: bool,
}

/// What the pointer can be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Cell(Cell),
    Edge(Cell, Side),
}

impl Spot {
    /// The cell or edge under a pixel, taking `margin` of a cell on each side of an edge as that edge.
    /// Where two edges meet, it is neither.
    pub fn under(pixel: Vec2, camera: &BoardCamera, size: Size, margin: f32) -> Option<Self> {
        let point = camera.unproject(pixel, HEIGHT / 2.0);
        let is_inside =
            point.cmpge(Vec2::ZERO).all() && point.cmplt(Vec2::new(size.columns() as f32, size.rows() as f32)).all();
        let cell = is_inside.then(|| Cell::new(point.y as usize, point.x as usize))?;
        let off_centre = point.fract() - 0.5;
        match (off_centre.abs().max_element() > 0.5 - margin, off_centre.abs().min_element() > 0.5 - margin) {
            (false, _) => Some(Self::Cell(cell)),
            (true, false) => Some(Self::Edge(cell, side_of(off_centre))),
            (true, true) => None,
        }
    }
}

impl Marks {
    pub(super) fn draw_on_floor(&self, canvas: &mut Canvas, history: &History, theme: &Theme) {
        if let Some(Spot::Cell(cell)) = self.cursor {
            canvas.draw(Shape::rect(on_floor(cell), Vec2::splat(0.46), theme.accent).rounded(0.1).faded(0.35));
        }
        for cell in self.hinted.iter() {
            canvas.draw(Shape::rect(on_floor(cell), Vec2::splat(0.42), theme.accent).rounded(0.16));
            canvas
                .draw(Shape::rect(on_floor(cell), Vec2::splat(0.36), theme.floor.mix(theme.accent, 0.3)).rounded(0.11));
        }
        let Some(side) = self.hint else { return };
        let [ahead, right] = [side, side.clockwise()].map(|side| Vec2::from(shape::heading(side)).extend(0.0));
        for cell in history.destination().trace(history.board().maze(), side).left.iter() {
            let tip = on_floor(cell) + ahead * 0.64;
            for wing in [right, -right] {
                canvas.draw(Shape::stroke(tip, tip + (wing - ahead) * 0.17, 0.045, theme.accent));
            }
        }
    }

    pub(super) fn draw_on_top(&self, canvas: &mut Canvas, theme: &Theme) {
        for centre in self.lost.iter().map(|cell| on_floor(cell).with_z(0.15)) {
            for (radius, fill) in [(0.055, theme.panel), (0.03, theme.warning)] {
                for arm in [Vec3::new(0.22, 0.22, 0.0), Vec3::new(0.22, -0.22, 0.0)] {
                    canvas.draw(Shape::stroke(centre - arm, centre + arm, radius, fill));
                }
            }
        }
        if let Some(Spot::Edge(cell, side)) = self.cursor {
            let [out, along] = [side, side.clockwise()].map(|side| Vec2::from(shape::heading(side)).extend(0.0) / 2.0);
            let middle = on_floor(cell).with_z(HEIGHT / 2.0) + out;
            canvas.draw(Shape::stroke(middle - along, middle + along, 0.1, theme.accent).faded(0.7));
        }
    }
}
