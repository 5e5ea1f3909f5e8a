//! Slow ground, laid in patches.

use super::{Random, Recipe, Stream};
use crate::maze::Maze;
use crate::maze::grid::{Cell, Grid};

/// The fewest patches that the whole maze could hold.
const PATCHES_ACROSS_ALL: u32 = 25;

pub(super) fn lay(maze: &mut Maze, recipe: &Recipe) {
    if recipe.terrain == 0 {
        return;
    }
    let open = maze.open_cells().count() as u32;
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
        left -= grow_patch(maze, size, paint_slow, &mut random);
    }
}

/// Paints up to `size` cells around a random one, through walls, and tells how many.
fn grow_patch(maze: &mut Maze, size: u32, slow: bool, random: &mut Random) -> u32 {
    let is_free =
        |maze: &Maze, cell: Cell| !maze.bits(cell).is_solid() && maze.bits(cell).is_slow() != slow;
    let count = maze.grid.cell_count();
    let drawn = random.below(count);
    let mut rim: Vec<Cell> =
        (drawn..count).chain(0..drawn).find(|&cell| is_free(maze, cell)).into_iter().collect();
    let mut painted = 0;
    while painted < size && !rim.is_empty() {
        let cell = rim.swap_remove(random.index(rim.len()));
        if is_free(maze, cell) {
            maze.cells[cell as usize].set_slow(slow);
            painted += 1;
            let free = maze.grid.sides_where(cell, |next| is_free(maze, next));
            rim.extend(free.map(|side| maze.grid.across(cell, side).0));
        }
    }
    painted
}
