//! Pictures are parsed or decoded by other crates, and compared with their mazes.

use std::collections::BTreeSet;
use std::io;

use image::RgbImage;
use kurbo::{BezPath, ParamCurve, ParamCurveArclen, ParamCurveNearest, PathSeg, Shape as _};

use super::metrics::PictureMetrics;
use super::{Style, png};
use crate::appearance::palette;
use crate::draw::point;
use crate::error::Error;
use crate::export::{Export, ExportOptions};
use crate::format::Format;
use crate::job::Progress;
use crate::maze::{AnyGrid, CellBits, End, Grid, GridKind, Mask, MazePos, Outline, distance};
use crate::names::Named;
use crate::{Ends, Maze, Recipe, Shape};

impl PictureMetrics {
    fn place(&self, spot: MazePos) -> MazePos {
        spot.map(|units| self.origin + units * self.cell)
    }
}

fn sized(cell: u32, wall: u32) -> Style {
    Style { cell_size: Some(cell), wall_thickness: Some(wall), ..Style::default() }
}

fn exporting<T>(maze: &Maze, format: Format, style: Style, act: impl FnOnce(&Export) -> T) -> T {
    let options = ExportOptions { format, style, ..ExportOptions::default() };
    let solution = maze.shortest_path().unwrap_or_default();
    act(&Export { maze, solution: &solution, options: &options, progress: &Progress::default() })
}

fn written(maze: &Maze, format: Format, style: Style) -> Vec<u8> {
    let mut bytes = Vec::new();
    exporting(maze, format, style, |export| export.write(&mut bytes)).unwrap();
    bytes
}

fn decoded(bytes: &[u8]) -> RgbImage {
    image::load_from_memory(bytes).unwrap().to_rgb8()
}

/// Every shape, with and without a mask, loops, slow ground and gaps.
fn samples() -> impl Iterator<Item = Maze> {
    Shape::ALL.iter().flat_map(|&shape| {
        (0..6).map(move |seed: u32| {
            let mut recipe = Recipe::new(2 + 3 * seed, 2 + 2 * seed).shape(shape).seed(seed.into());
            if seed % 2 == 1 {
                recipe = recipe.loops(40).terrain(20).ends(Ends::Longest);
            }
            recipe.mask =
                (seed > 3 && shape != Shape::Circle).then_some(Mask::BuiltIn(Outline::Ring));
            recipe.generate().unwrap()
        })
    })
}

/// The middle and the length of each side of each cell, and whether a wall stands there.
fn sides(maze: &Maze, frame: &PictureMetrics) -> Vec<(MazePos, f64, bool)> {
    let (mut sides, mut seen) = (Vec::new(), BTreeSet::new());
    for cell in maze.open_cells() {
        for side in maze.grid.outline(cell) {
            if maze.grid.neighbour(cell, side).is_none_or(|twin| !seen.contains(&twin)) {
                let at = |share| frame.place(maze.grid.edge(cell, side).at(share));
                let length = distance(at(0.0), at(0.01)) * 100.0;
                sides.push((at(0.5), length, !maze.openings(cell).contains(side)));
                seen.insert((cell, side));
            }
        }
    }
    sides
}

/// The segments of the paths of one class.
fn strokes(svg: &str, class: &str) -> Vec<PathSeg> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let paths = document.descendants().filter(|node| node.attribute("class") == Some(class));
    let paths = paths.flat_map(|path| BezPath::from_svg(path.attribute("d").unwrap()).unwrap());
    kurbo::segments(paths).collect()
}

#[test]
fn the_walls_of_an_svg_are_exactly_those_of_its_maze() {
    for maze in samples() {
        let frame =
            PictureMetrics::new(Format::Svg, &maze.grid, maze.reading, &sized(100, 4)).unwrap();
        let svg = String::from_utf8(written(&maze, Format::Svg, sized(100, 4))).unwrap();
        let (walls, sides) = (strokes(&svg, "walls"), sides(&maze, &frame));
        for &(spot, _, is_wall) in &sides {
            let covers = |wall: &PathSeg| {
                wall.bounding_box().inset(1.0).contains(point(spot))
                    && wall.nearest(point(spot), 0.001).distance_sq.sqrt() < 0.1
            };
            assert_eq!(walls.iter().any(covers), is_wall, "{:?} at {spot:?}", maze.recipe);
        }
        let drawn: f64 = walls.iter().map(|wall| wall.arclen(0.001)).sum();
        let wanted: f64 = sides.iter().filter(|side| side.2).map(|side| side.1).sum();
        assert!((drawn - wanted).abs() < 5.0, "{:?}: {drawn} for {wanted}", maze.recipe);
    }
}

#[test]
fn no_straight_wall_of_an_svg_goes_on_where_another_ends() {
    for maze in samples() {
        let svg = String::from_utf8(written(&maze, Format::Svg, sized(100, 4))).unwrap();
        let walls = strokes(&svg, "walls").into_iter();
        let lines: Vec<_> = walls.filter(|wall| matches!(wall, PathSeg::Line(_))).collect();
        for (from, joint) in lines.iter().map(|line| (line.start(), line.end())) {
            for to in
                lines.iter().filter(|line| line.start().distance(joint) < 0.1).map(PathSeg::end)
            {
                let bend = from.distance(joint) + joint.distance(to) - from.distance(to);
                assert!(bend > 0.1, "{:?} at {joint:?}", maze.recipe);
            }
        }
    }
}

#[test]
fn the_solution_runs_out_through_both_gaps() {
    let maze = Recipe::new(5, 4).generate().unwrap();
    let svg = String::from_utf8(written(&maze, Format::Svg, sized(20, 2))).unwrap();
    let heights =
        |class| strokes(&svg, class).into_iter().flat_map(|line| [line.start().y, line.end().y]);
    let (top, bottom) =
        (heights("solution").next().unwrap(), heights("solution").next_back().unwrap());
    assert!(heights("walls").all(|y| top < y && y < bottom));
    assert!(!svg.contains("start") && !svg.contains("goal"));
}

#[test]
fn a_png_shows_walls_openings_marks_and_slow_ground() {
    for maze in samples() {
        let frame =
            PictureMetrics::new(Format::Png, &maze.grid, maze.reading, &sized(30, 4)).unwrap();
        let picture = decoded(&written(&maze, Format::Png, sized(30, 4)));
        let colour = |[x, y]: MazePos| picture.get_pixel(x as u32, y as u32).0;
        for (spot, _, is_wall) in sides(&maze, &frame) {
            assert_eq!(colour(spot) == [0; 3], is_wall, "{:?} at {spot:?}", maze.recipe);
        }
        let path = maze.shortest_path().unwrap();
        for cell in maze.open_cells() {
            let marked = |end| maze.end(end) == Some(cell) && maze.gap_of(end).is_none();
            let wanted = match () {
                () if marked(End::Goal) => palette::GOAL,
                () if marked(End::Start) => palette::START,
                () if path.contains(&cell) => palette::PATH,
                () if maze.bits(cell).is_slow() => [221, 212, 197],
                () => [255; 3],
            };
            assert_eq!(colour(frame.place(maze.grid.centre(cell))), wanted, "{:?}", maze.recipe);
        }
    }
}

#[test]
fn square_walls_are_crisp_and_even() {
    for (cell, wall) in [(2, 1), (3, 2), (7, 2), (10, 3), (24, 23)] {
        let maze = Maze::closed(AnyGrid::new(Shape::Square, 5, 3).unwrap());
        let picture = decoded(&written(&maze, Format::Png, sized(cell, wall)));
        let margin = (picture.width() - 5 * cell - wall) / 2;
        for (x, y, pixel) in picture.enumerate_pixels() {
            let (x, y) = (x.wrapping_sub(margin), y.wrapping_sub(margin));
            let within = x < 5 * cell + wall && y < 3 * cell + wall;
            let is_wall = within && (x % cell < wall || y % cell < wall);
            assert_eq!(pixel.0, [if is_wall { 0 } else { 255 }; 3], "{cell} and {wall} at {x},{y}");
        }
    }
}

#[test]
fn marks_show_in_the_smallest_cells_and_cover_no_wall() {
    let maze = Recipe::new(6, 5).ends(Ends::Corners).generate().unwrap();
    let plain = Maze { ends: [None; 2], ..maze.clone() };
    for cell in 2..12 {
        let [marked, plain] =
            [&maze, &plain].map(|maze| decoded(&written(maze, Format::Png, sized(cell, 1))));
        for colour in [palette::START, palette::GOAL] {
            assert!(marked.pixels().any(|pixel| pixel.0 == colour), "{cell}");
        }
        let is_wall = |pixel: &image::Rgb<u8>| pixel.0 == [0; 3];
        assert!(marked.pixels().map(is_wall).eq(plain.pixels().map(is_wall)), "{cell}");
    }
}

#[test]
fn bands_leave_no_seams() {
    for maze in samples() {
        let [whole, banded] = [u32::MAX, 5000].map(|band| {
            let mut bytes = Vec::new();
            exporting(&maze, Format::Png, sized(12, 2), |export| {
                png::encode(export, &mut bytes, band)
            })
            .unwrap();
            decoded(&bytes)
        });
        // Smoothing differs a little where a line is cut.
        let apart = whole.iter().zip(banded.iter()).filter(|(a, b)| a.abs_diff(**b) > 128);
        assert_eq!(apart.count(), 0, "{:?}", maze.recipe);
    }
}

#[test]
fn a_maze_of_tiles_is_drawn_as_whole_squares() {
    let cells = "#..#.##..#.."
        .chars()
        .map(|tile| if tile == '#' { CellBits::SOLID } else { CellBits::CLOSED });
    let mut maze = Maze::of_cells(AnyGrid::of_tiles(4, 3).unwrap(), cells.collect());
    maze.open_all();
    maze.reading = GridKind::Tiles;
    for size in [1, 5] {
        let picture = decoded(&written(
            &maze,
            Format::Png,
            Style { cell_size: Some(size), ..Style::default() },
        ));
        assert_eq!(picture.dimensions(), (4 * size, 3 * size));
        for (x, y, pixel) in picture.enumerate_pixels() {
            assert_eq!(pixel.0 == [0; 3], maze.bits(y / size * 4 + x / size).is_solid());
        }
    }
}

#[test]
fn the_default_cell_shrinks_to_fit_and_a_chosen_one_is_refused() {
    let grid = |side| AnyGrid::new(Shape::Square, side, side).unwrap();
    let cell = |side| {
        PictureMetrics::new(Format::Png, &grid(side), GridKind::Cells, &Style::default())
            .map(|frame| frame.cell as u32)
    };
    assert_eq!([20, 1000, 4096, 8000].map(|side| cell(side).unwrap()), [24, 6, 3, 2]);
    assert!(matches!(cell(9000), Err(Error::Limit(_))));
    let refusal = |style| {
        let options = ExportOptions { format: Format::Png, style, ..ExportOptions::default() };
        options.check(&grid(1000)).unwrap_err().to_string()
    };
    assert!(refusal(sized(20, 2)).contains("2^28"));
    assert!(refusal(sized(u32::MAX, 2)).contains("2^28"));
    assert!(refusal(sized(8, 8)).contains("wall thickness of 8"));
    assert!(refusal(sized(0, 1)).contains("cell size"));
    assert!(refusal(sized(8, 0)).contains("wall thickness"));
}

#[test]
fn a_failed_write_keeps_its_kind() {
    let maze = Recipe::new(30, 30).generate().unwrap();
    let mut room = [0; 100];
    let failed =
        exporting(&maze, Format::Png, Style::default(), |export| export.write(&mut &mut room[..]));
    assert!(
        matches!(failed, Err(Error::Io { source, .. }) if source.kind() == io::ErrorKind::WriteZero)
    );
}

#[test]
fn a_door_lies_across_its_way_on_a_bend_too() {
    use crate::maze::{EAST, Item, ItemKind, NORTH, Point, Room, SOUTH, WEST};
    for ways in
        [[NORTH, SOUTH], [EAST, WEST], [NORTH, EAST], [EAST, SOUTH], [SOUTH, WEST], [WEST, NORTH]]
    {
        let mut maze = Maze::closed(AnyGrid::new(Shape::Square, 3, 3).unwrap());
        for side in ways {
            maze.set_passage(4, side, true);
        }
        maze.rooms.push(Room { x: 0, y: 0, width: 1, height: 1 });
        maze.set_items(vec![Item { kind: ItemKind::Door, id: 1, point: Point::new(1, 1) }]);
        let metrics =
            PictureMetrics::new(Format::Svg, &maze.grid, maze.reading, &sized(100, 2)).unwrap();
        let svg = String::from_utf8(written(&maze, Format::Svg, sized(100, 2))).unwrap();
        // The leaf comes first, and one of its long sides has to part the two openings.
        let sides = strokes(&svg, "item");
        let long = sides[..2].iter().find(|side| side.arclen(0.01) > 90.0).unwrap();
        let [one, other] = ways.map(|side| {
            let opening = point(metrics.place(maze.grid.edge(4, side).at(0.5)));
            (long.end() - long.start()).cross(opening - long.start())
        });
        assert!(one * other < 0.0, "{ways:?}");
    }
}
