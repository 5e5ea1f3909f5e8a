//! The maze on show and what is being done to it. Nothing here knows of keys or of the screen.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::route::Live;
use super::run::{Run, Search, Timeline};
use crate::difficulty::{Batch, Difficulty};
use crate::error::Result;
use crate::formats::read::{self, Opened, ReadOptions};
use crate::generate::{Plan, Recipe};
use crate::job::{Job, Progress};
use crate::launch::{Launch, check_fits_a_terminal};
use crate::maze::grid::Cell;
use crate::maze::{End, Maze};
use crate::playback::{Lane, Playback, Speed, Transport};
use crate::solve::{Race, Solver};

/// A small maze is ready within this, and so shows in the same frame.
const PATIENCE: Duration = Duration::from_millis(4);

pub(super) struct Bench {
    /// While it has no ends, it is only the grid that a generator is about to carve.
    pub(super) maze: Arc<Maze>,
    /// The recipe or the file, in a few words.
    pub(super) label: String,
    /// Counts the mazes that have been on show.
    pub(super) edition: u32,
    pub(super) run: Option<Run>,
    pub(super) live: Option<Live>,
    /// Never empty.
    pub(super) solvers: Vec<Solver>,
    pub(super) speed: Speed,
    /// What the user has yet to be told.
    pub(super) message: Option<String>,
    preparing: Option<Job<Prepared>>,
    cue: Option<Cue>,
    /// Whether the next run waits at its first step.
    starts_paused: bool,
}

/// When the solvers are to start.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cue {
    AtOnce,
    AfterGrowth,
}

/// What a job hands back.
enum Prepared {
    Maze { maze: Box<Maze>, label: String, notes: Vec<String>, run: Option<Run> },
    Race(Race),
}

impl Bench {
    pub(super) fn new(launch: Launch, speed: Speed) -> Result<Self> {
        let cue = if launch.paused { Cue::AtOnce } else { Cue::AfterGrowth };
        let cue = (!launch.solvers.is_empty()).then_some(cue);
        let solvers = if cue.is_some() { launch.solvers } else { vec![Solver::default()] };
        let mut bench = Self {
            maze: Arc::new(Maze::closed(launch.recipe.check()?)),
            label: launch.recipe.label(),
            edition: 0,
            run: None,
            live: None,
            solvers,
            speed,
            message: None,
            preparing: None,
            cue: None,
            starts_paused: launch.paused,
        };
        match launch.file {
            Some((path, opened)) => bench.show(of_file(&path, opened)?),
            None => bench.generate(launch.recipe, None),
        }
        bench.cue = cue;
        Ok(bench)
    }

    pub(super) fn generate(&mut self, recipe: Recipe, difficulty: Option<Difficulty>) {
        self.prepare(move |progress| {
            let plan = Plan::new(Batch::new(recipe.seed).next(&recipe, difficulty, progress)?)?;
            Ok(Prepared::Maze {
                maze: Box::new(plan.blank.clone()),
                label: plan.recipe.label(),
                notes: plan.note().into_iter().collect(),
                run: Some(Run::Generation(Playback::new(plan.script()))),
            })
        });
    }

    /// If it fails, the present maze stays.
    pub(super) fn open(&mut self, path: PathBuf, options: ReadOptions) {
        self.prepare(move |progress| of_file(&path, read::open(&path, &options, progress)?));
    }

    /// Starts the chosen solvers, cutting a generation short.
    pub(super) fn solve(&mut self) {
        self.cue = Some(Cue::AtOnce);
    }

    pub(super) fn apply(&mut self, transport: Transport) {
        match &mut self.run {
            Some(run) if self.preparing.is_none() => {
                self.live = None;
                run.apply(transport);
            }
            _ if transport == Transport::PlayOrPause && self.preparing.is_some() => {
                self.starts_paused = !self.starts_paused;
            }
            _ => {}
        }
    }

    /// Ends any run, and shows the path between the new ends.
    pub(super) fn move_end(&mut self, end: End, cell: Cell) {
        if self.has_maze() {
            self.show_path();
            Arc::make_mut(&mut self.maze).move_end(end, cell);
        }
    }

    pub(super) fn show_path(&mut self) {
        if self.has_maze() {
            (self.run, self.cue) = (None, None);
            self.live.get_or_insert_default();
        }
    }

    pub(super) fn tick(&mut self, elapsed: Duration) {
        if let Some(run) = &mut self.run {
            run.tick(elapsed, self.speed, &self.maze);
        }
        if let Some(Run::Generation(playback)) = &self.run
            && self.maze.start().is_none()
            && let Some([maze]) = playback.results()
        {
            self.maze = Arc::new(maze.clone());
        }
        let is_due = |cue| cue == Cue::AtOnce || self.growing().is_none();
        if self.has_maze() && self.cue.is_some_and(is_due) {
            let (maze, solvers) = (Arc::clone(&self.maze), self.solvers.clone());
            self.prepare(move |progress| Race::new(maze, solvers, progress).map(Prepared::Race));
        }
        if let Some(answer) = self.preparing.as_mut().and_then(|job| job.wait(PATIENCE)) {
            self.preparing = None;
            match answer {
                Ok(prepared) => self.show(prepared),
                Err(error) => self.message = Some(error.to_string()),
            }
        }
        if let Some(live) = &mut self.live {
            live.tick(&self.maze);
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.is_preparing()
            || (self.cue == Some(Cue::AtOnce) && self.has_maze())
            || self.run.as_ref().is_some_and(Run::is_busy)
            || self.live.as_ref().is_some_and(|live| live.result(&self.maze).is_none())
    }

    pub(super) fn is_preparing(&self) -> bool {
        self.preparing.is_some()
    }

    /// Whether the whole maze is known, though its growth may still be on show.
    pub(super) fn has_maze(&self) -> bool {
        !self.is_preparing() && self.maze.start().is_some()
    }

    /// The generator's lane, unless the maze is shown whole.
    pub(super) fn growing(&self) -> Option<&Lane<Maze>> {
        match &self.run {
            Some(Run::Generation(playback)) if !playback.is_finished() => playback.lanes().first(),
            _ => None,
        }
    }

    pub(super) fn search(&self) -> Option<&Search> {
        match &self.run {
            Some(Run::Search(search)) => Some(search),
            _ => None,
        }
    }

    pub(super) fn timeline(&self) -> Option<Timeline> {
        self.run.as_ref().map(Run::timeline)
    }

    pub(super) fn lane_count(&self) -> usize {
        self.search().map_or(1, |search| search.race.solvers.len())
    }

    /// The path that is drawn, or the first of a race; empty for none.
    pub(super) fn path(&self) -> &[Cell] {
        let live = self.live.as_ref().and_then(|live| live.result(&self.maze));
        let found = self.search().and_then(|search| search.result(0));
        live.map(|(path, _)| path).or(found.map(|(solution, _)| &*solution.cells)).unwrap_or(&[])
    }

    fn prepare(&mut self, work: impl FnOnce(&Progress) -> Result<Prepared> + Send + 'static) {
        self.cue = None;
        self.preparing = Some(Job::spawn(work));
    }

    fn show(&mut self, prepared: Prepared) {
        self.live = None;
        match prepared {
            Prepared::Race(race) => self.run = Some(Run::Search(Search::new(race))),
            Prepared::Maze { maze, label, notes, run } => {
                (self.maze, self.label, self.run) = (maze.into(), label, run);
                self.message = (!notes.is_empty()).then(|| notes.join("; "));
                self.edition += 1;
            }
        }
        if let Some(run) = self.run.as_mut().filter(|_| self.starts_paused) {
            run.apply(Transport::Seek(0));
            // A generation that is about to be cut short leaves the pause to the solvers.
            self.starts_paused = self.cue.is_some();
        }
    }
}

fn of_file(path: &Path, mut opened: Opened) -> Result<Prepared> {
    check_fits_a_terminal(opened.maze.shape())?;
    let name = opened.prepare_for_view(path)?;
    let Opened { maze, notes, .. } = opened;
    let label = format!("{name} {}, read as {}", maze.grid.size_label(), maze.reading);
    Ok(Prepared::Maze { maze: Box::new(maze), label, notes, run: None })
}
