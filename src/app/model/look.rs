//! The tile strip in use. One from a file is loaded again whenever it is saved.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use bevy::prelude::*;

use super::notices::Notices;
use super::options::Remembered;
use super::order::Order;
use super::{Pace, Stage};
use crate::error::Result;
use crate::job::{Job, Progress};
use crate::tiles::{Look, Strip, StripSource};

const LOOK_AT_FILE_EVERY: Duration = Duration::from_millis(250);

/// Asks an idle window for a frame, from any thread.
#[derive(Resource, Clone)]
pub(crate) struct Waker(pub(crate) Arc<dyn Fn() + Send + Sync>);

#[derive(Resource)]
pub(crate) struct Tiles {
    pub(crate) source: StripSource,
    pub(crate) strip: Strip,
    /// Counts up with each strip.
    pub(crate) serial: u64,
    loading: Option<Job<Loaded>>,
    watching: Option<Job<(Result<Loaded>, Stamp)>>,
}

/// A file's time and length: enough to tell that it has been saved again.
type Stamp = Option<(SystemTime, u64)>;

struct Loaded {
    source: StripSource,
    strip: Strip,
    stamp: Stamp,
}

impl Loaded {
    fn of(source: StripSource) -> Result<Self> {
        let stamp = stamp_of(&source);
        Ok(Self { strip: source.load()?, source, stamp })
    }
}

pub(super) fn plugin(app: &mut App) {
    let source = StripSource::BuiltIn(Look::default());
    let strip = source.load().expect("the built-in strips are tested");
    app.insert_resource(Tiles { source, strip, serial: 0, loading: None, watching: None })
        .insert_resource(Waker(Arc::new(|| {})))
        .add_systems(Update, load.in_set(Stage::Orders));
}

/// Puts on the look that a flag or the settings name, before the first frame.
pub(super) fn launch(world: &mut World, source: StripSource) {
    let waker = world.resource::<Waker>().clone();
    match Loaded::of(source) {
        Ok(loaded) => world.resource_mut::<Tiles>().put_on(loaded, waker),
        Err(error) => world.resource_mut::<Notices>().fail(&error),
    }
}

impl Tiles {
    fn put_on(&mut self, Loaded { source, strip, stamp }: Loaded, waker: Waker) {
        (self.source, self.strip) = (source, strip);
        self.serial += 1;
        self.watch_from(stamp, waker);
    }

    fn watch_from(&mut self, stamp: Stamp, waker: Waker) {
        let source = self.source.clone();
        self.watching = stamp.map(|_| {
            Job::spawn_then(move |progress| watch(&source, stamp, progress), move || waker.0())
        });
    }
}

fn load(
    mut orders: MessageReader<Order>,
    mut tiles: ResMut<Tiles>,
    waker: Res<Waker>,
    mut remembered: ResMut<Remembered>,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
) {
    for order in orders.read() {
        if let Order::SetTiles(source) = order.clone() {
            tiles.loading = Some(Job::spawn(move |_| Loaded::of(source)));
        }
    }
    pace.busy |= tiles.loading.is_some();
    match Job::finished(&mut tiles.loading) {
        Some(Ok(loaded)) => {
            remembered.set_tiles(&loaded.source);
            tiles.put_on(loaded, waker.clone());
        }
        Some(Err(error)) => notices.fail(&error),
        None => {}
    }
    match Job::finished(&mut tiles.watching) {
        Some(Ok((Ok(loaded), _))) => {
            notices.0.retain(|notice| !notice.is_error);
            tiles.put_on(loaded, waker.clone());
        }
        Some(Ok((Err(error), stamp))) => {
            notices.fail(&error);
            tiles.watch_from(stamp, waker.clone());
        }
        _ => {}
    }
}

/// Waits until the file has changed, and loads it. One that does not load is taken to be half
/// written, until it has stayed so for a while.
fn watch(
    source: &StripSource,
    seen: Stamp,
    progress: &Progress,
) -> Result<(Result<Loaded>, Stamp)> {
    const LOOKS_BEFORE_GIVING_UP: u32 = 4;
    let (mut last, mut looks_unchanged) = (seen, 0);
    loop {
        std::thread::sleep(LOOK_AT_FILE_EVERY);
        progress.check()?;
        let stamp = stamp_of(source);
        looks_unchanged =
            if std::mem::replace(&mut last, stamp) == stamp { looks_unchanged + 1 } else { 0 };
        if stamp.is_some() && stamp != seen {
            let loaded = Loaded::of(source.clone());
            if loaded.is_ok() || looks_unchanged >= LOOKS_BEFORE_GIVING_UP {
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
