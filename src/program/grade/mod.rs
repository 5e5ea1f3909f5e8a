//! Running a program on many mazes, and finding a small one on which it fails.

mod cases;
mod shrink;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

pub(crate) use cases::{Case, generated};

use super::mouse::Stop;
use super::{Program, memory_limit};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::Maze;
use crate::platform::cores;
use crate::platform::process::total_memory;
use crate::solve::{Expectation, Fault, FaultKind};

/// For a solver on a maze that is generated here, which is small.
const TIMEOUT: Duration = Duration::from_secs(5);
/// Grading stops after as many runs out of time or memory as could have taken this long.
const TIME_TO_WASTE: Duration = Duration::from_mins(1);

/// What is kept of one run.
#[derive(Clone)]
pub(crate) struct GradedRun {
    pub(crate) maze: Arc<Maze>,
    pub(crate) fault: Option<Fault>,
    /// The length of the path; for a mouse, the moves up to its first arrival.
    pub(crate) moves: Option<u32>,
    pub(crate) turns: Option<u32>,
    pub(crate) error_tail: Vec<String>,
    pub(crate) left_processes: bool,
}

impl GradedRun {
    pub(crate) fn fault_kind(&self) -> Option<FaultKind> {
        self.fault.as_ref().map(|fault| fault.kind)
    }

    pub(crate) fn findings(&self) -> &[String] {
        self.fault.as_ref().map_or(&[], |fault| &fault.findings)
    }

    fn is_costly(&self) -> bool {
        matches!(self.fault_kind(), Some(FaultKind::OutOfTime | FaultKind::OutOfMemory))
    }
}

impl Program {
    /// With the defaults that grading has.
    pub(crate) fn for_grading(self, has_own_mazes: bool) -> Self {
        let usual = if self.is_mouse() { Expectation::Path } else { Expectation::Shortest };
        let timeout = self.timeout.or((!has_own_mazes && !self.is_mouse()).then_some(TIMEOUT));
        Self { expectation: self.expectation.or(Some(usual)), timeout, ..self }
    }

    /// In the order of the mazes. After many runs that are out of time or memory, the rest are left out.
    pub(crate) fn grade_all(
        &self,
        mazes: &[Arc<Maze>],
        progress: &Progress,
    ) -> Result<Vec<GradedRun>> {
        let each = self.timeout.unwrap_or(super::solver::TIMEOUT);
        let allowed = TIME_TO_WASTE.div_duration_f64(each).ceil().max(3.0) as usize;
        self.grade_until(mazes, allowed, GradedRun::is_costly, progress)
    }

    /// Grades on all cores, up to the maze at which `counts` has held for the `most`th time. So the
    /// result does not depend on which run ends first.
    fn grade_until(
        &self,
        mazes: &[Arc<Maze>],
        most: usize,
        counts: impl Fn(&GradedRun) -> bool + Sync,
        progress: &Progress,
    ) -> Result<Vec<GradedRun>> {
        let (next, counted) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let results: Vec<_> = mazes.iter().map(|_| OnceLock::new()).collect();
        let work = || {
            while counted.load(SeqCst) < most {
                let index = next.fetch_add(1, SeqCst);
                let Some(maze) = mazes.get(index) else { break };
                let grade = self.grade(maze, &progress.quiet());
                let weight = grade.as_ref().map_or(most, |grade| counts(grade).into());
                counted.fetch_add(weight, SeqCst);
                let done = results.iter().filter_map(OnceLock::get).count() as u64 + 1;
                results[index].get_or_init(|| progress.report(done, mazes.len() as u64).and(grade));
            }
        };
        // Even at their limits, the runs leave half of the machine's memory.
        let each = mazes.iter().map(|maze| memory_limit(maze)).max().unwrap_or(1);
        let room = (total_memory() / 2 / each).max(1) as usize;
        std::thread::scope(|scope| {
            for _ in 0..cores().min(room) {
                scope.spawn(work);
            }
        });
        let results = results.into_iter().map_while(OnceLock::into_inner);
        let mut grades = results.collect::<Result<Vec<_>>>()?;
        let last = (0..grades.len()).filter(|&index| counts(&grades[index])).nth(most - 1);
        grades.truncate(last.map_or(usize::MAX, |last| last + 1));
        Ok(grades)
    }

    fn grade(&self, maze: &Arc<Maze>, progress: &Progress) -> Result<GradedRun> {
        let any_path_will_do = self.expectation == Some(Expectation::Path);
        let stop = if any_path_will_do { Stop::OnArrival } else { Stop::WhenIdle };
        let recording = self.run(maze, stop, progress)?;
        let (moves, fault) = (recording.solution.moves(), recording.fault().cloned());
        let journey = recording.journey.filter(|_| moves.is_some());
        Ok(GradedRun {
            maze: Arc::clone(maze),
            fault,
            moves: journey.as_ref().map(|journey| journey.moves).or(moves),
            turns: journey.map(|journey| journey.turns),
            error_tail: recording.error_tail,
            left_processes: recording.left_processes,
        })
    }
}
