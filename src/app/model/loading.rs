//! Getting the next maze ready, off the main thread. The present one stays until that has worked.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;

use super::document::Current;
use super::examples::EXAMPLES;
use super::generation::Generation;
use super::notices::Notices;
use super::options::{Mode, Options};
use super::order::Order;
use super::solving::Solving;
use super::{Pace, Stage};
use crate::difficulty::{Batch, Difficulty};
use crate::edit::Document;
use crate::error::Result;
use crate::formats::read::{self, Opened, ReadOptions};
use crate::generate::{Mask, Plan, Recipe, fresh_seed};
use crate::job::{Job, Progress};
use crate::launch::Launch;
use crate::limits;
use crate::maze::{Maze, Shape};
use crate::playback::{Playback, Transport};
use crate::solve::Solver;

/// The recipe that the panel shows: that of the last maze made, or of the one on its way.
#[derive(Resource, Deref)]
pub(crate) struct Draft(Recipe);

/// `--as`, `--wall` and `--invert`, for the next file that is opened.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct ReadAs(ReadOptions);

#[derive(Resource, Default)]
pub(crate) struct Loading {
    job: Option<Job<Arrival>>,
    /// It waits for the job to end, since setting up a large maze cannot be stopped halfway.
    next: Option<Work>,
    /// What the draft goes back to if the job fails.
    last_good: Option<Recipe>,
}

type Work = Box<dyn FnOnce(&Progress) -> Result<Arrival> + Send + Sync>;

/// A maze that is ready to be shown, and how it is to begin.
pub(super) struct Arrival {
    document: Document,
    generation: Option<Playback<Maze>>,
    pub(super) notes: Vec<String>,
    pub(super) solvers: Vec<Solver>,
    pub(super) paused: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Draft(Launch::new(0).recipe))
        .init_resource::<Loading>()
        .init_resource::<ReadAs>()
        .add_systems(Update, (obey, receive).chain().in_set(Stage::Replace));
}

/// Sets the first maze on its way.
pub(super) fn launch(world: &mut World, launch: Launch) {
    world.insert_resource(ReadAs(launch.later_read_options()));
    let Launch { recipe, file, solvers, paused, .. } = launch;
    world.insert_resource(Draft(recipe.clone()));
    world.resource_mut::<Loading>().start(move |_| {
        let arrival = match file {
            Some((path, opened)) => Arrival::opened(&path, opened)?,
            None => Arrival::generated(recipe)?,
        };
        Ok(Arrival { solvers, paused, ..arrival })
    });
}

impl Loading {
    pub(crate) fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(|job| job.progress().share())
    }

    fn start(&mut self, work: impl FnOnce(&Progress) -> Result<Arrival> + Send + Sync + 'static) {
        match &self.job {
            Some(job) => {
                job.progress().cancel();
                self.next = Some(Box::new(work));
            }
            None => self.job = Some(Job::spawn(work)),
        }
    }

    fn make(
        &mut self,
        recipe: Recipe,
        difficulty: Option<Difficulty>,
        draft: &mut Draft,
    ) -> Result<()> {
        limits::check_viewable(&recipe.check()?)?;
        self.last_good.get_or_insert(std::mem::replace(&mut draft.0, recipe.clone()));
        self.start(move |progress| {
            Arrival::generated(Batch::new(recipe.seed).next(&recipe, difficulty, progress)?)
        });
        Ok(())
    }
}

impl Arrival {
    pub(super) fn standing(document: Document) -> Self {
        Self { document, generation: None, notes: Vec::new(), solvers: Vec::new(), paused: false }
    }

    pub(super) fn generated(recipe: Recipe) -> Result<Self> {
        let plan = Plan::new(recipe)?;
        let document =
            Document { complete: false, ..Document::new(plan.blank.clone(), "Edited maze") };
        Ok(Self {
            notes: plan.note().into_iter().collect(),
            generation: Some(Playback::new(plan.script())),
            ..Self::standing(document)
        })
    }

    fn opened(path: &Path, mut opened: Opened) -> Result<Self> {
        let name = opened.prepare_for_view(path)?;
        let Opened { maze, mut notes, is_own_format } = opened;
        notes.insert(0, format!("{name} is read as {}, {}", maze.reading, maze.grid.size_label()));
        let document = Document {
            path: (is_own_format && path.is_file()).then(|| path.to_owned()),
            ..Document::new(maze, name)
        };
        Ok(Self { notes, ..Self::standing(document) })
    }

    fn blank(recipe: &Recipe) -> Result<Self> {
        Ok(Self::standing(Document::new(Plan::new(recipe.clone())?.open_room(), "Blank grid")))
    }
}

/// The recipe under another mask, resized so that the mask keeps its proportions.
pub(crate) fn with_mask(recipe: &Recipe, mask: Option<Mask>) -> Recipe {
    let mut recipe = Recipe { fixed_ends: [None; 2], ..recipe.clone() };
    if let Some(mask) = &mask {
        if recipe.shape == Shape::Circle {
            recipe.shape = Shape::Square;
        }
        let (width, height) = mask.fitting_size(recipe.shape, recipe.width * recipe.height);
        (recipe.width, recipe.height) =
            (width.min(limits::WINDOW_SIDE), height.min(limits::WINDOW_SIDE));
    }
    with_fitting_algorithm(Recipe { mask, ..recipe })
}

/// Falls back on the default algorithm where the chosen one needs rows that are not there.
fn with_fitting_algorithm(recipe: Recipe) -> Recipe {
    if recipe.misfit().is_some() { recipe.algorithm(crate::Algorithm::default()) } else { recipe }
}

fn obey(
    mut orders: MessageReader<Order>,
    mut loading: ResMut<Loading>,
    mut draft: ResMut<Draft>,
    (options, read_as, current): (Res<Options>, Res<ReadAs>, Res<Current>),
    mut notices: ResMut<Notices>,
) {
    for order in orders.read() {
        let mut started = Ok(());
        match order.clone() {
            Order::NewMaze if options.seed_locked => {
                started = loading.make(draft.clone(), None, &mut draft);
            }
            Order::NewMaze => {
                let recipe = Recipe { seed: fresh_seed(), fixed_ends: [None; 2], ..draft.clone() };
                started = loading.make(recipe, options.difficulty, &mut draft);
            }
            Order::Make(recipe) => started = loading.make(recipe, None, &mut draft),
            Order::UseMask(path) => {
                let recipe = draft.clone();
                loading.start(move |_| {
                    let recipe = with_mask(&recipe, Some(read::open_mask(&path)?));
                    limits::check_viewable(&recipe.check()?)?;
                    Arrival::generated(recipe)
                });
            }
            Order::BlankGrid => {
                let recipe = draft.clone();
                loading.start(move |_| Arrival::blank(&recipe));
            }
            Order::Example(index) => loading.start(move |_| EXAMPLES[index].arrival()),
            Order::Open(path) => open(&mut loading, path, read_as.clone()),
            // Not the first maze, which would leave nothing to show.
            Order::Cancel if current.exists() => {
                (loading.job, loading.next) = (None, None);
                draft.0 = loading.last_good.take().unwrap_or_else(|| draft.clone());
            }
            _ => {}
        }
        if let Err(error) = started {
            notices.fail(&error);
        }
    }
}

fn open(loading: &mut Loading, path: PathBuf, options: ReadOptions) {
    loading.start(move |progress| Arrival::opened(&path, read::open(&path, &options, progress)?));
}

pub(super) fn receive(
    (mut loading, mut draft, mut current): (ResMut<Loading>, ResMut<Draft>, ResMut<Current>),
    (mut generation, mut solving): (ResMut<Generation>, ResMut<Solving>),
    (mut mode, mut options): (ResMut<Mode>, ResMut<Options>),
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
    mut has_begun: Local<bool>,
) {
    // A small maze shows in the frame that asked for it, and the first one in the first frame.
    let patience =
        Duration::from_millis(if std::mem::replace(&mut *has_begun, true) { 2 } else { 250 });
    let Some(job) = &mut loading.job else { return };
    pace.busy = true;
    let Some(answer) = job.wait(patience) else { return };
    if let Some(work) = loading.next.take() {
        loading.job = Some(Job::spawn(work));
        return;
    }
    let last_good = std::mem::take(&mut *loading).last_good;
    let mut arrival = match answer {
        Ok(arrival) => arrival,
        Err(error) => {
            draft.0 = last_good.unwrap_or_else(|| draft.clone());
            return notices.fail(&error);
        }
    };
    if current.exists() {
        notices.0.clear();
    }
    arrival.notes.iter().for_each(|note| notices.tell(note));
    if current.document().unsaved {
        notices.tell("your edited maze is not lost: Undo brings it back");
    }
    if let Some(playback) = &mut arrival.generation {
        draft.0 = arrival.document.maze.recipe.clone().unwrap_or_else(|| draft.clone());
        playback.paused = arrival.paused;
        if !arrival.solvers.is_empty() && arrival.paused {
            playback.apply(Transport::Finish);
        }
        if arrival.solvers.is_empty() && arrival.paused {
            *mode = Mode::Make;
        }
    }
    current.editor.replace(arrival.document);
    current.note_replaced();
    generation.playback = arrival.generation;
    solving.stop();
    if !arrival.solvers.is_empty() {
        options.choose_solvers(&arrival.solvers);
        *mode = Mode::Solve;
        solving.request(arrival.paused);
    }
}
