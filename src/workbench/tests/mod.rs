//! The workbench alone: requests go in, frames run, and the state is checked. Files are in memory.

pub(crate) mod books;
mod files;
pub(crate) mod lessons;
mod practice;
#[cfg(unix)]
mod programs;
mod screen;
pub(crate) mod stress;

use std::io::Write;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::*;
use crate::edit::{Move, Tool};
use crate::error::{Error, Result};
use crate::file::FileHandle;
use crate::job::Progress;
use crate::maze::{End, Maze};
use crate::playback::{Snapshot, Speed, Transport};
use crate::solve::tests::fewest_moves;
use crate::{Outcome, Recipe, Shape, Solver};

pub(crate) const FRAME: Duration = Duration::from_millis(20);

fn wait_until(mut is_at_rest: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_at_rest() {
        assert!(began.elapsed() < Duration::from_mins(2), "it never comes to rest");
        std::thread::sleep(Duration::from_micros(50));
    }
}

/// Whatever drives a workbench: a bare one, the window or the terminal view.
pub(crate) trait Driver {
    fn with<T>(&mut self, act: impl FnOnce(&mut Workbench) -> T) -> T;

    /// Runs one frame, and tells whether another is needed.
    fn frame(&mut self) -> bool;

    /// Asserts that what it would draw is what the workbench describes.
    fn assert_in_step(&mut self) {}

    fn queue(&mut self, request: Request) {
        self.with(|workbench| workbench.requests.send(request));
    }

    fn settle(&mut self) {
        wait_until(|| !self.frame());
    }

    /// Sends the requests in one burst, and waits for them all.
    fn run(&mut self, requests: impl IntoIterator<Item = Request>) {
        requests.into_iter().for_each(|request| self.queue(request));
        self.settle();
    }

    fn maze(&mut self) -> Maze {
        self.with(|workbench| workbench.view().maze().clone())
    }

    fn notices(&mut self, errors: bool) -> Vec<String> {
        self.with(|workbench| {
            let notices = workbench.notices.0.iter().filter(|notice| notice.is_error == errors);
            notices.map(|notice| notice.message.text.clone()).collect()
        })
    }
}

impl Driver for Parts {
    fn with<T>(&mut self, act: impl FnOnce(&mut Workbench) -> T) -> T {
        act(&mut self.workbench())
    }

    fn frame(&mut self) -> bool {
        self.workbench().tick(FrameTime::new(FRAME, true), Duration::MAX);
        self.workbench().take_changes();
        self.analysis.update(&self.editor.document, self.options.heat_map);
        self.view().is_busy() || self.analysis.current().is_none()
    }
}

#[derive(Default)]
pub(crate) struct MemoryFile {
    name: &'static str,
    bytes: Mutex<Vec<u8>>,
    /// A write waits for this lock, so that a test can hold it up.
    gate: Mutex<()>,
    /// Held during a write, to catch a second one.
    writer: Mutex<()>,
    is_full: bool,
}

impl FileHandle for MemoryFile {
    fn name(&self) -> String {
        format!("{}.json", self.name)
    }

    fn read(&self) -> Result<Vec<u8>> {
        Ok(self.bytes.lock().unwrap().clone())
    }

    fn write(&self, content: &mut dyn FnMut(&mut dyn Write) -> Result<()>) -> Result<()> {
        let _alone = self.writer.try_lock().expect("two writes to one file overlap");
        drop(self.gate.lock());
        let mut bytes = Vec::new();
        content(&mut bytes)?;
        if self.is_full {
            return Err(Error::from(std::io::Error::from(std::io::ErrorKind::StorageFull)));
        }
        *self.bytes.lock().unwrap() = bytes;
        Ok(())
    }
}

/// Whether the background work is done, though a run may still be playing.
pub(crate) fn only_time_is_left(view: ViewState) -> bool {
    let is_playing = view
        .timeline()
        .is_some_and(|run| run.is_playing() && run.length_is_known && run.seeking.is_none());
    let is_waiting =
        view.loading.progress().or(view.saving.progress()).or(view.book.progress()).is_some()
            || !view.requests.is_empty()
            || (view.solving.is_pending() && view.is_finished());
    !view.is_busy()
        || (is_playing && view.rate().is_some() && !is_waiting && view.document().complete)
}

pub(crate) fn instant(recipe: Recipe) -> Launch {
    let mut given = crate::maze::options::GivenOptions::default();
    given.add(crate::maze::options::SIZE, &recipe.size_flag()).unwrap();
    Launch { recipe, given, speed: Some(Speed::Instant), ..Launch::new(0) }
}

pub(crate) fn racing(solvers: &[Solver]) -> Snapshot {
    Snapshot::default().overruled(
        &solvers.iter().map(|&solver| solver.into()).collect::<Vec<_>>(),
        None,
        None,
    )
}

pub(crate) fn launched(launch: Launch) -> Parts {
    let mut parts = Parts::default();
    parts.options.live_path = true;
    parts.workbench().launch(launch, Speed::Auto).unwrap();
    parts.settle();
    parts
}

pub(crate) fn stroke(tool: Tool, from: [f64; 2], to: [f64; 2]) -> [Request; 3] {
    [Request::Press(tool, from), Request::Drag(to), Request::Release]
}

pub(crate) const NEW_MAZE: Request = Request::Load(Load::New(None));

pub(crate) fn finished(recipe: Recipe) -> Parts {
    launched(instant(recipe))
}

fn make(recipe: Recipe) -> Request {
    Request::Load(Load::Recipe(recipe))
}

fn path_length(parts: &Parts) -> usize {
    parts.view().path_in(0).map_or(0, |path| path.len())
}

#[test]
fn a_size_of_zero_or_past_the_limit_gets_a_message_and_leaves_the_maze() {
    let mut parts = finished(Recipe::new(5, 5));
    let before = parts.maze();
    parts.run([make(Recipe::new(0, 5)), make(Recipe::new(5, 4097))]);
    assert!(
        matches!(&parts.notices(true)[..], [zero, large] if zero.contains("at least 1x1") && large.contains("4096"))
    );
    assert_eq!((parts.maze(), parts.loading.draft.height), (before, 5));
}

#[test]
fn new_maze_draws_a_fresh_seed_unless_it_is_locked() {
    let mut parts = finished(Recipe::new(5, 5).seed(u64::MAX));
    parts.options.seed_locked = true;
    parts.run([NEW_MAZE]);
    assert_eq!(parts.loading.draft.seed, u64::MAX);
    parts.options.seed_locked = false;
    parts.run([NEW_MAZE]);
    assert!(parts.loading.draft.seed < 1_000_000_000);
}

#[test]
fn undo_brings_back_the_whole_maze_that_was_captioned_while_it_grew() {
    let (mut parts, large) = (finished(Recipe::new(5, 5)), Recipe::new(500, 500));
    parts.run([
        make(large.clone()),
        Request::SetCaption("Large".to_owned()),
        make(Recipe::new(6, 6)),
    ]);
    parts.run([Request::Undo]);
    assert_eq!(parts.view().document().caption, "Large");
    assert!(parts.maze().cells == large.generate().unwrap().cells);
}

#[test]
fn a_run_hides_the_live_path_and_a_moved_end_cancels_one_that_is_playing() {
    let mut parts = launched(Launch {
        snapshot: racing(&[Solver::Bfs, Solver::Dfs]),
        paused: true,
        ..Launch::new(7)
    });
    parts.run([Request::Transport(Transport::Seek(40))]);
    let view = parts.view();
    assert_eq!((view.lanes(), view.run_state(1).unwrap().steps, path_length(&parts)), (2, 40, 0));
    parts.run([Request::Transport(Transport::PlayOrPause), Request::MoveEnd(End::Start, 500)]);
    assert!(parts.view().lanes() == 1 && path_length(&parts) > 0);
}

#[test]
fn in_solve_the_timeline_starts_a_solver_and_leaves_the_generation_alone() {
    let mut parts = finished(Recipe::new(8, 8));
    parts.run([Request::SetMode(Mode::Solve), Request::Transport(Transport::StepForward)]);
    assert!(parts.view().is_finished());
    assert_eq!(
        parts.view().run_state(0).map(|state| (state.about.title, state.steps)),
        Some(("BFS", 1))
    );
}

#[test]
fn a_wall_cuts_the_path_ends_the_timeline_and_can_be_undone() {
    let mut parts = finished(Recipe::new(8, 8));
    let before = (parts.view().document().title(), path_length(&parts));
    parts.run(stroke(Tool::Wall, [-1.0, 4.0], [9.0, 4.0]));
    assert_eq!((&*parts.view().document().title(), path_length(&parts)), ("Edited maze 8x8*", 0));
    assert!(parts.generation.playback.is_none());
    parts.run([NEW_MAZE, Request::Undo]);
    assert_eq!((&*parts.view().document().title(), path_length(&parts)), ("Edited maze 8x8*", 0));
    parts.run([Request::Undo]);
    assert_eq!((parts.view().document().title(), path_length(&parts)), before);
}

#[test]
fn following_hints_reaches_the_goal_in_the_fewest_moves_and_only_then_shows_the_path() {
    let mut parts = finished(Recipe::new(9, 9).shape(Shape::Hex).loops(30));
    parts.run([Request::SetMode(Mode::Play)]);
    assert_eq!(path_length(&parts), 0);
    while !parts.play.walk.as_ref().unwrap().has_arrived() {
        parts.run([Request::Hint]);
        let next = parts.view().maze().grid.centre(parts.play.hint[1]);
        parts.run([Request::Walk(Move::Towards(next))]);
    }
    let moves = parts.play.walk.as_ref().unwrap().moves;
    assert_eq!(Some(moves), fewest_moves(&parts.maze()));
    assert_eq!(path_length(&parts), moves as usize + 1);
}

/// The maze is large enough that each job spans frames.
#[test]
fn requests_in_one_burst_act_on_the_maze_that_an_earlier_one_asks_for() {
    let (mut parts, file) = (finished(Recipe::new(3, 3)), Arc::new(MemoryFile::default()));
    let recipe = Recipe::new(400, 300).seed(5);
    parts.run([
        make(recipe.clone()),
        Request::MoveEnd(End::Goal, 77_777),
        Request::Write(file.clone(), Output::Document),
        make(Recipe::new(4, 4)),
        Request::Load(Load::File(file)),
        Request::ChooseSolvers(vec![Solver::Dfs.into()].into()),
        Request::Solve,
        Request::Transport(Transport::Seek(5)),
        Request::Transport(Transport::StepForward),
    ]);
    let mut expected = recipe.generate().unwrap();
    expected.move_end(End::Goal, 77_777);
    assert!(parts.maze() == expected);
    assert_eq!(
        parts.view().run_state(0).map(|state| (state.about.title, state.steps)),
        Some(("DFS", 6))
    );
}

#[test]
fn every_example_starts_paused_and_shows_what_its_line_says() {
    let mut parts = finished(Recipe::new(3, 3));
    for (index, example) in EXAMPLES.iter().enumerate() {
        parts.run([Request::Load(Load::Example(index))]);
        assert!(parts.view().timeline().is_some_and(|run| run.paused && !run.finished));
        assert!(!example.caption.is_empty() && parts.view().document().caption == *example.caption);
        parts.run([Request::Transport(Transport::Finish)]);
        let results = parts.view().race().map(|race| race.playback.results().unwrap().to_vec());
        let counters = parts.view().run_state(0).unwrap().counters();
        let count = |name| counters.iter().find(|counter| counter.0 == name).unwrap().1;
        let is_slow = parts.view().rate().unwrap() <= 3.0;
        let holds = match (example.title, results.as_deref()) {
            ("Wilson's loop erasure", None) => is_slow && count("Loops erased") > 10,
            ("Kruskal's merging sets", None) => is_slow && count("Walls kept") > 10,
            ("Prim's on hexagons", None) => parts.maze().shape() == Shape::Hex,
            ("The backtracker in a circle", None) => {
                parts.maze().shape() == Shape::Circle && count("Steps back") > 10
            }
            ("BFS against DFS", Some([bfs, dfs])) => {
                dfs.moves().unwrap() > bfs.moves().unwrap() + 4
            }
            ("A* against BFS", Some([astar, bfs])) => {
                astar.moves() == bfs.moves() && 2 * astar.visited() < bfs.visited()
            }
            ("Greedy fooled", Some([greedy, astar])) => greedy.moves() > astar.moves(),
            ("Slow ground", Some([bfs, dijkstra])) => {
                bfs.moves() < dijkstra.moves() && bfs.cost() > dijkstra.cost()
            }
            ("Weighted A*", Some([zero, one, five])) => {
                zero.cost() == one.cost() && one.steps < zero.steps && five.cost() > one.cost()
            }
            ("A cheaper way turns up", Some([_])) => {
                let log = parts.view().run_state(0).unwrap().log().take(6);
                log.filter(|entry| entry.words(&parts.view().maze().grid).contains("improves"))
                    .count()
                    > 1
            }
            ("Octile against Manhattan", Some([octile, manhattan])) => {
                octile.exact_cost() < manhattan.exact_cost() && octile.steps > manhattan.steps
            }
            ("Jump points against A*", Some([jps, astar])) => {
                jps.exact_cost() == astar.exact_cost() && 8 * jps.expanded() < astar.expanded()
            }
            ("No way through", Some([bfs, follower])) => {
                (bfs.outcome(), follower.outcome()) == (Outcome::NoPath, Outcome::GaveUp)
            }
            _ => false,
        };
        assert!(holds, "{}", example.title);
    }
}

#[test]
fn a_walks_clock_runs_from_its_first_move_and_while_the_view_is_idle() {
    let mut parts = finished(Recipe::new(8, 1).ends(crate::Ends::Corners));
    parts.run([Request::SetMode(Mode::Play)]);
    parts.requests.send(Request::Walk(crate::edit::Move::Heading([1.0, 0.0])));
    for (idle, clock) in [(60, 0), (5, 5)] {
        parts.workbench().tick(FrameTime::new(Duration::from_secs(idle), false), Duration::MAX);
        assert_eq!(parts.play.walk.as_ref().unwrap().time, Duration::from_secs(clock));
    }
}
