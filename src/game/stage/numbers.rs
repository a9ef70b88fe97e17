//! Numbers on the board, such as those of the rows and columns. They are strokes, so they lean with the board and need no font.

use bevy::prelude::*;

use super::{
    canvas::{Canvas, Shape},
    wood::HEIGHT,
};
use crate::{
    look::{
        Rgb, Theme,
        shape::{RIM, WALL},
    },
    rules::Size,
};

/// Each digit as one line through points of a grid 4 wide and 8 high.
const DIGITS: [&[[u8; 2]]; 10] = [
    &[[1, 0], [3, 0], [4, 2], [4, 6], [3, 8], [1, 8], [0, 6], [0, 2], [1, 0]],
    &[[1, 1], [2, 0], [2, 8]],
    &[[0, 1], [1, 0], [3, 0], [4, 1], [4, 3], [0, 8], [4, 8]],
    &[[0, 0], [4, 0], [2, 3], [4, 5], [4, 7], [3, 8], [1, 8], [0, 7]],
    &[[3, 8], [3, 0], [0, 6], [4, 6]],
    &[[4, 0], [0, 0], [0, 3], [3, 3], [4, 5], [4, 7], [3, 8], [0, 8]],
    &[[3, 0], [1, 1], [0, 4], [0, 7], [1, 8], [3, 8], [4, 7], [4, 5], [3, 4], [0, 4]],
    &[[0, 0], [4, 0], [1, 8]],
    &[[1, 0], [3, 0], [4, 1], [4, 2], [0, 6], [0, 7], [1, 8], [3, 8], [4, 7], [4, 6], [0, 2], [0, 1], [1, 0]],
    &[[1, 8], [3, 7], [4, 4], [4, 1], [3, 0], [1, 0], [0, 1], [0, 3], [1, 4], [4, 4]],
];

/// The height of a digit of 12-pixel type. A rim too thin for that goes without numbers.
const LEAST_HEIGHT: f32 = 8.8;

/// The least height of a digit that can be read, in cells.
pub(super) fn legible_height(canvas: &Canvas) -> f32 {
    LEAST_HEIGHT / canvas.camera.scale()
}

pub(super) fn write(canvas: &mut Canvas, number: usize, middle: Vec3, height: f32, fill: Rgb) {
    const PITCH: f32 = 5.6;
    let (digits, unit) = (number.to_string(), height / 9.4);
    for (index, digit) in digits.bytes().enumerate() {
        let left = (index as f32 - (digits.len() - 1) as f32 / 2.0) * PITCH - 2.0;
        let point = |[x, y]: [u8; 2]| middle + Vec3::new(f32::from(x) + left, f32::from(y) - 4.0, 0.0) * unit;
        for line in DIGITS[usize::from(digit - b'0')].windows(2) {
            canvas.draw(Shape::stroke(point(line[0]), point(line[1]), 0.7 * unit, fill));
        }
    }
}

pub(super) fn draw_on_rim(canvas: &mut Canvas, size: Size, theme: &Theme) {
    let (height, out) = (legible_height(canvas).max(0.21), -(RIM + WALL) / 2.0);
    if height > RIM - WALL {
        return;
    }
    let columns = (1..=size.columns()).map(|number| (number, Vec2::new(number as f32 - 0.5, out)));
    let rows = (1..=size.rows()).map(|number| (number, Vec2::new(out, number as f32 - 0.5)));
    columns.chain(rows).for_each(|(number, middle)| write(canvas, number, middle.extend(HEIGHT), height, theme.hole));
}
