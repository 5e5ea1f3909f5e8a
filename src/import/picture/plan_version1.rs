//! How a plan of version 1 read a picture that it named without `dark:` or `fill:`.

use image::RgbaImage;

use super::clip_art::{dark, silhouette};

/// Dark parts are judged on a grid of so many cells along the longer side.
const COARSE: u32 = 40;

/// Whether it took the whole figure, and not only the dark pixels.
pub(super) fn was_filled(picture: &RgbaImage) -> bool {
    let (dark, whole) = (dark(picture), silhouette(picture));
    let grid = CoarseGrid::of(&dark, picture);
    let dark_cells = grid.count();
    let is_thin = dark.len() > 4 * grid.cells.len() && 4 * grid.count_thick() < dark_cells;
    let is_a_figure = 30 * dark_cells >= grid.cells.len() && !is_thin;
    let least_gain = if is_thin { 6 } else { 10 };
    let is_larger = least_gain * dark_cells < CoarseGrid::of(&whole, picture).count();
    let pixels = |flags: &[bool]| flags.iter().filter(|&&is_set| is_set).count();
    !is_a_figure && is_larger && 4 * pixels(&dark) < pixels(&whole)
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
