//! One lane of a slide: its cells, walls and path under the step's marks.

use std::collections::BTreeMap;

use kurbo::Rect;

use crate::algorithm::Mark;
use crate::appearance::annotations::{self, ROOM_FOR_ARROWS, ROOM_FOR_ONE};
use crate::appearance::legend::Pattern;
use crate::appearance::palette::{self, Rgb};
use crate::appearance::{Cells, GroundKind, StepMarks, Zoom};
use crate::draw::{Align, Canvas, INK, Paint, TextStyle};
use crate::error::Result;
use crate::export::picture::{Style, VectorDrawing, draw_walls, fill_cells, stroke_walls};
use crate::job::Progress;
use crate::maze::{Cell, CellBits, GridKind, Maze, Shape};

pub(super) const UNPLACED: Rgb = [0x9A, 0xA1, 0xAD];
const GRID_LINE: Paint = Paint::stroke([0xB4, 0xB8, 0xBE], 0.012);

pub(crate) struct MazePanel<'a> {
    pub(super) marks: StepMarks<'a>,
    pub(super) zoom: Zoom,
    style: &'a Style,
}

impl<'a> MazePanel<'a> {
    /// `pixels` is the size at which a cell will be seen.
    pub(crate) fn new(marks: StepMarks<'a>, style: &'a Style, pixels: f64) -> Self {
        let zoom = Zoom::whole(pixels, (0.32 * pixels).max(8.0));
        Self { marks: StepMarks { path_colour: style.path, ..marks }, zoom, style }
    }

    pub(super) fn floor(&self) -> Rgb {
        self.style.floor.unwrap_or(palette::FLOOR)
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas<Cells>, progress: &Progress) -> Result<()> {
        let (marks, maze, pixels) = (&self.marks, self.marks.picture.maze, self.zoom.pixels);
        self.draw_floors(canvas, progress)?;
        self.draw_walls(canvas, progress)?;
        let (line, width) = (maze.grid.line_through(marks.path), (3.0 / pixels).max(0.26));
        // The dark edge is what shows it in grey print.
        canvas.line(line.iter().copied(), Paint::stroke(INK, 1.25 * width));
        if marks.numbers(self.zoom).is_some() {
            marks.draw_plates(canvas, self.zoom, 0.03, INK);
        }
        canvas.line(line, Paint::stroke(marks.path_colour, width));
        marks.draw(canvas, self.zoom, || maze.open_cells().collect());
        if pixels >= ROOM_FOR_ONE {
            let style = TextStyle::new((20.0 / pixels).min(0.42)).pale();
            for (axis, align) in [(0, Align::Centre), (1, Align::Right)] {
                for (number, along) in annotations::ruler(&maze.grid, axis) {
                    let middle = [[along, -style.size], [-0.6 * style.size, along]][axis];
                    canvas.label(&number.to_string(), middle, style.aligned(align));
                }
            }
        }
        Ok(())
    }

    fn draw_floors(&self, canvas: &mut Canvas<Cells>, progress: &Progress) -> Result<()> {
        let (picture, grid) = (self.marks.picture, &self.marks.picture.maze.grid);
        let is_square = grid.shape() == Shape::Square;
        let cells =
            || (0..picture.maze.cells.len() as Cell).filter(|&it| !picture.cell(it).is_solid());
        let mut by_colour = BTreeMap::<Rgb, Vec<Cell>>::new();
        for cell in cells() {
            let plain = if picture.cell(cell).placed { self.floor() } else { UNPLACED };
            by_colour.entry(picture.cell(cell).colour().unwrap_or(plain)).or_default().push(cell);
        }
        for (colour, cells) in by_colour {
            fill_cells(canvas, grid, cells, Paint::fill(colour).crisp_if(true));
        }
        if self.zoom.pixels < ROOM_FOR_ARROWS {
            return Ok(());
        }
        // The grid's lines are the walls of a maze with no passage.
        let mut closed =
            Maze::of_cells(grid.clone(), vec![CellBits::SOLID; picture.maze.cells.len()]);
        cells().for_each(|cell| closed.cells[cell as usize] = CellBits::CLOSED);
        let all = 0..closed.cells.len() as Cell;
        stroke_walls(canvas, &closed, &[all], GRID_LINE, &progress.quiet())?;
        let mut patterns = Vec::new();
        for cell in cells() {
            let (appearance, centre) = (picture.cell(cell), grid.centre(cell));
            if self.marks.search.is_some() && appearance.tint.mark() == Some(Mark::FRONTIER) {
                patterns.extend(Pattern::Frontier.path(centre, if is_square { 1.0 } else { 0.8 }));
            }
            if appearance.ground == GroundKind::Slow {
                patterns.extend(Pattern::Slow.path(centre, 1.0));
            }
        }
        canvas.path(&patterns, Pattern::PAINT);
        Ok(())
    }

    fn draw_walls(&self, canvas: &mut Canvas<Cells>, progress: &Progress) -> Result<()> {
        let (picture, maze, pixels) =
            (self.marks.picture, self.marks.picture.maze, self.zoom.pixels);
        // A cell that is not placed yet has no walls of its own.
        let grown = picture.carved.map(|cells| {
            let bits =
                |(cell, &bits)| if picture.cell(cell).placed { bits } else { CellBits::SOLID };
            Maze::of_cells(maze.grid.clone(), (0..).zip(cells).map(bits).collect())
        });
        let colour = self.style.wall.unwrap_or(palette::WALL);
        let given = self.style.wall_thickness.map(|wall| f64::from(wall) / pixels);
        let width = given.unwrap_or((1.0 / pixels).max(0.09));
        let (walled, paint) = (grown.as_ref().unwrap_or(maze), Paint::stroke(colour, width));
        draw_walls(canvas, walled, VectorDrawing::WHOLE, paint, &progress.quiet())?;
        if maze.reading == GridKind::Tiles {
            let [across, down] = maze.grid.extent();
            canvas.shape(&Rect::new(0.0, 0.0, across, down), paint.with_width(width / 3.0));
        }
        Ok(())
    }
}
