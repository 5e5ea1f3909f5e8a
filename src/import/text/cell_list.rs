//! Micromouse `.num`: a line for each cell, `X Y N E S W`, where 1 is a wall.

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
    let found = wall_bits::read_upwards([side(0), side(1)], walls, page.options)?.map(Into::into);
    Some(Claim { lines, found, checks_itself: true })
}

fn cell(line: &str) -> Option<([usize; 2], u8)> {
    let fields = line.split([' ', '\t', ',', ';']).filter(|field| !field.is_empty());
    let numbers: Vec<u16> =
        fields.take(7).map(|field| field.parse::<u16>().ok()).collect::<Option<_>>()?;
    let [x, y, north @ 0..2, east @ 0..2, south @ 0..2, west @ 0..2] = numbers[..] else {
        return None;
    };
    Some(([x.into(), y.into()], (north + 2 * east + 4 * south + 8 * west) as u8))
}
