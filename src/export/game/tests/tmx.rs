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
fn two_strips_of_one_name_download_under_different_names() {
    let maze = Recipe::new(12, 10).rooms(2).generate().unwrap();
    let [one, again, other] = [Look::Lines, Look::Lines, Look::Hedges].map(|look| {
        let mut strip = look.strip();
        "strip".clone_into(&mut strip.name);
        crate::export::game::tmx::download_name(&strip.fitted_to(&maze))
    });
    assert!(one == again && one != other && one.starts_with("strip-rooms-"), "{one} {other}");
}
