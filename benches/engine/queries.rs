//! Many queries on one map of tiles, by us and by other crates. Setting up is not timed.

use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use mazewright::{Format, Maze, Movement, Pathfinder, Point, Recipe, Solver};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::Result;
use crate::measure::Sample;
use crate::peers::race;
use crate::table::Table;

/// In tiles.
const SIDE: u32 = 511;
const QUERIES: u32 = 20;

type Map = fn(u64) -> Result<Maze>;

pub(crate) fn print(table: &mut Table) -> Result<()> {
    let maps: [(_, Map); 2] = [("rooms", rooms), ("scattered walls", scattered)];
    for (name, map) in maps {
        for (moves, movement) in [("four", Movement::Four), ("eight", Movement::Eight)] {
            table.row(
                &format!("A query by A* among {name}, {moves} moves, against pathfinding"),
                || race(2.0, |seed| against_pathfinding(map(seed)?, movement, seed)),
            )?;
        }
        table.row(&format!("A query by JPS among {name}, against grid_pathfinding"), || {
            race(2.0, |seed| against_grid_pathfinding(map(seed)?, seed))
        })?;
    }
    Ok(())
}

fn rooms(seed: u64) -> Result<Maze> {
    let dungeon = Recipe::new(SIDE / 2, SIDE / 2)
        .rooms(1000)
        .layout(mazewright::Layout::Maze)
        .loops(100)
        .seed(seed)
        .generate()?;
    Maze::from_bytes(&dungeon.to_bytes(Format::Tiles)?)
}

/// One tile in ten is a wall.
fn scattered(seed: u64) -> Result<Maze> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut row =
        || (0..SIDE).map(|_| if random.random_ratio(1, 10) { '@' } else { '.' }).collect();
    let rows: Vec<String> = (0..SIDE).map(|_| row()).collect();
    Maze::from_bytes(format!("height {SIDE}\nwidth {SIDE}\nmap\n{}", rows.join("\n")).as_bytes())
}

/// Between cells that are joined.
fn queries(maze: &Maze, seed: u64) -> Vec<[Point; 2]> {
    let points: Vec<_> = maze.points().collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let pairs =
        std::iter::repeat_with(|| [(); 2].map(|()| points[random.random_range(0..points.len())]));
    pairs.filter(|&[from, to]| maze.path(from, to).is_some()).take(QUERIES as usize).collect()
}

/// With the sum of the costs.
fn ours(maze: &Maze, solver: Solver, queries: &[[Point; 2]]) -> Result<(Sample, f64)> {
    let mut finder = Pathfinder::new(maze, solver)?;
    let mut all = || -> Result<f64> {
        queries
            .iter()
            .map(|&[from, to]| Ok(finder.solve(from, to)?.exact_cost().unwrap_or(0.0)))
            .sum()
    };
    let cost = all()?;
    Ok((Sample::of(all)?.per(QUERIES), cost))
}

fn against_pathfinding(mut maze: Maze, movement: Movement, seed: u64) -> Result<[Sample; 2]> {
    const STRAIGHT: u32 = 13_860;
    const DIAGONAL: u32 = 19_601;
    maze.set_movement(movement)?;
    let (queries, open) = (queries(&maze, seed), &open_tiles(&maze));
    let is_open = |x: u32, y: u32| x < SIDE && y < SIDE && open[(y * SIDE + x) as usize];
    let ways = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
    let (ways, slant) = match movement {
        Movement::Four => (&ways[..4], 2 * STRAIGHT),
        _ => (&ways[..], DIAGONAL),
    };
    let onward = |&(x, y): &(u32, u32)| {
        ways.iter().filter_map(move |&(dx, dy)| {
            let (to_x, to_y) = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
            let cost = if dx * dy == 0 { STRAIGHT } else { DIAGONAL };
            (is_open(to_x, to_y) && is_open(to_x, y) && is_open(x, to_y))
                .then_some(((to_x, to_y), cost))
        })
    };
    let search = |&[from, to]: &[Point; 2]| {
        let estimate = |&(x, y): &(u32, u32)| {
            let (across, down) = (x.abs_diff(to.x), y.abs_diff(to.y));
            STRAIGHT * across.abs_diff(down) + slant * across.min(down)
        };
        let found = pathfinding::prelude::astar(&(from.x, from.y), onward, estimate, |&at| {
            at == (to.x, to.y)
        });
        found.map_or(0.0, |(_, cost)| f64::from(cost) / f64::from(STRAIGHT))
    };
    let all = || queries.iter().map(search).sum::<f64>();
    let (own, cost) = ours(&maze, Solver::AStar, &queries)?;
    assert!((cost - all()).abs() < 1e-3);
    Ok([own, Sample::of(|| Ok(all()))?.per(QUERIES)])
}

/// It always cuts corners, and also slips between two walls that touch. So its paths can be shorter.
fn against_grid_pathfinding(mut maze: Maze, seed: u64) -> Result<[Sample; 2]> {
    maze.set_movement(Movement::CuttingCorners)?;
    let (queries, mut grid) =
        (queries(&maze, seed), PathingGrid::new(SIDE as usize, SIDE as usize, true));
    maze.points().for_each(|point| grid.set(point.x as i32, point.y as i32, false));
    grid.initialize();
    grid.generate_components();
    let theirs = |point: Point| grid_util::point::Point::new(point.x as i32, point.y as i32);
    let search =
        |&[from, to]: &[Point; 2]| grid.get_path_single_goal(theirs(from), theirs(to), false);
    let all = || queries.iter().filter_map(search).count();
    assert_eq!(all(), queries.len());
    Ok([ours(&maze, Solver::Jps, &queries)?.0, Sample::of(|| Ok(all()))?.per(QUERIES)])
}

fn open_tiles(maze: &Maze) -> Vec<bool> {
    (0..SIDE * SIDE)
        .map(|index| maze.cost(Point::new(index % SIDE, index / SIDE)).is_some())
        .collect()
}
