//! The way that each ball goes in a tilt, and the lines that show it.

use bevy::prelude::*;

use super::{
    canvas::{Canvas, Shape, on_floor},
    numbers,
};
use crate::{
    look::{Theme, shape},
    rules::{Cell, Maze, Position, Side},
};

/// One ball in one tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BallMove {
    pub from: Cell,
    pub to: Cell,
    pub side: Side,
    pub sinks: bool,
}

impl BallMove {
    /// The move of every ball, those that stay included, by the rule's own steps.
    pub fn all(maze: &Maze, mut position: Position, side: Side) -> Vec<Self> {
        let mut moves = Vec::from_iter(position.balls.iter().map(|from| Self { from, to: from, side, sinks: false }));
        loop {
            let step = position.step(maze, side);
            if step.movers.is_empty() {
                return moves;
            }
            for ball in moves.iter_mut().filter(|ball| !ball.sinks && step.movers.contains(ball.to)) {
                ball.to = ball.to.beside(side).expect("the border stops every ball");
                ball.sinks = step.filled.contains(ball.to);
            }
        }
    }

    /// In cells.
    pub fn length(self) -> usize {
        self.to.advance(self.side).abs_diff(self.from.advance(self.side)).into()
    }

    /// The cell that the ball has reached when the roll has gone so far; all the way if none.
    pub fn reached(self, cells: Option<f32>) -> Cell {
        let steps = cells.map_or(usize::MAX, |cells| cells as usize).min(self.length());
        (0..steps).fold(self.from, |cell, _| cell.beside(self.side).unwrap_or(cell))
    }
}

/// A line on the floor along a ball's move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Track {
    pub ball: BallMove,
    /// How far it goes.
    pub cells: f32,
    pub kind: TrackKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrackKind {
    /// Of the tilt just made, with a ring where the ball started.
    Rolled,
    /// Of the ball that is being followed.
    Followed,
    /// Of the tilt that should have been made.
    Better,
    /// Of a shortest way, with the number of its tilt if it should show that.
    Best(Option<usize>),
}

/// Lines that last several tilts keep to the right by this much, so that the way back does not hide the way there.
const LANE: f32 = 0.12;
/// The radius of the ring at a start, which shows around a ball that has taken the place.
const RING: f32 = 0.4;
/// In cells. On a board so small that numbers would be larger, they would hide it.
const LARGEST_NUMBER: f32 = 0.3;

impl Track {
    /// As far as the roll has gone; all the way if none. A ball that stays has no track.
    pub fn of(ball: BallMove, cells: Option<f32>, kind: TrackKind) -> Option<Self> {
        let length = ball.length() as f32;
        (length > 0.0).then(|| Self { ball, cells: cells.map_or(length, |cells| cells.min(length)), kind })
    }

    /// The point so far ahead of the ball's start, and so far to the right of its way.
    fn point(self, ahead: f32, right: f32) -> Vec3 {
        let side = self.ball.side;
        let [forward, sideways] = [side, side.clockwise()].map(|side| Vec2::from(shape::heading(side)).extend(0.0));
        on_floor(self.ball.from) + forward * ahead + sideways * right
    }

    pub(super) fn draw(self, canvas: &mut Canvas, theme: &Theme) {
        let (fill, radius, start, lane) = match self.kind {
            TrackKind::Rolled => (theme.ball.mix(theme.floor, 0.35), 0.045, RING, 0.0),
            TrackKind::Followed => (theme.star, 0.04, 0.0, LANE),
            TrackKind::Better => (theme.accent, 0.045, 0.0, 0.0),
            TrackKind::Best(_) => (theme.accent, 0.025, 0.0, LANE),
        };
        if self.kind == TrackKind::Rolled {
            canvas.draw_ring(self.point(0.0, 0.0), RING, 0.022, fill);
        }
        if self.cells < RING + lane {
            return;
        }
        // It begins and ends in the middle of a cell, so that one tilt's line joins the next.
        let line = [(start, 0.0), (start + lane, lane), (self.cells - lane, lane), (self.cells, 0.0)];
        // A ball would hide an arrowhead at the very end.
        let tip = if self.kind == TrackKind::Better { self.cells } else { (self.cells - RING).max(RING) };
        let arrowhead = [(tip - 0.1, lane - 0.1), (tip, lane), (tip - 0.1, lane + 0.1)];
        for ends in line.windows(2).chain(arrowhead.windows(2)) {
            let [from, to] = [ends[0], ends[1]].map(|(ahead, right)| self.point(ahead, right));
            canvas.draw(Shape::stroke(from, to, radius, fill));
        }
    }
}

/// Writes each number beside its track, at the first place that no earlier number has taken.
pub(super) fn draw_numbers(canvas: &mut Canvas, tracks: &[Track], theme: &Theme) {
    let (height, mut taken) = (numbers::legible_height(canvas).max(0.16), Vec::<Vec3>::new());
    let radius = 0.88 * height;
    for track in tracks.iter().filter(|_| height < LARGEST_NUMBER) {
        let TrackKind::Best(Some(number)) = track.kind else { continue };
        let along = (0..).map(|step| 0.5 + step as f32 * 0.25).take_while(|&ahead| ahead < track.cells).chain([0.1]);
        let mut places = along.map(|ahead| track.point(ahead, LANE + radius / 2.0));
        if let Some(middle) = places.find(|place| taken.iter().all(|other| other.distance(*place) > 1.7 * radius)) {
            canvas.draw(Shape::disc(middle, radius, theme.accent));
            numbers::write(canvas, number, middle, height, theme.on_accent);
            taken.push(middle);
        }
    }
}
