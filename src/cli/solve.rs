//! `mazewright solve`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Args, ValueHint};
use serde::{Serialize, Serializer};

use super::console::Console;
use super::flags::InputFlags;
use super::output::ExportFlags;
use super::stats::{Heading, reading_line};
use super::target::Target;

use crate::algorithm::LOG_TAIL;
use crate::error::{Result, bail};
use crate::formats::{Format, text};
use crate::job::Progress;
use crate::maze::{Maze, Reading, Shape};
use crate::names::Named;
use crate::playback::Replay;
use crate::solve::{Best, Outcome, Solution, Solver, SolverSpec};
use crate::workbench::{DrawnPath, export};

/// The most characters across, and the most lines, of a maze that is printed unasked.
const MOST_PRINTED: u32 = 500;

const EXAMPLES: &str = "\
Examples:
  mazewright solve maze.txt
  mazewright solve maze.png --solver astar -o solved.png
  mazewright solve arena.map --from 1,11 --to 40,30 --json
  mazewright generate --size 4 | mazewright solve - --solver dfs --log

The solver is bfs unless --solver names another. The exit status is 1 when it ends without a path.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Solve {
    /// Print every step; with --json, to standard error
    #[arg(long)]
    log: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Write the maze with its path to a file
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    #[command(flatten)]
    export: ExportFlags,
    #[command(flatten)]
    input: InputFlags,
}

impl Solve {
    pub(super) fn run(&self, console: &Console) -> Result<ExitCode> {
        let target = Target::of(self.output.as_deref());
        let mut options = self.export.options(&target, console)?;
        let solvers = self.export.lesson.solvers();
        let solver = *options.animation.solver.get_or_insert_default();
        if options.snapshot.step.is_some() && solvers.is_empty() {
            options.snapshot = options.snapshot.overruled(&[solver], self.export.lesson.step, None);
        }
        if solvers.len() > 1 && (self.json || self.log) {
            bail!("--json and --log tell of one solver, and here are {}", solvers.len());
        }
        self.export.check(&target, options.format, Some(&self.input.file))?;
        let exporting = self.output.is_some() || self.export.format.is_some();
        let exporting_to_stdout = exporting && target == Target::StandardOutput;
        if self.json && exporting_to_stdout {
            bail!("--json takes standard output, so the maze needs -o FILE");
        }
        let maze = Arc::new(self.input.open(console)?.0);
        maze.both_ends()?;
        if exporting {
            options.check_as(&maze.grid, maze.reading)?;
        }

        // Messages go to standard error when standard output holds a result for a program.
        let tell = |write: &mut dyn FnMut(&mut dyn Write) -> Result<()>| {
            if self.json || exporting_to_stdout {
                console.aside(write)
            } else {
                console.print(write)
            }
        };
        if self.log {
            tell(&mut |out| write_log(&maze, solver, out))?;
        }
        let solution = solver.solve(&maze, console.stage("Solving")?)?;
        if exporting {
            let progress = console.stage("Writing")?;
            let path = DrawnPath::Cells(Arc::clone(&solution.cells));
            console.warnings(
                target.write(console, |file| export(&maze, &path, &options, file, progress))?,
            );
        } else if !self.json {
            print_if_it_fits(&maze, &solution, console)?;
        }
        if self.json {
            console.print_json(&SolveReport::of(&maze, solver, &solution))?;
        }
        if self.log || !self.json {
            let result = result_lines(&maze, solver, &solution);
            tell(&mut |out| Ok(writeln!(out, "{result}")?))?;
        }
        for &rival in solvers.iter().skip(1) {
            let result =
                result_lines(&maze, rival, &rival.solve(&maze, console.stage("Solving")?)?);
            tell(&mut |out| Ok(writeln!(out, "{result}")?))?;
        }
        let has_path = solution.outcome() == Outcome::Solved;
        Ok(if has_path { ExitCode::SUCCESS } else { ExitCode::from(super::NO_PATH) })
    }
}

/// Streams every step. `RunState` keeps only the tail of its log, so the run goes in slices of that.
fn write_log(maze: &Arc<Maze>, solver: SolverSpec, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "{}", solver.opening_line(maze))?;
    for mut lane in Replay::of_solvers(Arc::clone(maze), vec![solver])?.lanes() {
        while !lane.is_done() {
            let written = lane.state.steps;
            lane.run_to(written + LOG_TAIL as u64);
            for entry in lane.state.log().filter(|entry| entry.number > written) {
                writeln!(out, "{}", entry.describe(&maze.grid))?;
            }
        }
    }
    Ok(())
}

pub(super) fn print_if_it_fits(maze: &Maze, solution: &Solution, console: &Console) -> Result<()> {
    let squares = |cells: u32| if maze.reading == Reading::Tiles { cells } else { 2 * cells + 1 };
    let fits = 2 * squares(maze.width()) <= columns() && squares(maze.height()) <= MOST_PRINTED;
    if maze.shape() == Shape::Square && fits {
        let progress = Progress::default();
        // Its warnings are about reading the text again, and this is only to be looked at.
        console.print(|out| text::write(maze, Format::Blocks, &solution.cells, out, &progress))?;
    } else if io::stdout().is_terminal() {
        console.notes(["the maze cannot be shown here; -o solved.png draws it".to_owned()]);
    }
    Ok(())
}

fn columns() -> u32 {
    if !io::stdout().is_terminal() {
        return MOST_PRINTED;
    }
    #[cfg(feature = "terminal")]
    if let Ok((columns @ 1.., _)) = ratatui::crossterm::terminal::size() {
        return columns.into();
    }
    std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok()).unwrap_or(80)
}

/// How the maze was read, what the solver found, and how that falls short of the best.
fn result_lines(maze: &Maze, solver: SolverSpec, solution: &Solution) -> String {
    let mut lines =
        vec![format!("{} on {}", solver.title(), reading_line(maze)), solution.summary()];
    let is_best = solver.solver == Solver::Bfs && !maze.has_terrain();
    if !is_best && solution.outcome() != Outcome::NoPath {
        lines.extend(Best::of(maze).and_then(|best| solution.shortfall(best)));
    }
    lines.join("\n")
}

/// What `--json` prints.
#[derive(Serialize)]
struct SolveReport<'a> {
    #[serde(flatten)]
    heading: Heading,
    solver: &'static str,
    outcome: &'static str,
    moves: Option<u32>,
    cost: Option<u64>,
    visited: u32,
    steps: u64,
    #[serde(serialize_with = "path_as_pairs")]
    path: &'a Solution,
}

impl<'a> SolveReport<'a> {
    fn of(maze: &Maze, solver: SolverSpec, solution: &'a Solution) -> Self {
        Self {
            heading: Heading::of(maze),
            solver: solver.solver.name(),
            outcome: solution.outcome().name(),
            moves: solution.moves(),
            cost: solution.cost(),
            visited: solution.visited(),
            steps: solution.steps,
            path: solution,
        }
    }
}

fn path_as_pairs<S: Serializer>(solution: &Solution, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(solution.path().map(|point| [point.x, point.y]))
}
