//! The relief of a maze whose walls are too small to draw, as a texture.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::art::Art;
use super::material::LEAST_PIXELS_FOR_WALLS;
use super::textures::picture;
use crate::app::canvas::Viewpoint;
use crate::app::model::cells::ROW;
use crate::app::model::parts::ViewParam;
use crate::app::model::schedule::FrameBudget;
use crate::appearance::relief::shades;
use crate::job::{Job, Slot};
use crate::workbench::Activity;

#[derive(Default)]
pub(super) struct Relief {
    document: u64,
    /// That of the newest job. Until the job ends, the image is of an earlier one.
    revision: Option<u64>,
    image: Option<Handle<Image>>,
    job: Option<Job<Vec<u8>>>,
    slot: Slot,
}

pub(super) fn prepare(
    (view, viewpoint): (ViewParam, Res<Viewpoint>),
    (mut art, mut images): (ResMut<Art>, ResMut<Assets<Image>>),
    mut budget: ResMut<FrameBudget>,
    mut relief: Local<Relief>,
) {
    let view = view.get();
    let document = view.document();
    if relief.document != document.id {
        *relief = Relief { document: document.id, slot: relief.slot.clone(), ..default() };
    }
    // A search's colours need a plain ground.
    let is_wanted = viewpoint.zoom < LEAST_PIXELS_FOR_WALLS
        && view.activity() != Activity::Solving
        && view.heat().is_none();
    if is_wanted && document.complete && relief.revision != Some(document.revision) {
        let maze = Arc::clone(&document.maze);
        relief.job = Some(relief.slot.start(move |_| Ok(shades(&maze))));
        relief.revision = Some(document.revision);
    }
    budget.busy |= relief.job.is_some();
    if let Some(Ok(mut bytes)) = Job::poll(&mut relief.job, Duration::ZERO) {
        let rows = bytes.len().div_ceil(ROW);
        bytes.resize(rows * ROW, 0);
        relief.image =
            Some(images.add(picture(ROW as u32, rows as u32, TextureFormat::R8Uint, Some(bytes))));
    }
    art.relief = relief.image.clone().filter(|_| is_wanted);
}
