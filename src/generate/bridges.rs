//! Joining a mask's islands by the shortest bridges.
//!
//! All islands spread over the solid cells at once. Where two meet lies a possible bridge, and
//! the shortest of those that join everything are built: a minimum spanning tree.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::sets::DisjointSets;
use crate::maze::{Cell, CellBits, Grid, Mask, Maze, Recipe};

const UNCLAIMED: u32 = u32::MAX;

/// Makes the cells of the bridges part of the maze, and tells how many bridges there are.
pub(super) fn join_islands(maze: &mut Maze, recipe: &Recipe) -> u32 {
    let (mut owners, islands) = number_islands(maze);
    if islands < 2 {
        return 0;
    }
    let grid = maze.grid.clone();
    let mut depths = vec![0u32; owners.len()];
    let mut queue: VecDeque<Cell> = maze.open_cells().collect();
    let mut meetings = Vec::new();
    while let Some(cell) = queue.pop_front() {
        let (owner, depth) = (owners[cell as usize], depths[cell as usize]);
        for next in grid.adjacent(cell) {
            if owners[next as usize] == UNCLAIMED {
                (owners[next as usize], depths[next as usize]) = (owner, depth + 1);
                queue.push_back(next);
            } else if owners[next as usize] != owner {
                meetings.push((depth + depths[next as usize], cell, next));
            }
        }
    }
    meetings.sort_unstable();
    // Letters are easier to read when they are joined at their feet.
    if recipe.mask.as_ref().is_some_and(Mask::is_words) {
        meetings.sort_by_key(|&(length, cell, _)| (length, Reverse(cell)));
    }

    let mut joined = DisjointSets::new(islands);
    for (_, one, other) in meetings {
        let owner = |cell: Cell| owners[cell as usize];
        if joined.union(owner(one), owner(other)).is_some() {
            let towards_island = |&cell: &Cell| {
                grid.adjacent(cell).find(|&next| {
                    owner(next) == owner(cell) && depths[next as usize] < depths[cell as usize]
                })
            };
            let half = |end| std::iter::successors(Some(end), towards_island);
            for cell in half(one).chain(half(other)) {
                maze.cells[cell as usize] = CellBits::CLOSED;
            }
        }
    }
    islands - 1
}

/// Each cell's island, and the count of islands.
fn number_islands(maze: &Maze) -> (Vec<u32>, u32) {
    let mut owners = vec![UNCLAIMED; maze.cells.len()];
    let mut islands = 0;
    let mut queue = VecDeque::new();
    for first in maze.open_cells() {
        if owners[first as usize] == UNCLAIMED {
            owners[first as usize] = islands;
            queue.push_back(first);
            while let Some(cell) = queue.pop_front() {
                for next in maze.grid.adjacent(cell) {
                    if owners[next as usize] == UNCLAIMED && !maze.bits(next).is_solid() {
                        owners[next as usize] = islands;
                        queue.push_back(next);
                    }
                }
            }
            islands += 1;
        }
    }
    (owners, islands)
}
