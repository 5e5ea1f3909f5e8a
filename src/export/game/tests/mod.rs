//! Each format is read back by something that shares no code with its writer.
//! The tests here compare the formats with each other.

mod level;
mod png;
mod tmx;

use std::path::{Path, PathBuf};

use image::{Rgba, RgbaImage};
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
    Recipe::new(14, 10).seed(2).rooms(3).layout(crate::Layout::Maze).keys(2).treasure(2).prune(50)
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
    let bounds = |room: &Value| ["x", "y", "width", "height"].map(|name| room[name].clone());
    let all_bounds =
        |rooms: &Value| rooms.as_array().unwrap().iter().map(bounds).collect::<Vec<_>>();
    assert_eq!(all_bounds(&level["rooms"]), all_bounds(&json!(maze.rooms())));
    let slow = objects("slow");
    for point in maze.points() {
        let covers = |[x, y, width, _]: [u32; 4]| {
            y == 4 * point.y + 2 && (x..x + width).contains(&(4 * point.x + 2))
        };
        assert_eq!(slow.iter().any(|run| covers(run.1)), maze.cost(point) == Some(5));
    }
}
