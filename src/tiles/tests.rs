//! Strips as users bring them, and the tiles that cells get from them.

#[cfg(feature = "cli")]
use std::path::Path;

use image::{Rgba, RgbaImage};

use super::*;
use crate::Recipe;
use crate::appearance::palette;
use crate::import::StripSource;
use crate::maze::{AnyGrid, CellBits, Gap, GridKind, Sides};
use crate::names::Named;

/// The letters of open sides after some quarter turns clockwise, as a sum from N 1 to W 8.
fn turned(letters: &str, quarter_turns: u8) -> u8 {
    letters
        .chars()
        .map(|side| {
            1 << ((b"NESW".iter().position(|&known| char::from(known) == side).unwrap()
                + usize::from(quarter_turns))
                % 4)
        })
        .sum()
}

/// Loads a picture in which each pixel holds its own x and y.
fn load(width: u32, height: u32, order: Option<&str>) -> crate::error::Result<Strip> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("art.png");
    RgbaImage::from_fn(width, height, |x, y| Rgba([x as u8, y as u8, 0, 255])).save(&path).unwrap();
    StripSource::named(&path, order.map(str::to_owned)).load()
}

#[cfg(feature = "cli")]
fn refusal(width: u32, height: u32, order: Option<&str>) -> String {
    load(width, height, order).unwrap_err().to_string()
}

/// A map as text: `#` for the wall tile, `.` for any other, and a space for none.
fn sketch(maze: &Maze, look: Look) -> Vec<String> {
    let strip = look.strip();
    let map = TileMap::new(maze, &strip).unwrap();
    let letter = |x, y| match map.tile(Point::new(x, y)) {
        None => ' ',
        Some(tile) if tile == strip.wall() => '#',
        Some(_) => '.',
    };
    (0..map.size()[1]).map(|y| (0..map.size()[0]).map(|x| letter(x, y)).collect()).collect()
}

#[test]
fn each_of_the_16_cases_gets_a_tile_with_its_openings() {
    for open in 0..16 {
        let mut maze = Maze::closed(AnyGrid::new(Shape::Square, 1, 1).unwrap());
        Sides(open).for_each(|side| maze.add_gap(Gap { cell: 0, side }));
        let tile = |layout| maze.tile(Point::new(0, 0), layout).unwrap();
        let six = tile(TileLayout::Six);
        let letters = ["", "N", "NS", "NE", "NES", "NESW"][usize::from(six.index)];
        assert_eq!(turned(letters, six.quarter_turns), open);
        assert_eq!(tile(TileLayout::Sixteen), Tile::upright(open));
    }
}

#[test]
fn there_is_no_tile_outside_the_maze_or_on_other_shapes() {
    let tile =
        |recipe: Recipe, x| recipe.generate().unwrap().tile(Point::new(x, 0), TileLayout::Six);
    assert_eq!(tile(Recipe::new(3, 3), 3), None);
    assert_eq!(tile(Recipe::new(3, 3).shape(Shape::Hex), 0), None);
}

#[test]
fn an_order_keeps_the_indexes_of_its_strip_and_gains_a_closed_tile() {
    for (order, letters) in [
        (None, ["N", "NS", "NE", "NES", "NESW", ""]),
        (Some("ns, ES,W,NEW,NESW"), ["NS", "ES", "W", "NEW", "NESW", ""]),
    ] {
        let strip = load(20, 4, order).unwrap();
        assert_eq!(strip.tiles.len(), 6);
        for open in 0..16 {
            let tile = strip.tile_for(Sides(open));
            assert_eq!(turned(letters[usize::from(tile.index)], tile.quarter_turns), open);
        }
    }
}

#[test]
fn the_added_closed_tile_has_nothing_of_the_dead_ends_open_half() {
    let strip = load(20, 4, Some("NS,ES,W,NEW,NESW")).unwrap();
    assert!(strip.tiles[5].chunks(4).all(|pixel| matches!(pixel[0], 10 | 11)));
    assert_eq!(strip.tile_name(5), "closed");
    assert_eq!(strip.tile_name(3), "tee, open N, E and W");
}

#[test]
fn a_tile_that_fits_unturned_is_not_turned() {
    let strip = load(24, 4, Some("N,NS,EW,NE,NES,NESW")).unwrap();
    assert_eq!(strip.tile_for(Sides(turned("EW", 0))), Tile::upright(2));
    assert_eq!(load(8, 4, Some("wall,floor")).unwrap().wall(), Tile::upright(0));
}

#[test]
fn a_sheet_is_read_row_by_row() {
    let strip = load(12, 12, None).unwrap();
    assert_eq!((strip.tile_size, strip.tiles.len()), (3, 16));
    assert_eq!(strip.tiles[9][..2], [3, 6]);
}

#[test]
fn a_square_picture_is_taken_for_a_sheet_with_a_warning_unless_its_edges_fit() {
    let tiles = Look::Dungeon.strip().tiles;
    let warnings = |size: u32, pitch: u32| {
        let sheet = RgbaImage::from_fn(size, size, |x, y| {
            let (tile, pixel) = (
                &tiles[((y / pitch * 4 + x / pitch) % 16) as usize],
                (y % pitch).min(31) * 32 + (x % pitch).min(31),
            );
            Rgba(tile.as_chunks().0[pixel as usize])
        });
        let mut bytes = std::io::Cursor::new(Vec::new());
        sheet.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
        Strip::decode(bytes.get_ref(), "sheet", None).unwrap().warnings
    };
    assert_eq!(warnings(128, 32), []);
    assert!(warnings(224, 32)[0].text.contains(".tsx"));
}

#[cfg(feature = "cli")]
#[test]
fn refusals_name_the_cause_and_what_would_fit() {
    for (message, wanted) in [
        (refusal(100, 32, None), "64x32 (2 tiles), 160x32 (5 tiles), 192x32 (6 tiles), 512x32"),
        (refusal(3, 3, None), "art.png: 3x3 is not a strip"),
        (refusal(10, 10, None), "40x40 (a 4x4 sheet)"),
        (refusal(24, 4, Some("N,NS,NE,NES,NESW")), "would be 20x4"),
        (refusal(16, 4, Some("N,NS,NE,NESW")), "no tee"),
        (refusal(16, 4, Some("N,NS,SN,NESW")), "twice: straight"),
        (refusal(16, 4, Some("N,UP")), "\"UP\""),
        (StripSource::named(Path::new("hedgez"), None).load().unwrap_err().to_string(), "hedges"),
        (Strip::template(7, 32).unwrap_err().to_string(), "not 7"),
        (Strip::template(6, 513).unwrap_err().to_string(), "512"),
    ] {
        assert!(message.contains(wanted), "{message}");
    }
}

#[test]
fn the_limit_is_judged_from_the_header() {
    let mut header = Vec::new();
    let mut writer = png::Encoder::new(&mut header, 6 * 513, 513).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[]).unwrap();
    drop(writer);
    let error = Strip::decode(&header, "large", None).unwrap_err();
    assert!(matches!(error, crate::Error::Limit(_)), "{error}");
    assert_eq!(load(1024, 512, None).unwrap().tile_size, 512);
}

#[cfg(feature = "cli")]
#[test]
fn a_half_written_strip_is_an_error_or_the_whole_strip() {
    let (strip, mut whole) = (Strip::template(6, 8).unwrap(), Vec::new());
    strip.write(&mut whole).unwrap();
    for length in 0..whole.len() {
        if let Ok(read) = Strip::decode(&whole[..length], "template", None) {
            assert_eq!(read, strip);
        }
    }
    assert_eq!(Strip::decode(&whole, "template", None).unwrap(), strip);
}

#[cfg(feature = "cli")]
#[test]
fn every_look_and_template_is_lighter_on_its_open_sides_than_its_closed_ones() {
    let templates = [5, 6, 16].map(|count| Strip::template(count, 32).unwrap());
    let strips = Look::ALL.iter().map(|look| look.strip()).chain(templates);
    for strip in strips.filter(|strip| !strip.is_floor_and_wall()) {
        let (size, far) = (strip.tile_size, strip.tile_size - 2);
        for open in (1..16).map(Sides) {
            let pixels = strip.pixels(strip.tile_for(open), size);
            let picture = RgbaImage::from_raw(size, size, pixels).unwrap();
            let middles = [(size / 2, 1), (far, size / 2), (size / 2, far), (1, size / 2)];
            for (side, (x, y)) in (0..).zip(middles) {
                let light = picture.get_pixel(x, y).0[..3].iter().all(|&channel| channel > 150);
                assert_eq!(light, open.contains(side), "{} {open:?} side {side}", strip.name);
            }
        }
    }
}

#[test]
fn no_look_uses_the_colours_of_the_ends() {
    for look in Look::ALL {
        for pixel in look.strip().tiles.iter().flat_map(|tile| tile.chunks(4)) {
            for end in [palette::START, palette::GOAL] {
                assert!(end.iter().zip(pixel).any(|(a, &b)| a.abs_diff(b) > 40), "{look}");
            }
        }
    }
}

#[test]
fn shrinking_averages_and_takes_no_colour_from_clear_pixels() {
    let tile = [[200, 0, 0, 255], [0, 255, 0, 0], [100, 0, 0, 255], [0, 255, 0, 0]];
    assert_eq!(art::shrunk(tile.as_flattened(), 2, 1), [150, 0, 0, 127]);
}

#[test]
fn a_map_has_gaps_open_rooms_and_nothing_outside_the_mask() {
    let mut maze = Maze::closed(AnyGrid::new(Shape::Square, 3, 2).unwrap());
    maze.cells[2] = CellBits::SOLID;
    maze.open_all();
    maze.add_gap(Gap { cell: 0, side: 0 });
    maze.add_gap(Gap { cell: 5, side: 0 });
    assert_eq!(
        sketch(&maze, Look::Bricks),
        ["#.###  ", "#...#  ", "#...#.#", "#.....#", "#######"]
    );
    assert_eq!(sketch(&maze, Look::Lines), [".. ", "..."]);
    maze.reading = GridKind::Tiles;
    assert_eq!(sketch(&maze, Look::Bricks), ["..#", "..."]);
    assert_eq!(sketch(&maze, Look::Lines), ["..#", "..."]);
}
