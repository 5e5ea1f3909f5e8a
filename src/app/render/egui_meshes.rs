//! egui's triangles in the window's pass. `bevy_egui` keeps the textures and the transform, but its
//! own pass would draw every triangle in every frame.

use std::hash::BuildHasher;
use std::ops::Range;

use bevy::asset::uuid_handle;
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::render::render_phase::TrackedRenderPass;
use bevy::render::render_resource::{
    BufferUsages, CachedRenderPipelineId, IndexFormat, PipelineCache, RawBufferVec,
    SpecializedRenderPipeline, TextureFormat,
};
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::sync_world::MainEntity;
use bevy::render::view::ViewTarget;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy_egui::egui::epaint::{ClippedPrimitive, Mesh, Primitive, Vertex, WHITE_UV};
use bevy_egui::egui::{self, TextureId};
use bevy_egui::render::systems::{EguiTextureBindGroups, EguiTextureId, EguiTransforms};
use bevy_egui::render::{EguiPipeline, EguiPipelineKey};
use bevy_egui::{EguiPixelsPerPoint, EguiRenderOutput};

use super::damage::{Damage, clip, overlap};
use crate::app::canvas::in_pixels;

const SHADER: Handle<Shader> = uuid_handle!("6d617a65-7772-4967-a874-70616e656c73");

#[derive(Resource)]
pub(super) struct EguiMeshes {
    /// As egui gave them, each with its clip in points.
    meshes: Vec<(egui::Rect, Mesh)>,
    pixels_per_point: f32,
    vertices: RawBufferVec<Vertex>,
    indices: RawBufferVec<u32>,
    draws: Vec<Draw>,
    /// One for each [`Fill`].
    pipelines: Option<[CachedRenderPipelineId; 3]>,
}

struct Draw {
    /// In pixels.
    clip: Rect,
    texture: TextureId,
    fill: Fill,
    indices: Range<u32>,
}

/// The fragment shader that some triangles need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fill {
    Picture,
    /// It can draw shapes too, at nearly twice the cost.
    Text,
    Plain,
}

pub(super) fn plugin(app: &mut App) {
    let source = concat!(
        include_str!("../../../assets/shaders/srgb.wgsl"),
        include_str!("../../../assets/shaders/egui.wgsl"),
    );
    super::add_shader(app, &SHADER, source, "egui.wgsl");
    let meshes = EguiMeshes {
        meshes: Vec::new(),
        pixels_per_point: 1.0,
        vertices: RawBufferVec::new(BufferUsages::VERTEX),
        indices: RawBufferVec::new(BufferUsages::INDEX),
        draws: Vec::new(),
        pipelines: None,
    };
    // Before `bevy_egui` would upload them too.
    let systems = (choose_pipelines, take_meshes).in_set(RenderSystems::Queue);
    app.sub_app_mut(RenderApp).insert_resource(meshes).add_systems(Render, systems);
}

fn choose_pipelines(
    target: Single<&ViewTarget>,
    (egui, cache): (Res<EguiPipeline>, Res<PipelineCache>),
    mut known: Local<HashMap<TextureFormat, [CachedRenderPipelineId; 3]>>,
    mut meshes: ResMut<EguiMeshes>,
) {
    let target_format = target.main_texture_format();
    meshes.pipelines = Some(*known.entry(target_format).or_insert_with(|| {
        [None, Some("text"), Some("plain")].map(|entry_point| {
            let mut descriptor = egui.specialize(EguiPipelineKey { target_format });
            if let (Some(fragment), Some(name)) = (&mut descriptor.fragment, entry_point) {
                (fragment.shader, fragment.entry_point) = (SHADER, Some(name.into()));
            }
            cache.queue_render_pipeline(descriptor)
        })
    }));
}

fn take_meshes(
    output: Single<(&mut EguiRenderOutput, &EguiPixelsPerPoint)>,
    mut meshes: ResMut<EguiMeshes>,
) {
    let (mut output, scale) = output.into_inner();
    let mesh = |ClippedPrimitive { clip_rect, primitive }| match primitive {
        Primitive::Mesh(mesh) => Some((clip_rect, mesh)),
        Primitive::Callback(_) => None,
    };
    meshes.meshes = output.paint_jobs.drain(..).filter_map(mesh).collect();
    meshes.pixels_per_point = scale.pixels_per_point;
}

/// Adds the triangles to the damage, sends those in a damaged area to the GPU, and gives the areas.
pub(super) fn upload(
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    (mut damage, mut meshes): (ResMut<Damage>, ResMut<EguiMeshes>),
) -> Vec<Rect> {
    let EguiMeshes { meshes, pixels_per_point, vertices, indices, draws, .. } = &mut *meshes;
    let scale = *pixels_per_point;
    let bounds: Vec<_> =
        meshes.iter().map(|(clip, mesh)| add_triangles(mesh, *clip, scale, &mut damage)).collect();
    let areas = damage.take_areas();
    vertices.clear();
    indices.clear();
    draws.clear();
    for ((clip, mesh), bounds) in meshes.drain(..).zip(bounds) {
        let clips = areas.iter().map(|area| area.intersect(in_pixels(clip, scale)));
        for clip in clips.filter(|clip| !clip.is_empty()) {
            let all = mesh.indices.as_chunks().0.iter().zip(&bounds);
            let triangles: Vec<_> = all.filter(|it| overlap(clip, *it.1)).map(|it| *it.0).collect();
            let mut end = indices.len() as u32;
            for (fill, count) in fills(&mesh, &triangles) {
                end += count;
                draws.push(Draw {
                    clip,
                    texture: mesh.texture_id,
                    fill,
                    indices: end - count..end,
                });
            }
            // WebGL2 has no base vertex.
            indices.extend(triangles.iter().flatten().map(|index| vertices.len() as u32 + index));
        }
        vertices.extend(mesh.vertices);
    }
    if !draws.is_empty() {
        vertices.write_buffer(&device, &queue);
        indices.write_buffer(&device, &queue);
    }
    areas
}

/// Gives the bounds of each, in pixels. `scale` is the pixels to a point.
fn add_triangles(mesh: &Mesh, clip: egui::Rect, scale: f32, damage: &mut Damage) -> Vec<Rect> {
    let shared = (mesh.texture_id, bits(clip.min), bits(clip.max), scale.to_bits());
    let shared = FixedHasher.hash_one(shared);
    let hash = |it: &Vertex| FixedHasher.hash_one((shared, bits(it.pos), bits(it.uv), it.color));
    let hashes: Vec<_> = mesh.vertices.iter().map(hash).collect();
    let add = |&[a, b, c]: &[u32; 3]| {
        let [a, b, c] = [a as usize, b as usize, c as usize];
        let edge = egui::Rect::from_two_pos(mesh.vertices[a].pos, mesh.vertices[b].pos);
        let triangle = edge.union(egui::Rect::from_pos(mesh.vertices[c].pos));
        let bounds = in_pixels(triangle.intersect(clip), scale);
        damage.add(bounds, (hashes[a], hashes[b], hashes[c]));
        bounds
    };
    mesh.indices.as_chunks().0.iter().map(add).collect()
}

fn bits(point: egui::Pos2) -> [u32; 2] {
    [point.x.to_bits(), point.y.to_bits()]
}

/// Some triangles of a mesh in consecutive parts, each with its count of indices.
fn fills(mesh: &Mesh, triangles: &[[u32; 3]]) -> Vec<(Fill, u32)> {
    /// In square points. Smaller shapes are not worth a change of shader.
    const LEAST_PLAIN_AREA: f32 = 4000.0;
    /// However thin a triangle is, whole blocks of pixels are shaded.
    const AREA_OF_EDGES: f32 = 40.0;
    if mesh.texture_id != TextureId::default() {
        return vec![(Fill::Picture, 3 * triangles.len() as u32)];
    }
    let is_shape = |corners: &[u32; 3]| mesh.vertices[corners[0] as usize].uv == WHITE_UV;
    let area = |corners: &[u32; 3]| {
        let [a, b, c] = corners.map(|index| mesh.vertices[index as usize].pos);
        (b - a).rot90().dot(c - a).abs() / 2.0 + AREA_OF_EDGES
    };
    let mut parts: Vec<(Fill, u32)> = Vec::new();
    for run in triangles.chunk_by(|a, b| is_shape(a) == is_shape(b)) {
        let is_plain = is_shape(&run[0]) && run.iter().map(area).sum::<f32>() >= LEAST_PLAIN_AREA;
        let (fill, count) = (if is_plain { Fill::Plain } else { Fill::Text }, 3 * run.len() as u32);
        match parts.last_mut() {
            Some(last) if last.0 == fill => last.1 += count,
            _ => parts.push((fill, count)),
        }
    }
    parts
}

#[derive(SystemParam)]
pub(super) struct EguiPainter<'w, 's> {
    camera: Single<'w, 's, &'static MainEntity, With<ViewTarget>>,
    meshes: Res<'w, EguiMeshes>,
    transforms: Res<'w, EguiTransforms>,
    textures: Res<'w, EguiTextureBindGroups>,
}

impl EguiPainter<'_, '_> {
    pub(super) fn draw<'a>(
        &'a self,
        pass: &mut TrackedRenderPass<'a>,
        pipelines: &'a PipelineCache,
    ) {
        let (Some(ids), Some(vertices), Some(indices), Some((_, transform))) = (
            self.meshes.pipelines,
            self.meshes.vertices.buffer(),
            self.meshes.indices.buffer(),
            &self.transforms.bind_group,
        ) else {
            return;
        };
        // There is one camera, so its transform is the first.
        pass.set_bind_group(0, transform, &[0]);
        pass.set_vertex_buffer(0, vertices.slice(..));
        pass.set_index_buffer(indices.slice(..), IndexFormat::Uint32);
        for Draw { clip: rect, texture, fill, indices } in &self.meshes.draws {
            let texture = match *texture {
                TextureId::Managed(id) => EguiTextureId::Managed(**self.camera, id),
                TextureId::User(id) => EguiTextureId::User(id),
            };
            if let Some(pipeline) = pipelines.get_render_pipeline(ids[*fill as usize])
                && let Some((texture, _)) = self.textures.get(&texture)
                && clip(pass, *rect)
            {
                pass.set_render_pipeline(pipeline);
                pass.set_bind_group(1, texture, &[]);
                pass.draw_indexed(indices.clone(), 0, 0..1);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Color32, Pos2, Rect, pos2};

    use super::*;

    #[test]
    fn only_large_shapes_are_drawn_without_their_texture() {
        let square = |side| Rect::from_min_max(Pos2::ZERO, pos2(side, side));
        let glyph = Rect::from_min_max(pos2(0.1, 0.1), pos2(0.2, 0.2));
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(square(200.0), Color32::RED);
        mesh.add_rect_with_uv(square(200.0), glyph, Color32::RED);
        mesh.add_colored_rect(square(10.0), Color32::RED);
        assert_eq!(fills(&mesh, mesh.indices.as_chunks().0), [(Fill::Plain, 6), (Fill::Text, 12)]);
        mesh.texture_id = TextureId::Managed(1);
        assert_eq!(fills(&mesh, mesh.indices.as_chunks().0), [(Fill::Picture, 18)]);
    }
}
