//! Which list or question is open over the maze.

use std::path::PathBuf;

use crate::maze::Algorithm;
use crate::solve::SolverSpec;
use crate::workbench::Lineup;

pub(super) enum Popup {
    Help,
    /// Holds the generator under the cursor.
    Generators(Algorithm),
    Solvers {
        /// The solver under the cursor, with its weight and heuristic.
        cursor: SolverSpec,
        /// The solvers that are ticked for a race.
        racing: Vec<SolverSpec>,
    },
    /// Holds the index of the exercise under the cursor. After them comes the maze on screen.
    Practice(usize),
    /// Holds the name typed so far.
    Open(String),
    Save(String),
    Overwrite(PathBuf),
    /// Holds the name of the file that a save has found changed.
    Conflict(String),
    /// Holds the index of the offer under the cursor.
    Recovery(usize),
}

impl Popup {
    pub(super) fn solvers(chosen: &Lineup) -> Self {
        let racing = if chosen.len() > 1 { chosen.solvers.clone() } else { Vec::new() };
        Self::Solvers { cursor: chosen.first_solver(), racing }
    }
}
