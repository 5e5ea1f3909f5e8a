//! The rows that have a target of their own. They need GNU `time` and `taskset`, and so Linux.

use std::fs;
use std::path::Path;

use mazewright::{Recipe, Shape};

use crate::Result;
use crate::command_line::{command, finish, run};
use crate::ranking::{once, scratch_folder};
use crate::table::{Row, Table, median, ratio, size, time};

const SEEDS: [u64; 5] = [1, 2, 3, 7001, 7002];

/// The work that shares cores.
const SHARED: [&str; 5] = [
    "generate --size 100 --count 2000",
    "generate --count 200 --force -o {n}.png",
    "generate --size 250 --difficulty hard --count 3",
    "book --count 300 --force -o book.pdf",
    "worksheet --solver astar --count 100 --force -o sheet.pdf",
];

pub(crate) fn print(words: &[String]) -> Result<()> {
    let mut table = Table::new("Measured | Against | Ratio | Target", words);
    shapes(&mut table)?;
    if cfg!(target_os = "linux") {
        cores(&mut table, scratch_folder()?.path())?;
        large(&mut table, scratch_folder()?.path())?;
    }
    Ok(())
}

fn shapes(table: &mut Table) -> Result<()> {
    for (shape, side) in [(Shape::Hex, 2000), (Shape::Triangle, 2000), (Shape::Circle, 1000)] {
        table.row(
            &format!("Target: a cell of `{shape}` {side}, against a square of 2000"),
            || {
                let per_cell = |recipe: Recipe| -> Result<f64> {
                    let (seconds, maze) = once(|| recipe.generate())?;
                    Ok(seconds / maze.points().count() as f64)
                };
                let recipes = [Recipe::new(side, side).shape(shape), Recipe::new(2000, 2000)];
                let rivals = medians(|seed, rival| per_cell(recipes[rival].clone().seed(seed)))?;
                Ok(at_most(rivals, 2.0, time))
            },
        )?;
    }
    table.row("Target: a hidden heart of 190×190, against 60×60", || {
        let rivals = medians(|seed, rival| {
            let side = [190, 60][rival];
            let recipe = Recipe::new(side, side).reveal("heart".parse()?).seed(seed);
            Ok(once(|| recipe.generate())?.0)
        });
        rivals.map(|rivals| at_most(rivals, 12.0, time))
    })
}

fn cores(table: &mut Table, folder: &Path) -> Result<()> {
    for arguments in SHARED {
        table.row(&format!("Target: `{arguments}` on one core, against two"), || {
            let rivals = medians(|seed, rival| {
                let wrapper = ["taskset", "-c", ["0", "0,1"][rival]];
                let command = command(&wrapper, folder, &format!("{arguments} --seed {seed}"));
                Ok(once(|| finish(command))?.0)
            });
            rivals.map(|[one, two]| {
                let figures = vec![time(one), time(two), ratio(one / two), "at least 1.6×".into()];
                (figures, one / two >= 1.6)
            })
        })?;
    }
    Ok(())
}

fn large(table: &mut Table, folder: &Path) -> Result<()> {
    let sidewinder = |seed, rival: usize| {
        let prune = [100, 0][rival];
        let flags = format!("--algorithm sidewinder --size 8192 --prune {prune} --seed {seed}");
        watched(folder, &format!("generate {flags}"))
    };
    let name = "Target: Sidewinder 8192×8192 with `--prune 100`, against none";
    table.row(name, || {
        medians(|seed, rival| Ok(sidewinder(seed, rival)?.0)).map(|it| at_most(it, 4.0, time))
    })?;
    table.row(&format!("{name}: memory"), || {
        Ok(at_most([sidewinder(1, 0)?.1, sidewinder(1, 1)?.1], 3.0, memory))
    })?;
    table.row("Target: `--count 10000` to files, against a bare loop that writes them", || {
        let rivals = medians(|seed, rival| {
            let folder = scratch_folder()?;
            let ours = format!("generate --count 10000 --seed {seed} -o {{n}}.txt");
            let text = Recipe::new(19, 11).generate()?.to_string();
            let write = |n| fs::write(folder.path().join(format!("{n}.txt")), &text);
            Ok(match rival {
                0 => once(|| run(folder.path(), &ours))?.0,
                _ => once(|| (0..10_000).try_for_each(write))?.0,
            })
        });
        rivals.map(|rivals| below(rivals, 1.0, time))
    })?;
    table.row("Target: `stats` of 16384×16384, against making it", || {
        let making = watched(folder, "generate --size 16384 --seed 1 -o maze.json")?.0;
        watched(folder, "stats maze.json").map(|stats| below([stats.0, making], 10.0, time))
    })?;
    let png = || {
        let making = watched(folder, "generate --size 2048 --seed 1 --force -o maze.png")?;
        // Any change spoils the copy of the maze that it holds, so that the pixels are read.
        let mut file = std::fs::OpenOptions::new().append(true).open(folder.join("maze.png"))?;
        std::io::Write::write_all(&mut file, &[0])?;
        watched(folder, "convert maze.png read.json --force").map(|reading| [reading, making])
    };
    let name = "Target: reading a PNG of 2048×2048 cells, against making it";
    table.row(name, || png().map(|both| below(both.map(|it| it.0), 1.8, time)))?;
    table.row(&format!("{name}: memory"), || {
        png().map(|both| below(both.map(|it| it.1), 7e8, memory))
    })
}

/// The seconds, and the most bytes of memory.
fn watched(folder: &Path, arguments: &str) -> Result<(f64, f64)> {
    let (seconds, said) = once(|| finish(command(&["time", "-f", "%M"], folder, arguments)))?;
    Ok((seconds, 1024.0 * said.lines().next_back().unwrap_or_default().parse::<f64>()?))
}

fn memory(bytes: f64) -> String {
    size(bytes as usize)
}

/// Of rivals 0 and 1, which take turns seed by seed.
fn medians(measure: impl Fn(u64, usize) -> Result<f64>) -> Result<[f64; 2]> {
    let round = |seed| Ok((measure(seed, 0)?, measure(seed, 1)?));
    let (one, other) = SEEDS.into_iter().map(round).collect::<Result<(Vec<_>, Vec<_>)>>()?;
    Ok([one, other].map(median))
}

fn at_most([one, other]: [f64; 2], most: f64, show: fn(f64) -> String) -> Row {
    let figures = vec![show(one), show(other), ratio(one / other), format!("at most {most}×")];
    (figures, one / other <= most)
}

fn below([one, other]: [f64; 2], most: f64, show: fn(f64) -> String) -> Row {
    (
        vec![show(one), show(other), ratio(one / other), format!("at most {}", show(most))],
        one <= most,
    )
}
