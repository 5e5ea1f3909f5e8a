//! `mazewright`, `mazewright window` and `mazewright tui`: checks the flags and starts a view.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::Console;
use super::flags::{MazeFlags, ReadFlags, is_dash};
use super::generate;
use super::output::TileFlags;
use super::values::by_name;
use crate::difficulty::Batch;
use crate::error::{Error, Result};
use crate::formats::read::{self, Opened, ReadOptions};
use crate::formats::{Format, text};
use crate::generate::{Mask, Plan, Recipe};
use crate::launch::{Launch, check_fits_a_terminal};
use crate::limits;
use crate::maze::Shape;
use crate::playback::Speed;
use crate::solve::Solver;

#[cfg(feature = "app")]
use crate::app as window;
#[cfg(feature = "terminal")]
use crate::terminal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum View {
    Window,
    Terminal,
    /// The last resort: a solved maze on standard output.
    Printout,
}

#[derive(Debug, Args)]
pub(super) struct ViewArgs {
    /// A maze to open in place of a new one; - is standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// Steps a second, instant, or auto for a run of about 15 seconds
    #[arg(long, value_name = "N|instant", allow_negative_numbers = true)]
    speed: Option<Speed>,
    /// Run this solver as soon as the maze stands; two to four make a race
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = by_name::<Solver>())]
    solver: Vec<Solver>,
    /// Wait at the first step
    #[arg(long)]
    paused: bool,
    #[command(flatten)]
    maze: MazeFlags,
    #[command(flatten)]
    tiles: TileFlags,
    #[command(flatten)]
    reading: ReadFlags,
}

impl ViewArgs {
    /// Runs the view that is `wanted`, or else the best one that can run here.
    pub(super) fn run(&self, wanted: Option<View>, console: Console) -> Result<()> {
        let (view, excuse) = wanted.map_or_else(|| self.best_view(), |view| (view, None));
        let launch = self.launch(view, &console)?;
        if let Some(obstacle) = wanted.and_then(|view| self.obstacle(view)) {
            let name = if view == View::Window { "the window" } else { "the terminal view" };
            return Err(Error::invalid(format!("cannot open {name}: {obstacle}")));
        }
        console.notes(excuse);
        if view == View::Printout {
            return print_solved(launch, &console);
        }
        // Its progress bar must not draw over the view.
        drop(console);
        if view == View::Window { window::run(launch) } else { terminal::run(launch) }
    }

    /// With the line that tells why it is not the window.
    fn best_view(&self) -> (View, Option<String>) {
        let Some(obstacle) = self.obstacle(View::Window) else { return (View::Window, None) };
        let (view, instead) = match self.obstacle(View::Terminal) {
            None => (View::Terminal, "using the terminal view"),
            Some(_) => (View::Printout, "printing a solved maze"),
        };
        (view, Some(format!("cannot open the window ({obstacle}); {instead}")))
    }

    fn obstacle(&self, view: View) -> Option<String> {
        // A maze that is piped in leaves the keys to come from the terminal itself.
        let has_keys = io::stdin().is_terminal() || self.file.as_deref().is_some_and(is_dash);
        match view {
            View::Window => window::obstacle(),
            View::Terminal if !has_keys => Some("standard input is not a terminal".to_owned()),
            View::Terminal => terminal::obstacle(),
            View::Printout => None,
        }
    }

    fn launch(&self, view: View, console: &Console) -> Result<Launch> {
        if self.solver.len() > Solver::MOST_IN_A_RACE {
            return Err(Error::Limit(format!(
                "a race can have {} solvers, and this one has {}",
                Solver::MOST_IN_A_RACE,
                self.solver.len()
            )));
        }
        let tiles = self.tiles.source();
        let recipe = self.recipe(view, console)?;
        let read_options = self.reading.options(&self.maze.common.points);
        let file = self.file.as_deref().map(|path| open(path, &read_options, console));
        let file = file.transpose()?;
        let shape = file.as_ref().map_or(recipe.shape, |(_, opened)| opened.maze.shape());
        if let Some(source) = &tiles {
            source.load()?;
            if shape != Shape::Square {
                return Err(Error::invalid(format!("--tiles fits square mazes, not {shape}")));
            }
        }
        if view != View::Window {
            check_fits_a_terminal(shape)?;
        }
        Ok(Launch {
            recipe,
            size_given: self.maze.common.size.is_some(),
            difficulty: self.maze.difficulty,
            file,
            read_options: ReadOptions { ends: [None; 2], ..read_options },
            speed: self.speed,
            solvers: self.solver.clone(),
            paused: self.paused,
            tiles,
        })
    }

    /// The recipe with the view's own defaults, sure to give a maze.
    fn recipe(&self, view: View, console: &Console) -> Result<Recipe> {
        let in_window = Launch::new(0).recipe;
        let (width, height) = (in_window.width, in_window.height);
        let mut recipe = self.maze.recipe(|shape, mask: Option<&Mask>| match view {
            View::Window => {
                mask.map_or((width, height), |mask| mask.fitting_size(shape, width * height))
            }
            View::Terminal => terminal::fitting_size(mask, self.solver.len()),
            View::Printout => generate::default_size(shape, mask),
        })?;
        if view == View::Window {
            recipe.ends = self.maze.common.ends.unwrap_or(in_window.ends);
        }
        if self.file.is_some() {
            // `--from` and `--to` are then cells of the file's maze.
            recipe.fixed_ends = [None; 2];
        }
        limits::check_viewable(&recipe.check()?)?;
        let progress = console.stage("Choosing")?;
        let recipe = Batch::new(recipe.seed).next(&recipe, self.maze.difficulty, progress)?;
        Ok(Plan::new(recipe)?.recipe)
    }
}

/// Refuses a first argument that looks like a mistyped command.
pub(super) fn check_is_a_file(path: &Path) -> Result<()> {
    let is_one_word = path.components().count() == 1 && path.extension().is_none();
    if is_one_word && !is_dash(path) && !path.exists() {
        return Err(Error::invalid(format!(
            "{} is neither a command nor a file; --help lists the commands",
            path.display()
        )));
    }
    Ok(())
}

fn open(path: &Path, options: &ReadOptions, console: &Console) -> Result<(PathBuf, Opened)> {
    check_is_a_file(path)?;
    let mut opened = read::open(path, options, console.stage("Reading")?)?;
    // Here too, so that a refusal comes before a view opens.
    opened.prepare_for_view(path)?;
    Ok((path.to_owned(), opened))
}

fn print_solved(launch: Launch, console: &Console) -> Result<()> {
    let (label, maze) = if let Some((_, Opened { maze, notes, .. })) = launch.file {
        console.notes(notes);
        (super::stats::reading_line(&maze), maze)
    } else {
        let plan = Plan::new(launch.recipe)?;
        console.notes(plan.note());
        (plan.recipe.label(), plan.generate(console.stage("Generating")?)?)
    };
    let progress = console.stage("Solving")?;
    let solution = launch.solvers.first().copied().unwrap_or_default().solve(&maze, progress)?;
    console.print(|out| text::write(&maze, Format::Blocks, &solution.cells, out, progress))?;
    console.say(&format!("{label}: {}", solution.verdict()));
    Ok(())
}

/// Stands in for a view that the build leaves out.
#[cfg(not(all(feature = "app", feature = "terminal")))]
mod left_out {
    use super::{Error, Launch, Mask, Result, Shape};

    const REASON: &str = "this build leaves it out";

    #[expect(clippy::unnecessary_wraps, reason = "it has the signature of the real one")]
    pub(super) fn obstacle() -> Option<String> {
        Some(REASON.to_owned())
    }

    pub(super) fn fitting_size(mask: Option<&Mask>, _solvers: usize) -> (u32, u32) {
        super::generate::default_size(Shape::Square, mask)
    }

    pub(super) fn run(_: Launch) -> Result<()> {
        Err(Error::invalid(REASON))
    }
}
#[cfg(not(feature = "terminal"))]
use left_out as terminal;
#[cfg(not(feature = "app"))]
use left_out as window;
