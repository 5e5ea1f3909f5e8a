//! A maze as outlined passages: tubes, and any weave.
//!
//! All are stroked in the walls' colour, and then all again, narrower, in their floor's. So no
//! outline shows where two meet.

use std::collections::BTreeMap;

use kurbo::{Rect, Vec2};

use super::pen::Pen;
use crate::appearance::palette::Rgb;
use crate::appearance::{Cells, WallStyle, first_part};
use crate::draw::{Canvas, Paint, point, polygon};
use crate::maze::{Cell, Grid, Maze, MazePos, Side};

pub(crate) struct Passages<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) style: WallStyle,
    /// Up to the middles of the outlines.
    pub(crate) width: f64,
    pub(crate) outline: Paint,
    /// Around the passages.
    pub(crate) ground: Rgb,
}

impl Passages<'_> {
    /// `cells` are on the surface, and bring those under them.
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas<Cells>,
        cells: &[Cell],
        floor: impl Fn(Cell) -> Rgb,
    ) {
        let (maze, wall) = (self.maze, self.outline.width());
        let is_bridge = |cell: Cell| {
            maze.grid.crossing_at(cell).is_some() && maze.bits(cell).links().len() == 2
        };
        let under = cells.iter().filter_map(|&cell| Some(maze.grid.crossing_at(cell)?.1));
        let mut low: Vec<_> =
            under.chain(cells.iter().copied().filter(|&it| !is_bridge(it))).collect();
        low.retain(|&cell| !maze.bits(cell).is_solid());
        let is_square = self.style == WallStyle::Lines;
        let mut stroke = |cells: &[Cell], paint: Paint| {
            let mut pen = Pen::new(canvas, paint.square_if(is_square).crisp_if(false));
            for &cell in cells {
                self.trace(cell, &mut pen);
            }
            pen.lift();
        };
        stroke(&low, self.outline.with_width(self.width + wall).class("walls"));
        let mut by_colour = BTreeMap::<Rgb, Vec<Cell>>::new();
        for &cell in &low {
            by_colour.entry(floor(cell)).or_default().push(cell);
        }
        // The lightest first, so that a marked cell keeps all of its colour.
        for (colour, cells) in by_colour.into_iter().rev() {
            stroke(&cells, Paint::stroke(colour, self.width - wall));
        }
        for &cell in cells.iter().filter(|&&cell| is_bridge(cell)) {
            self.draw_bridge(canvas, cell, floor(cell));
        }
        self.open_gaps(canvas, cells);
    }

    /// From each opening through the middle to the next, so that a fork is curved on every side.
    fn trace(&self, cell: Cell, pen: &mut Pen) {
        let spokes: Vec<_> = self.maze.openings(cell).map(|side| self.spoke(cell, side)).collect();
        match &spokes[..] {
            [] if self.maze.grid.is_under(cell) => {}
            [] => pen.rounded_line(&[self.maze.grid.centre(cell); 2], 0.0),
            [only] => pen.rounded_line(only, self.style.curve()),
            _ => {
                for index in 0..if spokes.len() == 2 { 1 } else { spokes.len() } {
                    let (from, to) = (&spokes[index], &spokes[(index + 1) % spokes.len()]);
                    let mut line: Vec<_> = from.iter().rev().chain(to).copied().collect();
                    line.dedup();
                    pen.rounded_line(&line, self.style.curve());
                }
            }
        }
    }

    /// From the middle of a cell half way to its neighbour, or to a gap.
    fn spoke(&self, cell: Cell, side: Side) -> Vec<MazePos> {
        let grid = &self.maze.grid;
        if self.maze.bits(cell).links().contains(side) {
            return first_part(&grid.line_through(&[cell, grid.across(cell, side).0]), 0.5);
        }
        vec![grid.centre(cell), grid.edge(cell, side).at(0.5)]
    }

    fn draw_bridge(&self, canvas: &mut Canvas<Cells>, cell: Cell, floor: Rgb) {
        let is_across = self.maze.grid.crossing_at(cell).is_some_and(|it| it.0.is_across);
        let (centre, wall) = (point(self.maze.grid.centre(cell)), self.outline.width());
        let mut band = |aside: f64, width: f64, colour| {
            let turned = |along, aside| if is_across { (along, aside) } else { (aside, along) };
            let band = Rect::from_center_size(centre + turned(0.0, aside), turned(1.0, width));
            canvas.shape(&band, Paint::fill(colour));
        };
        // With the outline's colour under the floor, a viewer's smoothing would leave hairlines.
        band(0.0, self.width, floor);
        band(-self.width / 2.0, wall, self.outline.colour);
        band(self.width / 2.0, wall, self.outline.colour);
    }

    /// Cuts the cap off a passage that leaves the maze.
    fn open_gaps(&self, canvas: &mut Canvas<Cells>, cells: &[Cell]) {
        let grid = &self.maze.grid;
        for gap in self.maze.gaps.iter().filter(|gap| cells.contains(&gap.cell)) {
            let (centre, middle) =
                (point(grid.centre(gap.cell)), point(grid.edge(gap.cell, gap.side).at(0.5)));
            let reach = self.width / 2.0 + self.outline.width();
            let ahead = (middle - centre).normalize() * reach;
            let (out, aside) = (1.3 * ahead, Vec2::new(-ahead.y, ahead.x));
            let corners =
                [middle + aside, middle + aside + out, middle - aside + out, middle - aside];
            canvas.path(&polygon(corners).collect::<Vec<_>>(), Paint::fill(self.ground));
        }
    }
}
