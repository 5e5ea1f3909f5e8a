//! pyamaze's table: `cell,E,W,N,S`, and then lines such as `"(ROW, COLUMN)",1,0,0,1`, where 1 is open.

use std::collections::HashMap;

use super::page::{Claim, Page};
use crate::error::{Result, bail};
use crate::import::arbiter::Candidates;
use crate::import::wall_bits;

/// A title can stand above the heading.
const HEADING_WITHIN: usize = 10;

/// Which of a line's fields hold its row, its column, and its sides clockwise from the north.
type Columns = [usize; 6];

pub(super) fn read(page: &Page) -> Option<Claim> {
    // Where every field is quoted, the page's lines are the fields.
    let mut lines = page.text.split('\n');
    let (top, columns) =
        lines.by_ref().take(HEADING_WITHIN).find_map(|line| Some((line, heading(line)?)))?;
    let lines: Vec<_> = lines.collect();
    let last = lines.iter().rposition(|line| line.contains('('))?;
    let span = top.as_ptr()..lines[last].as_bytes().as_ptr_range().end;
    let is_own = |line: &&str| span.contains(&line.as_ptr());
    let own = page.lines.iter().position(is_own)?..page.lines.iter().rposition(is_own)? + 1;
    let found = read_cells(page, &lines[..=last], columns);
    Some(Claim { lines: own, found, checks_itself: true })
}

fn read_cells(page: &Page, lines: &[&str], columns: Columns) -> Result<Candidates> {
    let reason = "a cell needs its row and column, and 0 or 1 for each of E, W, N and S";
    let lines = lines.iter().filter(|line| fields(line).any(|field| !field.is_empty()));
    let cells = lines.map(|line| cell(line, columns).ok_or_else(|| page.fault(line, 0, reason)));
    let cells: HashMap<_, _> = cells.collect::<Result<_>>()?;
    let [width, height] =
        [0, 1].map(|axis| cells.keys().map(|place| place[axis] + 1).max().unwrap_or_default());
    if width * height != cells.len() {
        bail!("the table lists {} cells, but its maze is {width}x{height}", cells.len());
    }
    match wall_bits::read([width, height], |x, y| cells[&[x, y]], page.options) {
        Some(found) => found.map(Into::into),
        None => bail!(
            "the table holds no maze: its border is open, or its cells disagree on their walls"
        ),
    }
}

/// A cell's row and column are two fields.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ';', '\t']).map(|field| field.trim_matches([' ', '"', '(', ')']))
}

fn heading(line: &str) -> Option<Columns> {
    let find = |name| fields(line).position(|field| field.eq_ignore_ascii_case(name));
    let cell = find("cell")?;
    let side = |name| find(name).map(|index| index + usize::from(index > cell));
    Some([cell, cell + 1, side("N")?, side("E")?, side("S")?, side("W")?])
}

fn cell(line: &str, columns: Columns) -> Option<([usize; 2], u8)> {
    let [row, column, sides @ ..] = columns.map(|index| fields(line).nth(index));
    let place = |field: Option<&str>| Some(field?.parse::<u16>().ok()?.checked_sub(1)?.into());
    let walls = sides.iter().try_rfold(0, |bits, side| match side.as_ref()?.parse::<f32>() {
        Ok(0.0) => Some(2 * bits + 1),
        Ok(1.0) => Some(2 * bits),
        _ => None,
    });
    Some(([place(column)?, place(row)?], walls?))
}
