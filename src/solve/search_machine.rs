//! The machine that runs a solver, leg by leg.

use std::borrow::Borrow;
use std::sync::Arc;

use super::legs::{Itinerary, Leg};
use super::search::{Problem, Search};
use super::{Caveat, Measure, Outcome, Solution, SolverMachine};
use crate::algorithm::{Key, Line, Machine, Observer, Place, RunState, SearchRecord};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::{AnyMoves, Cell, CellBits, ClosedSides, Maze, Moves, with_moves};

static LEGS: Line = Line::text("with doors, each key on the best route is a goal first:");
static NEXT_LEG: Line = Line::step(
    "  take the key, and search again from there",
    "takes the key, and heads for the goal from",
    "Keys fetched",
);

/// `M` is a maze, borrowed for an instant run and shared for a watched one.
#[derive(Clone)]
struct SearchMachine<S, M> {
    search: S,
    maze: M,
    itinerary: Arc<Itinerary>,
    leg: usize,
    /// Of this leg.
    outcome: Option<Outcome>,
    /// The earlier legs' paths without this leg's start, and the cells that they reached.
    walked: Vec<Cell>,
    reached: Vec<bool>,
    steps: u64,
    expanded: u64,
}

/// The observer of a silent run.
pub(super) struct ExpansionCounter(pub(super) u64);

impl Observer for ExpansionCounter {
    fn is_watching(&self) -> bool {
        false
    }

    #[inline]
    fn expand(&mut self) {
        self.0 += 1;
    }
}

pub(super) fn machine<S: Search>(maze: Arc<Maze>, itinerary: Arc<Itinerary>) -> SolverMachine {
    Box::new(SearchMachine::<S, _>::new(maze, itinerary))
}

pub(super) fn solve<S: Search>(
    maze: &Maze,
    itinerary: Arc<Itinerary>,
    progress: &Progress,
) -> Result<Solution> {
    const STEPS_BETWEEN_REPORTS: u64 = 1 << 18;
    let mut machine = SearchMachine::<S, _>::new(maze, itinerary);
    while !machine.has_ended() {
        machine.run_unwatched(STEPS_BETWEEN_REPORTS);
        let (cells, legs) = (maze.cells.len() as u64, machine.itinerary.legs.len() as u64);
        let reached = machine.leg as u64 * cells + u64::from(machine.search.parents().reached);
        progress.report(reached, legs * cells)?;
    }
    Ok(machine.into_solution())
}

impl<S: Search, M: Borrow<Maze>> SearchMachine<S, M> {
    fn new(maze: M, itinerary: Arc<Itinerary>) -> Self {
        let search = Self::start_search(maze.borrow(), &itinerary, 0);
        let (outcome, walked, reached, steps, expanded) = Default::default();
        Self { search, maze, itinerary, leg: 0, outcome, walked, reached, steps, expanded }
    }

    fn start_search(maze: &Maze, itinerary: &Itinerary, leg: usize) -> S {
        let closed = &itinerary.legs[leg].closed;
        with_moves!(moves_for::<S>(maze, closed), |moves| S::new(&itinerary.problem(leg, moves)))
    }

    fn leg(&self) -> &Leg {
        &self.itinerary.legs[self.leg]
    }

    fn is_at_a_key(&self) -> bool {
        self.outcome == Some(Outcome::Solved) && self.leg().target.key.is_some()
    }

    fn has_ended(&self) -> bool {
        self.outcome.is_some() && !self.is_at_a_key()
    }

    fn run_unwatched(&mut self, steps: u64) -> u64 {
        let mut counter = ExpansionCounter(self.expanded);
        let taken = self.run(steps, &mut counter);
        self.expanded = counter.0;
        taken
    }

    fn run(&mut self, steps: u64, observer: &mut impl Observer) -> u64 {
        let mut taken = 0;
        while taken < steps && !self.has_ended() {
            if self.is_at_a_key() {
                self.start_next_leg(observer);
                taken += 1;
                continue;
            }
            let leg = &self.itinerary.legs[self.leg];
            let (more, outcome) =
                with_moves!(moves_for::<S>(self.maze.borrow(), &leg.closed), |moves| {
                    let problem = self.itinerary.problem(self.leg, moves);
                    explore(&mut self.search, &problem, steps - taken, observer)
                });
            (taken, self.outcome) = (taken + more, outcome);
        }
        self.steps += taken;
        taken
    }

    /// Counts as one step.
    fn start_next_leg(&mut self, observer: &mut impl Observer) {
        let (mut path, maze) = (self.path_of_leg(), self.maze.borrow());
        let measure = if S::KEY == Key::Moves { Measure::Moves } else { Measure::Cost };
        let length = measure.of(maze, &path);
        self.reached.resize(maze.cells.len(), false);
        self.search.parents().add_reached(&mut self.reached);

        (self.leg, self.outcome) = (self.leg + 1, None);
        let leg = &self.itinerary.legs[self.leg];
        self.search = Self::start_search(maze, &self.itinerary, self.leg);
        observer.start_leg(&path, length, leg.target);
        S::show_start(&self.itinerary.problem(self.leg, &maze.moves(&leg.closed)), observer);
        observer.step(&NEXT_LEG, leg.start);
        path.pop();
        self.walked.extend(path);
    }

    fn path_of_leg(&self) -> Vec<Cell> {
        with_moves!(moves_for::<S>(self.maze.borrow(), &self.leg().closed), |moves| {
            self.search.path(&self.itinerary.problem(self.leg, moves))
        })
    }

    fn into_solution(mut self) -> Solution {
        let outcome = self.outcome.filter(|_| self.has_ended()).unwrap_or(Outcome::GaveUp);
        let mut cells = if outcome == Outcome::Solved { self.path_of_leg() } else { Vec::new() };
        let mut visited = self.search.parents().reached;
        if self.leg > 0 {
            self.search.parents().add_reached(&mut self.reached);
            visited = self.reached.iter().map(|&reached| u32::from(reached)).sum();
        }
        if let Some(&goal) = cells.last().filter(|_| self.leg > 0) {
            cells.splice(..0, self.walked);
            // A solver that wanders can come by the goal on its way to a key, and has then arrived.
            cells.truncate(cells.iter().take_while(|&&cell| cell != goal).count() + 1);
        }
        let applies = |caveat: &Caveat| match caveat {
            Caveat::KeyOutOfReach(_) => outcome != Outcome::Solved,
            Caveat::MayNotBeBest => outcome == Outcome::Solved,
        };
        Solution {
            visited,
            expanded: self.expanded,
            steps: self.steps,
            caveat: self.itinerary.caveat.filter(applies),
            ..Solution::new(self.maze.borrow(), outcome, cells)
        }
    }
}

pub(super) fn moves_for<'a, S: Search>(maze: &'a Maze, closed: &'a ClosedSides) -> AnyMoves<'a> {
    if S::TAKES_DIAGONALS { maze.moves(closed) } else { maze.moves(closed).without_diagonals() }
}

/// The hot loop. As arguments, the search and its problem are known not to overlap.
#[inline(never)]
pub(super) fn explore<S: Search, M: Moves>(
    search: &mut S,
    problem: &Problem<M>,
    steps: u64,
    observer: &mut impl Observer,
) -> (u64, Option<Outcome>) {
    for taken in 0..steps {
        if let Some(outcome) = search.step(problem, observer) {
            return (taken + 1, Some(outcome));
        }
    }
    (steps, None)
}

impl<S: Search> Machine<Solution> for SearchMachine<S, Arc<Maze>> {
    fn begin(&mut self) -> RunState {
        let leg = self.leg();
        let record =
            SearchRecord::new(S::KEY, S::TIES, self.itinerary.estimator.clone(), leg.target);
        let more_lines = if self.itinerary.legs.len() > 1 { &[&LEGS, &NEXT_LEG][..] } else { &[] };
        let mut state = RunState::of_solver(S::ABOUT, more_lines, record);
        S::show_start(&self.itinerary.problem(self.leg, &self.maze.moves(&leg.closed)), &mut state);
        state
    }

    fn run_silent(&mut self, steps: u64) -> u64 {
        self.run_unwatched(steps)
    }

    fn run_watched(&mut self, steps: u64, state: &mut RunState) {
        self.run(steps, state);
        self.expanded = state.expanded();
    }

    fn is_done(&self) -> bool {
        self.has_ended()
    }

    fn cells(&self) -> &[CellBits] {
        &self.maze.cells
    }

    fn front(&self, count: usize) -> Vec<Place> {
        let moves = self.maze.moves(&self.leg().closed);
        let front = self.search.front(&self.itinerary.problem(self.leg, &moves), count);
        front.into_iter().map(Place::Cell).collect()
    }

    fn parent(&self, cell: Cell) -> Option<Cell> {
        self.search.parent(&self.maze.grid, cell)
    }

    fn bytes(&self) -> usize {
        let earlier_legs = size_of_val(&*self.walked) + self.reached.len();
        self.search.parents().bytes() + self.search.bytes() + earlier_legs
    }

    fn duplicate(&self) -> Box<dyn Machine<Solution>> {
        Box::new(self.clone())
    }

    fn finish(self: Box<Self>) -> Solution {
        self.into_solution()
    }
}
