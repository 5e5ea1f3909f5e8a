//! One maze of three cells by two, in each kind of line drawing.

use super::*;

const PLUS: &str = "\
+   +---+---+
|   |       |
+   +   +   +
|       |   |
+---+---+   +";

const OTHERS: [&str; 10] = [
    "+  +--+--+\n|  |     |\n+  +  +  +\n|     |  |\n+--+--+  +",
    "+ +-+-+\n| |   |\n+ + + +\n|   | |\n+-+-+ +",
    "o   o---o---o\n|   |       |\no   o   o   o\n|       |   |\no---o---o   o",
    "+   + - + - +\n|   |       |\n+   +   +   +\n|       |   |\n+ - + - +   +",
    "+   +-------+\n|   |       |\n|   +   +   |\n|       |   |\n+-------+   +",
    "+    +----+----+\n|    |         |\n|    |         |\n+    +    +    +\n|         |    |\n|         |    |\n+----+----+    +",
    "╷ ╔═══╗\n║ ║   ║\n║ ║ ║ ║\n║   ║ ║\n╚═══╝ ╵",
    "╷ ┌───┐\n│ ╵ ╷ │\n└───┘ ╵",
    "   _ _\n| |   |\n|_ _| |",
    ".  .__.__.\n|  |     |\n|__.__|  |",
];

#[test]
fn every_notation_gives_the_same_maze() {
    let wanted = open(PLUS);
    assert_eq!(answer(&wanted), "cells 3x2: 5");
    for text in OTHERS {
        let indented: Vec<_> = text.lines().map(|line| format!("\t{line}\r\n")).collect();
        let titled = format!("My maze - no. 1\n-------\n{text}\nThe end\n=======\n");
        for dressed in [text, &indented.concat(), &titled] {
            assert_eq!(open(dressed), wanted, "\n{dressed}");
        }
    }
}

#[test]
fn a_mark_beside_a_gap_means_the_cell_inside_it() {
    let reversed = [Some(5), Some(0)];
    assert_eq!(open(format!("  E\n{PLUS}\n          S")).ends, reversed);
    assert_eq!(
        open("  +--+--+--+\nE    |     |\n  +  +  +  +\n  |     |    S\n  +--+--+--+").ends,
        reversed
    );
}

#[test]
fn a_damaged_drawing_is_refused_with_its_place() {
    let damaged = |from: &str, to: &str| PLUS.replace(from, to);
    assert_refused(damaged("|       |   |", "|        |  |"), &["line 4, column 10"]);
    assert_refused(damaged("|       |   |", "|     |     |"), &["line 4, column 7"]);
    assert_refused(damaged("+   +---+---+", "+   +-- +---+"), &["line 1, column 6"]);
    assert_refused(damaged("|       |   |", "|   ?   |   |"), &["line 4, column 5"]);
    assert_refused(damaged("\n+---+---+   +", ""), &["line 4", "breaks off"]);
    assert_refused(damaged("|       |   |\n", ""), &["line 4", "out of step"]);
}

#[test]
fn a_bottom_wall_with_no_posts_is_not_taken_for_a_rule() {
    let text = "     --- ---\n|   |       |\n         ---\n|   |       |\n         ---\n\
                |           |\n --- ---";
    assert_eq!(answer(&open(text)), "cells 3x3: 4");
}
