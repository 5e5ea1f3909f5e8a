//! A `tmx` map, read by the `tiled` crate and by Tiled itself.

use std::fs;
use std::process::Command;

use super::*;

fn tileset_picture(map: &tiled::Map) -> PathBuf {
    map.tilesets()[0].image.as_ref().unwrap().source.clone()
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
    let drawn = folder.path().join("drawn.png");
    let own =
        [&SIX[..], &SIX[1..]].map(|tiles| asymmetric_strip(folder.path(), "a: b.png", tiles).1);
    for strip in own.into_iter().chain([Look::Dungeon, Look::Bricks].map(Look::strip)) {
        let mazes = [every_case(), masked(), dungeon().keys(0).treasure(0).generate().unwrap()];
        for (maze, format) in mazes.iter().flat_map(|it| [(it, Format::Tmx), (it, Format::Tmj)]) {
            let map = folder.path().join(format!("maze.{format}"));
            save(maze, &options(format, Some(&strip)), &map);
            let mut tiled = Command::new("tmxrasterizer");
            tiled
                .env("QT_QPA_PLATFORM", "offscreen")
                .args(["--no-smoothing", "--show-layer", "maze"])
                .args([&map, &drawn]);
            assert!(tiled.output().unwrap().status.success());
            let ours = picture(maze, &[], &options(Format::Png, Some(&strip)));
            assert!(image::open(&drawn).unwrap().into_rgba8() == ours, "{}", strip.name);
        }
    }
}

#[test]
fn two_strips_of_one_name_download_under_different_names() {
    let maze = Recipe::new(12, 10).rooms(2).generate().unwrap();
    let [one, again, other] = [Look::Lines, Look::Lines, Look::Hedges].map(|look| {
        let mut strip = look.strip();
        "strip".clone_into(&mut strip.name);
        crate::export::game::map_files::download_name(&strip.fitted_to(&maze))
    });
    assert!(one == again && one != other && one.starts_with("strip-rooms-"), "{one} {other}");
}

fn save(maze: &Maze, options: &ExportOptions, path: &PathBuf) {
    let (solution, progress) = (&[], &Progress::default());
    Export { maze, solution, options, progress }.save(path).unwrap();
}

#[test]
#[ignore = "needs pytmx"]
fn external_pytmx_loads_a_dungeon_with_its_rooms_and_items() {
    const SCRIPT: &str = "import pytmx, sys
for it in pytmx.TiledMap(sys.argv[1]).objects:
    print(it.name, *(it.properties.get(key) for key in ['number', 'order', 'role', 'godot_node_type']))";
    let folder = tempfile::tempdir().unwrap();
    let (maze, path) = (
        Recipe::new(24, 14).rooms(6).keys(3).terrain(20).generate().unwrap(),
        folder.path().join("a.tmx"),
    );
    save(&maze, &options(Format::Tmx, None), &path);
    let python = std::env::var("PYTMX_PYTHON").unwrap_or_else(|_| "python3".to_owned());
    let output = Command::new(python).args(["-c", SCRIPT]).arg(path).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    for line in [
        "key 3 None None None",
        "door 1 None",
        "room None 1 start area",
        "goal area",
        "slow None None None area",
    ] {
        assert!(text.contains(line), "{line}: {text}{}", String::from_utf8_lossy(&output.stderr));
    }
}

#[test]
fn the_walls_of_a_tmj_cover_just_the_squares_that_are_wall() {
    let maze = dungeon().corridor(2).generate().unwrap();
    let text = written(&maze, &[], &options(Format::Tmj, None)).unwrap();
    let map: serde_json::Value = serde_json::from_slice(&text).unwrap();
    let walls = map["layers"].as_array().unwrap().iter().find(|it| it["name"] == "walls").unwrap();
    let mut covered = std::collections::BTreeSet::new();
    for wall in walls["objects"].as_array().unwrap() {
        let [x, y, width] = ["x", "y", "width"].map(|key| wall[key].as_f64().unwrap() as u32 / 16);
        covered.extend((x..x + width).map(|x| Point::new(x, y)));
    }
    let squares = maze.squares().unwrap();
    let [columns, rows] = squares.size();
    let all = (0..columns).flat_map(|x| (0..rows).map(move |y| Point::new(x, y)));
    assert!(all.filter(|&it| squares.is_floor(it) == Some(false)).eq(covered));
}
