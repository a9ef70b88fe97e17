//! The wooden part of the toy: its rim, floor and walls.

use bevy::prelude::*;

use super::canvas::{Canvas, Layer, Shape};
use crate::{
    look::{
        Theme,
        shape::{self, RIM, WALL},
    },
    rules::Board,
};

/// The top of the walls and the rim, and the rim's underside.
pub(super) const HEIGHT: f32 = 0.26;
const UNDERSIDE: f32 = -0.22;
const CORNER: f32 = 0.3;
/// Where the shadow of something one cell high falls.
pub(super) const SHADOW: Vec3 = Vec3::new(0.28, 0.4, 0.0);

fn half_size(board: &Board) -> Vec2 {
    Vec2::new(board.size().columns() as f32, board.size().rows() as f32) / 2.0
}

/// Every straight stretch of wall, the border included.
fn stretches(board: &Board) -> impl Iterator<Item = [Vec2; 2]> {
    let far = 2.0 * half_size(board);
    let (north_east, south_west) = (far.with_y(0.0), far.with_x(0.0));
    let border = [[Vec2::ZERO, north_east], [Vec2::ZERO, south_west], [north_east, far], [south_west, far]];
    shape::wall_stretches(board.maze()).map(|ends| ends.map(Vec2::from)).chain(border)
}

pub(super) fn draw_base(canvas: &mut Canvas, board: &Board, theme: &Theme) {
    let half = half_size(board);
    let slab = |centre: Vec3, fill| Shape::rect(centre, half + RIM, fill).rounded(CORNER).in_layer(Layer::UnderFloor);
    let blur = 0.35 + half.max_element() * 0.08;
    let shadow = slab(half.extend(UNDERSIDE) + SHADOW * blur * 0.6, theme.shadow);
    canvas.draw_outer(shadow.blurred(blur).faded(0.4), blur * 0.6);
    // Solids are stacks of slices, which gives them round corners and smooth edges at no extra cost.
    for slice in (0..4).map(|slice| slice as f32 / 4.0) {
        canvas.draw_outer(slab(half.extend(UNDERSIDE.lerp(HEIGHT, slice)), theme.rim.darker(0.45 - 0.2 * slice)), 0.25);
    }

    for cell in board.size().cells() {
        let fill = if shape::is_checked(cell) { theme.floor_check } else { theme.floor };
        canvas.draw(
            Shape::rect(Vec2::from(shape::centre(cell)).extend(0.0), Vec2::splat(0.51), fill).in_layer(Layer::Opaque),
        );
    }
}

pub(super) fn draw_shadows(canvas: &mut Canvas, board: &Board, theme: &Theme) {
    // The shadows of the east and south borders fall under the rim.
    for [from, to] in stretches(board).filter(|[from, _]| from.cmplt(2.0 * half_size(board)).all()) {
        let [from, to] = [from, to].map(|end| end.extend(0.0) + SHADOW * HEIGHT * 0.7);
        canvas.draw(Shape::stroke(from, to, WALL * 1.5, theme.shadow).blurred(0.18).faded(0.27));
    }
}

pub(super) fn draw_walls(canvas: &mut Canvas, board: &Board, theme: &Theme) {
    // Enough that the steps between them stay a few pixels at any size.
    let slices = (canvas.pixels_to_a_cell() / 24.0).clamp(2.0, 8.0) as u8;
    let slice = |canvas: &mut Canvas, height: f32, radius: f32, fill| {
        stretches(board)
            .for_each(|[from, to]| canvas.draw(Shape::stroke(from.extend(height), to.extend(height), radius, fill)));
    };
    for part in (0..slices).map(|slice| slice as f32 / slices as f32) {
        slice(canvas, HEIGHT * part, WALL, theme.wall.darker(0.42 - 0.25 * part));
    }
    draw_top_of_rim(canvas, half_size(board), theme);
    slice(canvas, HEIGHT, WALL, theme.wall);
    slice(canvas, HEIGHT + 0.03, WALL * 0.45, theme.wall.lighter(0.13));
}

fn draw_top_of_rim(canvas: &mut Canvas, half: Vec2, theme: &Theme) {
    let top = |inset: f32, fill| Shape::rect(half.extend(HEIGHT), half + RIM - inset, fill).rounded(CORNER - inset);
    canvas.draw_outer(top(0.0, theme.rim.lighter(0.35)).shaded(theme.rim.darker(0.05)), 0.15);
    canvas.draw_outer(top(0.035, theme.rim.lighter(0.1)).shaded(theme.rim.darker(0.1)), RIM - 0.035);
    for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
        // The grain runs from each corner along one side, for a length that differs from line to line.
        let (start, along) = (half + corner * half, if corner.x == corner.y { Vec2::X } else { Vec2::Y });
        for (out, from, to) in [(0.14, 0.04, 0.55), (0.22, 0.35, 0.97), (0.3, 0.1, 0.4), (0.33, 0.55, 0.85)] {
            let point = |part: f32| (start + corner * (along.yx() * out - along * half * 2.0 * part)).extend(HEIGHT);
            canvas.draw(Shape::stroke(point(from), point(to), 0.008, theme.rim.darker(0.3)).blurred(0.035).faded(0.4));
        }
        let screw = (start + corner * RIM * 0.48).extend(HEIGHT);
        canvas.draw(Shape::disc(screw, 0.095, theme.rim.darker(0.4)));
        canvas.draw(Shape::disc(screw, 0.078, theme.brass.lighter(0.4)).shaded(theme.brass.darker(0.3)));
        canvas.draw(
            Shape::rect(screw, Vec2::new(0.06, 0.01), theme.brass.darker(0.55)).turned(corner.x + 0.4 * corner.y),
        );
    }
}
