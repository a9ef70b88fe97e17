//! The ways that the balls went, as arrows. Each stretch is drawn once, however often it is rolled.

use crate::{
    look::{Theme, shape},
    rules::{Board, Cells, Side, Tilt},
};

/// Paths keep to the right by this much, so that the way back does not hide the way there.
const LANE: f32 = 0.09;

pub(super) fn svg(board: &Board, tilts: &[Tilt], theme: &Theme) -> String {
    let (mut left, mut stops, mut position) = ([Cells::EMPTY; 4], [Cells::EMPTY; 4], board.start());
    for side in tilts.iter().map(|tilt| tilt.rolls()) {
        let trail = position.trace(board.maze(), side);
        left[side as usize] |= trail.left;
        stops[side as usize] |= trail.stops;
    }
    let mut path = String::new();
    for side in Side::ALL {
        let ([ahead_x, ahead_y], [right_x, right_y]) = (shape::heading(side), shape::heading(side.clockwise()));
        let point = |cell, ahead: f32, right: f32| {
            let ([x, y], right) = (shape::centre(cell), right + LANE);
            format!("{:.2} {:.2}", x + ahead * ahead_x + right * right_x, y + ahead * ahead_y + right * right_y)
        };
        for (first, last) in shape::lines(left[side as usize], side) {
            path += &format!("M{}L{}", point(first, LANE, 0.0), point(last, 1.0 - LANE, 0.0));
        }
        for cell in stops[side as usize].iter() {
            path += &format!("M{}L{} {}", point(cell, -0.24, -0.1), point(cell, -LANE, 0.0), point(cell, -0.24, 0.1));
        }
    }
    let ring =
        |[x, y]: [f32; 2]| format!(r#"<circle cx="{x}" cy="{y}" r="{}" stroke-dasharray="0.08 0.1"/>"#, shape::BALL);
    let resting: String = position.balls.iter().map(shape::centre).map(ring).collect();
    format!(
        "<g fill=\"none\" stroke=\"{}\" stroke-width=\"0.05\" stroke-linecap=\"round\" stroke-linejoin=\"round\"><path d=\"{path}\"/>{resting}</g>\n",
        theme.ball
    )
}
