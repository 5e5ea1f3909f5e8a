//! What an animation shows: the colour of each cell, the markers and the path.

use super::canvas::Canvas;
use super::reel::{Patch, Reel};
use super::sheet::Sheet;
use crate::error::Result;
use crate::formats::figure::Figure;
use crate::formats::picture::Style;
use crate::job::Progress;
use crate::maze::grid::{Cell, Spot};
use crate::maze::{End, Maze};
use crate::palette::{self, Rgb};
use crate::playback::{Lane, Touched};

pub(super) const WALL: Rgb = [0x1B, 0x1F, 0x27];
pub(super) const FLOOR: Rgb = [0xF7, 0xF5, 0xF0];
/// How much of the floor's colour shows in a cell that is not yet placed.
const UNPLACED_GLOW: f32 = 0.08;
const SLOW_TINT: f32 = 0.45;
/// How much a search's marks pale at the end, so that the path stands out.
const MARKS_FADE: f32 = 0.5;
/// In pixels, so that the ends can be found in the largest maze.
const LEAST_MARKER: f64 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Act {
    Generation,
    Search,
}

pub(super) struct Stage<'a> {
    maze: &'a Maze,
    act: Act,
    sheet: Sheet,
    canvas: Canvas,
    wall: Rgb,
    floor: Rgb,
    path: Rgb,
    head: Option<Cell>,
    shows_markers: bool,
}

impl<'a> Stage<'a> {
    pub(super) fn new(
        maze: &'a Maze,
        act: Act,
        sheet: Sheet,
        style: &Style,
        progress: &Progress,
    ) -> Result<Self> {
        // The default style is black on white, which is for paper.
        let paper = Style::default();
        let wall = if style.wall == paper.wall { WALL } else { style.wall };
        let floor = if style.floor == paper.floor { FLOOR } else { style.floor };
        let canvas = Canvas::new(&maze.grid, sheet, wall, progress)?;
        let (path, shows_markers) = (style.path, act == Act::Search);
        Ok(Self { maze, act, sheet, canvas, wall, floor, path, head: None, shows_markers })
    }

    /// Catches up with a run.
    pub(super) fn show_run<T>(&mut self, lane: &mut Lane<T>) {
        let mut cells = match lane.scene.take_touched() {
            Touched::Cells(cells) => cells,
            Touched::All => self.maze.open_cells().collect(),
        };
        cells.extend(std::mem::replace(&mut self.head, lane.scene.head()));
        cells.extend(self.head);
        cells.sort_unstable();
        cells.dedup();
        for cell in cells.into_iter().filter(|&cell| !self.maze.bits(cell).is_solid()) {
            let colour = match palette::of_mark(lane.scene.marks[cell as usize]) {
                _ if self.head == Some(cell) => palette::HEAD,
                Some(mark) => self.on_ground(cell, mark),
                None if self.act == Act::Search || lane.is_placed(cell) => {
                    self.on_ground(cell, self.floor)
                }
                None => palette::mix(self.wall, self.floor, UNPLACED_GLOW),
            };
            let open = match self.act {
                Act::Generation => lane.cells()[cell as usize].links(),
                Act::Search => self.maze.openings(cell),
            };
            self.canvas.paint_cell(cell, colour, open);
        }
    }

    /// Shows the whole maze with its gaps and markers, and where a search has been.
    pub(super) fn show_result<T>(&mut self, lane: &Lane<T>) {
        self.shows_markers = true;
        for cell in self.maze.open_cells() {
            let colour = palette::of_mark(lane.scene.marks[cell as usize])
                .map_or(self.floor, |mark| palette::mix(mark, self.floor, MARKS_FADE));
            self.canvas.paint_cell(cell, self.on_ground(cell, colour), self.maze.openings(cell));
        }
    }

    fn on_ground(&self, cell: Cell, colour: Rgb) -> Rgb {
        let slow = self.maze.bits(cell).is_slow();
        if slow { palette::mix(colour, palette::SLOW, SLOW_TINT) } else { colour }
    }

    pub(super) fn draw_path(&mut self, line: &[Spot]) {
        let corridor = self.sheet.cell - self.sheet.wall;
        // The same whole number of pixels stays free on both sides.
        let width = corridor - 2.0 * (corridor * 0.3).floor();
        for pair in line.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|spot| self.sheet.place(spot));
            self.canvas.stamp(&Figure::stroke(from, to, width, self.path), |_, _| {});
        }
    }

    /// Adds a frame. The markers are laid on only for it, since cells change under them.
    pub(super) fn film(&mut self, reel: &mut Reel, ticks: u32) -> Result<()> {
        let mut covered = Vec::new();
        for end in End::BOTH {
            if let Some(cell) = self.maze.end(end).filter(|_| self.shows_markers) {
                let centre = self.sheet.place(self.maze.grid.centre(cell));
                let width = (self.sheet.cell * 0.85).max(LEAST_MARKER);
                for figure in Figure::marker(end, centre, width) {
                    self.canvas.stamp(&figure, |index, colour| covered.push((index, colour)));
                }
            }
        }
        let painted = std::mem::replace(&mut self.canvas.painted, Patch::EMPTY);
        reel.add(&self.canvas.pixels, painted, ticks)?;
        for (index, colour) in covered.into_iter().rev() {
            self.canvas.pixels[index] = colour;
        }
        Ok(())
    }
}
