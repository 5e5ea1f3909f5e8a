//! The characters that line drawings are made of.

use super::page::sample;
use crate::maze::{EAST, NORTH, SOUTH, Sides, WEST};

/// What stands where walls meet, in drawings that have no box characters.
pub(super) const POSTS: &str = "+oO.*#:·•";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineKind {
    Across,
    Down,
    /// A box-drawing corner, junction or stub.
    Joint,
    Post,
    None,
}

/// The directions in which a character's lines leave it.
pub(super) fn arms(symbol: char) -> Sides {
    const N: u8 = 1 << NORTH;
    const E: u8 = 1 << EAST;
    const S: u8 = 1 << SOUTH;
    const W: u8 = 1 << WEST;
    Sides(match symbol {
        '|' | '¦' | '│' | '┃' | '║' => N | S,
        '-' | '_' | '=' | '–' | '—' | '─' | '━' | '═' => E | W,
        '╵' | '╹' => N,
        '╶' | '╺' => E,
        '╷' | '╻' => S,
        '╴' | '╸' => W,
        '└'..='┗' | '╘'..='╚' | '╰' => N | E,
        '┌'..='┏' | '╒'..='╔' | '╭' => E | S,
        '┐'..='┓' | '╕'..='╗' | '╮' => S | W,
        '┘'..='┛' | '╛'..='╝' | '╯' => N | W,
        '├'..='┣' | '╞'..='╠' => N | E | S,
        '┤'..='┫' | '╡'..='╣' => N | S | W,
        '┬'..='┳' | '╤'..='╦' => E | S | W,
        '┴'..='┻' | '╧'..='╩' => N | E | W,
        '┼'..='╋' | '╪'..='╬' => N | E | S | W,
        _ => 0,
    })
}

pub(super) fn stroke(symbol: char) -> LineKind {
    match arms(symbol).0 {
        0 => LineKind::None,
        arms if arms == 1 << EAST | 1 << WEST => LineKind::Across,
        arms if arms == 1 << NORTH | 1 << SOUTH => LineKind::Down,
        _ => LineKind::Joint,
    }
}

/// How one drawing uses the characters.
pub(super) struct LineStyle {
    post: char,
    /// Whether `_` is a wall, and not a way to show floor.
    underscores: bool,
    /// The `_|` notation, where a row of cells has the walls below it on its own line.
    pub(super) shares_rows: bool,
    pub(super) is_box: bool,
}

impl LineStyle {
    pub(super) fn of(rows: &[&str]) -> Self {
        let symbols = || sample(rows).flat_map(|row| row.chars());
        let count = |wanted: &dyn Fn(char) -> bool| symbols().filter(|&c| wanted(c)).count();
        let underscores = 2 * count(&|c| c == '_') > count(&|c| stroke(c) == LineKind::Across);
        let shares_rows =
            underscores && sample(rows).any(|row| row.contains('_') && row.contains('|'));
        let is_box = count(&|c| stroke(c) == LineKind::Joint) > 0;
        let level_rows = sample(rows).filter(|row| row.contains(|c| stroke(c) == LineKind::Across));
        let leads =
            |post| level_rows.clone().filter(|row| row.trim_start().starts_with(post)).count();
        let post =
            POSTS.chars().rev().max_by_key(|&post| leads(post)).filter(|_| !is_box && !shares_rows);
        Self { post: post.unwrap_or('+'), underscores, shares_rows, is_box }
    }

    /// A post counts only on a line of posts: elsewhere it may draw the solution.
    pub(super) fn stroke(&self, symbol: char) -> LineKind {
        match symbol {
            ' ' => LineKind::None,
            '_' if !self.underscores => LineKind::None,
            _ if symbol == self.post && !self.is_box && !self.shares_rows => LineKind::Post,
            _ => stroke(symbol),
        }
    }

    /// Whether a line has the walls between two rows of cells.
    pub(super) fn is_wall_row(&self, row: &str) -> bool {
        let mut strokes = row.trim_start().chars().map(|symbol| self.stroke(symbol));
        strokes.clone().next() == Some(LineKind::Post)
            || (self.stroke('+') == LineKind::Post && row.contains('+'))
            || strokes.any(|stroke| matches!(stroke, LineKind::Across | LineKind::Joint))
    }
}
