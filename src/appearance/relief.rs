//! The structure of a maze whose walls are too small to draw: each cell's distance from the middle.
//!
//! It does not depend on the ends, so dragging one costs nothing.

use crate::maze::{Maze, UNREACHED};

/// One byte per cell: from 1 at the middle to 255 at the farthest, and 0 where there is no way.
pub(crate) fn shades(maze: &Maze) -> Vec<u8> {
    let middle = maze.grid.middle();
    let Some(root) = maze.open_cells().min_by_key(|cell| cell.abs_diff(middle)) else {
        return vec![0; maze.cells.len()];
    };
    let distances = maze.distance_field(root);
    let reached = distances.iter().filter(|&&distance| distance != UNREACHED);
    let scale = 254.0 / reached.max().map_or(1.0, |&farthest| farthest.max(1) as f32);
    let shade = |&distance: &u32| {
        if distance == UNREACHED { 0 } else { 1 + (distance as f32 * scale) as u8 }
    };
    distances.iter().map(shade).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Algorithm, Recipe};

    /// The mean difference in shade between cells that touch, and the shade's correlation with
    /// the straight distance from the middle.
    fn texture(algorithm: Algorithm) -> (f64, f64) {
        let shades = shades(&Recipe::new(200, 200).algorithm(algorithm).generate().unwrap());
        let jumps = shades.iter().zip(&shades[200..]).map(|(a, &b)| f64::from(a.abs_diff(b)));
        let radius = |cell: usize| ((cell % 200) as f64 - 100.0).hypot((cell / 200) as f64 - 100.0);
        let mean = |of: &dyn Fn(f64, f64) -> f64| {
            shades
                .iter()
                .enumerate()
                .map(|(cell, &shade)| of(radius(cell), shade.into()))
                .sum::<f64>()
                / 40_000.0
        };
        let (x, y) = (mean(&|x, _| x), mean(&|_, y| y));
        let spread = (mean(&|a, _| (a - x).powi(2)) * mean(&|_, b| (b - y).powi(2))).sqrt();
        (jumps.sum::<f64>() / 39_800.0, mean(&|a, b| (a - x) * (b - y)) / spread)
    }

    #[test]
    fn prims_is_smooth_and_the_backtracker_gives_patches() {
        let [prim, wilson, dfs] = [Algorithm::Prim, Algorithm::Wilson, Algorithm::Dfs].map(texture);
        assert!(
            prim.1 > 0.9 && prim.1 > wilson.1 && wilson.1 > dfs.1,
            "{prim:?} {wilson:?} {dfs:?}"
        );
        assert!(dfs.0 > prim.0, "{prim:?} {dfs:?}");
    }
}
