//! The frame's one render pass, straight to the window: the clear, each lane's maze, then egui.
//!
//! Bevy's 2D passes draw to a texture with a depth buffer, and copy that to the window. On a
//! software renderer this takes longer than the maze does.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::render_phase::TrackedRenderPass;
use bevy::render::render_resource::{
    BindGroup, CachedRenderPipelineId, PipelineCache, RenderPassDescriptor,
};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::view::ViewTarget;

use super::egui_meshes::EguiPainter;

/// The camera's render graph.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DrawWindow;

/// This frame's lanes, each with the pixels that it covers.
#[derive(Resource, Default)]
pub(super) struct LaneDraws(pub(super) Vec<(Rect, CachedRenderPipelineId, BindGroup)>);

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp).init_resource::<LaneDraws>().add_systems(DrawWindow, draw);
}

fn draw(
    view: ViewQuery<&ViewTarget>,
    (clear, lanes, egui): (Res<ClearColor>, Res<LaneDraws>, EguiPainter),
    pipelines: Res<PipelineCache>,
    mut context: RenderContext,
) {
    let Some(window) = view.into_inner().out_texture_color_attachment(Some(clear.0.into())) else {
        return;
    };
    let size = UVec2::new(window.view.texture().width(), window.view.texture().height());
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &[Some(window)],
        ..default()
    });
    for (rect, pipeline, bind_group) in &lanes.0 {
        if let Some(pipeline) = pipelines.get_render_pipeline(*pipeline)
            && clip(&mut pass, *rect, size)
        {
            pass.set_render_pipeline(pipeline);
            pass.set_bind_group(0, bind_group, &[]);
            pass.draw(0..3, 0..1);
        }
    }
    egui.draw(&mut pass, &pipelines, |pass, rect| clip(pass, rect, size));
}

/// Keeps drawing within `rect`, and tells whether any of that is in a window of this size.
fn clip(pass: &mut TrackedRenderPass, rect: Rect, size: UVec2) -> bool {
    let [min, max] = [rect.min, rect.max].map(|corner| corner.round().as_uvec2().min(size));
    let is_in_sight = min.cmplt(max).all();
    if is_in_sight {
        pass.set_scissor_rect(min.x, min.y, max.x - min.x, max.y - min.y);
    }
    is_in_sight
}
