//! The clocks of all that moves: a step, the markers' arrival, and each path as it draws itself.
//! Only what is drawn lags behind. The workbench is always at the end of each motion.

use bevy::prelude::*;

use super::parts::{Remembered, ViewParam};
use super::schedule::{AppSystems, FrameBudget};
use crate::maze::Cell;
use crate::solve::Solver;
use crate::workbench::ViewState;

const LANES: usize = Solver::MOST_IN_A_RACE;
/// In steps per second. Above it a step has too few frames to move in.
const FASTEST_WITH_MOTION: f64 = 30.0;
/// In seconds.
const LONGEST_STEP: f64 = 0.3;
const MARKERS: f64 = 0.4;
const PATH: f64 = 0.8;

#[derive(Resource, Default)]
pub(crate) struct Clocks {
    pub(crate) step: Tween,
    pub(crate) markers: Tween,
    pub(crate) paths: [Tween; LANES],
    seen: Scene,
}

/// The default one is over.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tween {
    seconds: f64,
    left: f64,
}

impl Tween {
    fn new(seconds: f64, delay: f64) -> Self {
        Self { seconds, left: seconds + delay }
    }

    pub(crate) fn is_over(self) -> bool {
        self.left <= 0.0
    }

    /// From 0 to 1, gently at both ends.
    pub(crate) fn share(self) -> f64 {
        let even = if self.is_over() { 1.0 } else { (1.0 - self.left / self.seconds).max(0.0) };
        even * even * (3.0 - 2.0 * even)
    }
}

/// What begins and ends a motion.
#[derive(Clone, Copy, Default, PartialEq)]
struct Scene {
    document: u64,
    ends: [Option<Cell>; 2],
    is_grown: bool,
    is_race: bool,
    step: u64,
    has_result: [bool; LANES],
}

impl Scene {
    fn of(view: ViewState) -> Self {
        let lanes = (0..view.lanes()).filter_map(|lane| view.run_state(lane));
        Self {
            document: view.document().id,
            ends: view.maze().ends,
            is_grown: view.is_finished(),
            is_race: view.race().is_some(),
            step: lanes.map(|state| state.steps).max().unwrap_or(0),
            has_result: std::array::from_fn(|lane| {
                view.race().and_then(|it| it.result(lane)).is_some()
            }),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clocks>().add_systems(Update, follow.in_set(AppSystems::Cells));
}

fn follow(
    (view, remembered): (ViewParam, Res<Remembered>),
    (mut clocks, mut budget): (ResMut<Clocks>, ResMut<FrameBudget>),
) {
    let (view, clocks) = (view.get(), &mut *clocks);
    let now = Scene::of(view);
    let before = std::mem::replace(&mut clocks.seen, now);
    let is_same_maze = now.document == before.document;
    let is_same_run = is_same_maze && now.is_race == before.is_race;
    let is_dragged = is_same_maze && before.is_grown && now.ends != before.ends;
    if remembered.reduced_motion || is_dragged || !is_same_run {
        *clocks = Clocks { seen: now, ..default() };
    }
    if remembered.reduced_motion || is_dragged {
        return;
    }

    if now.step != before.step {
        let is_playing = view.timeline().is_some_and(|run| !run.paused);
        let rate = if is_playing { view.rate().unwrap_or(f64::INFINITY) } else { 0.0 };
        let moves = is_same_run && now.step == before.step + 1 && rate <= FASTEST_WITH_MOTION;
        clocks.step = Tween::new(if moves { LONGEST_STEP.min(1.0 / rate) } else { 0.0 }, 0.0);
    }
    if now.is_grown && !(is_same_maze && before.is_grown) && view.generation.playback.is_some() {
        (clocks.markers, clocks.paths[0]) =
            (Tween::new(MARKERS, 0.0), Tween::new(PATH, MARKERS / 2.0));
    }
    // The legs before the last key are drawn already.
    for lane in (0..LANES).filter(|_| is_same_run && !view.maze().has_doors()) {
        if now.has_result[lane] && !before.has_result[lane] && now.step != before.step {
            clocks.paths[lane] = Tween::new(PATH, 0.0);
        }
    }
    for tween in [&mut clocks.step, &mut clocks.markers].into_iter().chain(&mut clocks.paths) {
        tween.left = (tween.left - budget.time.busy.as_secs_f64()).max(0.0);
        budget.busy |= !tween.is_over();
    }
}
