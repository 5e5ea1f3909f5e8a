//! A maze in ink, with its arrows and pictures, as large as its room allows.

use kurbo::{Circle, Point, Rect, Vec2};

use super::area::Area;
use super::limits::THINNEST_LINE;
use crate::appearance::palette::{self, Rgb};
use crate::draw::{Art, BLACK, Canvas, Millimetres, Paint, WHITE, point, polygon};
use crate::error::Result;
use crate::export::picture::{Inks, VectorDrawing, narrowest_way};
use crate::job::Progress;
use crate::maze::{End, GridKind, MazePos, Shape};

/// Dark enough to show a hidden picture, and light enough to show its walls.
const SHADED_GREY: Rgb = [140; 3];
/// The most that a wall takes of a cell's width, unless it would be too thin to print.
const WALL_SHARE: f64 = 0.11;
/// For the walls of an answer.
const ANSWER_GREY: Rgb = [150; 3];
const SLOW_GREY: Rgb = [152; 3];
const FIGURE_GREY: Rgb = [205; 3];
const HALO_GREY: Rgb = [179; 3];
/// These three are shares of the shorter side of the maze's room.
pub(crate) const ARROW: f64 = 0.045;
pub(crate) const PICTURE: [f64; 2] = [0.09, 0.17];
const HALO: f64 = 0.03;
/// The side of an end's picture, as far as `PICTURE` allows.
const PICTURE_CELLS: f64 = 2.5;

pub(crate) struct PlacedMaze<'a> {
    drawing: &'a VectorDrawing<'a>,
    /// The shorter side of its room.
    span: f64,
    /// As the user has set it.
    wall: Option<f64>,
    solved: bool,
    /// The size of one of the grid's units.
    pitch: f64,
    /// Where the grid's top left corner is.
    origin: Point,
}

impl<'a> PlacedMaze<'a> {
    pub(crate) fn fitted(
        drawing: &'a VectorDrawing,
        solved: bool,
        area: Area,
        wall: Option<f64>,
    ) -> Self {
        let span = area.shorter_side();
        let at = |pitch| Self { drawing, span, wall, solved, pitch, origin: Point::ZERO };
        let (mut fits, mut overflows) = (span * 1e-6, 2.0 * area.width.max(area.height));
        for _ in 0..32 {
            let pitch = f64::midpoint(fits, overflows);
            let bounds = at(pitch).bounds();
            let has_room = bounds.width() <= area.width && bounds.height() <= area.height;
            *(if has_room { &mut fits } else { &mut overflows }) = pitch;
        }
        Self { origin: (area.middle() - at(fits).bounds().center()).to_point(), ..at(fits) }
    }

    /// Of all that it draws.
    fn bounds(&self) -> Rect {
        let walls = Rect::from_points(self.origin, self.place(self.drawing.maze.grid.extent()));
        let mut squares = Vec::new();
        for end in End::BOTH {
            squares.extend(self.arrow(end).into_iter().flatten().map(|corner| (corner, 0.0)));
            squares.extend(self.picture(end).map(|(_, centre, side)| (centre, side)));
            squares.extend(self.halo(end).map(|halo| (halo.center, 2.0 * halo.radius)));
        }
        let add =
            |all: Rect, (centre, side)| all.union(Rect::from_center_size(centre, (side, side)));
        squares.into_iter().fold(walls.inset(self.wall() / 2.0), add)
    }

    /// An answer's walls are thinner, as they are paler, to set the solution off from them.
    fn wall(&self) -> f64 {
        let shape = self.drawing.maze.shape();
        let wall = match self.wall {
            Some(wall) => wall,
            None if self.solved => (0.55 * wall_thickness(self.pitch)).max(THINNEST_LINE),
            None => wall_thickness(self.pitch * self.drawing.way() / narrowest_way(shape)),
        };
        wall.min(self.pitch * self.drawing.way() / narrowest_way(shape) / 2.0)
    }

    pub(crate) fn corridor(&self) -> f64 {
        match self.drawing.maze.reading {
            GridKind::Cells => self.pitch * self.drawing.way() - self.wall(),
            GridKind::Tiles => self.pitch,
        }
    }

    /// From a gap to a share of its arrow's length, in the grid's units.
    fn along_arrow(&self, share: f64) -> f64 {
        let lead = if self.solved { VectorDrawing::OVERRUN + 0.15 } else { 0.0 };
        lead + share * ARROW * self.span / self.pitch
    }

    /// The corners of an arrow that points in at the start, or out at the goal.
    fn arrow(&self, end: End) -> Option<Vec<Point>> {
        let doorway = self.drawing.doorway(end)?;
        let shares = if end == End::Start { [1.0, 0.2] } else { [0.2, 1.0] };
        let [tail, tip] = shares.map(|share| self.place(doorway.beyond(self.along_arrow(share))));
        let (ahead, aside) = (tip - tail, Vec2::new(tail.y - tip.y, tip.x - tail.x));
        let half = [(0.0, 0.1), (0.5, 0.1), (0.5, 0.35), (1.0, 0.0)];
        let other_half = half.into_iter().rev().map(|(along, across): (f64, f64)| (along, -across));
        let place = |(along, across): (f64, f64)| tail + along * ahead + across * aside;
        Some(half.into_iter().chain(other_half).map(place).collect())
    }

    /// With its centre and its side.
    fn picture(&self, end: End) -> Option<(&'a Art, Point, f64)> {
        // Where cells are small, the maze needs the room more.
        let [least, most] = PICTURE.map(|share| share * self.span / self.pitch);
        let side = PICTURE_CELLS.clamp(least, most);
        let (art, centre, side) = self.drawing.picture(end, side, self.along_arrow(1.2))?;
        Some((art, self.place(centre), side * self.pitch))
    }

    /// A grey disc that leads the eye to an end in a small cell.
    fn halo(&self, end: End) -> Option<Circle> {
        let is_lost = self.drawing.doorway(end).is_none() && self.pitch < HALO * self.span;
        let cell = self.drawing.maze.end(end).filter(|_| is_lost)?;
        Some(Circle::new(self.place(self.drawing.maze.grid.centre(cell)), HALO * self.span))
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas<Millimetres>, progress: &Progress) -> Result<()> {
        for halo in End::BOTH.into_iter().filter_map(|end| self.halo(end)) {
            canvas.shape(&halo, Paint::fill(HALO_GREY));
        }
        let cells = &mut canvas.inset(self.origin, self.pitch);
        self.drawing.draw(cells, VectorDrawing::WHOLE, self.inks(), progress)?;
        // Last, since the floor of a tube would cover them.
        for end in End::BOTH {
            if let Some((art, centre, side)) = self.picture(end) {
                canvas.art(art, centre, side);
            }
            if let Some(corners) = self.arrow(end) {
                canvas.path(&polygon(corners).collect::<Vec<_>>(), Paint::fill(BLACK));
            }
        }
        Ok(())
    }

    fn inks(&self) -> Inks {
        let stroke = |colour, width: f64| Paint::stroke(colour, width / self.pitch);
        let width = (2.8 * wall_thickness(self.pitch)).min(0.7 * self.corridor());
        let is_pale = self.solved && !self.drawing.is_shaded();
        Inks {
            ground: [WHITE, SLOW_GREY],
            figure: FIGURE_GREY,
            walls: stroke(if is_pale { ANSWER_GREY } else { BLACK }, self.wall())
                .square_if(self.drawing.maze.shape() == Shape::Square),
            solution: if self.drawing.is_shaded() {
                stroke(SHADED_GREY, self.corridor()).square_if(true)
            } else {
                stroke(BLACK, width.max(self.wall()))
            },
            marks: |paint, thinnest| {
                let is_dark =
                    [palette::WALL, palette::START, palette::GOAL].contains(&paint.colour);
                let colour = if is_dark { BLACK } else { WHITE };
                Paint { colour, ..paint.with_width(paint.width().max(thinnest)) }
            },
            thinnest: THINNEST_LINE / self.pitch,
            is_blocky: false,
        }
    }

    fn place(&self, spot: MazePos) -> Point {
        self.origin + point(spot).to_vec2() * self.pitch
    }
}

/// Walls keep their share of a small cell, and less of a large one, where they would look heavy.
fn wall_thickness(pitch: f64) -> f64 {
    (pitch * WALL_SHARE).min(0.3 + pitch * 0.045).max(THINNEST_LINE)
}

/// The least room between walls.
pub(crate) fn corridor(shape: Shape, pitch: f64) -> f64 {
    pitch * narrowest_way(shape) - wall_thickness(pitch)
}
