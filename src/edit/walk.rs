//! A person's walk through a maze.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::maze::{Cell, ItemKind, KeyRing, Maze, MazePos, Moves, distance};

/// The cosine of the widest angle between a key's direction and the passage that it takes.
const LEAST_ALIGNMENT: f64 = 0.6;
/// With diagonals, each direction has a key of its own.
const LEAST_ALIGNMENT_OF_EIGHT: f64 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Move {
    /// One cell in this direction on screen, as x and y.
    Heading([f64; 2]),
    /// As near to this place as the player gets without turning away from it, as a pencil would.
    Towards(MazePos),
}

#[derive(Clone, Debug)]
pub(crate) struct Walk {
    pub(crate) at: Cell,
    goal: Cell,
    pub(crate) trail: BTreeSet<Cell>,
    pub(crate) keys: KeyRing,
    pub(crate) moves: u32,
    /// From the first move to the last.
    pub(crate) time: Duration,
}

impl Walk {
    pub(crate) fn new([start, goal]: [Cell; 2]) -> Self {
        let (trail, keys) = (BTreeSet::from([start]), KeyRing::default());
        Self { at: start, goal, trail, keys, moves: 0, time: Duration::ZERO }
    }

    pub(crate) fn has_arrived(&self) -> bool {
        self.at == self.goal
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.moves > 0 && !self.has_arrived()
    }

    /// The key that a locked door next to the player needs.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn missing_key(&self, maze: &Maze) -> Option<u32> {
        let closed = maze.locked_sides(&self.keys, Some(self.at));
        let is_locked =
            |cell| maze.moves(&closed).neighbours(self.at).all(|(open, _)| open != cell);
        maze.id_at(ItemKind::Door, maze.linked(self.at).find(|&cell| is_locked(cell))?)
    }

    /// Goes as far as the walls and the locked doors allow, and gives the cells entered.
    pub(crate) fn go(&mut self, maze: &Maze, wanted: Move) -> Vec<Cell> {
        let mut entered = Vec::new();
        // The start may have been dragged onto a key.
        self.keys.pick_up(maze, self.at);
        while let Some(next) = self.next_cell(maze, wanted).filter(|_| !self.has_arrived()) {
            self.at = next;
            self.trail.insert(next);
            self.keys.pick_up(maze, next);
            self.moves += 1;
            entered.push(next);
            if matches!(wanted, Move::Heading(_)) {
                break;
            }
        }
        entered
    }

    fn next_cell(&self, maze: &Maze, wanted: Move) -> Option<Cell> {
        let here = maze.grid.centre(self.at);
        let least = if maze.has_diagonals() { LEAST_ALIGNMENT_OF_EIGHT } else { LEAST_ALIGNMENT };
        // Above zero for a cell that is worth the move.
        let merit = |cell: Cell| {
            let there = maze.grid.centre(cell);
            match wanted {
                Move::Heading([x, y]) => {
                    let along = (there[0] - here[0]) * x + (there[1] - here[1]) * y;
                    along / (distance(here, there) * x.hypot(y)) - least
                }
                Move::Towards(place) if maze.grid.nearest(place) == self.at => 0.0,
                Move::Towards(place) => distance(here, place) - distance(there, place),
            }
        };
        let closed = maze.locked_sides(&self.keys, Some(self.at));
        maze.moves(&closed)
            .neighbours(self.at)
            .map(|(cell, _)| cell)
            .filter(|&cell| merit(cell) > 0.0)
            .max_by(|&a, &b| merit(a).total_cmp(&merit(b)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{AnyGrid, Grid};
    use crate::names::Named;
    use crate::{Recipe, Shape};

    #[test]
    fn on_every_shape_one_of_the_eight_keys_leads_to_each_neighbour() {
        let keys = (0..9)
            .filter(|&key| key != 4)
            .map(|key| Move::Heading([key % 3 - 1, key / 3 - 1].map(f64::from)));
        for &shape in Shape::ALL {
            let mut maze = Maze::closed(AnyGrid::new(shape, 9, 14).unwrap());
            maze.open_all();
            for cell in 0..maze.grid.cell_count() {
                let reached: BTreeSet<_> = keys
                    .clone()
                    .flat_map(|key| Walk::new([cell, Cell::MAX]).go(&maze, key))
                    .collect();
                assert_eq!(reached, maze.linked(cell).collect(), "{shape} {cell}");
            }
        }
    }

    #[test]
    fn a_door_names_its_key_until_that_is_fetched() {
        let maze = Recipe::new(16, 12).seed(1).rooms(4).keys(1).generate().unwrap();
        let (ends, path) = (maze.both_ends().unwrap(), maze.shortest_path().unwrap());
        let door = maze.items.iter().find(|item| item.kind == ItemKind::Door).unwrap();
        let before = path.iter().position(|&cell| maze.grid.point(cell) == door.point).unwrap() - 1;
        assert_eq!(Walk::new([path[before], ends[1]]).missing_key(&maze), Some(door.id));
        let mut walk = Walk::new(ends);
        for &cell in &path[1..=before] {
            walk.go(&maze, Move::Towards(maze.grid.centre(cell)));
        }
        assert_eq!((walk.at, walk.missing_key(&maze)), (path[before], None));
    }

    #[test]
    fn tracing_the_solution_walks_it_and_a_straight_drag_stops_at_the_walls() {
        for &shape in Shape::ALL {
            let maze = Recipe::new(12, 9).shape(shape).seed(3).generate().unwrap();
            let (ends, path) = (maze.both_ends().unwrap(), maze.shortest_path().unwrap());
            let mut walk = Walk::new(ends);
            let traced = maze
                .grid
                .line_through(&path)
                .into_iter()
                .flat_map(|place| walk.go(&maze, Move::Towards(place)));
            assert_eq!(traced.collect::<Vec<_>>(), path[1..], "{shape}");
            let mut walk = Walk::new(ends);
            walk.go(&maze, Move::Towards(maze.grid.centre(ends[1])));
            assert!(!walk.has_arrived(), "{shape}");
        }
    }
}
