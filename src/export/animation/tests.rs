//! Animations are played back by the `image` crate, and judged by their pixels.

use crate::error::Error;
use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, Frame};

use super::renderer::{FLOOR, WALL};
use super::*;
use crate::algorithm::{Mark, SHADES};
use crate::appearance::CellAppearance;
use crate::appearance::palette::{self, Rgb};
use crate::format::Format;
use crate::job::Progress;
use crate::maze::{CellBits, Grid, Mask, MazePos, Outline, Shape};
use crate::names::Named;
use crate::{Algorithm, Recipe, Solver};

fn options(solver: Option<Solver>, seconds: f32) -> ExportOptions {
    let animation = Animation { solver: solver.map(Into::into), seconds };
    ExportOptions { format: Format::Gif, animation, ..ExportOptions::default() }
}

fn filmed(maze: &Maze, options: &ExportOptions, progress: &Progress) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    Export { maze, solution: &[], options, progress }.write(&mut bytes)?;
    Ok(bytes)
}

struct Film {
    frames: Vec<Frame>,
    metrics: GifMetrics,
}

impl Film {
    fn of(maze: &Maze, solver: Option<Solver>, seconds: f32) -> Self {
        let mut options = options(solver, seconds);
        options.style.cell_size = Some(20);
        let bytes = filmed(maze, &options, &Progress::default()).unwrap();
        let frames = GifDecoder::new(Cursor::new(bytes)).unwrap().into_frames();
        let metrics = GifMetrics::new(&maze.grid, maze.reading, &options.style).unwrap();
        Self { frames: frames.collect_frames().unwrap(), metrics }
    }

    fn colour(&self, frame: usize, spot: MazePos) -> Rgb {
        let [x, y] = spot.map(|it| (self.metrics.origin + it * self.metrics.cell) as u32);
        let [colour @ .., alpha] = self.frames[frame].buffer().get_pixel(x, y).0;
        assert_eq!(alpha, 255);
        colour
    }

    fn last(&self, spot: MazePos) -> Rgb {
        self.colour(self.frames.len() - 1, spot)
    }

    fn cells_in(&self, frame: usize, maze: &Maze, colour: Rgb) -> usize {
        maze.open_cells()
            .filter(|&cell| self.colour(frame, maze.grid.centre(cell)) == colour)
            .count()
    }
}

#[test]
fn the_last_frame_is_the_solved_maze_in_every_shape() {
    for &shape in Shape::ALL {
        let mask = (shape != Shape::Circle).then_some(Mask::BuiltIn(Outline::Heart));
        let maze = Recipe { mask, ..Recipe::new(11, 7).shape(shape).loops(30) }.generate().unwrap();
        let (film, path) = (Film::of(&maze, None, 1.0), maze.shortest_path().unwrap());
        for cell in 0..maze.grid.cell_count() {
            let wanted = match path.iter().position(|&on| on == cell) {
                None if maze.bits(cell).is_solid() => WALL,
                None => FLOOR,
                Some(0) => palette::START,
                Some(place) if place + 1 == path.len() => palette::GOAL,
                Some(_) => palette::PATH,
            };
            assert_eq!(film.last(maze.grid.centre(cell)), wanted, "{shape} {cell}");
        }
        // A marker may reach over the walls of its cell.
        let unmarked = |cell| !maze.bits(cell).is_solid() && !maze.ends.contains(&Some(cell));
        for cell in maze.open_cells().filter(|&cell| unmarked(cell)) {
            for side in maze.grid.sides_where(cell, unmarked) {
                let walled = film.last(maze.grid.edge(cell, side).at(0.5)) == WALL;
                assert_eq!(walled, !maze.bits(cell).links().contains(side), "{shape} {cell}");
            }
        }
    }
}

#[test]
fn a_generation_grows_from_darkness_under_one_lit_head() {
    let maze = Recipe::new(12, 9).algorithm(Algorithm::Prim).generate().unwrap();
    let film = Film::of(&maze, None, 2.0);
    let placed = [0, 10, 20, 30].map(|frame| film.cells_in(frame, &maze, FLOOR));
    assert!(placed[0] <= 1 && placed.is_sorted_by(|a, b| a < b), "{placed:?}");
    assert_eq!(film.cells_in(20, &maze, palette::HEAD), 1);
    assert!(film.cells_in(20, &maze, palette::FRONTIER) > 0);
}

#[test]
fn a_maze_that_its_recipe_does_not_make_is_searched() {
    let mut maze = Recipe::new(12, 9).generate().unwrap();
    for recipe in [None, Some(Recipe::new(30, 30))] {
        maze.recipe = recipe;
        let film = Film::of(&maze, None, 2.0);
        assert_eq!(film.cells_in(0, &maze, FLOOR), 12 * 9 - 2);
        let shade = |age| CellAppearance::of_mark(Mark::VISITED, age).colour_on(FLOOR).unwrap();
        assert!((0..SHADES).filter(|&age| film.cells_in(20, &maze, shade(age)) > 0).count() > 5);
    }
}

#[test]
fn a_maze_of_tiles_with_no_path_is_filmed() {
    let mut maze = Maze::closed(AnyGrid::of_tiles(5, 1).unwrap());
    maze.cells[2] = CellBits::SOLID;
    maze.open_all();
    (maze.reading, maze.ends) = (GridKind::Tiles, [Some(0), Some(4)]);
    for &solver in Solver::ALL {
        let film = Film::of(&maze, Some(solver), 1.0);
        let colours = [0, 2, 4].map(|cell| film.last(maze.grid.centre(cell)));
        assert_eq!(colours, [palette::START, WALL, palette::GOAL]);
    }
}

#[test]
fn every_run_lasts_as_long_as_was_asked() {
    let lengths = [(0.1, 100), (1.37, 1370), (600.0, 600_000)];
    for (&algorithm, (seconds, wanted)) in Algorithm::ALL.iter().zip(lengths.into_iter().cycle()) {
        for side in [1, 3] {
            let maze = Recipe::new(side, side).algorithm(algorithm).generate().unwrap();
            let frames = Film::of(&maze, None, seconds).frames;
            let delays: Vec<_> =
                frames.iter().map(|frame| frame.delay().numer_denom_ms().0).collect();
            assert_eq!(delays.iter().sum::<u32>(), wanted);
            // Browsers slow down any frame that is shorter.
            assert!(delays.iter().all(|&delay| delay >= 20));
        }
    }
}

#[test]
fn ten_seconds_of_the_default_maze_take_under_a_megabyte() {
    let maze = Recipe::new(40, 25).seed(7).generate().unwrap();
    let bytes = filmed(&maze, &options(None, 10.0), &Progress::default()).unwrap();
    assert!(bytes.len() < 1_000_000, "{}", bytes.len());
}

#[test]
fn what_does_not_fit_is_refused_by_name() {
    let refusal = |side, cell_size, seconds| {
        let mut options = options(None, seconds);
        options.style.cell_size = cell_size;
        let grid = AnyGrid::new(Shape::Square, side, 2).unwrap();
        options.check(&grid).err().map(|error| error.to_string())
    };
    assert_eq!(refusal(1023, None, 10.0), None);
    assert!(refusal(1024, None, 10.0).unwrap().contains("2048"));
    assert!(refusal(10, Some(u32::MAX), 10.0).unwrap().contains("2048"));
    assert!(refusal(10, Some(1), 10.0).unwrap().contains("no corridor"));
    for seconds in [0.0, -1.0, f32::NAN, 601.0] {
        assert!(refusal(10, None, seconds).unwrap().contains("seconds"));
    }
}

#[test]
fn filming_can_be_cancelled() {
    let (maze, progress) = (Recipe::new(9, 9).generate().unwrap(), Progress::default());
    progress.cancel();
    assert!(matches!(filmed(&maze, &options(None, 1.0), &progress), Err(Error::Cancelled)));
}

#[test]
fn with_a_strip_it_ends_as_the_tiled_png_looks() {
    let maze = Recipe::new(7, 5).seed(2).generate().unwrap();
    for &look in crate::tiles::Look::ALL {
        let mut options = ExportOptions { strip: Some(look.strip()), ..options(None, 1.0) };
        options.style.cell_size = Some(16);
        let gif = filmed(&maze, &options, &Progress::default()).unwrap();
        let frames =
            GifDecoder::new(Cursor::new(gif)).unwrap().into_frames().collect_frames().unwrap();
        options.format = Format::Png;
        let png = image::load_from_memory(&filmed(&maze, &options, &Progress::default()).unwrap())
            .unwrap()
            .into_rgba8();
        let share_alike = |frame: &Frame| {
            let is_alike = |(seen, art): &(&image::Rgba<u8>, &image::Rgba<u8>)| {
                (0..3).all(|part| seen[part].abs_diff(art[part]) < 24)
            };
            100 * frame.buffer().pixels().zip(png.pixels()).filter(is_alike).count()
                / png.pixels().len()
        };
        assert_eq!(frames[0].buffer().dimensions(), png.dimensions());
        // The path and the markers cover the rest.
        assert!(share_alike(frames.last().unwrap()) > 75 && share_alike(&frames[0]) < 75, "{look}");
    }
}
