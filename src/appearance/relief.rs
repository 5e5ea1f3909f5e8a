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

    /// The sum of the differences in shade between cells that touch, over five mazes.
    fn roughness(algorithm: Algorithm) -> u32 {
        let of_seed = |seed| {
            let recipe = Recipe::new(200, 200).algorithm(algorithm).seed(seed);
            let shades = shades(&recipe.generate().unwrap());
            shades.iter().zip(&shades[200..]).map(|(a, &b)| u32::from(a.abs_diff(b))).sum::<u32>()
        };
        (0..5).map(of_seed).sum()
    }

    #[test]
    fn prims_is_smooth_and_the_backtracker_gives_patches() {
        let order = [Algorithm::Prim, Algorithm::Wilson, Algorithm::Dfs].map(roughness);
        assert!(order.is_sorted(), "{order:?}");
    }
}
