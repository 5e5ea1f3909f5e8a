//! Each lane's material, from the model to a pipeline and a bind group.

use bevy::asset::uuid_handle;
use bevy::ecs::system::StaticSystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy::render::render_resource::{
    AsBindGroup, CachedRenderPipelineId, FragmentState, PipelineCache, RenderPipelineDescriptor,
    TextureFormat, VertexState,
};
use bevy::render::renderer::RenderDevice;
use bevy::render::view::ViewTarget;
use bevy::render::{Render, RenderApp, RenderSystems};

use super::art::Art;
use super::damage::Damage;
use super::material::{MazeMaterial, Variant};
use super::pass::LaneDraws;
use super::textures::Textures;
use crate::app::canvas::{Canvas, Viewpoint};
use crate::app::model::cells::Texels;
use crate::app::model::look::Tiles;
use crate::app::model::parts::Part;
use crate::edit::Editor;

const SHADER: Handle<Shader> = uuid_handle!("6d617a65-7772-4967-a874-736861646572");

#[derive(Resource, ExtractResource, Clone, Default)]
pub(super) struct Lanes {
    /// Each with the pixels that it covers.
    materials: Vec<(Rect, MazeMaterial)>,
    /// The pixels that can differ from the last frame's.
    changed: Vec<Rect>,
}

pub(super) fn plugin(app: &mut App) {
    let source = concat!(
        include_str!("../../../assets/shaders/srgb.wgsl"),
        include_str!("../../../assets/shaders/common.wgsl"),
        include_str!("../../../assets/shaders/styles.wgsl"),
        include_str!("../../../assets/shaders/squares.wgsl"),
        include_str!("../../../assets/shaders/shapes.wgsl"),
    );
    super::add_shader(app, &SHADER, source, "maze.wgsl");
    app.init_resource::<Lanes>().add_plugins(ExtractResourcePlugin::<Lanes>::default());
    let systems = (add_damage, bind).in_set(RenderSystems::PrepareBindGroups);
    app.sub_app_mut(RenderApp).add_systems(Render, systems);
}

pub(super) fn describe(
    (editor, canvas, viewpoint): (Res<Part<Editor>>, Res<Canvas>, Res<Viewpoint>),
    (art, tiles, textures): (Res<Art>, Res<Tiles>, Res<Textures>),
    texels: Res<Texels>,
    mut lanes: ResMut<Lanes>,
) {
    let maze = &editor.document.maze;
    let describe = |(index, &lane): (usize, &Rect)| {
        // No larger than the maze and its outer wall, since a software renderer pays by the pixel.
        let drawn = Rect::from_corners(
            viewpoint.pixel(lane, [0.0; 2]),
            viewpoint.pixel(lane, maze.grid.extent()),
        );
        (
            drawn.inflate(2.0 + viewpoint.zoom as f32 / 4.0).intersect(lane),
            MazeMaterial::new(maze, (&art, &tiles.strip), &viewpoint, lane, &textures, index),
        )
    };
    let materials: Vec<_> =
        canvas.lanes.iter().take(textures.overlays.len()).enumerate().map(describe).collect();
    let mut changed = Vec::new();
    if lanes.materials != materials {
        changed.extend(lanes.materials.iter().chain(&materials).map(|it| it.0));
    }
    for (index, (&lane, (drawn, material))) in canvas.lanes.iter().zip(&materials).enumerate() {
        let reach = Vec2::splat(material.variant.reach() * viewpoint.zoom as f32 + 2.0);
        let around = |cell| {
            let centre = viewpoint.pixel(lane, maze.grid.centre(cell));
            Rect::from_center_half_size(centre, reach).intersect(*drawn)
        };
        match texels.changed_cells(index) {
            Some(cells) => changed.extend(cells.map(around)),
            None => changed.push(*drawn),
        }
    }
    *lanes = Lanes { materials, changed };
}

fn add_damage(lanes: Res<Lanes>, mut damage: ResMut<Damage>) {
    for &bounds in lanes.changed.iter().filter(|bounds| !bounds.is_empty()) {
        damage.invalidate(bounds);
    }
}

fn bind(
    (lanes, target): (Res<Lanes>, Single<&ViewTarget>),
    (device, cache): (Res<RenderDevice>, Res<PipelineCache>),
    mut images: StaticSystemParam<<MazeMaterial as AsBindGroup>::Param>,
    mut known: Local<HashMap<(Variant, TextureFormat), CachedRenderPipelineId>>,
    mut draws: ResMut<LaneDraws>,
) {
    draws.0.clear();
    let format = target.main_texture_format();
    let layout = MazeMaterial::bind_group_layout_descriptor(&device);
    for (rect, material) in &lanes.materials {
        let pipeline = *known.entry((material.variant, format)).or_insert_with(|| {
            let shader_defs = material.variant.shader_defs();
            cache.queue_render_pipeline(RenderPipelineDescriptor {
                layout: vec![layout.clone()],
                vertex: VertexState {
                    shader: SHADER,
                    shader_defs: shader_defs.clone(),
                    ..default()
                },
                fragment: Some(FragmentState {
                    shader: SHADER,
                    shader_defs,
                    targets: vec![Some(format.into())],
                    ..default()
                }),
                ..default()
            })
        });
        if let Ok(bound) = material.as_bind_group(&layout, &device, &cache, &mut images) {
            draws.0.push((*rect, pipeline, bound.bind_group));
        }
    }
}
