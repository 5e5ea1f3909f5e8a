//! `mazewright solve`

mod json;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Args, ValueHint};
use json::SolveReport;

use super::console::{Console, NO_PATH};
use super::flags::InputFlags;
use super::output::ExportFlags;
use super::program::ProgramFlags;
use super::stats::reading_line;
use super::target::Target;
use crate::algorithm::LOG_TAIL;
use crate::error::{Result, bail};
use crate::export::{ExportOptions, text};
use crate::format::{Capability, Format};
use crate::import::Reading;
use crate::job::Progress;
use crate::maze::{Maze, Shape, SquareGrid};
use crate::platform::python;
use crate::platform::signals;
use crate::playback::{Mode, Replay, Snapshot};
use crate::solve::{AnySolver, Best, Outcome, Solution, Solver, SolverSpec};
use crate::workbench::{DrawnPath, Lineup, export};

/// The most characters across, and the most lines, of a maze that is printed unasked.
const MOST_PRINTED: u32 = 500;

const EXAMPLES: &str = concat!(
    "\
Examples:
  mazewright solve maze.txt
  mazewright solve maze.png --solver astar -o solved.png
  mazewright solve arena.map --from 1,11 --to 40,30 --json
  mazewright solve maze.txt --program \"",
    python!(),
    " bfs.py\"
  mazewright generate --size 4 | mazewright solve - --solver dfs --log

Unless --solver names another, the solver is bfs, or astar where there are diagonals or hills.
The exit status is 1 when it ends without a path, or when a program of your own has a fault."
);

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
    programs: ProgramFlags,
    #[command(flatten)]
    input: InputFlags,
}

impl Solve {
    pub(super) fn run(&self, console: &Console) -> Result<ExitCode> {
        let target = Target::of(self.output.as_deref());
        let mut options = self.export.options(&target, console)?;
        let mut lineup = self.lineup()?;
        if lineup.len() > 1 && (self.json || self.log) {
            bail!("--json and --log tell of one solver, and here are {}", lineup.len());
        }
        self.export.check(&target, &options, Some(&self.input.file))?;
        let exporting = self.output.is_some() || self.export.format.is_some();
        let exporting_to_stdout = exporting && target == Target::StandardOutput;
        if self.json && exporting_to_stdout {
            bail!("--json takes standard output, so the maze needs -o FILE");
        }
        let mut maze = self.input.open(console)?.0;
        self.export.tiles.widen(&mut maze)?;
        if lineup.has_mouse() {
            console.notes(self.input.ends.fit_to_a_mouse(&mut maze));
        }
        maze.both_ends()?;
        if lineup.len() == 0 {
            let has_costs = self.input.reading.reading == Some(Reading::Costs);
            lineup.solvers.push(if has_costs {
                Solver::AStar.into()
            } else {
                SolverSpec::usual_for(&maze)
            });
        }
        lineup.solvers.iter().try_for_each(|solver| solver.check(&maze))?;
        if exporting {
            options.check_as(&maze.grid, maze.reading)?;
        }
        let maze = Arc::new(maze);
        let solvers = if lineup.programs.is_empty() {
            AnySolver::list(&[], &lineup.solvers)
        } else {
            signals::deferred(|| lineup.record(&maze, console.stage("Running")?))?
        };
        self.show(&solvers, &mut options)?;
        let solver = &solvers[0];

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
        if self.log || !self.json || solution.fault().is_some() || solution.caveat.is_some() {
            let result = result_lines(&maze, solver, &solution);
            tell(&mut |out| Ok(writeln!(out, "{result}")?))?;
        }
        for rival in &solvers[1..] {
            let solution = rival.solve(&maze, console.stage("Solving")?)?;
            let result = result_lines(&maze, rival, &solution);
            tell(&mut |out| Ok(writeln!(out, "{result}")?))?;
        }
        let has_fault =
            solvers.iter().filter_map(AnySolver::recording).any(|run| run.fault().is_some());
        let is_solved = solution.outcome() == Outcome::Solved && !has_fault;
        Ok(if is_solved { ExitCode::SUCCESS } else { ExitCode::from(NO_PATH) })
    }

    fn lineup(&self) -> Result<Lineup> {
        let lineup =
            Lineup { programs: self.programs.programs()?, solvers: self.export.lesson.solvers() };
        SolverSpec::check_race(lineup.len()).map(|()| lineup)
    }

    /// Has the file show the run, and not only a path, where there is more to see: a step, a race,
    /// a mouse or a fault.
    fn show(&self, solvers: &[AnySolver], options: &mut ExportOptions) -> Result<()> {
        options.animation.solver = solvers.first().cloned();
        let recordings: Vec<_> = solvers.iter().filter_map(AnySolver::recording).cloned().collect();
        let has_marks = recordings.iter().any(|run| run.journey.is_some() || run.fault().is_some());
        if self.export.lesson.step().is_some()
            || solvers.len() > 1
            || (has_marks && options.format.has(Capability::Slide))
        {
            let solvers = solvers.iter().filter_map(AnySolver::built_in).collect();
            let run = Snapshot { solvers, recordings, mode: Mode::Solve, ..Snapshot::default() };
            self.export.show(run, options)?;
        }
        Ok(())
    }
}

/// Streams every step. `RunState` keeps only the tail of its log, so the run goes in slices of that.
fn write_log(maze: &Arc<Maze>, solver: &AnySolver, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "{}", solver.opening_line(maze))?;
    for mut lane in Replay::of_solvers(Arc::clone(maze), vec![solver.clone()])?.lanes() {
        for line in lane.state.printed_after(0) {
            writeln!(out, "{}", line.describe())?;
        }
        while !lane.is_done() {
            let written = lane.state.steps;
            lane.run_to(written + LOG_TAIL as u64);
            for line in lane.state.log_lines(&maze.grid, written) {
                writeln!(out, "{line}")?;
            }
        }
    }
    Ok(())
}

fn print_if_it_fits(maze: &Maze, solution: &Solution, console: &Console) -> Result<()> {
    let [width, height] = SquareGrid::of(maze).size();
    let fits = 2 * width <= columns() && height <= MOST_PRINTED;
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
fn result_lines(maze: &Maze, solver: &AnySolver, solution: &Solution) -> String {
    let mut lines =
        vec![format!("{} on {}", solver.title(), reading_line(maze)), solution.summary()];
    let is_best =
        solver.built_in().is_some_and(|it| it.solver == Solver::Bfs) && !maze.is_weighted();
    if !is_best && solution.outcome() != Outcome::NoPath {
        lines.extend(Best::of(maze).and_then(|best| solution.shortfall(&best)));
    }
    lines.extend(solver.recording().into_iter().flat_map(|recording| recording.remarks()));
    lines.join("\n")
}
