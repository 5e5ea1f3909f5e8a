//! Corridors between near rooms. No two cross, so each joins just two rooms.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::{Plan, Use};
use crate::generate::random::scramble;
use crate::generate::sets::DisjointSets;
use crate::maze::{Cell, Grid, Room, Side};

/// Each room tries so many of the nearest.
const NEIGHBOURS: usize = 5;
/// In steps along a corridor.
const TURN_COST: u32 = 3;
const CORNER_COST: u32 = 5;
const CROWDING_COST: u32 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Together these reach every room.
    Needed,
    Loop,
    /// A second one between two rooms, for a dungeon that has no other loop.
    Twin,
}

pub(super) struct Corridor {
    pub(super) sites: [usize; 2],
    /// From the floor of one to that of the other, with at least one cell between.
    pub(super) cells: Vec<Cell>,
    pub(super) purpose: Purpose,
}

impl Corridor {
    pub(super) fn inner(&self) -> &[Cell] {
        &self.cells[1..self.cells.len() - 1]
    }
}

/// The moves from one's bounds to the other's.
fn gap(one: Room, other: Room) -> u32 {
    let apart = |(a, a_length): (u32, u32), (b, b_length): (u32, u32)| {
        (a + 1).saturating_sub(b + b_length).max((b + 1).saturating_sub(a + a_length))
    };
    apart((one.x, one.width), (other.x, other.width))
        + apart((one.y, one.height), (other.y, other.height))
}

impl Plan<'_> {
    pub(super) fn join_sites(&mut self) {
        let mut sets = DisjointSets::new(self.sites.len() as u32);
        let near = self.nearest(NEIGHBOURS, |one, other| one != other);
        let mut pairs = near.clone();
        // Clusters are then joined by their nearest rooms, for as long as that helps.
        while self.connect(&pairs, &mut sets) {
            let roots: Vec<_> = (0..self.sites.len() as u32).map(|site| sets.root(site)).collect();
            pairs = self.nearest(2, |one, other| roots[one] != roots[other]);
        }
        let needed: std::collections::BTreeSet<_> =
            self.corridors.iter().map(|it| it.sites).collect();
        let longest = self.corridors.iter().map(|it| it.cells.len() as u32).max().unwrap_or(0);
        for &(gap, sites) in near.iter().filter(|it| !needed.contains(&it.1) && it.0 <= longest + 4)
        {
            self.dig(sites, Purpose::Loop, 1, gap + 4);
        }
        for &(gap, sites) in near.iter().filter(|it| needed.contains(&it.1)).take(32) {
            self.dig(sites, Purpose::Twin, 2, gap + 8);
        }
    }

    /// For each room so many pairs, each with its gap, and the nearest first.
    fn nearest(
        &self,
        count: usize,
        is_wanted: impl Fn(usize, usize) -> bool,
    ) -> Vec<(u32, [usize; 2])> {
        let (mut pairs, mut own) = (Vec::new(), Vec::new());
        for (one, site) in self.sites.iter().enumerate() {
            let others = (0..self.sites.len()).filter(|&other| is_wanted(one, other));
            own.extend(
                others.map(|it| (gap(site.room, self.sites[it].room), [one.min(it), one.max(it)])),
            );
            if own.len() > count {
                own.select_nth_unstable(count);
            }
            pairs.extend(own.drain(..).take(count));
        }
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }

    /// Kruskal's rule, first with corridors that keep apart. Tells whether it has joined any.
    fn connect(&mut self, pairs: &[(u32, [usize; 2])], sets: &mut DisjointSets) -> bool {
        let before = self.corridors.len();
        for (clearance, detour) in [(1, 8), (0, self.blank.width() + self.blank.height())] {
            for &(gap, sites) in pairs {
                let [one, other] = sites.map(|site| site as u32);
                if sets.root(one) != sets.root(other)
                    && self.dig(sites, Purpose::Needed, clearance, 2 * gap + detour)
                {
                    sets.union(one, other);
                }
            }
        }
        self.corridors.len() > before
    }

    /// Finds the cheapest way of at most `longest` moves by A*. It keeps `clearance` cells from other corridors.
    fn dig(&mut self, sites: [usize; 2], purpose: Purpose, clearance: u32, longest: u32) -> bool {
        let (grid, target) = (&self.blank.grid, self.sites[sites[1]].room);
        let left = |cell| {
            let point = grid.point(cell);
            gap(Room { x: point.x, y: point.y, width: 1, height: 1 }, target)
        };
        let is_near = |cell, reach| {
            self.around(cell, reach).any(|it| self.uses[it as usize] == Use::Corridor)
        };
        let noise =
            |cell: Cell, most: u64| (scramble(self.recipe.seed ^ u64::from(cell)) % most) as u32;
        // A corridor that leaves at a corner looks like a part of the room.
        let corner = |cell: Cell| {
            let inside = grid.adjacent(cell).filter(|&it| self.site_at(it) == self.site_at(cell));
            CORNER_COST * u32::from(self.site_at(cell).is_some() && inside.count() < 3)
        };
        let mut queue = BinaryHeap::new();
        for &cell in &self.sites[sites[0]].floor {
            queue.push(Reverse((
                noise(cell, 3) + corner(cell) + left(cell),
                left(cell),
                0,
                (cell, None::<Side>),
                None,
            )));
        }
        let mut parents = BTreeMap::new();
        let last = loop {
            let Some(Reverse((estimate, ahead, moves, state @ (cell, heading), parent))) =
                queue.pop()
            else {
                return false;
            };
            if parents.contains_key(&state) {
                continue;
            }
            parents.insert(state, parent);
            if self.site_at(cell) == Some(sites[1]) {
                break state;
            }
            for side in grid.sides(cell) {
                let (next, _) = grid.across(cell, side);
                let is_open = self.uses[next as usize] == Use::Free && !is_near(next, clearance);
                if (is_open || self.site_at(next) == Some(sites[1]))
                    && moves + 1 + left(next) <= longest
                {
                    let turn =
                        TURN_COST * u32::from(heading.is_some_and(|heading| heading != side));
                    let bend = if self.is_caves() { noise(next, 3) } else { turn };
                    let cost = estimate - ahead
                        + 1
                        + bend
                        + corner(next)
                        + CROWDING_COST * u32::from(is_open && is_near(next, 1));
                    queue.push(Reverse((
                        cost + left(next),
                        left(next),
                        moves + 1,
                        (next, Some(side)),
                        Some(state),
                    )));
                }
            }
        };
        let mut cells: Vec<_> =
            std::iter::successors(Some(last), |state| parents[state]).map(|it| it.0).collect();
        cells.reverse();
        let corridor = Corridor { sites, cells, purpose };
        corridor.inner().iter().for_each(|&cell| self.uses[cell as usize] = Use::Corridor);
        self.corridors.push(corridor);
        true
    }
}
