//! Which is wall, what games put on the floor, and the lines around a maze.

use super::grids::{ANSWER, MAZE, spelled};
use super::*;

#[test]
fn zero_is_wall_where_it_is_the_border_of_a_maze() {
    for separator in ["", ",", " "] {
        let text = spelled(["0", "1", "2", "3"], separator);
        assert_eq!(answer(&open(&text)), ANSWER);
        assert!(notes(&text).starts_with("0 is read as wall"), "{}", notes(&text));
    }
    assert_eq!(answer(&open("00000\n01110\n01010\n02030\n00000")), "tiles 5x5: 6");
    assert_eq!(answer(&open("01000\n01110\n00010\n01110\n01000")), "tiles 5x5: 8");
}

#[test]
fn an_open_field_of_zeros_keeps_one_for_wall() {
    for (text, wanted) in [
        ("00000\n21113\n00000", "tiles 5x3: 6"),
        ("00000\n00100\n02130\n00100\n00000", "tiles 5x5: 6"),
        ("00000\n01110\n21113\n01110\n00000", "tiles 5x5: 8"),
        ("2000000\n0111110\n0100010\n0103010\n0000000", "tiles 7x5: 8"),
        ("20000\n01110\n01310\n01110\n00000", "tiles 5x5: no path"),
    ] {
        assert_eq!(answer(&open(text)), wanted, "\n{text}");
    }
}

#[test]
fn two_sound_readings_are_refused_until_the_wall_is_named() {
    let text = "0000000\n0000000\n0211110\n0000010\n0311110\n0000000\n0000000";
    assert_refused(text.replacen("0000000\n0211110", "0001100\n0211110", 1), &["name the wall"]);
    assert_eq!(answer_with_wall(text, "0"), "tiles 7x7: 10");
    assert_eq!(answer_with_wall(text, "1"), "tiles 7x7: 2");
}

#[test]
fn with_no_border_a_better_reading_is_told() {
    let text = "21101\n00101\n11101\n10001\n11113";
    assert_eq!(answer(&open(text)), "tiles 5x5: no path");
    assert!(notes(text).contains("0 could be the wall, and not 1; --invert"));
}

#[test]
fn pieces_of_games_and_a_drawn_solution_are_floor() {
    let pacman = spelled(["%", " ", "P", "."], "");
    let so_long = spelled(["1", "0", "P", "E"], "").replace("10001", "1CNC1");
    let solved = "#########\n#S#XXXXX#\n#X#X###X#\n#XXX# #E#\n#########";
    for (text, note) in [
        (&*pacman, "Pacman's only dot"),
        (&pacman.replace("%     %", "%  G  %"), "ghost"),
        (&so_long, "'C' is read as an item"),
        (solved, "'X', first at line 2, column 4, is read as floor"),
    ] {
        assert_eq!(answer(&open(text)), ANSWER, "\n{text}");
        assert!(notes(text).contains(note), "{}", notes(text));
    }
    let thick = "11111111\n11111111\n1PCNCGE1\n11111111\n11111111\n11111111";
    assert_eq!(answer(&open(thick)), "tiles 8x6: 5");
    assert_refused(solved.replace("#X#X###X#", "#X# ###X#"), &["'X' "]);
}

#[test]
fn ends_beside_a_maze_come_before_its_gaps() {
    let maze = MAZE.replace(['S', 'E'], " ").replacen("###", "# #", 1) + "\n";
    let maze = maze.replace("#########", "##### ###");
    for text in [
        format!("9 5\n1 1\n7 3\n{maze}"),
        format!("5 9\n1 1\n3 7\n{maze}"),
        format!("{maze}\n(2, 2) (4, 8)"),
        format!("Week 3\nGoal: 7,3\nStart: 1,1\n\n{maze}"),
    ] {
        let opened = open(&text);
        assert_eq!(answer(&opened), ANSWER, "\n{text}");
        assert_eq!(opened.start(), Some(crate::Point::new(1, 1)));
    }
    for (ends, doubt) in [("1 1\n3 1", "x,y or row,column"), ("0 0\n7 3", "not both on its floor")]
    {
        let text = format!("{ends}\n{maze}");
        assert_eq!(answer(&open(&text)), "tiles 9x5: no ends");
        assert!(notes(&text).contains(doubt), "{}", notes(&text));
    }
}

#[test]
fn whatever_is_left_out_or_shifted_is_told() {
    assert_eq!(notes(MAZE), "");
    assert!(
        notes(format!("Week 3\nby Ann\n{MAZE}\n\nGood luck")).starts_with("lines 1 to 2 and 9 are")
    );
    assert_eq!(notes(format!("  {}", MAZE.replace('\n', "\n  "))), "an indent of 2 is left out");
    assert!(notes(spelled(["##", "  ", "S ", "E "], "")).contains("each 2 characters"));
}

#[test]
fn no_row_of_a_cost_matrix_is_dropped() {
    let costs = "3\n0,0\n2,0\n9, -1, 7\n1, -1, 2\n5, 3, 8";
    assert_refused(costs, &["line 4", "name the walls"]);
    assert_eq!(answer_with_wall(&costs.replace("2,0", "2,2"), "-1"), "tiles 3x3: 4");
}

#[test]
fn only_a_flag_that_gives_a_maze_is_advised() {
    let advice =
        |text: &str| open_with(text, &ReadOptions::default()).unwrap_err().message().advice;
    let walls =
        |text: &str| advice(text).into_iter().map(|advice| advice.0.flag()).collect::<Vec<_>>();
    assert_eq!(walls("*X***\n*   *\n*** *\n*   *\n*Y***"), ["--wall '*'"]);
    assert_eq!(walls(&spelled(["255", "0", "S", "E"], ",")), ["--wall '255'"]);
    assert_eq!(walls(&spelled(["0", "255", "S", "E"], ",")), ["--wall '0'"]);
    assert_eq!(walls("12,7,3\n9,15,6\n5,11,8"), [""; 0]);
}

#[test]
fn wall_bits_that_disagree_are_refused_by_their_cell() {
    let hex = "D5393\n956EA\nC393A\nD46C6\n\n0,0\n4,3\nEESWWSESENESE";
    assert_eq!(answer(&open(hex)), "cells 5x4: 13");
    assert_refused(hex.replace("956EA", "957EA"), &["2,1", "disagree"]);
}

#[test]
fn other_programs_files_are_refused_by_name() {
    assert_refused("<?xml version=\"1.0\"?>\n<maze>", &["XML", "grid of characters"]);
    assert_refused(b"II*\0", &["TIFF", "PNG"]);
    assert_refused(b"PK\x03\x04\x14\x00", &["office", "CSV"]);
}

#[test]
fn a_file_is_not_read_past_its_first_long_line() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    std::io::Write::write_all(&mut file, b"Title\n").unwrap();
    file.as_file().set_len(500 << 20).unwrap();
    let progress = Progress::default();
    let error = super::super::open(&file.path().to_owned(), &ReadOptions::default(), &progress);
    assert!(error.unwrap_err().to_string().contains("line 2 is longer than 16 MiB"));
    // Taking the bytes in is a tenth of the work.
    assert!(progress.share() < 0.01, "{}", progress.share());
}

#[test]
fn a_layer_from_tiled_has_its_tiles_for_walls() {
    for walls in [["3"; 3], ["0"; 3], ["2", "3", "0"], ["17", "5", "1"]] {
        let mut ids = walls.iter().cycle();
        let mut row = |row: &str| {
            let fields: Vec<_> =
                row.chars().map(|it| if it == '#' { ids.next().unwrap() } else { "-1" }).collect();
            format!("-1,-1,{},-1\n", fields.join(","))
        };
        let layer: String = MAZE.lines().map(&mut row).collect();
        let ends = [(3, 1), (9, 3)].map(|(x, y)| Some(crate::Point::new(x, y)));
        let opened = open_with(&layer, &ReadOptions { ends, ..ReadOptions::default() }).unwrap();
        assert_eq!(answer(&opened.maze), "tiles 12x5: 12", "\n{layer}");
    }
}

#[test]
fn letters_for_keys_and_doors_are_not_floor() {
    for letters in ["K D", "c C", "a A"] {
        let text = MAZE.replace("#     #", &format!("# {letters} #"));
        assert_refused(&text, &["a key and a door"]);
    }
}

#[test]
fn a_short_count_of_rows_is_not_the_ends() {
    assert_eq!(answer(&open("1,1,1,1,1,1\n2,1,0,0,0,1\n3,1,1,1,1,1")), "tiles 5x3: no ends");
    assert_eq!(answer(&open("0,0,0\n1,1,0\n2,0,3")), "tiles 3x3: 2");
}

#[test]
fn blanks_that_may_be_floor_are_read_or_refused() {
    assert_eq!(answer(&open("S#E\n # \n   \n")), "tiles 3x3: 6");
    assert_eq!(answer(&open("   \n # \nS#E\n")), "tiles 3x3: 6");
    for text in ["S#E\n #\n\n", " S #\n ###\n E #\n", "# S \n### \n# E \n"] {
        assert_refused(text, &["no outer wall", "dots"]);
    }
    assert_eq!(answer(&open("S#E\n #\n")), "tiles 3x2: no path");
    assert_refused("S ##  \n    E \n##  ##", &["two characters wide"]);
}

#[test]
fn an_error_about_an_end_tells_the_size_and_the_scale() {
    let pixels = |row: &str| {
        row.chars().map(|it| if it == '#' { "1 1 " } else { "0 0 " }).collect::<String>().repeat(2)
    };
    let picture = format!("P1 18 10 {}", MAZE.lines().map(pixels).collect::<String>());
    let options =
        ReadOptions { ends: [Some(crate::Point::new(14, 6)), None], ..ReadOptions::default() };
    let error = open_with(picture, &options).unwrap_err().to_string();
    assert!(error.ends_with("it is read as 9x5 tiles, each of 2x2 pixels"), "{error}");
}
