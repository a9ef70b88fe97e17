//! Collecting soft rounded rectangles, back to front, into meshes.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use super::Lens;
use crate::{game::ui::color, look::Rgb};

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
    colors: [LinearRgba; 2],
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
            colors: [color(fill).into(); 2],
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
        Self { colors: self.colors.map(|color| color.with_alpha(alpha)), ..self }
    }

    /// Shades it towards `far` in the south-east, away from the light.
    pub fn shaded(self, far: Rgb) -> Self {
        Self { colors: [self.colors[0], color(far).into()], ..self }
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

pub(super) struct Canvas<'a> {
    pub lens: &'a Lens,
    window: Vec2,
    scale_factor: f32,
    opaque: Vertices,
    blended: Vertices,
}

/// `assets/shape.wgsl` says what these carry.
#[derive(Default)]
struct Vertices {
    places: Vec<Vec3>,
    outlines: Vec<Vec3>,
    locals: Vec<Vec2>,
    edges: Vec<Vec4>,
    colors: Vec<Vec4>,
    indices: Vec<u32>,
}

const CORNERS: [Vec2; 4] = [Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0), Vec2::new(1.0, 1.0), Vec2::new(-1.0, 1.0)];
const QUAD: [u32; 6] = [0, 1, 2, 0, 2, 3];
/// Between corners 0 to 3 outside and 4 to 7 inside, clockwise from the north side.
const RIM: [u32; 24] = [0, 1, 5, 0, 5, 4, 1, 2, 6, 1, 6, 5, 2, 3, 7, 2, 7, 6, 3, 0, 4, 3, 4, 7];

impl<'a> Canvas<'a> {
    pub fn new(lens: &'a Lens, window: Vec2, scale_factor: f32) -> Self {
        Self { lens, window, scale_factor, opaque: default(), blended: default() }
    }

    /// Physical pixels.
    pub fn pixels_to_a_cell(&self) -> f32 {
        self.lens.scale() * self.scale_factor
    }

    /// The width of a shape's edge, which is never less than a pixel or so.
    fn edge(&self, shape: Shape) -> f32 {
        shape.blur.max(1.7 / self.pixels_to_a_cell())
    }

    pub fn draw(&mut self, shape: Shape) {
        self.add_on_board(shape, &[self.reach(shape)], &QUAD);
    }

    /// Draws only the outer `width` of `shape`, where the rest would be hidden.
    pub fn draw_rim(&mut self, shape: Shape, width: f32) {
        // The eye is always to the south, so the board hides the north side of whatever is under it.
        let sides = if matches!(shape.layer, Layer::UnderFloor) { &RIM[6..] } else { &RIM };
        self.add_on_board(shape, &[self.reach(shape), (shape.half - width).max(Vec2::ZERO)], sides);
    }

    /// Fills a part of the window, given in logical pixels.
    pub fn fill(&mut self, area: Rect, radius: f32, fill: Color) {
        let layer = if radius == 0.0 { Layer::Opaque } else { Layer::OverFloor };
        let shape = Shape { colors: [fill.into(); 2], ..Shape::rect(Vec3::ZERO, area.half_size(), Rgb([0; 3])) };
        let edge = 1.2 / self.scale_factor;
        self.add(shape.rounded(radius).in_layer(layer), edge, &[area.half_size()], &QUAD, |local| {
            (area.center() + local).extend(1.0)
        });
    }

    fn reach(&self, shape: Shape) -> Vec2 {
        shape.half + if matches!(shape.layer, Layer::Opaque) { 0.0 } else { self.edge(shape) / 2.0 }
    }

    fn add_on_board(&mut self, shape: Shape, halves: &[Vec2], indices: &[u32]) {
        let lens = self.lens;
        self.add(shape, self.edge(shape), halves, indices, |local| {
            lens.project(shape.centre + shape.axes[0] * local.x + shape.axes[1] * local.y)
        });
    }

    fn add(&mut self, shape: Shape, edge: f32, halves: &[Vec2], indices: &[u32], project: impl Fn(Vec2) -> Vec3) {
        let vertices = if matches!(shape.layer, Layer::Opaque) { &mut self.opaque } else { &mut self.blended };
        vertices.indices.extend(indices.iter().map(|index| vertices.places.len() as u32 + index));
        for local in halves.iter().flat_map(|&half| CORNERS.map(|corner| corner * half)) {
            let pixel = project(local);
            let device = (pixel.truncate() / self.window * 2.0 - 1.0) * Vec2::new(1.0, -1.0);
            let shade = 0.5 + (local / halves[0]).element_sum() / 4.0;
            vertices.places.push(device.extend(pixel.z));
            vertices.outlines.push((shape.half - shape.radius).extend(shape.radius));
            vertices.locals.push(local);
            vertices.edges.push(Vec4::new(edge.recip(), f32::from(shape.layer as u8) / 4.0, 0.0, 0.0));
            vertices.colors.push(shape.colors[0].mix(&shape.colors[1], shade).to_vec4());
        }
    }

    /// The opaque mesh and the blended one.
    pub fn into_meshes(self) -> [Mesh; 2] {
        [self.opaque.into_mesh(), self.blended.into_mesh()]
    }
}

/// A mesh that shows nothing.
pub(super) fn blank() -> Mesh {
    Vertices::default().into_mesh()
}

impl Vertices {
    fn into_mesh(mut self) -> Mesh {
        // A mesh cannot be empty, so each has one triangle with no area.
        self.indices.extend([self.places.len() as u32; 3]);
        self.places.push(Vec3::Z);
        self.outlines.push(default());
        self.locals.push(default());
        self.edges.push(default());
        self.colors.push(default());
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.places)
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, self.outlines)
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, self.locals)
            .with_inserted_attribute(Mesh::ATTRIBUTE_TANGENT, self.edges)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colors)
            .with_inserted_indices(Indices::U32(self.indices))
    }
}
