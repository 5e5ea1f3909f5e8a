//! Going to any step, by replay from the nearest checkpoint before it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Lane;
use super::lane::position;
use crate::algorithm::Machine;
use crate::error::Result;
use crate::generate::CheckedRecipe;
use crate::job::Progress;
use crate::limits;
use crate::maze::{CellBits, Maze};
use crate::solve::{AnySolver, Solution};

/// Replaying fewer steps than this is too quick to be worth a checkpoint.
const LEAST_SPACING: u64 = 1 << 16;
const MOST_CHECKPOINTS: usize = 32;
const STEPS_BETWEEN_REPORTS: u64 = 1 << 13;

type MakeMachines<T> = dyn Fn() -> Vec<Box<dyn Machine<T>>> + Send + Sync;
type Checkpoint<T> = Arc<Vec<Lane<T>>>;

/// A run that can be played again and again, always the same.
pub(crate) struct Replay<T> {
    make: Box<MakeMachines<T>>,
    /// The cells of a result. Only a generator has this, since a search is shown by its marks.
    pub(super) cells_of: Option<fn(&T) -> &[CellBits]>,
    /// In order of step.
    checkpoints: Mutex<Vec<Checkpoint<T>>>,
}

impl Replay<Maze> {
    pub(crate) fn of_generator(checked: CheckedRecipe) -> Self {
        let replay = Self::new(move || vec![checked.clone().machine()]);
        Self { cells_of: Some(|maze| &maze.cells), ..replay }
    }
}

impl Replay<Solution> {
    /// A lane for each solver, of which there is at least one.
    pub(crate) fn of_solvers(maze: Arc<Maze>, solvers: Vec<AnySolver>) -> Result<Self> {
        let prepared = solvers.into_iter().map(|solver| solver.prepare(Arc::clone(&maze)));
        let makers = prepared.collect::<Result<Vec<_>>>()?;
        Ok(Self::new(move || makers.iter().map(|make| make()).collect()))
    }
}

impl<T> Replay<T> {
    fn new(make: impl Fn() -> Vec<Box<dyn Machine<T>>> + Send + Sync + 'static) -> Self {
        Self { make: Box::new(make), cells_of: None, checkpoints: Mutex::default() }
    }

    pub(crate) fn machines(&self) -> Vec<Box<dyn Machine<T>>> {
        (self.make)()
    }

    /// The lanes at step 0.
    pub(crate) fn lanes(&self) -> Vec<Lane<T>> {
        self.machines().into_iter().map(Lane::new).collect()
    }

    /// The lanes at `target`, or at the end if that comes first. `length` is only for progress.
    pub(super) fn seek(
        &self,
        target: u64,
        length: u64,
        progress: &Progress,
    ) -> Result<Vec<Lane<T>>> {
        let nearest = self.checkpoints().iter().rfind(|lanes| position(lanes) <= target).cloned();
        let mut lanes = nearest.map_or_else(|| self.lanes(), |lanes| lanes.to_vec());
        let first = position(&lanes);
        // Copying a maze costs about as much as a step for each few cells.
        let spacing = (lanes[0].cells().len() as u64)
            .max(length / MOST_CHECKPOINTS as u64)
            .max(LEAST_SPACING);
        // Someone who steps back once is likely to do it again.
        let just_before = target.saturating_sub(LEAST_SPACING / 4);
        let mut kept = first;
        while position(&lanes) < target && !lanes.iter().all(Lane::is_done) {
            let from = position(&lanes);
            let to = target.min(from + STEPS_BETWEEN_REPORTS);
            for lane in &mut lanes {
                lane.run_to(to);
            }
            if to - kept >= spacing
                || (from < just_before && just_before <= to && to - kept >= LEAST_SPACING)
            {
                self.keep(&lanes);
                kept = to;
            }
            progress.report(to - first, target.min(length).saturating_sub(first))?;
        }
        for lane in &mut lanes {
            lane.state.touch_all();
        }
        Ok(lanes)
    }

    /// Adds a checkpoint, first dropping those that save the least replay until it fits.
    fn keep(&self, lanes: &[Lane<T>]) {
        let Some(room) = limits::CHECKPOINT_BYTES.checked_sub(bytes(lanes)) else { return };
        let mut kept = self.checkpoints();
        while kept.len() >= MOST_CHECKPOINTS
            || kept.iter().map(|lanes| bytes(lanes)).sum::<usize>() > room
        {
            let before =
                |index: usize| index.checked_sub(1).map_or(0, |index| position(&kept[index]));
            let least_useful =
                (0..kept.len()).min_by_key(|&index| position(&kept[index]) - before(index));
            kept.remove(least_useful.unwrap_or(0));
        }
        let place = kept.partition_point(|other| position(other) < position(lanes));
        kept.insert(place, Arc::new(lanes.to_vec()));
    }

    pub(super) fn checkpoints(&self) -> MutexGuard<'_, Vec<Checkpoint<T>>> {
        self.checkpoints.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn bytes<T>(lanes: &[Lane<T>]) -> usize {
    lanes.iter().map(Lane::bytes).sum()
}
