//! Painting an animation's frames: the cells, the markers and the path.

use super::canvas::GifCanvas;
use super::encoder::{GifEncoder, PixelRect};
use super::metrics::GifMetrics;
use super::tiles::TilePainter;
use crate::algorithm::Touched;
use crate::appearance::items;
use crate::appearance::palette::{self, Rgb};
use crate::appearance::{CellAppearance, GroundKind, Highlights, ProgramMarks, StepPicture};
use crate::error::Result;
use crate::export::ExportOptions;
use crate::export::figure::Figure;
use crate::job::Progress;
use crate::maze::{Cell, End, Item, Maze, MazePos};

pub(super) const WALL: Rgb = [0x1B, 0x1F, 0x27];
pub(super) const FLOOR: Rgb = [0xF7, 0xF5, 0xF0];
/// How much of the floor's colour shows in a cell that is not yet placed.
const UNPLACED_GLOW: f32 = 0.08;

/// In pixels, so that the ends can be found in the largest maze.
const LEAST_MARKER: f64 = 12.0;

/// In pixels. In smaller cells, highlights would only flicker.
const LEAST_CELL_FOR_HIGHLIGHTS: f64 = 10.0;

pub(super) struct GifRenderer<'a> {
    maze: &'a Maze,
    metrics: GifMetrics,
    canvas: GifCanvas,
    tiles: Option<TilePainter>,
    wall: Rgb,
    floor: Rgb,
    path: Rgb,
    head: Option<Cell>,
    ends: [Option<Cell>; 2],
    items: Vec<Item>,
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
        let (path, ends) = (style.path, [None; 2]);
        Ok(Self {
            maze,
            metrics,
            canvas,
            tiles,
            wall,
            floor,
            path,
            head: None,
            ends,
            items: Vec::new(),
        })
    }

    /// Paints the cells that have changed. `fade` is how much their colours pale, from 0 to 1.
    pub(super) fn paint(&mut self, picture: &StepPicture, touched: Touched, fade: f32) {
        let mut cells = match touched {
            Touched::Cells(cells) => cells,
            Touched::All => (0..self.maze.cells.len() as Cell).collect(),
        };
        cells.extend(std::mem::replace(&mut self.head, picture.head));
        cells.extend(self.head);
        cells.sort_unstable();
        cells.dedup();
        self.ends = End::BOTH.map(|end| picture.end(end));
        self.items = picture.items().collect();
        if let Some(tiles) = &mut self.tiles {
            // Art shows through a tint already, so at the end only slow ground keeps one.
            let tint = |cell, appearance: CellAppearance| match appearance.ground {
                _ if picture.head == Some(cell) => Some(palette::HEAD),
                GroundKind::Slow if fade > 0.0 => Some(palette::SLOW),
                _ => appearance.colour().filter(|_| fade == 0.0),
            };
            return tiles.paint(&mut self.canvas, picture, &cells, tint);
        }
        for cell in cells {
            let appearance = picture.cell(cell);
            let colour = match appearance.colour() {
                _ if appearance.is_solid() => self.wall,
                _ if self.head == Some(cell) => palette::HEAD,
                Some(colour) => palette::mix(colour, self.floor, fade),
                None if appearance.placed => self.floor,
                None => palette::mix(self.wall, self.floor, UNPLACED_GLOW),
            };
            self.canvas.paint_cell(cell, colour, appearance.open, picture.bare_corners(cell));
        }
    }

    pub(super) fn draw_path(&mut self, line: &[MazePos]) {
        let corridor = self.metrics.cell - self.metrics.wall;
        // The same whole number of pixels stays free on both sides.
        let width = corridor - 2.0 * (corridor * 0.3).floor();
        for pair in line.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|spot| self.metrics.place(spot));
            self.canvas.stamp(&Figure::stroke(from, to, width, self.path), |_, _| {});
        }
    }

    fn figures(&self, highlights: &Highlights) -> Vec<Figure> {
        let (grid, mut figures) = (&self.maze.grid, Vec::new());
        let mut line = |spots: &[MazePos], width: f64, colour| {
            for pair in spots.windows(2) {
                let [from, to] = [pair[0], pair[1]].map(|spot| self.metrics.place(spot));
                figures.push(Figure::stroke(from, to, (width * self.metrics.cell).round(), colour));
            }
        };
        for (cells, strength) in &highlights.loops {
            line(&grid.line_through(cells), 0.3, palette::mix(self.wall, palette::LOOP, *strength));
        }
        line(&grid.line_through(&highlights.walk), 0.14, palette::WALK_LINE);
        for &(cell, side, mark) in &highlights.walls {
            let spots = [0.1, 0.5, 0.9].map(|share| grid.edge(cell, side).at(share));
            line(&spots, 0.2, palette::of_mark(mark).unwrap_or(self.wall));
        }
        figures
    }

    /// Adds a frame. Highlights and markers are laid on only for it, since cells change under them.
    pub(super) fn add_frame(
        &mut self,
        encoder: &mut GifEncoder,
        highlights: &Highlights,
        marks: &ProgramMarks,
        ticks: u32,
    ) -> Result<()> {
        let mut changed = std::mem::replace(&mut self.canvas.painted, PixelRect::EMPTY);
        let mut covered = Vec::new();
        if self.metrics.cell >= LEAST_CELL_FOR_HIGHLIGHTS {
            for figure in self.figures(highlights) {
                self.canvas.stamp(&figure, |index, colour| covered.push((index, colour)));
            }
        }
        for end in End::BOTH {
            if let Some(cell) = self.ends[end as usize] {
                let centre = self.metrics.place(self.maze.grid.centre(cell));
                let width = (self.metrics.cell * 0.85).max(LEAST_MARKER);
                for figure in Figure::marker(end, centre, width) {
                    self.canvas.stamp(&figure, |index, colour| covered.push((index, colour)));
                }
            }
        }
        let grid = &self.maze.grid;
        let size = 1.0 - self.metrics.wall / self.metrics.cell / 2.0;
        let items =
            self.items.iter().flat_map(|&item| items::figure(item, items::centre(item), size));
        for stroke in items.chain(marks.lines(grid)).chain(marks.figures(grid, self.metrics.cell)) {
            for figure in Figure::along(&stroke, |at| self.metrics.place(at), self.metrics.cell) {
                self.canvas.stamp(&figure, |index, colour| covered.push((index, colour)));
            }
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
