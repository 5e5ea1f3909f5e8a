//! The maze's material, and the numbers that its shader is given.

use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, ShaderType};
use bevy::shader::ShaderDefVal;

use super::art::Art;
use super::textures::Textures;
use crate::app::canvas::Viewpoint;
use crate::appearance::WallStyle;
use crate::appearance::palette::{self, Rgb};
use crate::maze::{Algorithm, GridKind, Maze, Shape};
use crate::tiles::terrain::{SURROUNDINGS, TerrainKind};
use crate::tiles::{Scheme, Strip};

/// With fewer pixels a cell, thin walls would only make a grey.
pub(super) const LEAST_PIXELS_FOR_WALLS: f64 = 2.0;

#[derive(AsBindGroup, Clone, PartialEq)]
pub(super) struct MazeMaterial {
    pub(super) variant: Variant,
    #[uniform(0)]
    parameters: Parameters,
    #[texture(1, sample_type = "u_int")]
    cells: Handle<Image>,
    #[texture(2, sample_type = "u_int")]
    overlay: Handle<Image>,
    #[texture(3)]
    strip: Handle<Image>,
    #[texture(4)]
    palette: Handle<Image>,
    #[texture(5, sample_type = "u_int")]
    relief: Handle<Image>,
    #[texture(6, sample_type = "u_int")]
    costs: Handle<Image>,
}

/// The shader has the same fields, and explains them.
#[derive(ShaderType, Clone, PartialEq)]
struct Parameters {
    background: Vec3,
    unplaced: Vec3,
    floor: Vec3,
    wall: Vec3,
    traversed: Vec3,
    slow: Vec3,
    relief: [Vec3; 4],
    size: IVec2,
    first: IVec2,
    offset: Vec2,
    pitch: f32,
    tile_size: i32,
    floor_tile: u32,
    wall_tile: u32,
    room_tile: u32,
    rock_tile: u32,
    period: i32,
    first_colour: u32,
    terrain: [UVec4; SURROUNDINGS / 16],
}

/// The shader is compiled once for each, since a software renderer pays for branches not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Variant {
    drawing: CellShape,
    detail: Detail,
    style: WallStyle,
    has_relief: bool,
    has_clearings: bool,
    has_slow_ground: bool,
    /// The shader's `TERRAIN`.
    terrain: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Detail {
    /// Too small for walls.
    Specks,
    Plain,
    Art,
    /// The default look, which the shader works out.
    Lines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum CellShape {
    Cells,
    Tiles,
    Spread,
    Hex,
    Triangle,
    Circle,
}

impl Variant {
    /// How far from its centre a cell can change the picture, in cells.
    pub(super) fn reach(self) -> f32 {
        // In the other drawings, a cell can be two units wide, or decide a tile a whole cell away.
        if self.drawing == CellShape::Cells { 1.0 } else { 2.5 }
    }

    pub(super) fn shader_defs(self) -> Vec<ShaderDefVal> {
        let constants = [
            ("DRAWING", self.drawing as u32),
            ("DETAIL", self.detail as u32),
            ("STYLE", self.style as u32),
            ("RELIEF", self.has_relief.into()),
            ("CLEARINGS", self.has_clearings.into()),
            ("SLOW_GROUND", self.has_slow_ground.into()),
            ("TERRAIN", self.terrain),
        ];
        constants.map(|(name, value)| ShaderDefVal::UInt(name.into(), value)).into()
    }
}

impl MazeMaterial {
    pub(super) fn new(
        maze: &Maze,
        (art, strip): (&Art, &Strip),
        viewpoint: &Viewpoint,
        lane: Rect,
        textures: &Textures,
        index: usize,
    ) -> Self {
        let drawing = match (maze.shape(), maze.reading) {
            (Shape::Hex, _) => CellShape::Hex,
            (Shape::Triangle, _) => CellShape::Triangle,
            (Shape::Circle, _) => CellShape::Circle,
            (Shape::Square, _) if art.period > 1 => CellShape::Spread,
            (Shape::Square, GridKind::Tiles) => CellShape::Tiles,
            (Shape::Square, GridKind::Cells) | (Shape::Weave, _) => CellShape::Cells,
        };
        let detail = match drawing {
            _ if art.tile_size > 0 && art.is_lines => Detail::Lines,
            _ if art.tile_size > 0 => Detail::Art,
            CellShape::Cells | CellShape::Spread if viewpoint.zoom < LEAST_PIXELS_FOR_WALLS => {
                Detail::Specks
            }
            CellShape::Tiles if viewpoint.zoom < 1.0 => Detail::Specks,
            _ => Detail::Plain,
        };
        // In a tree, a wall meets every corner. Division begins with no walls.
        let is_tree = maze
            .recipe
            .as_ref()
            .is_some_and(|recipe| recipe.loops == 0 && recipe.algorithm != Algorithm::Division);
        let has_clearings = !is_tree && (art.is_lines || detail == Detail::Plain)
            || maze.has_rooms() && (strip.tileset.is_none() || detail == Detail::Plain);
        let terrain = match &strip.scheme {
            Scheme::Terrain(table) if detail == Detail::Art => {
                1 + u32::from(table.kind == TerrainKind::Corners)
            }
            _ => 0,
        };
        Self {
            variant: Variant {
                drawing,
                detail,
                style: art.style,
                has_relief: art.relief.is_some(),
                has_clearings,
                // Any maze but a generated one can be given some with a stroke.
                has_slow_ground: maze.recipe.as_ref().is_none_or(|recipe| recipe.terrain > 0),
                terrain,
            },
            relief: art.relief.as_ref().unwrap_or(&textures.overlays[index]).clone(),
            parameters: Parameters {
                first_colour: 256 * index as u32,
                ..Parameters::new(maze, art, strip, viewpoint, lane)
            },
            cells: textures.cells.clone(),
            costs: textures.costs.clone(),
            overlay: textures.overlays[index].clone(),
            strip: art.image.clone(),
            palette: textures.palette.clone(),
        }
    }
}

impl Parameters {
    fn new(maze: &Maze, art: &Art, strip: &Strip, viewpoint: &Viewpoint, lane: Rect) -> Self {
        let pitch = viewpoint.zoom / f64::from(art.period);
        let origin =
            viewpoint.origin(lane) - if art.period > 1 { (pitch / 2.0).floor() } else { 0.0 };
        let mut terrain = [UVec4::ZERO; SURROUNDINGS / 16];
        let indexes =
            if let Scheme::Terrain(table) = &strip.scheme { &table.indexes[..] } else { &[] };
        for (walls, &index) in indexes.iter().enumerate() {
            terrain[walls / 16][walls / 4 % 4] |= u32::from(index) << (walls % 4 * 8);
        }
        // Counted from a square near the window's corner, so that f32 keeps its precision.
        let first = if maze.shape().of_cells() == Shape::Square {
            (-origin / pitch).floor()
        } else {
            default()
        };
        let colour = |rgb: Rgb| Vec3::from(rgb.map(|channel| f32::from(channel) / 255.0));
        Self {
            background: colour(art.theme.background()),
            unplaced: colour(art.theme.unplaced()),
            floor: colour(art.floor),
            wall: colour(art.wall),
            traversed: colour(palette::VISITED),
            slow: colour(palette::SLOW),
            relief: palette::RELIEF.map(colour),
            size: UVec2::new(maze.width(), maze.height()).as_ivec2(),
            first: first.as_ivec2(),
            offset: (origin + first * pitch).as_vec2(),
            pitch: pitch as f32,
            tile_size: art.tile_size as i32,
            floor_tile: strip.floor().index.into(),
            wall_tile: strip.wall().index.into(),
            room_tile: strip.tiles.len() as u32,
            rock_tile: strip.tiles.len() as u32 + 1,
            period: art.period as i32,
            first_colour: 0,
            terrain,
        }
    }
}
