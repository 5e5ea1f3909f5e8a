//! Pathfinding for game characters.

use crate::maze::{Cell, ClosedSides, Maze, Moves, Point, UNREACHED};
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
            self.walk_outwards(from, |cell, moves| reached.push((self.grid.point(cell), moves)));
        }
        reached
    }

    fn points_of(&self, cells: &[Cell]) -> Vec<Point> {
        cells.iter().map(|&cell| self.grid.point(cell)).collect()
    }
}

/// Every cell's distance from one target. Make it once when the player moves, and any number of
/// enemies can then ask for their next move at no cost. No move enters a locked door.
///
/// ```
/// use mazewright::{DistanceField, Point, Recipe};
///
/// let corridor = Recipe::new(9, 1).generate()?;
/// let to_player = DistanceField::new(&corridor, Point::new(2, 0));
/// assert_eq!(to_player.distance(Point::new(6, 0)), Some(4));
/// assert_eq!(to_player.next(Point::new(6, 0)), Some(Point::new(5, 0)));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct DistanceField {
    maze: Maze,
    /// The passages into locked doors.
    closed: ClosedSides,
    distances: Vec<u32>,
}

impl DistanceField {
    /// Of the maze as it is now, for those who have no key. A target outside the maze is reached
    /// from nowhere.
    pub fn new(maze: &Maze, target: Point) -> Self {
        Self::with_keys(maze, target, [])
    }

    /// The same for those who hold the keys with these ids.
    ///
    /// ```
    /// use mazewright::{DistanceField, Recipe};
    ///
    /// let maze = Recipe::new(20, 12).keys(1).generate()?;
    /// let (start, goal) = (maze.start().unwrap(), maze.goal().unwrap());
    /// assert!(DistanceField::new(&maze, goal).next(start).is_none());
    /// assert!(DistanceField::with_keys(&maze, goal, [1]).next(start).is_some());
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn with_keys(maze: &Maze, target: Point, keys: impl IntoIterator<Item = u32>) -> Self {
        let doors: Vec<_> = maze.locked_doors(&keys.into_iter().collect()).collect();
        // The flood runs against the moves, so it gets into a locked door and not out of it.
        let backwards = doors.iter().flat_map(|&door| maze.ways_out(door)).collect();
        let mut distances = vec![UNREACHED; maze.cells.len()];
        let sources = Vec::from_iter(maze.open_cell(target).map(|cell| (cell, 0)));
        maze.flood_from(sources, &backwards, |cell, moves| distances[cell as usize] = moves);
        let closed = doors.iter().flat_map(|&door| maze.ways_in(door)).collect();
        Self { maze: maze.clone(), closed, distances }
    }

    /// The fewest moves to the target. `None` if there is no way.
    pub fn distance(&self, from: Point) -> Option<u32> {
        Some(self.distances[self.maze.grid.cell(from)? as usize]).filter(|&it| it != UNREACHED)
    }

    /// A neighbour that is one move nearer. `None` on the target, and if there is no way.
    pub fn next(&self, from: Point) -> Option<Point> {
        let (cell, nearer) = (self.maze.grid.cell(from)?, self.distance(from)?.checked_sub(1)?);
        let moves = self.maze.moves(&self.closed);
        let next = moves.neighbours(cell).find(|next| self.distances[next.0 as usize] == nearer);
        next.map(|(cell, _)| self.maze.grid.point(cell))
    }
}
