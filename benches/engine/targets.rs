//! The targets that need no peer: large mazes, memory and files.

use mazewright::internals::{self, DraggedPath};
use mazewright::{Algorithm, Maze, Point, Solver};

use crate::growth::SQUARES;
use crate::measure::{Sample, over_seeds};
use crate::table::{Row, Table, ratio, size, time};
use crate::{Result, recipe};

const LARGE: u32 = 4000;

pub(crate) fn print(words: &[String]) -> Result<()> {
    times(&mut Table::new("Time | Against | Ratio | At most", words))?;
    memory(&mut Table::new("Peak | Bytes a cell | At most", words))
}

fn times(table: &mut Table) -> Result<()> {
    table.row("Wilson's, a cell at 4000×4000 against one at 1000×1000", || {
        compare(2.0, |seed| {
            Ok([wilson(LARGE, seed)?.per(LARGE * LARGE), wilson(1000, seed)?.per(1_000_000)])
        })
    })?;
    for keys in [3, 99] {
        table.row(&format!("BFS through {keys} doors at 1000×1000, against none"), || {
            compare(10.0, |seed| {
                let [locked, plain] = [dungeon(keys, seed)?, dungeon(0, seed)?];
                Ok([
                    Sample::of(|| locked.solve(Solver::Bfs))?,
                    Sample::of(|| plain.solve(Solver::Bfs))?,
                ])
            })
        })?;
        table.row(
            &format!("A move of a dragged end through {keys} doors, against a whole BFS"),
            || {
                compare(0.2, |seed| {
                    let maze = dungeon(keys, seed)?;
                    Ok([drag(&maze)?, Sample::of(|| maze.solve(Solver::Bfs))?])
                })
            },
        )?;
    }
    for format in ["tiles", "blocks"] {
        table.row(&format!("Writing `{format}` 1000×1000, against Wilson's"), || {
            compare(1.0, |seed| {
                let maze = recipe(Algorithm::Wilson, [1000; 2], seed).generate()?;
                let mut file = Vec::new();
                let writing = Sample::of(|| {
                    file.clear();
                    internals::write(&maze, format, &mut file)
                })?;
                Ok([writing, wilson(1000, seed)?])
            })
        })?;
    }
    for format in ["tiles", "blocks", "ascii", "box", "csv", "json"] {
        table.row(
            &format!("Reading `{format}`, a byte at 949×949 against one at 300×300"),
            || {
                let [small, large] = SQUARES;
                compare(2.0, |seed| Ok([read(format, large, seed)?, read(format, small, seed)?]))
            },
        )?;
    }
    Ok(())
}

fn compare(most: f64, rivals: impl FnMut(u64) -> Result<[Sample; 2]>) -> Result<Row> {
    let [one, other] = over_seeds(rivals)?.map(|sample| sample.seconds);
    let figures = vec![time(one), time(other), ratio(one / other), format!("{most}×")];
    Ok((figures, one / other <= most))
}

fn wilson(side: u32, seed: u64) -> Result<Sample> {
    Sample::of(|| recipe(Algorithm::Wilson, [side; 2], seed).generate())
}

fn dungeon(keys: u32, seed: u64) -> Result<Maze> {
    recipe(Algorithm::Wilson, [1000; 2], seed).keys(keys).generate()
}

/// The time for a move of the goal along the bottom row, once the trees have grown.
fn drag(maze: &Maze) -> Result<Sample> {
    const MOVES: u32 = 50;
    let mut live = DraggedPath::default();
    let mut whole_drag = || -> Result<usize> {
        let goals = (0..MOVES).map(|moves| Point::new(999 - moves, 999));
        goals.map(|goal| live.path_length(maze, Point::new(0, 0), goal)).sum()
    };
    whole_drag()?;
    Ok(Sample::of(whole_drag)?.per(MOVES))
}

/// The time for a byte.
fn read(format: &str, size: [u32; 2], seed: u64) -> Result<Sample> {
    let mut file = Vec::new();
    internals::write(&recipe(Algorithm::Wilson, size, seed).generate()?, format, &mut file)?;
    Ok(Sample::of(|| mazewright::Maze::from_bytes(&file))?.per(file.len() as u32))
}

fn memory(table: &mut Table) -> Result<()> {
    let generators = [
        ("Wilson's", Algorithm::Wilson, 2.0),
        ("DFS", Algorithm::Dfs, 2.0),
        ("Kruskal's", Algorithm::Kruskal, 14.0),
    ];
    for (title, algorithm, most) in generators {
        table.row(&format!("Memory of {title} at 4000×4000"), || {
            peak(most, |seed| Sample::of(|| recipe(algorithm, [LARGE; 2], seed).generate()))
        })?;
    }
    table.row("Memory of BFS at 4000×4000", || {
        peak(6.0, |seed| {
            let maze = recipe(Algorithm::Wilson, [LARGE; 2], seed).generate()?;
            // The copy makes the maze's own byte count.
            Sample::of(|| maze.clone().solve(Solver::Bfs))
        })
    })
}

fn peak(most: f64, work: impl Fn(u64) -> Result<Sample>) -> Result<Row> {
    let [Sample { bytes, .. }] = over_seeds(|seed| Ok([work(seed)?]))?;
    // To two decimals, since a run also holds a few hundred bytes whatever its size.
    let per_cell = (bytes as f64 / f64::from(LARGE * LARGE) * 100.0).round() / 100.0;
    Ok((vec![size(bytes), format!("{per_cell:.2}"), most.to_string()], per_cell <= most))
}
