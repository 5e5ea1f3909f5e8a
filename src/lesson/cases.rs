//! Picking mazes whose runs fit a page and teach something.

use std::sync::Arc;

use super::rules;
use super::trace::{QUEUE_CELLS, ROWS, Trace};
use crate::error::{Result, invalid};
use crate::generate::{CheckedRecipe, Random, Stream};
use crate::job::Progress;
use crate::maze::Recipe;
use crate::names::counted;
use crate::solve::{Best, Solver, SolverSpec};

/// For each exercise. The first with every merit is taken, or else the best.
const CANDIDATES: u32 = 3000;
const SEEDS: u32 = 1_000_000_000;

pub(super) fn choose(
    recipe: &Recipe,
    count: u32,
    solver: SolverSpec,
    progress: &Progress,
) -> Result<Vec<Trace>> {
    let (mut seeds, mut chosen) =
        (Random::new(recipe.seed, Stream::Candidates), Vec::<Trace>::new());
    for done in 0..count {
        let mut best: Option<(usize, Trace)> = None;
        for _ in 0..CANDIDATES {
            progress.report(done.into(), count.into())?;
            let maze = CheckedRecipe::new(recipe.clone().seed(seeds.below(SEEDS).into()))?
                .generate(&progress.quiet())?;
            let trace = Trace::of(Arc::new(maze), solver)?;
            let Some(merits) = merits(&trace, solver) else { continue };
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
        let (_, trace) = best.ok_or_else(|| {
            invalid!(
                "after {}, no new maze of size {} turns up whose run fits the {ROWS} rows of a page; ask for fewer, or for a size such as 5x4",
                counted(done, "exercise"),
                recipe.size_flag()
            )
        })?;
        chosen.push(trace);
    }
    Ok(chosen)
}

/// What makes a case worth tracing. `None` if it does not fit a page, or has no path.
pub(super) fn merits(trace: &Trace, solver: SolverSpec) -> Option<[bool; 4]> {
    let solution = trace.solution.as_ref().filter(|_| trace.longest_queue <= QUEUE_CELLS)?;
    let (moves, best) = (solution.moves()? as usize, Best::of(&trace.maze)?);
    let is_fooled = solution.shortfall(best).is_some();
    let shows_its_nature = match solver.solver {
        Solver::Dfs | Solver::Greedy => is_fooled,
        _ if solver.weight > 1.0 => is_fooled,
        // The cheapest way is not the shortest.
        _ if rules::minds_cost(solver) && best.weighted => moves > best.moves as usize,
        _ => trace.maze.has_other_route(&solution.cells) || trace.maze.stats().loops == 0,
    };
    let goes_astray = trace.rows.len() > moves + 2;
    let needs_the_rule = trace.has_tie || solver.solver == Solver::Dfs;
    Some([trace.rows.len() >= 10 && moves >= 4, goes_astray, needs_the_rule, shows_its_nature])
}
