//! How a view starts: what the command line hands over, and the first maze.

use std::time::Duration;

use super::book::BookDocument;
use super::loading::{LoadedMaze, Loading};
use super::parts::Workbench;
use crate::appearance::WallStyle;
use crate::edit::Document;
use crate::error::Result;
use crate::generate::CheckedRecipe;
use crate::import::{ReadOptions, StripSource};
use crate::lesson::practice::Topic;
use crate::maze::options::{GivenOptions, SIZE};
use crate::maze::{Maze, Recipe};
use crate::message::Message;
use crate::playback::{Snapshot, Speed};
use crate::program::Program;

/// A first maze that is ready within this time shows in the first frame.
const FIRST_MAZE_TIMEOUT: Duration = Duration::from_millis(250);

/// All of it has been checked. Where a flag was not given, the view or its settings decide.
pub(crate) struct Launch {
    /// With the view's default size and ends, where the flags gave none.
    pub(crate) recipe: Recipe,
    /// Which options the flags gave.
    pub(crate) given: GivenOptions,
    /// Whether nobody has asked for this very maze, so that a view may choose its size and starts.
    pub(crate) picks_seed: bool,
    pub(crate) style: Option<WallStyle>,
    /// The file to show in place of a new maze.
    pub(crate) file: Option<LoadedMaze>,
    /// A plan to show in the book editor.
    pub(crate) book: Option<BookDocument>,
    /// How to read the first file that the user opens.
    pub(crate) reading: ReadOptions,
    pub(crate) speed: Option<Speed>,
    /// Its solvers run when generation has finished. A file has had it applied already.
    pub(crate) snapshot: Snapshot,
    /// The user's programs, which run beside those solvers.
    pub(crate) programs: Vec<Program>,
    /// With solvers, the maze is made at once and their run waits at step 0.
    pub(crate) paused: bool,
    /// Takes the place of the first maze. The recipe's seed picks it.
    pub(crate) exercise: Option<Topic>,
    pub(crate) tiles: Option<StripSource>,
    /// Shown with a first maze that is generated.
    pub(crate) notes: Vec<Message>,
}

impl Launch {
    /// The window's first maze when no flag says otherwise.
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            recipe: Loading::default().draft.seed(seed),
            given: GivenOptions::default(),
            picks_seed: false,
            style: None,
            file: None,
            book: None,
            reading: ReadOptions::default(),
            speed: None,
            snapshot: Snapshot::default(),
            programs: Vec::new(),
            paused: false,
            exercise: None,
            tiles: None,
            notes: Vec::new(),
        }
    }
}

impl Workbench<'_> {
    /// Shows the grid of a first maze that is not there yet.
    pub(crate) fn show_blank(&mut self, recipe: &Recipe) -> Result<()> {
        let blank = Maze { recipe: Some(recipe.clone()), ..Maze::closed(recipe.check()?) };
        (self.editor.document, self.loading.draft) = (Document::incomplete(blank), recipe.clone());
        self.document_changed();
        Ok(())
    }

    /// `speed` is the remembered one, for a launch that gives none.
    pub(crate) fn launch(&mut self, launch: Launch, speed: Speed) -> Result<()> {
        let Launch { recipe, file, snapshot, programs, paused, notes, .. } = launch;
        self.options.speed = launch.speed.unwrap_or(speed);
        self.options.reading = launch.reading;
        self.options.size_chosen = launch.given.has(SIZE);
        self.loading.draft = recipe.clone();
        if let Some(book) = launch.book {
            (self.book.document, self.book.openings) = (book, 1);
        }
        if let Some(file) = file {
            self.open(LoadedMaze { paused, ..file })?;
            self.options.speed = launch.speed.unwrap_or(self.options.speed);
            return Ok(());
        }
        self.show_blank(&recipe)?;
        let slots = self.generation.slots.clone();
        let exercise = launch.exercise;
        self.loading.run(move |progress| {
            if let Some(topic) = exercise {
                let mut loaded = LoadedMaze::exercise(topic, recipe.seed, progress)?;
                (loaded.document.caption, loaded.notes) = (snapshot.caption, notes);
                return Ok(loaded);
            }
            let mut loaded = LoadedMaze::generated(CheckedRecipe::new(recipe)?, slots)?;
            loaded.document.caption.clone_from(&snapshot.caption);
            loaded.notes.extend(notes);
            Ok(LoadedMaze { snapshot, programs, paused, ..loaded })
        });
        self.loading.poll(FIRST_MAZE_TIMEOUT).map_or(Ok(()), |loaded| self.open(loaded?))
    }
}
