//! How the time for a cell grows with ten times the cells, for every generator and solver.

use std::sync::Arc;

use mazewright::{Algorithm, Solver, internals};

use crate::measure::{Sample, over_seeds};
use crate::table::{Row, Table, ratio, time};
use crate::{Result, recipe};

type Sizes = [[u32; 2]; 2];

pub(crate) const SQUARES: Sizes = [[300, 300], [949, 949]];
const STRIPS: [Sizes; 3] =
    [[[1600, 1], [16_000, 1]], [[1600, 2], [16_000, 2]], [[2, 1600], [2, 16_000]]];

/// Leaves room for a logarithm and for the caches. Work of n^1.5 would give 3.2, and n² 10.
const MOST_GROWTH: f64 = 2.5;

#[derive(Clone, Copy)]
enum Run {
    Instant,
    Watched,
}

pub(crate) fn print(words: &[String]) -> Result<()> {
    let heading = "A cell at 949×949 | Growth | Watched | Growth | Growth on strips";
    let mut table = Table::new(heading, words);
    for &algorithm in internals::algorithms() {
        // Any random walk needs n² steps to cross a strip.
        let walks = matches!(algorithm, Algorithm::Wilson | Algorithm::AldousBroder);
        table.row(&format!("Generator `{algorithm}`"), || {
            row(!walks, |run, size, seed| generate(algorithm, run, size, seed))
        })?;
    }
    for &solver in internals::solvers() {
        table.row(&format!("Solver `{solver}`"), || {
            row(true, |run, size, seed| solve(solver, run, size, seed))
        })?;
    }
    Ok(())
}

fn row(on_strips: bool, work: impl Fn(Run, [u32; 2], u64) -> Result<Sample>) -> Result<Row> {
    let measure = |run, [small, large]: Sizes| -> Result<(f64, f64)> {
        let [small, large] =
            over_seeds(|seed| Ok([work(run, small, seed)?, work(run, large, seed)?]))?;
        Ok((large.seconds, large.seconds / small.seconds))
    };
    let (mut figures, mut worst) = (Vec::new(), 0.0);
    for run in [Run::Instant, Run::Watched] {
        let (seconds, growth) = measure(run, SQUARES)?;
        figures.extend([time(seconds), ratio(growth)]);
        worst = growth.max(worst);
    }
    if on_strips {
        let mut growth = 0.0;
        for sizes in STRIPS {
            growth = measure(Run::Watched, sizes)?.1.max(growth);
        }
        figures.push(ratio(growth));
        worst = growth.max(worst);
    } else {
        figures.push("quadratic".to_owned());
    }
    Ok((figures, worst <= MOST_GROWTH))
}

fn generate(algorithm: Algorithm, run: Run, size: [u32; 2], seed: u64) -> Result<Sample> {
    let recipe = recipe(algorithm, size, seed);
    let sample = match run {
        Run::Instant => Sample::of(|| recipe.generate()),
        Run::Watched => Sample::of(|| internals::watch_generator(&recipe)),
    };
    Ok(sample?.per(size[0] * size[1]))
}

/// For a cell visited, since luck decides how many of those there are.
fn solve(solver: Solver, run: Run, size: [u32; 2], seed: u64) -> Result<Sample> {
    let terrain = if solver == Solver::Jps { 0 } else { 30 };
    let maze = recipe(Algorithm::Prim, size, seed).terrain(terrain).generate()?;
    let maze = Arc::new(maze);
    let sample = match run {
        Run::Instant => Sample::of(|| maze.solve(solver)),
        Run::Watched => Sample::of(|| internals::watch_solver(&maze, solver)),
    };
    Ok(sample?.per(maze.solve(solver)?.visited()))
}
