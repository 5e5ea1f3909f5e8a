//! Jump point search (Harabor and Grastien, 2011), which queues only the cells where a best path
//! may have to turn. As in their paper of 2014, a sweep queues what its scans find, and goes on.

#![expect(
    clippy::inline_always,
    reason = "a step is a few instructions, and calls would double it"
)]

mod compass;
mod jump_map;
mod stops;

use std::sync::Arc;

use compass::{Direction, Directions};
use jump_map::{JumpMap, scans_of_sweep, sweeps};
use stops::{Place, Spot};

use super::astar::AStar;
use super::best_first::{FOUND, IMPROVED};
use super::frontier::{Frontier, Ranking};
use super::prelude::*;
use crate::algorithm::Detail;

static TAKE: Line =
    Line::step("  take the jump point with the least f = g + h", "takes the jump point", "");
static SCAN: Line = Line::step("  scan each straight way on from it", "scans from", "Scans");
static SWEEP: Line = Line::step(
    "  sweep each diagonal way on (with four moves, up and down), and scan from each cell",
    "sweeps from",
    "Sweeps",
);
static STOP: Line =
    Line::text("  stop at the goal or beside a forced neighbour, and queue that cell");
static EMPTY: Line = Line::step("there is no path", "has tried every way from", "");

#[derive(Clone)]
pub(super) struct Jps {
    frontier: Frontier<AStar>,
    /// For each jump point, its parent and the directions to try from it.
    jumps: Vec<(Cell, u8)>,
    map: Arc<JumpMap>,
    /// The jump point in hand, and the directions from it that are still to be tried.
    origin: Reached,
    directions: Directions,
}

#[derive(Clone, Copy, Default)]
struct Reached {
    spot: Spot,
    g: u64,
}

impl Search for Jps {
    const ABOUT: &'static About = &About {
        title: "Jump point search",
        summary: "It is A* that skips the many equally good ways across open ground: it scans along straight lines, \
                  and queues only the cells where a wall forces a turn. \
                  Its path is the cheapest, and it needs every cell to cost the same.",
        pseudocode: &[
            &Line::text("queue the start, with cost g = 0"),
            &Line::text("while the queue has jump points:"),
            &TAKE,
            &FOUND,
            &SCAN,
            &SWEEP,
            &STOP,
            &EMPTY,
        ],
        legend: &[
            (Mark::VISITED, "expanded: a jump point"),
            (Mark::FRONTIER, "frontier: in the queue"),
            (Mark::FILLED, "scanned, and never queued"),
            (Mark::SCAN, "this step's scan"),
            (Mark::FORCED, "forced neighbour"),
            IMPROVED,
        ],
        front: "Queue, least f first",
    };
    const KEY: Key = AStar::KEY;
    const TIES: &'static str = AStar::TIES;

    fn new(problem: &Problem<impl Moves>) -> Self {
        let map = JumpMap::new(problem.moves, problem.estimator.grid.width(), problem.goal);
        Self {
            frontier: Frontier::new(problem, map.longest_jump()),
            jumps: vec![(0, 0); problem.cell_count() as usize],
            map: Arc::new(map),
            origin: Reached::default(),
            directions: Directions::NONE,
        }
    }

    fn restart(&mut self, problem: &Problem<impl Moves>) {
        self.frontier.restart(problem);
        Arc::make_mut(&mut self.map).move_goal(problem.goal);
        self.directions = Directions::NONE;
    }

    #[inline(always)]
    fn step(&mut self, problem: &Problem<impl Moves>, observer: &mut impl Observer) -> StepResult {
        let Some(direction) = self.directions.next() else { return self.take(problem, observer) };
        let (end, line) = if sweeps(problem.moves.movement()).contains(direction) {
            (self.sweep(direction, problem, observer), &SWEEP)
        } else {
            let place = self.map.stops.place(self.origin.spot, direction);
            (self.scan(self.origin, (direction, place), problem, observer), &SCAN)
        };
        observer.tell(Detail::Ended(end));
        observer.step(line, self.origin.spot.cell);
        None
    }

    fn parents(&self) -> &Parents {
        &self.frontier.parents
    }

    fn parent(&self, _: &impl Grid, cell: Cell) -> Option<Cell> {
        self.parents().back(cell).map(|_| self.jumps[cell as usize].0)
    }

    fn path(&self, problem: &Problem<impl Moves>) -> Vec<Cell> {
        let (mut path, mut cell) = (vec![problem.goal], problem.goal);
        while let Some(parent) = self.parent(problem.grid(), cell) {
            self.map.trace_back([cell, parent], problem.moves.movement(), &mut path);
            cell = parent;
        }
        path.reverse();
        path
    }

    fn bytes(&self) -> usize {
        self.frontier.bytes() + size_of_val(&*self.jumps)
    }

    fn front(&self, _: &Problem<impl Moves>, count: usize) -> Vec<Cell> {
        self.frontier.front(count)
    }
}

impl Jps {
    #[inline(always)]
    fn take(&mut self, problem: &Problem<impl Moves>, observer: &mut impl Observer) -> StepResult {
        let Some(cell) = self.frontier.pop() else {
            observer.step(&EMPTY, problem.start);
            return Some(Outcome::NoPath);
        };
        observer.expand();
        observer.mark(cell, Mark::VISITED);
        if cell == problem.goal {
            observer.ran(&TAKE);
            observer.step(&FOUND, cell);
            return Some(Outcome::Solved);
        }
        self.origin = Reached { spot: self.map.spot(cell), g: self.frontier.g(cell) };
        self.directions = if cell == problem.start {
            self.map.exits(cell)
        } else {
            Directions(self.jumps[cell as usize].1)
        };
        observer.step(&TAKE, cell);
        None
    }

    /// Goes on a cell at a time, and scans to both sides from each. Gives the cell where it ends.
    #[inline(always)]
    fn sweep(
        &mut self,
        direction: Direction,
        problem: &Problem<impl Moves>,
        observer: &mut impl Observer,
    ) -> Cell {
        let (movement, mut here) = (problem.moves.movement(), self.origin);
        let [left, right] = scans_of_sweep(direction, movement);
        let [mut lefts, mut rights] = [
            self.map.places(here.spot, direction, left),
            self.map.places(here.spot, direction, right),
        ];
        while self.map.is_open(here.spot.cell, direction) {
            here = self.moved(here, direction, 1, problem, observer);
            let cell = here.spot.cell;
            if cell == problem.goal || self.map.stops_a_sweep(cell, direction, movement) {
                self.queue(here, direction, problem, observer);
                break;
            }
            self.scan(here, (left, lefts()), problem, observer);
            self.scan(here, (right, rights()), problem, observer);
        }
        here.spot.cell
    }

    /// Goes straight on until a wall, the goal or a forced neighbour. Gives the cell where it ends.
    #[inline(always)]
    fn scan(
        &mut self,
        from: Reached,
        (direction, place): (Direction, Place),
        problem: &Problem<impl Moves>,
        observer: &mut impl Observer,
    ) -> Cell {
        let (moves, is_jump_point) = self.map.stops.scan(place);
        let end = self.moved(from, direction, moves, problem, observer);
        if is_jump_point {
            self.queue(end, direction, problem, observer);
        }
        end.spot.cell
    }

    #[inline(always)]
    fn moved(
        &self,
        from: Reached,
        direction: Direction,
        moves: u32,
        problem: &Problem<impl Moves>,
        observer: &mut impl Observer,
    ) -> Reached {
        let spot = self.map.ahead(from.spot, direction, moves);
        if observer.is_watching() && moves > 0 {
            observer.scan([from.spot.cell, spot.cell]);
            for cell in (1..=moves).map(|passed| self.map.ahead(from.spot, direction, passed).cell)
            {
                if observer.mark_of(cell) == Mark::NONE {
                    observer.mark(cell, Mark::FILLED);
                }
            }
        }
        let length = problem.moves.movement().lengths()[usize::from(direction.is_diagonal())];
        Reached { spot, g: from.g + u64::from(moves) * u64::from(length) }
    }

    #[inline(always)]
    fn queue(
        &mut self,
        Reached { spot, g }: Reached,
        direction: Direction,
        problem: &Problem<impl Moves>,
        observer: &mut impl Observer,
    ) {
        let (cell, origin) = (spot.cell, self.origin);
        observer.ran(&STOP);
        if observer.is_watching() && cell != problem.goal {
            for turn in self.map.forced(cell, direction, problem.moves.movement()) {
                observer.tell(Detail::Forced(self.map.ahead(spot, turn, 1).cell));
            }
        }
        if self.frontier.offer(problem, cell, direction.turned(4).side(), g) {
            let onward = self.map.ways_on(cell, direction, problem.moves.movement());
            self.jumps[cell as usize] = (origin.spot.cell, onward.0);
            observer.mark(cell, Mark::FRONTIER);
            observer.reach(cell, origin.spot.cell, (g - origin.g) as u32);
        }
    }
}
