//! Getting the next maze ready in the background. The open one stays until that has worked.

use std::path::Path;
use std::time::Duration;

use super::examples::{EXAMPLES, Example};
use super::options::Options;
use super::request::Load;
use crate::edit::{Baseline, Document};
use crate::error::{Result, bail};
use crate::file::{FileHandle, SharedFile, TrackedFile};
use crate::generate::CheckedRecipe;
use crate::import::{self, Opened, ReadOptions};
use crate::job::{Job, Progress, Slot};
use crate::json;
use crate::lesson::practice::Topic;
use crate::limits;
use crate::maze::{
    Algorithm, DungeonRecipe, Ends, GridKind, Mask, Maze, Movement, Recipe, Shape, Starts,
};
use crate::message::Message;
use crate::playback::{Playback, PlaybackSlots, Replay, Snapshot};
use crate::program::{Program, fresh_seed_for};

pub(crate) struct Loading {
    /// The recipe that views show: that of the last maze made, or of the one being made.
    pub(crate) draft: Recipe,
    /// What the draft goes back to if the job fails.
    last_good: Option<Recipe>,
    /// Whether the last job that was started reads a file under the reading options.
    pub(super) reads_a_file: bool,
    /// The last one that was chosen, to be read in another way.
    pub(crate) mask_file: Option<SharedFile>,
    job: Option<Job<LoadedMaze>>,
    slot: Slot,
}

/// A maze that is ready to be shown, and how it is to begin.
#[derive(Default)]
pub(crate) struct LoadedMaze {
    pub(crate) document: Document,
    pub(crate) notes: Vec<Message>,
    pub(super) generation: Option<Playback<Maze>>,
    pub(crate) snapshot: Snapshot,
    /// From the command line, to run beside the snapshot's solvers. No file gives any.
    pub(crate) programs: Vec<Program>,
    pub(super) paused: bool,
    /// Whether the snapshot was saved, and so sets all that is shown. Otherwise flags gave it.
    pub(crate) restores_view: bool,
}

impl Default for Loading {
    /// With the window's first recipe.
    fn default() -> Self {
        let draft = Recipe::new(40, 25).ends(Ends::Random);
        let (last_good, reads_a_file, mask_file, job, slot) = Default::default();
        Self { draft, last_good, reads_a_file, mask_file, job, slot }
    }
}

impl Loading {
    pub(crate) fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(|job| job.progress.share())
    }

    pub(super) fn start(
        &mut self,
        load: Load,
        options: &Options,
        slots: PlaybackSlots,
    ) -> Result<()> {
        let mut recipe = self.draft.clone();
        match &load {
            Load::Recipe(wanted) => {
                let is_reshaped = (wanted.shape, &wanted.mask, wanted.level)
                    != (recipe.shape, &recipe.mask, recipe.level);
                recipe =
                    if is_reshaped { options.fitted(wanted.clone(), 1) } else { wanted.clone() };
            }
            &Load::New(size) => {
                if let Some(size) = size.filter(|&size| size != (recipe.width, recipe.height)) {
                    ((recipe.width, recipe.height), recipe.fixed_ends) = (size, [None; 2]);
                }
                if !options.seed_locked {
                    if size.is_none() {
                        recipe = options.fitted(recipe, 1);
                    }
                    if options.picks_starts {
                        recipe.starts = Starts::Random;
                    }
                    recipe.seed = fresh_seed_for(&recipe);
                }
            }
            Load::Mask(file, _) => self.mask_file = Some(file.clone()),
            Load::Exercise(_) if !options.seed_locked => recipe.seed = fresh_seed_for(&recipe),
            _ => {}
        }
        recipe.check()?.check_viewable()?;
        self.last_good.get_or_insert(std::mem::replace(&mut self.draft, recipe.clone()));
        self.reads_a_file = matches!(load, Load::File(_));
        let reading = options.reading.clone();
        self.run(move |progress| match load {
            Load::New(_) | Load::Recipe(_) => {
                LoadedMaze::generated(CheckedRecipe::new(recipe)?, slots)
            }
            Load::Mask(file, prefix) => {
                let mask = import::read_mask(&*file, prefix)?;
                let mask = if prefix.is_empty() { mask } else { mask.trimmed() };
                let recipe = with_mask(&recipe, Some(mask));
                LoadedMaze::generated(CheckedRecipe::new(recipe)?, slots)
            }
            Load::Room(file) => {
                recipe.drawn_rooms.push(import::read_room(&*file)?);
                recipe.dungeon.rooms = recipe.dungeon.rooms.max(recipe.drawn_rooms.len() as u32);
                LoadedMaze::generated(CheckedRecipe::new(recipe)?, slots)
            }
            Load::Blank(reading) => {
                let mut room = CheckedRecipe::new(recipe.weave(0))?.open_room();
                if reading == GridKind::Tiles && room.shape() == Shape::Square {
                    (room.reading, room.gaps, room.corridor) = (reading, Vec::new(), 1);
                }
                Ok(LoadedMaze { document: Document::new(room, "Blank grid"), ..Default::default() })
            }
            Load::Example(index) => LoadedMaze::example(&EXAMPLES[index], progress),
            Load::Exercise(topic) => LoadedMaze::exercise(topic, recipe.seed, progress),
            Load::File(file) => LoadedMaze::open(file, &reading, progress),
            Load::Recovered { file, id, name } => {
                let mut loaded = LoadedMaze::open(file, &ReadOptions::default(), progress)?;
                let document = &mut loaded.document;
                (document.id, document.name) = (id, name);
                (document.file, document.baseline) = (None, Baseline::None);
                Ok(LoadedMaze { notes: Vec::new(), ..loaded })
            }
        });
        Ok(())
    }

    pub(super) fn run(
        &mut self,
        work: impl FnOnce(&Progress) -> Result<LoadedMaze> + Send + 'static,
    ) {
        self.job = Some(self.slot.start(work));
    }

    pub(super) fn cancel(&mut self) {
        self.job = None;
        if let Some(recipe) = self.last_good.take() {
            self.draft = recipe;
        }
    }

    pub(super) fn poll(&mut self, timeout: Duration) -> Option<Result<LoadedMaze>> {
        let result = Job::poll(&mut self.job, timeout)?;
        if let Ok(LoadedMaze { generation: Some(_), document, .. }) = &result {
            self.last_good.clone_from(&document.maze.recipe);
        }
        self.cancel();
        Some(result)
    }
}

impl LoadedMaze {
    pub(super) fn generated(checked: CheckedRecipe, slots: PlaybackSlots) -> Result<Self> {
        checked.blank.grid.check_viewable()?;
        Ok(Self {
            document: Document::incomplete(checked.blank.clone()),
            notes: checked.note().into_iter().map(Message::new).collect(),
            generation: Some(Playback::new(Replay::of_generator(checked), slots)),
            ..Self::default()
        })
    }

    /// Reads a maze that a view can show, and gives it the ends that it lacks.
    pub(crate) fn open(
        file: SharedFile,
        options: &ReadOptions,
        progress: &Progress,
    ) -> Result<Self> {
        let file = TrackedFile::new(file);
        let Opened { mut maze, mut notes, is_own_format, snapshot } =
            import::open(&*file, options, progress)?;
        maze.grid.check_viewable()?;
        let name = Path::new(&file.name()).file_name().unwrap_or_default().display().to_string();
        let reading = format!("{name} is read as {}, {}", maze.reading, maze.grid.size_label());
        if snapshot.is_plain() {
            notes.insert(0, reading.into());
        }
        if maze.pick_missing_ends() {
            notes.push("the file does not tell both ends, so these are picked far apart".into());
        }
        if maze.start().is_none() {
            bail!("{} is all wall", file.name());
        }
        let mut document = Document::new(maze, name);
        document.baseline = Baseline::Saved(document.version());
        document.file = Some(file).filter(|file| is_own_format && file.path().is_some());
        let restores_view = snapshot != Snapshot::default();
        Self { document, notes, restores_view, ..Self::default() }.showing(snapshot, progress)
    }

    /// Sets a finished maze up for a snapshot. A step of its generation needs that to be run again.
    pub(crate) fn showing(mut self, snapshot: Snapshot, progress: &Progress) -> Result<Self> {
        let has_programs = !self.programs.is_empty();
        self.snapshot =
            if has_programs { snapshot } else { snapshot.fitted_to(&self.document.maze) };
        self.document.caption.clone_from(&self.snapshot.caption);
        self.generation = None;
        let shows_solvers = has_programs || self.snapshot.shows_solvers();
        if let Some(step) = self.snapshot.step.filter(|_| !shows_solvers) {
            self.generation = Playback::of_made(&self.document.maze, step, progress)?;
            if self.generation.is_none() {
                let note = "its recipe makes another maze, so its generation cannot be shown";
                self.notes.push(note.into());
            }
        }
        Ok(self)
    }

    pub(super) fn exercise(topic: Topic, seed: u64, progress: &Progress) -> Result<Self> {
        let (maze, snapshot) = topic.exercise(seed, progress)?;
        let document = Document::new(maze, "Exercise");
        Self { document, restores_view: true, ..Self::default() }.showing(snapshot, progress)
    }

    fn example(example: &Example, progress: &Progress) -> Result<Self> {
        let (maze, snapshot) = json::read(example.file)?;
        let notes = vec!["Space plays, and the arrow keys step.".into()];
        let document = Document::new(maze, example.title);
        Self { document, notes, restores_view: true, ..Self::default() }.showing(snapshot, progress)
    }
}

/// About as many as the first maze has.
const USUAL_CELLS: u32 = 1000;

/// The recipe under another mask, resized so that the mask keeps its proportions.
pub(crate) fn with_mask(recipe: &Recipe, mask: Option<Mask>) -> Recipe {
    let needed = |it: &Recipe| {
        it.mask.as_ref().map_or(0, Mask::recognisable_cells).max(it.fewest_cells() as u32)
    };
    // A size that the old mask forced is not kept. Rounding leaves it a little off.
    let had = recipe.width * recipe.height;
    let had = if had <= needed(recipe) + recipe.width + recipe.height {
        had.min(USUAL_CELLS)
    } else {
        had
    };
    let was_words = recipe.usual_ends() == Ends::Across;
    let reveals = recipe.reveals && mask.is_some() && recipe.shape == Shape::Square;
    let mut recipe = Recipe { fixed_ends: [None; 2], mask, reveals, ..recipe.clone() };
    if let Some(mask) = &recipe.mask {
        if recipe.shape == Shape::Circle {
            recipe.shape = Shape::Square;
        }
        let most = if reveals { limits::REVEAL_CELLS / 2 } else { u32::MAX };
        let cells = had.min(most).max(needed(&recipe));
        let (width, height) = mask.fitting_size(recipe.shape, cells);
        (recipe.width, recipe.height) =
            (width.min(limits::WINDOW_SIDE), height.min(limits::WINDOW_SIDE));
    }
    if reveals || was_words || recipe.usual_ends() == Ends::Across {
        recipe.ends = recipe.usual_ends();
    }
    if recipe.shape != Shape::Square || reveals {
        recipe.weave = 0;
    }
    without_misfits(recipe)
}

/// The recipe without the options that its shape, its weave or its hidden picture rules out.
pub(crate) fn without_misfits(mut recipe: Recipe) -> Recipe {
    let (is_square, reveals) = (recipe.woven_shape() == Shape::Square, recipe.reveals);
    if !is_square || reveals {
        (recipe.dungeon, recipe.corridor) = (DungeonRecipe::default(), 1);
    }
    if recipe.layout_about().is_none() {
        recipe.drawn_rooms.clear();
    }
    if !is_square {
        recipe.movement = Movement::Four;
    }
    if reveals {
        recipe.loops = 0;
    }
    // The chosen algorithm may need rows that are not there.
    if recipe.misfit().is_some() { recipe.algorithm(Algorithm::default()) } else { recipe }
}

/// Refuses a shape that text cannot draw.
pub(crate) fn check_fits_a_terminal(shape: Shape) -> Result<()> {
    if shape != Shape::Square {
        bail!(
            "a terminal shows only square mazes; a {shape} maze needs the window, or a picture such as svg"
        );
    }
    Ok(())
}
