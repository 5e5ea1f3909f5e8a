//! Painting an animation's cells with the tiles of a strip.

use std::collections::BTreeMap;

use super::canvas::GifCanvas;
use crate::appearance::palette::{self, Rgb};
use crate::appearance::{CellAppearance, StepPicture};
use crate::maze::{Cell, Maze};
use crate::tiles::{Strip, TileMap};

/// With a few tints of each, a frame's colours then fit its palette.
const MOST_COLOURS: usize = 48;
const TINT: f32 = 0.55;

pub(super) struct TilePainter {
    strip: Strip,
    /// The maze as far as it is carved.
    shown: Maze,
    side: u32,
    /// Each tile in each turn.
    sprites: Vec<[Vec<Rgb>; 4]>,
    background: Rgb,
}

impl TilePainter {
    pub(super) fn new(maze: &Maze, strip: Strip, side: u32, background: Rgb) -> Self {
        let flat = |&[red, green, blue, alpha]: &[u8; 4]| {
            palette::mix(background, [red, green, blue], f32::from(alpha) / 255.0)
        };
        let sprite = |bytes: Vec<u8>| bytes.as_chunks().0.iter().map(flat).collect();
        let mut sprites: Vec<[Vec<Rgb>; 4]> =
            strip.sprites(side).into_iter().map(|turns| turns.map(sprite)).collect();
        let groups = |bits: u32| {
            let mut groups = BTreeMap::<Rgb, (u64, [u64; 3])>::new();
            for colour in sprites.iter().flatten().flatten() {
                let (count, sums) = groups.entry(colour.map(|part| part >> bits)).or_default();
                (*count, *sums) =
                    (*count + 1, [0, 1, 2].map(|part| sums[part] + u64::from(colour[part])));
            }
            groups
        };
        let bits = (0..6).find(|&bits| groups(bits).len() <= MOST_COLOURS).unwrap_or(6);
        let groups = groups(bits);
        for colour in sprites.iter_mut().flatten().flatten() {
            let (count, sums) = groups[&colour.map(|part| part >> bits)];
            *colour = sums.map(|sum| (sum / count) as u8);
        }
        Self { strip, shown: maze.clone(), side, sprites, background }
    }

    /// `tint` gives the colour that is laid over a cell.
    pub(super) fn paint(
        &mut self,
        canvas: &mut GifCanvas,
        picture: &StepPicture,
        cells: &[Cell],
        tint: impl Fn(Cell, CellAppearance) -> Option<Rgb>,
    ) {
        for &cell in cells {
            self.shown.cells[cell as usize] =
                picture.carved.unwrap_or(&picture.maze.cells)[cell as usize];
        }
        self.shown.gaps =
            if picture.carved.is_some() { Vec::new() } else { picture.maze.gaps.clone() };
        let Ok(map) = TileMap::new(&self.shown, &self.strip) else { return };
        for &cell in cells {
            for square in map.squares_near(cell) {
                let owners: Vec<_> =
                    map.squares.cells_at(square).map(|cell| (cell, picture.cell(cell))).collect();
                let tile = map
                    .tile(square)
                    .filter(|_| owners.is_empty() || owners.iter().any(|owner| owner.1.placed));
                let is_wall = map.squares.is_floor(square) != Some(true);
                let colour = owners
                    .iter()
                    .map(|&(cell, appearance)| tint(cell, appearance))
                    .min()
                    .flatten()
                    .filter(|_| !is_wall);
                canvas.paint_square([square.x, square.y], self.side, |index| match tile {
                    Some(tile) => {
                        let art = self.sprites[usize::from(tile.index)]
                            [usize::from(tile.quarter_turns)][index];
                        colour.map_or(art, |colour| palette::mix(art, colour, TINT))
                    }
                    None => colour.unwrap_or(self.background),
                });
            }
        }
    }
}
