//! Doors and their keys.
//!
//! The doors stand on the way to the goal in a spanning tree, and cut that tree into zones. Every
//! other passage between two zones is walled up, so each door has to be passed. Its key lies in
//! the zone just before it.

use std::collections::VecDeque;

use super::{Draft, Edit, add_items, is_free, rooms_by_cell};
use crate::maze::{Cell, Grid, ItemKind, Maze, UNREACHED};

/// A breadth-first tree that enters each room once, so that no zone ends inside a room.
struct SpanningTree {
    parents: Vec<Cell>,
    /// Each cell comes after its parent.
    order: Vec<Cell>,
}

impl SpanningTree {
    fn new(maze: &Maze, root: Cell, rooms: &[Option<u16>]) -> Self {
        let mut tree = Self { parents: vec![UNREACHED; maze.cells.len()], order: Vec::new() };
        let mut queue = VecDeque::from([(root, root)]);
        while let Some((cell, parent)) = queue.pop_front() {
            if tree.parents[cell as usize] != UNREACHED {
                continue;
            }
            tree.parents[cell as usize] = parent;
            tree.order.push(cell);
            for next in maze.linked(cell) {
                if rooms[cell as usize].is_some() && rooms[cell as usize] == rooms[next as usize] {
                    queue.push_front((next, cell));
                } else {
                    queue.push_back((next, cell));
                }
            }
        }
        tree
    }

    fn path_to(&self, cell: Cell) -> Vec<Cell> {
        let parent =
            |&cell: &Cell| Some(self.parents[cell as usize]).filter(|&parent| parent != cell);
        let mut path: Vec<_> = std::iter::successors(Some(cell), parent).collect();
        path.reverse();
        path
    }
}

pub(super) fn add(draft: &mut Draft, wanted: u32) {
    let ([Some(start), Some(goal)], 1..) = (draft.maze.ends, wanted) else { return };
    let rooms = rooms_by_cell(draft.maze);
    let tree = SpanningTree::new(draft.maze, start, &rooms);
    let path = tree.path_to(goal);
    let doors = doors_on(&path, wanted as usize, draft.maze, &rooms);

    // For each cell, the doors before it and its moves from the path.
    let (mut zones, mut detours) = (vec![0u8; rooms.len()], vec![UNREACHED; rooms.len()]);
    for &cell in &path {
        detours[cell as usize] = 0;
    }
    for &cell in &tree.order {
        let parent = tree.parents[cell as usize] as usize;
        let is_door = detours[cell as usize] == 0 && doors.contains(&cell);
        zones[cell as usize] = zones[parent] + u8::from(is_door);
        detours[cell as usize] = detours[cell as usize].min(detours[parent] + 1);
    }
    for &cell in &tree.order {
        for side in draft.maze.bits(cell).links() {
            let (next, _) = draft.maze.grid.across(cell, side);
            if zones[cell as usize] < zones[next as usize] && tree.parents[next as usize] != cell {
                draft.edit(Edit::WallUpBypass(cell, side));
            }
        }
    }

    let maze = &mut *draft.maze;
    add_items(maze, ItemKind::Door, doors);
    let mut hiding_places = vec![None; maze.items.len()];
    for &cell in tree.order.iter().filter(|&&cell| is_free(maze, cell)) {
        let is_secluded = maze.bits(cell).is_dead_end() || rooms[cell as usize].is_some();
        if let Some(best) = hiding_places.get_mut(usize::from(zones[cell as usize])) {
            *best = Some((is_secluded, detours[cell as usize], cell)).max(*best);
        }
    }
    add_items(maze, ItemKind::Key, hiding_places.into_iter().flatten().map(|place| place.2));
}

/// Evenly spread, outside the rooms, and at no junction if there is a choice. A free cell of the
/// path comes before each, so that every zone has a place for its key.
fn doors_on(path: &[Cell], wanted: usize, maze: &Maze, rooms: &[Option<u16>]) -> Vec<Cell> {
    let places = |most_links: u32| {
        let mut indexes: Vec<usize> = Vec::new();
        for (index, &cell) in path[..path.len() - 1].iter().enumerate() {
            let has_space = index >= indexes.last().unwrap_or(&0) + 2;
            if has_space
                && rooms[cell as usize].is_none()
                && maze.bits(cell).links().len() <= most_links
            {
                indexes.push(index);
            }
        }
        indexes
    };
    let places = Some(places(2)).filter(|plain| plain.len() >= wanted).unwrap_or_else(|| places(4));
    let count = wanted.min(places.len());
    (1..=count).map(|door| path[places[door * (places.len() + 1) / (count + 1) - 1]]).collect()
}
