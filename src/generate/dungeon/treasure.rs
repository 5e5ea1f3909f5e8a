//! Treasure, in the rooms and the dead ends that are far from the start.

use std::cmp::Reverse;

use super::{add_items, is_free};
use crate::maze::{Cell, ItemKind, Maze, Point, Room};

pub(super) fn add(maze: &mut Maze, wanted: usize) {
    let (Some(start), 1..) = (maze.ends[0], wanted) else { return };
    let distances = maze.distance_field(start);
    let farthest_first = |points: &mut dyn Iterator<Item = Point>| {
        let mut cells: Vec<Cell> = points.filter_map(|point| maze.grid.cell(point)).collect();
        cells.retain(|&cell| is_free(maze, cell));
        cells.sort_by_key(|&cell| Reverse(distances[cell as usize]));
        cells
    };
    let middle = |room: &Room| Point::new(room.x + room.width / 2, room.y + room.height / 2);
    let mut places = farthest_first(&mut maze.rooms.iter().map(middle));
    places.truncate(places.len().div_ceil(2).min(wanted / 2));

    // Spread over the farthest third, since the very farthest are all in one corner.
    let dead_ends = farthest_first(&mut maze.dead_ends());
    let count = dead_ends.len().min(wanted - places.len());
    let far = count.max(dead_ends.len() / 3);
    let spread = (0..count).map(|index| dead_ends[index * far / count]);
    let mut rest = farthest_first(&mut maze.rooms.iter().flat_map(|room| room.points()));
    rest.retain(|cell| !places.contains(cell));

    let places = places.iter().copied().chain(spread).chain(rest).take(wanted);
    add_items(maze, ItemKind::Treasure, places);
}
