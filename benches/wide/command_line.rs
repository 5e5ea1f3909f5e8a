//! The rows of the program, as whole processes.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::Result;
use crate::ranking::{COMMAND_LINE, Case, Cost, Ranking, bytes_in, once};

const PROGRAM: &str = env!("CARGO_BIN_EXE_mazewright");

/// Each with how many times smaller its maze is. It gets the size and the seed.
const GENERATE: [(&str, u32); 17] = [
    ("--solution", 1),
    ("--format tiles", 1),
    ("-o out/maze.json", 1),
    ("--solution -o out/maze.png", 1),
    ("--solution -o out/maze.pdf", 1),
    ("--rooms 9 --keys 3 --treasure 9 -o out/maze.tmx", 1),
    ("--mask text:Emma --algorithm kruskal", 1),
    ("--reveal heart", 4),
    ("--weave 50 --style tube -o out/maze.pdf", 4),
    ("--solver astar --step 1..10 -o out/deck.pdf", 16),
    ("--start-picture bee --goal-picture flower -o out/maze.pdf", 4),
    ("--solver astar --step 50 -o out/slide.png", 4),
    ("--solver astar --step 50 -o out/slide.svg", 4),
    ("--solver bfs --solver astar --step 50 -o out/slide.pdf", 4),
    ("--step 50 -o out/slide.png", 4),
    ("--duration 2 -o out/maze.gif", 4),
    ("--solver astar --duration 2 -o out/maze.gif", 4),
];
/// Each is given a maze in `maze.json` and `maze.txt`.
const READ: [(&str, u32); 6] = [
    ("stats maze.json", 1),
    ("stats maze.txt", 1),
    ("solve maze.json --json", 1),
    ("solve maze.json --solver bfs --solver astar --solver dfs", 1),
    ("solve maze.json --log", 2),
    ("convert maze.txt out/maze.svg", 1),
];
/// Each gets a count and the seed, and is taken to have so many cells in a maze.
const MANY: [(&str, usize); 8] = [
    ("generate", 209),
    ("generate -o out/{n}.png", 209),
    ("generate --difficulty hard", 209),
    ("book --size 20 -o out/book.pdf", 400),
    ("book --size 20 --shape hex,triangle --mask heart --start-picture dog -o out/book.pdf", 400),
    ("book --size 20 --save-plan out/plan.toml", 400),
    ("book --size 20 --cover out/cover.pdf", 400),
    ("worksheet --solver astar -o out/sheet.pdf", 20),
];

pub(crate) fn measure(ranking: &mut Ranking) -> Result<()> {
    for (flags, times) in GENERATE {
        ranking.row(COMMAND_LINE, &format!("`generate {flags}`"), |case| {
            let Case { side, seed, .. } = case.shrunk(times);
            cost(
                case,
                &format!("generate --size {side} --seed {seed} {flags}"),
                side.pow(2) as usize,
            )
        })?;
    }
    for (command, times) in READ {
        ranking.row(COMMAND_LINE, &format!("`{command}`"), |case| {
            let maze = case.shrunk(times).recipe().generate()?;
            fs::write(case.path("maze.json"), maze.to_bytes(mazewright::Format::Json)?)?;
            fs::write(case.path("maze.txt"), maze.to_string())?;
            cost(case, command, maze.points().count())
        })?;
    }
    ranking.row(COMMAND_LINE, "`solve costs.csv --as costs`", |case| {
        let mut random = StdRng::seed_from_u64(case.seed);
        let mut row = || {
            (0..case.side)
                .map(|_| random.random_range(1..=9).to_string())
                .collect::<Vec<_>>()
                .join(",")
        };
        fs::write(
            case.path("costs.csv"),
            (0..case.side).map(|_| row() + "\n").collect::<String>(),
        )?;
        let command =
            format!("solve costs.csv --as costs --json --from 0,0 --to {0},{0}", case.side - 1);
        cost(case, &command, case.side.pow(2) as usize)
    })?;
    for (command, cells) in MANY {
        ranking.row(COMMAND_LINE, &format!("`{command} --count N`"), |case| {
            let (count, seed) = (case.count(), case.seed);
            cost(case, &format!("{command} --count {count} --seed {seed}"), count as usize * cells)
        })?;
    }
    ranking.row(COMMAND_LINE, "`book plan.toml`", |case| {
        let (count, seed) = (case.count(), case.seed);
        let flags = format!("--size 20 --count {count} --seed {seed}");
        run(case.folder, &format!("book {flags} --save-plan plan.toml"))?;
        cost(case, "book plan.toml -o out/book.pdf", count as usize * 400)
    })
}

/// What goes to standard output and into `out/` counts as written.
fn cost(case: &Case, arguments: &str, cells: usize) -> Result<Cost> {
    fs::create_dir(case.path("out"))?;
    let mut command = command(&[], case.folder, arguments);
    command.stdout(File::create(case.path("out/printed"))?);
    let (seconds, _) = once(|| finish(command))?;
    Ok(Cost { seconds, cells, bytes: bytes_in(&case.path("out"))? })
}

pub(crate) fn run(folder: &Path, arguments: &str) -> Result<String> {
    finish(command(&[], folder, arguments))
}

/// The program, run by the `wrapper` if there is one.
pub(crate) fn command(wrapper: &[&str], folder: &Path, arguments: &str) -> Command {
    let words = wrapper.iter().copied().chain([PROGRAM]).chain(arguments.split(' '));
    let words: Vec<_> = words.collect();
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).current_dir(folder).stdout(std::process::Stdio::null());
    command
}

/// Gives what it wrote to standard error.
pub(crate) fn finish(mut command: Command) -> Result<String> {
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    if output.status.success() { Ok(said) } else { Err(format!("{command:?}: {said}").into()) }
}
