//! From a closed tour to a path through the same cells, with its ends far apart.

use std::collections::VecDeque;

use super::rope::Rope;
use crate::generate::Random;
use crate::maze::{Cell, CellBits, Grid, Maze, UNREACHED};

/// For each cell that the goal has to travel. If they run out, it stays where it has got to.
const TRIES: u32 = 2000;
/// One in so many moves away from the exits is taken, which gets the goal out of a corner.
const DETOURS: u32 = 6;

/// Cuts the tour through `start` open, and moves its other end to one of `exits`. The end moves by
/// backbiting: it joins a neighbour, and the stretch of path between the two is turned round.
pub(super) fn open_tour(
    maze: &mut Maze,
    start: Cell,
    exits: &[Cell],
    random: &mut Random,
) -> Vec<Cell> {
    let (mut path, mut is_on_path) = (Vec::new(), vec![false; maze.cells.len()]);
    let mut next = Some(start);
    while let Some(cell) = next {
        path.push(cell);
        is_on_path[cell as usize] = true;
        next = maze.linked(cell).find(|&next| !is_on_path[next as usize]);
    }
    let (distances, mut rope) =
        (distances(maze, exits, &is_on_path), Rope::new(path, maze.cells.len()));
    for _ in 0..TRIES * distances[rope.last() as usize] {
        let (end, distance) = (rope.last(), distances[rope.last() as usize]);
        if distance == 0 {
            break;
        }
        let (bitten, _) = maze.grid.across(end, random.side(maze.grid.sides(end)));
        rope.reverse_after(bitten, |end| {
            distances[end as usize] <= distance || random.below(DETOURS) == 0
        });
    }
    let path = rope.to_vec();
    for &cell in &path {
        maze.cells[cell as usize] = CellBits::CLOSED;
    }
    for &[cell, next] in path.array_windows() {
        if let Some(side) = maze.grid.side_towards(cell, next) {
            maze.set_passage(cell, side, true);
        }
    }
    path
}

/// From the nearest exit, through the path's cells and whatever walls.
fn distances(maze: &Maze, exits: &[Cell], is_on_path: &[bool]) -> Vec<u32> {
    let mut distances = vec![UNREACHED; maze.cells.len()];
    let mut queue: VecDeque<_> = exits.iter().map(|&exit| (exit, 0)).collect();
    while let Some((cell, distance)) = queue.pop_front() {
        if is_on_path[cell as usize] && distances[cell as usize] == UNREACHED {
            distances[cell as usize] = distance;
            maze.grid.around(cell, |_, next, _| queue.push_back((next, distance + 1)));
        }
    }
    distances
}
