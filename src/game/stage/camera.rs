//! The view of the board in perspective. Board points are in cells: x east, y south and z up.

use bevy::prelude::*;

use super::wood::HEIGHT;
use crate::{
    game::host::Gesture,
    look::shape::RIM,
    rules::{Cell, Size},
};

/// How far south of straight above the eye is, in radians, so that depth shows at rest.
const PITCH: f32 = 0.3;
/// How far the board leans in a roll, in radians.
pub(super) const LEAN: f32 = 0.13;
/// The eye's distance, in lengths of the board.
const DISTANCE: f32 = 2.6;
/// How much of its place the board may take.
const FILL: Vec2 = Vec2::new(0.995, 0.95);

#[derive(Clone, Default)]
pub struct BoardCamera {
    /// From the board's axes to right, down and towards the eye.
    turn: Mat3,
    pivot: Vec3,
    distance: f32,
    /// Logical pixels to a cell at the pivot.
    scale: f32,
    centre: Vec2,
}

impl BoardCamera {
    /// Fits a board into `place`. `lean` points to its low side, in radians.
    pub fn new(size: Size, place: Rect, lean: Vec2, is_posed: bool) -> Self {
        let half = Vec2::new(size.columns() as f32, size.rows() as f32) / 2.0;
        let rest = if is_posed {
            Mat3::from_rotation_x(0.62) * Mat3::from_rotation_z(-0.3)
        } else {
            Mat3::from_rotation_x(PITCH)
        };
        let distance = DISTANCE * (2.0 * half.max_element()).max(5.0);
        let level = Self { turn: rest, pivot: half.extend(0.0), distance, scale: 1.0, centre: Vec2::ZERO };
        let leaning =
            |lean: Vec2| Self { turn: rest * Mat3::from_rotation_x(-lean.y) * Mat3::from_rotation_y(lean.x), ..level };
        // It is fitted to every way that it can lean, so that leaning never changes its size.
        let corners =
            [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(|corner| half + Vec2::from(corner) * (half + RIM));
        let cameras = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|way| leaning(way * LEAN));
        let points =
            cameras.iter().flat_map(|camera| corners.map(|corner| camera.project(corner.extend(0.0)).truncate()));
        let bounds = points.fold(Rect::EMPTY, |bounds, point| bounds.union_point(point));
        let scale = (FILL * place.size() / bounds.size().max(Vec2::splat(4.4))).min_element().max(0.01);
        Self { scale, centre: place.center() - bounds.center() * scale, ..leaning(lean) }
    }

    /// The logical pixel of a board point, and its distance relative to the pivot's.
    pub fn project(&self, point: Vec3) -> Vec3 {
        let seen = self.turn * (point - self.pivot);
        let depth = 1.0 - seen.z / self.distance;
        (self.centre + seen.truncate() * self.scale / depth).extend(depth)
    }

    /// The point at `height` above the floor that lies under a logical pixel.
    pub fn unproject(&self, pixel: Vec2, height: f32) -> Vec2 {
        let to_board = self.turn.transpose();
        let eye = self.pivot + to_board * Vec3::Z * self.distance;
        let ray = to_board * ((pixel - self.centre) / self.scale).extend(-self.distance);
        (eye + ray * (height - eye.z) / ray.z).truncate()
    }

    /// Logical pixels to a cell.
    pub(super) fn scale(&self) -> f32 {
        self.scale
    }

    /// The directions on the board that look right and down on the screen.
    pub(super) fn screen_axes(&self) -> [Vec3; 2] {
        [self.turn.row(0), self.turn.row(1)]
    }
}

/// The point of a level board that a pointer is on, halfway up its walls.
pub fn point_under(gesture: &Gesture, size: Size) -> Vec2 {
    let camera = BoardCamera::new(size, Rect::from_corners(Vec2::ZERO, gesture.size), Vec2::ZERO, false);
    camera.unproject(gesture.at, HEIGHT / 2.0)
}

/// The cell that holds a point, if it is on the board.
pub fn cell_at(point: Vec2, size: Size) -> Option<Cell> {
    let far = Vec2::new(size.columns() as f32, size.rows() as f32);
    (point.cmpge(Vec2::ZERO).all() && point.cmplt(far).all()).then(|| Cell::new(point.y as usize, point.x as usize))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pixel_leads_back_to_its_point() {
        let camera =
            BoardCamera::new(Size::clamped(7, 12), Rect::new(300.0, 0.0, 1280.0, 720.0), Vec2::new(0.1, -0.05), false);
        let point = Vec3::new(10.5, 1.25, 0.2);
        assert!(camera.unproject(camera.project(point).truncate(), point.z).distance(point.truncate()) < 1e-3);
    }

    #[test]
    fn every_size_of_board_stays_on_the_stage() {
        let places = [Rect::new(192.0, 0.0, 640.0, 480.0), Rect::new(0.0, 0.0, 900.0, 400.0)];
        for (cell, place) in Size::clamped(16, 16).cells().flat_map(|cell| places.map(|place| (cell, place))) {
            let size = Size::clamped(cell.row() + 1, cell.column() + 1);
            let far = Vec2::new(size.columns() as f32, size.rows() as f32) + RIM;
            for lean in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
                let camera = BoardCamera::new(size, place, lean * LEAN, false);
                for corner in [Vec2::splat(-RIM), far, far.with_x(-RIM), far.with_y(-RIM)] {
                    assert!(place.contains(camera.project(corner.extend(0.0)).truncate()), "{size}");
                }
            }
        }
    }
}
