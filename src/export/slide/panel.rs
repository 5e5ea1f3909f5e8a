//! One lane of a slide: its cells, walls and path under the step's marks.

use std::collections::BTreeMap;

use kurbo::Rect;

use crate::appearance::annotations::{self, ROOM_FOR_HATCHING, ROOM_FOR_ONE};
use crate::appearance::legend::draw_hatching;
use crate::appearance::palette::{self, Rgb};
use crate::appearance::{Cells, StepMarks, WallStyle, Zoom};
use crate::draw::{Align, Canvas, Paint, TextStyle, WHITE};
use crate::error::Result;
use crate::export::picture::{
    Passages, Style, VectorDrawing, draw_walls, fill_cells, stroke_walls,
};
use crate::job::Progress;
use crate::maze::{Cell, CellBits, GridKind, Maze, Shape};

pub(super) const UNPLACED: Rgb = [0x9A, 0xA1, 0xAD];
/// In pixels a cell.
const ROOM_FOR_GRID: f64 = 14.0;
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
        let style = self.style.walls.for_maze(maze);
        if let Some(width) = style.passage_width(maze.shape()) {
            self.draw_passages(canvas, style, width);
        } else {
            self.draw_floors(canvas, progress)?;
            self.draw_walls(canvas, style, progress)?;
        }
        let lines = maze.grid.stretches(marks.path);
        for paint in marks.path_strokes(self.zoom) {
            for line in &lines {
                canvas.line(line.iter().copied(), paint);
            }
        }
        marks.draw(canvas, self.zoom, || maze.surface_cells().collect());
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

    fn floor_of(&self, cell: Cell) -> Rgb {
        let cell = self.marks.picture.cell(cell);
        cell.colour_on(self.floor()).unwrap_or(if cell.placed { self.floor() } else { UNPLACED })
    }

    fn wall(&self) -> Paint {
        let pixels = self.zoom.pixels;
        let given = self.style.wall_thickness.map(|wall| f64::from(wall) / pixels);
        Paint::stroke(
            self.style.wall.unwrap_or(palette::WALL),
            given.unwrap_or((1.0 / pixels).max(0.09)),
        )
    }

    fn draw_passages(&self, canvas: &mut Canvas<Cells>, style: WallStyle, width: f64) {
        let picture = self.marks.picture;
        let grown =
            picture.carved.map(|cells| Maze::of_cells(picture.maze.grid.clone(), cells.to_vec()));
        let maze = grown.as_ref().unwrap_or(picture.maze);
        let outline = self.wall().with_width(0.7 * self.wall().width());
        // Wider, to hold numbers.
        let passages = Passages { maze, style, width: width + 0.06, outline, ground: WHITE };
        passages
            .draw(canvas, &maze.surface_cells().collect::<Vec<_>>(), |cell| self.floor_of(cell));
    }

    fn draw_floors(&self, canvas: &mut Canvas<Cells>, progress: &Progress) -> Result<()> {
        let (picture, grid) = (self.marks.picture, &self.marks.picture.maze.grid);
        let is_square = grid.shape() == Shape::Square;
        let cells =
            || (0..picture.maze.cells.len() as Cell).filter(|&it| !picture.cell(it).is_solid());
        let mut by_colour = BTreeMap::<Rgb, Vec<Cell>>::new();
        for cell in cells() {
            by_colour.entry(self.floor_of(cell)).or_default().push(cell);
        }
        for (colour, cells) in by_colour {
            fill_cells(canvas, grid, cells, Paint::fill(colour).crisp_if(true));
        }
        if self.zoom.pixels >= ROOM_FOR_HATCHING {
            let size = if is_square { 1.0 } else { 0.6 };
            for cost in picture.maze.slow_costs() {
                let slow = cells().filter(|&cell| picture.cell(cell).cost == cost);
                draw_hatching(
                    canvas,
                    slow.flat_map(|it| annotations::hatching(grid.centre(it), size)),
                    cost,
                );
            }
        }
        if self.zoom.pixels < ROOM_FOR_GRID {
            return Ok(());
        }
        // The grid's lines are the walls of a maze with no passage.
        let mut closed =
            Maze::of_cells(grid.clone(), vec![CellBits::SOLID; picture.maze.cells.len()]);
        cells().for_each(|cell| closed.cells[cell as usize] = CellBits::CLOSED);
        let all = 0..closed.cells.len() as Cell;
        stroke_walls(canvas, &closed, &[all], GRID_LINE, &progress.quiet())
    }

    fn draw_walls(
        &self,
        canvas: &mut Canvas<Cells>,
        style: WallStyle,
        progress: &Progress,
    ) -> Result<()> {
        let (picture, maze) = (self.marks.picture, self.marks.picture.maze);
        // A cell that is not placed yet has no walls of its own.
        let grown = picture.carved.map(|cells| {
            let bits =
                |(cell, &bits)| if picture.cell(cell).placed { bits } else { CellBits::SOLID };
            Maze::of_cells(maze.grid.clone(), (0..).zip(cells).map(bits).collect())
        });
        let (walled, paint) = (grown.as_ref().unwrap_or(maze), self.wall());
        draw_walls(canvas, walled, VectorDrawing::WHOLE, (paint, style), &progress.quiet())?;
        if maze.reading == GridKind::Tiles {
            let [across, down] = maze.grid.extent();
            canvas.shape(&Rect::new(0.0, 0.0, across, down), paint.with_width(paint.width() / 3.0));
        }
        Ok(())
    }
}
