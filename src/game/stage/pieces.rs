//! Marbles, squares and holes.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    canvas::{Canvas, Shape, on_floor},
    effects::Effects,
    wood::SHADOW,
};
use crate::{
    look::{
        Leaving, Rgb, Theme,
        shape::{self, BALL, HOLE, SQUARE, SQUARE_CORNER},
    },
    rules::{Cell, Piece},
    sim::{At, Ball, Filled, Hole, Pace, Roll, Square},
};

const WHITE: Rgb = Rgb([255; 3]);

/// The simulation, as far as drawing needs it.
#[derive(SystemParam)]
pub(super) struct Pieces<'w, 's> {
    balls: Query<'w, 's, (Entity, &'static At), With<Ball>>,
    squares: Query<'w, 's, &'static At, With<Square>>,
    holes: Query<'w, 's, &'static At, With<Hole>>,
    filled: Query<'w, 's, &'static At, With<Filled>>,
    roll: Res<'w, Roll>,
    pace: Res<'w, Pace>,
    time: Res<'w, Time<Fixed>>,
}

impl Pieces<'_, '_> {
    /// Each ball's cell, and where it touches the floor, between the last tick and the next.
    fn ball_places(&self, effects: &Effects) -> impl Iterator<Item = (Cell, Vec3)> {
        let later = self.time.overstep().as_secs_f32() * self.pace.speed.min(1000.0);
        (self.balls.iter()).map(move |(ball, &At(cell))| {
            (cell, (Vec2::from(shape::rolled(cell, self.roll.advance(cell, later))) + effects.recoil(ball)).extend(0.0))
        })
    }

    pub fn draw_floor(&self, canvas: &mut Canvas, effects: &Effects, theme: &Theme) {
        self.holes.iter().for_each(|at| hole(canvas, on_floor(at.0), theme));
        for &At(cell) in &self.filled {
            let part = effects.leaving(Piece::Ball).find(|ball| ball.cell == cell).map_or(1.0, |ball| ball.part);
            if part < 1.0 {
                hole(canvas, on_floor(cell), theme);
                marble(
                    canvas,
                    on_floor(cell).with_z(BALL * (1.0 - 1.8 * part).max(0.0)),
                    Leaving { piece: Piece::Ball, cell, part: part * 0.8 }.size(),
                    part * 0.8,
                    theme,
                );
            }
            let closed = ((part - 0.6) / 0.4).max(0.0);
            canvas.draw(Shape::disc(on_floor(cell), HOLE + 0.035, theme.filled.darker(0.14)).faded(closed));
            canvas.draw(Shape::disc(on_floor(cell), HOLE, theme.filled).faded(closed));
        }
        for (_, place) in self.ball_places(effects) {
            canvas.draw(Shape::disc(place + SHADOW * BALL * 0.8, BALL * 0.92, theme.shadow).blurred(0.28).faded(0.38));
        }
    }

    pub fn draw_squares(&self, canvas: &mut Canvas, effects: &Effects, theme: &Theme) {
        for &At(cell) in &self.squares {
            let shadow = Shape::rect(on_floor(cell) + SHADOW * 0.12, Vec2::splat(SQUARE + 0.01), theme.shadow);
            canvas.draw(shadow.rounded(SQUARE_CORNER).blurred(0.12).faded(0.3));
            square(canvas, on_floor(cell), 1.0, 0.0, theme);
        }
        for popped in effects.leaving(Piece::Square) {
            square(canvas, on_floor(popped.cell).with_z(popped.part * 0.7), popped.size(), popped.part * 1.5, theme);
        }
    }

    pub fn draw_balls(&self, canvas: &mut Canvas, effects: &Effects, followed: Option<Cell>, theme: &Theme) {
        let golden = Theme { ball: theme.star, ..*theme };
        for (cell, place) in self.ball_places(effects) {
            marble(canvas, place.with_z(BALL), 1.0, 0.0, if followed == Some(cell) { &golden } else { theme });
        }
    }
}

fn hole(canvas: &mut Canvas, centre: Vec3, theme: &Theme) {
    canvas.draw(Shape::disc(centre, HOLE + 0.035, theme.brass.darker(0.4)).shaded(theme.brass.lighter(0.2)));
    canvas.draw(Shape::disc(centre, HOLE - 0.01, theme.hole.mix(theme.rim, 0.4)).shaded(theme.hole));
    canvas.draw(Shape::disc(centre + Vec3::Y * 0.045, HOLE - 0.07, theme.hole.darker(0.5)).blurred(0.06));
}

fn square(canvas: &mut Canvas, foot: Vec3, size: f32, spin: f32, theme: &Theme) {
    let tile = |height: f32, inset: f32, fill| {
        Shape::rect(foot + Vec3::Z * height, Vec2::splat((SQUARE - inset) * size), fill)
            .rounded((SQUARE_CORNER - inset / 2.0) * size)
            .turned(spin)
    };
    canvas.draw(tile(0.0, 0.0, theme.square.darker(0.42)));
    canvas.draw(tile(0.14, 0.0, theme.square.lighter(0.45)).shaded(theme.square.darker(0.2)));
    canvas.draw(tile(0.14, 0.04, theme.square.lighter(0.12)).shaded(theme.square));
}

/// Layers of light on a disc that faces the eye. `gloom` darkens it as it sinks.
fn marble(canvas: &mut Canvas, centre: Vec3, size: f32, gloom: f32, theme: &Theme) {
    let (axes @ [right, down], radius) = (canvas.camera.screen_axes(), BALL * size);
    let layer = |offset: [f32; 2], extent: f32, blur: f32, fill: Rgb| {
        let place = centre + (right * offset[0] + down * offset[1]) * radius;
        Shape::disc(place, radius * extent, fill.mix(theme.hole, gloom)).along(axes).blurred(radius * blur)
    };
    canvas.draw(
        layer([0.0, 0.0], 1.0, 0.0, theme.ball.darker(0.2)).shaded(theme.ball.darker(0.62).mix(theme.hole, gloom)),
    );
    canvas.draw(layer([-0.1, -0.12], 0.66, 0.5, theme.ball));
    // Flecks in the glass turn with the distance rolled, which is what shows that it rolls.
    let turn = Mat3::from_rotation_y(centre.x / BALL) * Mat3::from_rotation_x(-centre.y / BALL);
    for fleck in [turn.x_axis, turn.z_axis].map(|fleck| fleck * fleck.z.signum()) {
        canvas.draw(
            layer([fleck.x * 0.68, fleck.y * 0.68], 0.2, 0.3, theme.ball.mix(theme.star, 0.45)).faded(0.45 * fleck.z),
        );
    }
    canvas.draw(layer([0.3, 0.5], 0.22, 0.4, theme.ball.lighter(0.25)).faded(0.4));
    canvas.draw(layer([-0.3, -0.36], 0.27, 0.5, WHITE).faded(0.42));
    canvas.draw(layer([-0.36, -0.42], 0.13, 0.09, WHITE).faded(0.95));
}
