//! The one mesh and material that put the canvas on the screen.

use bevy::{
    asset::uuid_handle,
    camera::visibility::NoFrustumCulling,
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use super::{
    Lens,
    canvas::{Canvas, Shape},
};
use crate::look::Rgb;

const SHADER: Handle<Shader> = uuid_handle!("6f1d2c1e-8a41-4a53-9c0b-5d7e3b9a2f10");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<Shapes>::default());
    let world = app.world_mut();
    let shader = Shader::from_wgsl(include_str!("../../../assets/shape.wgsl"), "shape.wgsl");
    world.resource_mut::<Assets<Shader>>().insert(&SHADER, shader).expect("a fixed handle is always valid");
    let (mesh, material) = (world.add_asset(blank()), world.add_asset(Shapes {}));
    world.spawn((Mesh2d(mesh), MeshMaterial2d::<Shapes>(material), NoFrustumCulling));
}

/// A mesh that shows nothing. It cannot be empty, and it keeps the pipeline ready.
fn blank() -> Mesh {
    let lens = Lens::new(crate::rules::Size::clamped(1, 1), Rect::new(0.0, 0.0, 1.0, 1.0), Vec2::ZERO, false);
    let mut canvas = Canvas::new(&lens, Vec2::splat(1000.0), 1.0);
    canvas.draw(Shape::disc(Vec3::ZERO, 0.0, Rgb([0; 3])).faded(0.0));
    canvas.into_mesh().expect("one shape was drawn")
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct Shapes {}

impl Material2d for Shapes {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

#[derive(SystemParam)]
pub(super) struct Picture<'w, 's> {
    mesh: Single<'w, 's, &'static Mesh2d>,
    meshes: ResMut<'w, Assets<Mesh>>,
}

impl Picture<'_, '_> {
    pub fn show(&mut self, mesh: Option<Mesh>) {
        self.meshes.insert(&self.mesh.0, mesh.unwrap_or_else(blank)).expect("the entity keeps its mesh alive");
    }
}
