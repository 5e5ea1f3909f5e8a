//! One solver's watched run, or a race of several.

use std::sync::{Arc, Mutex};
use std::task::Poll;

use super::{Playback, PlaybackSlots, Replay};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::{Cell, Cost, Maze};
use crate::names::counted;
use crate::solve::{AnySolver, Best, Caveat, FlowField, Measure, Solution};

pub(crate) struct Race {
    pub(crate) playback: Playback<Solution>,
    /// One per lane.
    pub(crate) solvers: Vec<AnySolver>,
    maze: Arc<Maze>,
    best: Option<Best>,
    /// Towards the goal of the leg that was last asked about. It grows only when it is asked.
    to_goal: Mutex<Option<FlowField>>,
}

impl Race {
    /// On a large maze this takes a while.
    pub(crate) fn new(
        maze: Arc<Maze>,
        solvers: Vec<AnySolver>,
        slots: PlaybackSlots,
        progress: &Progress,
    ) -> Result<Self> {
        let best = Best::of(&maze);
        progress.check()?;
        let playback =
            Playback::new(Replay::of_solvers(Arc::clone(&maze), solvers.clone())?, slots);
        Ok(Self { playback, solvers, maze, best, to_goal: Mutex::default() })
    }

    /// A lane's result, once the lane has got there.
    pub(crate) fn result(&self, lane: usize) -> Option<&Solution> {
        self.playback.results()?.get(lane).filter(|_| self.playback.lanes()[lane].is_done())
    }

    /// The path to draw in a lane: its result, or until then the legs that it has finished.
    pub(crate) fn path(&self, lane: usize) -> Option<&Arc<Vec<Cell>>> {
        let walked = self.playback.lanes().get(lane)?.state.search.as_ref().map(|it| &it.walked);
        self.result(lane).map(|result| &result.cells).or(walked.filter(|cells| !cells.is_empty()))
    }

    /// What there is to add to a program's result, once its lane has got there.
    pub(crate) fn remarks(&self, lane: usize) -> Vec<String> {
        let recording = self.result(lane).and(self.solvers[lane].recording());
        recording.map(|recording| recording.remarks()).unwrap_or_default()
    }

    /// How a lane's result falls short of the best, if it does.
    pub(crate) fn shortfall(&self, lane: usize) -> Option<String> {
        self.result(lane)?.shortfall(self.best.as_ref()?)
    }

    /// An optimal path, for a lane whose result falls short of it.
    pub(crate) fn better_path(&self, lane: usize) -> Option<&[Cell]> {
        self.shortfall(lane).and(self.best.as_ref()).map(|best| &best.path[..])
    }

    /// The true cost from a cell to where a lane's search is heading, which h estimates. On a large
    /// maze it takes several calls.
    pub(crate) fn remaining_cost(&self, lane: usize, cell: Cell) -> Poll<Option<Cost>> {
        const CELLS_PER_CALL: u32 = 1 << 18;
        let search = self.playback.lanes()[lane].state.search.as_ref();
        let (Some(search), Ok(mut field)) = (search, self.to_goal.lock()) else {
            return Poll::Ready(None);
        };
        field.take_if(|field| field.goal != search.target());
        let field = field.get_or_insert_with(|| {
            let walked = [&search.walked[..], self.maze.ends[0].as_slice()].concat();
            FlowField::new(
                &self.maze,
                search.target(),
                Measure::Cost,
                Some(&self.maze.keys_along(&walked)),
            )
        });
        field.grow(&self.maze, CELLS_PER_CALL);
        let cost = field.cost(&self.maze, cell);
        if cost.is_some() || field.is_whole { Poll::Ready(cost) } else { Poll::Pending }
    }

    fn is_optimal(&self, lane: usize) -> bool {
        self.result(lane).is_some_and(|result| result.moves().is_some() && result.fault().is_none())
            && self.shortfall(lane).is_none()
    }

    /// What a result is called that no other is known to beat.
    fn praise(&self) -> &'static str {
        if self.best.as_ref().is_none_or(|best| best.is_exact) { "optimal" } else { "best found" }
    }

    /// `optimal`, or why a lane's result is not.
    pub(crate) fn judgement(&self, lane: usize) -> Option<String> {
        let result = self.result(lane)?;
        let has_failed = result.moves().is_none() || result.fault().is_some();
        let failure = has_failed.then(|| result.verdict());
        let faults: Vec<_> = failure.into_iter().chain(self.shortfall(lane)).collect();
        Some(if faults.is_empty() { self.praise().to_owned() } else { faults.join("; ") })
    }

    /// By how much a lane has lost, in the fewest words: by its path, or else by its work.
    pub(crate) fn margin(&self, lane: usize) -> Option<String> {
        let (result, best) = (self.result(lane)?, self.best.as_ref()?);
        if result.moves().is_none() || result.fault().is_some() {
            return Some("failed".to_owned());
        }
        if let Some(more) = result.path_cost()?.excess_over(best.cost) {
            let longer = || format!("{} longer", counted(more as u64, "move"));
            return Some(if best.weighted { format!("costs {more} more") } else { longer() });
        }
        let more = self.expanded(lane).saturating_sub(self.fewest_expanded()?);
        (more > 0).then(|| format!("{more} more expanded"))
    }

    fn expanded(&self, lane: usize) -> u64 {
        self.playback.lanes()[lane].state.expanded()
    }

    /// Among the optimal lanes. A program that tells no steps has not won by that.
    fn fewest_expanded(&self) -> Option<u64> {
        let optimal = (0..self.solvers.len()).filter(|&lane| self.is_optimal(lane));
        optimal.map(|lane| self.expanded(lane)).filter(|&count| count > 0).min()
    }

    /// Who is optimal, and who of those expanded the fewest cells. `None` until all have ended.
    pub(crate) fn outcome(&self) -> Option<String> {
        (0..self.solvers.len()).try_for_each(|lane| self.result(lane).map(drop))?;
        let Some(best) = &self.best else {
            let caveat = (0..self.solvers.len()).find_map(|lane| self.result(lane)?.caveat);
            return Some(Caveat::added_to("There is no path", caveat));
        };
        let optimal: Vec<_> =
            (0..self.solvers.len()).filter(|&lane| self.is_optimal(lane)).collect();
        if optimal.is_empty() {
            return Some(format!("None is optimal ({})", best.measure()));
        }
        let fewest = self.fewest_expanded();
        let names = |lanes: &[usize]| {
            lanes.iter().map(|&lane| self.solvers[lane].title()).collect::<Vec<_>>().join(", ")
        };
        let quickest: Vec<_> =
            optimal.iter().copied().filter(|lane| Some(self.expanded(*lane)) == fewest).collect();
        let quickest = (fewest.is_some() && quickest != optimal)
            .then(|| format!(". Fewest expanded: {}", names(&quickest)));
        let (praise, measure) =
            (if best.is_exact { "Optimal" } else { "Best found" }, best.measure());
        Some(format!("{praise} ({measure}): {}{}", names(&optimal), quickest.unwrap_or_default()))
    }

    /// A lane's result in the words of `wording`, and then whether it is optimal.
    pub(crate) fn report(&self, lane: usize, wording: fn(&Solution) -> String) -> Option<String> {
        let words = wording(self.result(lane)?);
        Some(match self.shortfall(lane) {
            Some(shortfall) => format!("{words} ({shortfall})"),
            None if self.is_optimal(lane) => format!("{words} ({})", self.praise()),
            None => words,
        })
    }
}
