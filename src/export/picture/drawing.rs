//! What a picture of a maze shows, whatever its format. Lengths are in the grid's own units.

use std::f64::consts::TAU;
use std::ops::Range;

use super::pen::{self, Pen};
use super::walls::WallRuns;
use super::{EndPicture, EndPictures, PathStep, PictureFrame};
use crate::appearance::items;
use crate::appearance::palette::Rgb;
use crate::error::Result;
use crate::job::Progress;
use crate::maze::{AnyGrid, Cell, CellBits, Edge, End, Grid, Maze, MazePos, Reading, Shape};

/// The parts of a drawing, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrawingLayer {
    SlowGround,
    WallTiles,
    /// Stroked, as the solution is. All others are filled.
    Walls,
    Solution,
    /// A line of a key, a door or a treasure, stroked so many hundredths of a cell wide.
    Item(Rgb, u8),
    Start,
    Goal,
}

/// The gap that an end stands in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Doorway {
    middle: MazePos,
    /// A unit vector.
    pub(crate) outwards: MazePos,
}

impl Doorway {
    pub(crate) fn beyond(self, distance: f64) -> MazePos {
        [0, 1].map(|axis| self.middle[axis] + self.outwards[axis] * distance)
    }
}

pub(crate) struct VectorDrawing<'a> {
    pub(crate) maze: &'a Maze,
    /// The solution's corners.
    line: Vec<MazePos>,
    pictures: &'a EndPictures,
}

/// Nothing that a cell draws is further than this from its centre.
const CELL_REACH: f64 = 2.0;

/// The narrowest place that a walker passes, from the middle of one wall to the middle of another.
pub(crate) fn narrowest_way(shape: Shape) -> f64 {
    match shape {
        Shape::Square => 1.0,
        Shape::Hex => 0.57,
        Shape::Triangle => 0.86,
        Shape::Circle => 0.75,
    }
}

impl<'a> VectorDrawing<'a> {
    /// How far the solution runs on past a gap.
    pub(crate) const OVERRUN: f64 = 0.4;
    /// The heights that take in every drawing.
    pub(crate) const WHOLE: Range<f64> = f64::NEG_INFINITY..f64::INFINITY;

    pub(crate) fn new(maze: &'a Maze, solution: &[Cell]) -> Self {
        let mut drawing =
            Self { maze, line: maze.grid.line_through(solution), pictures: &[None, None] };
        let outside = |end, cell: Option<&Cell>| {
            let doorway = drawing.doorway(end).filter(|_| cell.copied() == maze.end(end))?;
            Some(doorway.beyond(Self::OVERRUN))
        };
        let (before, after) =
            (outside(End::Start, solution.first()), outside(End::Goal, solution.last()));
        drawing.line.splice(..0, before);
        drawing.line.extend(after);
        drawing
    }

    pub(crate) fn with_pictures(self, pictures: &'a EndPictures) -> Self {
        Self { pictures, ..self }
    }

    /// Whether the solution is drawn as wide as its corridors, to shade a hidden picture.
    pub(crate) fn is_shaded(&self) -> bool {
        self.maze.hides_a_picture()
    }

    /// An end's picture and where it stands: `side` large and `distance` beyond its gap, or else
    /// within its cell.
    pub(crate) fn picture(
        &self,
        end: End,
        side: f64,
        distance: f64,
    ) -> Option<(&'a EndPicture, PictureFrame)> {
        let (picture, cell) = (self.pictures[end as usize].as_ref()?, self.maze.end(end)?);
        let Some(doorway) = self.doorway(end) else {
            let side =
                self.room_in(cell) * if self.maze.shape() == Shape::Triangle { 0.5 } else { 0.75 };
            return Some((picture, PictureFrame { centre: self.maze.grid.centre(cell), side }));
        };
        let (mut centre, [dx, dy]) = (doorway.beyond(distance), doorway.outwards);
        if self.maze.shape() == Shape::Circle {
            centre = doorway.beyond(distance + side / 2.0 * (dx.abs() + dy.abs()));
        } else {
            let (along, aside) = if dy.abs() > dx.abs() { (1, 0) } else { (0, 1) };
            centre[along] += (side / 2.0).copysign(doorway.outwards[along]);
            // By a corner it moves in, to stay beside the maze.
            let middle = self.maze.grid.extent()[aside] / 2.0;
            let free = (middle - side / 2.0).max(0.0);
            centre[aside] = centre[aside].clamp(middle - free, middle + free);
        }
        Some((picture, PictureFrame { centre, side }))
    }

    /// The width that a mark has, up to the middles of the walls.
    fn room_in(&self, cell: Cell) -> f64 {
        match self.maze.shape() {
            Shape::Circle if cell == 0 => 1.5,
            Shape::Hex => 1.0,
            shape => narrowest_way(shape),
        }
    }

    pub(crate) fn doorway(&self, end: End) -> Option<Doorway> {
        let gap = self.maze.gap_of(end)?;
        let middle = self.maze.grid.edge(gap.cell, gap.side).at(0.5);
        let centre = self.maze.grid.centre(gap.cell);
        let [dx, dy] = [middle[0] - centre[0], middle[1] - centre[1]];
        Some(Doorway { middle, outwards: [dx, dy].map(|change| change / dx.hypot(dy)) })
    }

    /// The cell in which an end is marked. One with a picture needs no mark. Nor does one in a gap,
    /// unless there are other gaps, or the gaps would be read the wrong way round.
    pub(crate) fn marked(&self, end: End) -> Option<Cell> {
        let gaps = End::BOTH.map(|end| self.maze.gap_of(end));
        let plain = self.maze.gaps.len() == gaps.iter().flatten().count()
            && !matches!(gaps, [Some(start), Some(goal)] if start > goal);
        let is_shown =
            plain && gaps[end as usize].is_some() || self.pictures[end as usize].is_some();
        self.maze.end(end).filter(|_| !is_shown)
    }

    /// Paints at least all that shows between two heights, with marks that stay clear of walls
    /// `wall` thick.
    pub(crate) fn draw(
        &self,
        heights: Range<f64>,
        wall: f64,
        progress: &Progress,
        mut painter: impl FnMut(DrawingLayer, &[PathStep]) -> Result<()>,
    ) -> Result<()> {
        let heights = heights.start - CELL_REACH..heights.end + CELL_REACH;
        let rows = rows_between(&self.maze.grid, &heights);
        let pen = &mut Pen::new(&mut painter);
        for row in &rows {
            self.fill(row.clone(), DrawingLayer::SlowGround, CellBits::is_slow, pen)?;
        }
        for row in &rows {
            self.fill(row.clone(), DrawingLayer::WallTiles, CellBits::is_rock, pen)?;
        }
        let mut walls = WallRuns::new(self.maze);
        for (done, row) in (0..).zip(&rows) {
            progress.report(done, rows.len() as u64)?;
            match self.maze.reading {
                Reading::Cells => row.clone().try_for_each(|cell| walls.add(cell, pen))?,
                Reading::Tiles => {
                    self.fill(row.clone(), DrawingLayer::WallTiles, CellBits::is_solid, pen)?;
                }
            }
        }
        walls.finish(pen)?;
        self.trace_solution(&heights, pen)?;
        self.draw_items(&heights, wall, pen)?;
        for end in End::BOTH {
            self.mark(end, wall, pen)?;
        }
        pen.lift()
    }

    fn fill(
        &self,
        row: Range<Cell>,
        layer: DrawingLayer,
        chosen: fn(CellBits) -> bool,
        pen: &mut Pen,
    ) -> Result<()> {
        let grid = &self.maze.grid;
        let mut cells = row.filter(|&cell| chosen(self.maze.bits(cell))).peekable();
        while let Some(first) = cells.next() {
            if grid.shape() == Shape::Square {
                let mut last = first;
                while let Some(next) = cells.next_if_eq(&(last + 1)) {
                    last = next;
                }
                let corner = |cell, shift: f64| grid.centre(cell).map(|middle| middle + shift);
                pen.rectangle(layer, corner(first, -0.5), corner(last, 0.5))?;
            } else {
                pen.figure(layer, &outline(grid, first))?;
            }
        }
        Ok(())
    }

    fn trace_solution(&self, heights: &Range<f64>, pen: &mut Pen) -> Result<()> {
        let mut run = Vec::new();
        for stretch in self.line.split(|spot| !heights.contains(&spot[1])) {
            for pair in stretch.windows(2) {
                pen::extend(&mut run, Edge::Line(pair[0], pair[1]));
            }
            pen.figure(DrawingLayer::Solution, &run)?;
            run.clear();
        }
        Ok(())
    }

    fn draw_items(&self, heights: &Range<f64>, wall: f64, pen: &mut Pen) -> Result<()> {
        let near = self.maze.items.iter().filter(|item| heights.contains(&item.point.y.into()));
        for line in near.flat_map(|&item| items::figure(item, items::centre(item), 1.0 - wall)) {
            let edges: Vec<_> =
                line.positions.array_windows().map(|&[a, b]| Edge::Line(a, b)).collect();
            pen.figure(
                DrawingLayer::Item(line.colour, (100.0 * line.width).round() as u8),
                &edges,
            )?;
        }
        Ok(())
    }

    /// The start is a disc and the goal a diamond, so that they differ without colour too.
    fn mark(&self, end: End, wall: f64, pen: &mut Pen) -> Result<()> {
        let Some(cell) = self.marked(end) else { return Ok(()) };
        let centre = self.maze.grid.centre(cell);
        let room = self.room_in(cell) - wall;
        let circle = |share: f64| Edge::Arc { centre, radius: room * share, from: 0.0, to: TAU };
        match end {
            End::Start => pen.figure(DrawingLayer::Start, &[circle(0.36)]),
            End::Goal => {
                let corner = |quarter: f64| circle(0.43).at(quarter / 4.0);
                let sides = [0.0, 1.0, 2.0, 3.0].map(|at| Edge::Line(corner(at), corner(at + 1.0)));
                pen.figure(DrawingLayer::Goal, &sides)
            }
        }
    }
}

/// The figure of one cell.
pub(crate) fn outline_steps(grid: &AnyGrid, cell: Cell) -> Vec<PathStep> {
    pen::steps_along(&outline(grid, cell)).collect()
}

/// A cell's sides, each starting where the one before ends.
fn outline(grid: &AnyGrid, cell: Cell) -> Vec<Edge> {
    let mut edges: Vec<_> = grid.outline(cell).map(|side| grid.edge(cell, side)).collect();
    for index in 0..edges.len() {
        let (end, next) = (edges[index].at(1.0), edges[(index + 1) % edges.len()]);
        if !pen::same(end, next.at(0.0)) && !pen::same(end, next.at(1.0)) {
            edges[index] = pen::reversed(edges[index]);
        }
    }
    edges
}

/// The cells with centres between two heights: whole rows, or two pieces of each ring.
fn rows_between(grid: &AnyGrid, heights: &Range<f64>) -> Vec<Range<Cell>> {
    let rows = (0..grid.height()).map(|y| grid.row(y));
    if grid.shape() != Shape::Circle {
        return rows.filter(|row| heights.contains(&grid.centre(row.start)[1])).collect();
    }
    let pieces = |(ring, radius): (Range<Cell>, u32)| {
        let cells_above = |height: f64| {
            let cosine = (f64::from(grid.height()) - height) / (f64::from(radius) + 0.5);
            (cosine.clamp(-1.0, 1.0).acos() / TAU * ring.len() as f64).round() as u32
        };
        let (near, far) = (cells_above(heights.start), cells_above(heights.end));
        let east = ring.start + near..ring.start + far;
        [east.clone(), (ring.end - far).max(east.end)..ring.end - near]
    };
    rows.zip(0..).flat_map(pieces).collect()
}
