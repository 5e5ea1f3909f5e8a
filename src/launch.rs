//! What the command line hands to the window or the terminal view.

use std::path::{Path, PathBuf};

use crate::difficulty::Difficulty;
use crate::error::{Error, Result};
use crate::formats::read::{Opened, ReadOptions};
use crate::generate::Recipe;
use crate::limits;
use crate::maze::Shape;
use crate::playback::Speed;
use crate::solve::Solver;
use crate::tiles::StripSource;

/// All of it has been checked. Where a flag was not given, the view or its settings decide.
#[derive(Clone, Debug)]
pub(crate) struct Launch {
    /// With the view's default size and ends, where the flags gave none.
    pub(crate) recipe: Recipe,
    pub(crate) size_given: bool,
    /// For later mazes. The first one's seed has already been picked by it.
    pub(crate) difficulty: Option<Difficulty>,
    /// The file to show in place of a new maze.
    pub(crate) file: Option<(PathBuf, Opened)>,
    pub(crate) read_options: ReadOptions,
    pub(crate) speed: Option<Speed>,
    /// To run as soon as the maze stands. Several make a race.
    pub(crate) solvers: Vec<Solver>,
    /// With solvers, the maze is made at once and their run waits at step 0.
    pub(crate) paused: bool,
    pub(crate) tiles: Option<StripSource>,
}

impl Opened {
    /// Makes sure that a view can show the maze and that it has both ends, and gives its name.
    pub(crate) fn prepare_for_view(&mut self, path: &Path) -> Result<String> {
        limits::check_viewable(&self.maze.grid)?;
        if self.maze.pick_missing_ends() {
            self.notes
                .push("the file does not tell both ends, so these are picked far apart".to_owned());
        }
        if self.maze.start().is_none() {
            return Err(Error::invalid(format!("{} is all wall", path.display())));
        }
        let name = path.file_name().filter(|&name| name != "-");
        Ok(name.map_or("Piped maze".into(), |name| name.to_string_lossy()).into_owned())
    }
}

impl Launch {
    /// For files that are opened later. Flags meant for the first would silently misread them.
    pub(crate) fn later_read_options(&self) -> ReadOptions {
        if self.file.is_some() { ReadOptions::default() } else { self.read_options.clone() }
    }

    /// The window's first maze when no flag says otherwise.
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            recipe: Recipe::new(40, 25).seed(seed).ends(crate::Ends::Random),
            size_given: false,
            difficulty: None,
            file: None,
            read_options: ReadOptions::default(),
            speed: None,
            solvers: Vec::new(),
            paused: false,
            tiles: None,
        }
    }
}

/// Refuses a shape that text cannot draw.
pub(crate) fn check_fits_a_terminal(shape: Shape) -> Result<()> {
    if shape == Shape::Square {
        return Ok(());
    }
    Err(Error::invalid(format!(
        "a terminal shows only square mazes; a {shape} maze needs the window, or a picture such as svg"
    )))
}
