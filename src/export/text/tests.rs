//! Each format, letter for letter, on mazes small enough to draw by hand.

use super::*;
use crate::maze::{AnyGrid, CellBits, EAST, Gap, NORTH, SOUTH};
use crate::{Recipe, Shape};

/// Two by two, in the shape of a C, from the top right to the bottom right.
fn horseshoe() -> Maze {
    let mut maze = Maze::closed(AnyGrid::new(Shape::Square, 2, 2).unwrap());
    for (cell, side) in [(0, EAST), (0, SOUTH), (2, EAST)] {
        maze.set_passage(cell, side, true);
    }
    maze.ends = [Some(1), Some(3)];
    maze
}

fn with_gaps() -> Maze {
    let gaps = vec![Gap { cell: 1, side: NORTH }, Gap { cell: 3, side: SOUTH }];
    Maze { gaps, ..horseshoe() }
}

fn written(maze: &Maze, format: Format, solution: &[Cell]) -> (String, Vec<String>) {
    let mut out = Vec::new();
    let warnings = write(maze, format, solution, &mut out, &Progress::default()).unwrap();
    (String::from_utf8(out).unwrap(), warnings)
}

#[test]
fn ends_without_gaps_are_marked() {
    for (format, text) in [
        (Format::Blocks, "██████████\n██    S ██\n██  ██████\n██    E ██\n██████████\n"),
        (Format::Tiles, "#####\n#  S#\n# ###\n#  E#\n#####\n"),
        (Format::Csv, "1,1,1,1,1\n1,0,0,2,1\n1,0,1,1,1\n1,0,0,3,1\n1,1,1,1,1\n"),
        (Format::Ascii, "+---+---+\n|     S |\n+   +---+\n|     E |\n+---+---+\n"),
        (Format::Box, "┌───────┐\n│     S │\n│   ╶───┤\n│     E │\n└───────┘\n"),
        (Format::Edges, "0,0 1,0\n0,0 0,1\n0,1 1,1\n"),
    ] {
        assert_eq!(written(&horseshoe(), format, &[]), (text.to_owned(), Vec::new()));
    }
}

#[test]
fn the_solution_runs_through_the_gaps() {
    for (format, text) in [
        (Format::Blocks, "██████▒▒██\n██▒▒▒▒▒▒██\n██▒▒██████\n██▒▒▒▒▒▒██\n██████▒▒██\n"),
        (Format::Tiles, "###S#\n#...#\n#.###\n#...#\n###E#\n"),
        (Format::Csv, "1,1,1,2,1\n1,4,4,4,1\n1,4,1,1,1\n1,4,4,4,1\n1,1,1,3,1\n"),
        (Format::Ascii, "+---+ * +\n| * * * |\n+ * +---+\n| * * * |\n+---+ * +\n"),
    ] {
        assert_eq!(written(&with_gaps(), format, &[1, 0, 2, 3]).0, text);
    }
}

#[test]
fn gaps_that_would_be_read_the_wrong_way_round_get_marks() {
    let maze = Maze { ends: [Some(3), Some(1)], ..with_gaps() };
    assert_eq!(maze.to_string(), "██████  ██\n██    E ██\n██  ██████\n██    S ██\n██████  ██\n");
}

#[test]
fn solid_cells_are_hatched_in_line_drawings() {
    let mut maze = Maze::closed(AnyGrid::new(Shape::Square, 3, 1).unwrap());
    maze.cells[1..].fill(CellBits::SOLID);
    assert_eq!(
        written(&maze, Format::Ascii, &[]).0,
        "+---+---+---+\n|   |///////|\n+---+---+---+\n"
    );
}

#[test]
fn tiles_take_one_square_each_and_what_is_lost_is_told() {
    let mut maze = Maze::closed(AnyGrid::of_tiles(3, 2).unwrap());
    (maze.reading, maze.cells[1], maze.ends) = (GridKind::Tiles, CellBits::SOLID, [Some(0); 2]);
    maze.open_all();
    let (text, warnings) = written(&maze, Format::Tiles, &[]);
    assert_eq!(text, "S# \n   \n");
    assert!(warnings[0].contains("goal that is on the start") && warnings[1].contains("margin"));
}

#[test]
fn other_shapes_are_displayed_as_their_passages() {
    let maze = Recipe::new(4, 3).shape(Shape::Hex).generate().unwrap();
    assert_eq!(maze.to_string().lines().count(), 11);
    assert!(write(&maze, Format::Tiles, &[], &mut Vec::new(), &Progress::default()).is_err());
}
