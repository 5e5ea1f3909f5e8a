//! Tilesets that are painted here. Each tile shows its own pattern as three by three patches, dark
//! for wall, so that a picture tells whether the right tile was chosen.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use image::{Rgba, RgbaImage};

use crate::import::StripSource;
use crate::{Format, Maze, Point, Recipe, WriteOptions};

const TILE: u32 = 12;
const MARGIN: u32 = 1;
const SPACING: u32 = 2;
const COLUMNS: u32 = 7;
/// Where each place of a Wang id is among the patches.
const PATCHES: [(u32, u32); 8] = [(1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0)];

/// A Wang id, and the terrain in the tile's middle.
type Painted = ([u8; 8], u8);

/// The 47 shapes of one terrain on another, and then that other one alone.
fn blob(shape: u8, ground: u8) -> Vec<Painted> {
    let has = |bits: u32, place: usize| bits >> (place % 8) & 1 == 1;
    let is_whole = |&bits: &u32| {
        [1, 3, 5, 7]
            .iter()
            .all(|&corner| !has(bits, corner) || has(bits, corner - 1) && has(bits, corner + 1))
    };
    let shapes = (0..256).filter(is_whole).map(|bits| {
        (std::array::from_fn(|place| if has(bits, place) { shape } else { ground }), shape)
    });
    shapes.chain([([ground; 8], ground)]).collect()
}

/// Two terrains on the edges (`first` 0) or on the corners (1).
fn sixteen(first: usize, [one, other]: [u8; 2]) -> Vec<Painted> {
    let terrain = |bits: u32, place: usize| match place % 2 == first {
        true if bits >> (place / 2) & 1 == 1 => one,
        true => other,
        false => 0,
    };
    (0..16).map(|bits| (std::array::from_fn(|place| terrain(bits, place)), one)).collect()
}

/// Terrain `wall` is dark. `extra` goes into the tileset's XML.
fn tileset(folder: &Path, names: &[&str], wall: u8, tiles: &[Painted], extra: &str) -> PathBuf {
    let pitch = TILE + SPACING;
    let size = 2 * MARGIN + COLUMNS * pitch - SPACING;
    let mut sheet = RgbaImage::from_pixel(size, size, Rgba([255, 0, 0, 255]));
    let mut set = String::new();
    for name in names {
        write!(set, r##"<wangcolor name="{name}" color="#00ff00" tile="-1" probability="1"/>"##)
            .unwrap();
    }
    for (id, (terrains, middle)) in (0..).zip(tiles) {
        for (x, y) in (0..TILE * TILE).map(|pixel| (pixel % TILE, pixel / TILE)) {
            let terrain = PATCHES
                .iter()
                .position(|&patch| patch == (x / 4, y / 4))
                .map_or(*middle, |place| terrains[place]);
            let colour = Rgba([
                if terrain == wall { 0 } else { 200 },
                5 * id as u8,
                (x + 13 * y) as u8,
                255,
            ]);
            sheet.put_pixel(
                MARGIN + id % COLUMNS * pitch + x,
                MARGIN + id / COLUMNS * pitch + y,
                colour,
            );
        }
        if *terrains != [0; 8] {
            write!(
                set,
                r#"<wangtile tileid="{id}" wangid="{}"/>"#,
                terrains.map(|terrain| terrain.to_string()).join(",")
            )
            .unwrap();
        }
    }
    std::fs::create_dir_all(folder.join("art")).unwrap();
    sheet.save(folder.join("art/sheet.png")).unwrap();
    let xml = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="own" tilewidth="{TILE}" tileheight="{TILE}" spacing="{SPACING}" margin="{MARGIN}" tilecount="49" columns="{COLUMNS}">
<image source="sheet.png" width="{size}" height="{size}"/>{extra}
<wangsets><wangset name="Set" type="mixed" tile="-1">{set}</wangset></wangsets></tileset>"#
    );
    let path = folder.join("art/a&b.tsx");
    std::fs::write(&path, xml).unwrap();
    path
}

fn dungeon(corridor: u8) -> Maze {
    Recipe::new(14, 10)
        .seed(2)
        .rooms(3)
        .layout(crate::Layout::Maze)
        .loops(30)
        .prune(40)
        .corridor(corridor)
        .generate()
        .unwrap()
}

fn picture(maze: &Maze, tileset: &Path) -> RgbaImage {
    let bytes = maze.to_bytes(WriteOptions::from(Format::Png).tiles(tileset)).unwrap();
    image::load_from_memory(&bytes).unwrap().into_rgba8()
}

fn is_wall(picture: &RgbaImage, x: u32, y: u32) -> bool {
    matches!(picture.get_pixel(x, y).0, [0, _, _, 255])
}

/// The middle of each square shows whether it is wall, and tiles of the shapes' terrain agree
/// along the sides where they meet.
#[track_caller]
fn assert_draws(maze: &Maze, tileset: &Path, shapes_are_wall: bool) {
    let (drawn, squares) = (picture(maze, tileset), maze.squares().unwrap());
    let [columns, rows] = squares.size();
    let is_shape = |x, y| squares.is_floor(Point::new(x, y)) != Some(shapes_are_wall);
    for (x, y) in (1..rows - 1).flat_map(|y| (1..columns - 1).map(move |x| (x, y))) {
        let shows_shape =
            |(dx, dy)| is_wall(&drawn, x * TILE + 4 * dx, y * TILE + 4 * dy) == shapes_are_wall;
        assert_eq!(shows_shape((1, 1)), is_shape(x, y), "{x},{y}");
        for (dx, dy) in PATCHES {
            let all = [(1, 1), (dx, 1), (1, dy), (dx, dy)]
                .into_iter()
                .all(|(dx, dy)| is_shape(x + dx - 1, y + dy - 1));
            assert_eq!(shows_shape((dx, dy)), all, "{x},{y}");
        }
    }
}

#[test]
fn a_blob_of_wall_or_of_floor_is_drawn_by_its_neighbours() {
    let folder = tempfile::tempdir().unwrap();
    for corridor in [1, 3] {
        for (names, wall, tiles, shapes_are_wall) in [
            (&["Wall"][..], 1, blob(1, 0), true),
            (&["Floor", "Wall"], 2, blob(2, 1), true),
            (&["Floor", "Wall"], 2, blob(1, 2), false),
        ] {
            assert_draws(
                &dungeon(corridor),
                &tileset(folder.path(), names, wall, &tiles, ""),
                shapes_are_wall,
            );
        }
    }
}

#[test]
fn a_corner_set_lies_where_squares_meet_and_an_edge_set_on_the_cells() {
    let (folder, maze) = (tempfile::tempdir().unwrap(), dungeon(2));
    let drawn =
        picture(&maze, &tileset(folder.path(), &["Rock", "Sand"], 1, &sixteen(1, [1, 2]), ""));
    let squares = maze.squares().unwrap();
    let [columns, rows] = squares.size();
    for square in (0..rows).flat_map(|y| (0..columns).map(move |x| Point::new(x, y))) {
        for (dx, dy) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let shown = is_wall(&drawn, (square.x + 1) * TILE - dx, (square.y + 1) * TILE - dy);
            assert_eq!(Some(!shown), squares.is_floor(square));
        }
    }
    let maze = Recipe::new(14, 10).loops(60).ends(crate::Ends::Corners).generate().unwrap();
    let mut turning = sixteen(0, [1, 0]);
    turning = [1, 5, 3, 7, 15].map(|open| turning[open]).to_vec();
    for (tiles, extra) in [(sixteen(0, [1, 0]), ""), (turning, r#"<transformations rotate="1"/>"#)]
    {
        let drawn = picture(&maze, &tileset(folder.path(), &["Road"], 0, &tiles, extra));
        for point @ Point { x, y } in maze.points() {
            for (dx, dy) in [(1, 0), (2, 1), (1, 2), (0, 1)] {
                let beyond = Point::new((x + dx).wrapping_sub(1), (y + dy).wrapping_sub(1));
                let shown = is_wall(&drawn, x * TILE + 4 * dx + 1, y * TILE + 4 * dy + 1);
                assert_eq!(shown, maze.has_wall(point, beyond) != Some(false));
            }
        }
    }
}

#[test]
fn the_wall_is_told_by_name_or_collision_or_order_and_a_guess_is_told() {
    let folder = tempfile::tempdir().unwrap();
    let load = |names: &[&str], extra, order: Option<&str>| {
        let path = tileset(folder.path(), names, 1, &sixteen(1, [1, 2]), extra);
        let strip = StripSource::named(&path, order.map(str::to_owned)).load()?;
        Ok::<_, crate::Error>((strip.tileset.unwrap().terrains[1].1.clone(), strip.warnings.len()))
    };
    let collides = r#"<tile id="0"><objectgroup><object id="1" x="0" y="0" width="9" height="9"/></objectgroup></tile>"#;
    assert_eq!(load(&["Brick floor", "Moss"], "", None).unwrap(), ("Moss".into(), 0));
    assert_eq!(load(&["Red", "Blue"], collides, None).unwrap(), ("Blue".into(), 0));
    assert_eq!(load(&["Red", "Blue"], "", None).unwrap(), ("Red".into(), 1));
    assert_eq!(load(&["Red", "Blue"], "", Some("red, BLUE")).unwrap(), ("Blue".into(), 0));
    assert!(
        load(&["Red", "Blue"], "", Some("Red,Green"))
            .unwrap_err()
            .to_string()
            .contains("are Red, Blue")
    );
}

/// The share of a tile among the plain floor, in an open dungeon.
fn share_of(id: u64, tileset: &Path, seed: u64) -> (f64, Vec<Option<u64>>) {
    let maze = Recipe::new(40, 30).seed(seed).rooms(9).corridor(3).generate().unwrap();
    let level = maze.to_bytes(WriteOptions::from(Format::Level).tiles(tileset)).unwrap();
    let level: serde_json::Value = serde_json::from_slice(&level).unwrap();
    let rows = level["squares"].as_array().unwrap();
    let tiles: Vec<_> =
        rows.iter().flat_map(|it| it.as_array().unwrap()).map(serde_json::Value::as_u64).collect();
    let count = |id| tiles.iter().filter(|&&it| it == Some(id)).count() as f64;
    (count(id) / (count(id) + count(0)), tiles)
}

#[test]
fn variants_are_scattered_by_their_probability_and_the_seed() {
    let folder = tempfile::tempdir().unwrap();
    let plain = sixteen(1, [1, 2]);
    let scattered = |probability: &str| {
        let extra = format!(r#"<tile id="16" probability="{probability}"/>"#);
        let tiles = [&plain[..], &plain[..1]].concat();
        share_of(16, &tileset(folder.path(), &["Wall", "Floor"], 1, &tiles, &extra), 3)
    };
    for (probability, share) in [("0.25", 0.2), ("1", 0.5), ("3", 0.75)] {
        assert!((scattered(probability).0 - share).abs() < 0.03, "{probability}");
    }
    assert!(!scattered("0").1.contains(&Some(16)));
    assert_eq!(scattered("1").1, scattered("1").1);
}

#[test]
fn flips_stand_in_for_missing_tiles_only_where_they_are_allowed() {
    let (folder, maze) = (tempfile::tempdir().unwrap(), dungeon(1));
    let mirrored = |terrains: [u8; 8]| std::array::from_fn(|place| terrains[(8 - place) % 8]);
    let mut half = blob(1, 0);
    half.retain(|tile| tile.0 <= mirrored(tile.0));
    assert_draws(
        &maze,
        &tileset(folder.path(), &["Wall"], 1, &half, r#"<transformations hflip="1"/>"#),
        true,
    );
    let fixed = tileset(folder.path(), &["Wall"], 1, &half, "");
    assert!(maze.to_bytes(WriteOptions::from(Format::Png).tiles(fixed)).is_err());
}

#[test]
fn one_of_several_terrain_sets_is_chosen_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = tileset(folder.path(), &["Wall", "Floor"], 1, &sixteen(1, [1, 2]), "");
    let whole = std::fs::read_to_string(&path).unwrap();
    let set = &whole[whole.find("<wangset ").unwrap()..whole.find("</wangsets>").unwrap()];
    let both = format!("{set}{}", set.replace(r#"name="Set""#, r#"name="Ice""#));
    std::fs::write(&path, whole.replace(set, &both)).unwrap();
    for (order, name, wall) in
        [("set", "Set", "Wall"), ("Ice", "Ice", "Wall"), ("Ice:Wall,Floor", "Ice", "Floor")]
    {
        let chosen = StripSource::named(&path, Some(order.into())).load().unwrap().tileset.unwrap();
        assert_eq!((&*chosen.set_name, &*chosen.terrains[1].1), (name, wall));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn public_tilesets_are_treated_as_tiled_treats_them() {
    let path =
        |name| Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/cases/tilesets").join(name);
    let load = |name| StripSource::named(&path(name), None).load();
    assert!(!share_of(16, &path("banned-tile.tsx"), 1).1.contains(&Some(16)));
    assert!((share_of(16, &path("variant-tile.tsx"), 1).0 - 0.2).abs() < 0.03);
    assert!(load("isometric.tsx").unwrap_err().to_string().contains("isometric"));
    assert_eq!(load("fence.tsx").unwrap().tileset.unwrap().terrains[0].0, 0);
    assert_eq!(
        load("no-columns.tsx").unwrap().tiles[..16],
        load("banned-tile.tsx").unwrap().tiles[..16]
    );
    for name in ["collection/one-larger-picture.tsx", "collection/unset-colour.tsx"] {
        assert_eq!(load(name).unwrap().tile_size, 16);
    }
}

#[test]
fn a_missing_tile_is_named_if_the_maze_needs_it() {
    let (folder, mut tiles) = (tempfile::tempdir().unwrap(), blob(1, 0));
    tiles.retain(|tile| tile.0 != [1, 0, 1, 0, 1, 0, 1, 0]);
    let options =
        WriteOptions::from(Format::Tmx).tiles(tileset(folder.path(), &["Wall"], 1, &tiles, ""));
    let written = |side| Recipe::new(side, side).generate().unwrap().to_bytes(options.clone());
    assert!(written(2).is_ok());
    let error = written(20).unwrap_err().to_string();
    assert!(
        error.ends_with(
            "1 tile that the terrain set \"Set\" lacks: Wall at the top, right, bottom, left"
        ),
        "{error}"
    );
}

#[test]
fn a_damaged_tileset_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = tileset(folder.path(), &["Wall"], 1, &blob(1, 0), "");
    let whole = std::fs::read_to_string(&path).unwrap();
    for (old, new, cause) in [
        ("tilecount=\"49\"", "tilecount=\"4000000000\"", "can have"),
        ("tilecount=\"49\"", "tilecount=\"9\"", "which it lacks"),
        ("tileheight=\"12\"", "tileheight=\"16\"", "squares"),
        ("spacing=\"2\"", "spacing=\"4294967295\"", "margin and the spacing"),
        ("sheet.png", "gone.png", "gone.png"),
        ("wangtile", "other", "no terrain set"),
        ("</wangset>", "", "damaged"),
        ("<tileset", "<map ", "no tileset"),
    ] {
        std::fs::write(&path, whole.replace(old, new)).unwrap();
        let error = StripSource::named(&path, None).load().unwrap_err().to_string();
        assert!(error.contains(cause), "{new}: {error}");
    }
}

#[test]
#[ignore = "needs tmxrasterizer"]
fn external_tiled_draws_each_kind_of_set_as_our_png_does_from_another_folder() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("maps")).unwrap();
    let [map, drawn] = ["maps/maze.tmx", "drawn.png"].map(|name| folder.path().join(name));
    let turning = [1, 5, 3, 7, 15].map(|open| sixteen(0, [1, 0])[open]).to_vec();
    for (names, tiles, extra) in [
        (&["Wall", "Floor"][..], blob(1, 2), ""),
        (&["Wall"], blob(1, 0), ""),
        (&["Wall", "Floor"], sixteen(1, [1, 2]), ""),
        (&["Fence"], sixteen(0, [1, 0]), ""),
        (&["Road"], turning, r#"<transformations rotate="1"/>"#),
    ] {
        let path = tileset(folder.path(), names, 1, &tiles, extra);
        for maze in [
            dungeon(1),
            Recipe::new(15, 13).mask("ring".parse().unwrap()).corridor(2).generate().unwrap(),
        ] {
            maze.save(&map, WriteOptions::from(Format::Tmx).tiles(&path)).unwrap();
            assert!(
                std::fs::read_to_string(&map).unwrap().contains(r#"source="../art/a&amp;b.tsx""#)
            );
            let mut tiled = Command::new("tmxrasterizer");
            tiled.env("QT_QPA_PLATFORM", "offscreen").args([
                "--no-smoothing",
                "--show-layer",
                "maze",
            ]);
            assert!(tiled.args([&map, &drawn]).output().unwrap().status.success());
            assert!(
                image::open(&drawn).unwrap().into_rgba8() == picture(&maze, &path),
                "{names:?}"
            );
        }
    }
}
