//! The same work done by us and by another crate. Building a peer's graph is never timed.

use amaze::generators::{Eller4, Kruskal4, MazeGenerator2D, Prim4, Wilson4};
use mazeir::algorithm::DepthFirst;
use mazeir::map::Orthogonal;
use mazewright::internals::DraggedPath;
use mazewright::{Algorithm, Maze, Point, Solver};
use petgraph::graph::{NodeIndex, UnGraph};
use petgraph::visit::{Bfs, Walker};

use crate::measure::{Sample, over_seeds};
use crate::table::{Row, Table, ratio, size, time};
use crate::{Result, recipe};

/// Of the maze that is searched.
const SIDE: u32 = 1000;
const DRAG_MOVES: u32 = 200;

type Peer = fn(usize, u64) -> Result<Sample>;

pub(crate) fn print(words: &[String]) -> Result<()> {
    let mut table = Table::new(
        "Our time | Our memory | Peer's time | Peer's memory | Faster by | Target",
        words,
    );
    let generators: [(_, _, _, _, Peer, _); 6] = [
        ("Wilson's", Algorithm::Wilson, 250, "amaze", amaze::<Wilson4>, 200.0),
        ("Kruskal's", Algorithm::Kruskal, 1000, "amaze", amaze::<Kruskal4>, 4.0),
        ("Kruskal's", Algorithm::Kruskal, 4000, "amaze", amaze::<Kruskal4>, 4.0),
        ("Prim's", Algorithm::Prim, 1000, "amaze", amaze::<Prim4>, 5.0),
        ("DFS", Algorithm::Dfs, 1000, "Mazeir", mazeir, 2.0),
        ("Eller's", Algorithm::Eller, 1000, "amaze", amaze::<Eller4>, 12.0),
    ];
    for (title, algorithm, side, peer_name, peer, target) in generators {
        table.row(&format!("{title} {side}×{side}, against {peer_name}"), || {
            race(target, |seed| {
                let ours = Sample::of(|| recipe(algorithm, [side; 2], seed).generate())?;
                Ok([ours, peer(side as usize, seed)?])
            })
        })?;
    }
    table.row("BFS 1000×1000, against petgraph", || race(4.0, search))?;
    table.row("A move of a dragged end, 1000×1000, against pathfinding", || race(200.0, drag))
}

fn race(target: f64, rivals: impl FnMut(u64) -> Result<[Sample; 2]>) -> Result<Row> {
    let [ours, peer] = over_seeds(rivals)?;
    let lead = peer.seconds / ours.seconds;
    let figures = vec![
        time(ours.seconds),
        size(ours.bytes),
        time(peer.seconds),
        size(peer.bytes),
        ratio(lead),
        format!("{target}×"),
    ];
    Ok((figures, lead >= target))
}

fn amaze<G: MazeGenerator2D>(side: usize, seed: u64) -> Result<Sample> {
    Sample::of(|| Ok(G::new_from_seed(seed).generate(side, side)))
}

fn mazeir(side: usize, seed: u64) -> Result<Sample> {
    Sample::of(|| {
        let mut map = Orthogonal::new(side, side);
        map.depth_first_with_str_seed(&format!("{seed} is the seed of this maze"));
        Ok(map)
    })
}

/// Corner to corner. petgraph only has to meet the goal, while we also trace the path.
fn search(seed: u64) -> Result<[Sample; 2]> {
    let maze = recipe(Algorithm::Wilson, [SIDE; 2], seed).generate()?;
    let passages = (0..).zip(adjacency(&maze)).flat_map(|(cell, neighbours)| {
        neighbours.into_iter().filter(move |&next| next > cell).map(move |next| (cell, next))
    });
    let graph = UnGraph::<(), ()>::from_edges(passages);
    let [start, goal] = [0, graph.node_count() - 1].map(NodeIndex::new);
    Ok([
        Sample::of(|| maze.solve(Solver::Bfs))?,
        Sample::of(|| Ok(Bfs::new(&graph, start).iter(&graph).find(|&node| node == goal)))?,
    ])
}

/// The goal is dragged along the bottom row. We keep the tree from the first search; the peer
/// has to search again, and is timed on the middle move.
fn drag(seed: u64) -> Result<[Sample; 2]> {
    let maze = recipe(Algorithm::Wilson, [SIDE; 2], seed).generate()?;
    let lists = adjacency(&maze);
    let start = Point::new(0, 0);
    let goal = |moves: u32| Point::new(SIDE - 1 - moves, SIDE - 1);
    let mut live = DraggedPath::default();
    let mut whole_drag = || -> Result<usize> {
        (0..DRAG_MOVES).map(|moves| live.path_length(&maze, start, goal(moves))).sum()
    };
    whole_drag()?;
    let ours = Sample::of(whole_drag)?.per(DRAG_MOVES);

    let middle = goal(DRAG_MOVES / 2);
    let neighbours = |&cell: &u32| lists[cell as usize].iter().copied();
    let search = || pathfinding::prelude::bfs(&0, neighbours, |&cell| cell == number(middle));
    assert_eq!(search().map(|path| path.len()), Some(live.path_length(&maze, start, middle)?));
    Ok([ours, Sample::of(|| Ok(search()))?])
}

fn adjacency(maze: &Maze) -> Vec<Vec<u32>> {
    maze.points().map(|point| maze.neighbours(point).map(number).collect()).collect()
}

fn number(point: Point) -> u32 {
    point.y * SIDE + point.x
}
