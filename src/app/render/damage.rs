//! Which parts of the window differ from the last frame.
//!
//! The window is cut into patches, and each keeps a hash of everything that is drawn over it.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_phase::TrackedRenderPass;
use bevy::render::render_resource::{PipelineCache, TextureId};
use bevy::render::texture::GpuImage;
use bevy::render::view::ViewTarget;
use bevy::render::{Render, RenderApp, RenderSystems};

/// Along each side of the window.
const PATCHES: usize = 32;
/// Each area has draw calls of its own, so more than these are drawn as one.
const MOST_AREAS: usize = 16;

#[derive(Resource, Default)]
pub(super) struct Damage {
    /// In pixels.
    window: UVec2,
    /// Of this frame, so far.
    hashes: [[u64; PATCHES]; PATCHES],
    /// Of what the patches show, where that is known.
    shown: [[Option<u64>; PATCHES]; PATCHES],
}

pub(super) fn plugin(app: &mut App) {
    let render = app.sub_app_mut(RenderApp).init_resource::<Damage>();
    render.add_systems(Render, reset.in_set(RenderSystems::Queue));
}

/// Has everything drawn again when the frame's texture is new, when the last frame lacked a shader,
/// or when a picture has changed, since the hashes do not cover its pixels.
fn reset(
    target: Single<&ViewTarget>,
    (images, pipelines): (Res<RenderAssets<GpuImage>>, Res<PipelineCache>),
    (mut damage, mut last): (ResMut<Damage>, Local<Option<TextureId>>),
) {
    let frame = target.main_texture();
    let is_new = last.replace(frame.id()) != Some(frame.id());
    if is_new || images.is_changed() || pipelines.waiting_pipelines().next().is_some() {
        *damage = Damage::new(UVec2::new(frame.width(), frame.height()));
    }
}

impl Damage {
    fn new(window: UVec2) -> Self {
        Self { window, ..default() }
    }

    /// Records the next thing that this frame draws, which lies within `bounds`.
    pub(super) fn add(&mut self, bounds: Rect, content: impl Hash) {
        let content = FixedHasher.hash_one(content);
        let [columns, rows] = self.patches_under(bounds);
        for row in &mut self.hashes[rows] {
            for hash in &mut row[columns.clone()] {
                *hash = FixedHasher.hash_one((*hash, content));
            }
        }
    }

    /// Has `bounds` drawn again, whatever the hashes are.
    pub(super) fn invalidate(&mut self, bounds: Rect) {
        let [columns, rows] = self.patches_under(bounds);
        for row in &mut self.shown[rows] {
            row[columns.clone()].fill(None);
        }
    }

    /// Ends the frame, and gives the areas to draw again, in whole pixels. No two of them overlap.
    pub(super) fn take_areas(&mut self) -> Vec<Rect> {
        let (patch, window) =
            (self.patch_size(), Rect::from_corners(Vec2::ZERO, self.window.as_vec2()));
        let mut areas: Vec<Rect> = Vec::new();
        for (y, x) in (0..PATCHES).flat_map(|y| (0..PATCHES).map(move |x| (y, x))) {
            let hash = std::mem::take(&mut self.hashes[y][x]);
            let min = Vec2::new(x as f32, y as f32) * patch;
            let mut area = Rect { min, max: min + patch }.intersect(window);
            if self.shown[y][x].replace(hash) == Some(hash) || area.is_empty() {
                continue;
            }
            while let Some(near) = areas.iter().position(|it| overlap(it.inflate(0.5), area)) {
                area = area.union(areas.swap_remove(near));
            }
            areas.push(area);
        }
        if areas.len() > MOST_AREAS {
            areas = vec![areas.iter().fold(Rect::EMPTY, |all, &area| all.union(area))];
        }
        areas
    }

    fn patch_size(&self) -> Vec2 {
        (self.window.as_vec2() / PATCHES as f32).ceil().max(Vec2::ONE)
    }

    /// The columns and the rows.
    fn patches_under(&self, bounds: Rect) -> [Range<usize>; 2] {
        let patch = self.patch_size();
        [0, 1].map(|axis| {
            let end = ((bounds.max[axis] / patch[axis] + 1.0) as usize).min(PATCHES);
            ((bounds.min[axis] / patch[axis]) as usize).min(end)..end
        })
    }
}

pub(super) fn overlap(one: Rect, other: Rect) -> bool {
    one.min.cmplt(other.max).all() && other.min.cmplt(one.max).all()
}

/// Keeps drawing within `rect`, which is part of a damaged area, and tells whether it holds a pixel.
pub(super) fn clip(pass: &mut TrackedRenderPass, rect: Rect) -> bool {
    let [min, max] = [rect.min, rect.max].map(|corner| corner.round().as_uvec2());
    let has_pixels = min.cmplt(max).all();
    if has_pixels {
        pass.set_scissor_rect(min.x, min.y, max.x - min.x, max.y - min.y);
    }
    has_pixels
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn frame(damage: &mut Damage, things: &[(Rect, u8)]) -> Vec<Rect> {
        for &(bounds, colour) in things {
            damage.add(bounds, (colour, [bounds.min, bounds.max].map(Vec2::as_ivec2)));
        }
        damage.take_areas()
    }

    #[test]
    fn only_the_patches_under_a_change_are_drawn_again() {
        let mut damage = Damage::new(UVec2::new(1280, 800));
        let (panel, digit) = (Rect::new(0.0, 0.0, 300.0, 800.0), Rect::new(41.0, 26.0, 50.0, 39.0));
        let patch = Rect::new(40.0, 25.0, 80.0, 50.0);
        assert_eq!(frame(&mut damage, &[(panel, 0)]), [Rect::new(0.0, 0.0, 1280.0, 800.0)]);
        assert_eq!(frame(&mut damage, &[(panel, 0)]), []);
        assert_eq!(frame(&mut damage, &[(panel, 0), (digit, 1)]), [patch]);
        assert_eq!(frame(&mut damage, &[(digit, 1), (panel, 0)]), [patch]);
        damage.invalidate(digit);
        assert_eq!(frame(&mut damage, &[(digit, 1), (panel, 0)]), [patch]);
    }

    #[test]
    fn drawing_the_areas_gives_the_pixels_of_a_whole_frame() {
        let mut random = StdRng::seed_from_u64(1);
        for window in [UVec2::ONE, UVec2::new(31, 70), UVec2::new(97, 65)] {
            let pixels = (0..window.y).flat_map(|y| (0..window.x).map(move |x| UVec2::new(x, y)));
            let mut screen: Vec<_> = pixels.map(|pixel| (pixel.as_vec2() + 0.5, None)).collect();
            let (mut damage, mut things) = (Damage::new(window), [(Rect::default(), 0); 40]);
            for changes in 0..40 {
                for _ in 0..changes {
                    let [x, y, wide, high] =
                        [-9..110, -9..80, 1..9, 1..9].map(|it| random.random_range(it) as f32);
                    things[random.random_range(0..40)] =
                        (Rect::new(x, y, x + wide, y + high), random.random());
                }
                let areas = frame(&mut damage, &things);
                for (pixel, colour) in &mut screen {
                    let top = things.iter().rfind(|it| it.0.contains(*pixel)).map(|it| it.1);
                    match areas.iter().filter(|area| area.contains(*pixel)).count() {
                        0 => assert_eq!(*colour, top, "{pixel} in {window}"),
                        1 => *colour = top,
                        _ => panic!("{pixel} is drawn twice"),
                    }
                }
            }
        }
    }
}
