//! Writing a maze with its path. The views call this in a job, and the command line directly.

use std::sync::Arc;

use crate::error::Result;
use crate::export::{Export, ExportOptions};
use crate::file::FileHandle;
use crate::job::Progress;
use crate::maze::{Cell, Maze};
use crate::solve::{AnySolver, SolverSpec};

/// The path that an export draws.
#[derive(Clone)]
pub(crate) enum DrawnPath {
    None,
    /// By this solver, or else by the maze's usual one.
    FoundBy(Option<AnySolver>),
    Cells(Arc<Vec<Cell>>),
    /// The one on screen when the request is applied, which turns it into `Cells`. A format that
    /// can show the run and the caption on screen gets those too.
    OnScreen,
}

/// Gives the warnings for the user.
pub(crate) fn export(
    maze: &Maze,
    path: &DrawnPath,
    options: &ExportOptions,
    file: &dyn FileHandle,
    progress: &Progress,
) -> Result<Vec<String>> {
    let mut warnings = Vec::new();
    let cells = match path {
        DrawnPath::None | DrawnPath::OnScreen => Arc::default(),
        DrawnPath::Cells(cells) => Arc::clone(cells),
        DrawnPath::FoundBy(solver) => {
            let solver = solver.clone().unwrap_or(SolverSpec::usual_for(maze).into());
            let solution = solver.solve(maze, progress)?;
            if solution.cells.is_empty() {
                warnings.push(format!("there is no path to draw: {}", solution.verdict()));
            }
            if !solution.is_exact() {
                warnings.push(format!("the path has {}", solution.verdict()));
            }
            solution.cells
        }
    };
    warnings.extend(Export { maze, solution: &cells, options, progress }.save(file)?);
    Ok(warnings)
}
