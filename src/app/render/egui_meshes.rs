//! egui's triangles in the window's pass. `bevy_egui` keeps the textures and the transform, but its
//! own pass can only draw to the camera's texture.

use std::ops::Range;

use bevy::asset::uuid_handle;
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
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
use bevy_egui::egui::TextureId;
use bevy_egui::egui::epaint::{ClippedPrimitive, Mesh, Primitive, Vertex, WHITE_UV};
use bevy_egui::render::systems::{EguiTextureBindGroups, EguiTextureId, EguiTransforms};
use bevy_egui::render::{EguiPipeline, EguiPipelineKey};
use bevy_egui::{EguiPixelsPerPoint, EguiRenderOutput};

const SHADER: Handle<Shader> = uuid_handle!("6d617a65-7772-4967-a874-70616e656c73");

#[derive(Resource)]
struct EguiMeshes {
    vertices: RawBufferVec<Vertex>,
    indices: RawBufferVec<u32>,
    draws: Vec<Draw>,
    /// One for each [`Fill`].
    pipelines: Option<[CachedRenderPipelineId; 3]>,
}

struct Draw {
    /// In pixels.
    clip: Rect,
    texture: EguiTextureId,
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
        vertices: RawBufferVec::new(BufferUsages::VERTEX),
        indices: RawBufferVec::new(BufferUsages::INDEX),
        draws: Vec::new(),
        pipelines: None,
    };
    // Before `bevy_egui` would upload them too.
    let systems = (choose_pipelines, upload).in_set(RenderSystems::Queue);
    app.sub_app_mut(RenderApp).insert_resource(meshes).add_systems(Render, systems);
}

fn choose_pipelines(
    target: Single<&ViewTarget>,
    (egui, cache): (Res<EguiPipeline>, Res<PipelineCache>),
    mut known: Local<HashMap<TextureFormat, [CachedRenderPipelineId; 3]>>,
    mut meshes: ResMut<EguiMeshes>,
) {
    meshes.pipelines = target.out_texture_view_format().map(|target_format| {
        *known.entry(target_format).or_insert_with(|| {
            [None, Some("text"), Some("plain")].map(|entry_point| {
                let mut descriptor = egui.specialize(EguiPipelineKey { target_format });
                if let (Some(fragment), Some(name)) = (&mut descriptor.fragment, entry_point) {
                    (fragment.shader, fragment.entry_point) = (SHADER, Some(name.into()));
                }
                cache.queue_render_pipeline(descriptor)
            })
        })
    });
}

fn upload(
    camera: Single<&MainEntity, With<ViewTarget>>,
    mut outputs: Query<(&mut EguiRenderOutput, &EguiPixelsPerPoint)>,
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    mut meshes: ResMut<EguiMeshes>,
) {
    let EguiMeshes { vertices, indices, draws, .. } = &mut *meshes;
    vertices.clear();
    indices.clear();
    draws.clear();
    for (mut output, scale) in &mut outputs {
        for ClippedPrimitive { clip_rect, primitive } in output.paint_jobs.drain(..) {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let clip = clip_rect * scale.pixels_per_point;
            let [min, max] = [clip.min, clip.max].map(|corner| Vec2::new(corner.x, corner.y));
            let mut end = indices.len() as u32;
            for (fill, count) in fills(&mesh) {
                let texture = match mesh.texture_id {
                    TextureId::Managed(id) => EguiTextureId::Managed(**camera, id),
                    TextureId::User(id) => EguiTextureId::User(id),
                };
                end += count;
                draws.push(Draw {
                    clip: Rect { min, max },
                    texture,
                    fill,
                    indices: end - count..end,
                });
            }
            // WebGL2 has no base vertex.
            indices.extend(mesh.indices.iter().map(|index| vertices.len() as u32 + index));
            vertices.extend(mesh.vertices);
        }
    }
    vertices.write_buffer(&device, &queue);
    indices.write_buffer(&device, &queue);
}

/// The mesh in consecutive parts, each with its count of indices.
fn fills(mesh: &Mesh) -> Vec<(Fill, u32)> {
    /// In square points. Smaller shapes are not worth a change of shader.
    const LEAST_PLAIN_AREA: f32 = 4000.0;
    /// However thin a triangle is, whole blocks of pixels are shaded.
    const AREA_OF_EDGES: f32 = 40.0;
    if mesh.texture_id != TextureId::default() {
        return vec![(Fill::Picture, mesh.indices.len() as u32)];
    }
    let is_shape = |corners: &[u32; 3]| mesh.vertices[corners[0] as usize].uv == WHITE_UV;
    let area = |corners: &[u32; 3]| {
        let [a, b, c] = corners.map(|index| mesh.vertices[index as usize].pos);
        (b - a).rot90().dot(c - a).abs() / 2.0 + AREA_OF_EDGES
    };
    let mut parts: Vec<(Fill, u32)> = Vec::new();
    for run in mesh.indices.as_chunks().0.chunk_by(|a, b| is_shape(a) == is_shape(b)) {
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
pub(super) struct EguiPainter<'w> {
    meshes: Res<'w, EguiMeshes>,
    transforms: Res<'w, EguiTransforms>,
    textures: Res<'w, EguiTextureBindGroups>,
}

impl EguiPainter<'_> {
    /// `clip` sets a mesh's clip, and tells whether any of it is in sight.
    pub(super) fn draw<'a>(
        &'a self,
        pass: &mut TrackedRenderPass<'a>,
        pipelines: &'a PipelineCache,
        clip: impl Fn(&mut TrackedRenderPass, Rect) -> bool,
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
            if let Some(pipeline) = pipelines.get_render_pipeline(ids[*fill as usize])
                && let Some((texture, _)) = self.textures.get(texture)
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
        assert_eq!(fills(&mesh), [(Fill::Plain, 6), (Fill::Text, 12)]);
        mesh.texture_id = TextureId::Managed(1);
        assert_eq!(fills(&mesh), [(Fill::Picture, 18)]);
    }
}
