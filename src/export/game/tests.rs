//! Each format is read back by something that shares no code with its writer.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use image::{Rgba, RgbaImage, imageops};
use serde_json::{Value, json};

use crate::appearance::palette;
use crate::error::Result;
use crate::export::{Export, ExportOptions};
use crate::format::Format;
use crate::import::StripSource;
use crate::job::Progress;
use crate::maze::{AnyGrid, Cell, Mask, Maze, Outline, Point};
use crate::names::Named;
use crate::tiles::{Look, Strip};
use crate::{Ends, Recipe, Shape};

const TILE: u32 = 8;
/// North 1, east 2, south 4 and west 8, for the usual six tiles.
const SIX: [u8; 6] = [0, 1, 5, 3, 7, 15];
/// A pixel on each side of a tile, from north clockwise. A turn takes each to the next.
const DOORS: [(u32, u32); 4] = [(2, 0), (7, 2), (5, 7), (0, 5)];

/// No two of its pixels are alike, so any wrong turn or flip shows. Open sides have a blue door.
fn asymmetric_strip(folder: &Path, name: &str, openings: &[u8]) -> (RgbaImage, Strip) {
    let picture = RgbaImage::from_fn(TILE * openings.len() as u32, TILE, |x, y| {
        let side = DOORS.iter().position(|&door| door == (x % TILE, y));
        let open = side.is_some_and(|side| openings[(x / TILE) as usize] >> side & 1 == 1);
        Rgba([x as u8, 30 * y as u8, if open { 255 } else { 0 }, 255])
    });
    picture.save(folder.join(name)).unwrap();
    (picture, StripSource::named(&folder.join(name), None).load().unwrap())
}

/// Has all 16 cases, the closed one in its first cell.
fn every_case() -> Maze {
    let mut maze = Recipe::new(14, 12).loops(60).ends(Ends::Longest).seed(1).generate().unwrap();
    maze.bits(0).links().for_each(|side| maze.set_passage(0, side, false));
    maze.set_ends(Point::new(3, 2), Point::new(13, 11)).unwrap();
    assert!((0..16).all(|open| maze.cells.iter().any(|bits| bits.links().0 == open)));
    maze
}

fn masked() -> Maze {
    let mask = Some(Mask::BuiltIn(Outline::Ring));
    Recipe { mask, ..Recipe::new(15, 13).loops(50) }.generate().unwrap()
}

fn dungeon() -> Recipe {
    Recipe::new(14, 10).seed(2).rooms(3).keys(2).treasure(2).prune(50)
}

fn options(format: Format, strip: Option<&Strip>) -> ExportOptions {
    ExportOptions { format, strip: strip.cloned(), ..ExportOptions::default() }
}

fn written(maze: &Maze, solution: &[Cell], options: &ExportOptions) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    Export { maze, solution, options, progress: &Progress::default() }.write(&mut bytes)?;
    Ok(bytes)
}

fn picture(maze: &Maze, solution: &[Cell], options: &ExportOptions) -> RgbaImage {
    image::load_from_memory(&written(maze, solution, options).unwrap()).unwrap().into_rgba8()
}

fn level(maze: &Maze, strip: Option<&Strip>) -> Value {
    serde_json::from_slice(&written(maze, &[], &options(Format::Level, strip)).unwrap()).unwrap()
}

fn saved_map(maze: &Maze, strip: &Strip, path: PathBuf) -> tiled::Map {
    let options = &options(Format::Tmx, Some(strip));
    Export { maze, solution: &[], options, progress: &Progress::default() }.save(&path).unwrap();
    tiled::Loader::new().load_tmx_map(path).unwrap()
}

fn tileset_picture(map: &tiled::Map) -> PathBuf {
    map.tilesets()[0].image.as_ref().unwrap().source.clone()
}

#[test]
fn a_png_shows_all_16_cases_turned_the_right_way() {
    let (folder, maze) = (tempfile::tempdir().unwrap(), every_case());
    for (openings, turns) in [(SIX.to_vec(), 4), ((0..16).collect(), 1)] {
        let (art, strip) = asymmetric_strip(folder.path(), "art.png", &openings);
        let cut = |from: &RgbaImage, x, y| {
            imageops::crop_imm(from, x * TILE, y * TILE, TILE, TILE).to_image()
        };
        let allowed: Vec<_> = (0..openings.len() as u32)
            .flat_map(|index| {
                std::iter::successors(Some(cut(&art, index, 0)), |tile| {
                    Some(imageops::rotate90(tile))
                })
                .take(turns)
            })
            .collect();
        let drawn = picture(&maze, &[], &options(Format::Png, Some(&strip)));
        assert_eq!(drawn.dimensions(), (14 * TILE, 12 * TILE));
        for cell in maze.open_cells() {
            let tile = cut(&drawn, cell % 14, cell / 14);
            assert!(allowed.contains(&tile));
            for (side, (x, y)) in (0..).zip(DOORS) {
                assert_eq!(tile.get_pixel(x, y)[2] == 255, maze.openings(cell).contains(side));
            }
        }
    }
}

#[test]
fn a_png_is_enlarged_crisply_and_is_clear_outside_the_mask() {
    let mut options = options(Format::Png, Some(&Look::Dungeon.strip()));
    let plain = picture(&masked(), &[], &options);
    options.style.cell_size = Some(96);
    let large = picture(&masked(), &[], &options);
    assert_eq!(large.dimensions(), (15 * 96, 13 * 96));
    assert!(large.enumerate_pixels().all(|(x, y, pixel)| pixel == plain.get_pixel(x / 3, y / 3)));
    assert_eq!(plain.get_pixel(0, 0)[3], 0);
}

#[test]
fn a_png_draws_the_solution_through_its_cells_and_no_others() {
    let maze = Recipe::new(9, 7).seed(3).generate().unwrap();
    let path = maze.shortest_path().unwrap();
    for (look, pitch, first) in [(Look::Hedges, 64, 32), (Look::Bricks, 32, 24)] {
        let drawn = picture(&maze, &path, &options(Format::Png, Some(&look.strip())));
        let between = |a: Cell, b: Cell| {
            let [x, y] = [a % 9 + b % 9, a / 9 + b / 9].map(|sum| first + sum * pitch / 2);
            drawn.get_pixel(x, y).0[..3].to_vec()
        };
        assert!(path.windows(2).all(|pair| between(pair[0], pair[1]) == palette::PATH));
        let middles = |colour| {
            maze.open_cells().filter(|&cell| between(cell, cell) == colour).collect::<Vec<_>>()
        };
        assert_eq!(middles(palette::PATH).len(), path.len() - 2);
        assert_eq!(middles(palette::START), path[..1]);
        assert_eq!(middles(palette::GOAL), path[path.len() - 1..]);
    }
}

#[test]
fn what_cannot_be_drawn_is_refused_before_the_maze_is_made() {
    let refusal = |format, look: Look, shape, side, cell_size| {
        let mut options = options(format, Some(&look.strip()));
        options.style.cell_size = cell_size;
        options
            .check(&AnyGrid::new(shape, side, side).unwrap())
            .err()
            .map(|error| error.to_string())
    };
    for format in [Format::Png, Format::Level, Format::Tmx] {
        assert!(refusal(format, Look::Pipes, Shape::Hex, 5, None).unwrap().contains("hex"));
    }
    let png = |look, side, cell_size| refusal(Format::Png, look, Shape::Square, side, cell_size);
    assert_eq!(png(Look::Lines, 16_384, None), None);
    assert!(png(Look::Bricks, 16_384, None).unwrap().contains("2^28"));
    assert!(png(Look::Lines, 5, Some(u32::MAX)).unwrap().contains("2^28"));
    assert!(png(Look::Lines, 5, Some(0)).unwrap().contains("not 0"));
}

#[test]
fn the_tiled_crate_gets_the_same_maze_back() {
    let folder = tempfile::tempdir().unwrap();
    for maze in [every_case(), masked()] {
        let map = saved_map(&maze, &Look::Lines.strip(), folder.path().join("maze.tmx"));
        assert_eq!((map.width, map.height), (maze.width(), maze.height()));
        let layer = map.get_layer(0).unwrap().as_tile_layer().unwrap();
        for cell in 0..map.width * map.height {
            let read =
                layer.get_tile((cell % map.width) as i32, (cell / map.width) as i32).map(|tile| {
                    let mut open = [0, 1, 2, 3].map(|side| SIX[tile.id() as usize] >> side & 1);
                    // Tiled flips across the diagonal first, then left to right, then top to bottom.
                    for (flip, a, b) in [
                        (tile.flip_d, 0, 3),
                        (tile.flip_d, 1, 2),
                        (tile.flip_h, 1, 3),
                        (tile.flip_v, 0, 2),
                    ] {
                        if flip {
                            open.swap(a, b);
                        }
                    }
                    open[0] + 2 * open[1] + 4 * open[2] + 8 * open[3]
                });
            assert_eq!(read, (!maze.bits(cell).is_solid()).then(|| maze.openings(cell).0));
        }
        let objects = map.get_layer(1).unwrap().as_object_layer().unwrap();
        let find = |name| {
            let object = objects.objects().find(|object| object.name == name)?;
            Some(Point::new(object.x as u32 / 64, object.y as u32 / 64))
        };
        assert_eq!([find("start"), find("goal")], [maze.start(), maze.goal()]);
    }
}

#[test]
fn the_wall_of_a_pair_is_solid() {
    let folder = tempfile::tempdir().unwrap();
    let map = saved_map(&every_case(), &Look::Bricks.strip(), folder.path().join("maze.tmx"));
    assert_eq!((map.width, map.height), (29, 25));
    let layer = map.get_layer(0).unwrap().as_tile_layer().unwrap();
    let solid =
        |x, y| layer.get_tile(x, y).unwrap().get_tile().unwrap().properties.get("solid").cloned();
    assert_eq!([solid(0, 0), solid(1, 1)], [Some(tiled::PropertyValue::BoolValue(true)), None]);
}

#[test]
fn a_batch_shares_one_strip_and_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let inside = |name: &str| folder.path().join(name);
    let (_, six) = asymmetric_strip(folder.path(), "a&b's.png", &SIX);
    let (_, five) = asymmetric_strip(folder.path(), "five.png", &SIX[1..]);
    let before = fs::read(inside("five.png")).unwrap();
    for name in ["1.tmx", "2.tmx"] {
        assert_eq!(tileset_picture(&saved_map(&masked(), &six, inside(name))), inside("a&b's.png"));
        assert_eq!(
            tileset_picture(&saved_map(&masked(), &five, inside(name))),
            inside("five-2.png")
        );
    }
    assert_eq!(fs::read(inside("five.png")).unwrap(), before);
    assert_eq!(image::image_dimensions(inside("five-2.png")).unwrap(), (6 * TILE, TILE));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 5);
}

#[test]
fn a_map_is_well_formed_and_finds_its_strip_whatever_that_is_called() {
    for name in ["bell\x07", "two\nlines", "no\u{FFFF}character"] {
        let (folder, mut strip) = (tempfile::tempdir().unwrap(), Look::Lines.strip());
        name.clone_into(&mut strip.name);
        let path = folder.path().join("map.tmx");
        assert!(tileset_picture(&saved_map(&masked(), &strip, path.clone())).is_file(), "{name:?}");
        roxmltree::Document::parse(&fs::read_to_string(path).unwrap()).unwrap();
    }
}

#[test]
fn a_name_stays_text_in_a_map() {
    let mut strip = Look::Lines.strip();
    strip.name = r#""/><x a="&"#.to_owned();
    let text = written(&masked(), &[], &options(Format::Tmx, Some(&strip))).unwrap();
    let document = roxmltree::Document::parse(str::from_utf8(&text).unwrap()).unwrap();
    let source = document.descendants().find_map(|node| node.attribute("source"));
    assert_eq!(source, Some(r#""/><x a="&.png"#));
}

#[test]
#[ignore = "needs tmxrasterizer"]
fn external_tiled_draws_a_map_as_our_png_does() {
    let folder = tempfile::tempdir().unwrap();
    let [map, drawn] = ["maze.tmx", "drawn.png"].map(|name| folder.path().join(name));
    let own =
        [&SIX[..], &SIX[1..]].map(|tiles| asymmetric_strip(folder.path(), "a: b.png", tiles).1);
    for strip in own.into_iter().chain([Look::Dungeon, Look::Bricks].map(Look::strip)) {
        for maze in [every_case(), masked(), dungeon().generate().unwrap()] {
            saved_map(&maze, &strip, map.clone());
            let mut tiled = Command::new("tmxrasterizer");
            tiled
                .env("QT_QPA_PLATFORM", "offscreen")
                .args(["--no-smoothing", "--show-layer", "maze"])
                .args([&map, &drawn]);
            assert!(tiled.output().unwrap().status.success());
            let ours = picture(&maze, &[], &options(Format::Png, Some(&strip)));
            assert!(image::open(&drawn).unwrap().into_rgba8() == ours, "{}", strip.name);
        }
    }
}

#[test]
fn a_level_describes_each_cell() {
    let level =
        level(&Recipe::new(3, 1).ends(Ends::Corners).seed(u64::MAX).generate().unwrap(), None);
    assert_eq!(level["seed"], "18446744073709551615");
    assert_eq!([&level["start"], &level["goal"]], [&json!([0, 0]), &json!([2, 0])]);
    let last = json!({
        "x": 2, "y": 0, "openings": ["W"], "neighbours": [[1, 0]],
        "cost": 1, "distance": 2, "tile": 1, "rotation": 270,
    });
    assert_eq!(level["cells"][2], last);
}

#[test]
fn a_level_of_any_shape_has_distances_that_its_neighbours_bear_out() {
    for &shape in Shape::ALL {
        let maze = Recipe::new(7, 5).shape(shape).loops(50).terrain(30).generate().unwrap();
        let level = level(&maze, None);
        let cells = level["cells"].as_array().unwrap();
        let find =
            |at: &Value| cells.iter().find(|cell| json!([cell["x"], cell["y"]]) == *at).unwrap();
        let onward = |at: &Value| find(at)["neighbours"].as_array().unwrap().clone();
        let reached = pathfinding::prelude::dijkstra_all(&level["start"], |at| {
            onward(at).into_iter().map(|next| (next, 1))
        });
        assert_eq!(reached.len() + 1, maze.points().count());
        assert!(reached.iter().all(|(at, (_, moves))| find(at)["distance"] == *moves));
        assert!(cells.iter().any(|cell| cell["cost"] == 5));
        assert_eq!(cells[0]["tile"].is_null(), shape != Shape::Square);
    }
}

#[test]
fn a_level_with_a_pair_has_its_squares() {
    let maze = Recipe::new(2, 1).ends(Ends::Corners).generate().unwrap();
    let squares = json!([[1, 1, 1, 1, 1], [1, 0, 0, 0, 1], [1, 1, 1, 1, 1]]);
    assert_eq!(level(&maze, Some(&Look::Bricks.strip()))["squares"], squares);
}

#[test]
fn no_look_has_a_pillar_or_a_collision_in_a_room_and_each_has_both_at_its_walls() {
    let (folder, maze) = (tempfile::tempdir().unwrap(), dungeon().generate().unwrap());
    for &look in Look::ALL {
        let strip = look.strip();
        let (drawn, map) = (
            picture(&maze, &[], &options(Format::Png, Some(&strip))),
            saved_map(&maze, &strip, folder.path().join("maze.tmx")),
        );
        let (size, layer) = (strip.tile_size, map.get_layer(0).unwrap().as_tile_layer().unwrap());
        let collides = |[x, y]: [u32; 2]| {
            let tile = layer.get_tile((x / size) as i32, (y / size) as i32).unwrap();
            let [mut x, mut y] = [(x, tile.flip_h), (y, tile.flip_v)]
                .map(|(at, flip)| if flip { size - 1 - at % size } else { at % size } as f32);
            if tile.flip_d {
                (x, y) = (y, x);
            }
            let shapes = tile.get_tile().unwrap().collision.clone();
            shapes.iter().flat_map(tiled::ObjectLayerData::object_data).any(|shape| {
                matches!(shape.shape, tiled::ObjectShape::Rect { width, height } if (shape.x..shape.x + width).contains(&x) && (shape.y..shape.y + height).contains(&y))
            })
        };
        // The pixel of a cell that is nearest to the north-west corner, and one in its middle.
        let (pitch, inset) =
            if strip.is_floor_and_wall() { (2 * size, size / 2) } else { (size, 0) };
        for point in maze.points() {
            let [corner, middle] = [1, pitch / 2]
                .map(|within| [point.x, point.y].map(|at| at * pitch + inset + within));
            let is_inside = maze
                .rooms()
                .iter()
                .any(|room| room.contains(point) && point.x > room.x && point.y > room.y);
            assert_eq!([collides(corner), collides(middle)], [!is_inside, false], "{look} {point}");
            let [red, green, blue, _] = drawn.get_pixel(corner[0], corner[1]).0;
            assert_eq!(palette::brightness([red, green, blue]) > 160, is_inside, "{look} {point}");
        }
    }
}

#[test]
fn a_map_and_a_level_put_each_thing_on_the_same_floor_square() {
    let (folder, strip) = (tempfile::tempdir().unwrap(), Look::Bricks.strip());
    let maze = dungeon().corridor(3).terrain(20).generate().unwrap();
    let (level, map) =
        (level(&maze, None), saved_map(&maze, &strip, folder.path().join("maze.tmx")));
    let objects = |name| {
        let layer = map.layers().find(|layer| layer.name == name && layer.visible).unwrap();
        layer
            .as_object_layer()
            .unwrap()
            .objects()
            .map(|object| {
                let [width, height] =
                    if let tiled::ObjectShape::Rect { width, height } = object.shape {
                        [width, height]
                    } else {
                        [0.0; 2]
                    };
                (
                    object.user_type.clone(),
                    [object.x, object.y, width, height].map(|pixels| (pixels / 16.0) as u32),
                )
            })
            .collect::<Vec<_>>()
    };
    let items = level["items"]
        .as_array()
        .unwrap()
        .iter()
        .map(|item| (item["kind"].clone(), item["square"].clone()));
    let ends = ["start", "goal"].map(|end| (json!(end), level[format!("{end}_square")].clone()));
    let in_level: Vec<_> = ends.into_iter().chain(items).collect();
    let in_map = [objects("ends"), objects("items")]
        .concat()
        .into_iter()
        .map(|(kind, [x, y, width, height])| (json!(kind), json!([x + width / 2, y + height / 2])));
    assert_eq!((in_level.len(), &in_level), (8, &in_map.collect()));
    let is_floor = |x: u64, y: u64| level["squares"][y as usize][x as usize] == 0;
    assert!(
        in_level.iter().all(|(_, at)| is_floor(at[0].as_u64().unwrap(), at[1].as_u64().unwrap()))
    );
    let rooms = maze
        .rooms()
        .iter()
        .map(|room| [4 * room.x + 1, 4 * room.y + 1, 4 * room.width - 1, 4 * room.height - 1]);
    assert!(objects("rooms").into_iter().map(|room| room.1).eq(rooms));
    assert_eq!(level["rooms"], json!(maze.rooms()));
    let slow = objects("slow");
    for point in maze.points() {
        let covers = |[x, y, width, _]: [u32; 4]| {
            y == 4 * point.y + 2 && (x..x + width).contains(&(4 * point.x + 2))
        };
        assert_eq!(slow.iter().any(|run| covers(run.1)), maze.cost(point) == Some(5));
    }
}

#[test]
fn two_strips_of_one_name_download_under_different_names() {
    let maze = Recipe::new(12, 10).rooms(2).generate().unwrap();
    let [one, again, other] = [Look::Lines, Look::Lines, Look::Hedges].map(|look| {
        let mut strip = look.strip();
        "strip".clone_into(&mut strip.name);
        super::tmx::download_name(&strip.fitted_to(&maze))
    });
    assert!(one == again && one != other && one.starts_with("strip-rooms-"), "{one} {other}");
}
