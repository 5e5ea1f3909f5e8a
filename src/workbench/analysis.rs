//! Figures about the maze that take a pass over all of it: statistics, difficulty, the heat map.

use std::sync::Arc;
use std::time::Duration;

use crate::appearance::Heat;
use crate::difficulty::{self, Rating};
use crate::edit::Document;
use crate::job::{Job, Slot};
use crate::maze::{End, Maze, Stats};
use crate::solve::{Caveat, Solver};

/// A maze of up to this many cells is analysed in the frame that changed it.
const CELLS_AT_ONCE: usize = 1 << 14;

#[derive(Default)]
pub(crate) struct Analysis {
    /// On a large maze it can lag behind an edit or a drag. It is never of another document.
    pub(crate) report: Option<Report>,
    is_current: bool,
    /// Whether the maze changed in this frame. A large one is analysed once a drag pauses.
    just_changed: bool,
    job: Option<Job<Report>>,
    slot: Slot,
}

pub(crate) struct Report {
    pub(crate) stats: Stats,
    pub(crate) fewest_moves: Option<u32>,
    pub(crate) caveat: Option<Caveat>,
    pub(crate) rating: Option<Rating>,
    pub(crate) several_solutions: bool,
    pub(crate) heat: Option<Heat>,
}

impl Analysis {
    /// The report, if it is of the maze as it now is.
    pub(crate) fn current(&self) -> Option<&Report> {
        self.report.as_ref().filter(|_| self.is_current)
    }

    pub(super) fn invalidate(&mut self) {
        (self.is_current, self.just_changed, self.job) = (false, true, None);
    }

    /// Works towards a current report, and tells whether the heat map has changed.
    pub(crate) fn update(&mut self, document: &Document, with_heat: bool) -> bool {
        let maze = &document.maze;
        let showed_heat = self.report.as_ref().is_some_and(|report| report.heat.is_some());
        self.is_current &= showed_heat == with_heat;
        let just_changed = std::mem::take(&mut self.just_changed);
        let report = match Job::poll(&mut self.job, Duration::ZERO) {
            Some(report) => report.ok(),
            None if self.is_current || self.job.is_some() || !document.complete => None,
            None if maze.cells.len() <= CELLS_AT_ONCE => Some(Report::of(maze, with_heat)),
            None if just_changed => None,
            None => {
                let maze = Arc::clone(maze);
                self.job = Some(self.slot.start(move |_| Ok(Report::of(&maze, with_heat))));
                None
            }
        };
        let Some(report) = report else { return false };
        let has_heat = report.heat.is_some();
        (self.report, self.is_current) = (Some(report), has_heat == with_heat);
        showed_heat || has_heat
    }
}

impl Report {
    /// Whether no walk has fewer moves than `fewest_moves`.
    pub(crate) fn is_exact(&self) -> bool {
        self.caveat != Some(Caveat::MayNotBeBest)
    }

    fn of(maze: &Maze, with_heat: bool) -> Self {
        let (stats, solution) = (maze.stats(), maze.solve(Solver::Bfs).ok());
        let path = solution.as_ref().map(|it| &it.cells).filter(|cells| !cells.is_empty());
        Self {
            stats,
            fewest_moves: path.map(|path| path.len() as u32 - 1),
            caveat: solution.as_ref().and_then(|solution| solution.caveat),
            rating: path.map(|path| difficulty::rate(maze, path)),
            several_solutions: stats.loops > 0
                && path.is_some_and(|path| maze.has_other_route(path)),
            heat: maze.end(End::Start).filter(|_| with_heat).map(|start| Heat::from(maze, start)),
        }
    }
}
