//! Drawing the window: one rectangle per lane, whose shader reads the cells from data textures,
//! and egui's triangles over them.

mod art;
mod damage;
mod egui_meshes;
mod lanes;
mod material;
mod pass;
mod relief;
mod textures;

pub(super) use art::Art;
use bevy::prelude::*;
pub(super) use pass::DrawWindow;

use super::camera;
use crate::app::model::schedule::AppSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        damage::plugin,
        lanes::plugin,
        egui_meshes::plugin,
        pass::plugin,
        textures::plugin,
    ))
    .init_resource::<Art>()
    .add_systems(
        Update,
        (art::prepare, relief::prepare, textures::match_layers, lanes::describe)
            .chain()
            .in_set(AppSystems::Draw)
            .after(camera::update_camera),
    );
}

fn add_shader(app: &mut App, handle: &Handle<Shader>, source: &'static str, name: &str) {
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    shaders
        .insert(handle, Shader::from_wgsl(source, name))
        .expect("a fixed handle is always valid");
}
