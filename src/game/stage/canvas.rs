//! Collecting soft rounded rectangles, back to front, into one mesh.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use super::Lens;
use crate::{game::ui::color, look::Rgb};

/// A rounded rectangle, lying flat unless it is given other axes.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    centre: Vec3,
    axes: [Vec3; 2],
    half: Vec2,
    radius: f32,
    blur: f32,
    /// At the north-west and the south-east corner.
    colors: [LinearRgba; 2],
}

impl Shape {
    pub fn rect(centre: Vec3, half: Vec2, fill: Rgb) -> Self {
        Self { centre, axes: [Vec3::X, Vec3::Y], half, radius: 0.0, blur: 0.0, colors: [color(fill).into(); 2] }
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
        Self { colors: self.colors.map(|color| color.with_alpha(alpha)), ..self }
    }

    /// Shades it towards `far` in the south-east, away from the light.
    pub fn shaded(self, far: Rgb) -> Self {
        Self { colors: [self.colors[0], color(far).into()], ..self }
    }

    pub fn along(self, axes: [Vec3; 2]) -> Self {
        Self { axes, ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        let ([x, y], (sin, cos)) = (self.axes, angle.sin_cos());
        self.along([x * cos + y * sin, y * cos - x * sin])
    }
}

pub(super) struct Canvas<'a> {
    pub lens: &'a Lens,
    window: Vec2,
    /// The least blur: a little over a physical pixel, in cells.
    hairline: f32,
    places: Vec<Vec3>,
    outlines: Vec<Vec3>,
    locals: Vec<Vec2>,
    edges: Vec<Vec4>,
    colors: Vec<Vec4>,
    indices: Vec<u32>,
}

const CORNERS: [Vec2; 4] = [Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0), Vec2::new(1.0, 1.0), Vec2::new(-1.0, 1.0)];

impl<'a> Canvas<'a> {
    pub fn new(lens: &'a Lens, window: Vec2, scale_factor: f32) -> Self {
        let hairline = 1.7 / (lens.scale() * scale_factor);
        let (places, outlines, locals, edges, colors, indices) = default();
        Self { lens, window, hairline, places, outlines, locals, edges, colors, indices }
    }

    pub fn draw(&mut self, shape: Shape) {
        let first = self.corners(shape, self.reach(shape));
        self.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    /// Draws only the outer `width` of `shape`. Without a GPU, hidden pixels are most of a frame's cost.
    pub fn draw_rim(&mut self, shape: Shape, width: f32) {
        let (outer, inner) =
            (self.corners(shape, self.reach(shape)), self.corners(shape, (shape.half - width).max(Vec2::ZERO)));
        for (this, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            self.indices.extend([outer + this, outer + next, inner + next, outer + this, inner + next, inner + this]);
        }
    }

    fn reach(&self, shape: Shape) -> Vec2 {
        shape.half + shape.blur.max(self.hairline) / 2.0
    }

    fn corners(&mut self, shape: Shape, half: Vec2) -> u32 {
        let first = self.places.len() as u32;
        for local in CORNERS.map(|corner| corner * half) {
            let pixel = self.lens.project(shape.centre + shape.axes[0] * local.x + shape.axes[1] * local.y);
            let device = (pixel.truncate() / self.window * 2.0 - 1.0) * Vec2::new(1.0, -1.0);
            let shade = 0.5 + (local / self.reach(shape)).element_sum() / 4.0;
            self.places.push(device.extend(pixel.z));
            self.outlines.push((shape.half - shape.radius).extend(shape.radius));
            self.locals.push(local);
            self.edges.push(Vec4::X / shape.blur.max(self.hairline));
            self.colors.push(shape.colors[0].mix(&shape.colors[1], shade).to_vec4());
        }
        first
    }

    /// The mesh, unless nothing was drawn. `assets/shape.wgsl` says what the attributes carry.
    pub fn into_mesh(self) -> Option<Mesh> {
        (!self.indices.is_empty()).then(|| {
            Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
                .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.places)
                .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, self.outlines)
                .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, self.locals)
                .with_inserted_attribute(Mesh::ATTRIBUTE_TANGENT, self.edges)
                .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colors)
                .with_inserted_indices(Indices::U32(self.indices))
        })
    }
}
