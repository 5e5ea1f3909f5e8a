//! Running a user's own solver or micromouse, and grading it. Only a command that the user has
//! typed becomes a [`Program`]: no file, link or setting holds one.

mod diagnosis;
pub(crate) mod grade;
mod input;
mod mouse;
mod process;
mod solver;
mod transcript;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub(crate) use input::Input;

use crate::algorithm::About;
use crate::error::{Result, bail, invalid};
use crate::generate::{fresh_seed, shell_flags};
use crate::job::Progress;
use crate::limits;
use crate::maze::{Ends, Maze, NORTH, Recipe, Shape};
use crate::message::printable;
use crate::platform::{IS_BROWSER, python};
use crate::solve::{Expectation, MOUSE, PROGRAM, Recording};

/// The cells across a contest maze, which many mice take for granted.
pub(crate) const CONTEST_SIDE: u32 = 16;
const MOST_TITLE_LETTERS: usize = 24;
const MEMORY: u64 = 1 << 30;
/// Python takes over half of this to hold a cell's JSON.
const MEMORY_PER_CELL: u64 = 2 << 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Protocol {
    /// It gets the whole maze, and prints its steps and its answer.
    #[default]
    Solver,
    /// The protocol of the mms simulator.
    Mouse,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Program {
    /// As typed.
    pub(crate) command: String,
    pub(crate) protocol: Protocol,
    /// A mouse has none.
    pub(crate) input: Input,
    /// Without one, a solver may give the shortest or the cheapest path, and a mouse any.
    pub(crate) expectation: Option<Expectation>,
    /// For one run. Without one, the protocol's own applies.
    pub(crate) timeout: Option<Duration>,
}

impl Program {
    pub(crate) fn is_mouse(&self) -> bool {
        self.protocol == Protocol::Mouse
    }

    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn about(&self) -> &'static About {
        if self.is_mouse() { MOUSE } else { PROGRAM }
    }

    /// Runs it once. What it does wrong is in the recording; an error means that it did not run.
    pub(crate) fn record(&self, maze: &Arc<Maze>, progress: &Progress) -> Result<Recording> {
        self.run(maze, mouse::Stop::WhenIdle, progress)
    }

    fn run(&self, maze: &Arc<Maze>, stop: mouse::Stop, progress: &Progress) -> Result<Recording> {
        if IS_BROWSER {
            bail!("a browser cannot run a program");
        }
        self.check_fits(maze)?;
        match self.protocol {
            Protocol::Solver => solver::run(self, maze, progress),
            Protocol::Mouse => mouse::run(self, maze, stop, progress),
        }
    }

    pub(crate) fn check_fits(&self, maze: &Maze) -> Result<()> {
        let (cells, most, who) = match self.protocol {
            _ if maze.shape() == Shape::Weave => {
                bail!("a program cannot run on a weave, where two cells share a point")
            }
            Protocol::Mouse if maze.shape() != Shape::Square => {
                bail!("a mouse runs on square cells, and this maze has the {} shape", maze.shape())
            }
            Protocol::Mouse if maze.has_doors() => {
                bail!("a mouse cannot use keys, and this maze has locked doors")
            }
            Protocol::Mouse => (maze.cells.len(), limits::MOUSE_CELLS, "mouse"),
            Protocol::Solver => (maze.cells.len(), limits::PROGRAM_CELLS, "program"),
        };
        limits::check(&format!("a maze for a {who}"), most, "cells", cells)
    }

    /// The program and its arguments, split as a shell would but with nothing expanded.
    pub(crate) fn words(&self) -> Result<Vec<String>> {
        // Where a backslash separates folders, it escapes nothing.
        let is_separator = std::path::is_separator('\\');
        let command = self.command.replace('\\', if is_separator { "/" } else { "\\" });
        match shlex::split(&command) {
            Some(words) if words.is_empty() => {
                Err(invalid!("the command is empty; write one such as {} solver.py", python!()))
            }
            words => words.ok_or_else(|| invalid!("a quotation mark is not closed in {command}")),
        }
    }

    /// The file that holds its code, without its folder: `bfs.py` for `python3 -u src/bfs.py`.
    pub(crate) fn title(&self) -> String {
        let words = self.words().unwrap_or_default();
        let is_file = |word: &&String| !word.contains(' ') && Path::new(word).is_file();
        let file = words.iter().skip(1).find(is_file).or(words.first());
        let name = file.and_then(|file| Path::new(file).file_name()?.to_str());
        printable(name.unwrap_or("Your program")).chars().take(MOST_TITLE_LETTERS).collect()
    }

    /// The flags that run it again, ready for a shell.
    pub(crate) fn flags(&self) -> String {
        let mut options =
            vec![(if self.is_mouse() { "mouse" } else { "program" }, self.command.clone())];
        options.extend(
            (self.input != Input::default() && !self.is_mouse())
                .then(|| ("input", self.input.to_string())),
        );
        options.extend(self.expectation.map(|expectation| ("expect", expectation.to_string())));
        options.extend(self.timeout.map(|timeout| ("timeout", timeout.as_secs_f64().to_string())));
        shell_flags(&options)
    }
}

/// The most bytes that a program may use, with all that it starts.
fn memory_limit(maze: &Maze) -> u64 {
    MEMORY + MEMORY_PER_CELL * maze.cells.len() as u64
}

/// Gives a maze a mouse's ends, unless it suits one already, and then tells what it did.
pub(crate) fn fit_to_a_mouse(maze: &mut Maze) -> Option<String> {
    let [start, goal] =
        (!maze.suits_a_mouse()).then(|| maze.mouse_ends())?.map(|cell| maze.grid.point(cell));
    maze.set_ends(start, goal).ok()?;
    Some(format!(
        "a mouse starts at the bottom left and makes for the middle, so the ends are now {start} and {goal}"
    ))
}

/// A fresh seed for a recipe. For a mouse, the start then opens only to the north if it can, since
/// contests promise that and some mice rely on it.
pub(crate) fn fresh_seed_for(recipe: &Recipe) -> u64 {
    const TRIES: usize = 24;
    let is_for_a_mouse = recipe.ends == Ends::Micromouse
        && (recipe.width as usize * recipe.height as usize) <= (4 * CONTEST_SIDE as usize).pow(2);
    let suits =
        |&seed: &u64| recipe.clone().seed(seed).generate().is_ok_and(|maze| starts_north(&maze));
    let mut seeds = std::iter::repeat_with(fresh_seed).take(if is_for_a_mouse { TRIES } else { 0 });
    seeds.find(suits).unwrap_or_else(fresh_seed)
}

fn starts_north(maze: &Maze) -> bool {
    maze.ends[0].is_some_and(|start| maze.bits(start).links().eq([NORTH]))
}
