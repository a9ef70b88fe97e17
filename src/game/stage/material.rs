//! The meshes and the material that put the canvas on the screen.

use bevy::{
    asset::uuid_handle,
    camera::visibility::NoFrustumCulling,
    ecs::system::SystemParam,
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError},
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin, Mesh2dPipelineKey},
};

use super::canvas::{Canvas, blank};

const SHADER: Handle<Shader> = uuid_handle!("6f1d2c1e-8a41-4a53-9c0b-5d7e3b9a2f10");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<Shapes>::default());
    let world = app.world_mut();
    let shader = Shader::from_wgsl(include_str!("../../../assets/shape.wgsl"), "shape.wgsl");
    world.resource_mut::<Assets<Shader>>().insert(&SHADER, shader).expect("a fixed handle is always valid");
    let meshes = [AlphaMode2d::Opaque, AlphaMode2d::Blend].map(|alpha_mode| {
        let (mesh, material) = (world.add_asset(blank()), world.add_asset(Shapes { alpha_mode }));
        world.spawn((Mesh2d(mesh.clone()), MeshMaterial2d::<Shapes>(material), NoFrustumCulling));
        mesh
    });
    let _anchor = world.add_asset(blank());
    world.insert_resource(Meshes { shown: meshes, _anchor });
}

#[derive(Resource)]
struct Meshes {
    shown: [Handle<Mesh>; 2],
    /// Bevy frees a buffer when its last mesh goes, and making it anew each frame costs over a millisecond.
    _anchor: Handle<Mesh>,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct Shapes {
    alpha_mode: AlphaMode2d,
}

impl Material2d for Shapes {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        self.alpha_mode
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let entry_point = if key.mesh_key.contains(Mesh2dPipelineKey::BLEND_ALPHA) { "fragment" } else { "plain" };
        pipeline.fragment.iter_mut().for_each(|fragment| fragment.entry_point = Some(entry_point.into()));
        Ok(())
    }
}

#[derive(SystemParam)]
pub(super) struct Picture<'w> {
    handles: Res<'w, Meshes>,
    meshes: ResMut<'w, Assets<Mesh>>,
}

impl Picture<'_> {
    pub fn show(&mut self, canvas: Canvas) {
        for (handle, mesh) in self.handles.shown.iter().zip(canvas.into_meshes()) {
            self.meshes.insert(handle, mesh).expect("the handle keeps its mesh alive");
        }
    }
}
