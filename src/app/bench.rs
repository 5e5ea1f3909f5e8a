//! What the window's benchmark drives. None of it is promised to last.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::winit::WinitSettings;

use super::camera::Framing;
use super::headless::{FRAME, Headless};
use super::model::parts::{Part, with_workbench};
use super::model::schedule::FrameBudget;
use crate::maze::{End, Recipe};
use crate::playback::{Speed, Transport};
use crate::workbench::{Launch, Load, Request, Requests};

impl Headless {
    /// Sends a request, and runs one frame.
    fn send(&mut self, request: Request) {
        self.world_mut().resource_mut::<Part<Requests>>().send(request);
        self.update();
    }

    /// Runs frames until a window would go idle.
    fn rest(&mut self) {
        const MOST_FRAMES: u32 = 1_000_000;
        for _ in 0..MOST_FRAMES {
            self.update();
            if !self.get::<FrameBudget>().busy {
                return;
            }
            std::thread::sleep(Duration::from_micros(50));
        }
        panic!("the model never comes to rest");
    }
}

fn launch(recipe: Recipe, speed: Speed, paused: bool) -> Launch {
    Launch { recipe, speed: Some(speed), paused, ..Launch::new(0) }
}

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

/// The times of headless updates that take 1000 steps each, from a tenth of the way through.
pub fn generating_updates(recipe: Recipe, frames: usize) -> Vec<Duration> {
    let mut app =
        Headless::new(launch(recipe, Speed::StepsPerSecond(1000.0 / FRAME.as_secs_f64()), true));
    app.rest();
    let length = app.view(|view| view.timeline().unwrap_or_default().length);
    app.send(Request::Transport(Transport::Seek(length / 10)));
    app.rest();
    app.send(Request::Transport(Transport::PlayOrPause));
    (0..frames).map(|_| timed(|| app.update())).collect()
}

/// The times of headless updates that each drag the goal, on paths of about `moves` moves.
pub fn dragging_updates(recipe: Recipe, moves: usize, frames: usize) -> Vec<Duration> {
    let mut app = Headless::new(launch(recipe, Speed::Instant, false));
    app.rest();
    let way = app.view(|view| view.path_in(0).cloned().unwrap_or_default());
    let goals = way.iter().skip(moves.min(way.len().saturating_sub(20))).take(20).cycle();
    goals.take(frames).map(|&cell| timed(|| app.send(Request::MoveEnd(End::Goal, cell)))).collect()
}

/// What the real window is put through.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// A new maze, at once.
    Generate,
    /// A new maze, at Auto speed.
    Watch,
    /// A step of a drag of the start. The first one makes a new search tree.
    Drag,
    /// The maze moves by a pixel, to and fro.
    Pan,
    /// To the middle of the generation.
    Seek,
    /// Back to its end.
    Finish,
    /// Nothing.
    Wait,
}

/// Opens the real window, and does each action when the last has come to rest. `after_frame` gets
/// the index of the action under way, and the frame's time.
///
/// # Panics
///
/// If the recipe is not valid.
pub fn drive_window(
    recipe: Recipe,
    actions: Vec<Action>,
    mut after_frame: impl FnMut(usize, Duration) + Send + Sync + 'static,
) {
    let mut app = super::build(launch(recipe, Speed::Instant, false)).expect("the recipe is valid");
    let mut begun = 0;
    let step = move |world: &mut World| {
        world.insert_resource(WinitSettings::continuous());
        if begun > 0 {
            after_frame(begun - 1, world.resource::<Time<Real>>().delta());
        }
        if world.resource::<FrameBudget>().busy {
            return;
        }
        let Some(&action) = actions.get(begun) else {
            world.write_message(AppExit::Success);
            return;
        };
        begun += 1;
        if matches!(action, Action::Pan) {
            world.resource_mut::<Framing>().pan_by.x += if begun % 2 == 0 { 1.0 } else { -1.0 };
        }
        with_workbench(world, |workbench| {
            let is_watched = matches!(action, Action::Watch);
            workbench.options.speed = if is_watched { Speed::Auto } else { Speed::Instant };
            let maze = workbench.view().maze();
            let length = workbench.view().timeline().unwrap_or_default().length;
            let request = match action {
                Action::Generate | Action::Watch => maze.recipe.clone().map(|recipe| {
                    Request::Load(Load::Recipe(Recipe {
                        fixed_ends: [None; 2],
                        ..recipe.seed(begun as u64)
                    }))
                }),
                Action::Drag => {
                    maze.end(End::Start).map(|cell| Request::MoveEnd(End::Start, cell + 1))
                }
                Action::Seek => Some(Request::Transport(Transport::Seek(length / 2))),
                Action::Finish => Some(Request::Transport(Transport::Finish)),
                Action::Pan | Action::Wait => None,
            };
            if let Some(request) = request {
                workbench.requests.send(request);
            }
        });
    };
    app.add_systems(Last, step).run();
}
