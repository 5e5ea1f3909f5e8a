//! The frame's render pass. The damaged areas are drawn in a cleared texture, each lane's maze and
//! then egui, and are copied to the one that keeps the frame. Bevy copies that to the window.
//!
//! Bevy's 2D passes draw every pixel anew, and with a depth buffer.

use bevy::core_pipeline::upscaling::upscaling;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::image::ToExtents;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::render_resource::{
    BindGroup, CachedRenderPipelineId, LoadOp, Operations, Origin3d, PipelineCache,
    RenderPassColorAttachment, RenderPassDescriptor, StoreOp, TexelCopyTextureInfo,
};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::ViewTarget;

use super::damage::clip;
use super::egui_meshes::{self, EguiPainter};

/// The camera's render graph.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DrawWindow;

/// This frame's lanes, each with the pixels that it covers.
#[derive(Resource, Default)]
pub(super) struct LaneDraws(pub(super) Vec<(Rect, CachedRenderPipelineId, BindGroup)>);

pub(super) fn plugin(app: &mut App) {
    let render = app.sub_app_mut(RenderApp).init_resource::<LaneDraws>();
    render.add_systems(DrawWindow, (egui_meshes::upload.pipe(draw), upscaling).chain());
}

fn draw(
    In(areas): In<Vec<Rect>>,
    view: ViewQuery<&ViewTarget>,
    (clear, lanes, egui): (Res<ClearColor>, Res<LaneDraws>, EguiPainter),
    pipelines: Res<PipelineCache>,
    mut context: RenderContext,
) {
    if areas.is_empty() {
        return;
    }
    let view = view.into_inner();
    let scratch = RenderPassColorAttachment {
        view: view.main_texture_other_view(),
        depth_slice: None,
        resolve_target: None,
        ops: Operations { load: LoadOp::Clear(clear.to_linear().into()), store: StoreOp::Store },
    };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &[Some(scratch)],
        ..default()
    });
    for (rect, pipeline, bind_group) in &lanes.0 {
        let Some(pipeline) = pipelines.get_render_pipeline(*pipeline) else { continue };
        for &area in &areas {
            if clip(&mut pass, rect.intersect(area)) {
                pass.set_render_pipeline(pipeline);
                pass.set_bind_group(0, bind_group, &[]);
                pass.draw(0..3, 0..1);
            }
        }
    }
    egui.draw(&mut pass, &pipelines);
    drop(pass);
    for area in areas {
        let origin = Origin3d { x: area.min.x as u32, y: area.min.y as u32, z: 0 };
        let [from, to] = [view.main_texture_other(), view.main_texture()]
            .map(|texture| TexelCopyTextureInfo { origin, ..texture.as_image_copy() });
        context.command_encoder().copy_texture_to_texture(
            from,
            to,
            area.size().as_uvec2().to_extents(),
        );
    }
}
