//! The strip as the shader gets it: shrunk to just the size at which it is drawn.
//!
//! So every cell shows the same pixels, whatever the zoom. Walls stay even, pixel art stays
//! crisp, and nothing is filtered that could bleed from one tile into the next.

use std::ops::Range;

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::renderer::RenderDevice;

use super::textures::picture;
use crate::app::canvas::Viewpoint;
use crate::app::model::look::Tiles;
use crate::app::model::parts::{Part, Remembered};
use crate::appearance::WallStyle;
use crate::appearance::palette::{self, Rgb, mix};
use crate::edit::Editor;
use crate::import::StripSource;
use crate::maze::{GridKind, Shape, Sides};
use crate::tiles::{Look, Strip, Tile};
use crate::workbench::Options;

/// With fewer pixels a cell, art is only a blur, and the shader draws plain lines in its colours.
const LEAST_ART_PIXELS: u32 = 5;
/// The default look's walls are a pixel wide from here up.
const LEAST_LINES_PIXELS: u32 = 12;
/// With fewer, curves and outlines do not show.
const LEAST_STYLE_PIXELS: u32 = 7;
/// Enough to tell a tile's middle from its rim.
const SAMPLE_PIXELS: u32 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Theme {
    #[default]
    Dark,
    Light,
}

impl Theme {
    pub(crate) fn of(remembered: &Remembered) -> Self {
        if remembered.dark { Self::Dark } else { Self::Light }
    }

    pub(crate) fn background(self) -> Rgb {
        match self {
            Self::Dark => [0x14, 0x16, 0x1B],
            Self::Light => [0xDD, 0xE0, 0xE5],
        }
    }

    /// A cell that is not yet part of the maze.
    pub(crate) fn unplaced(self) -> Rgb {
        match self {
            Self::Dark => [0x30, 0x36, 0x42],
            Self::Light => [0x4A, 0x53, 0x66],
        }
    }
}

#[derive(Resource, Default)]
pub(crate) struct Art {
    /// The tiles, one under another, and then a room's floor and a filled dead end.
    pub(super) image: Handle<Image>,
    /// In pixels; 0 for plain lines and squares.
    pub(super) tile_size: u32,
    pub(crate) floor: Rgb,
    pub(crate) wall: Rgb,
    /// The squares from one cell to the next.
    pub(super) period: u32,
    /// Whether it is the default look, whose corners are bare where no wall meets them.
    pub(super) is_lines: bool,
    /// As it is drawn at this size.
    pub(crate) style: WallStyle,
    pub(crate) theme: Theme,
    /// While it is shown.
    pub(crate) relief: Option<Handle<Image>>,
}

pub(super) fn prepare(
    (tiles, editor, options): (Res<Tiles>, Res<Part<Editor>>, Res<Part<Options>>),
    (viewpoint, remembered, device): (Res<Viewpoint>, Res<Remembered>, Res<RenderDevice>),
    mut art: ResMut<Art>,
    mut images: ResMut<Assets<Image>>,
    mut clear: ResMut<ClearColor>,
) {
    let (strip, maze, theme) = (&tiles.strip, &editor.document.maze, Theme::of(&remembered));
    art.period = tiles.period(maze);
    let pixels = (viewpoint.zoom / f64::from(art.period)) as u32;
    art.is_lines = tiles.source == StripSource::BuiltIn(Look::Lines);
    art.style = match options.style {
        _ if pixels < LEAST_STYLE_PIXELS => WallStyle::Lines,
        _ if maze.shape() == Shape::Weave => WallStyle::Tube,
        style @ (WallStyle::Round | WallStyle::Tube) if art.is_lines => style.for_maze(maze),
        _ => WallStyle::Lines,
    };
    let least = match (art.is_lines, maze.reading) {
        _ if maze.shape() != Shape::Square || art.style != WallStyle::Lines => u32::MAX,
        // Thin lines around whole wall tiles would make walls look like rooms.
        (true, GridKind::Tiles) => u32::MAX,
        (true, GridKind::Cells) => LEAST_LINES_PIXELS,
        (false, _) => LEAST_ART_PIXELS,
    };
    let tile_size = if pixels < least {
        0
    } else {
        pixels
            .min(strip.tile_size)
            .min(device.limits().max_texture_dimension_2d / (strip.tiles.len() as u32 + 2))
    };
    let is_new_look = tiles.is_changed() || art.theme != theme;
    if is_new_look {
        let [red, green, blue] = theme.background();
        clear.0 = Color::srgb_u8(red, green, blue);
        (art.floor, art.wall) = floor_and_wall_colours(strip, theme);
        art.theme = theme;
    }
    if is_new_look || art.tile_size != tile_size {
        let size = tile_size.max(1);
        let own =
            (0..strip.tiles.len() as u8).map(|index| strip.pixels(Tile::upright(index), size));
        let tiles = own.chain(strip.room_floor_and_rock(size));
        let column = tiles.flat_map(|tile| on_background(strip, &tile, theme));
        let bytes = column.flat_map(|[red, green, blue]| [red, green, blue, u8::MAX]).collect();
        let height = size * (strip.tiles.len() as u32 + 2);
        art.image = images.add(picture(size, height, TextureFormat::Rgba8Unorm, Some(bytes)));
        art.tile_size = tile_size;
    }
}

fn on_background(strip: &Strip, pixels: &[u8], theme: Theme) -> Vec<Rgb> {
    // A set with only walls is meant to lie on some floor.
    let ground =
        if strip.exported(strip.floor()).is_none() { palette::FLOOR } else { theme.background() };
    let blend = |&[red, green, blue, alpha]: &[u8; 4]| {
        mix(ground, [red, green, blue], f32::from(alpha) / 255.0)
    };
    pixels.as_chunks().0.iter().map(blend).collect()
}

/// The middle of a corridor and its side, which stand for the art where it is not drawn.
fn floor_and_wall_colours(strip: &Strip, theme: Theme) -> (Rgb, Rgb) {
    let size = SAMPLE_PIXELS.min(strip.tile_size);
    let mean = |tile: Tile, columns: Range<u32>| {
        let pixels = on_background(strip, &strip.pixels(tile, size), theme);
        let (from, to) = (columns.start as usize, columns.end as usize);
        let sampled = || pixels.chunks(size as usize).flat_map(|row| &row[from..to]);
        let sum =
            |channel: usize| sampled().map(|pixel| usize::from(pixel[channel])).sum::<usize>();
        std::array::from_fn(|channel: usize| (sum(channel) / sampled().count()) as u8)
    };
    if strip.is_floor_and_wall() {
        return (mean(strip.floor(), 0..size), mean(strip.wall(), 0..size));
    }
    let corridor = strip.tile_for(Sides(0b0101));
    (mean(corridor, 3 * size / 8..size - 3 * size / 8), mean(corridor, 0..1))
}
