//! Pictures painted here, square by square, from the text of a maze.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::maze::GridKind;
use crate::{Recipe, Shape};

const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);
const WHITE: Rgba<u8> = Rgba([255; 4]);
const CLEAR: Rgba<u8> = Rgba([0; 4]);

fn maze(seed: u64) -> Maze {
    Recipe::new(11, 8).seed(seed).generate().unwrap()
}

fn wanted(maze: &Maze, reading: GridKind) -> String {
    let moves = maze.solve(Solver::Bfs).unwrap().moves().unwrap();
    match reading {
        GridKind::Cells => format!("cells 11x8: {moves}"),
        GridKind::Tiles => format!("tiles 23x17: {}", 2 * moves + 2),
    }
}

/// The sizes are of a wall, a corridor and the margin.
fn paint(
    maze: &Maze,
    [wall, corridor, margin]: [u32; 3],
    [ink, paper]: [Rgba<u8>; 2],
) -> RgbaImage {
    let start = |index: u32| margin + index.div_ceil(2) * wall + index / 2 * corridor;
    let mut picture = RgbaImage::from_pixel(start(23) + margin, start(17) + margin, paper);
    for (row, y) in export(maze, Format::Tiles, false).split(|&byte| byte == b'\n').zip(0..) {
        for (_, x) in row.iter().zip(0..).filter(|(square, _)| **square == b'#') {
            let square =
                RgbaImage::from_pixel(start(x + 1) - start(x), start(y + 1) - start(y), ink);
            imageops::replace(&mut picture, &square, start(x).into(), start(y).into());
        }
    }
    picture
}

pub(super) fn encode(picture: &RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut picture = DynamicImage::from(picture.clone());
    if format == ImageFormat::Jpeg {
        picture = picture.into_rgb8().into();
    }
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn png(picture: &RgbaImage) -> Vec<u8> {
    encode(picture, ImageFormat::Png)
}

const SIZES: [([u32; 3], GridKind); 8] = [
    ([1, 1, 0], GridKind::Tiles),
    ([2, 2, 1], GridKind::Tiles),
    ([3, 3, 0], GridKind::Tiles),
    ([8, 8, 13], GridKind::Tiles),
    ([1, 3, 0], GridKind::Cells),
    ([1, 9, 4], GridKind::Cells),
    ([2, 14, 0], GridKind::Cells),
    ([5, 10, 7], GridKind::Cells),
];

#[test]
fn any_size_colour_and_file_type_gives_one_answer() {
    let navy_on_cream = [Rgba([20, 30, 120, 255]), Rgba([250, 245, 220, 255])];
    for ((sizes, reading), seed) in SIZES.into_iter().zip(0..) {
        let maze = maze(seed);
        for (colours, format) in [
            ([BLACK, WHITE], ImageFormat::Jpeg),
            ([BLACK, WHITE], ImageFormat::Gif),
            ([BLACK, WHITE], ImageFormat::WebP),
            ([BLACK, WHITE], ImageFormat::Pnm),
            (navy_on_cream, ImageFormat::Bmp),
            ([BLACK, CLEAR], ImageFormat::Png),
            ([WHITE, CLEAR], ImageFormat::Png),
        ] {
            let read = open(encode(&paint(&maze, sizes, colours), format));
            assert_eq!(answer(&read), wanted(&maze, reading), "{sizes:?} {colours:?} {format:?}");
        }
        let inverted = ReadOptions { invert: true, ..ReadOptions::default() };
        let read = open_with(png(&paint(&maze, sizes, [WHITE, BLACK])), &inverted).unwrap().maze;
        assert_eq!(answer(&read), wanted(&maze, reading), "{sizes:?} inverted");
    }
}

#[test]
fn smoothed_edges_and_uneven_scales_give_one_answer() {
    for (&(sizes, reading), seed) in [SIZES[3], SIZES[6], SIZES[7]].iter().zip(0..) {
        let maze = maze(seed);
        let picture = paint(&maze, sizes, [BLACK, WHITE]);
        for filter in [FilterType::Nearest, FilterType::Triangle, FilterType::Lanczos3] {
            for [across, down] in [[63, 63], [75, 75], [150, 150], [137, 100]] {
                let size = [picture.width() * across / 100, picture.height() * down / 100];
                let read = open(png(&imageops::resize(&picture, size[0], size[1], filter)));
                assert_eq!(answer(&read), wanted(&maze, reading), "{sizes:?} {filter:?} {across}");
            }
        }
    }
}

#[test]
fn a_title_in_the_margin_is_passed_over() {
    let maze = maze(1);
    let mut picture = paint(&maze, [2, 14, 30], [BLACK, WHITE]);
    for x in (5..150).step_by(9) {
        imageops::replace(&mut picture, &RgbaImage::from_pixel(5, 9, BLACK), x, 6);
    }
    assert_eq!(answer(&open(png(&picture))), wanted(&maze, GridKind::Cells));
}

#[test]
fn arrows_outside_the_border_do_not_turn_the_maze_into_fine_tiles() {
    for (sizes, reading) in [([4, 36, 20], GridKind::Cells), ([16, 16, 20], GridKind::Tiles)] {
        let maze = maze(3);
        let mut picture = paint(&maze, sizes, [BLACK, WHITE]);
        // Every edge of these falls on a lattice of four pixels, as those of the walls do.
        for top in [0, i64::from(picture.height()) - 16] {
            imageops::replace(&mut picture, &RgbaImage::from_pixel(4, 16, BLACK), 104, top);
            imageops::replace(&mut picture, &RgbaImage::from_pixel(12, 4, BLACK), 100, top + 8);
        }
        assert_eq!(answer(&open(png(&picture))), wanted(&maze, reading), "{sizes:?}");
    }
}

#[test]
fn an_empty_room_is_read_as_one_cell_with_a_note() {
    let is_border = |x, y| [x, y].iter().any(|along| !(2..38).contains(along));
    let room = RgbaImage::from_fn(40, 40, |x, y| if is_border(x, y) { BLACK } else { WHITE });
    let opened = open_with(png(&room), &ReadOptions::default()).unwrap();
    assert!(opened.notes[0].text.contains("no inner wall"));
}

#[test]
fn a_black_spot_in_a_cell_does_not_block_it() {
    let maze = maze(2);
    let mut picture = paint(&maze, [2, 14, 0], [BLACK, WHITE]);
    imageops::replace(&mut picture, &RgbaImage::from_pixel(10, 10, BLACK), 36, 36);
    assert_eq!(open(png(&picture)).cells, maze.cells);
}

#[test]
fn photographs_and_other_shapes_are_refused() {
    let shade = |x: u32, y: u32| (128.0 + 120.0 * (f64::from(x * y) / 900.0).sin()) as u8;
    let photograph = RgbaImage::from_fn(200, 150, |x, y| {
        Rgba([shade(x, y), shade(x, y + 3), shade(x + 5, y), 255])
    });
    assert_refused(png(&photograph), &["Photographs"]);
    for shape in [Shape::Hex, Shape::Triangle, Shape::Circle] {
        let maze = Recipe::new(12, 8).shape(shape).generate().unwrap();
        assert_refused([export(&maze, Format::Png, false), vec![0]].concat(), &["other shapes"]);
    }
    assert_refused(png(&RgbaImage::from_pixel(9, 9, WHITE)), &["one colour"]);
}

#[test]
fn the_size_is_judged_from_the_header() {
    let mut gif = encode(&RgbaImage::from_pixel(2, 2, WHITE), ImageFormat::Gif);
    gif[6..10].fill(0xFF);
    assert_refused(&gif, &["2^28", "65535x65535"]);
    assert_refused(&export(&maze(0), Format::Png, false)[..200], &["damaged"]);
}

#[test]
fn light_walls_on_a_dark_ground_are_found() {
    let grey = Rgba([51, 51, 51, 255]);
    let with_margin = [([8, 8, 16], GridKind::Tiles), ([1, 1, 3], GridKind::Tiles)];
    for ((sizes, reading), seed) in SIZES.into_iter().chain(with_margin).zip(0..) {
        let maze = maze(seed);
        let picture = png(&paint(&maze, sizes, [WHITE, grey]));
        assert_eq!(answer(&open(&picture)), wanted(&maze, reading), "{sizes:?}");
        assert!(notes(&picture).contains("light is read as wall"), "{sizes:?}");
    }
}

#[test]
fn spots_of_ordinary_colours_are_the_ends() {
    let [green, red, blue] = [[60, 200, 70, 255], [220, 40, 40, 255], [0, 0, 255, 255]].map(Rgba);
    for (colours, seed) in [[green, red], [blue, red], [green, blue]].into_iter().cycle().zip(0..12)
    {
        let maze = Recipe::new(11, 8).seed(seed).ends(crate::Ends::Longest).generate().unwrap();
        let mut picture =
            paint(&maze, [2, 14, 9], if seed < 6 { [BLACK, WHITE] } else { [WHITE, BLACK] });
        for (end, colour) in [maze.start(), maze.goal()].into_iter().flatten().zip(colours) {
            let [x, y] = [end.x, end.y].map(|cell| i64::from(13 + 16 * cell));
            imageops::replace(&mut picture, &RgbaImage::from_pixel(10, 10, colour), x, y);
        }
        let opened =
            open(encode(&picture, [ImageFormat::Png, ImageFormat::Jpeg][seed as usize % 2]));
        assert_eq!((opened.ends, answer(&opened)), (maze.ends, answer(&maze)), "{seed}");
    }
}

#[test]
fn tiles_with_no_border_keep_their_outer_rows_of_floor() {
    let rows = ["Sbbb.", ".##b#", "#.#b.", "...bE"];
    let colours =
        [BLACK, WHITE, Rgba([0, 0, 255, 255]), Rgba([0, 255, 0, 255]), Rgba([255, 0, 0, 255])];
    let picture = RgbaImage::from_fn(50, 40, |x, y| {
        colours["#.bSE".find(&rows[y as usize / 10][x as usize / 10..][..1]).unwrap()]
    });
    assert_eq!(answer(&open(png(&picture))), "tiles 5x4: 7");
}

#[test]
fn a_jpeg_is_turned_as_its_exif_data_says() {
    let maze = maze(4);
    let sideways = imageops::rotate270(&paint(&maze, [2, 14, 8], [BLACK, WHITE]));
    let mut jpeg = encode(&sideways, ImageFormat::Jpeg);
    // An APP1 segment with one entry: orientation 6, a quarter turn clockwise.
    jpeg.splice(
        2..2,
        *b"\xFF\xE1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0",
    );
    assert_eq!(open(&jpeg).cells, maze.cells);
    let mask = super::super::mask::from_bytes("dark:".to_owned(), &jpeg).unwrap();
    assert!(matches!(mask, crate::maze::Mask::Bitmap { width, .. } if width == sideways.height()));
}

#[test]
fn an_occupancy_map_is_not_cropped_and_its_unknown_ground_is_wall() {
    let map = "P2 5 3 255\n205 205 205 205 205\n205 254 0 254 205\n205 254 254 254 205\n";
    assert_eq!(layout_text(&open(map)), "#####\n# # #\n#   #\n");
    assert_eq!(answer(&open("P1\n5 3\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n")), "tiles 5x3: 4");
}

fn layout_text(maze: &Maze) -> String {
    let row = |row: &[crate::maze::CellBits]| {
        row.iter()
            .map(|bits| if bits.is_solid() { '#' } else { ' ' })
            .chain(['\n'])
            .collect::<String>()
    };
    maze.cells.chunks(maze.width() as usize).map(row).collect()
}

#[test]
fn walls_and_posts_of_two_colours_are_both_wall() {
    for (&(sizes @ [wall, corridor, margin], reading), seed) in SIZES.iter().zip(0..) {
        let maze = maze(seed);
        let mut picture = paint(&maze, sizes, [Rgba([230, 0, 0, 255]), WHITE]);
        let is_line =
            |at: u32| at.checked_sub(margin).is_some_and(|at| at % (wall + corridor) < wall);
        for (x, y, pixel) in picture.enumerate_pixels_mut() {
            if is_line(x) && is_line(y) && *pixel != WHITE {
                *pixel = BLACK;
            }
        }
        assert_eq!(answer(&open(png(&picture))), wanted(&maze, reading), "{sizes:?}");
    }
}

#[test]
fn hatched_walls_are_refused() {
    let mut picture = paint(&maze(0), [8, 8, 0], [BLACK, WHITE]);
    picture
        .enumerate_pixels_mut()
        .filter(|(x, y, _)| (x + y) % 2 == 0)
        .for_each(|it| *it.2 = WHITE);
    assert_refused(png(&picture), &["hatched"]);
}

/// With a dark bar that has light letters, above or below and perhaps after a gap.
fn captioned(
    picture: &RgbaImage,
    [bar, gap]: [u32; 2],
    is_above: bool,
    [ink, paper]: [Rgba<u8>; 2],
) -> RgbaImage {
    let (width, height) = picture.dimensions();
    let mut page = RgbaImage::from_pixel(width, height + gap + bar, paper);
    let caption = RgbaImage::from_fn(width, bar, |x, y| {
        let is_letter =
            (width / 4..width / 2).contains(&x) && x % 5 < 2 && (bar / 3..2 * bar / 3).contains(&y);
        if is_letter { paper } else { ink }
    });
    let [picture_top, bar_top] = if is_above { [gap + bar, 0] } else { [0, height + gap] };
    imageops::replace(&mut page, picture, 0, picture_top.into());
    imageops::replace(&mut page, &caption, 0, bar_top.into());
    page
}

#[test]
fn recoloured_rescaled_and_captioned_pictures_give_the_same_maze_or_are_refused() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let (mut same, mut wrong) = (0, Vec::new());
    for seed in 0..150 {
        let maze = maze(seed);
        let (sizes, reading) = [
            ([8, 8, 0], GridKind::Tiles),
            ([6, 6, 12], GridKind::Tiles),
            ([2, 14, 0], GridKind::Cells),
            ([3, 12, 9], GridKind::Cells),
        ][seed as usize % 4];
        let mut colour = |parts: std::ops::Range<u8>| {
            let [red, green, blue] = [(); 3].map(|()| random.random_range(parts.clone()));
            Rgba([red, green, blue, 255])
        };
        let mut colours = [colour(0..110), colour(190..255)];
        colours.rotate_left(usize::from(seed % 5 == 0));
        let mut picture = paint(&maze, sizes, colours);
        let bar = [[8, 8], [16, 0], [24, 5], [13, 0]][random.random_range(0..4)];
        if seed % 3 > 0 {
            picture = captioned(&picture, bar, seed % 3 == 1, colours);
        }
        let scale = [[100, 100], [100, 200], [150, 150], [70, 70], [137, 100], [50, 50]]
            [random.random_range(0..6)];
        let filter = [FilterType::Nearest, FilterType::Triangle][random.random_range(0..2)];
        let picture = imageops::resize(
            &picture,
            picture.width() * scale[0] / 100,
            picture.height() * scale[1] / 100,
            filter,
        );
        let format = [ImageFormat::Png, ImageFormat::Jpeg][random.random_range(0..2)];
        match open_with(encode(&picture, format), &ReadOptions::default())
            .map(|it| answer(&it.maze))
        {
            Ok(read) if read == wanted(&maze, reading) => same += 1,
            // A bar that touches a blurred gap closes it, and the ends are then asked for.
            Ok(read)
                if read == "cells 11x8: no ends"
                    && bar[1] == 0
                    && filter == FilterType::Triangle => {}
            Ok(read) => wrong
                .push(format!("{seed} {sizes:?} {bar:?} {scale:?} {filter:?} {format:?}: {read}")),
            Err(_) => {}
        }
    }
    assert!(wrong.is_empty() && same > 120, "{same} are right, and not:\n{}", wrong.join("\n"));
}
