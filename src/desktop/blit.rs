//! A cheaper last pass. Bevy's own raises every pixel to a power, which without a GPU costs more than drawing the board.

use bevy::{
    asset::uuid_handle,
    core_pipeline::blit::{BlitPipeline, init_blit_pipeline},
    prelude::*,
    render::{RenderApp, RenderStartup},
};

const SHADER: Handle<Shader> = uuid_handle!("0b7c5a52-3d0e-4f6b-8e19-c4a1d97e6b23");

pub(super) fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("../../assets/blit.wgsl"), "blit.wgsl");
    app.world_mut().resource_mut::<Assets<Shader>>().insert(&SHADER, shader).expect("a fixed handle is always valid");
    let replace_shader = |mut pipeline: ResMut<BlitPipeline>| pipeline.fragment_shader = SHADER;
    app.sub_app_mut(RenderApp).add_systems(RenderStartup, replace_shader.after(init_blit_pipeline));
}
