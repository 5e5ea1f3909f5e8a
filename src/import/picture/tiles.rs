//! Pictures of equal squares, each wall or floor.

use std::ops::Range;

use super::crop::{CroppedView, HALF};
use crate::appearance::blocks::Block;
use crate::error::Result;
use crate::import::drawing::Drawing;
use crate::import::gcd::gcd;

/// A smaller tile cannot be told from a single pixel.
const SMALLEST: f64 = 1.9;
/// As a share of the walls or of the floor, whichever is less. Seams and letters take some.
const MOST_UNEXPLAINED: f64 = 0.25;
/// Fewer edges along an axis could fit longer tiles by chance.
const ENOUGH_EDGES: usize = 4;

pub(super) fn a_pixel_each(view: CroppedView) -> Result<Drawing> {
    let mut drawing = Drawing::of_tiles(view.size[0], view.size[1])?;
    for (y, row) in drawing.squares.chunks_mut(view.size[0]).enumerate() {
        for (square, &level) in row.iter_mut().zip(view.row(y)) {
            *square = if level >= HALF { Block::Wall } else { Block::Floor };
        }
    }
    mark_ends(view, &mut drawing);
    Ok(drawing)
}

/// Reads the picture with the fewest tiles that explain it, if any do.
pub(super) fn read(view: CroppedView) -> Result<Option<Drawing>> {
    let edges = [0, 1].map(|axis| Edges::of(view, axis));
    let [width, height] = view.size.map(|side| side as f64);
    let square = edges[0].counts().find_map(|columns| {
        let side = width / columns as f64;
        let rows = (height / side).round().max(1.0);
        let is_square =
            (height - rows * side).abs() <= (side / 5.0).max(0.6) * (1.0 + height / width);
        (is_square && edges[1].fit(rows as usize)).then_some([columns, rows as usize])
    });
    // Tiles that are far from square have been fitted to a texture.
    let is_likely = |&[columns, rows]: &[usize; 2]| {
        (0.4..2.5).contains(&(width * rows as f64 / (height * columns as f64)))
    };
    let stretched =
        || Some([edges[0].counts().next()?, edges[1].counts().next()?]).filter(is_likely);
    let Some(counts) = square.or_else(stretched) else { return Ok(None) };
    let (drawing, is_explained) = sample(view, counts)?;
    if let Some(fewer) = Some(fewest(&drawing)).filter(|it| *it != counts && is_likely(it))
        && let (coarser, true) = sample(view, fewer)?
    {
        return Ok(Some(coarser));
    }
    Ok(is_explained.then_some(drawing))
}

/// The columns and rows that are left if those that only repeat in equal groups are merged.
fn fewest(drawing: &Drawing) -> [usize; 2] {
    let (width, height) = (drawing.width, drawing.height);
    let merged = |count: usize, differs: &dyn Fn(usize) -> bool| {
        let changes: Vec<_> = (1..count).filter(|&at| differs(at)).collect();
        let step = changes.iter().copied().fold(count, gcd);
        if changes.len() >= ENOUGH_EDGES { count / step } else { count }
    };
    let differ = |one, other| drawing.is_wall(one) != drawing.is_wall(other);
    [
        merged(width, &|x| (0..height).any(|y| differ((x - 1, y), (x, y)))),
        merged(height, &|y| (0..width).any(|x| differ((x, y - 1), (x, y)))),
    ]
}

/// Reads the picture with tiles of this side, if a whole number of them fills it.
pub(super) fn of_side(view: CroppedView, side: f64) -> Result<Option<Drawing>> {
    let counts = view.size.map(|pixels| (pixels as f64 / side).round() as usize);
    let fits = |axis: usize| {
        let is_whole = (counts[axis] as f64 * side - view.size[axis] as f64).abs() <= side / 5.0;
        is_whole && counts[axis] > 0 && (side < SMALLEST || Edges::of(view, axis).fit(counts[axis]))
    };
    let sampled = (fits(0) && fits(1)).then(|| sample(view, counts)).transpose()?;
    Ok(sampled.and_then(|(drawing, is_explained)| is_explained.then_some(drawing)))
}

/// Where wall meets floor along one axis, and how often.
struct Edges {
    extent: usize,
    places: Vec<(usize, usize)>,
    total: usize,
}

impl Edges {
    fn of(view: CroppedView, axis: usize) -> Self {
        let extent = view.size[axis];
        let mut counts = vec![0; extent + 1];
        view.runs(axis, |_, run| {
            counts[run.start] += 1;
            counts[run.end] += 1;
        });
        let places: Vec<_> =
            (1..extent).map(|at| (at, counts[at])).filter(|place| place.1 > 0).collect();
        Self { extent, total: places.iter().map(|place| place.1).sum(), places }
    }

    /// The numbers of tiles that fit, from the least.
    fn counts(&self) -> impl Iterator<Item = usize> {
        let most =
            ((self.extent as f64 / SMALLEST) as usize).min(crate::limits::TILE_SIDE as usize);
        (1..=most).filter(|&count| self.fit(count))
    }

    fn fit(&self, count: usize) -> bool {
        let side = self.extent as f64 / count as f64;
        let slack = (side / 5.0).max(1.01).min(side * 0.3);
        // Smoothing rounds the corners of large tiles. Small ones have no room for error.
        let allowed = if side < 3.0 { self.total / 200 } else { self.total / 20 };
        let (mut strays, mut error) = (0, 0.0);
        for &(at, weight) in &self.places {
            let off = (at as f64 - (at as f64 / side).round() * side).abs();
            strays += if off > slack { weight } else { 0 };
            error += off * weight as f64;
            if strays > allowed {
                return false;
            }
        }
        // Edges unrelated to this tile size would be off by a quarter of a tile on average.
        side >= SMALLEST && error <= self.total as f64 * side / 6.0
    }
}

/// Draws each tile as most of its pixels are. Tells whether that explains the picture.
fn sample(view: CroppedView, [columns, rows]: [usize; 2]) -> Result<(Drawing, bool)> {
    let mut drawing = Drawing::of_tiles(columns, rows)?;
    let spans = |axis: usize, count: usize| -> Vec<_> {
        (0..count).map(|index| inside(index, view.size[axis] as f64 / count as f64)).collect()
    };
    let (across, down) = (spans(0, columns), spans(1, rows));
    let (mut walls, mut unexplained) = (0, 0.0);
    for (ys, squares) in down.iter().zip(drawing.squares.chunks_mut(columns)) {
        for (xs, square) in across.iter().zip(squares) {
            let inked = view.coverage(xs, ys, [true; 2], HALF);
            if inked > 0.5 {
                (*square, walls) = (Block::Wall, walls + 1);
            }
            // One tile that could be either spoils the whole.
            unexplained +=
                if (0.4..0.6).contains(&inked) { f64::INFINITY } else { inked.min(1.0 - inked) };
        }
    }
    // Lines between the tiles lie outside what was compared.
    let lines = (view.inked_share() * (columns * rows) as f64 - walls as f64).max(unexplained);
    mark_ends(view, &mut drawing);
    let least = walls.min(columns * rows - walls).max(1) as f64;
    Ok((drawing, walls > 0 && lines <= MOST_UNEXPLAINED * least))
}

/// The pixels of a tile but for its rim, which smoothing blurs; at least one.
fn inside(index: usize, side: f64) -> Range<usize> {
    let centre = (index as f64 + 0.5) * side;
    let reach = (side * 0.35 - 1.0).max(0.0);
    (centre - reach) as usize..(centre + reach) as usize + 1
}

fn mark_ends(view: CroppedView, drawing: &mut Drawing) {
    let counts = [drawing.width, drawing.height];
    let sides = [0, 1].map(|axis| view.size[axis] as f64 / counts[axis] as f64);
    let tile = |spot: [f64; 2]| {
        [0, 1].map(|axis| ((spot[axis] / sides[axis]) as usize).min(counts[axis] - 1))
    };
    for (end, [x, y]) in view.markers(sides[0] * sides[1], tile) {
        drawing.mark((x, y), end);
    }
}
