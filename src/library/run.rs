//! A generator or a solver, one step at a time.

use std::fmt;
use std::sync::Arc;

use crate::algorithm::{Mark, Touched};
use crate::error::Result;
use crate::generate::CheckedRecipe;
use crate::maze::{Cell, Grid, Maze, Point, Recipe, Sides};
use crate::playback::Lane;
use crate::solve::{Solution, Solver, SolverSpec};

/// What a cell is to an algorithm at one step.
///
/// ```
/// use mazewright::{CellState, Recipe, Solver};
///
/// let maze = Recipe::new(6, 4).generate()?;
/// assert_eq!(maze.steps(Solver::Bfs)?.state(maze.start().unwrap()), Some(CellState::Frontier));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CellState {
    /// Not yet part of the maze, or not reached.
    Untouched,
    /// Waiting for its turn.
    Frontier,
    /// On a generator's walk or stack.
    Active,
    /// Part of the maze, or dealt with by the search.
    Done,
    /// A dead end that is filled in, or a cell that is ruled out.
    Filled,
}

/// One thing that a [`Step`] changed.
///
/// ```
/// use mazewright::{Change, Recipe};
///
/// let changes = Recipe::new(6, 4).steps()?.flat_map(|step| step.changes);
/// assert_eq!(changes.filter(|change| matches!(change, Change::Opened(..))).count(), 23);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Change {
    /// The wall between two cells came down.
    Opened(Point, Point),
    /// The wall between two cells went up.
    Closed(Point, Point),
    /// A cell has a new state.
    State(Point, CellState),
}

/// One step of a [`Run`]: a line of the program's log.
///
/// ```
/// let maze = mazewright::Recipe::new(6, 4).generate()?;
/// let first = maze.steps(mazewright::Solver::Bfs)?.next().unwrap();
/// assert_eq!(first.at, maze.start());
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The cell that the algorithm is at. `None` if the step is about a wall.
    pub at: Option<Point>,
    /// There are none when a walk only passes over what is done.
    pub changes: Vec<Change>,
}

/// An algorithm in mid-run, as an iterator over its steps. It ends in a `T`: a [`Maze`] from
/// [`Recipe::steps`], or a [`Solution`] from [`Maze::steps`]. It can be kept between frames.
///
/// ```
/// let recipe = mazewright::Recipe::new(12, 8);
/// let mut run = recipe.steps()?;
/// for step in run.by_ref().take(100) {
///     println!("{:?}", step.changes);
/// }
/// assert!(run.maze().points().any(|point| run.maze().neighbours(point).count() == 0));
/// assert_eq!(run.finish(), recipe.generate()?);
/// # Ok::<(), mazewright::Error>(())
/// ```
pub struct Run<T> {
    lane: Lane<T>,
    /// As the steps so far have told.
    maze: Maze,
    states: Vec<CellState>,
}

impl Recipe {
    /// Starts generating the maze.
    ///
    /// ```
    /// use mazewright::{Algorithm, Recipe};
    ///
    /// assert!(Recipe::new(6, 4).algorithm(Algorithm::Kruskal).steps()?.count() >= 23);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Recipe::generate`].
    pub fn steps(&self) -> Result<Run<Maze>> {
        let checked = CheckedRecipe::new(self.clone())?;
        let blank = Maze { recipe: None, ..checked.blank.clone() };
        Ok(Run::new(Lane::new(checked.machine()), blank))
    }
}

impl Maze {
    /// Starts a search from the start to the goal. In a dungeon it starts afresh at each key.
    ///
    /// ```
    /// use mazewright::{Recipe, Solver};
    ///
    /// let maze = Recipe::new(6, 4).generate()?;
    /// assert_eq!(maze.steps(Solver::AStar)?.finish(), maze.solve(Solver::AStar)?);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Maze::solve`].
    pub fn steps(&self, solver: Solver) -> Result<Run<Solution>> {
        let machine = SolverSpec::from(solver).prepare(Arc::new(self.clone()))?();
        Ok(Run::new(Lane::new(machine), self.clone()))
    }
}

impl<T> Run<T> {
    fn new(lane: Lane<T>, maze: Maze) -> Self {
        let mut run = Self { states: vec![CellState::Untouched; maze.cells.len()], lane, maze };
        run.take_changes();
        run
    }

    /// The maze at this step. A generator's ends, slow ground, rooms and items come only with
    /// [`Run::finish`]. Recursive division starts with no inner wall.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// A cell's state at this step. `None` outside the grid.
    pub fn state(&self, point: Point) -> Option<CellState> {
        self.maze.grid.cell(point).map(|cell| self.states[cell as usize])
    }

    /// Takes the steps that are left, and gives the result.
    pub fn finish(self) -> T {
        self.lane.finish()
    }

    fn take_changes(&mut self) -> Vec<Change> {
        let (grid, mut changes) = (&self.maze.grid, Vec::new());
        let cells = match self.lane.state.take_touched() {
            Touched::Cells(cells) => cells,
            Touched::All => (0..grid.cell_count()).collect(),
        };
        for cell in cells {
            let (point, now) = (grid.point(cell), self.lane.cells()[cell as usize]);
            let before = std::mem::replace(&mut self.maze.cells[cell as usize], now);
            for side in Sides(before.links().0 ^ now.links().0) {
                let (next, _) = grid.across(cell, side);
                let change =
                    if now.links().contains(side) { Change::Opened } else { Change::Closed };
                changes.extend((cell < next).then(|| change(point, grid.point(next))));
            }
            let state = self.state_now(cell);
            if std::mem::replace(&mut self.states[cell as usize], state) != state {
                changes.push(Change::State(point, state));
            }
        }
        changes
    }

    fn state_now(&self, cell: Cell) -> CellState {
        match self.lane.state.marks[cell as usize] {
            _ if self.maze.bits(cell).is_rock() => CellState::Filled,
            Mark::FILLED => CellState::Filled,
            Mark::NONE => CellState::Untouched,
            Mark::FRONTIER => CellState::Frontier,
            Mark::WALK => CellState::Active,
            // Eller's colours a cell of its row before any passage leads to it.
            mark if mark.set_colour().is_some() && self.maze.bits(cell).links().is_empty() => {
                CellState::Untouched
            }
            _ => CellState::Done,
        }
    }
}

impl<T> Iterator for Run<T> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.lane.is_done() {
            return None;
        }
        self.lane.run_to(self.lane.state.steps + 1);
        let at = self.lane.state.head().map(|cell| self.maze.grid.point(cell));
        Some(Step { at, changes: self.take_changes() })
    }
}

impl<T> fmt::Debug for Run<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Run").field("steps", &self.lane.state.steps).finish_non_exhaustive()
    }
}
