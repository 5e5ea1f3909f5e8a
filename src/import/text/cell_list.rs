//! A line for each cell. Micromouse `.num` has `X Y N E S W`, where 1 is a wall, and pyamaze
//! `"(ROW, COLUMN)",E,W,N,S`, counted from 1, where 1 is open.

use std::collections::HashMap;

use super::page::{Claim, Page};
use super::region;
use crate::import::wall_bits;

pub(super) fn read(page: &Page) -> Option<Claim> {
    cell(page.lines[page.typical])?;
    let lines = region::find(&page.lines, |y| cell(page.lines[y]).is_some())?;
    let cells: HashMap<_, _> = page.lines[lines.clone()].iter().copied().filter_map(cell).collect();
    let side = |axis: usize| cells.keys().map(|place| place[axis] + 1).max().unwrap_or_default();
    if side(0) * side(1) > 2 * cells.len() || 2 * cells.len() < lines.len() + 2 {
        return None;
    }
    // A missing cell is closed, and so at odds with its neighbours.
    let walls = |x, y| cells.get(&[x, y]).copied().unwrap_or(15);
    let found = if page.lines[page.typical].contains('(') {
        wall_bits::read([side(0), side(1)], walls, page.options)?
    } else {
        wall_bits::read_upwards([side(0), side(1)], walls, page.options)?
    };
    let has_heading = page.lines[..lines.start].last().is_some_and(|it| it.contains("cell"));
    let lines = lines.start - usize::from(has_heading)..lines.end;
    Some(Claim { lines, found: found.map(Into::into), checks_itself: true })
}

fn cell(line: &str) -> Option<([usize; 2], u8)> {
    let fields = line.split([' ', '\t', ',', ';', '"', '(', ')']).filter(|field| !field.is_empty());
    let numbers: Vec<u16> =
        fields.take(7).map(|field| field.parse::<u16>().ok()).collect::<Option<_>>()?;
    let (place, walls) = match numbers[..] {
        _ if numbers.iter().skip(2).any(|&bit| bit > 1) => return None,
        [row, column, east, west, north, south] if line.contains('(') => (
            [column.checked_sub(1)?, row.checked_sub(1)?],
            [north, east, south, west].map(|open| 1 - open),
        ),
        [x, y, north, east, south, west] => ([x, y], [north, east, south, west]),
        _ => return None,
    };
    Some((place.map(usize::from), walls.iter().rfold(0, |bits, &wall| 2 * bits + wall as u8)))
}
