//! Slow ground, laid in patches.

use super::open_cells::OpenCells;
use super::{Random, Recipe, Stream, hills};
use crate::maze::{Cell, CellBits, Grid, Maze, Shape};

/// The fewest patches that the whole maze could hold.
const PATCHES_ACROSS_ALL: u32 = 25;

pub(super) fn lay(maze: &mut Maze, recipe: &Recipe) {
    if recipe.terrain == 0 {
        return;
    }
    if maze.shape() == Shape::Weave {
        let mut flat = maze.flattened();
        lay(&mut flat, recipe);
        return flat.open_cells().for_each(|cell| maze.set_ground(cell, flat.ground(cell)));
    }
    let open_cells = OpenCells::of(&maze.cells);
    let open = open_cells.count();
    let slow_cells = ((u64::from(open) * u64::from(recipe.terrain) + 50) / 100) as u32;
    // Past half, patches of plain ground are laid on slow: free cells stay easy to find.
    let paint_slow = slow_cells <= open / 2;
    for bits in maze.cells.iter_mut().filter(|bits| !bits.is_solid()) {
        bits.set_slow(!paint_slow);
    }
    let mut random = Random::new(recipe.seed, Stream::Terrain);
    let mut left = if paint_slow { slow_cells } else { open - slow_cells };
    while left > 0 {
        let largest = (open / PATCHES_ACROSS_ALL).max(4);
        let size = (largest / 4 + random.below(largest - largest / 4) + 1).min(left);
        let first = loop {
            let cell = open_cells.draw(&maze.cells, &mut random);
            if maze.bits(cell).is_slow() != paint_slow {
                break cell;
            }
        };
        left -= grow_patch(maze, first, size, &mut random);
    }
    if let Some(max_cost) = recipe.max_cost {
        let valley = open_cells.draw(&maze.cells, &mut random);
        hills::raise(maze, max_cost, valley);
    }
}

/// Turns up to `size` cells around `first`, through walls, from its ground to the other, and
/// tells how many.
fn grow_patch(maze: &mut Maze, first: Cell, size: u32, random: &mut Random) -> u32 {
    let slow = !maze.bits(first).is_slow();
    let is_free = |bits: CellBits| !bits.is_solid() && bits.is_slow() != slow;
    let mut rim = vec![first];
    let mut painted = 0;
    while painted < size && !rim.is_empty() {
        let cell = rim.swap_remove(random.index(rim.len()));
        if is_free(maze.bits(cell)) {
            maze.cells[cell as usize].set_slow(slow);
            painted += 1;
            rim.extend(maze.grid.adjacent(cell).filter(|&next| is_free(maze.bits(next))));
        }
    }
    painted
}
