//! The same work done by us and by another crate. Building a peer's graph is never timed.

use amaze::generators::{Eller4, Kruskal4, MazeGenerator2D, Prim4, Wilson4};
use mazeir::algorithm::DepthFirst;
use mazeir::map::Orthogonal;
use mazewright::internals::DraggedPath;
use mazewright::{Algorithm, Maze, Point, Solver};
use petgraph::graph::{NodeIndex, UnGraph};
use petgraph::visit::{Bfs, Walker};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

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
    let generators: [(_, _, _, _, Peer, _); 7] = [
        ("Wilson's", Algorithm::Wilson, 1000, "a bare loop", bare_wilson, 1.0),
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
    table.row("BFS 1000×1000, against petgraph", || race(3.0, search))?;
    table.row("A move of a dragged end, 1000×1000, against pathfinding", || race(200.0, drag))?;
    crate::queries::print(&mut table)
}

pub(crate) fn race(target: f64, rivals: impl FnMut(u64) -> Result<[Sample; 2]>) -> Result<Row> {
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

/// The textbook's loop and nothing else: no steps to report, no masks, no ends.
fn bare_wilson(side: usize, seed: u64) -> Result<Sample> {
    Sample::of(|| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let offsets = [-1, 1, -(side as isize), side as isize];
        // Once a cell is in the maze, its last exit is the passage to its parent.
        let (mut exits, mut in_maze) = (vec![0_u8; side * side], vec![false; side * side]);
        in_maze[random.random_range(0..side * side)] = true;
        for origin in 0..side * side {
            let (mut x, mut y) = (origin % side, origin / side);
            while !in_maze[y * side + x] {
                let exit = random.random::<u8>() % 4;
                let next_x = x.wrapping_add_signed([-1, 1, 0, 0][usize::from(exit)]);
                let next_y = y.wrapping_add_signed([0, 0, -1, 1][usize::from(exit)]);
                if next_x < side && next_y < side {
                    exits[y * side + x] = exit;
                    (x, y) = (next_x, next_y);
                }
            }
            let mut cell = origin;
            while !std::mem::replace(&mut in_maze[cell], true) {
                cell = cell.wrapping_add_signed(offsets[usize::from(exits[cell])]);
            }
        }
        Ok(exits)
    })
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
