//! Whatever Mazewright writes of a square maze, it reads back.

use super::*;
use crate::appearance::WallStyle;
use crate::export::picture::Style;
use crate::maze::{GridKind, Mask, Movement, Outline};
use crate::names::Named;
use crate::tiles::Look;
use crate::{Algorithm, Ends, Recipe, Shape};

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
    for (format, name) in
        [(Format::Edges, "edge list"), (Format::Pdf, "PDF"), (Format::Level, "level")]
    {
        assert_refused(export(&maze, format, false), &[name]);
    }
}

/// One of each thing that a maze can hold.
pub(super) fn varied(seed: u64) -> Vec<Maze> {
    let plain = || Recipe::new(9 + seed as u32 % 4, 8).seed(seed);
    let mut recipes = vec![plain(), plain().loops(40).terrain(30), plain().ends(Ends::Longest)];
    recipes.extend([
        plain().rooms(3).keys(1).treasure(1),
        plain().rooms(2).layout(crate::Layout::Maze),
    ]);
    recipes.push(Recipe {
        mask: Some(Mask::BuiltIn(Outline::Heart)),
        ..Recipe::new(13, 13).seed(seed)
    });
    recipes.extend(Shape::ALL[1..].iter().map(|&shape| plain().shape(shape)));
    let mut mazes: Vec<_> = recipes.iter().map(|recipe| recipe.generate().unwrap()).collect();
    mazes.push(mazes[1].clone());
    mazes.last_mut().unwrap().set_movement(Movement::CuttingCorners).unwrap();
    mazes
}

pub(super) fn every_export() -> Vec<ExportOptions> {
    let plain = |format| ExportOptions { format, ..ExportOptions::default() };
    let mut all = Vec::from([Format::Blocks, Format::Ascii, Format::Box, Format::Json].map(plain));
    for look in Look::ALL {
        let tiled = |format| ExportOptions { strip: Some(look.strip()), ..plain(format) };
        all.extend([Format::Png, Format::Tmx, Format::Tmj].map(tiled));
    }
    for &walls in WallStyle::ALL {
        let style = Style { walls, ..Style::default() };
        all.extend(
            [Format::Png, Format::Svg]
                .map(|format| ExportOptions { style: style.clone(), ..plain(format) }),
        );
    }
    all
}

#[test]
fn every_look_style_and_format_gives_the_same_maze_or_tells_what_it_drops() {
    let mut same = 0;
    for (maze, options) in (0..2)
        .flat_map(varied)
        .flat_map(|maze| every_export().into_iter().map(move |it| (maze.clone(), it)))
    {
        let (mut bytes, format) = (Vec::new(), options.format);
        let export = Export {
            maze: &maze,
            solution: &[],
            options: &options,
            progress: &Progress::default(),
        };
        let Ok(warnings) = export.write(&mut bytes) else { continue };
        let read = open(&bytes);
        let context = format!("{format} {:?} {warnings:?}\n{maze}{read}", maze.recipe);
        assert_eq!(
            (read.reading, layout(&read), read.ends),
            (maze.reading, layout(&maze), maze.ends),
            "{context}"
        );
        for (what, is_kept) in [
            ("slow ground", read.stats().slow_cells == maze.stats().slow_cells),
            ("keys", read.items == maze.items),
            ("diagonal", read.movement == maze.movement),
        ] {
            assert_eq!(is_kept, !warnings.iter().any(|it| it.contains(what)), "{what}: {context}");
        }
        same += 1;
    }
    assert!(same > 380, "{same}");
}

#[test]
fn a_changed_file_is_read_as_it_is_drawn_and_says_what_is_lost() {
    let maze = Recipe::new(9, 7).terrain(30).generate().unwrap();
    let svg = String::from_utf8(export(&maze, Format::Svg, false)).unwrap();
    assert!(open(svg.replace('\n', "\r\n")).has_terrain());
    let changed = svg.replace("<title>", "<title>My ");
    assert_eq!((layout(&open(&changed)), open(&changed).has_terrain()), (layout(&maze), false));
    assert!(notes(&changed).contains("no slow ground"));

    let changed = |format, look: Look| {
        let options =
            ExportOptions { format, strip: Some(look.strip()), ..ExportOptions::default() };
        String::from_utf8(export_with(&maze, &options, false))
            .unwrap()
            .replacen("\"maze\"", "\"cave\"", 1)
    };
    let moves = maze.solve(Solver::Bfs).unwrap().moves().unwrap();
    for format in [Format::Tmx, Format::Tmj] {
        assert_eq!(
            answer(&open(changed(format, Look::Bricks))),
            format!("tiles 19x15: {}", 2 * moves)
        );
        assert_refused(changed(format, Look::Hedges), &["walls along their edges"]);
    }
}
