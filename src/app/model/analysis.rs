//! Figures about the maze that take a pass over all of it: statistics, difficulty, the heat map.

use std::sync::Arc;

use bevy::prelude::*;

use super::document::{Current, Version};
use super::options::Options;
use super::pathfinding::{self, Path};
use super::{Pace, Stage};
use crate::difficulty::{self, Rating};
use crate::job::Job;
use crate::maze::grid::Cell;
use crate::maze::{End, Maze, Stats, UNREACHED};

/// A maze of up to this many cells is analysed in the frame that changed it.
const CELLS_AT_ONCE: usize = 1 << 14;

/// What a report is about: the maze, its ends, and whether it has a heat map.
type Subject = (Version, [Option<Cell>; 2], bool);

#[derive(Resource, Default)]
pub(crate) struct Analysis {
    /// On a large maze it can lag an edit or a drag behind. It is never of another document.
    pub(crate) report: Option<Report>,
    /// Counts up with each report.
    pub(crate) serial: u64,
    job: Option<Job<Report>>,
}

pub(crate) struct Report {
    pub(crate) subject: Subject,
    pub(crate) stats: Stats,
    pub(crate) fewest_moves: Option<u32>,
    pub(crate) rating: Option<Rating>,
    pub(crate) several_solutions: bool,
    pub(crate) heat: Option<Heat>,
}

pub(crate) struct Heat {
    /// The moves from the start to each cell.
    pub(crate) distances: Vec<u32>,
    pub(crate) farthest: u32,
}

impl Analysis {
    pub(crate) fn heat(&self) -> Option<&Heat> {
        self.report.as_ref()?.heat.as_ref()
    }

    /// The report, if it is of the maze as it now is.
    pub(crate) fn fresh(&self, current: &Current) -> Option<&Report> {
        self.report.as_ref().filter(|report| {
            (report.subject.0, report.subject.1) == (current.version, current.maze().ends)
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>()
        .add_systems(Update, analyse.in_set(Stage::Path).after(pathfinding::find_path));
}

fn analyse(
    mut analysis: ResMut<Analysis>,
    current: Res<Current>,
    options: Res<Options>,
    path: Res<Path>,
    mut last_serial: Local<u64>,
    mut pace: ResMut<Pace>,
) {
    if let Some(Ok(report)) = Job::finished(&mut analysis.job) {
        analysis.report = Some(report);
        analysis.serial += 1;
    }
    analysis.report.take_if(|report| report.subject.0.document != current.version.document);
    if let Some(report) = analysis.report.as_mut().filter(|_| !options.heat_map) {
        (report.heat, report.subject.2) = (None, false);
    }
    let subject = (current.version, current.maze().ends, options.heat_map);
    let at_rest = std::mem::replace(&mut *last_serial, path.serial) == path.serial;
    if !current.document().complete
        || analysis.report.as_ref().is_some_and(|report| report.subject == subject)
    {
        return;
    }
    pace.busy = true;
    if current.maze().cells.len() <= CELLS_AT_ONCE {
        (analysis.report, analysis.job) = (Some(Report::of(current.maze(), subject)), None);
        analysis.serial += 1;
    } else if at_rest && analysis.job.is_none() {
        let maze = Arc::clone(&current.document().maze);
        analysis.job = Some(Job::spawn(move |_| Ok(Report::of(&maze, subject))));
    }
}

impl Report {
    fn of(maze: &Maze, subject: Subject) -> Self {
        let (stats, path) = (maze.stats(), maze.shortest_path());
        let heat = maze.end(End::Start).filter(|_| subject.2).map(|start| {
            let distances = maze.distance_field(start);
            let farthest = distances
                .iter()
                .copied()
                .filter(|&distance| distance != UNREACHED)
                .max()
                .unwrap_or(0);
            Heat { distances, farthest }
        });
        Self {
            subject,
            stats,
            fewest_moves: path.as_ref().map(|path| path.len() as u32 - 1),
            rating: path.as_ref().map(|path| difficulty::rate(maze, path)),
            several_solutions: stats.loops > 0
                && path.is_some_and(|path| maze.has_other_route(&path)),
            heat,
        }
    }
}
