//! Pathfinding for game characters.

use crate::maze::{Cell, Maze, Point};
use crate::solve::path_among;

impl Maze {
    /// A path with the fewest moves between any two cells, both included, for someone who has no key.
    /// `None` if there is no way.
    ///
    /// ```
    /// use mazewright::{Point, Recipe};
    ///
    /// let corridor = Recipe::new(9, 1).generate()?;
    /// assert_eq!(corridor.path(Point::new(7, 0), Point::new(5, 0)).unwrap().len(), 3);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn path(&self, from: Point, to: Point) -> Option<Vec<Point>> {
        self.path_with_keys(from, to, [])
    }

    /// The same for someone who holds the keys with these ids. No key is picked up on the way.
    ///
    /// ```
    /// let maze = mazewright::Recipe::new(20, 12).keys(2).generate()?;
    /// let (start, goal) = (maze.start().unwrap(), maze.goal().unwrap());
    /// assert!(maze.path_with_keys(start, goal, [1]).is_none());
    /// assert!(maze.path_with_keys(start, goal, [1, 2]).is_some());
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn path_with_keys(
        &self,
        from: Point,
        to: Point,
        keys: impl IntoIterator<Item = u32>,
    ) -> Option<Vec<Point>> {
        let ends = [self.open_cell(from)?, self.open_cell(to)?];
        let closed = self.locked_sides(&keys.into_iter().collect(), Some(ends[0]));
        let cells = path_among(self, ends, closed);
        (!cells.is_empty()).then(|| self.points_of(&cells))
    }

    /// The walk from the start to the goal that [`Solver::Bfs`](crate::Solver::Bfs) finds, which
    /// fetches the keys that its doors need. `None` if the maze cannot be finished.
    ///
    /// ```
    /// let maze = mazewright::Recipe::new(20, 12).keys(2).generate()?;
    /// let direct = maze.path_with_keys(maze.start().unwrap(), maze.goal().unwrap(), [1, 2]);
    /// assert!(maze.route().unwrap().len() > direct.unwrap().len());
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn route(&self) -> Option<Vec<Point>> {
        Some(self.points_of(&self.shortest_path()?))
    }

    /// Every cell that can be reached from `from`, with the fewest moves to it, nearest first. The
    /// walk starts with no key, and fetches those that it needs.
    pub fn distances(&self, from: Point) -> Vec<(Point, u32)> {
        let mut reached = Vec::new();
        if let Some(from) = self.open_cell(from) {
            self.walk_outwards(from, |cell, moves| {
                reached.extend((!self.grid.is_under(cell)).then(|| (self.grid.point(cell), moves)));
            });
        }
        reached
    }

    fn points_of(&self, cells: &[Cell]) -> Vec<Point> {
        cells.iter().map(|&cell| self.grid.point(cell)).collect()
    }
}
