//! The real plugins, headless: orders go in, frames run, and the world is checked.

mod files;
mod stress;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

use super::cells::{CellEntities, Connections, Ground, Placed, Texels, TileSprite, Traversed};
use super::document::Current;
use super::endpoints::Endpoint;
use super::examples::EXAMPLES;
use super::generation::Generation;
use super::headless::Headless;
use super::loading::Draft;
use super::look::Tiles;
use super::notices::Notices;
use super::options::{Mode, Options};
use super::order::Order;
use super::pathfinding::Path;
use super::play::Play;
use super::shown::Shown;
use super::solving::Solving;
use crate::edit::Tool;
use crate::launch::Launch;
use crate::maze::{End, Maze};
use crate::playback::{Mark, Speed, Transport};
use crate::solve::tests::{assert_walkable, fewest_moves};
use crate::{Algorithm, Ends, Outcome, Recipe, Solver};

fn standing(recipe: Recipe) -> Headless {
    let mut app = Headless::new(Launch { recipe, speed: Some(Speed::Instant), ..Launch::new(0) });
    app.rest();
    app
}

impl Headless {
    fn maze(&self) -> &Maze {
        self.get::<Current>().maze()
    }

    fn options(&mut self) -> Mut<'_, Options> {
        self.world_mut().resource_mut()
    }

    fn shown<T: 'static>(&mut self, read: fn(&Shown, &Options) -> T) -> T {
        self.world_mut()
            .run_system_once(move |shown: Shown, options: Res<Options>| read(&shown, &options))
            .unwrap()
    }

    fn title(&mut self) -> String {
        self.shown(|shown, _| shown.title())
    }

    fn obey(&mut self, order: Order) {
        self.order(order);
        self.rest();
    }

    fn draw(&mut self, tool: Tool, from: [f64; 2], to: [f64; 2]) {
        self.options().tool = tool;
        self.obey(Order::SetMode(Mode::Edit));
        for order in [Order::Press(from), Order::Drag(to), Order::Release] {
            self.order(order);
        }
    }

    fn errors(&self) -> Vec<&str> {
        self.get::<Notices>()
            .0
            .iter()
            .filter(|notice| notice.is_error)
            .map(|notice| notice.text.as_str())
            .collect()
    }

    /// Every entity, every overlay and the path are what the model says.
    fn assert_in_step(&mut self) {
        let entities = self.world_mut().query::<&Connections>().iter(self.world()).count();
        let (maze, strip) = (self.maze(), &self.get::<Tiles>().strip);
        assert_eq!(
            (entities, self.get::<CellEntities>().len()),
            (maze.cells.len(), maze.cells.len())
        );
        let growing = self.get::<Generation>().unfinished().map(|playback| &playback.lanes()[0]);
        let solvers = self
            .get::<Solving>()
            .run
            .iter()
            .flat_map(|run| run.playback.lanes())
            .map(|lane| &lane.scene);
        let scenes: Vec<_> = growing.map(|lane| &lane.scene).into_iter().chain(solvers).collect();
        assert_eq!(self.get::<Texels>().overlays.len(), scenes.len().max(1));

        for (cell, &entity) in (0..).zip(self.get::<CellEntities>().iter()) {
            let parts = self.world().entity(entity).components::<(
                &Connections,
                &Placed,
                &Traversed,
                &TileSprite,
                &Ground,
            )>();
            let open =
                growing.map_or(maze.openings(cell), |lane| lane.cells()[cell as usize].links());
            let mark = |lane: usize| {
                scenes.get(lane).map_or(Mark::NONE, |scene| scene.marks[cell as usize])
            };
            let marked_walked = scenes.len() == 1 && [Mark::WALK, Mark::VISITED].contains(&mark(0));
            let played =
                self.get::<Play>().walk.as_ref().is_some_and(|walk| walk.trail.contains(&cell));
            assert_eq!(
                (parts.0.0, parts.1.0, parts.2.0),
                (open, growing.is_none_or(|lane| lane.is_placed(cell)), marked_walked || played)
            );
            assert!(strip.is_floor_and_wall() || parts.3.0 == strip.tile_for(open));
            assert_eq!(*parts.4 == Ground::Solid, maze.bits(cell).is_solid());
            assert_eq!(*parts.4 == Ground::Slow, growing.is_none() && maze.bits(cell).is_slow());
            for (lane, overlay) in self.get::<Texels>().overlays.iter().enumerate() {
                let hidden = marked_walked || mark(lane) == Mark::PLACED;
                let is_heat = scenes.is_empty() && self.get::<Options>().heat_map;
                assert!(
                    is_heat
                        || overlay.get(cell as usize) == [if hidden { 0 } else { mark(lane).0 }],
                    "a stale colour"
                );
            }
        }
        let path = self.get::<Path>();
        assert_eq!(path.moves(), fewest_moves(maze));
        if !path.cells.is_empty() {
            assert_walkable(maze, &path.cells);
        }
    }
}

#[test]
fn a_maze_grows_over_frames_into_the_instant_one() {
    for algorithm in [Algorithm::Wilson, Algorithm::Kruskal] {
        let recipe = Recipe::new(20, 12).algorithm(algorithm).seed(7).ends(Ends::Random);
        let mut app = Headless::new(Launch {
            recipe: recipe.clone(),
            speed: Some(Speed::StepsPerSecond(500.0)),
            ..Launch::new(0)
        });
        while app
            .get::<Generation>()
            .playback
            .as_ref()
            .is_none_or(|playback| playback.position() < 100)
        {
            app.update();
        }
        assert_eq!(
            app.title(),
            format!("Mazewright: {} 20x12, seed 7: generating", algorithm.about().title)
        );
        app.rest();
        assert_eq!(app.maze(), &recipe.generate().unwrap());
        app.assert_in_step();
    }
}

#[test]
fn the_path_follows_a_changed_endpoint_in_the_same_frame() {
    let mut app = standing(Recipe::new(30, 20).seed(7).loops(40));
    for (end, cell) in [(End::Goal, 17), (End::Goal, 333), (End::Start, 599), (End::Start, 333)] {
        let world = app.world_mut();
        world
            .query::<&mut Endpoint>()
            .iter_mut(world)
            .find(|endpoint| endpoint.end == end)
            .unwrap()
            .cell = cell;
        app.update();
        assert_eq!(app.maze().end(end), Some(cell));
        app.assert_in_step();
    }
    assert_eq!(app.title(), "Mazewright: Wilson's 30x20, seed 7: 0 moves");
}

#[test]
fn a_size_of_zero_or_past_the_limit_gets_a_message_and_leaves_the_maze() {
    let mut app = standing(Recipe::new(5, 5));
    let before = app.maze().clone();
    app.obey(Order::Make(Recipe::new(0, 5)));
    app.obey(Order::Make(Recipe::new(5, 4097)));
    assert!(
        matches!(app.errors()[..], [zero, large] if zero.contains("at least 1x1") && large.contains("4096"))
    );
    assert_eq!((app.maze(), app.get::<Draft>().height), (&before, 5));
}

#[test]
fn new_maze_draws_a_fresh_seed_unless_it_is_locked() {
    let mut app = standing(Recipe::new(5, 5).seed(u64::MAX));
    app.options().seed_locked = true;
    app.obey(Order::NewMaze);
    assert_eq!(app.get::<Draft>().seed, u64::MAX);
    app.options().seed_locked = false;
    app.obey(Order::NewMaze);
    assert!(app.get::<Draft>().seed < 1_000_000_000);
}

#[test]
fn a_run_hides_the_live_path_and_a_moved_end_cancels_it_cleanly() {
    let solvers = vec![Solver::Bfs, Solver::Dfs];
    let mut app = Headless::new(Launch { solvers, paused: true, ..Launch::new(7) });
    app.rest();
    app.obey(Order::Transport(Transport::Seek(40)));
    assert_eq!(
        app.shown(|shown, options| (
            shown.lanes(),
            shown.scene(1).unwrap().steps,
            shown.path_in(0, options).len()
        )),
        (2, 40, 0)
    );
    app.assert_in_step();
    app.obey(Order::MoveEnd(End::Start, 500));
    assert!(
        app.shown(|shown, options| shown.lanes() == 1 && !shown.path_in(0, options).is_empty())
    );
    app.assert_in_step();
}

#[test]
fn in_solve_the_timeline_starts_a_solver_and_leaves_the_generation_alone() {
    let mut app = standing(Recipe::new(8, 8));
    app.obey(Order::SetMode(Mode::Solve));
    app.obey(Order::Transport(Transport::StepForward));
    assert!(app.shown(|shown, _| shown.stands()));
    assert_eq!(
        app.shown(|shown, _| shown.scene(0).map(|scene| (scene.about.name, scene.steps))),
        Some(("bfs", 1))
    );
}

#[test]
fn a_wall_cuts_the_path_ends_the_timeline_and_can_be_undone() {
    let mut app = standing(Recipe::new(8, 8));
    let title = app.title();
    app.draw(Tool::Wall, [-1.0, 4.0], [9.0, 4.0]);
    assert_eq!(app.title(), "Mazewright: Edited maze 8x8: no path");
    assert!(app.get::<Generation>().playback.is_none());
    app.obey(Order::NewMaze);
    app.obey(Order::Undo);
    assert!(app.title().ends_with("no path"));
    app.obey(Order::Undo);
    assert_eq!(app.title(), title);
    app.assert_in_step();
}

#[test]
fn following_hints_reaches_the_goal_in_the_fewest_moves_and_only_then_shows_the_path() {
    let mut app = standing(Recipe::new(9, 9).loops(30));
    app.obey(Order::SetMode(Mode::Play));
    assert_eq!(app.shown(|shown, options| shown.path_in(0, options).len()), 0);
    while !app.get::<Play>().walk.as_ref().unwrap().has_arrived() {
        app.obey(Order::Hint);
        let hint = &app.get::<Play>().hint;
        let side = app.maze().grid.side_towards(hint[0], hint[1]).unwrap();
        app.obey(Order::Walk(side));
    }
    let moves = app.get::<Play>().walk.as_ref().unwrap().moves;
    assert_eq!(Some(moves), fewest_moves(app.maze()));
    assert_eq!(app.shown(|shown, options| shown.path_in(0, options).len()), moves as usize + 1);
}

#[test]
fn every_example_starts_paused_and_shows_what_its_line_says() {
    let mut app = standing(Recipe::new(3, 3));
    for (index, example) in EXAMPLES.iter().enumerate() {
        app.obey(Order::Example(index));
        assert_eq!(app.shown(|shown, _| shown.scene(0).unwrap().steps), 0);
        app.obey(Order::Transport(Transport::Finish));
        let results =
            app.get::<Solving>().run.as_ref().map(|run| run.playback.results().unwrap().to_vec());
        let holds = match (example.title, results.as_deref()) {
            ("Wilson's loop erasure", None) => app.shown(|shown, _| {
                shown
                    .scene(0)
                    .unwrap()
                    .counters()
                    .any(|(name, count)| name == "Loops erased" && count > 20)
            }),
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
            ("No way through", Some([bfs, follower])) => {
                (bfs.outcome(), follower.outcome()) == (Outcome::NoPath, Outcome::GaveUp)
            }
            _ => false,
        };
        assert!(holds, "{}", example.title);
    }
}
