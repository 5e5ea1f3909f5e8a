//! The way through a dungeon, which fetches the keys that its doors need.
//!
//! The keys and the doors are its *stops*. The best paths between them make a small graph, on which
//! `key_order` finds the best walk.

use std::collections::{BTreeSet, HashMap};
use std::fmt;

use super::key_order::{KeyGraph, KeySet, Node};
use super::tree::{Forest, Measure};
use crate::error::Result;
use crate::job::Progress;
use crate::limits::EXACT_KEYS;
use crate::maze::{Cell, ItemKind, KeyRing, Maze, UNREACHED};

/// What the doors add to a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caveat {
    /// There is no path, since the way leads through the door of this key.
    KeyOutOfReach(u32),
    /// There were too many orders of the keys to try them all.
    MayNotBeBest,
}

impl Caveat {
    pub(crate) fn missing_key(self) -> Option<u32> {
        if let Self::KeyOutOfReach(id) = self { Some(id) } else { None }
    }

    /// As in `no path (door 2 is locked, …)`.
    pub(crate) fn added_to(result: &str, caveat: Option<Self>) -> String {
        caveat.map_or_else(|| result.to_owned(), |caveat| format!("{result} ({caveat})"))
    }
}

impl fmt::Display for Caveat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::KeyOutOfReach(id) => write!(formatter, "key {id} is out of reach"),
            Self::MayNotBeBest => {
                write!(formatter, "a better walk may exist, with over {EXACT_KEYS} keys to order")
            }
        }
    }
}

pub(super) struct Route {
    /// The start, each stop that is passed, and the goal if it can be reached.
    pub(super) waypoints: Vec<Cell>,
    finishes: bool,
    pub(super) caveat: Option<Caveat>,
}

impl Route {
    pub(super) fn plan(
        maze: &Maze,
        ends: [Cell; 2],
        measure: Measure,
        progress: &Progress,
    ) -> Result<Self> {
        const CELLS_BETWEEN_CHECKS: u32 = 1 << 18;
        let mut router = Router::new(Forest::new(measure, Router::stops_of(maze)));
        loop {
            let mut budget = CELLS_BETWEEN_CHECKS;
            if let Some(route) = router.route(maze, ends, ends[0], &KeyRing::default(), &mut budget)
            {
                return Ok(route);
            }
            progress.check()?;
        }
    }
}

/// The stops that a cell's paths reach first, by their index, each with the length of that path.
type Edges = Vec<(usize, u64)>;

/// Finds routes in one maze, and keeps what the next one can use. Each method gives `None` if it
/// has used up `budget`, in cells, and needs to be called again.
#[derive(Debug)]
pub(super) struct Router {
    forest: Forest,
    /// Of the first stops, until all are known.
    stop_edges: Vec<Edges>,
    /// From the last start, and to the last goal.
    end_edges: [Option<(Cell, Edges)>; 2],
    /// Between the last ends and the stops.
    paths: HashMap<[Cell; 2], Vec<Cell>>,
}

impl Router {
    pub(super) fn new(forest: Forest) -> Self {
        Self { forest, stop_edges: Vec::new(), end_edges: [None, None], paths: HashMap::new() }
    }

    /// The doors, and the keys that open one.
    pub(super) fn stops_of(maze: &Maze) -> Vec<Cell> {
        let (locks, mut stops): (BTreeSet<_>, Vec<_>) = maze.cells_with(ItemKind::Door).unzip();
        let keys = maze.cells_with(ItemKind::Key).filter(|(id, _)| locks.contains(id));
        stops.extend(keys.map(|(_, cell)| cell));
        stops.sort_unstable();
        stops
    }

    pub(super) fn measure(&self) -> Measure {
        self.forest.measure
    }

    /// Every cell of the best walk; none if there is no way. `still` is the end that is less likely
    /// to have moved by the next call.
    pub(super) fn walk(
        &mut self,
        maze: &Maze,
        ends: [Cell; 2],
        still: Cell,
        keys: &KeyRing,
        budget: &mut u32,
    ) -> Option<(Vec<Cell>, Option<Caveat>)> {
        if self.forest.stops.is_empty() {
            return Some((self.forest.path(maze, ends, still, budget)?, None));
        }
        let route = self.route(maze, ends, still, keys, budget)?;
        let mut cells = Vec::new();
        if route.finishes {
            cells.push(ends[0]);
            for &pair in route.waypoints.array_windows() {
                cells.extend(self.path(maze, pair, pair[0], budget)?.iter().skip(1));
            }
        }
        Some((cells, route.caveat))
    }

    fn route(
        &mut self,
        maze: &Maze,
        ends: [Cell; 2],
        still: Cell,
        keys: &KeyRing,
        budget: &mut u32,
    ) -> Option<Route> {
        let [start, goal] = ends;
        if start == goal {
            return Some(Route { waypoints: vec![start], finishes: true, caveat: None });
        }
        let stops = &self.forest.stops;
        let is_current = |cell: &Cell| ends.contains(cell) || stops.binary_search(cell).is_ok();
        self.paths.retain(|pair, _| pair.iter().all(is_current));

        let mut graph = self.graph(maze, ends, keys, budget)?;
        let root = if self.forest.keeps_stops { still } else { start };
        let measure = self.measure();
        let direct = self.path(maze, ends, root, budget)?;
        let direct = (!direct.is_empty()).then(|| (graph.goal, measure.of(maze, direct)));
        graph.nodes[graph.start].edges.extend(direct);
        for (stop, length) in self.end_edges(maze, 1, goal, budget)? {
            graph.nodes[stop].edges.push((graph.goal, length));
        }

        let cells = [&self.forest.stops[..], &ends].concat();
        let greedy = graph.greedy_walk();
        let finishes = graph.finishes(&greedy);
        let (walk, caveat) = if finishes {
            graph.best_walk().map_or((greedy, Some(Caveat::MayNotBeBest)), |best| (best, None))
        } else {
            let door = greedy.last().and_then(|&last| graph.door_in_the_way(last));
            let key = door.and_then(|door| maze.id_at(ItemKind::Door, cells[door]));
            (greedy, key.map(Caveat::KeyOutOfReach))
        };
        let waypoints = walk.iter().map(|arrival| cells[arrival.node]).collect();
        Some(Route { waypoints, finishes, caveat })
    }

    /// The stops, then the start, then a goal to which no edge leads yet.
    fn graph(
        &mut self,
        maze: &Maze,
        ends: [Cell; 2],
        held: &KeyRing,
        budget: &mut u32,
    ) -> Option<KeyGraph> {
        while let Some(&stop) = self.forest.stops.get(self.stop_edges.len()) {
            let mut edges = self.edges(maze, |other| ([stop, other], stop), budget)?;
            edges.retain(|edge| edge.0 != self.stop_edges.len());
            self.stop_edges.push(edges);
        }
        let start_edges = self.end_edges(maze, 0, ends[0], budget)?;

        let stops = &self.forest.stops;
        let ids = stops.iter().filter_map(|&stop| maze.id_at(ItemKind::Key, stop));
        let ids = Vec::from_iter(ids.collect::<BTreeSet<_>>());
        // Doors that have no key share the last bit, which no node gives.
        let bit = |id: u32| -> KeySet { 1 << ids.binary_search(&id).unwrap_or(127) };
        let gives = |cell| {
            let id = maze.id_at(ItemKind::Key, cell);
            id.filter(|id| ids.contains(id) && !held.holds(*id)).map_or(0, bit)
        };
        let edges = self.stop_edges.iter().cloned().chain([start_edges, Edges::new()]);
        let nodes = stops.iter().chain(&ends).zip(edges).map(|(&cell, edges)| Node {
            gives: gives(cell),
            needs: held.locked_door(maze, cell).map_or(0, bit),
            edges,
        });
        Some(KeyGraph { nodes: nodes.collect(), start: stops.len(), goal: stops.len() + 1 })
    }

    /// From the start, which is end 0, or to the goal.
    fn end_edges(
        &mut self,
        maze: &Maze,
        end: usize,
        cell: Cell,
        budget: &mut u32,
    ) -> Option<Edges> {
        if self.end_edges[end].as_ref().is_none_or(|known| known.0 != cell) {
            let keeps_stops = self.forest.keeps_stops;
            let query = |stop| {
                let ends = if end == 0 { [cell, stop] } else { [stop, cell] };
                (ends, if keeps_stops { stop } else { cell })
            };
            self.end_edges[end] = Some((cell, self.edges(maze, query, budget)?));
        }
        self.end_edges[end].as_ref().map(|known| known.1.clone())
    }

    /// `query` gives the ends of the path for a stop, and the root for a new tree.
    fn edges(
        &mut self,
        maze: &Maze,
        query: impl Fn(Cell) -> ([Cell; 2], Cell),
        budget: &mut u32,
    ) -> Option<Edges> {
        let mut edges = Edges::new();
        for index in 0..self.forest.stops.len() {
            let (ends, root) = query(self.forest.stops[index]);
            let path = self.forest.path(maze, ends, root, budget)?;
            edges.extend((!path.is_empty()).then(|| (index, self.measure().of(maze, &path))));
        }
        Some(edges)
    }

    fn path(
        &mut self,
        maze: &Maze,
        ends: [Cell; 2],
        root: Cell,
        budget: &mut u32,
    ) -> Option<&[Cell]> {
        if !self.paths.contains_key(&ends) {
            let path = self.forest.path(maze, ends, root, budget)?;
            self.paths.insert(ends, path);
        }
        Some(&self.paths[&ends])
    }
}

impl Maze {
    /// Visits each cell that a walk from `from` can reach, nearest first, with the fewest moves to
    /// it. The walk fetches keys where that helps.
    pub(crate) fn walk_outwards(&self, from: Cell, visit: impl FnMut(Cell, u32)) {
        let mut router = Router::new(Forest::new(Measure::Moves, Router::stops_of(self)));
        let attempt = || {
            let mut budget = u32::MAX;
            router.graph(self, [from; 2], &KeyRing::default(), &mut budget)
        };
        let lengths = std::iter::repeat_with(attempt).flatten().next().map(|graph| graph.lengths());
        let stops = &router.forest.stops;
        let reached = stops.iter().zip(lengths.unwrap_or_default());
        let sources = reached.filter_map(|(&stop, length)| Some((stop, length? as u32)));
        let closed = stops.iter().flat_map(|&stop| self.ways_in(stop)).collect();
        self.flood_from(sources.chain([(from, 0)]).collect(), &closed, visit);
    }

    /// Those moves for each cell, or [`UNREACHED`].
    pub(crate) fn walking_distances(&self, from: Cell) -> Vec<u32> {
        let mut distances = vec![UNREACHED; self.cells.len()];
        self.walk_outwards(from, |cell, moves| distances[cell as usize] = moves);
        distances
    }
}
