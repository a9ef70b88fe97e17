//! Following one ball through the whole recording.

use bevy::prelude::*;

use super::playback::moves_in;
use crate::{
    game::{
        host::{Gesture, Phase},
        stage::{BallMove, Marks, Track, TrackKind, point_under},
        ui::{Action, Notices},
    },
    look::shape,
    rules::Cell,
    sim::{History, Roll},
};

/// Finding a ball's way replays every tilt, which must not hold up the frame for long.
const MOST_TILTS: usize = 200_000;
/// How many tilts back its track is drawn.
const MOST_TRACKS: usize = 100;
/// How near a press must be to a ball's middle, in cells.
const REACH: f32 = 0.75;

#[derive(Resource)]
pub(super) struct Followed {
    start: Cell,
    /// One for each tilt, until it sinks.
    moves: Vec<BallMove>,
}

/// Replays the recording for the ball that starts in each of `starts`, and tells `visit` its index and each move.
fn replay(history: &History, tilts: usize, starts: &[Cell], mut visit: impl FnMut(usize, BallMove)) {
    let (maze, mut position) = (history.board().maze(), history.board().start());
    let mut owners = [None; 256];
    starts.iter().enumerate().for_each(|(index, cell)| owners[cell.index()] = Some(index));
    for &tilt in &history.tilts()[..tilts] {
        let moves = BallMove::all(maze, position, tilt.rolls()).into_iter();
        for (index, ball) in Vec::from_iter(moves.filter_map(|ball| Some((owners[ball.from.index()].take()?, ball)))) {
            visit(index, ball);
            if !ball.sinks {
                owners[ball.to.index()] = Some(index);
            }
        }
        position = position.tilted(maze, tilt);
    }
}

/// The cells that the balls start in, in reading order.
fn starts(history: &History) -> Vec<Cell> {
    let mut cells = Vec::from(history.board().start().balls);
    cells.sort_unstable();
    cells
}

/// Follows the ball whose start `choose` gives, or none.
fn follow(world: &mut World, choose: impl FnOnce(&History, &Roll, Option<Cell>) -> Option<Cell>) {
    let (before, history) = (world.remove_resource::<Followed>().map(|own| own.start), world.resource::<History>());
    if history.tilts().len() > MOST_TILTS {
        return world.resource_mut::<Notices>().warn("This recording is too long to follow a ball through.");
    }
    if let Some(start) = choose(history, world.resource(), before) {
        let mut moves = Vec::new();
        replay(history, history.tilts().len(), &[start], |_, ball| moves.push(ball));
        world.insert_resource(Followed { start, moves });
    }
}

/// After the last ball comes none.
pub(super) fn follow_next(world: &mut World) {
    follow(world, |history, _, before| starts(history).into_iter().find(|&start| Some(start) > before));
}

/// A press on a ball follows it. One on the same ball, or on none, lets it go.
pub(super) fn choose(gesture: Gesture) -> Action {
    let pressed = move |history: &History, roll: &Roll, before| {
        let (starts, point) = (starts(history), point_under(&gesture, history.board().size()));
        let mut places = Vec::from_iter(starts.iter().copied().map(Some));
        replay(history, history.place().saturating_sub(1), &starts, |index, ball| {
            places[index] = Some(ball.to).filter(|_| !ball.sinks);
        });
        let moves = moves_in(history, history.place());
        let now = |cell| moves.iter().find(|ball| ball.from == cell).map_or(cell, |ball| ball.reached(roll.cells()));
        let distance = |cell| Vec2::from(shape::centre(now(cell))).distance(point);
        let near = places.into_iter().zip(starts).filter_map(|(cell, start)| Some((distance(cell?), start)));
        let nearest = near.filter(|&(distance, _)| distance < REACH).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map(|(_, start)| start).filter(|&start| Some(start) != before)
    };
    if gesture.phase == Phase::Down { Action::new(move |world| follow(world, pressed)) } else { Action::nothing() }
}

impl Followed {
    /// Its cell, unless it has sunk.
    fn cell(&self, place: usize, cells: Option<f32>) -> Option<Cell> {
        let Some(last) = place.checked_sub(1) else { return Some(self.start) };
        let ball = self.moves.get(last)?;
        Some(ball.reached(cells)).filter(|&cell| !ball.sinks || cell != ball.to)
    }

    pub fn mark(&self, marks: &mut Marks, place: usize, cells: Option<f32>) {
        marks.followed = self.cell(place, cells);
        let made = self.moves.iter().zip(1..=place).skip(place.min(self.moves.len()).saturating_sub(MOST_TRACKS));
        let track = |(&ball, number)| Track::of(ball, cells.filter(|_| number == place), TrackKind::Followed);
        marks.tracks.extend(made.filter_map(track));
    }

    pub fn words(&self, place: usize, cells: Option<f32>) -> String {
        let end = match self.moves.last().filter(|last| last.sinks) {
            Some(last) => format!("It sinks at {} in tilt {}.", last.to, self.moves.len()),
            None => format!("It ends at {}.", self.moves.last().map_or(self.start, |last| last.to)),
        };
        let now = self.cell(place, cells).map_or("has gone".into(), |cell| format!("is at {cell}"));
        format!("The gold ball, from {}, {now}. {end}", self.start)
    }
}
