//! One solver for any number of searches.

use std::fmt;

use crate::error::Result;
use crate::maze::{End, Maze, Point};
use crate::solve::{Queries, Solution, Solver, SolverSpec};

/// Answers many queries on one maze. Dijkstra's, A*, greedy and jump point search set up once, so a
/// query takes time only for the cells that it reaches. A locked door is a wall.
///
/// ```
/// use mazewright::{Movement, Pathfinder, Point, Recipe, Solver};
///
/// let maze = Recipe::new(30, 20).loops(100).movement(Movement::Eight).generate()?;
/// let mut finder = Pathfinder::new(&maze, Solver::Jps)?;
/// for x in 0..30 {
///     let solution = finder.solve(Point::new(0, 0), Point::new(x, 19))?;
///     assert_eq!(solution.path().last(), Some(Point::new(x, 19)));
/// }
/// # Ok::<(), mazewright::Error>(())
/// ```
pub struct Pathfinder {
    maze: Maze,
    queries: Queries,
}

impl Pathfinder {
    /// Of the maze as it is now, for those who have no key.
    ///
    /// # Errors
    /// If [`Solver::Jps`] is not valid in the maze.
    pub fn new(maze: &Maze, solver: Solver) -> Result<Self> {
        Self::with_keys(maze, solver, [])
    }

    /// The same for those who hold the keys with these ids. No key is picked up on the way.
    ///
    /// # Errors
    /// As [`Pathfinder::new`].
    pub fn with_keys(
        maze: &Maze,
        solver: Solver,
        keys: impl IntoIterator<Item = u32>,
    ) -> Result<Self> {
        let queries = SolverSpec::from(solver).queries(maze, &keys.into_iter().collect())?;
        Ok(Self { maze: maze.clone(), queries })
    }

    /// Searches for a way between two cells.
    ///
    /// # Errors
    /// If either is outside the maze or solid. That there is no way is no error: see
    /// [`Solution::outcome`].
    pub fn solve(&mut self, from: Point, to: Point) -> Result<Solution> {
        let ends = [self.maze.cell_for(End::Start, from)?, self.maze.cell_for(End::Goal, to)?];
        Ok((self.queries)(&self.maze, ends))
    }
}

impl fmt::Debug for Pathfinder {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Pathfinder").finish_non_exhaustive()
    }
}
