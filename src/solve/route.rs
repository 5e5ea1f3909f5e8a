//! The way through a dungeon, which fetches the keys that its doors need.
//!
//! The doors, and the keys that open one, are its *stops*. The best paths between them make a small
//! graph, on which `key_order` finds the best walk.

use std::collections::{BTreeSet, HashMap};
use std::fmt;

use super::Measure;
use super::key_order::{KeyGraph, KeySet, Node};
use super::tree::Forest;
use crate::error::Result;
use crate::job::Progress;
use crate::limits::{EXACT_KEYS, SEARCH_TREE_BYTES};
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

#[derive(Default)]
pub(super) struct Route {
    /// The start, each stop that is passed, and the goal if it can be reached.
    pub(super) waypoints: Vec<Cell>,
    pub(super) finishes: bool,
    pub(super) caveat: Option<Caveat>,
}

/// The stops that a cell's paths reach first, by their index, each with the length of that path.
type Edges = Vec<(usize, u64)>;

/// Finds routes in one maze, and keeps what the next one can use. Each method gives `None` if it
/// has used up the forest's budget, and needs to be called again.
#[derive(Debug)]
pub(super) struct Router {
    pub(super) forest: Forest,
    /// Of the first stops, until all are known.
    stop_edges: Vec<Edges>,
    /// From the last start, and to the last goal.
    end_edges: [Option<(Cell, Edges)>; 2],
    /// Between the last ends and the stops.
    paths: HashMap<[Cell; 2], Vec<Cell>>,
}

impl Router {
    /// For many queries (`is_lasting`), each stop keeps its tree, if there is memory for them all.
    pub(super) fn new(maze: &Maze, measure: Measure, is_lasting: bool) -> Self {
        let (locks, mut stops): (BTreeSet<_>, Vec<_>) = maze.cells_with(ItemKind::Door).unzip();
        let keys = maze.cells_with(ItemKind::Key).filter(|(id, _)| locks.contains(id));
        stops.extend(keys.map(|(_, cell)| cell));
        stops.sort_unstable();
        let trees = stops.len() << usize::from(measure.is_one_way_in(maze));
        let fits = trees.saturating_mul(maze.cells.len()) <= SEARCH_TREE_BYTES;
        let forest = Forest::new(measure, stops, is_lasting && fits);
        Self { forest, stop_edges: Vec::new(), end_edges: [None, None], paths: HashMap::new() }
    }

    /// The route between the maze's own ends, worked out to its end.
    pub(super) fn plan(mut self, maze: &Maze, progress: &Progress) -> Result<Route> {
        const CELLS_BETWEEN_CHECKS: u32 = 1 << 18;
        let ends = maze.both_ends()?;
        loop {
            self.forest.budget = CELLS_BETWEEN_CHECKS;
            if let Some(route) = self.route(maze, ends, ends[0], &KeyRing::default()) {
                return Ok(route);
            }
            progress.check()?;
        }
    }

    /// `still` is the end that is less likely to have moved by the next call.
    pub(super) fn route(
        &mut self,
        maze: &Maze,
        ends: [Cell; 2],
        still: Cell,
        keys: &KeyRing,
    ) -> Option<Route> {
        let [start, goal] = ends;
        if start == goal {
            return Some(Route { waypoints: vec![start], finishes: true, caveat: None });
        }
        let stops = &self.forest.stops;
        let is_current = |cell: &Cell| ends.contains(cell) || stops.binary_search(cell).is_ok();
        self.paths.retain(|pair, _| pair.iter().all(is_current));

        let mut graph = self.graph(maze, ends, keys)?;
        let root = if self.forest.keeps_stops { still } else { start };
        let measure = self.forest.measure;
        let direct = self.path(maze, ends, root)?;
        let direct = (!direct.is_empty()).then(|| (graph.goal, measure.of(maze, direct)));
        graph.nodes[graph.start].edges.extend(direct);
        for (stop, length) in self.end_edges(maze, 1, goal)? {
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
    fn graph(&mut self, maze: &Maze, ends: [Cell; 2], held: &KeyRing) -> Option<KeyGraph> {
        while let Some(&stop) = self.forest.stops.get(self.stop_edges.len()) {
            let mut edges = self.edges(maze, |other| ([stop, other], stop))?;
            edges.retain(|edge| edge.0 != self.stop_edges.len());
            self.stop_edges.push(edges);
        }
        let start_edges = self.end_edges(maze, 0, ends[0])?;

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
    fn end_edges(&mut self, maze: &Maze, end: usize, cell: Cell) -> Option<Edges> {
        if self.end_edges[end].as_ref().is_none_or(|known| known.0 != cell) {
            let keeps_stops = self.forest.keeps_stops;
            let query = |stop| {
                let ends = if end == 0 { [cell, stop] } else { [stop, cell] };
                (ends, if keeps_stops { stop } else { cell })
            };
            self.end_edges[end] = Some((cell, self.edges(maze, query)?));
        }
        self.end_edges[end].as_ref().map(|known| known.1.clone())
    }

    /// `query` gives the ends of the path for a stop, and the root for a new tree.
    fn edges(&mut self, maze: &Maze, query: impl Fn(Cell) -> ([Cell; 2], Cell)) -> Option<Edges> {
        let mut edges = Edges::new();
        for index in 0..self.forest.stops.len() {
            let (ends, root) = query(self.forest.stops[index]);
            let path = self.forest.path(maze, ends, root)?;
            edges.extend((!path.is_empty()).then(|| (index, self.forest.measure.of(maze, &path))));
        }
        Some(edges)
    }

    pub(super) fn path(&mut self, maze: &Maze, ends: [Cell; 2], root: Cell) -> Option<&[Cell]> {
        if !self.paths.contains_key(&ends) {
            let path = self.forest.path(maze, ends, root)?;
            self.paths.insert(ends, path);
        }
        Some(&self.paths[&ends])
    }
}

impl Maze {
    /// Visits each cell that a walk from `from` can reach, nearest first, with the fewest moves to
    /// it. The walk fetches keys where that helps.
    pub(crate) fn walk_outwards(&self, from: Cell, mut visit: impl FnMut(Cell, u32)) {
        let mut router = Router::new(self, Measure::Moves, false);
        let graph = loop {
            router.forest.budget = u32::MAX;
            if let Some(graph) = router.graph(self, [from; 2], &KeyRing::default()) {
                break graph;
            }
        };
        let stops = &router.forest.stops;
        let reached = stops.iter().zip(graph.lengths());
        let sources = reached.filter_map(|(&stop, length)| Some((stop, length?)));
        let closed = stops.iter().flat_map(|&stop| self.ways_in(stop)).collect();
        let sources: Vec<_> = sources.chain([(from, 0)]).collect();
        self.spread_from(&sources, &closed, (Measure::Moves, false), |cell, moves| {
            visit(cell, moves as u32);
        });
    }

    /// Those moves for each cell, or [`UNREACHED`].
    pub(crate) fn walking_distances(&self, from: Cell) -> Vec<u32> {
        let mut distances = vec![UNREACHED; self.cells.len()];
        self.walk_outwards(from, |cell, moves| distances[cell as usize] = moves);
        distances
    }
}
