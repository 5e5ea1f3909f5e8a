//! Hills: slow ground that costs more the farther it is from plain ground.

use std::collections::VecDeque;

use crate::maze::{Cell, Grid, Maze, UNREACHED, with_grid};

/// Gives the slow cells costs from 2 to `max_cost`. Where all are slow, they rise from `valley`.
pub(super) fn raise(maze: &mut Maze, max_cost: u8, valley: Cell) {
    let heights = with_grid!(&maze.grid, |grid| {
        smoothed(grid, &smoothed(grid, &distances(grid, maze, valley)))
    });
    let is_slow = |maze: &Maze, cell| maze.bits(cell).is_slow();
    let slow = || (0..).zip(&heights).filter(|&(cell, _)| is_slow(maze, cell)).map(|it| *it.1);
    let (lowest, highest) = (slow().min().unwrap_or(0), slow().max().unwrap_or(0));
    let steps = u64::from(max_cost) - 1;
    for (cell, height) in (0..).zip(heights) {
        if is_slow(maze, cell) {
            // Counted from the top, so that some cell always has the highest cost.
            let down = u64::from(highest - height) * steps / u64::from(highest - lowest + 1);
            maze.set_ground(cell, max_cost - down as u8);
        }
    }
}

/// From plain ground, through walls and solid cells.
fn distances(grid: &impl Grid, maze: &Maze, valley: Cell) -> Vec<u32> {
    let plain = maze.open_cells().filter(|&cell| !maze.bits(cell).is_slow());
    let (mut queue, mut distances) =
        (plain.collect::<VecDeque<_>>(), vec![UNREACHED; maze.cells.len()]);
    queue.extend(queue.is_empty().then_some(valley));
    for &cell in &queue {
        distances[cell as usize] = 0;
    }
    while let Some(cell) = queue.pop_front() {
        grid.around(cell, |_, next, _| {
            if distances[next as usize] == UNREACHED {
                distances[next as usize] = distances[cell as usize] + 1;
                queue.push_back(next);
            }
        });
    }
    distances
}

/// Sixteen times the mean of each cell and its neighbours. Whole numbers are alike on every platform.
fn smoothed(grid: &impl Grid, heights: &[u32]) -> Vec<u32> {
    let mean = |cell: Cell| {
        let (mut sum, mut count) = (heights[cell as usize], 1);
        grid.around(cell, |_, next, _| (sum, count) = (sum + heights[next as usize], count + 1));
        16 * sum / count
    };
    (0..grid.cell_count()).map(mean).collect()
}
