//! A matrix of what each tile costs to enter. Nothing in a file tells that its numbers are costs, so
//! the user has to say so.

use super::fields;
use super::page::Page;
use crate::error::{Result, bail};
use crate::import::options::{ReadOptions, unused_wall_options};
use crate::job::Progress;
use crate::limits;
use crate::maze::{AnyGrid, CellBits, End, GridKind, Maze};
use crate::message::{Control, Message};

/// In place of a cost.
const WALL: u8 = 0;

pub(in crate::import) fn read(
    text: &str,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<(Maze, Vec<Message>)> {
    let page = Page::of(text, options, progress)?;
    let mut notes = Vec::from_iter(unused_wall_options(options));
    let (width, costs) = matrix(&page, &mut notes)?;
    let grid = AnyGrid::of_tiles(width as u32, (costs.len() / width) as u32)?;
    let tile = |&cost: &u8| if cost == WALL { CellBits::SOLID } else { CellBits::CLOSED };
    let mut maze = Maze::of_cells(grid, costs.iter().map(tile).collect());
    maze.reading = GridKind::Tiles;
    maze.open_all();
    (0..).zip(costs).filter(|it| it.1 > 1).for_each(|(cell, cost)| maze.set_ground(cell, cost));

    let [Some(first), Some(last)] = [maze.open_cells().next(), maze.open_cells().next_back()]
    else {
        bail!("the maze is all wall: no cost is above 0");
    };
    for (end, cell, place, control) in
        [(End::Start, first, "first", Control::Start), (End::Goal, last, "last", Control::Goal)]
    {
        let given =
            options.ends[end as usize].map(|point| maze.cell_for(end, point)).transpose()?;
        maze.ends[end as usize] = given.or(Some(cell));
        let note = || Message::new(format!("the {} is the {place} floor tile", end.name()));
        notes.extend(given.is_none().then(|| note().advise(control, "moves it")));
    }
    Ok((maze, notes))
}

/// Its width, and its costs in reading order.
fn matrix(page: &Page, notes: &mut Vec<Message>) -> Result<(usize, Vec<u8>)> {
    let is_inked = |line: &&str| line.contains(char::is_alphanumeric);
    let lines: Vec<_> = page.lines.iter().copied().filter(is_inked).collect();
    let separator = [';', '\t', ',', ' '].into_iter().find(|&separator| {
        let parted = page.sampled().filter(|line| line.trim().contains(separator));
        2 * parted.count() > page.sample.len()
    });
    let is_row = |line: &&str| {
        let fields = split(line, separator);
        2 * fields.iter().filter(|field| number(field).is_some()).count() > fields.len()
    };
    let (Some(first), Some(last)) = (lines.iter().position(is_row), lines.iter().rposition(is_row))
    else {
        bail!("there is no matrix of numbers in it, which reading it as costs needs");
    };
    // A data frame numbers its columns and its rows, and leaves the corner empty.
    let heading = split(lines[first], separator);
    let counts_up = |[one, next]: &[&str; 2]| number(one).map(|it| it + 1.0) == number(next);
    let is_numbered =
        first < last && heading[0].is_empty() && heading[1..].array_windows().all(counts_up);
    let rows = &lines[first + usize::from(is_numbered)..=last];
    if rows.len() < lines.len() {
        let what =
            if is_numbered { "the numbers of the rows and columns" } else { "the other lines" };
        let (from, to) = (page.line(rows[0]), page.line(rows[rows.len() - 1]));
        notes.push(format!("the costs are lines {from} to {to}; {what} are left out").into());
    }
    let row_of = |line| split(line, separator).split_off(is_numbered.into());
    let (width, mut costs) = (row_of(rows[rows.len() - 1]).len(), Vec::new());
    AnyGrid::of_tiles(width.try_into().unwrap_or(u32::MAX), rows.len() as u32)?;
    for (&line, y) in rows.iter().zip(0..) {
        page.progress.report(y, rows.len() as u64)?;
        let row = row_of(line);
        if row.len() != width {
            let reason = format!("this row has {} numbers, and the last one {width}", row.len());
            return Err(page.fault(line, 0, &reason));
        }
        for field in row {
            costs.push(cost(field).map_err(|reason| page.fault(field, 0, &reason))?);
        }
    }
    Ok((width, costs))
}

/// With no separator, each character is a field. Empty fields at the end are left out.
fn split(line: &str, separator: Option<char>) -> Vec<&str> {
    let mut fields: Vec<_> = match separator {
        None => line.trim().split_inclusive(|_| true).collect(),
        Some(' ') => line.split_whitespace().collect(),
        Some(separator) => line.split(separator).map(fields::bare).collect(),
    };
    while fields.pop_if(|last| last.is_empty()).is_some() {}
    fields
}

fn number(field: &str) -> Option<f64> {
    match field.as_bytes() {
        &[digit @ b'0'..=b'9'] => Some((digit - b'0').into()),
        _ => field.replacen(',', ".", 1).parse().ok(),
    }
}

fn cost(field: &str) -> Result<u8, String> {
    let most = limits::COST;
    match number(field) {
        Some(cost) if cost <= 0.0 || cost.is_infinite() => Ok(WALL),
        Some(cost) if cost.fract() == 0.0 && cost <= most.into() => Ok(cost as u8),
        _ => Err(format!(
            "{:?} is no cost; a cost is a whole number from 1 to {most}, and 0 and below are walls",
            field.chars().take(20).collect::<String>()
        )),
    }
}
