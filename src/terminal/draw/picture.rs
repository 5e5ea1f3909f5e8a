//! What each square of one lane's maze shows at this moment.

use super::ink::Ink;
use crate::formats::text::{Place, Sheet};
use crate::maze::grid::{Cell, EAST, NORTH, SOUTH, Side, WEST};
use crate::maze::{End, Maze, Reading};
use crate::palette;
use crate::playback::{Lane, Mark, Scene};
use crate::terminal::bench::Bench;
use crate::terminal::route::Route;

pub(super) struct Picture<'a> {
    maze: &'a Maze,
    sheet: Sheet<'a>,
    /// While there is one, the passages are those that it has carved, and there are no ends.
    growing: Option<&'a Lane<Maze>>,
    scene: Option<&'a Scene>,
    route: Option<&'a Route>,
    held: Option<End>,
}

impl<'a> Picture<'a> {
    pub(super) fn of(bench: &'a Bench, lane: usize, held: Option<End>) -> Self {
        let (maze, growing, search) = (&*bench.maze, bench.growing(), bench.search());
        let is_on_show = growing.is_some() || search.is_some();
        let live = bench.live.as_ref().and_then(|live| live.result(maze)).map(|(_, route)| route);
        Self {
            maze,
            sheet: Sheet::of(maze),
            growing,
            scene: bench.run.as_ref().filter(|_| is_on_show).map(|run| run.scenes()[lane]),
            route: live.or(search.and_then(|search| search.result(lane)).map(|(_, route)| route)),
            held,
        }
    }

    /// Off the sheet there is floor.
    pub(super) fn ink(&self, row: i32, column: i32) -> Ink {
        let on_sheet = |at: i32, length| u32::try_from(at).ok().filter(|&at| at < length);
        let place = on_sheet(row, self.sheet.height()).zip(on_sheet(column, self.sheet.width()));
        let Some(place) = place else { return Ink::Floor };
        let mut cells = self.sheet.cells_at(place).filter(|&cell| !self.maze.bits(cell).is_solid());
        match cells.next() {
            None if self.maze.reading == Reading::Tiles => Ink::Wall,
            // What a mask cuts away is left blank, so that its outline shows.
            None => Ink::Floor,
            Some(cell) if self.sheet.place(cell) == place => self.cell(cell),
            Some(cell) => match (self.side_towards(cell, place), cells.next()) {
                (Some(side), Some(next)) => self.passage(cell, side, next),
                (Some(side), None) => self.outer_wall(cell, side),
                (None, _) => Ink::Wall,
            },
        }
    }

    /// The side of `cell` that a square next to it is on; `None` for a corner.
    fn side_towards(&self, cell: Cell, (row, column): Place) -> Option<Side> {
        let centre = self.sheet.place(cell);
        match (row == centre.0, column == centre.1) {
            (true, _) => Some(if column < centre.1 { WEST } else { EAST }),
            (_, true) => Some(if row < centre.0 { NORTH } else { SOUTH }),
            _ => None,
        }
    }

    fn cell(&self, cell: Cell) -> Ink {
        let is_on = |end| self.growing.is_none() && self.maze.end(end) == Some(cell);
        match End::BOTH.map(is_on) {
            [true, true] => return Ink::BothEnds,
            [false, false] => {}
            [is_start, _] => {
                let end = if is_start { End::Start } else { End::Goal };
                return Ink::End { end, is_held: self.held == Some(end) };
            }
        }
        match (self.route, self.mark(cell)) {
            (Some(route), _) if route.enters(cell) => Ink::Path,
            (None, _) if self.scene.and_then(Scene::head) == Some(cell) => Ink::Head,
            (_, None) if self.growing.is_some_and(|lane| !lane.is_placed(cell)) => Ink::Unplaced,
            (_, mark) => ground(mark, self.is_slow(cell)),
        }
    }

    fn passage(&self, cell: Cell, side: Side, next: Cell) -> Ink {
        let cells = self.growing.map_or(&*self.maze.cells, Lane::cells);
        if !cells[cell as usize].links().contains(side) {
            Ink::Wall
        } else if self.route.is_some_and(|route| route.crosses(cell, side)) {
            Ink::Path
        } else {
            // Of two, the frontier is the lesser, and so reaches back to the cell that it came from.
            let lesser = |(one, other): (Mark, Mark)| Mark(one.0.min(other.0));
            let mark = self.mark(cell).zip(self.mark(next)).map(lesser);
            ground(mark, self.is_slow(cell) && self.is_slow(next))
        }
    }

    fn outer_wall(&self, cell: Cell, side: Side) -> Ink {
        if self.growing.is_some() || !self.maze.openings(cell).contains(side) {
            return Ink::Wall;
        }
        let is_walked = self.route.is_some_and(|route| route.enters(cell));
        if is_walked && self.maze.ends.contains(&Some(cell)) { Ink::Path } else { Ink::Floor }
    }

    /// Only a mark that shows.
    fn mark(&self, cell: Cell) -> Option<Mark> {
        Some(self.scene?.marks[cell as usize]).filter(|&mark| palette::of_mark(mark).is_some())
    }

    fn is_slow(&self, cell: Cell) -> bool {
        self.growing.is_none() && self.maze.bits(cell).is_slow()
    }
}

fn ground(mark: Option<Mark>, is_slow: bool) -> Ink {
    match (mark, is_slow) {
        (Some(mark), true) => Ink::MarkedSlow(mark),
        (Some(mark), false) => Ink::Marked(mark),
        (None, true) => Ink::Slow,
        (None, false) => Ink::Floor,
    }
}
