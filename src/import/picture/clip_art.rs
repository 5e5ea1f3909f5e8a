//! A picture as a mask: its dark pixels, or all that its outline holds.

use std::collections::VecDeque;

use image::{Rgba, RgbaImage};

use super::ink;
use crate::import::bounds::{Bounds, sides};

/// Dark parts are judged on a grid of so many cells along the longer side.
const COARSE: u32 = 40;
/// The most that a channel of the backdrop differs from the corners'.
const TOLERANCE: u8 = 24;

/// Which pixels of a picture the maze takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::import) enum Filling {
    /// The dark ones, unless they are only details or thin lines of a larger figure.
    #[default]
    Guess,
    Dark,
    Whole,
}

pub(super) fn inside(picture: &RgbaImage, filling: Filling) -> Vec<bool> {
    let dark: Vec<_> = picture.pixels().map(|pixel| ink::is_dark(pixel.0)).collect();
    let grid = CoarseGrid::of(&dark, picture);
    let dark_cells = grid.count();
    // In a small picture, a line of single pixels is a corridor that was drawn on purpose.
    let is_thin = dark.len() > 4 * grid.cells.len() && 4 * grid.count_thick() < dark_cells;
    let is_a_figure = 30 * dark_cells >= grid.cells.len() && !is_thin;
    if filling == Filling::Dark || filling == Filling::Guess && is_a_figure {
        return dark;
    }
    let whole = silhouette(picture);
    let least_gain = if is_thin { 6 } else { 10 };
    let is_larger = least_gain * dark_cells < CoarseGrid::of(&whole, picture).count();
    // Fine stripes vanish on the coarse grid, but are a mask of their own at the picture's size.
    let pixels = |flags: &[bool]| flags.iter().filter(|&&is_set| is_set).count();
    let is_pattern = 4 * pixels(&dark) >= pixels(&whole);
    if filling == Filling::Whole || is_larger && !is_pattern { whole } else { dark }
}

/// A cell is set where at least half of its pixels are.
struct CoarseGrid {
    cells: Vec<bool>,
    columns: usize,
}

impl CoarseGrid {
    fn of(flags: &[bool], picture: &RgbaImage) -> Self {
        let (width, height) = picture.dimensions();
        let side = (width.max(height) / COARSE).max(1);
        let columns = width.div_ceil(side);
        let mut votes = vec![0_i32; (columns * height.div_ceil(side)) as usize];
        for (index, &is_set) in (0..).zip(flags) {
            let cell = index / width / side * columns + index % width / side;
            votes[cell as usize] += if is_set { 1 } else { -1 };
        }
        Self { cells: votes.iter().map(|&votes| votes >= 0).collect(), columns: columns as usize }
    }

    fn count(&self) -> usize {
        self.cells.iter().filter(|&&is_set| is_set).count()
    }

    /// The blocks of two by two cells that are set. A line that is one cell wide has none.
    fn count_thick(&self) -> usize {
        let is_set = |cell: usize| self.cells.get(cell) == Some(&true);
        let corners = [0, 1, self.columns, self.columns + 1];
        (0..self.cells.len()).filter(|cell| corners.iter().all(|step| is_set(cell + step))).count()
    }
}

/// All that the backdrop does not reach from the picture's edges.
fn silhouette(picture: &RgbaImage) -> Vec<bool> {
    let (width, height) = picture.dimensions();
    let is_alike = |one: Rgba<u8>, other: Rgba<u8>| match [one, other].map(|pixel| pixel[3] < 128) {
        [false, false] => (0..3).all(|channel| one[channel].abs_diff(other[channel]) <= TOLERANCE),
        [one, other] => one && other,
    };
    let corners = [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)];
    let corners = corners.map(|corner| picture[corner]);
    let votes = |&one: &Rgba<u8>| corners.iter().filter(|&&other| is_alike(one, other)).count();
    let backdrop = corners.into_iter().max_by_key(votes).unwrap_or(corners[0]);

    let mut inside = vec![true; (width * height) as usize];
    let (width, height) = (width as usize, height as usize);
    let mut reached = VecDeque::from(Bounds::between((0, 0), (width - 1, height - 1)).edge());
    while let Some((x, y)) = reached.pop_front() {
        if x < width
            && y < height
            && is_alike(picture[(x as u32, y as u32)], backdrop)
            && std::mem::take(&mut inside[y * width + x])
        {
            reached.extend(sides((x, y)));
        }
    }
    inside
}
