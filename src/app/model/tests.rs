//! The real plugins, headless: requests go in, frames run, and the entities and texels are checked.

use bevy::prelude::*;

use super::cells::{
    CellEntities, ChangedCells, Connections, Placed, Texels, TileSprite, Traversed,
};
use super::endpoints::Endpoint;
use super::look::{TileLoader, Tiles};
use super::motion::Clocks;
use super::parts::{Remembered, with_workbench};
use super::schedule::FrameBudget;
use crate::algorithm::Mark;
use crate::app::headless::{FRAME, Headless};
use crate::app::window::title;
use crate::appearance::{CellAppearance, GroundKind, Tint, palette};
use crate::edit::Move;
use crate::import::StripSource;
use crate::maze::{End, Sides};
use crate::names::Named;
use crate::playback::{Speed, Transport};
use crate::solve::tests::fewest_moves;
use crate::tiles::{Look, Strip, Tile};
use crate::workbench::tests::stress::stress;
use crate::workbench::tests::{Driver, instant};
use crate::workbench::{Launch, Mode, Request, Workbench};
use crate::{Algorithm, Ends, Recipe};

impl Driver for Headless {
    fn with<T>(&mut self, act: impl FnOnce(&mut Workbench) -> T) -> T {
        with_workbench(self.world_mut(), act)
    }

    fn frame(&mut self) -> bool {
        self.update();
        self.get::<FrameBudget>().busy
    }

    fn assert_in_step(&mut self) {
        let entities = self.world_mut().query::<&Connections>().iter(self.world()).count();
        let lanes: Vec<Vec<_>> = self.view(|view| {
            let cells = 0..view.maze().cells.len() as u32;
            (0..view.lanes())
                .map(|lane| cells.clone().map(|cell| view.picture(lane).cell(cell)).collect())
                .collect()
        });
        let (strip, texels) = (&self.get::<Tiles>().strip, self.get::<Texels>());
        assert_eq!([entities, self.get::<CellEntities>().len()], [lanes[0].len(); 2]);
        assert_eq!(texels.overlays.len(), lanes.len());
        for cell in 0..entities {
            let entity = self.get::<CellEntities>().get(cell as u32, self.world().entities());
            let (connections, placed, traversed, TileSprite { tile, ground }) = self
                .world()
                .entity(entity)
                .components::<(&Connections, &Placed, &Traversed, &TileSprite)>();
            let wanted = lanes[0][cell];
            let is_walked = lanes.len() == 1
                && [Mark::WALK, Mark::VISITED].map(Tint::of_mark).contains(&wanted.tint);
            assert_eq!(
                (connections.0, placed.0, traversed.0, *ground),
                (wanted.open, wanted.placed, is_walked, wanted.ground)
            );
            assert!(strip.is_floor_and_wall() || *tile == strip.tile_for(wanted.open));
            let [low, high] = texels.cells.get(cell);
            assert_eq!(
                (low & 63, low & 64 != 0, low & 128 != 0),
                (wanted.open.0, wanted.placed, is_walked)
            );
            assert_eq!(
                (high & 15, high >> 4 & 3, high >> 6 == 2),
                (tile.index, tile.quarter_turns, wanted.ground == GroundKind::Solid)
            );
            // As the shader has it.
            for (index, (lane, overlay)) in lanes.iter().zip(&texels.overlays).enumerate() {
                let [red, green, blue, alpha] =
                    texels.palettes.get(256 * index + usize::from(overlay.get(cell)[0]));
                let colour = match alpha {
                    0 => is_walked.then_some(palette::VISITED),
                    _ => Some(palette::mix(
                        palette::FLOOR,
                        [red, green, blue],
                        f32::from(alpha) / 255.0,
                    )),
                };
                let wanted = CellAppearance { ground: GroundKind::Plain, ..lane[cell] }
                    .colour_on(palette::FLOOR);
                let is_near = |(one, other): ([u8; 3], [u8; 3])| {
                    (0..3).all(|it| one[it].abs_diff(other[it]) <= 1)
                };
                assert!(
                    colour == wanted || colour.zip(wanted).is_some_and(is_near),
                    "a stale colour"
                );
            }
        }
    }
}

fn finished(recipe: Recipe) -> Headless {
    let mut app = Headless::new(instant(recipe));
    app.settle();
    app
}

fn load_tiles(app: &mut Headless, source: StripSource) {
    app.world_mut().resource_mut::<TileLoader>().load(source);
}

#[test]
fn the_window_passes_the_stress_test() {
    stress(&mut finished(Recipe::new(10, 10)), |app, number| {
        if let Some(&look) = Look::ALL.get(number as usize / 5) {
            load_tiles(app, StripSource::BuiltIn(look));
        }
    });
}

#[test]
fn a_cells_tile_and_texel_follow_its_connections() {
    let mut app = finished(Recipe::new(4, 4));
    load_tiles(&mut app, StripSource::BuiltIn(Look::Hedges));
    app.settle();
    let entity = app.get::<CellEntities>().get(5, app.world().entities());
    // Open to the east and the south is the corner turned once, and to the west the dead end turned three times.
    for (sides, index, quarter_turns) in [(0b0110, 3, 1), (0b1000, 1, 3)] {
        app.world_mut().get_mut::<Connections>(entity).unwrap().0 = Sides(sides);
        app.world_mut().resource_mut::<ChangedCells>().0.push((5, entity));
        app.update();
        let sprite = app.world().get::<TileSprite>(entity).unwrap();
        assert_eq!(sprite.tile, Tile { index, quarter_turns });
        assert_eq!(app.get::<Texels>().cells.get(5), [sides | 64, index | quarter_turns << 4]);
    }
}

#[test]
fn the_list_of_entities_doubles_to_just_above_the_largest_maze() {
    let room = finished(Recipe::new(128, 128)).world().entities().len();
    let at_the_largest = room * (crate::limits::WINDOW_SIDE / 128).pow(2);
    // This maze has overflowed it once, which the largest does not.
    assert!((1 << 14..1 << 20).contains(&(at_the_largest / 2 - (1 << 24))), "{room}");
}

#[test]
fn a_maze_grows_over_frames_into_the_instant_one() {
    for algorithm in [Algorithm::Wilson, Algorithm::Kruskal] {
        let recipe = Recipe::new(20, 12).algorithm(algorithm).seed(7).ends(Ends::Random);
        let speed = Some(Speed::StepsPerSecond(500.0));
        let mut app = Headless::new(Launch { speed, ..instant(recipe.clone()) });
        while app.view(|view| view.timeline().unwrap_or_default().step < 100) {
            app.update();
        }
        app.assert_in_step();
        assert_eq!(
            app.view(title),
            format!("Mazewright: {} 20x12, seed 7: generating", algorithm.about().title)
        );
        app.settle();
        assert_eq!(app.maze(), recipe.generate().unwrap());
        app.assert_in_step();
    }
}

#[test]
fn the_path_follows_a_changed_endpoint_in_the_same_frame() {
    let mut app = finished(Recipe::new(30, 20).seed(7).loops(40));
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
        assert_eq!(
            app.view(|view| view.shortest_path().unwrap().moves()),
            fewest_moves(&app.maze())
        );
        app.assert_in_step();
    }
    assert_eq!(app.view(title), "Mazewright: Wilson's 30x20, seed 7: 0 moves");
}

#[test]
fn a_walks_clock_starts_at_its_first_move() {
    let mut app = finished(Recipe::new(8, 1).ends(Ends::Corners));
    app.run([Request::SetMode(Mode::Play)]);
    let clock = |app: &mut Headless| app.view(|view| view.play.walk.as_ref().unwrap().time);
    app.queue(Request::Walk(Move::Heading([1.0, 0.0])));
    app.update();
    assert!(clock(&mut app).is_zero());
    app.update();
    assert_eq!(clock(&mut app), FRAME);
}

/// For what the thread that watches a file does in its own time.
fn wait_for(app: &mut Headless, test: impl Fn(&mut Headless) -> bool) {
    assert!((0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        app.settle();
        test(app)
    }));
}

#[test]
fn a_strip_is_loaded_again_when_it_is_saved_and_half_a_file_does_no_harm() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("strip.png");
    let source = StripSource::File { path: path.clone(), order: None };
    let save = |tiles, size| {
        crate::file::write_whole(&path, |out| Strip::template(tiles, size)?.write(out))
    };
    save(6, 16).unwrap();
    let mut app = finished(Recipe::new(8, 8));
    load_tiles(&mut app, source.clone());
    app.settle();

    let whole = std::fs::read(&path).unwrap();
    std::fs::write(&path, &whole[..whole.len() / 2]).unwrap();
    load_tiles(&mut app, source);
    app.settle();
    assert_eq!((app.notices(true).len(), app.get::<Tiles>().strip.tile_size), (1, 16));

    save(16, 24).unwrap();
    wait_for(&mut app, |app| app.get::<Tiles>().strip.tile_size == 24);
    assert!(app.notices(true).is_empty());

    image::RgbImage::new(70, 10).save(&path).unwrap();
    wait_for(&mut app, |app| app.notices(true).concat().contains("60x10"));
    assert_eq!(app.get::<Tiles>().strip.tile_size, 24);
    app.assert_in_step();
}

/// The shares of the step, the markers and the path in each frame, until nothing moves.
fn motion_after(app: &mut Headless, request: Request) -> Vec<[f64; 3]> {
    app.queue(request);
    let mut frames = Vec::new();
    while app.frame() {
        let clocks = app.get::<Clocks>();
        frames
            .push([clocks.step, clocks.markers, clocks.paths[0]].map(super::motion::Tween::share));
    }
    frames.retain(|shares| shares.iter().any(|&share| share < 1.0));
    frames
}

#[test]
fn a_single_step_and_the_arrival_move_but_a_seek_and_a_drag_do_not() {
    let mut app = Headless::new(instant(Recipe::new(8, 6).seed(3)));
    app.settle();
    let transport = |app: &mut Headless, it| motion_after(app, Request::Transport(it));
    assert!(transport(&mut app, Transport::Seek(20)).is_empty());
    let step = transport(&mut app, Transport::StepForward);
    assert!(step.len() > 10 && step.is_sorted_by(|a, b| a[0] < b[0]), "{step:?}");
    let arrival = transport(&mut app, Transport::Finish);
    assert!(arrival[0][1] < 0.1 && arrival.iter().all(|[_, markers, path]| path <= markers));
    assert!(arrival.iter().any(|[.., path]| (0.4..0.6).contains(path)));

    transport(&mut app, Transport::Seek(20));
    app.queue(Request::Transport(Transport::Finish));
    while app.get::<Clocks>().markers.is_over() {
        app.frame();
    }
    assert!(motion_after(&mut app, Request::MoveEnd(End::Goal, 20)).is_empty());

    app.world_mut().resource_mut::<Remembered>().reduced_motion = true;
    for each in [Transport::Seek(20), Transport::StepForward, Transport::Finish] {
        assert!(transport(&mut app, each).is_empty());
    }
}
