//! Every wall of a grid, in random order.

use std::hint::select_unpredictable;

use prefetch_index::prefetch_index;

use super::builder::Wall;
use super::prelude::*;
use super::sets::DisjointSets;

/// How many walls ahead each of the two stages of prefetching looks.
const PREFETCH_DISTANCE: usize = 8;

#[derive(Clone)]
pub(super) struct WallQueue(Vec<Wall>);

impl WallQueue {
    /// Every wall between two cells that are not solid, named from the earlier cell.
    pub(super) fn shuffled(maze: &mut MazeBuilder<impl Grid>) -> Self {
        let mut onward = maze.all_usable_sides();
        for (cell, sides) in (0..).zip(&mut onward) {
            *sides = sides.without(maze.grid.backward_sides(cell));
        }
        let count = onward.iter().map(|sides| sides.len() as usize).sum();
        let walls = (0..)
            .zip(onward)
            .flat_map(|(cell, sides)| sides.map(move |side| Wall::new(cell, side)));
        Self(maze.random.shuffled(count, walls))
    }

    /// The next one last.
    pub(super) fn remaining(&self) -> &[Wall] {
        &self.0
    }

    /// Each wall leads to a random place in memory, so this also prefetches for the coming ones:
    /// first the sets beside a wall, and when those have arrived, their parents and the cells.
    #[inline]
    pub(super) fn pop(
        &mut self,
        maze: &MazeBuilder<impl Grid>,
        sets: &DisjointSets,
    ) -> Option<Wall> {
        if let Some(coming) = self.0.last_chunk::<{ 2 * PREFETCH_DISTANCE }>() {
            let [far, near] =
                [coming[0].cells(&maze.grid), coming[PREFETCH_DISTANCE].cells(&maze.grid)];
            let parents = [sets.parent(near[0]), sets.parent(near[1])];
            for cell in [far[0], far[1], parents[0], parents[1]] {
                sets.prefetch(cell);
            }
            for cell in near {
                // A wall within one set stays, and cell 0 is in the cache already.
                let cell = select_unpredictable(parents[0] == parents[1], 0, cell);
                prefetch_index(&maze.cells, cell as usize);
            }
        }
        self.0.pop()
    }
}
