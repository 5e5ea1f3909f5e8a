//! Writes a `png` from a strip, a row of pixels at a time.

use std::io::Write;

use kurbo::{Size, TranslateScale};

use super::strip_of;
use crate::appearance::palette::{self, Rgb};
use crate::appearance::{Cells, items, markers};
use crate::draw::{Canvas, Paint, PngNotes, Stamp, stream_png};
use crate::error::Result;
use crate::export::Export;
use crate::export::picture::{Style, too_many_pixels};
use crate::limits;
use crate::maze::{AnyGrid, Cell, End, GridKind, MazePos, Point};
use crate::tiles::{Strip, Tile, TileMap};

type Pixel = [u8; 4];

const TINT_PER_COST: f32 = 0.07;
/// As fractions of a square's width.
const PATH_WIDTH: f64 = 0.22;
const MARKER_RADIUS: f64 = 0.27;

pub(crate) fn check_tiled_png(
    grid: &AnyGrid,
    reading: GridKind,
    strip: &Strip,
    style: &Style,
) -> Result<()> {
    Strip::check_shape(grid)?;
    square_size(strip.map_size(grid, strip.period(reading, 1)), strip, style).map(drop)
}

/// The pixels along a square: as asked, or else those of a tile, shrunk to fit the limit.
fn square_size([columns, rows]: [u32; 2], strip: &Strip, style: &Style) -> Result<u32> {
    let most = (limits::PICTURE_PIXELS / (u64::from(columns) * u64::from(rows))).isqrt() as u32;
    let size = style.cell_size.unwrap_or(strip.tile_size.min(most).max(1));
    let pixels = Size::new(columns.into(), rows.into()) * f64::from(size);
    if size <= most { Ok(size) } else { Err(too_many_pixels(size, pixels)) }
}

pub(crate) fn write_tiled_png(export: &Export, out: &mut dyn Write) -> Result<()> {
    let strip = &strip_of(export).fitted_to(export.maze);
    let map = TileMap::new(export.maze, strip)?;
    let [columns, rows] = map.size();
    let size = square_size([columns, rows], strip, &export.options.style)?;
    let (width, height) = (columns * size, rows * size);
    let sprites = Sprites::new(strip, size);
    let route = PathOverlay::new(export, map, size);
    let (has_terrain, inset) =
        (export.maze.has_terrain(), (strip.offset() * f64::from(size)) as u32);
    let mut slow = (None, Vec::new());
    stream_png(out, [width, height], png::ColorType::Rgba, PngNotes::default(), |stream| {
        let mut line = vec![Pixel::default(); width as usize];
        for row in 0..rows {
            let tiles: Vec<_> =
                (0..columns).map(|column| map.tile(Point::new(column, row))).collect();
            let stamps = route.stamps_near(row);
            for y in row * size..(row + 1) * size {
                export.progress.report(y.into(), height.into())?;
                for (pixels, &tile) in line.chunks_mut(size as usize).zip(&tiles) {
                    sprites.copy_line(tile, y % size, pixels);
                }
                let squares_row = y.checked_sub(inset).map(|y| y / size).filter(|_| has_terrain);
                if slow.0 != squares_row {
                    slow = (
                        squares_row,
                        squares_row.map(|y| map.squares.slow_runs(y)).unwrap_or_default(),
                    );
                }
                for (run, cost) in &slow.1 {
                    for x in run.start * size + inset..run.end * size + inset {
                        blend(
                            &mut line[x as usize],
                            palette::SLOW,
                            TINT_PER_COST * f32::from(*cost),
                        );
                    }
                }
                for stamp in &stamps {
                    let [across, down] = stamp.span([width, height]);
                    for x in across.take_while(|_| down.contains(&y)) {
                        blend(&mut line[x as usize], stamp.paint.colour, stamp.coverage(x, y));
                    }
                }
                stream.write_all(line.as_flattened())?;
            }
        }
        Ok(())
    })
}

/// Lays a colour over a pixel that may be partly clear.
fn blend(pixel: &mut Pixel, colour: Rgb, opacity: f32) {
    if opacity > 0.0 {
        let [under @ .., alpha] = *pixel;
        let alpha = opacity + f32::from(alpha) / 255.0 * (1.0 - opacity);
        let [red, green, blue] = palette::mix(under, colour, opacity / alpha);
        *pixel = [red, green, blue, (alpha * 255.0).round() as u8];
    }
}

/// Every tile in every turn. They are shrunk in advance, but enlarged only as they are copied,
/// so that a huge cell size takes no memory.
struct Sprites {
    size: usize,
    turns: Vec<[Vec<u8>; 4]>,
}

impl Sprites {
    fn new(strip: &Strip, square_size: u32) -> Self {
        let size = square_size.min(strip.tile_size);
        Self { size: size as usize, turns: strip.sprites(size) }
    }

    /// Fills `line` with line `y` of a square that is as large as `line` is long.
    fn copy_line(&self, tile: Option<Tile>, y: u32, line: &mut [Pixel]) {
        let Some(tile) = tile else { return line.fill(Pixel::default()) };
        let sprite = &self.turns[usize::from(tile.index)][usize::from(tile.quarter_turns)];
        let length = line.len();
        // The nearest pixel, which keeps pixel art crisp.
        let nearest = |place: usize| (2 * place + 1) * self.size / (2 * length);
        let source = &sprite.as_chunks().0[nearest(y as usize) * self.size..][..self.size];
        if length == self.size {
            line.copy_from_slice(source);
        } else {
            line.iter_mut().enumerate().for_each(|(x, pixel)| *pixel = source[nearest(x)]);
        }
    }
}

/// The solution with the markers and the items, to be found by row.
struct PathOverlay<'a> {
    cells: &'a [Cell],
    /// Indexes into `cells`, from the top row down.
    by_row: Vec<u32>,
    map: TileMap<'a>,
    size: f64,
    colour: Rgb,
}

impl<'a> PathOverlay<'a> {
    fn new(export: &Export<'a>, map: TileMap<'a>, size: u32) -> Self {
        let cells = export.solution;
        let mut by_row: Vec<_> = (0..cells.len() as u32).collect();
        by_row.sort_unstable_by_key(|&index| cells[index as usize]);
        Self { cells, by_row, map, size: size.into(), colour: export.options.style.path }
    }

    fn middle(&self, cell: Cell) -> MazePos {
        self.map.centre(self.map.squares.maze.grid.point(cell))
    }

    /// At least the stamps that reach into a row of squares, from the bottom layer up.
    fn stamps_near(&self, row: u32) -> Vec<Stamp> {
        let (maze, period) = (self.map.squares.maze, self.map.squares.period);
        let rows = (row / period).saturating_sub(2)..row / period + 2;
        let above = |y: u32| {
            self.by_row.partition_point(|&at| maze.grid.point(self.cells[at as usize]).y < y)
        };
        let near = above(rows.start)..above(rows.end);
        let (mut stamps, pixel) = (Vec::new(), 1.0 / self.size);
        let canvas = &mut Canvas::<Cells>::new(&mut stamps, TranslateScale::scale(self.size));
        let pairs =
            self.by_row[near].iter().filter_map(|&at| self.cells[at as usize..].first_chunk::<2>());
        for pair in pairs {
            canvas.line(
                pair.map(|cell| self.middle(cell)),
                Paint::stroke(self.colour, PATH_WIDTH.max(pixel)),
            );
        }
        let is_shown = |y| rows.contains(&y);
        for &item in maze.items.iter().filter(|item| is_shown(item.point.y)) {
            items::draw(canvas, item, self.map.centre(item.point), (period.max(2) - 1).into());
        }
        // A plain maze is its tiles alone, and shows its ends by its gaps.
        let is_marked = !self.cells.is_empty() || !maze.items.is_empty();
        let ends = End::BOTH.into_iter().filter_map(|end| Some((end, maze.end(end)?)));
        for (end, cell) in ends.filter(|&(_, cell)| is_marked && is_shown(maze.grid.point(cell).y))
        {
            let rim = pixel.min(MARKER_RADIUS / 6.0);
            markers::draw_end(canvas, end, self.middle(cell), MARKER_RADIUS.max(pixel), rim);
        }
        stamps
    }
}
