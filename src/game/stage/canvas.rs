//! Collecting soft rounded rectangles, back to front, into triangles.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::camera::BoardCamera;
use crate::{
    look::{Rgb, shape},
    rules::Cell,
};

pub(super) fn on_floor(cell: Cell) -> Vec3 {
    Vec2::from(shape::centre(cell)).extend(0.0)
}

/// sRGB and opacity, from 0 to 1. Both hosts blend these values as they are, as browsers do.
fn color(Rgb(channels): Rgb) -> Vec4 {
    (Vec3::from(channels.map(f32::from)) / 255.0).extend(1.0)
}

/// The depth test's values. Without a GPU, blending is most of a frame's cost, so the large plain
/// areas are drawn first, without it, and what lies under them is never blended at all.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    UnderFloor = 1,
    Opaque,
    OverFloor,
}

/// A rounded rectangle, lying flat unless it is given other axes.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    centre: Vec3,
    axes: [Vec3; 2],
    half: Vec2,
    radius: f32,
    blur: f32,
    /// At the north-west and the south-east corner.
    colors: [Vec4; 2],
    layer: Layer,
}

impl Shape {
    pub fn rect(centre: Vec3, half: Vec2, fill: Rgb) -> Self {
        Self {
            centre,
            axes: [Vec3::X, Vec3::Y],
            half,
            radius: 0.0,
            blur: 0.0,
            colors: [color(fill); 2],
            layer: Layer::OverFloor,
        }
    }

    pub fn disc(centre: Vec3, radius: f32, fill: Rgb) -> Self {
        Self::rect(centre, Vec2::splat(radius), fill).rounded(radius)
    }

    /// A line with round ends.
    pub fn stroke(from: Vec3, to: Vec3, radius: f32, fill: Rgb) -> Self {
        let along = (to - from).truncate();
        Self::rect(from.midpoint(to), Vec2::new(along.length() / 2.0 + radius, radius), fill)
            .rounded(radius)
            .turned(along.to_angle())
    }

    pub fn rounded(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    pub fn blurred(self, blur: f32) -> Self {
        Self { blur, ..self }
    }

    pub fn faded(self, alpha: f32) -> Self {
        Self { colors: self.colors.map(|color| color.with_w(alpha)), ..self }
    }

    /// Shades it towards `far` in the south-east, away from the light.
    pub fn shaded(self, far: Rgb) -> Self {
        Self { colors: [self.colors[0], color(far)], ..self }
    }

    pub fn in_layer(self, layer: Layer) -> Self {
        Self { layer, ..self }
    }

    pub fn along(self, axes: [Vec3; 2]) -> Self {
        Self { axes, ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        let ([x, y], (sin, cos)) = (self.axes, angle.sin_cos());
        self.along([x * cos + y * sin, y * cos - x * sin])
    }
}

/// One frame's triangles.
pub struct Canvas {
    pub(super) camera: BoardCamera,
    size: Vec2,
    pixel_ratio: f32,
    /// To be drawn first, without blending, and written to the depth buffer.
    pub opaque: Triangles,
    /// To be blended in order, where they are in front.
    pub blended: Triangles,
}

/// A mesh.
#[derive(Default)]
pub struct Triangles {
    /// Their corners.
    pub vertices: Vec<Vertex>,
    /// Three for each.
    pub indices: Vec<u32>,
}

/// A corner of a rounded rectangle, whose edge the host's shader smooths.
#[derive(Clone, Copy, Default)]
pub struct Vertex {
    /// Device coordinates, and the distance from the eye.
    pub place: Vec3,
    /// Half the rectangle's size less its corner radius, and that radius.
    pub outline: Vec3,
    /// From the rectangle's middle.
    pub local: Vec2,
    /// One over the width of the edge, and a depth from 0 to 1 that is greater in front.
    pub edge: Vec2,
    /// sRGB and opacity.
    pub color: Vec4,
}

const CORNERS: [Vec2; 4] = [Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0), Vec2::new(1.0, 1.0), Vec2::new(-1.0, 1.0)];
const QUAD: [u32; 6] = [0, 1, 2, 0, 2, 3];
/// Between corners 0 to 3 outside and 4 to 7 inside, clockwise from the north side.
const OUTER: [u32; 24] = [0, 1, 5, 0, 5, 4, 1, 2, 6, 1, 6, 5, 2, 3, 7, 2, 7, 6, 3, 0, 4, 3, 4, 7];

impl Canvas {
    /// An empty one, for a surface of `size` logical pixels.
    pub fn new(size: Vec2, pixel_ratio: f32) -> Self {
        Self { camera: default(), size, pixel_ratio, opaque: default(), blended: default() }
    }

    /// Physical pixels.
    pub(super) fn pixels_to_a_cell(&self) -> f32 {
        self.camera.scale() * self.pixel_ratio
    }

    /// The width of a shape's edge, which is never less than a pixel or so.
    fn edge(&self, shape: Shape) -> f32 {
        shape.blur.max(1.7 / self.pixels_to_a_cell())
    }

    pub(super) fn draw(&mut self, shape: Shape) {
        self.add_on_board(shape, [self.reach(shape)], &QUAD);
    }

    /// A circle that lies flat, drawn with a line of `half_width`.
    pub(super) fn draw_ring(&mut self, centre: Vec3, radius: f32, half_width: f32, fill: Rgb) {
        const SIDES: u8 = 20;
        let point =
            |index: u8| centre + (Vec2::from_angle(TAU * f32::from(index) / f32::from(SIDES)) * radius).extend(0.0);
        (0..SIDES).for_each(|index| self.draw(Shape::stroke(point(index), point(index + 1), half_width, fill)));
    }

    /// Draws only the outer `width` of `shape`, where the rest would be hidden.
    pub(super) fn draw_outer(&mut self, shape: Shape, width: f32) {
        // The eye is always to the south, so the board hides the north side of whatever is under it.
        let sides = if matches!(shape.layer, Layer::UnderFloor) { &OUTER[6..] } else { &OUTER };
        self.add_on_board(shape, [self.reach(shape), (shape.half - width).max(Vec2::ZERO)], sides);
    }

    /// Fills what lies within `clip` of a rounded area, both in logical pixels.
    pub fn fill(&mut self, area: Rect, radius: f32, fill: Rgb, clip: Rect) {
        let layer = if radius == 0.0 { Layer::Opaque } else { Layer::OverFloor };
        let shape = Shape::rect(Vec3::ZERO, area.half_size(), fill).rounded(radius).in_layer(layer);
        let shown = area.intersect(clip);
        let corners = CORNERS.map(|corner| shown.center() + corner * shown.half_size());
        let corners = corners.map(|pixel| (pixel - area.center(), pixel.extend(1.0)));
        self.add(shape, 1.2 / self.pixel_ratio, area.half_size(), corners, &QUAD);
    }

    fn reach(&self, shape: Shape) -> Vec2 {
        shape.half + if matches!(shape.layer, Layer::Opaque) { 0.0 } else { self.edge(shape) / 2.0 }
    }

    fn add_on_board<const N: usize>(&mut self, shape: Shape, halves: [Vec2; N], indices: &[u32]) {
        let project =
            |local: Vec2| self.camera.project(shape.centre + shape.axes[0] * local.x + shape.axes[1] * local.y);
        let corners = halves.map(|half| CORNERS.map(|corner| (corner * half, project(corner * half))));
        self.add(shape, self.edge(shape), halves[0], corners.into_iter().flatten(), indices);
    }

    /// Each corner comes with its pixel and distance.
    fn add(
        &mut self,
        shape: Shape,
        edge: f32,
        reach: Vec2,
        corners: impl IntoIterator<Item = (Vec2, Vec3)>,
        indices: &[u32],
    ) {
        let mesh = if matches!(shape.layer, Layer::Opaque) { &mut self.opaque } else { &mut self.blended };
        mesh.indices.extend(indices.iter().map(|index| mesh.vertices.len() as u32 + index));
        mesh.vertices.extend(corners.into_iter().map(|(local, pixel)| Vertex {
            place: ((pixel.truncate() / self.size * 2.0 - 1.0) * Vec2::new(1.0, -1.0)).extend(pixel.z),
            outline: (shape.half - shape.radius).extend(shape.radius),
            local,
            edge: Vec2::new(edge.recip(), f32::from(shape.layer as u8) / 4.0),
            color: shape.colors[0].lerp(shape.colors[1], 0.5 + (local / reach).element_sum() / 4.0),
        }));
    }
}
