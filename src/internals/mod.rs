//! What the benchmarks need past the public API. Nothing here is promised to last.

#[cfg(feature = "cli")]
mod desk;

use std::io::Write;
use std::sync::Arc;

#[cfg(feature = "cli")]
pub use desk::Desk;

use crate::error::Result;
use crate::export::text;
use crate::format::Format;
use crate::generate::CheckedRecipe;
use crate::job::Progress;
use crate::json;
use crate::maze::{Algorithm, End, Maze, Point, Recipe};
use crate::names::Named;
use crate::playback::Replay;
use crate::solve::{LivePath, Measure, Solver};

/// The search that the window keeps while an end is dragged.
#[derive(Default)]
pub struct DraggedPath(LivePath);

impl DraggedPath {
    /// Finds the path between two points, and tells how many cells it has.
    pub fn path_length(&mut self, maze: &Maze, start: Point, goal: Point) -> Result<usize> {
        let ends = [maze.cell_for(End::Start, start)?, maze.cell_for(End::Goal, goal)?];
        Ok(self.0.find(maze, ends, Measure::Moves, u32::MAX).map_or(0, |path| path.len()))
    }
}

/// Writes `json` or a text format, given by name.
pub fn write(maze: &Maze, format: &str, out: &mut dyn Write) -> Result<()> {
    match format.parse()? {
        Format::Json => {
            json::write(maze, &crate::playback::Snapshot::default(), out, &Progress::default())
        }
        format => text::write(maze, format, &[], out, &Progress::default()).map(drop),
    }
}

/// Runs a generator to its end as the views do, with every step reported.
pub fn watch_generator(recipe: &Recipe) -> Result<()> {
    watch(&Replay::of_generator(CheckedRecipe::new(recipe.clone())?));
    Ok(())
}

/// Runs a solver to its end as the views do, with every step reported.
pub fn watch_solver(maze: &Arc<Maze>, solver: Solver) -> Result<()> {
    watch(&Replay::of_solvers(Arc::clone(maze), vec![solver.into()])?);
    Ok(())
}

fn watch<T>(replay: &Replay<T>) {
    for mut lane in replay.lanes() {
        lane.run_to(u64::MAX);
    }
}

/// Every generator.
pub fn algorithms() -> &'static [Algorithm] {
    Named::ALL
}

/// Every format.
pub fn formats() -> &'static [Format] {
    Named::ALL
}

/// Every solver.
pub fn solvers() -> &'static [Solver] {
    Named::ALL
}
