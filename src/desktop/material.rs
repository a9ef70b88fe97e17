//! The meshes and the material that put the canvas on the screen.

use bevy::{
    asset::{RenderAssetUsages, uuid_handle},
    camera::visibility::NoFrustumCulling,
    mesh::{Indices, MeshVertexBufferLayoutRef, PrimitiveTopology},
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError},
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin, Mesh2dPipelineKey},
};

use crate::game::stage::{Canvas, Triangles, Vertex};

const SHADER: Handle<Shader> = uuid_handle!("6f1d2c1e-8a41-4a53-9c0b-5d7e3b9a2f10");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<Shapes>::default());
    let world = app.world_mut();
    let shader = Shader::from_wgsl(include_str!("../../assets/shape.wgsl"), "shape.wgsl");
    world.resource_mut::<Assets<Shader>>().insert(&SHADER, shader).expect("a fixed handle is always valid");
    let meshes = [AlphaMode2d::Opaque, AlphaMode2d::Blend].map(|alpha_mode| {
        let (shown, material) = (world.add_asset(mesh(default())), world.add_asset(Shapes { alpha_mode }));
        world.spawn((Mesh2d(shown.clone()), MeshMaterial2d::<Shapes>(material), NoFrustumCulling));
        shown
    });
    let _anchor = world.add_asset(mesh(default()));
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

pub(super) fn show(world: &mut World, canvas: Canvas) {
    for (handle, triangles) in world.resource::<Meshes>().shown.clone().iter().zip([canvas.opaque, canvas.blended]) {
        world.resource_mut::<Assets<Mesh>>().insert(handle, mesh(triangles)).expect("the handle keeps its mesh alive");
    }
}

/// `assets/shape.wgsl` says what the attributes carry.
fn mesh(Triangles { mut vertices, mut indices }: Triangles) -> Mesh {
    // A mesh cannot be empty, so each has one triangle with no area.
    indices.extend([vertices.len() as u32; 3]);
    vertices.push(Vertex { place: Vec3::Z, ..default() });
    let each = || vertices.iter();
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, Vec::from_iter(each().map(|own| own.place)))
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, Vec::from_iter(each().map(|own| own.outline)))
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, Vec::from_iter(each().map(|own| own.local)))
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_TANGENT,
            Vec::from_iter(each().map(|own| own.edge.extend(0.0).extend(0.0))),
        )
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, Vec::from_iter(each().map(|own| own.color)))
        .with_inserted_indices(Indices::U32(indices))
}
