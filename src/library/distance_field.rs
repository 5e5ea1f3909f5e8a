//! One search for any number of walkers.

use crate::algorithm::CellCosts;
use crate::maze::{Cell, ClosedSides, Grid, Maze, Moves, Point};
use crate::solve::Measure;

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
    /// The moves into locked doors.
    closed: ClosedSides,
    measure: Measure,
    distances: CellCosts,
}

impl DistanceField {
    /// In moves, of the maze as it is now, for those who have no key. A target outside the maze is
    /// reached from nowhere.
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
        Self::by(Measure::Moves, maze, target, keys)
    }

    /// The same by cost and not by moves, so that its ways go round slow ground where that is cheaper.
    ///
    /// ```
    /// use mazewright::{DistanceField, Point, Recipe};
    ///
    /// let mut corridor = Recipe::new(3, 1).generate()?;
    /// corridor.set_cost(Point::new(1, 0), 7)?;
    /// let field = DistanceField::cheapest(&corridor, Point::new(0, 0), []);
    /// assert_eq!(field.distance(Point::new(2, 0)), Some(8));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn cheapest(maze: &Maze, target: Point, keys: impl IntoIterator<Item = u32>) -> Self {
        Self::by(Measure::Cost, maze, target, keys)
    }

    fn by(
        measure: Measure,
        maze: &Maze,
        target: Point,
        keys: impl IntoIterator<Item = u32>,
    ) -> Self {
        let doors: Vec<_> = maze.locked_doors(&keys.into_iter().collect()).collect();
        // The flood runs against the moves, so it gets into a locked door and not out of it.
        let backwards = doors.iter().flat_map(|&door| maze.ways_out(door)).collect();
        let mut distances = CellCosts::new(maze.grid.cell_count(), measure.counted_as(maze));
        let sources = Vec::from_iter(maze.open_cell(target).map(|cell| (cell, 0)));
        maze.spread_from(&sources, &backwards, (measure, true), |cell, it| distances.set(cell, it));
        let closed = doors.iter().flat_map(|&door| maze.ways_in(door)).collect();
        Self { maze: maze.clone(), closed, measure, distances }
    }

    /// The fewest moves to the target, or the least cost rounded to a whole number. `None` if there
    /// is no way.
    pub fn distance(&self, from: Point) -> Option<u32> {
        self.exact_distance(from).map(|distance| distance.round() as u32)
    }

    /// The same with the fraction that diagonals give a cost, to about eight digits.
    pub fn exact_distance(&self, from: Point) -> Option<f64> {
        let units = self.distances.get(self.maze.grid.cell(from)?)?;
        Some(self.measure.counted_as(&self.maze).cost_of(units))
    }

    /// The next cell on a best way to the target. `None` on the target, and if there is no way.
    pub fn next(&self, from: Point) -> Option<Point> {
        let (cell, moves) = (self.maze.grid.cell(from)?, self.maze.moves(&self.closed));
        let distance = self.distances.get(cell)?;
        let is_nearer = |&(next, back): &(Cell, _)| {
            let left = distance.checked_sub(self.measure.of_move(&moves, back, next));
            left.is_some() && self.distances.get(next) == left
        };
        moves.neighbours(cell).find(is_nearer).map(|(next, _)| self.maze.grid.point(next))
    }
}
