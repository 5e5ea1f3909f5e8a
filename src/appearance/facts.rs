//! A search in words and figures: one cell of it, and its queue as a table.

use std::task::Poll;

use crate::algorithm::{Mark, Place};
use crate::maze::{Cell, Maze, Point, Shape};
use crate::names::rounded;
use crate::playback::{Lane, Race};
use crate::solve::Solution;

/// In place of a value that needs another frame.
pub(crate) const STILL_SEARCHING: &str = "…";

/// What pointing at a cell tells, as names and values.
#[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the window has a pointer"))]
pub(crate) fn cell_facts(
    maze: &Maze,
    race: Option<(&Race, usize)>,
    cell: Cell,
) -> Vec<(&'static str, String)> {
    let (point, bits) = (|cell| maze.grid.point(cell).to_string(), maze.bits(cell));
    let cost = if bits.is_solid() { "a wall".to_owned() } else { maze.ground(cell).to_string() };
    let mut facts = vec![("cell", point(cell)), ("cost to enter", cost)];
    let Some((race, index)) = race else { return facts };
    let lane = &race.playback.lanes()[index];
    let Some(search) = &lane.state.search else { return facts };
    if let Some(mouse) = &lane.state.mouse {
        let Point { x, y } = maze.grid.point(cell);
        facts.push(("to the mouse", Point::new(x, maze.height() - 1 - y).to_string()));
        facts.extend(mouse.texts.get(&cell).map(|text| ("its text", text.clone())));
        return facts;
    }
    match search.values(cell) {
        _ if bits.is_solid() => {}
        Some(values) => {
            facts.extend(values.named(2).map(|(name, number)| (name, number.to_string())));
            facts.push(("parent", lane.parent(cell).map_or("none".to_owned(), point)));
        }
        None => {
            facts.push(("g", "not reached".to_owned()));
            facts.extend(search.h(cell).map(|h| ("h", rounded(h, 2).to_string())));
        }
    }
    if let Some(h) = facts.iter().position(|fact| fact.0 == "h") {
        let left = match race.remaining_cost(index, cell) {
            Poll::Ready(cost) => cost.map_or("no way".to_owned(), |cost| cost.to_string()),
            Poll::Pending => STILL_SEARCHING.to_owned(),
        };
        facts.insert(h + 1, ("true cost left", left));
    }
    facts
}

/// The front of a search's queue or stack, the next cell first.
pub(crate) struct QueueTable {
    pub(crate) title: &'static str,
    pub(crate) headings: Vec<&'static str>,
    pub(crate) rows: Vec<(Cell, Vec<String>)>,
    /// Whether it goes on past these.
    pub(crate) has_more: bool,
    /// Whether its first row is the cell that is taken next.
    pub(crate) shows_next: bool,
    pub(crate) ties: String,
}

impl QueueTable {
    /// `None` for a solver that has neither.
    pub(crate) fn of(maze: &Maze, lane: &Lane<Solution>, most_rows: usize) -> Option<Self> {
        let front = lane.front(most_rows + 1).into_iter().filter_map(Place::cell).collect();
        Self::listing(maze, lane, front, most_rows)
    }

    /// For Practice: in reading order, which tells nothing of what is next.
    pub(crate) fn by_position(
        maze: &Maze,
        lane: &Lane<Solution>,
        most_rows: usize,
    ) -> Option<Self> {
        let marks = (0..).zip(&lane.state.marks);
        let cells = marks.filter(|it| *it.1 == Mark::FRONTIER).map(|it| it.0).collect();
        let table = Self::listing(maze, lane, cells, most_rows)?;
        Some(Self { title: "Frontier, by position", shows_next: false, ..table })
    }

    fn listing(
        maze: &Maze,
        lane: &Lane<Solution>,
        cells: Vec<Cell>,
        most_rows: usize,
    ) -> Option<Self> {
        let search = lane.state.search.as_ref().filter(|_| !lane.state.about.front.is_empty())?;
        let point = |cell| maze.grid.point(cell).to_string();
        let headings = [&["cell"], search.key.names(), &["parent"]].concat();
        let row = |cell: Cell| {
            let mut texts = vec![point(cell)];
            let numbers = search.values(cell).into_iter().flat_map(|values| values.named(2));
            texts.extend(numbers.map(|(_, number)| number.to_string()));
            texts.resize(headings.len() - 1, String::new());
            texts.push(lane.parent(cell).map(point).unwrap_or_default());
            (cell, texts)
        };
        let has_more = cells.len() > most_rows;
        let rows = cells.into_iter().take(most_rows).map(row).collect();
        let first = if maze.shape() == Shape::Circle { "outwards" } else { "up" };
        let diagonals = if maze.has_diagonals() { ", and diagonals last" } else { "" };
        let ties = search.ties.replace("clockwise", &format!("clockwise from {first}{diagonals}"));
        Some(Self {
            title: lane.state.about.front,
            rows,
            has_more,
            shows_next: !lane.is_done(),
            headings,
            ties,
        })
    }
}
