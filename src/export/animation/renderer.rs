//! Painting an animation's frames: the cells, the markers and the path.

use kurbo::TranslateScale;

use super::canvas::GifCanvas;
use super::encoder::{GifEncoder, PixelRect};
use super::metrics::GifMetrics;
use super::tiles::TilePainter;
use crate::algorithm::Touched;
use crate::appearance::annotations::{ROOM_FOR_HATCHING, ROOM_FOR_MARKS, hatching};
use crate::appearance::legend::draw_hatching;
use crate::appearance::palette::{self, Rgb};
use crate::appearance::{CellAppearance, Cells, GroundKind, StepMarks, StepPicture, Tint, Zoom};
use crate::draw::{Canvas, Paint, Stamp};
use crate::error::Result;
use crate::export::ExportOptions;
use crate::job::Progress;
use crate::maze::{Cell, Maze, MazePos};

pub(super) const WALL: Rgb = [0x1B, 0x1F, 0x27];
pub(super) const FLOOR: Rgb = [0xF7, 0xF5, 0xF0];
/// How much of the floor's colour shows in a cell that is not yet placed.
const UNPLACED_GLOW: f32 = 0.08;

/// A radius in pixels, so that the ends can be found in the largest maze.
const LEAST_MARKER: f64 = 4.5;

pub(super) struct GifRenderer<'a> {
    maze: &'a Maze,
    metrics: GifMetrics,
    canvas: GifCanvas,
    tiles: Option<TilePainter>,
    wall: Rgb,
    floor: Rgb,
    path: Rgb,
    head: Option<Cell>,
    /// As each cell was last painted.
    ages: Vec<Option<u8>>,
}

impl<'a> GifRenderer<'a> {
    pub(super) fn new(
        maze: &'a Maze,
        metrics: GifMetrics,
        options: &ExportOptions,
        progress: &Progress,
    ) -> Result<Self> {
        let style = &options.style;
        let (wall, floor) = (style.wall.unwrap_or(WALL), style.floor.unwrap_or(FLOOR));
        let tiles = options
            .strip
            .as_ref()
            .zip(metrics.tile)
            .map(|(strip, side)| TilePainter::new(maze, strip.fitted_to(maze), side, wall));
        let canvas = match tiles {
            Some(_) => GifCanvas::blank(metrics.size, wall),
            None => GifCanvas::new(&maze.grid, metrics, wall, progress)?,
        };
        Ok(Self {
            maze,
            metrics,
            canvas,
            tiles,
            wall,
            floor,
            path: style.path,
            head: None,
            ages: vec![None; maze.cells.len()],
        })
    }

    /// Of a cell that is not placed, of the floor and of walls.
    pub(super) fn colours(&self) -> [Rgb; 3] {
        [palette::mix(self.wall, self.floor, UNPLACED_GLOW), self.floor, self.wall]
    }

    /// Paints the cells that have changed. `fade` is how much their colours pale, from 0 to 1.
    pub(super) fn paint(&mut self, picture: &StepPicture, touched: Touched, fade: f32) {
        let mut cells = match touched {
            Touched::Cells(cells) => cells,
            Touched::All => (0..self.maze.cells.len() as Cell).collect(),
        };
        // Cells also age without being touched.
        for (cell, painted) in (0..).zip(&mut self.ages) {
            let age = picture.cell(cell).age;
            cells.extend((std::mem::replace(painted, age) != age).then_some(cell));
        }
        // Where a cell has no room for a disc, the head is its colour.
        let head = picture.head.filter(|_| self.metrics.cell < ROOM_FOR_MARKS);
        cells.extend(std::mem::replace(&mut self.head, head));
        cells.extend(self.head);
        cells.sort_unstable();
        cells.dedup();
        if let Some(tiles) = &mut self.tiles {
            // Art shows through a tint already, so at the end only slow ground keeps one.
            let tint = |cell, appearance: CellAppearance| match appearance.ground {
                _ if head == Some(cell) => Some(palette::HEAD),
                GroundKind::Slow if fade > 0.0 || appearance.tint == Tint::NONE => {
                    Some(palette::SLOW)
                }
                _ => appearance
                    .colour_on(self.floor)
                    .filter(|_| fade == 0.0 && appearance.tint != Tint::NONE),
            };
            return tiles.paint(&mut self.canvas, picture, &cells, tint);
        }
        for cell in cells {
            let appearance = picture.cell(cell);
            let colour = match appearance.colour_on(self.floor) {
                _ if appearance.is_solid() => self.wall,
                _ if self.head == Some(cell) => palette::HEAD,
                Some(colour) => palette::mix(colour, self.floor, fade),
                None if appearance.placed => self.floor,
                None => self.colours()[0],
            };
            self.canvas.paint_cell(cell, colour, appearance.open, picture.bare_corners(cell));
            if appearance.ground == GroundKind::Slow && self.metrics.cell >= ROOM_FOR_HATCHING {
                let stripes = hatching(self.maze.grid.centre(cell), 1.0);
                let draw =
                    |canvas: &mut Canvas<Cells>| draw_hatching(canvas, stripes, appearance.cost);
                self.canvas.stamp_floor(cell, colour, &self.stamps(draw));
            }
        }
    }

    pub(super) fn draw_path(&mut self, line: &[MazePos]) {
        let corridor = self.metrics.cell - self.metrics.wall;
        // The same whole number of pixels stays free on both sides.
        let width = corridor - 2.0 * (corridor * 0.3).floor();
        let paint = Paint::stroke(self.path, width / self.metrics.cell);
        for stamp in self.stamps(|canvas| canvas.line(line.iter().copied(), paint)) {
            self.canvas.stamp(&stamp, |_, _| {});
        }
    }

    fn stamps(&self, draw: impl FnOnce(&mut Canvas<Cells>)) -> Vec<Stamp> {
        let (mut stamps, origin) = (Vec::new(), kurbo::Vec2::splat(self.metrics.origin));
        draw(&mut Canvas::new(&mut stamps, TranslateScale::new(origin, self.metrics.cell)));
        stamps
    }

    /// Adds a frame. The marks are laid on only for it, since cells change under them.
    pub(super) fn add_frame(
        &mut self,
        encoder: &mut GifEncoder,
        marks: StepMarks,
        ticks: u32,
    ) -> Result<()> {
        let mut changed = std::mem::replace(&mut self.canvas.painted, PixelRect::EMPTY);
        let (mut covered, cell) = (Vec::new(), self.metrics.cell);
        let picture = StepPicture {
            head: marks.picture.head.filter(|_| self.head.is_none()),
            ..marks.picture
        };
        let highlights = marks.highlights.if_steady_at(cell);
        // A GIF has no text, so it shows no search's numbers.
        let marks = StepMarks { picture, highlights, search: None, ..marks };
        let zoom = Zoom::whole(cell, (0.42 * cell - 2.0).max(LEAST_MARKER));
        for stamp in self.stamps(|canvas| marks.draw(canvas, zoom, Vec::new)) {
            self.canvas.stamp(&stamp, |index, colour| covered.push((index, colour)));
        }
        // What was laid on still counts as painted for the next frame, which takes it off.
        changed.join(self.canvas.painted);
        encoder.add(&self.canvas.pixels, changed, ticks)?;
        for (index, colour) in covered.into_iter().rev() {
            self.canvas.pixels[index] = colour;
        }
        Ok(())
    }
}
