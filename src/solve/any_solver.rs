//! Whatever can have a lane in a race: one of the built-in solvers, or a user's recorded program.

use std::sync::Arc;

use super::player::Player;
use super::{MakeMachine, Recording, Solution, SolverSpec};
use crate::error::{Result, bail};
use crate::job::Progress;
use crate::maze::Maze;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AnySolver {
    BuiltIn(SolverSpec),
    Recorded(Arc<Recording>),
}

impl Default for AnySolver {
    fn default() -> Self {
        SolverSpec::default().into()
    }
}

impl From<SolverSpec> for AnySolver {
    fn from(solver: SolverSpec) -> Self {
        Self::BuiltIn(solver)
    }
}

impl AnySolver {
    /// In the order of their lanes.
    pub(crate) fn list(recordings: &[Arc<Recording>], solvers: &[SolverSpec]) -> Vec<Self> {
        let recorded = recordings.iter().cloned().map(Self::Recorded);
        recorded.chain(solvers.iter().copied().map(Self::BuiltIn)).collect()
    }

    pub(crate) fn built_in(&self) -> Option<SolverSpec> {
        if let Self::BuiltIn(solver) = self { Some(*solver) } else { None }
    }

    pub(crate) fn recording(&self) -> Option<&Arc<Recording>> {
        if let Self::Recorded(recording) = self { Some(recording) } else { None }
    }

    pub(crate) fn title(&self) -> String {
        match self {
            Self::BuiltIn(solver) => solver.title(),
            Self::Recorded(recording) => recording.title.clone(),
        }
    }

    #[cfg_attr(not(feature = "terminal"), allow(dead_code))]
    pub(crate) fn estimate_note(&self, maze: &Maze) -> Option<String> {
        self.built_in()?.estimate_note(maze)
    }

    /// A log's first line.
    pub(crate) fn opening_line(&self, maze: &Maze) -> String {
        let [start, goal] = [maze.start(), maze.goal()]
            .map(|end| end.map_or("?".to_owned(), |point| point.to_string()));
        let doors = if maze.has_doors() { " by way of the keys that it needs" } else { "" };
        format!("{} starts at {start}, looking for {goal}{doors}", self.title())
    }

    /// Refuses a recording that was made on another maze.
    pub(crate) fn check_fits(&self, maze: &Maze) -> Result<()> {
        if self.recording().is_some_and(|recording| *recording.maze != *maze) {
            bail!("the maze has changed since {} ran; solve it again first", self.title());
        }
        Ok(())
    }

    /// Gives what makes its machine at step 0.
    pub(crate) fn prepare(self, maze: Arc<Maze>) -> Result<MakeMachine> {
        self.check_fits(&maze)?;
        match self {
            Self::BuiltIn(solver) => solver.prepare(maze),
            Self::Recorded(run) => Ok(Box::new(move || Box::new(Player::new(Arc::clone(&run))))),
        }
    }

    pub(crate) fn solve(&self, maze: &Maze, progress: &Progress) -> Result<Solution> {
        match self {
            Self::BuiltIn(solver) => solver.solve(maze, progress),
            Self::Recorded(recording) => self.check_fits(maze).map(|()| recording.solution.clone()),
        }
    }
}

#[cfg(any(test, feature = "internals"))]
impl From<super::Solver> for AnySolver {
    fn from(solver: super::Solver) -> Self {
        Self::BuiltIn(solver.into())
    }
}
