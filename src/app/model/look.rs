//! The tile strip in use. One from a file is loaded again whenever it is saved.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use bevy::prelude::*;

use super::parts::{Part, Remembered};
use super::schedule::{AppSystems, FrameBudget};
use crate::error::Result;
use crate::import::StripSource;
use crate::job::{Job, Progress, Slot};
use crate::maze::{Maze, Shape};
use crate::tiles::{Look, Strip};
use crate::workbench::Notices;

const POLL_INTERVAL: Duration = Duration::from_millis(250);

/// Asks an idle window for a frame, from any thread.
#[derive(Resource, Clone)]
pub(crate) struct Waker(pub(crate) Arc<dyn Fn() + Send + Sync>);

/// Whatever depends on the strip watches this resource for changes.
#[derive(Resource)]
pub(crate) struct Tiles {
    pub(crate) source: StripSource,
    pub(crate) strip: Strip,
    stamp: Stamp,
}

/// A file's time and length: enough to tell that it has been saved again.
type Stamp = Option<(SystemTime, u64)>;

impl Tiles {
    /// The squares from one cell to the next.
    pub(crate) fn period(&self, maze: &Maze) -> u32 {
        if maze.shape() == Shape::Square {
            self.strip.period(maze.reading, maze.corridor)
        } else {
            1
        }
    }

    fn warn(&self, notices: &mut Notices) {
        self.strip.warnings.iter().for_each(|warning| notices.info(warning.clone()));
        if let Some(missing) =
            self.strip.tileset.as_ref().and_then(|set| set.describe_missing(|_| true))
        {
            notices.info(format!("a square is pink where it needs the {missing}"));
        }
    }

    fn load(source: StripSource) -> Result<Self> {
        let stamp = stamp_of(&source);
        Ok(Self { strip: source.load()?, source, stamp })
    }
}

#[derive(Resource, Default)]
pub(crate) struct TileLoader {
    loading: Option<Job<Tiles>>,
    watching: Option<Job<(Result<Tiles>, Stamp)>>,
    slots: [Slot; 2],
    /// The last one from a file, which stays on offer beside the built-in looks.
    pub(crate) own: Option<(StripSource, Strip)>,
}

impl TileLoader {
    pub(crate) fn load(&mut self, source: StripSource) {
        self.loading = Some(self.slots[0].start(move |_| Tiles::load(source)));
    }

    fn watch(&mut self, source: StripSource, stamp: Stamp, waker: Waker) {
        self.watching = stamp.map(|_| {
            self.slots[1].start(move |progress| {
                let result = wait_for_change(&source, stamp, progress)?;
                progress.report(1, 1)?;
                waker.0();
                Ok(result)
            })
        });
    }
}

pub(super) fn plugin(app: &mut App) {
    let tiles = Tiles::load(StripSource::BuiltIn(Look::default()));
    let systems = (receive_tiles, watch_tiles.run_if(resource_changed::<Tiles>));
    app.insert_resource(tiles.expect("the built-in strips are tested"))
        .init_resource::<TileLoader>()
        .insert_resource(Waker(Arc::new(|| {})))
        .add_systems(PreUpdate, systems.chain().in_set(AppSystems::Path));
}

/// Loads the look that a flag or the settings name, before the first frame.
pub(super) fn launch(world: &mut World, source: StripSource) {
    let own = world.resource::<Remembered>().own_tiles().filter(|own| *own != source);
    world.resource_mut::<TileLoader>().own =
        own.and_then(|own| Some((own.clone(), own.load().ok()?)));
    match Tiles::load(source) {
        Ok(tiles) => {
            tiles.warn(&mut world.resource_mut::<Part<Notices>>());
            world.insert_resource(tiles);
        }
        Err(error) => world.resource_mut::<Part<Notices>>().error(&error),
    }
}

fn watch_tiles(tiles: Res<Tiles>, waker: Res<Waker>, mut loader: ResMut<TileLoader>) {
    loader.watch(tiles.source.clone(), tiles.stamp, waker.clone());
    if matches!(tiles.source, StripSource::File { .. }) {
        loader.own = Some((tiles.source.clone(), tiles.strip.clone()));
    }
}

fn receive_tiles(
    (mut tiles, mut loader, waker): (ResMut<Tiles>, ResMut<TileLoader>, Res<Waker>),
    mut remembered: ResMut<Remembered>,
    mut notices: ResMut<Part<Notices>>,
    mut budget: ResMut<FrameBudget>,
) {
    // The watcher wakes the window just before it gives its result.
    let has_news = loader.watching.as_ref().is_some_and(|job| job.progress.share() > 0.0);
    budget.busy |= has_news || loader.loading.is_some();
    match Job::poll(&mut loader.watching, Duration::ZERO) {
        Some(Ok((Ok(new), _))) => {
            notices.clear_errors();
            *tiles = new;
        }
        Some(Ok((Err(error), stamp))) => {
            notices.error(&error);
            loader.watch(tiles.source.clone(), stamp, waker.clone());
        }
        _ => {}
    }
    match Job::poll(&mut loader.loading, Duration::ZERO) {
        Some(Ok(new)) => {
            remembered.set_tiles(&new.source);
            if matches!(new.source, StripSource::File { .. }) && remembered.own_tiles().is_none() {
                notices
                    .info("there is no room to remember these tiles, so load them again next time");
            }
            new.warn(&mut notices);
            *tiles = new;
        }
        Some(Err(error)) => notices.error(&error),
        None => {}
    }
}

/// Waits until the file has changed, and loads it. One that does not load is taken to be half
/// written, until it has stayed so for a while.
fn wait_for_change(
    source: &StripSource,
    seen: Stamp,
    progress: &Progress,
) -> Result<(Result<Tiles>, Stamp)> {
    const POLLS_BEFORE_GIVING_UP: u32 = 4;
    let (mut last, mut polls_unchanged) = (seen, 0);
    loop {
        std::thread::sleep(POLL_INTERVAL);
        progress.check()?;
        let stamp = stamp_of(source);
        polls_unchanged =
            if std::mem::replace(&mut last, stamp) == stamp { polls_unchanged + 1 } else { 0 };
        if stamp.is_some() && stamp != seen {
            let loaded = Tiles::load(source.clone());
            if loaded.is_ok() || polls_unchanged >= POLLS_BEFORE_GIVING_UP {
                return Ok((loaded, stamp));
            }
        }
    }
}

fn stamp_of(source: &StripSource) -> Stamp {
    let StripSource::File { path, .. } = source else { return None };
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
