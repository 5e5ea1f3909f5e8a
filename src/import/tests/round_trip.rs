//! Whatever Mazewright writes of a square maze, it reads back.

use super::*;
use crate::maze::{GridKind, Mask, Outline};
use crate::names::Named;
use crate::{Algorithm, Ends, Recipe};

const TEXT: [Format; 5] = [Format::Blocks, Format::Ascii, Format::Box, Format::Tiles, Format::Csv];

fn recipes() -> impl Iterator<Item = Recipe> {
    let lengths = [1, 2, 3, 4, 7, 12];
    let sizes = lengths.into_iter().flat_map(move |width| lengths.map(|height| (width, height)));
    let kinds = sizes.flat_map(|size| Ends::ALL.iter().flat_map(move |&ends| [(size, ends); 3]));
    kinds.zip(0..).map(|(((width, height), ends), seed)| {
        let algorithm = Algorithm::ALL[seed % 11];
        let recipe = Recipe::new(width, height).ends(ends).algorithm(algorithm).seed(seed as u64);
        recipe.loops([0, 0, 60][seed % 3]).terrain([0, 40][seed / 5 % 2])
    })
}

fn read_back(maze: &Maze, format: Format, solved: bool, reading: Option<GridKind>) -> Maze {
    let bytes = export(maze, format, solved);
    let reading = reading.map(|kind| kind.to_string().parse().unwrap());
    let opened = open_with(&bytes, &ReadOptions { reading, ..ReadOptions::default() });
    opened.unwrap_or_else(|error| panic!("{format}: {error}\n{maze}{:?}", maze.recipe)).maze
}

pub(super) fn layout(maze: &Maze) -> (u32, Vec<(bool, u8)>) {
    (maze.width(), maze.cells.iter().map(|bits| (bits.is_solid(), bits.links().0)).collect())
}

#[track_caller]
fn assert_kept(maze: &Maze, format: Format, solved: bool) {
    let is_tiles = matches!(format, Format::Tiles | Format::Csv);
    let read = read_back(maze, format, solved, is_tiles.then_some(GridKind::Cells));
    let context = format!("{format}, solved: {solved}\n{maze}{read}{:?}", maze.recipe);
    assert_eq!((read.reading, layout(&read)), (GridKind::Cells, layout(maze)), "{context}");
    if !is_tiles || maze.start() != maze.goal() {
        assert_eq!(read.ends, maze.ends, "{context}");
    }
}

#[test]
fn text_keeps_the_passages_and_the_ends_at_every_size() {
    for recipe in recipes() {
        let mut maze = recipe.generate().unwrap();
        for format in TEXT {
            assert_kept(&maze, format, false);
            assert_kept(&maze, format, true);
        }
        maze.set_ends(maze.goal().unwrap(), maze.goal().unwrap()).unwrap();
        for format in TEXT {
            assert_kept(&maze, format, false);
        }
    }
}

#[test]
fn png_keeps_the_passages_and_the_ends() {
    for (maze, index) in recipes().map(|recipe| recipe.generate().unwrap()).zip(0..) {
        assert_kept(&maze, Format::Png, index % 2 == 0);
    }
}

#[test]
fn masked_mazes_keep_their_outline() {
    for (&outline, seed) in Outline::ALL.iter().cycle().zip(0..24) {
        let recipe = Recipe::new(17, 17).seed(seed).ends(Ends::ALL[seed as usize / 6]);
        let maze = Recipe { mask: Some(Mask::BuiltIn(outline)), ..recipe }.generate().unwrap();
        for format in TEXT {
            assert_kept(&maze, format, seed % 2 == 0);
        }
        assert_kept(&maze, Format::Png, false);
    }
}

#[test]
fn tiles_stay_tiles() {
    for recipe in recipes().step_by(7).filter(|recipe| recipe.width.min(recipe.height) > 1) {
        let maze =
            read_back(&recipe.generate().unwrap(), Format::Json, false, Some(GridKind::Tiles));
        for format in [Format::Blocks, Format::Tiles, Format::Csv, Format::Png] {
            let read = read_back(&maze, format, true, Some(GridKind::Tiles));
            assert_eq!(read, maze, "{format}\n{maze}{read}");
        }
        assert_eq!(layout(&read_back(&maze, Format::Ascii, true, None)), layout(&maze));
    }
}

#[test]
fn formats_that_are_only_written_are_named() {
    let maze = Recipe::new(4, 3).generate().unwrap();
    for (format, name) in [
        (Format::Edges, "edge list"),
        (Format::Svg, "SVG"),
        (Format::Pdf, "PDF"),
        (Format::Level, "level"),
    ] {
        assert_refused(export(&maze, format, false), &[name]);
    }
}
