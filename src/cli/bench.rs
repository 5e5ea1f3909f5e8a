//! `mazewright bench`

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use serde::Serialize;

use super::console::Console;
use super::flags::MoveFlags;
use super::values::WithChoices;
use crate::error::{Result, bail, invalid};
use crate::import::{self, Query, ReadOptions, Reading, Scenario};
use crate::job::Progress;
use crate::maze::{Cell, End, KeyRing, Maze, Movement};
use crate::message::printable;
use crate::names::Named;
use crate::platform::Instant;
use crate::solve::{Solver, SolverSpec};

const EXAMPLES: &str = "\
Examples:
  mazewright bench arena2.map.scen
  mazewright bench arena2.map.scen --solver dijkstra --solver astar:weight=1.5 --json

Scenario files and their maps are at https://movingai.com/benchmarks/. Their lengths are for eight
moves that cut no corner, which is the default here.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct BenchArgs {
    /// A Moving AI scenario file
    #[arg(value_name = "FILE.scen", value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// The map [default: the one that the queries name, beside the scenario file]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    map: Option<PathBuf>,
    /// A search to time, with any options; it can be repeated [default: astar and jps]
    #[arg(long, value_name = "NAME")]
    #[arg(value_parser = WithChoices(SolverSpec::parse_list, Solver::all_names()))]
    solver: Vec<SolverGroup>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    moves: MoveFlags,
}

/// The solvers that one `--solver` names.
type SolverGroup = Vec<SolverSpec>;

#[derive(Serialize)]
struct BenchReport {
    queries: usize,
    solvers: Vec<SolverReport>,
}

#[derive(Serialize)]
struct SolverReport {
    solver: String,
    /// The answers that match the published length.
    optimal: usize,
    expanded: u64,
    /// Of the searches alone, on one thread.
    seconds: f64,
    setup_seconds: f64,
}

impl BenchArgs {
    pub(super) fn run(&self, console: &Console) -> Result<()> {
        let scenario = Scenario::open(&self.file, console.stage("Reading")?)?;
        let (map, movement) = (self.map_of(&scenario)?, self.moves.given.movement());
        let movement = movement.unwrap_or(Movement::Eight);
        let options = ReadOptions {
            reading: Some(Reading::Tiles),
            movement: Some(movement),
            ..ReadOptions::default()
        };
        let maze = import::open(&map, &options, console.stage("Reading")?)?.maze;
        let (name, [width, height]) = (map.display(), scenario.size);
        if [maze.width(), maze.height()] != scenario.size {
            bail!(
                "the queries are for a map of {width}x{height}, and {name} is {}",
                maze.grid.size_label()
            );
        }
        let ends: Vec<_> = scenario
            .queries
            .iter()
            .map(|query| self.ends_of(query, &maze))
            .collect::<Result<_>>()?;
        console.warnings(self.moves.warning(false));
        if movement != Movement::Eight {
            console.notes(["the published lengths are for eight moves that cut no corner"]);
        }
        let mut solvers = self.solver.concat();
        if solvers.is_empty() {
            solvers = vec![Solver::AStar.into(), Solver::Jps.into()];
        }
        solvers.iter().try_for_each(|solver| solver.check(&maze))?;
        let timed =
            |&solver| time(solver, &maze, &scenario.queries, &ends, console.stage("Searching")?);
        let report = BenchReport {
            queries: ends.len(),
            solvers: solvers.iter().map(timed).collect::<Result<_>>()?,
        };
        if self.json {
            return console.print_json(&report);
        }
        let queries = if report.queries == 1 {
            "1 query".to_owned()
        } else {
            format!("{} queries", report.queries)
        };
        let moves = movement.words();
        let heading = printable(&format!("{queries} on {name}, {width}x{height}, with {moves}"));
        console.print(|out| report.write(&heading, out))
    }

    fn map_of(&self, scenario: &Scenario) -> Result<PathBuf> {
        let (folder, named) = (self.file.parent().unwrap_or(Path::new("")), &scenario.map);
        let bare = named.rsplit(['/', '\\']).next().unwrap_or(named);
        let beside = [folder.join(bare), self.file.with_extension("")];
        let found = self.map.clone().or(beside.into_iter().find(|path| path.is_file()));
        found.ok_or_else(|| {
            invalid!("the map {bare} is not beside {}; name it with --map", self.file.display())
        })
    }

    fn ends_of(&self, query: &Query, maze: &Maze) -> Result<[Cell; 2]> {
        let cell = |end: End| {
            let cell = maze.cell_for(end, query.ends[end as usize]);
            cell.map_err(|error| invalid!("{}: line {}: {error}", self.file.display(), query.line))
        };
        Ok([cell(End::Start)?, cell(End::Goal)?])
    }
}

fn time(
    solver: SolverSpec,
    maze: &Maze,
    queries: &[Query],
    ends: &[[Cell; 2]],
    progress: &Progress,
) -> Result<SolverReport> {
    let began = Instant::now();
    let mut search = solver.queries(maze, &KeyRing::default())?;
    let setup_seconds = began.elapsed().as_secs_f64();
    let mut report = SolverReport {
        solver: solver.to_string(),
        optimal: 0,
        expanded: 0,
        seconds: 0.0,
        setup_seconds,
    };
    for ((query, &ends), done) in queries.iter().zip(ends).zip(0..) {
        progress.report(done, queries.len() as u64)?;
        let began = Instant::now();
        let solution = search(maze, ends);
        report.seconds += began.elapsed().as_secs_f64();
        report.optimal += usize::from(query.is_answered_by(solution.exact_cost()));
        report.expanded += solution.expanded();
    }
    Ok(report)
}

impl BenchReport {
    fn write(&self, heading: &str, out: &mut dyn Write) -> Result<()> {
        let width = self.solvers.iter().map(|it| it.solver.len()).fold("solver".len(), usize::max);
        writeln!(
            out,
            "{heading}\n{:width$}  {:>15}  {:>16}  {:>10}",
            "solver", "optimal", "expanded a query", "µs a query"
        )?;
        for SolverReport { solver, optimal, expanded, seconds, .. } in &self.solvers {
            let (optimal, each) = (format!("{optimal} of {}", self.queries), self.queries as f64);
            let (expanded, micros) = (*expanded as f64 / each, 1e6 * seconds / each);
            writeln!(out, "{solver:width$}  {optimal:>15}  {expanded:>16.1}  {micros:>10.1}")?;
        }
        Ok(())
    }
}
