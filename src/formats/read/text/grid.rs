//! Grids of characters or numbers, with each square written once, doubled or spaced apart.

use std::borrow::Cow;

use super::fields::{FieldLayout, Table};
use super::legend::Legend;
use super::{captions, gcd, margin, no_maze, symbols};
use crate::error::Result;
use crate::formats::read::{Drawing, Reader};
use crate::formats::text::Block;
use crate::maze::Reading;

/// With at least this many wall edges, all of them on even columns is no coincidence.
const CONVINCING_EDGES: usize = 12;

pub(super) fn read(mut table: Table, reader: &mut Reader) -> Result<Drawing> {
    drop_captions(&mut table, reader)?;
    drop_empty_rows(&mut table);
    drop_margins(&mut table);
    close_up(&mut table);
    reader.progress.report(1, 3)?;
    let legend = Legend::of(&table, reader)?;
    let pitch = Pitch::of(&table, &legend);
    reader.progress.report(2, 3)?;

    let lengths: Vec<_> =
        table.rows.iter().map(|row| pitch.squares(row.symbols.chars().count())).collect();
    let width = lengths.iter().copied().max().unwrap_or_default();
    let mut drawing = Drawing::of_tiles(width, table.rows.len())?;
    for (row, squares) in table.rows.iter().zip(drawing.squares.chunks_mut(width)) {
        reader.progress.check()?;
        pitch.fill(row.symbols.chars().map(|symbol| legend.square(symbol)), squares);
    }
    if reader.options.invert {
        for (squares, &length) in drawing.squares.chunks_mut(width).zip(&lengths) {
            invert(&mut squares[..if legend.spells_floor { length } else { width }]);
        }
    }
    let short = lengths.iter().position(|&length| length < width);
    if short.is_some() || !legend.spells_floor {
        margin::close(&mut drawing, reader);
    }
    if let Some(short) = short.filter(|_| legend.spells_floor) {
        let longest = lengths.iter().position(|&length| length == width).unwrap_or_default();
        let [short, longest] = [short, longest].map(|y| table.source.line(table.rows[y].source));
        reader
            .note(format!("line {short} is shorter than line {longest}, and is padded with floor"));
    }
    if legend.is_blocks && pitch.width == 2 && drawing.lattice_fault(false).is_none() {
        drawing.reading = Reading::Cells;
    }
    Ok(drawing)
}

fn invert(squares: &mut [Block]) {
    for square in squares.iter_mut().filter(|square| !square.is_mark()) {
        *square = if square.is_open() { Block::Wall } else { Block::Floor };
    }
}

fn drop_captions(table: &mut Table, reader: &mut Reader) -> Result<()> {
    let kept = captions::rows_of_grid(&table.rows);
    if kept.is_empty() {
        return Err(no_maze());
    }
    if kept.len() < table.rows.len() {
        let [first, last] =
            [kept.start, kept.end - 1].map(|y| table.source.line(table.rows[y].source));
        reader.note(format!("the maze is read from lines {first} to {last}"));
    }
    table.rows.truncate(kept.end);
    table.rows.drain(..kept.start);
    Ok(())
}

/// If all other rows write their floor out, an empty spreadsheet row is not part of the grid.
fn drop_empty_rows(table: &mut Table) {
    let is_matrix = matches!(table.layout, FieldLayout::Fields(_));
    let rows = || table.rows.iter().map(|row| row.symbols.trim());
    if is_matrix
        && rows().all(|row| !row.contains(' '))
        && rows().any(|row| row.contains(symbols::is_floor))
    {
        table.rows.retain(|row| !row.symbols.trim().is_empty());
    }
}

/// Takes off the indent that all rows share, and trailing blanks.
fn drop_margins(table: &mut Table) {
    let inked = || table.rows.iter().map(|row| &*row.symbols).filter(|row| !row.trim().is_empty());
    let first = inked().next().unwrap_or_default();
    let shared = |row: &str| {
        let pairs = row.bytes().zip(first.bytes());
        pairs.take_while(|&(own, other)| own == other && own.is_ascii_whitespace()).count()
    };
    let indent = inked().map(shared).min().unwrap_or_default();
    for row in &mut table.rows {
        let end = row.symbols.trim_end().len();
        let kept = indent.min(end)..end;
        row.symbols = match &row.symbols {
            Cow::Borrowed(symbols) => Cow::Borrowed(&symbols[kept]),
            Cow::Owned(symbols) => Cow::Owned(symbols[kept].to_owned()),
        };
    }
    table.first = indent;
}

/// Takes out the blanks that space a grid's squares apart.
fn close_up(table: &mut Table) {
    if table.layout != FieldLayout::Characters(1) {
        return;
    }
    let mut step = 0;
    for row in &table.rows {
        let inked = row.symbols.chars().enumerate().filter(|&(_, symbol)| symbol != ' ');
        step = inked.fold(step, |step, (x, _)| gcd(step, x));
        if step == 1 {
            return;
        }
    }
    // Rows that are all alike are a corridor, whose blanks are its floor.
    if step == 0 || table.rows.iter().all(|row| row.symbols == table.rows[0].symbols) {
        return;
    }
    for row in &mut table.rows {
        row.symbols = row.symbols.chars().step_by(step).collect();
    }
    table.layout = FieldLayout::Characters(step);
}

/// How many characters wide a square is.
struct Pitch {
    width: usize,
    /// The characters of the first square that were blank, and went with the indent.
    lead: usize,
}

impl Pitch {
    const SINGLE: Self = Self { width: 1, lead: 0 };

    fn of(table: &Table, legend: &Legend) -> Self {
        if table.layout != FieldLayout::Characters(1) {
            return Self::SINGLE;
        }
        let is_wall = |symbol| legend.square(symbol) == Block::Wall;
        let (mut first, mut step, mut edges, mut bordered) = (None, 0, 0, 0);
        for row in &table.rows {
            let mut inside = false;
            for (x, solid) in row.symbols.chars().map(is_wall).chain([false]).enumerate() {
                if solid != inside {
                    step = gcd(step, x.abs_diff(*first.get_or_insert(x)));
                    (inside, edges) = (solid, edges + 1);
                }
            }
            if step == 1 {
                return Self::SINGLE;
            }
            bordered +=
                usize::from(row.symbols.chars().take(2).filter(|&c| is_wall(c)).count() == 2);
        }
        // Rows that repeat as the columns do are a maze with thick walls, not a doubled one.
        let pattern = |y: usize| table.rows[y].symbols.chars().map(is_wall);
        let rows_repeat = || {
            let mut changes = (1..table.rows.len()).filter(|&y| !pattern(y).eq(pattern(y - 1)));
            changes.all(|y| y % step == 0)
        };
        let is_sure = edges >= CONVINCING_EDGES || (edges >= 8 && bordered + 2 >= table.rows.len());
        let width = match step {
            _ if legend.is_blocks && step % 2 == 0 => 2,
            2 | 3 if is_sure && !rows_repeat() => step,
            _ => 1,
        };
        Self { width, lead: (width - first.unwrap_or_default() % width) % width }
    }

    fn squares(&self, characters: usize) -> usize {
        (self.lead + characters).div_ceil(self.width)
    }

    /// `row` starts as floor.
    fn fill(&self, characters: impl Iterator<Item = Block>, row: &mut [Block]) {
        let (mut x, mut part) = (0, self.lead);
        for square in characters {
            row[x] = if part == 0 { square } else { row[x].with(square) };
            part += 1;
            if part == self.width {
                (x, part) = (x + 1, 0);
            }
        }
    }
}
