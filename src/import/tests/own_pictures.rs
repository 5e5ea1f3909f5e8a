//! Our own PNGs, with the chunk that tells their grid and without it.

use image::{ImageFormat, Rgba, RgbaImage, imageops};

use super::pictures::encode;
use super::round_trip::{every_export, layout};
use super::*;
use crate::export::picture::Style;
use crate::maze::{Mask, Outline};
use crate::message::Message;
use crate::names::Named;
use crate::{Algorithm, Ends, Recipe};

fn draw(maze: &Maze, style: Style, solved: bool) -> Vec<u8> {
    export_with(
        maze,
        &ExportOptions { format: Format::Png, style, ..ExportOptions::default() },
        solved,
    )
}

fn pixels(png: &[u8]) -> RgbaImage {
    image::load_from_memory(png).unwrap().into_rgba8()
}

/// As an editor that keeps text chunks would save it.
fn repainted(png: &[u8], picture: &RgbaImage) -> Vec<u8> {
    let original = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let chunk = &original.info().uncompressed_latin1_text[0];
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.add_text_chunk(chunk.keyword.clone(), chunk.text.clone()).unwrap();
    encoder.write_header().unwrap().write_image_data(picture).unwrap();
    bytes
}

fn cases() -> impl Iterator<Item = (Maze, Style, bool)> {
    let sizes = (2..=16).chain([24]).flat_map(|cell| (1..cell).map(move |wall| (cell, wall)));
    sizes.flat_map(|size| [size; 6]).zip(0..).filter_map(|((cell, wall), seed): (_, usize)| {
        let mask =
            (seed % 3 == 0).then(|| Mask::BuiltIn(Outline::ALL[seed / 3 % Outline::ALL.len()]));
        let recipe =
            Recipe::new(1 + seed as u32 * 7 % 19, 1 + seed as u32 * 5 % 23).seed(seed as u64);
        let recipe =
            recipe.algorithm(Algorithm::ALL[seed % 4]).ends(Ends::ALL[seed / 2 % Ends::ALL.len()]);
        let recipe = recipe.loops([0, 0, 50, 0, 100][seed % 5]).terrain([0, 40][seed / 7 % 2]);
        let style = Style { cell_size: Some(cell), wall_thickness: Some(wall), ..Style::default() };
        // A mask can leave nothing of a tiny grid.
        Some((Recipe { mask, ..recipe }.generate().ok()?, style, seed % 4 == 1))
    })
}

#[test]
fn every_cell_size_and_wall_thickness_gives_the_same_maze() {
    assert!(cases().count() > 800);
    for (maze, style, solved) in cases() {
        let mut png = draw(&maze, style.clone(), solved);
        // Any change spoils the seal, so that the walls are traced.
        png.push(0);
        let mut opened = open_with(png, &ReadOptions::default()).unwrap();
        let is_shading =
            |note: &Message| note.text.contains("slow ground") || note.text.contains("shaded");
        assert_eq!(opened.notes.iter().any(is_shading), maze.has_terrain(), "{:?}", maze.recipe);
        opened.notes.retain(|note| !is_shading(note));
        let context = format!("{style:?} {:?}\n{maze}{}", maze.recipe, opened.maze);
        assert_eq!(layout(&opened.maze), layout(&maze), "{context}");
        assert!(opened.maze.ends == maze.ends || maze.start() == maze.goal(), "{context}");
        assert_eq!(opened.notes, [], "{context}");
    }
}

#[test]
fn without_the_chunk_it_is_the_same_maze_or_there_is_a_message() {
    let (mut same, mut silent) = (0, Vec::new());
    for (maze, style, solved) in cases() {
        let bare = encode(&pixels(&draw(&maze, style.clone(), solved)), ImageFormat::Png);
        let Ok(opened) = open_with(bare, &ReadOptions::default()) else { continue };
        let is_same = layout(&opened.maze) == layout(&maze) && opened.maze.ends == maze.ends;
        same += usize::from(is_same);
        if !is_same && opened.notes.is_empty() && opened.maze.both_ends().is_ok() {
            silent.push(format!(
                "{:?} {:?} {}\n{maze}{}",
                style.cell_size,
                style.wall_thickness,
                maze.recipe.as_ref().unwrap().flags(),
                opened.maze
            ));
        }
    }
    assert!(silent.is_empty(), "{}\n{}", silent.len(), silent.join("\n"));
    assert!(same > 300, "{same}");
}

#[test]
fn any_colours_give_the_same_maze() {
    let maze = Recipe::new(9, 7).ends(Ends::Longest).generate().unwrap();
    for (wall, floor) in [([255; 3], [0; 3]), ([255, 0, 0], [0, 0, 255]), ([255, 255, 0], [255; 3])]
    {
        let style = Style { wall: Some(wall), floor: Some(floor), ..Style::default() };
        assert_eq!(
            answer(&open([draw(&maze, style, true), vec![0]].concat())),
            answer(&maze),
            "{wall:?}"
        );
    }
}

#[test]
fn walls_come_from_the_pixels() {
    let mut maze = Recipe::new(2, 2).ends(Ends::Longest).generate().unwrap();
    maze.open_all();
    let png = draw(&maze, Style::default(), false);
    // The upright line between the top two cells is at 42 to 45, and runs from 21 to 42.
    let with_stroke = |length| {
        let mut picture = pixels(&png);
        imageops::replace(
            &mut picture,
            &RgbaImage::from_pixel(2, length, Rgba([0, 0, 0, 255])),
            40,
            21,
        );
        repainted(&png, &picture)
    };
    assert_eq!(open(&png).stats().passages, 4);
    assert_eq!(open(with_stroke(21)).stats().passages, 3);
    assert_eq!(open(with_stroke(10)).stats().passages, 4);
    assert!(notes(with_stroke(10)).contains("1 square partly painted"));
}

#[test]
fn a_chunk_that_no_longer_fits_is_passed_over() {
    let mask = Some(Mask::BuiltIn(Outline::Heart));
    let maze = Recipe { mask, ..Recipe::new(15, 15).ends(Ends::Longest) }.generate().unwrap();
    let png = draw(&maze, Style::default(), false);
    let picture = pixels(&png);
    let doubled =
        imageops::resize(&picture, 2 * picture.width(), 2 * picture.height(), imageops::Nearest);
    for changed in [imageops::flip_vertical(&picture), doubled] {
        assert_eq!(open(repainted(&png, &changed)).stats(), maze.stats());
    }
}

#[test]
fn the_pixels_of_each_look_give_the_same_maze_or_are_refused() {
    let mut same = 0;
    for options in every_export().into_iter().filter(|it| it.format == Format::Png) {
        for seed in 0..6 {
            let maze = Recipe::new(10, 8).seed(seed).generate().unwrap();
            let bare = encode(&pixels(&export_with(&maze, &options, false)), ImageFormat::Png);
            let Ok(Opened { maze: read, .. }) = open_with(bare, &ReadOptions::default()) else {
                continue;
            };
            let as_tiles = open(export(&maze, Format::Tiles, false));
            let name = options.strip.as_ref().map(|it| &it.name);
            let context = format!("{name:?} {:?} {seed}\n{maze}{read}", options.style.walls);
            assert!([answer(&maze), answer(&as_tiles)].contains(&answer(&read)), "{context}");
            same += 1;
        }
    }
    assert!(same >= 24, "{same}");
}

#[test]
fn a_solution_in_the_colour_of_the_walls_is_never_read_as_a_finer_maze() {
    let mut named = 0;
    for seed in 0..12 {
        let maze = Recipe::new(14, 10).seed(seed).generate().unwrap();
        let png = draw(&maze, Style { path: [0x30; 3], ..Style::default() }, true);
        match open_with(encode(&pixels(&png), ImageFormat::Png), &ReadOptions::default()) {
            Ok(opened) => assert_eq!(layout(&opened.maze), layout(&maze), "seed {seed}"),
            Err(error) => named += usize::from(error.to_string().contains("a solution is drawn")),
        }
    }
    assert!(named > 0);
}
