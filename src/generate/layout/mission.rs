//! The ends, the doors, the keys and the treasure.
//!
//! The doors stand on one way from the start's room to the goal's, and cut the rooms into zones. No
//! other corridor joins two zones, so each door has to be passed. Many missions are drawn, and the
//! best is kept.

use std::collections::{BTreeSet, VecDeque};

use super::Plan;
use super::corridors::Purpose;
use crate::maze::{Cell, CellBits, Grid, Item, ItemKind, Maze};

/// The missions together have about so many cells for each key.
const EFFORT: usize = 1 << 18;
const MOST_MISSIONS: usize = 48;
/// Of a route's cells, in percent.
const MOST_RETRACED: usize = 20;
/// In percent, the loops that are kept at `--loops 0`.
const USUAL_LOOPS: u32 = 70;

pub(super) struct Mission {
    pub(super) maze: Maze,
    /// For each cell that is dug, the doors before it. A corridor that has a door is in no zone.
    pub(super) zones: Vec<Option<u8>>,
    /// The corridors that are dug.
    pub(super) open: Vec<usize>,
}

/// For each room, its corridors, each with the room beyond.
type Graph = Vec<Vec<(usize, usize)>>;

/// A way through the rooms: a corridor, and the room that it leads into.
type Way = Vec<(usize, usize)>;

impl Plan<'_> {
    /// `None` if no way joins the ends that are fixed.
    pub(super) fn best_mission(&mut self) -> Option<Mission> {
        let work = self.uses.len() * (1 + self.recipe.dungeon.keys as usize);
        let missions = (0..(EFFORT / work).clamp(2, MOST_MISSIONS)).filter_map(|index| {
            // How many of four keys may lie elsewhere than in the room before their door.
            let (mission, hidden) = self.mission([4, 0, 2][index % 3])?;
            let route = mission.maze.shortest_path()?;
            let retraced = route.len() - route.iter().collect::<BTreeSet<_>>().len();
            let excess = (100 * retraced).saturating_sub(MOST_RETRACED * route.len());
            let loops = (mission.open.len() + 1).saturating_sub(mission.maze.rooms.len());
            let keys = mission.maze.count_of(ItemKind::Key);
            let score =
                (keys, std::cmp::Reverse(excess), loops > 0, hidden + loops.min(3), route.len());
            Some((score, mission, route))
        });
        let (_, mut mission, route) = missions.max_by_key(|it| it.0)?;
        self.add_treasure(&mut mission.maze, &route);
        Some(mission)
    }

    /// Also tells how many keys lie elsewhere than before their doors.
    fn mission(&mut self, hiding: u32) -> Option<(Mission, usize)> {
        let graph = self.graph();
        let fixed = self.recipe.fixed_ends.map(|point| self.blank.grid.cell(point?));
        let given = fixed.map(|cell| self.site_at(cell?));
        let any = self.random.index(self.sites.len());
        let first = given[0].unwrap_or_else(|| self.farthest(&graph, given[1].unwrap_or(any)));
        let last = given[1].unwrap_or_else(|| self.farthest(&graph, first));
        let way = way_between(&graph, first, last)?;
        let doors = self.doors_on(&way);

        let mut zones = vec![None; self.sites.len()];
        zones[first] = Some(0);
        for (index, &(_, site)) in way.iter().enumerate() {
            zones[site] = Some(doors.iter().filter(|door| door.0 <= index).count() as u8);
        }
        let mut queue: VecDeque<_> = [first].into_iter().chain(way.iter().map(|it| it.1)).collect();
        while let Some(site) = queue.pop_front() {
            for &(_, next) in &graph[site] {
                if zones[next].is_none() {
                    zones[next] = zones[site];
                    queue.push_back(next);
                }
            }
        }
        let is_inner = |index: usize| {
            let [one, other] = self.corridors[index].sites.map(|site| zones[site]);
            one.is_some() && one == other
        };
        let inner = graph.iter().flatten().map(|it| it.0).filter(|&index| is_inner(index));
        let mut open: BTreeSet<_> = inner.chain(way.iter().map(|it| it.0)).collect();
        if open.len() < zones.iter().flatten().count() {
            let is_twin =
                |&index: &usize| self.corridors[index].purpose == Purpose::Twin && is_inner(index);
            open.extend((0..self.corridors.len()).find(is_twin));
        }
        let mut mission = self.dug(&zones, open.into_iter().collect());

        let mut taken: Vec<_> = fixed.into_iter().flatten().collect();
        for (end, site) in [first, last].into_iter().enumerate() {
            mission.maze.ends[end] = fixed[end].or_else(|| self.spot(site, &mut taken));
        }
        let (mut items, mut hidden) = (Vec::new(), 0);
        for (id, &(index, door)) in (1..).zip(&doors) {
            let before = index.checked_sub(1).map_or(first, |index| way[index].1);
            let mut sites: Vec<_> =
                (0..zones.len()).filter(|&it| zones[it] == zones[before]).collect();
            self.random.shuffle(&mut sites);
            let is_hidden = self.random.below(4) < hiding;
            sites.sort_by_key(|&site| (site == before) == is_hidden);
            let (site, key) =
                sites.into_iter().find_map(|it| Some((it, self.spot(it, &mut taken)?)))?;
            hidden += usize::from(site != before && site != first);
            let item = |(kind, cell)| Item { kind, id, point: self.blank.grid.point(cell) };
            items.extend([(ItemKind::Door, door), (ItemKind::Key, key)].map(item));
        }
        mission.maze.set_items(items);
        Some((mission, hidden))
    }

    /// With some of the loops, and each room's corridors in random order.
    fn graph(&mut self) -> Graph {
        let share = USUAL_LOOPS + (100 - USUAL_LOOPS) * u32::from(self.recipe.loops) / 100;
        let mut graph = vec![Vec::new(); self.sites.len()];
        for (index, corridor) in self.corridors.iter().enumerate() {
            let is_kept = corridor.purpose == Purpose::Loop && self.random.below(100) < share;
            if is_kept || corridor.purpose == Purpose::Needed {
                let [one, other] = corridor.sites;
                graph[one].push((index, other));
                graph[other].push((index, one));
            }
        }
        for ways in &mut graph {
            self.random.shuffle(ways);
        }
        graph
    }

    /// Of the rooms that can be reached, as the crow flies.
    fn farthest(&self, graph: &Graph, from: usize) -> usize {
        let middle = |site: usize| {
            let room = self.sites[site].room;
            [2 * room.x + room.width, 2 * room.y + room.height]
        };
        let apart = |&site: &usize| {
            (0..2).map(|axis| middle(site)[axis].abs_diff(middle(from)[axis])).sum::<u32>()
        };
        let parents = search(graph, from);
        (0..graph.len()).filter(|&site| parents[site].is_some()).max_by_key(apart).unwrap_or(from)
    }

    /// In their order, each with its corridor's index in the way. They stand where a corridor enters
    /// a room, and if that is too few, also where one leaves.
    fn doors_on(&mut self, way: &Way) -> Vec<(usize, Cell)> {
        let mut places = Vec::new();
        for (index, &(corridor, site)) in way.iter().enumerate() {
            let (inner, is_forward) =
                (self.corridors[corridor].inner(), self.corridors[corridor].sites[1] == site);
            let ends = [inner[0], inner[inner.len() - 1]];
            let [exit, entrance] = if is_forward { ends } else { [ends[1], ends[0]] };
            places.push((false, index, entrance));
            places.extend((exit != entrance).then_some((true, index, exit)));
        }
        self.random.shuffle(&mut places);
        places.sort_by_key(|&(is_exit, ..)| is_exit);
        places.truncate(self.recipe.dungeon.keys as usize);
        places.sort_by_key(|&(is_exit, index, _)| (index, !is_exit));
        places.into_iter().map(|(_, index, cell)| (index, cell)).collect()
    }

    /// Rock, but for the rooms that have a zone and these corridors.
    fn dug(&self, zones: &[Option<u8>], open: Vec<usize>) -> Mission {
        let mut maze = self.blank.clone();
        maze.cells
            .iter_mut()
            .filter(|bits| !bits.is_solid())
            .for_each(|bits| *bits = CellBits::ROCK);
        let mut cell_zones = vec![None; maze.cells.len()];
        for (index, site) in self.sites.iter().enumerate().filter(|it| zones[it.0].is_some()) {
            maze.rooms.push(site.room);
            for &cell in &site.floor {
                let links = maze.grid.sides_where(cell, |next| self.site_at(next) == Some(index));
                (maze.cells[cell as usize], cell_zones[cell as usize]) =
                    (CellBits(links.0), zones[index]);
            }
        }
        for corridor in open.iter().map(|&index| &self.corridors[index]) {
            let [one, other] = corridor.sites.map(|site| zones[site]);
            for &cell in corridor.inner() {
                cell_zones[cell as usize] = one.filter(|_| one == other);
                maze.cells[cell as usize] = CellBits::CLOSED;
            }
            for &[from, to] in corridor.cells.array_windows() {
                let side = maze.grid.side_towards(from, to).unwrap_or_default();
                maze.set_passage(from, side, true);
            }
        }
        Mission { maze, zones: cell_zones, open }
    }

    /// A cell of a room that is not yet taken, and away from its walls if one is left.
    fn spot(&mut self, site: usize, taken: &mut Vec<Cell>) -> Option<Cell> {
        let mut floor = self.sites[site].floor.clone();
        floor.retain(|cell| !taken.contains(cell));
        self.random.shuffle(&mut floor);
        let room_around = |&cell: &Cell| {
            self.around(cell, 1)
                .filter(|&it| self.site_at(it) == Some(site) && !taken.contains(&it))
                .count()
        };
        floor.into_iter().max_by_key(room_around).inspect(|&cell| taken.push(cell))
    }

    /// One to a room in each round, and first in those that the route leaves out.
    fn add_treasure(&mut self, maze: &mut Maze, route: &[Cell]) {
        let passed: BTreeSet<_> = route.iter().filter_map(|&cell| self.site_at(cell)).collect();
        let mut taken = vec![Vec::new(); self.sites.len()];
        let items = maze.items.iter().filter_map(|item| maze.grid.cell(item.point));
        for cell in items.chain(maze.ends.into_iter().flatten()) {
            self.site_at(cell).iter().for_each(|&site| taken[site].push(cell));
        }
        let mut sites: Vec<_> =
            (0..taken.len()).filter(|&it| !maze.bits(self.sites[it].floor[0]).is_solid()).collect();
        self.random.shuffle(&mut sites);
        sites.sort_by_key(|site| (passed.contains(site), taken[*site].len()));
        let (mut items, mut sites) = (maze.items.clone(), VecDeque::from(sites));
        let mut ids = (1..=self.recipe.dungeon.treasure).peekable();
        while let (Some(&id), Some(site)) = (ids.peek(), sites.pop_front()) {
            if let Some(cell) = self.spot(site, &mut taken[site]) {
                items.push(Item { kind: ItemKind::Treasure, id, point: maze.grid.point(cell) });
                sites.push_back(site);
                ids.next();
            }
        }
        maze.set_items(items);
    }
}

/// For each room, the corridor and the room from which a depth-first search reaches it.
fn search(graph: &Graph, from: usize) -> Vec<Option<(usize, usize)>> {
    let (mut parents, mut stack) = (vec![None; graph.len()], vec![(from, (0, from))]);
    while let Some((site, parent)) = stack.pop() {
        if parents[site].is_none() {
            parents[site] = Some(parent);
            stack.extend(graph[site].iter().map(|&(corridor, next)| (next, (corridor, site))));
        }
    }
    parents
}

fn way_between(graph: &Graph, first: usize, mut last: usize) -> Option<Way> {
    let (parents, mut way) = (search(graph, first), Vec::new());
    while last != first {
        let (corridor, before) = parents[last]?;
        way.push((corridor, std::mem::replace(&mut last, before)));
    }
    way.reverse();
    Some(way)
}
