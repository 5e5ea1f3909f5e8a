//! The solvers and the programs that the user has chosen.

use std::sync::Arc;

use crate::error::Result;
use crate::job::Progress;
use crate::maze::Maze;
use crate::program::Program;
use crate::solve::{AnySolver, Solver, SolverSpec};

/// Who is to run: one, or up to four for a race. The programs get the first lanes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lineup {
    pub(crate) programs: Vec<Program>,
    pub(crate) solvers: Vec<SolverSpec>,
}

impl Default for Lineup {
    fn default() -> Self {
        vec![SolverSpec::default()].into()
    }
}

impl From<Vec<SolverSpec>> for Lineup {
    fn from(solvers: Vec<SolverSpec>) -> Self {
        Self { programs: Vec::new(), solvers }
    }
}

impl Lineup {
    pub(crate) fn len(&self) -> usize {
        self.programs.len() + self.solvers.len()
    }

    pub(crate) fn has_room(&self) -> bool {
        self.len() < Solver::MOST_IN_A_RACE
    }

    pub(crate) fn has_mouse(&self) -> bool {
        self.programs.iter().any(Program::is_mouse)
    }

    /// The first of the built-in ones, or the default.
    pub(crate) fn first_solver(&self) -> SolverSpec {
        self.solvers.first().copied().unwrap_or_default()
    }

    /// The first lane's title.
    pub(crate) fn title(&self) -> String {
        self.programs.first().map_or_else(|| self.first_solver().title(), Program::title)
    }

    /// Runs each program once.
    pub(crate) fn record(&self, maze: &Arc<Maze>, progress: &Progress) -> Result<Vec<AnySolver>> {
        let record = |program: &Program| program.record(maze, progress).map(Arc::new);
        let recordings = self.programs.iter().map(record).collect::<Result<Vec<_>>>()?;
        Ok(AnySolver::list(&recordings, &self.solvers))
    }
}
