//! One maze, written in the many ways that people write grids.

use super::*;
use crate::import::Reading;

pub(super) const MAZE: &str = "\
#########
#S#     #
# # ### #
#   # #E#
#########";
pub(super) const ANSWER: &str = "tiles 9x5: 12";

/// `squares` are wall, floor, start and goal.
pub(super) fn spelled(squares: [&str; 4], separator: &str) -> String {
    let row = |row: &str| {
        let row: Vec<_> = row.chars().map(|c| squares["# SE".find(c).unwrap()]).collect();
        row.join(separator) + "\n"
    };
    MAZE.lines().map(row).collect()
}

fn matrix(separator: &str) -> String {
    spelled(["1", "0", "2", "3"], separator)
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn notations() -> Vec<String> {
    let mut all = Vec::new();
    for wall in ["#", "X", "W", "*", "█", "@"] {
        for floor in [" ", ".", "_", "·"] {
            all.extend(["", " ", "  "].map(|gap| spelled([wall, floor, "S", "g"], gap)));
        }
    }
    all.push(spelled(["##", "  ", "A ", " B"], ""));
    all.push(spelled(["XX", "..", "SS", "EE"], ""));
    all.push(spelled(["w", "c", "@", "$"], ""));
    all.push(spelled(["W", "P", "S", "E"], ","));
    all.push(spelled(["\"1\"", "\"0\"", "\"S\"", "\"F\""], ","));
    all.push(spelled(["1.0", "0.0", "2.0", "3.0"], " "));
    all.push(spelled(["1,0", "0,0", "2,0", "3,0"], ";"));
    all.push(spelled(["#", "", "S", "E"], "\t"));
    all.extend([",", ", ", ";", "\t", " ", ""].map(matrix));
    all.push(each_line(&matrix(","), |line| format!("{line},")));
    all
}

#[test]
fn every_notation_gives_one_answer_whatever_stands_around_it() {
    for text in notations() {
        for dressed in [
            text.trim_end().to_owned(),
            each_line(&text, |line| format!("   {line}  \r")),
            each_line(&text, |line| format!("\t{line}")),
            each_line(&text, |line| format!("{line}\n")),
            text.replace('\n', "\r"),
            format!("\u{feff}Maze for week 3\n\n{text}\nS is the start\n"),
            format!("# Solve this one\n#\n{text}# end\n"),
            format!("Level 1\n=======\n{text}-------\n"),
            format!("```\n{text}```"),
            format!("5 9\n{text}"),
            format!("9,5\n1,1\n{text}7 3\n"),
        ] {
            assert_eq!(answer(&open(&dressed)), ANSWER, "\n{dressed}");
        }
    }
}

#[test]
fn utf8_and_marked_utf16_are_read_and_other_encodings_are_named() {
    let text = spelled(["█", "·", "S", "E"], "").replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    for bytes in [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        [b"Labyrinthe \xE9t\xE9 \x01\n", text.as_bytes()].concat(),
        MAZE.replace(' ', "\u{a0}").replace('S', "\u{1b}[1;32mS\u{1b}[0m").into(),
    ] {
        assert_eq!(answer(&open(bytes)), ANSWER);
    }
    let code_page = |wall, floor| {
        text.chars().map(move |c| match c {
            '█' => wall,
            '·' => floor,
            _ => c as u8,
        })
    };
    for bytes in [
        MAZE.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
        marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
        code_page(0xDB, b' ').collect(),
        code_page(b'#', 0xB7).collect(),
        spelled(["??", "  ", "S ", "E "], "").into(),
    ] {
        assert_refused(bytes, &["save it as UTF-8"]);
    }
}

#[test]
fn lists_from_programs_and_spreadsheets_open() {
    let rows: Vec<Vec<u8>> =
        matrix("").lines().map(|row| row.bytes().map(|digit| digit - b'0').collect()).collect();
    let numbered: Vec<_> = matrix(",")
        .lines()
        .chain(["1,1,1,1,1,1,1,1,1"])
        .zip(0..)
        .map(|(row, y)| format!("{y},{row}\n"))
        .collect();
    for text in [
        format!("{rows:?}"),
        format!("maze = {rows:#?}\nstart = [1, 1]\n"),
        format!("[{}]", each_line(&matrix(" "), |row| format!(" [{row}]"))),
        format!(
            "int m[5][9] = {{\n{}}};",
            each_line(&matrix(","), |row| format!("{{{row}}}, // a row"))
        ),
        format!("{:?}", MAZE.lines().collect::<Vec<_>>()),
        format!("level = [\n{}]", each_line(MAZE, |row| format!("  '{row}',"))),
        format!("My maze;;;;;;;;\n;;;;;;;;\n{};;;;;;;;\n", matrix(";")),
        matrix(";").replacen('\n', "\n;;;;;;;;\n", 2),
        matrix(",").replacen('\n', "\n  \n", 1),
        spelled(["1E+00", "0e0", "2.0e+00", "3"], ","),
        format!("A,B,C,D,E,F,G,H,I\n{}", matrix(",")),
    ] {
        assert_eq!(answer(&open(&text)), ANSWER, "\n{text}");
    }
    assert_eq!(
        answer(&open(format!(",0,1,2,3,4,5,6,7,8\n{}", numbered.concat()))),
        "tiles 9x6: 12"
    );
}

#[test]
fn only_doubled_blocks_on_a_lattice_are_cells_unless_asked() {
    let blocks = spelled(["██", "  ", "S ", "E "], "");
    let read_as = |text: &str, reading| {
        let options = ReadOptions { reading: Some(reading), ..ReadOptions::default() };
        open_with(text, &options)
            .map_or_else(|error| error.to_string(), |opened| answer(&opened.maze))
    };
    assert_eq!(answer(&open(&blocks)), "cells 4x2: 6");
    assert_eq!(read_as(&blocks, Reading::Tiles), ANSWER);
    assert_eq!(read_as(MAZE, Reading::Cells), "cells 4x2: 6");
    assert_eq!(answer(&open("████████\n██S E ██\n████████")), "tiles 4x3: 1");
    assert!(read_as("####\n#SE#\n####", Reading::Cells).contains("4x3 squares"));
}

#[test]
fn walls_two_thick_both_ways_are_not_a_doubled_grid() {
    let thick = each_line(&spelled(["##", "  ", "  ", "  "], ""), |row| format!("{row}\n{row}"));
    assert_eq!(answer(&open(thick)), "tiles 18x10: no ends");
}

#[test]
fn short_lines_are_padded_with_floor() {
    assert_eq!(answer(&open("#####\n  #\n#   #\n#####")), "tiles 5x4: 6");
    assert_eq!(answer(&open("S # #\n     \n### E")), "tiles 5x3: 6");
    let opened = open_with("1,1,1,1\n2,0,1\n1,0,0,3\n1,1,1,1", &ReadOptions::default()).unwrap();
    assert!(opened.notes[0].text.contains("line 2 is shorter"));
}

#[test]
fn in_a_tiny_grid_the_ends_can_outnumber_the_walls() {
    assert_eq!(answer(&open("S.\n#E")), "tiles 2x2: 2");
    assert_eq!(answer(&open("2 0\n1 3")), "tiles 2x2: 2");
    assert_eq!(answer(&open("2,0,0\n1,1,0\n3,3,3")), "tiles 3x3: 4");
}

#[test]
fn flags_overrule_the_guess() {
    let walls = |wall: &str| ReadOptions { wall: Some(wall.to_owned()), ..ReadOptions::default() };
    let inverted = ReadOptions { invert: true, ..ReadOptions::default() };
    let swapped = spelled(["0", "1", "S", "E"], ",");
    let blocked = MAZE.replace("#     #", "#  ?  #");
    for (text, options, wanted) in [
        (&swapped, &inverted, ANSWER),
        (&swapped, &walls("0"), ANSWER),
        (&spelled([".", "#", "S", "E"], ""), &inverted, ANSWER),
        (&blocked, &walls("#"), ANSWER),
        (&blocked, &walls("#?"), "tiles 9x5: no path"),
    ] {
        assert_eq!(answer(&open_with(text, options).unwrap().maze), wanted, "\n{text}");
    }

    assert!(notes("0 0 0 0 0\n1 1 1 0 0\n0 0 1 1 1\n0 0 0 0 0").contains("--invert"));
    assert_eq!(notes("....\n.S#.\n..#E\n...."), "");
}

#[test]
fn what_is_unclear_is_refused_with_its_place_and_its_flag() {
    assert_refused(
        format!("Title\n\n{}", MAZE.replace("# ### #", "# #?# #")),
        &["line 5, column 6", "--wall"],
    );
    assert_refused(MAZE.replacen("###", "#?#", 1), &["line 1, column 2"]);
    assert_refused(matrix(", ").replacen("2, 1", "2, 17", 1), &["line 2, column 7", "\"17\""]);
    assert_refused(matrix(",").replacen("2,1", "2,", 1), &["line 2, column 5"]);
    assert_refused(MAZE.replace("#     #", "#\t#"), &["line 2, column 4", "tab"]);
    assert_refused(format!("6 9\n{MAZE}"), &["line 1", "6 by 9", "5 high"]);
    assert_refused("qzqzzq\nzqqzqz\nqzzqzq", &["name the walls"]);
    assert_refused(MAZE.replacen("#\n# #", "#\n\n# #", 1), &["line 3", "blank line"]);
    assert_refused("", &["no maze"]);
    assert_refused("Nothing but a few words here,\nand some more of them.", &["no maze"]);
    assert_refused([0, 1, 2, 3], &["neither a picture nor"]);
    assert_refused("###\n###", &["all wall"]);
}

#[test]
fn the_largest_block_is_read_and_the_other_is_told() {
    let opened = open_with(format!("###\n#S#\n#E#\n\n{MAZE}"), &ReadOptions::default()).unwrap();
    assert_eq!(answer(&opened.maze), ANSWER);
    assert!(opened.notes[0].text.starts_with("lines 1 to 3 are not part of the maze"));
}

#[test]
fn a_moving_ai_map_has_no_marks_and_must_match_its_header() {
    let map = "type octile\nheight 3\nwidth 4\nmap\n@.@T\n@SG@\nO@.W\n";
    assert_eq!(answer(&open(map)), "tiles 4x3: 3");
    assert_refused(map.replace("height 3", "height 4"), &["4x4"]);
    assert_refused(map.replace("height 3", "height 2"), &["line 7"]);
    assert_refused(map.replace("@SG@", "@SG"), &["line 6, column 4"]);
    assert_refused(map.replace("width 4", "width 4000000000"), &["smaller"]);
}

#[test]
fn in_a_grid_with_no_border_an_empty_line_is_a_row_of_floor() {
    let opened = open_with("S #\n ##\n\n  E", &ReadOptions::default()).unwrap();
    assert_eq!(answer(&opened.maze), "tiles 3x4: 5");
    assert!(opened.notes[0].text.contains("line 3 is empty"));
    assert_eq!(answer(&open("S##\n\n #####\n\n      ##\n #      E")), "tiles 9x6: 13");
    let walled = "# # # #\n#     #\n# # # #";
    assert_eq!(answer(&open(format!("{walled}\n\n{walled}"))), "tiles 4x3: no ends");
}

#[test]
fn empty_fields_are_floor_even_where_they_fill_most_rows() {
    let text = "S,,X,,,X\n,,,,,\nX,,,,,\n,,,,,\n,,,,,\nX,,,,,E";
    for separator in [",", ";", "\t"] {
        assert_eq!(answer(&open(text.replace(',', separator))), "tiles 6x6: 10", "{separator:?}");
    }
    assert_eq!(answer(&open("S,X,X,\n,,,\n,X,X,\n,,,\n,,X,E")), "tiles 4x5: 7");
}

#[test]
fn minus_one_is_wall_only_where_there_is_no_one() {
    assert_eq!(answer(&open(spelled(["-1", "0", "2", "3"], " "))), ANSWER);
    assert_refused(matrix(" ").replacen("2 1", "2 -1", 1), &["line 2", "\"-1\""]);
}

#[test]
fn a_matlab_matrix_is_read_on_one_line_or_many() {
    for between in ["; ", ";\n     "] {
        let text = format!("M = [{}];", matrix(" ").trim().replace('\n', between));
        assert_eq!(answer(&open(text)), ANSWER);
    }
}

#[test]
fn ends_outside_the_walls_open_no_way_round_the_outside() {
    for (text, wanted) in [
        (" S\n# #######\n#   #   #\n### # # #\n#   # #   E\n#########", "tiles 11x6: no path"),
        (" S     E\n# ##### #\n#   #   #\n### # ###\n#       #\n#########", "tiles 9x6: 14"),
        (" S     E\n#.#####.#\n#...#...#\n###.#.###\n#.......#\n#########", "tiles 9x6: 14"),
        ("  #####\nS     #\n  ### #\nE     #\n  #####", "tiles 7x5: 12"),
        // Floor that is written out is floor, and so is that around an obstacle.
        (".S.....E.\n#.#####.#\n#...#...#\n###.#.###\n#.......#\n#########", "tiles 9x6: 6"),
        ("S\n ####\n #  #\n #E #\n ## #", "tiles 5x5: no path"),
        ("S  ###\n     #\n   ###\n      E", "tiles 7x4: 9"),
    ] {
        assert_eq!(answer(&open(text)), wanted, "\n{text}");
    }
    let astray = open_with("    S\n# #####\n#     #\n#####E#", &ReadOptions::default()).unwrap();
    assert!(astray.notes[0].text.contains("may go round"));
}

#[test]
fn a_small_data_frame_is_read_without_its_numbering() {
    let rows = ["1,1,1,1", "0,0,0,1", "1,1,0,0", "1,1,1,1"];
    let numbered = |first: usize| -> String {
        rows.iter().zip(first..).map(|(row, y)| [&y.to_string(), ",", row, "\n"].concat()).collect()
    };
    for text in [
        format!(",0,1,2,3\n{}", numbered(0)),
        format!(",1,2,3,4\n{}", numbered(1)),
        format!(",0,1,2,3\n{}", numbered(1)),
        format!("```\n,0,1,2,3,\n{}```", numbered(0).replace('\n', ",\n")),
        format!(",0.0,1.0,2.0,3.0\n{}", numbered(0)),
        format!("0,1,2,3\n{}", rows.join("\n")),
        format!("1,2,3,4\n{}", rows.join("\n")),
    ] {
        for separator in [",", "\t", "  "] {
            let text = text.replace(',', separator);
            assert_eq!(answer(&open(&text)), "tiles 4x4: 4", "\n{text}");
        }
    }
    assert_eq!(answer(&open("0,S,X,X\n1,,,\n2,X,X,\n3,,,\n4,E,X,X")), "tiles 3x5: 8");
    assert_eq!(answer(&open("0,1,2\n0,1,0\n3,0,0")), "tiles 3x3: 4");
}

#[test]
fn numbers_of_several_digits_are_whole_fields_that_wall_lists() {
    let with_wall = answer_with_wall;
    for separator in [",", ", ", ";", "\t", " "] {
        for [wall, floor] in [["255", "0"], ["0", "255"], ["10", "2"], ["255.0", "0.0"]] {
            let text = spelled([wall, floor, "S", "E"], separator);
            assert_refused(&text, &["line ", "could be wall or floor", "--wall"]);
            assert_eq!(with_wall(&text, wall.trim_end_matches(".0")), ANSWER, "\n{text}");
            assert!(with_wall(&text, "7").contains("none of the walls"), "\n{text}");
        }
    }
    assert_eq!(with_wall(&spelled(["\"255\"", "\"0\"", "\"S\"", "\"E\""], ","), "255"), ANSWER);
    let one_door = spelled(["1", "0", "S", "E"], ",").replacen("S,1,0,0", "S,1,0,10", 1);
    assert_eq!(with_wall(&one_door, "1"), ANSWER);
    assert_eq!(with_wall(&one_door, "1,10"), "tiles 9x5: no path");
}

#[test]
fn a_corridor_from_side_to_side_does_not_split_the_maze() {
    for corridor in ["S       E", "S.......E", "S*******E"] {
        let maze = open(format!("#########\n#   #   #\n# ##### #\n{corridor}\n#########\n"));
        assert_eq!((maze.width(), maze.height()), (9, 5), "{corridor}");
    }
}
