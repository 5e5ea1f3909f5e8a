//! An animation's measures in pixels.

use crate::error::{Result, bail};
use crate::export::ExportOptions;
use crate::export::picture::Style;
use crate::limits;
use crate::maze::{AnyGrid, GridKind, MazePos, Shape};

/// The default cell is the largest with which the maze is about this long, as suits a web page.
const HANDY_SIDE: f64 = 880.0;
const LARGEST_DEFAULT_CELL: u32 = 48;
/// The default cell shrinks below this only for the limit.
const LEGIBLE_CELL: u32 = 6;

#[derive(Clone, Copy, Debug)]
pub(super) struct GifMetrics {
    /// The pixels in one of the grid's units.
    pub(super) cell: f64,
    pub(super) wall: f64,
    /// Where the grid's top left corner is, both across and down.
    pub(super) origin: f64,
    pub(super) size: [u32; 2],
    /// The side of a tile, if it is drawn with a strip.
    pub(super) tile: Option<u32>,
}

impl GifMetrics {
    /// Refuses senseless sizes, and a maze that would not show within the limit.
    pub(super) fn of(
        grid: &AnyGrid,
        reading: GridKind,
        corridor: u8,
        options: &ExportOptions,
    ) -> Result<Self> {
        let Some(strip) = options.strip.as_ref().filter(|_| grid.shape() == Shape::Square) else {
            return Self::new(grid, reading, &options.style);
        };
        let period = strip.period(reading, corridor);
        let squares = strip.map_size(grid, period);
        let handy = (HANDY_SIDE as u32 / squares[0].max(squares[1])).clamp(1, LARGEST_DEFAULT_CELL);
        let tile = options.style.cell_size.unwrap_or(handy);
        let size = squares.map(|count| count.saturating_mul(tile));
        let what = format!("a gif with tiles of {tile}");
        limits::check_sides(&what, limits::GIF_SIDE, "pixels", size)?;
        let (pixels, cell) = (f64::from(tile), f64::from(tile * period));
        let origin = pixels * (strip.offset() + if period > 1 { 0.5 } else { 0.0 });
        Ok(Self {
            cell,
            wall: if period > 1 { pixels } else { (cell / 2.0).floor() },
            origin,
            size,
            tile: Some(tile),
        })
    }

    pub(super) fn new(grid: &AnyGrid, reading: GridKind, style: &Style) -> Result<Self> {
        let wall_for = |cell: u32| match reading {
            GridKind::Cells => style.wall_thickness.unwrap_or((cell / 5).max(1)),
            GridKind::Tiles => 0,
        };
        // A slanted corridor needs a second pixel to show.
        let least = wall_for(0).saturating_add(if grid.shape() == Shape::Square { 1 } else { 2 });
        let [width, height] = grid.extent();
        let handy = (HANDY_SIDE / width.max(height)) as u32;
        let cells = match style.cell_size {
            Some(cell) if cell < least => {
                bail!("a cell size of {cell} leaves no corridor; this gif needs at least {least}");
            }
            Some(cell) => cell..=cell,
            None => least..=handy.clamp(LEGIBLE_CELL, LARGEST_DEFAULT_CELL).max(least),
        };
        let sized = |cell| Self::with(cell, wall_for(cell), grid);
        let fits = |&cell: &u32| sized(cell).size.iter().all(|&side| side <= limits::GIF_SIDE);
        let cell = cells.clone().rfind(fits).unwrap_or(*cells.start());
        let metrics = sized(cell);
        let what = format!("a gif with a cell size of {cell}");
        limits::check_sides(&what, limits::GIF_SIDE, "pixels", metrics.size)?;
        Ok(metrics)
    }

    fn with(cell: u32, wall: u32, grid: &AnyGrid) -> Self {
        // In the smallest cells there is none, so that the largest mazes fit.
        let margin = if cell > 2 { cell / 2 } else { 0 };
        let [cell, wall, margin] = [cell, wall, margin].map(f64::from);
        let size = grid.extent().map(|units| ((units * cell).ceil() + wall + 2.0 * margin) as u32);
        Self { cell, wall, origin: margin + wall / 2.0, size, tile: None }
    }

    pub(super) fn pixel_count(&self) -> u32 {
        self.size[0] * self.size[1]
    }

    /// The spot of the grid in the middle of a pixel.
    pub(super) fn spot_at(&self, x: u32, y: u32) -> MazePos {
        [x, y].map(|pixel| (f64::from(pixel) + 0.5 - self.origin) / self.cell)
    }
}
