//! What a picture of a maze shows, whatever its format. Lengths are in the grid's own units.

use std::ops::Range;

use kurbo::{BezPath, Shape as _};

use super::backdrop::backdrop;
use super::floors::{fill_cells, rows_between, widened};
use super::pen::Pen;
use super::{EndPictures, Passages, draw_walls, map, stroke_walls};
use crate::appearance::palette::{self, Rgb};
use crate::appearance::{Cells, WallStyle, items, markers};
use crate::draw::{Art, Canvas, Paint};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::{Cell, End, GridKind, Maze, MazePos, Shape};

/// How each part of a drawing is painted. Widths are in cells.
#[derive(Clone, Copy)]
pub(crate) struct Inks {
    /// The floor, and what slow ground adds to it.
    pub(crate) ground: [Rgb; 2],
    /// For the figure of a mask.
    pub(crate) figure: Rgb,
    pub(crate) walls: Paint,
    pub(crate) solution: Paint,
    /// Changes a paint of an item or a marker, given `thinnest`.
    pub(crate) marks: fn(Paint, f64) -> Paint,
    pub(crate) thinnest: f64,
    /// For corridors of a few pixels: nothing within them is smoothed.
    pub(crate) is_blocky: bool,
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
    /// The solution's corners, in pieces that end where it passes under a bridge.
    lines: Vec<Vec<MazePos>>,
    pub(crate) style: WallStyle,
    pictures: &'a EndPictures,
    backdrop: Option<BezPath>,
    room_numbers: Vec<(MazePos, u32)>,
}

/// The narrowest place that a walker passes, from the middle of one wall to the middle of another.
pub(crate) fn narrowest_way(shape: Shape) -> f64 {
    match shape {
        Shape::Square | Shape::Weave => 1.0,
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

    pub(crate) fn new(maze: &'a Maze, solution: &[Cell], style: WallStyle) -> Self {
        let (lines, style) = (maze.grid.stretches(solution), style.for_maze(maze));
        let mut drawing = Self {
            maze,
            lines,
            style,
            pictures: &[None, None],
            backdrop: backdrop(maze),
            room_numbers: map::room_numbers(maze),
        };
        let outside = |end, cell: Option<&Cell>| {
            let doorway = drawing.doorway(end).filter(|_| cell.copied() == maze.end(end))?;
            Some(doorway.beyond(Self::OVERRUN))
        };
        let (before, after) =
            (outside(End::Start, solution.first()), outside(End::Goal, solution.last()));
        if let Some(first) = drawing.lines.first_mut() {
            first.splice(..0, before);
        }
        if let Some(last) = drawing.lines.last_mut() {
            last.extend(after);
        }
        drawing
    }

    pub(crate) fn with_pictures(self, pictures: &'a EndPictures) -> Self {
        Self { pictures, ..self }
    }

    /// The narrowest place that a walker passes, from the middle of one wall to the middle of another.
    pub(crate) fn way(&self) -> f64 {
        let shape = self.maze.shape();
        self.style.passage_width(shape).unwrap_or(narrowest_way(shape))
    }

    /// Whether the solution is drawn as wide as its corridors, to shade a hidden picture.
    pub(crate) fn is_shaded(&self) -> bool {
        self.maze.hides_a_picture()
    }

    /// An end's picture, its centre and its side. It is `side` large and `distance` beyond its gap,
    /// or else within its cell.
    pub(crate) fn picture(
        &self,
        end: End,
        side: f64,
        distance: f64,
    ) -> Option<(&'a Art, MazePos, f64)> {
        let (picture, cell) = (self.pictures[end as usize].as_ref()?, self.maze.end(end)?);
        let Some(doorway) = self.doorway(end) else {
            let side =
                self.room_in(cell) * if self.maze.shape() == Shape::Triangle { 0.5 } else { 0.75 };
            return Some((&picture.art, self.maze.grid.centre(cell), side));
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
        Some((&picture.art, centre, side))
    }

    /// The width that a mark has, up to the middles of the walls.
    fn room_in(&self, cell: Cell) -> f64 {
        match self.maze.shape() {
            shape if let Some(width) = self.style.passage_width(shape) => 1.1 * width,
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

    /// Draws at least all that shows between two heights, but for the pictures.
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas<Cells>,
        heights: Range<f64>,
        inks: Inks,
        progress: &Progress,
    ) -> Result<()> {
        let (maze, near) = (self.maze, widened(&heights));
        let rows = rows_between(&maze.grid, &near);
        let floor = |cost| match cost {
            1 => inks.ground[0],
            _ => palette::mix(inks.ground[0], inks.ground[1], palette::slow_share(cost)),
        };
        let (style, cells) = (self.style, rows.iter().cloned().flatten());
        if let Some(figure) = &self.backdrop {
            canvas.path(figure.elements(), Paint::fill(inks.figure).class("figure"));
        }
        let is_a_map = !maze.rooms.is_empty() && !inks.is_blocky && maze.reading == GridKind::Cells;
        let mut curve = 0.0;
        if let Some(width) = style.passage_width(maze.shape()) {
            let passages = Passages { maze, style, width, outline: inks.walls, ground: floor(1) };
            passages.draw(canvas, &cells.collect::<Vec<_>>(), |cell| floor(maze.ground(cell)));
            curve = style.curve();
        } else {
            for cost in maze.slow_costs() {
                let slow = cells.clone().filter(|&cell| maze.ground(cell) == cost);
                fill_cells(
                    canvas,
                    &maze.grid,
                    slow,
                    Paint::fill(floor(cost)).crisp_if(true).class("slow"),
                );
            }
            if is_a_map {
                map::draw_ground(canvas, maze, &rows, [floor(1), inks.walls.colour], inks.thinnest);
                stroke_walls(canvas, maze, &rows, inks.walls.class("walls"), progress)?;
            } else {
                draw_walls(canvas, maze, heights, (inks.walls, style), progress)?;
            }
            if style == WallStyle::Round && !self.is_shaded() {
                curve = WallStyle::Tube.curve();
            }
        }

        let mut pen = Pen::new(canvas, inks.solution.crisp_if(inks.is_blocky).class("solution"));
        for stretch in
            self.lines.iter().flat_map(|line| line.split(|spot| !near.contains(&spot[1])))
        {
            if stretch.len() > 1 {
                pen.rounded_line(stretch, curve);
            }
        }
        pen.lift();

        let restyle = |paint| (inks.marks)(paint, inks.thinnest).crisp_if(inks.is_blocky);
        let (canvas, wall) = (&mut canvas.restyled(&restyle), inks.walls.width());
        if is_a_map {
            map::draw_marks(canvas, maze, &self.room_numbers, &near);
        }
        for &item in maze.items.iter().filter(|item| near.contains(&item.point.y.into())) {
            items::draw(canvas, item, items::centre(item), 1.0 - wall);
        }
        for (end, cell) in End::BOTH.into_iter().filter_map(|end| Some((end, self.marked(end)?))) {
            let marker =
                markers::shape(end, maze.grid.centre(cell), 0.36 * (self.room_in(cell) - wall));
            let paint = Paint::fill(palette::of_end(end)).class(end.name());
            if inks.is_blocky {
                // So few pixels can show a marker's colour, but not its shape.
                canvas.shape(&marker.bounding_box(), paint);
            } else {
                canvas.path(marker.elements(), paint);
            }
        }
        Ok(())
    }
}
