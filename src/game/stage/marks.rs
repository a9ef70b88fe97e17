//! What screens point out on the board: hints, what a tilt did, what a level does not need, and the editor's cursor.

use bevy::prelude::*;

use super::{
    canvas::{Canvas, Shape, on_floor},
    tracks::{self, Track},
    wood::HEIGHT,
};
use crate::{
    look::{
        Rgb, Theme,
        shape::{self, BALL, HOLE, SQUARE, SQUARE_CORNER},
    },
    rules::{Cell, Cells, Position, Side},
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
    pub tracks: Vec<Track>,
    /// The squares that the last tilt collected, and the holes that it filled.
    pub collected: Cells,
    pub filled: Cells,
    /// The cell of a ball that is drawn in gold.
    pub followed: Option<Cell>,
    /// Pieces that a mistaken program has, and the board has not.
    pub ghosts: Position,
    /// Pieces that the board has, and that program has not.
    pub missed: Cells,
    /// Walls and pieces that change nothing.
    pub idle: Vec<Spot>,
    pub cursor: Option<Spot>,
    pub has_numbers: bool,
    /// Turned to look its best, not to be played.
    pub is_posed: bool,
}

/// A place for a piece or a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Cell(Cell),
    Edge(Cell, Side),
}

/// The two ends of one edge of a cell.
fn ends(cell: Cell, side: Side, height: f32) -> [Vec3; 2] {
    let [out, along] = [side, side.clockwise()].map(|side| Vec2::from(shape::heading(side)).extend(0.0) / 2.0);
    [-along, along].map(|along| on_floor(cell).with_z(height) + out + along)
}

/// The colour of no piece, wall or control.
fn purple(theme: &Theme) -> Rgb {
    let ([red, green, _], [.., blue]) = (theme.ball.mix(theme.square, 0.4).0, theme.square.0);
    Rgb([red, green, blue])
}

impl Marks {
    pub(super) fn draw_on_floor(&self, canvas: &mut Canvas, history: &History, theme: &Theme) {
        if let Some(Spot::Cell(cell)) = self.cursor {
            canvas.draw(Shape::rect(on_floor(cell), Vec2::splat(0.46), theme.accent).rounded(0.1).faded(0.35));
        }
        for (cells, fill) in [(self.hinted, theme.accent), (self.collected, theme.square), (self.filled, theme.hole)] {
            for centre in cells.iter().map(on_floor) {
                canvas.draw(Shape::rect(centre, Vec2::splat(0.44), fill).rounded(0.14));
                canvas.draw(Shape::rect(centre, Vec2::splat(0.39), theme.floor.mix(fill, 0.3)).rounded(0.1));
            }
        }
        self.filled.iter().for_each(|cell| canvas.draw(Shape::disc(on_floor(cell), HOLE - 0.05, theme.filled)));
        self.tracks.iter().for_each(|track| track.draw(canvas, theme));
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
        for centre in self.lost.iter().map(|cell| on_floor(cell).with_z(0.14)) {
            // The square is greyed under a barred ring, as on a road sign.
            let veil = Shape::rect(centre - Vec3::Z * 0.05, Vec2::splat(SQUARE + 0.03), theme.floor);
            canvas.draw(veil.rounded(SQUARE_CORNER).faded(0.55));
            canvas.draw_ring(centre, 0.35, 0.032, theme.warning);
            let arm = Vec3::new(0.24, 0.24, 0.0);
            canvas.draw(Shape::stroke(centre - arm, centre + arm, 0.032, theme.warning));
        }
        self.draw_ghosts(canvas, theme);
        for &spot in &self.idle {
            match spot {
                Spot::Cell(cell) => canvas.draw_ring(on_floor(cell).with_z(0.15), 0.44, 0.03, purple(theme)),
                Spot::Edge(cell, side) => {
                    let [from, to] = ends(cell, side, HEIGHT + 0.03);
                    canvas.draw(Shape::stroke(from.lerp(to, 0.12), to.lerp(from, 0.12), 0.042, purple(theme)));
                }
            }
        }
        tracks::draw_numbers(canvas, &self.tracks, theme);
        if let Some(Spot::Edge(cell, side)) = self.cursor {
            let [from, to] = ends(cell, side, HEIGHT / 2.0);
            canvas.draw(Shape::stroke(from, to, 0.1, theme.accent).faded(0.7));
        }
    }

    fn draw_ghosts(&self, canvas: &mut Canvas, theme: &Theme) {
        let fill = purple(theme);
        self.ghosts.holes.iter().for_each(|cell| canvas.draw_ring(on_floor(cell), HOLE - 0.02, 0.05, fill));
        for centre in self.ghosts.squares.iter().map(on_floor) {
            canvas.draw(Shape::rect(centre, Vec2::splat(SQUARE), fill).rounded(SQUARE_CORNER).faded(0.7));
        }
        for centre in self.ghosts.balls.iter().map(|cell| on_floor(cell).with_z(BALL)) {
            canvas.draw(Shape::disc(centre, BALL, fill).faded(0.65));
            canvas.draw(Shape::disc(centre - Vec3::new(0.12, 0.14, 0.0), 0.07, fill.lighter(0.8)).faded(0.8));
        }
        for centre in self.missed.iter().map(|cell| on_floor(cell).with_z(BALL) + Vec3::new(0.24, -0.24, 0.0)) {
            canvas.draw(Shape::disc(centre, 0.17, fill));
            canvas.draw(Shape::stroke(centre - Vec3::X * 0.08, centre + Vec3::X * 0.08, 0.025, fill.lighter(1.0)));
        }
    }
}
