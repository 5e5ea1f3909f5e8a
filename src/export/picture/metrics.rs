//! A picture's measures in pixels.

use std::ops::Range;

use kurbo::{Size, Vec2};

use super::drawing::narrowest_way;
use super::{Inks, Style, VectorDrawing};
use crate::appearance::{Cells, palette};
use crate::draw::length::{INCH, PRINT_DOTS};
use crate::draw::{Canvas, Paint, Pixels};
use crate::error::{Error, Result, bail, over_limit};
use crate::format::Format;
use crate::job::Progress;
use crate::limits;
use crate::maze::{AnyGrid, End, GridKind, Shape};

const DEFAULT_CELL: u32 = 24;
/// A PNG with more pixels is slow to open, so the default cell shrinks before the limit is near.
const HANDY_PIXELS: f64 = (1 << 25) as f64;
/// It shrinks below this only for the limit.
const LEGIBLE_CELL: u32 = 6;
/// From a gap to its picture, in the grid's units.
const PICTURE_DISTANCE: f64 = VectorDrawing::OVERRUN + 0.2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct PictureMetrics {
    /// From one wall to the next, and so the pixels in one of the grid's units.
    pub(super) cell: f64,
    pub(super) wall: f64,
    /// Where the grid's top left corner is, both across and down.
    pub(super) origin: f64,
    pub(super) size: Size,
    corridor: f64,
    /// Of a picture at a gap, in the grid's units.
    picture_side: f64,
}

pub(crate) fn too_many_pixels(cell: u32, Size { width, height }: Size) -> Error {
    let (most, power) = (limits::PICTURE_PIXELS, limits::PICTURE_POWER);
    over_limit!(
        "a picture can have {most} (2^{power}) pixels, and with a cell size of {cell} this one is {width}x{height}"
    )
}

impl PictureMetrics {
    /// Refuses walls that leave no corridor, and a picture that is past its limit.
    pub(crate) fn new(
        format: Format,
        grid: &AnyGrid,
        reading: GridKind,
        style: &Style,
    ) -> Result<Self> {
        let with_cell = |cell| Self::with_cell(cell, grid, reading, style);
        let roomy = DEFAULT_CELL.max(style.wall_thickness.unwrap_or(0).saturating_mul(3));
        let for_print = style.print_size.and_then(|size| {
            let dots = with_cell(roomy).ok()?.pixels_in_a_millimetre(size) * f64::from(INCH);
            Some((f64::from(roomy) * f64::from(PRINT_DOTS) / dots).ceil() as u32 + 1)
        });
        let mut cell = style.cell_size.or(for_print).unwrap_or(roomy);
        let mut metrics = with_cell(cell)?;
        if format != Format::Png {
            return Ok(metrics);
        }
        let limit = limits::PICTURE_PIXELS as f64;
        let legible = LEGIBLE_CELL.max(style.wall_thickness.unwrap_or(0).saturating_mul(2));
        let most_pixels =
            |cell| if cell > legible && for_print.is_none() { HANDY_PIXELS } else { limit };
        while style.cell_size.is_none()
            && metrics.size.area() > most_pixels(cell)
            && let Ok(smaller) = with_cell(cell - cell.div_ceil(DEFAULT_CELL))
        {
            (cell, metrics) = (smaller.cell as u32, smaller);
        }
        if metrics.size.area() > limit {
            return Err(too_many_pixels(cell, metrics.size));
        }
        Ok(metrics)
    }

    fn with_cell(cell: u32, grid: &AnyGrid, reading: GridKind, style: &Style) -> Result<Self> {
        let is_outlined = style.walls.passage_width(grid.shape()).is_some();
        // Tiles are their own walls, and a margin would look like more floor.
        let (wall, margin) = match reading {
            GridKind::Cells => (
                style.wall_thickness.unwrap_or((cell / if is_outlined { 12 } else { 8 }).max(1)),
                cell - cell / 4,
            ),
            GridKind::Tiles => (0, 0),
        };
        let [cell, wall, margin] = [cell, wall, margin].map(f64::from);
        let way = style.walls.passage_width(grid.shape()).filter(|_| reading == GridKind::Cells);
        let corridor = cell * way.unwrap_or(narrowest_way(grid.shape())) - wall;
        if corridor < 0.5 {
            let shape = if grid.shape() == Shape::Square {
                String::new()
            } else {
                format!(" in a {} maze", grid.shape())
            };
            bail!(
                "a wall thickness of {wall} leaves no corridor{shape} with a cell size of {cell}; make the cells larger or the walls thinner"
            );
        }
        let [across, down] = grid.extent();
        let picture_side = (across.max(down) / 7.0).max(1.5);
        let has_pictures = reading == GridKind::Cells && style.pictures.iter().any(Option::is_some);
        let around = if has_pictures { picture_side + PICTURE_DISTANCE } else { 0.0 };
        let margin = margin + (around * cell).ceil();
        let size =
            (Size::new(across, down) * cell).ceil() + Vec2::splat(wall + 2.0 * margin).to_size();
        Ok(Self { cell, wall, origin: margin + wall / 2.0, size, corridor, picture_side })
    }

    /// When it is as large as fits `print_size`.
    pub(super) fn pixels_in_a_millimetre(&self, print_size: Size) -> f64 {
        (self.size.width / print_size.width).max(self.size.height / print_size.height)
    }

    pub(super) fn inks(&self, drawing: &VectorDrawing, style: &Style) -> Inks {
        // The solution leaves the same whole number of pixels free on both sides.
        let free = if drawing.way() < narrowest_way(drawing.maze.shape()) { 0.3 } else { 0.35 };
        let narrow = (self.corridor - 2.0 * (self.corridor * free).floor()).max(1.0);
        let solution = if drawing.is_shaded() { self.corridor } else { narrow };
        let is_square = drawing.maze.shape() == Shape::Square;
        let walls = Paint::stroke(style.wall(), self.wall / self.cell);
        Inks {
            ground: [style.floor(), palette::SLOW],
            figure: palette::mix(style.floor(), style.wall(), 0.17),
            walls: walls.square_if(is_square).crisp_if(is_square),
            solution: Paint::stroke(style.path, solution / self.cell),
            marks: |paint, _| paint,
            thinnest: 0.0,
            is_blocky: false,
        }
    }

    /// What shows of the maze between two heights, and then the end pictures.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<Pixels>,
        drawing: &VectorDrawing,
        heights: Range<f64>,
        inks: Inks,
        progress: &Progress,
    ) -> Result<()> {
        let canvas = &mut canvas.inset::<Cells>((self.origin, self.origin), self.cell);
        let picture = |end| drawing.picture(end, self.picture_side, PICTURE_DISTANCE);
        drawing.draw(canvas, heights, inks, progress)?;
        for (art, centre, side) in End::BOTH.into_iter().filter_map(picture) {
            canvas.art(art, centre, side);
        }
        Ok(())
    }
}
