//! `mazewright`, `mazewright window` and `mazewright tui`: checks the flags and starts a view.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, ValueHint};

use super::console::Console;
use super::flags::{DungeonFlags, MazeFlags, ReadFlags, is_dash};
use super::generate;
#[cfg(not(feature = "terminal"))]
use super::left_out as terminal;
#[cfg(not(feature = "app"))]
pub(super) use super::left_out as window;
use super::lesson::LessonFlags;
use super::output::{TileFlags, WallStyleFlag};
use super::program::ProgramFlags;
#[cfg(feature = "app")]
pub(super) use crate::app as window;
use crate::error::{Result, bail};
use crate::export::ExportOptions;
use crate::file::SharedFile;
use crate::generate::{CheckedRecipe, SLOW_WALK_NOTE};
use crate::import::ReadOptions;
use crate::job::Progress;
use crate::lesson::practice::Topic;
use crate::maze::options::{ALGORITHM, ALL, ENDS, GivenOptions, SEED, SIZE};
use crate::maze::{Ends, Mask, Recipe, Shape};
use crate::names::Named;
use crate::platform::signals;
use crate::playback::{Mode, Snapshot, Speed};
use crate::program::{CONTEST_SIDE, Program, fresh_seed_for};
use crate::solve::SolverSpec;
#[cfg(feature = "terminal")]
use crate::terminal;
use crate::workbench::{
    BookDocument, DrawnPath, Launch, Lineup, LoadedMaze, check_fits_a_terminal, export, is_plan,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ViewKind {
    Window,
    Terminal,
    /// The last resort: a solved maze on standard output.
    Printout,
}

#[derive(Debug, Args)]
pub(super) struct ViewCommand {
    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    programs: ProgramFlags,
}

/// Flags that are also allowed in a link.
#[derive(Debug, Args)]
pub(super) struct ViewArgs {
    /// A maze to open in place of a new one, or a book's plan; - is standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// Steps per second, instant, or auto for a run of about 15 seconds
    #[arg(long, value_name = "N|instant", allow_negative_numbers = true)]
    speed: Option<Speed>,

    /// Wait at the first step
    #[arg(long)]
    paused: bool,
    /// The student makes each step: of the solver, or of wilson or kruskal. With no maze given, on a fresh exercise
    #[arg(long, help_heading = "Lessons")]
    practice: bool,
    #[command(flatten)]
    lesson: LessonFlags,
    #[command(flatten)]
    maze: MazeFlags,
    #[command(flatten, next_help_heading = "Dungeons")]
    dungeon: DungeonFlags,
    #[command(flatten)]
    tiles: TileFlags,
    #[command(flatten)]
    style: WallStyleFlag,
    #[command(flatten)]
    reading: ReadFlags,
}

impl ViewCommand {
    /// Runs the view that is `wanted`, or else the best one that can run here.
    pub(super) fn run(&self, wanted: Option<ViewKind>, console: Console) -> Result<()> {
        let (programs, path) = (self.programs.programs()?, self.view.file.as_deref());
        let (view, excuse) = wanted.map_or_else(|| self.best_view(), |view| (view, None));
        let plan = path.filter(|path| is_plan(path));
        if let Some(plan) = plan.filter(|_| view != ViewKind::Window) {
            bail!(
                "{} is a book's plan, which only the window edits; `mazewright book` makes its PDF",
                plan.display()
            );
        }
        let file = path.filter(|_| plan.is_none());
        file.map(check_is_a_file).transpose()?;
        let file = file.map(|path| Arc::new(path.to_owned()) as SharedFile);
        let reading = console.stage("Reading")?;
        let mut launch = self.view.launch(view, file, programs, reading)?;
        launch.book = plan.map(|path| BookDocument::open(path, reading)).transpose()?;
        if let Some(obstacle) = wanted.and_then(|view| self.obstacle(view)) {
            let name = if view == ViewKind::Window { "the window" } else { "the terminal view" };
            bail!("cannot open {name}: {obstacle}");
        }
        console.notes(excuse);
        if view == ViewKind::Printout && self.view.practice {
            bail!("practice needs the window or the terminal view");
        }
        if view == ViewKind::Printout {
            return print_solved(launch, &console);
        }
        // Its progress bar must not draw over the view.
        drop(console);
        if view == ViewKind::Window { window::run(launch) } else { terminal::run(launch) }
    }

    /// The best view that can run here, and the reason if that is not the window.
    fn best_view(&self) -> (ViewKind, Option<String>) {
        let Some(obstacle) = self.obstacle(ViewKind::Window) else {
            return (ViewKind::Window, None);
        };
        let (view, instead) = match self.obstacle(ViewKind::Terminal) {
            None => (ViewKind::Terminal, "using the terminal view"),
            Some(_) => (ViewKind::Printout, "printing a solved maze"),
        };
        (view, Some(format!("cannot open the window ({obstacle}); {instead}")))
    }

    fn obstacle(&self, view: ViewKind) -> Option<String> {
        // A maze that is piped in leaves the keys to come from the terminal itself.
        let has_keys = io::stdin().is_terminal() || self.view.file.as_deref().is_some_and(is_dash);
        match view {
            ViewKind::Window => window::obstacle(),
            ViewKind::Terminal if !has_keys => Some("standard input is not a terminal".to_owned()),
            ViewKind::Terminal => terminal::obstacle(),
            ViewKind::Printout => None,
        }
    }
}

impl ViewArgs {
    pub(super) fn launch(
        &self,
        view: ViewKind,
        file: Option<SharedFile>,
        programs: Vec<Program>,
        progress: &Progress,
    ) -> Result<Launch> {
        if self.lesson.last_step().is_some() {
            bail!("a view shows one step; a range of steps is for a pdf");
        }
        let mode = if programs.is_empty() { Mode::Make } else { Mode::Solve };
        let snapshot = self.shown_over(Snapshot { mode, ..Snapshot::default() })?;
        let lineup = Lineup { programs, solvers: self.lesson.solvers() };
        SolverSpec::check_race(lineup.len())?;
        let (tiles, recipe) = (self.tiles.source(), self.recipe(view, file.is_some(), &lineup)?);
        let reading = self.reading.options(&self.maze.options.given);
        let file = file.map(|file| self.open(file, &reading, &lineup, progress)).transpose()?;
        let shape = file.as_ref().map_or(recipe.woven_shape(), |file| file.document.maze.shape());
        if let Some(source) = &tiles {
            source.load()?;
            if shape != Shape::Square {
                bail!("--tiles fits square mazes, not {shape}");
            }
        }
        if view != ViewKind::Window {
            check_fits_a_terminal(shape)?;
        }
        let exercise = self.exercise(file.as_ref(), (&recipe, &snapshot), &lineup)?;
        Ok(Launch {
            recipe,
            given: self.maze.options.given.clone().and(&contest(&lineup)?),
            picks_seed: file.is_none() && !self.practice && !self.maze.options.given.has(SEED),
            style: self.style.style,
            // Flags meant for the first file would silently misread a later one.
            reading: if file.is_some() {
                ReadOptions::default()
            } else {
                ReadOptions { ends: [None; 2], ..reading }
            },
            file,
            book: None,
            speed: self.speed,
            snapshot,
            programs: lineup.programs,
            paused: self.paused,
            exercise,
            tiles,
            notes: Vec::new(),
        })
    }

    fn shown_over(&self, saved: Snapshot) -> Result<Snapshot> {
        let (snapshot, given) = (self.lesson.shown_over(saved)?, &self.maze.options.given);
        let is_practised = self.practice || snapshot.practice;
        Ok(if is_practised { snapshot.practised(given.has(ALGORITHM)) } else { snapshot })
    }

    /// Refuses what cannot be practised. Gives the topic of a fresh exercise if no flag asks for a maze.
    fn exercise(
        &self,
        file: Option<&LoadedMaze>,
        (recipe, snapshot): (&Recipe, &Snapshot),
        lineup: &Lineup,
    ) -> Result<Option<Topic>> {
        let (recipe, snapshot, grid) = match file {
            Some(LoadedMaze { document, snapshot, .. }) => {
                (document.maze.recipe.as_ref(), snapshot, document.maze.grid.clone())
            }
            None => (Some(recipe), snapshot, recipe.check()?),
        };
        if !snapshot.practice {
            return Ok(None);
        }
        Topic::check_size(&grid)?;
        let (topic, free) = if snapshot.shows_solvers() || !lineup.programs.is_empty() {
            (Topic::of_solvers(&snapshot.solvers, lineup.programs.len())?, &[SEED][..])
        } else {
            (Topic::of_generator(recipe)?, &[SEED, ALGORITHM][..])
        };
        let given = self.maze.options.given.clone().and(&self.dungeon.options.given);
        let asks_for_a_maze = ALL.iter().any(|option| given.has(option) && !free.contains(option));
        Ok((file.is_none() && self.lesson.step().is_none() && !asks_for_a_maze).then_some(topic))
    }

    fn open(
        &self,
        file: SharedFile,
        options: &ReadOptions,
        lineup: &Lineup,
        progress: &Progress,
    ) -> Result<LoadedMaze> {
        let mut loaded = LoadedMaze::open(file, options, progress)?;
        self.tiles.widen(Arc::make_mut(&mut loaded.document.maze))?;
        // Solvers that are named here run from their start, and not as the file left its own.
        loaded.restores_view &= lineup.len() == 0;
        let mut saved = loaded.snapshot.clone();
        if !lineup.programs.is_empty() {
            (saved.solvers, saved.step, saved.mode) = (Vec::new(), None, Mode::Solve);
            loaded.programs.clone_from(&lineup.programs);
        }
        if lineup.has_mouse() {
            let maze = Arc::make_mut(&mut loaded.document.maze);
            loaded.notes.extend(self.maze.options.fit_to_a_mouse(maze).map(Into::into));
        }
        let snapshot = self.shown_over(saved)?;
        if snapshot == loaded.snapshot { Ok(loaded) } else { loaded.showing(snapshot, progress) }
    }

    /// The recipe with the view's own defaults, or a mouse's, sure to give a maze.
    fn recipe(&self, view: ViewKind, has_file: bool, lineup: &Lineup) -> Result<Recipe> {
        let Recipe { width, height, ends, .. } = Launch::new(0).recipe;
        let ends = if view == ViewKind::Window { ends } else { Ends::default() };
        let default_size = |shape, mask: Option<&Mask>| match (view, mask) {
            (ViewKind::Window, None) => (width, height),
            (ViewKind::Window, Some(mask)) => {
                mask.fitting_size(shape, mask.recognisable_cells().max(width * height))
            }
            (ViewKind::Terminal, _) => terminal::fitting_size(mask, lineup.len()),
            (ViewKind::Printout, _) => generate::default_size(shape, mask),
        };
        let more = [&contest(lineup)?, &self.dungeon.options.given, &self.tiles.recipe.given];
        let mut recipe = self.maze.recipe(&more, self.dungeon.base()?.ends(ends), default_size)?;
        if has_file {
            // `--from` and `--to` are then cells of the file's maze.
            recipe.fixed_ends = [None; 2];
        }
        recipe.check()?.check_viewable()?;
        if lineup.has_mouse() && !self.maze.options.given.has(SEED) {
            recipe.seed = fresh_seed_for(&recipe);
        }
        Ok(CheckedRecipe::new(recipe)?.recipe)
    }
}

/// What a mouse brings with it: the size and the ends of a contest.
fn contest(lineup: &Lineup) -> Result<GivenOptions> {
    let mut contest = GivenOptions::default();
    if lineup.has_mouse() {
        contest.add(SIZE, &CONTEST_SIDE.to_string())?;
        contest.add(ENDS, Ends::Micromouse.name())?;
    }
    Ok(contest)
}

/// Refuses a first argument that looks like a mistyped command.
pub(super) fn check_is_a_file(path: &Path) -> Result<()> {
    let is_one_word = path.components().count() == 1 && path.extension().is_none();
    if is_one_word && !is_dash(path) && !path.exists() {
        bail!("{} is neither a command nor a file; --help lists the commands", path.display());
    }
    Ok(())
}

fn print_solved(launch: Launch, console: &Console) -> Result<()> {
    let (label, maze) = if let Some(LoadedMaze { document, notes, .. }) = launch.file {
        console.notes(notes);
        (super::stats::reading_line(&document.maze), document.maze)
    } else {
        let checked = CheckedRecipe::new(launch.recipe)?;
        console.notes(checked.note());
        let label = checked.recipe.label();
        let maze = checked
            .generate_watching(console.stage("Generating")?, || console.notes([SLOW_WALK_NOTE]))?;
        console.notes(maze.shortfalls());
        (label, maze.into())
    };
    let progress = console.stage("Solving")?;
    let lineup = Lineup { programs: launch.programs, solvers: launch.snapshot.solvers };
    let solvers = signals::deferred(|| lineup.record(&maze, progress))?;
    let solution = solvers
        .into_iter()
        .next()
        .unwrap_or(SolverSpec::usual_for(&maze).into())
        .solve(&maze, progress)?;
    let path = DrawnPath::Cells(Arc::clone(&solution.cells));
    export(&maze, &path, &ExportOptions::default(), console, progress)?;
    console.say(&format!("{label}: {}", solution.verdict()));
    Ok(())
}
