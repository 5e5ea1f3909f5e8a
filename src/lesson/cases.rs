//! Picking mazes whose runs fit a page and teach something.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::trace::Trace;
use crate::error::{Result, bail};
use crate::generate::{Random, Stream};
use crate::job::Progress;
use crate::maze::{Ends, Recipe};
use crate::names::counted;
use crate::parallel;
use crate::solve::{Best, Solver, SolverSpec};

/// For each exercise. The first with every merit is taken, or else the best.
const CANDIDATES: u32 = 3000;
pub(super) const SEEDS: u32 = 1_000_000_000;
/// How many mazes each core traces at a time.
const TRACED_BY_A_CORE: usize = 32;
/// A longer queue is tedious to write out in each row.
const QUEUE_CELLS: usize = 8;
/// The moves to a goal that has been brought near.
const NEAR: RangeInclusive<u32> = 4..=7;

/// What to ask of a maze. Each comes only when no maze is left that meets the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Demand {
    /// Its run fits a page.
    Whole,
    /// Its run fits a page once its random goal is near the start.
    NearGoal,
    /// The exercise is the first steps of its run.
    Beginning,
}

/// A run with its merits, if it meets the demand.
type Candidate = Option<(Trace, [bool; 4])>;

/// The mazes of a recipe in one order, however many cores trace them.
struct Candidates<'a> {
    recipe: &'a Recipe,
    solver: SolverSpec,
    demand: Demand,
    seeds: Random,
    traced: VecDeque<Result<Candidate>>,
}

/// Small and full of loops, with slow ground for the solvers that mind it.
pub(crate) fn usual_recipe(solver: SolverSpec) -> Recipe {
    let terrain = if minds_cost(solver) { 25 } else { 0 };
    Recipe::new(5, 4).loops(100).terrain(terrain).ends(Ends::Random)
}

pub(super) fn minds_cost(solver: SolverSpec) -> bool {
    matches!(solver.solver, Solver::Dijkstra | Solver::AStar)
}

pub(super) fn choose(
    recipe: &Recipe,
    count: u32,
    solver: SolverSpec,
    progress: &Progress,
) -> Result<Vec<Trace>> {
    let has_random_goal = recipe.ends == Ends::Random && recipe.fixed_ends[1].is_none();
    let near_goal = has_random_goal.then_some(Demand::NearGoal);
    let mut chosen = Vec::new();
    for demand in [Some(Demand::Whole), near_goal, Some(Demand::Beginning)].into_iter().flatten() {
        let seeds = Random::new(recipe.seed, Stream::Candidates);
        let mut candidates = Candidates { recipe, solver, demand, seeds, traced: VecDeque::new() };
        while let Some(trace) = candidates.best(&chosen, &progress.quiet())? {
            chosen.push(trace);
            progress.report(chosen.len() as u64, count.into())?;
            if chosen.len() >= count as usize {
                return Ok(chosen);
            }
        }
    }
    bail!(
        "after {}, no new maze of size {} turns up; ask for fewer, or for a larger size",
        counted(chosen.len() as u64, "exercise"),
        recipe.size_flag()
    )
}

impl Candidates<'_> {
    fn best(&mut self, chosen: &[Trace], progress: &Progress) -> Result<Option<Trace>> {
        let mut best: Option<(usize, Trace)> = None;
        for _ in 0..CANDIDATES {
            let Some((trace, merits)) = self.next(progress)? else { continue };
            let score = merits.iter().filter(|&&merit| merit).count();
            // Students whose tables are alike could copy, whatever their mazes look like.
            if best.as_ref().is_none_or(|best| score > best.0)
                && chosen.iter().all(|other| other.rows != trace.rows)
            {
                best = Some((score, trace));
                if score == merits.len() {
                    break;
                }
            }
        }
        Ok(best.map(|(_, trace)| trace))
    }

    fn next(&mut self, progress: &Progress) -> Result<Candidate> {
        if self.traced.is_empty() {
            let count = TRACED_BY_A_CORE * parallel::threads();
            let seeds: Vec<_> = (0..count).map(|_| self.seeds.below(SEEDS)).collect();
            let (recipe, solver, demand) = (self.recipe, self.solver, self.demand);
            self.traced.extend(parallel::map(count, progress, |index, progress| {
                candidate(recipe.clone().seed(seeds[index].into()), solver, demand, progress)
            }));
        }
        self.traced.pop_front().unwrap_or(Ok(None))
    }
}

fn candidate(
    recipe: Recipe,
    solver: SolverSpec,
    demand: Demand,
    progress: &Progress,
) -> Result<Candidate> {
    let mut maze = recipe.make(progress)?;
    if demand == Demand::NearGoal {
        let distances = maze.distance_field(maze.both_ends()?[0]);
        let near = maze.open_cells().filter(|&cell| NEAR.contains(&distances[cell as usize]));
        let near: Vec<_> = near.collect();
        let choice = Random::new(recipe.seed, Stream::Candidates).below(near.len() as u32);
        let Some(&goal) = near.get(choice as usize) else { return Ok(None) };
        maze = recipe.goal(maze.grid.point(goal)).make(progress)?;
    }
    let trace = Trace::of(Arc::new(maze), solver, 0)?;
    let merits = match demand {
        Demand::Beginning => Some([true; 4]),
        _ => merits(&trace, solver),
    };
    Ok(merits.map(|merits| (trace, merits)))
}

/// What makes a case worth tracing. `None` if it does not fit a page, or has no path.
pub(super) fn merits(trace: &Trace, solver: SolverSpec) -> Option<[bool; 4]> {
    let solution = trace.solution.as_ref().filter(|_| trace.longest_queue <= QUEUE_CELLS)?;
    let (moves, best) = (solution.moves()? as usize, Best::of(&trace.maze)?);
    let is_fooled = solution.shortfall(&best).is_some();
    let shows_its_nature = match solver.solver {
        Solver::Dfs | Solver::Greedy => is_fooled,
        _ if solver.weight > 1.0 => is_fooled,
        _ if minds_cost(solver) && trace.maze.has_diagonals() => trace.improves,
        // The cheapest way is not the shortest.
        _ if minds_cost(solver) && best.weighted => moves > best.moves as usize,
        _ => trace.maze.has_other_route(&solution.cells) || trace.maze.stats().loops == 0,
    };
    let goes_astray = trace.rows.len() > moves + 2;
    let needs_the_rule = trace.has_tie || solver.solver == Solver::Dfs;
    Some([trace.rows.len() >= 10 && moves >= 4, goes_astray, needs_the_rule, shows_its_nature])
}
