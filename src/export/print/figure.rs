//! A maze in ink, with its arrows and pictures, as large as its room allows.

use pdf_writer::types::LineCapStyle;

use super::area::Area;
use super::limits::THINNEST_LINE;
use super::paper::{Paper, PrintColour};
use crate::appearance::palette;
use crate::draw::sheet::circle;
use crate::error::Result;
use crate::export::picture::{
    DrawingLayer, EndPicture, PictureFrame, VectorDrawing, narrowest_way,
};
use crate::job::Progress;
use crate::maze::{End, MazePos, Reading, Shape};

/// Dark enough to show a hidden picture, and light enough to show its walls.
const SHADED_GREY: f32 = 0.55;
/// The most that a wall takes of a cell's width, unless it would be too thin to print.
const WALL_SHARE: f64 = 0.11;
const SLOW_GREY: f32 = 0.88;
const HALO_GREY: f32 = 0.7;
/// These three are shares of the shorter side of the maze's room.
pub(crate) const ARROW: f64 = 0.045;
const PICTURE: [f64; 2] = [0.09, 0.17];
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
    origin: MazePos,
}

impl<'a> PlacedMaze<'a> {
    pub(crate) fn fitted(
        drawing: &'a VectorDrawing,
        solved: bool,
        area: Area,
        wall: Option<f64>,
    ) -> Self {
        let span = area.shorter_side();
        let at = |pitch| Self { drawing, span, wall, solved, pitch, origin: [0.0; 2] };
        let (mut fits, mut overflows) = (span * 1e-6, 2.0 * area.width.max(area.height));
        for _ in 0..32 {
            let pitch = f64::midpoint(fits, overflows);
            let [first, last] = at(pitch).bounds();
            let has_room = last[0] - first[0] <= area.width && last[1] - first[1] <= area.height;
            *(if has_room { &mut fits } else { &mut overflows }) = pitch;
        }
        let [first, last] = at(fits).bounds();
        let origin =
            [0, 1].map(|axis| area.middle()[axis] - f64::midpoint(first[axis], last[axis]));
        Self { origin, ..at(fits) }
    }

    /// The top left and bottom right corners of all that it draws.
    fn bounds(&self) -> [MazePos; 2] {
        let walls = [[0.0; 2], self.drawing.maze.grid.extent()];
        let mut discs = walls.map(|corner| (self.place(corner), self.wall() / 2.0)).to_vec();
        for end in End::BOTH {
            discs.extend(self.arrow(end).into_iter().flatten().map(|spot| (spot, 0.0)));
            discs.extend(self.picture(end).map(|(_, frame)| (frame.centre, frame.side / 2.0)));
            discs.extend(self.halo(end).map(|centre| (centre, HALO * self.span)));
        }
        [-1.0, 1.0].map(|sign: f64| {
            [0, 1].map(|axis| {
                let reaches = discs.iter().map(|(centre, radius)| sign * centre[axis] + radius);
                sign * reaches.fold(f64::NEG_INFINITY, f64::max)
            })
        })
    }

    /// An answer's walls are lighter, since only its weight sets the solution off from them.
    fn wall(&self) -> f64 {
        let wall = match self.wall {
            Some(wall) => wall,
            None if self.solved => (0.55 * wall_thickness(self.pitch)).max(THINNEST_LINE),
            None => wall_thickness(self.pitch),
        };
        wall.min(self.pitch / 2.0)
    }

    pub(crate) fn corridor(&self) -> f64 {
        match self.drawing.maze.reading {
            Reading::Cells => self.pitch * narrowest_way(self.drawing.maze.shape()) - self.wall(),
            Reading::Tiles => self.pitch,
        }
    }

    /// From a gap to a share of its arrow's length, in the grid's units.
    fn along_arrow(&self, share: f64) -> f64 {
        let lead = if self.solved { VectorDrawing::OVERRUN + 0.15 } else { 0.0 };
        lead + share * ARROW * self.span / self.pitch
    }

    /// The corners of an arrow that points in at the start, or out at the goal.
    fn arrow(&self, end: End) -> Option<Vec<MazePos>> {
        let doorway = self.drawing.doorway(end)?;
        let shares = if end == End::Start { [1.0, 0.2] } else { [0.2, 1.0] };
        let [tail, tip] = shares.map(|share| self.place(doorway.beyond(self.along_arrow(share))));
        let [dx, dy] = [tip[0] - tail[0], tip[1] - tail[1]];
        let half = [[0.0, 0.1], [0.5, 0.1], [0.5, 0.35], [1.0, 0.0]];
        let other_half = half.into_iter().rev().map(|[along, aside]: MazePos| [along, -aside]);
        let place = |[along, aside]: MazePos| {
            [tail[0] + dx * along - dy * aside, tail[1] + dy * along + dx * aside]
        };
        Some(half.into_iter().chain(other_half).map(place).collect())
    }

    fn picture(&self, end: End) -> Option<(&'a EndPicture, PictureFrame)> {
        // Where cells are small, the maze needs the room more.
        let [least, most] = PICTURE.map(|share| share * self.span / self.pitch);
        let side = PICTURE_CELLS.clamp(least, most);
        let (picture, frame) = self.drawing.picture(end, side, self.along_arrow(1.2))?;
        let (centre, side) = (self.place(frame.centre), frame.side * self.pitch);
        Some((picture, PictureFrame { centre, side }))
    }

    /// The centre of a grey disc that leads the eye to an end in a small cell.
    fn halo(&self, end: End) -> Option<MazePos> {
        let is_lost = self.drawing.doorway(end).is_none() && self.pitch < HALO * self.span;
        let cell = self.drawing.maze.end(end).filter(|_| is_lost)?;
        Some(self.place(self.drawing.maze.grid.centre(cell)))
    }

    pub(crate) fn draw(&self, paper: &mut dyn Paper, progress: &Progress) -> Result<()> {
        for end in End::BOTH {
            if let Some(centre) = self.halo(end) {
                let grey = PrintColour::Fill { grey: HALO_GREY };
                paper.paint(&circle(centre, HALO * self.span), &|spot| spot, grey);
            }
            if let Some((picture, frame)) = self.picture(end) {
                paper.picture(picture, frame);
            }
            if let Some(corners) = self.arrow(end) {
                paper.polyline(&corners, PrintColour::BLACK);
            }
        }
        let wall = self.wall();
        self.drawing.draw(VectorDrawing::WHOLE, wall / self.pitch, progress, |layer, steps| {
            paper.paint(steps, &|spot| self.place(spot), self.ink(layer));
            paper.free_memory()
        })
    }

    fn ink(&self, layer: DrawingLayer) -> PrintColour {
        let round = |grey, width| PrintColour::Line { grey, width, cap: LineCapStyle::RoundCap };
        match layer {
            DrawingLayer::SlowGround => PrintColour::Fill { grey: SLOW_GREY },
            DrawingLayer::Walls if self.drawing.maze.shape() == Shape::Square => {
                let cap = LineCapStyle::ProjectingSquareCap;
                PrintColour::Line { grey: 0.0, width: self.wall(), cap }
            }
            DrawingLayer::Walls => round(0.0, self.wall()),
            DrawingLayer::Solution if self.drawing.is_shaded() => {
                let cap = LineCapStyle::ProjectingSquareCap;
                PrintColour::Line { grey: SHADED_GREY, width: self.corridor(), cap }
            }
            DrawingLayer::Solution => {
                let width = (2.8 * wall_thickness(self.pitch)).min(0.7 * self.corridor());
                round(0.0, width.max(self.wall()))
            }
            DrawingLayer::Item(colour, width) => {
                let width = (f64::from(width) * self.pitch / 100.0).max(THINNEST_LINE);
                round(if colour == palette::WALL { 0.0 } else { 1.0 }, width)
            }
            DrawingLayer::WallTiles | DrawingLayer::Start | DrawingLayer::Goal => {
                PrintColour::BLACK
            }
        }
    }

    fn place(&self, spot: MazePos) -> MazePos {
        [0, 1].map(|axis| self.origin[axis] + spot[axis] * self.pitch)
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
