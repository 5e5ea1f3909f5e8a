//! `mazewright stats`, and what every command says of a maze that it has read.

use std::sync::Arc;

use clap::Args;
use serde::Serialize;

use super::console::Console;
use super::flags::InputFlags;
use crate::difficulty::{self, Rating};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::{self, Maze, Point, Recipe, Shape};
use crate::message::printable;
use crate::names::{Named, counted};
use crate::parallel;
use crate::solve::{Caveat, Solver, SolverSpec};

const EXAMPLES: &str = "\
Examples:
  mazewright stats maze.png
  mazewright generate --algorithm prim --size 100 | mazewright stats - --json";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct StatsArgs {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: InputFlags,
}

impl StatsArgs {
    pub(super) fn run(&self, console: &Console) -> Result<()> {
        let (maze, _) = self.input.open(console)?;
        let report = StatsReport::of(&maze, console.stage("Counting")?)?;
        if self.json {
            return console.print_json(&report);
        }
        console.print(|out| {
            writeln!(out, "{}", reading_line(&maze))?;
            for (name, value) in report.rows() {
                writeln!(out, "{name:<12}{}", printable(&value))?;
            }
            Ok(())
        })
    }
}

/// As in `19x11, read as cells, from 3,0 to 12,10`.
pub(super) fn reading_line(maze: &Maze) -> String {
    let size = match maze.shape() {
        Shape::Square | Shape::Circle => maze.grid.size_label(),
        shape => format!("{} {shape}", maze.grid.size_label()),
    };
    let ends = maze.start().zip(maze.goal());
    let ends = ends.map(|(start, goal)| format!(", from {start} to {goal}")).unwrap_or_default();
    let moves = maze.has_diagonals().then(|| format!(", with {}", maze.movement.words()));
    let moves = moves.unwrap_or_default();
    format!("{size}, read as {}{moves}{ends}", maze.reading)
}

/// The fields that every JSON report starts with.
#[derive(Serialize)]
pub(super) struct Heading {
    width: u32,
    height: u32,
    shape: &'static str,
    read_as: &'static str,
    start: Option<[u32; 2]>,
    goal: Option<[u32; 2]>,
}

impl Heading {
    pub(super) fn of(maze: &Maze) -> Self {
        let pair = |point: Point| [point.x, point.y];
        Self {
            width: maze.width(),
            height: maze.height(),
            shape: maze.shape().name(),
            read_as: maze.reading.name(),
            start: maze.start().map(pair),
            goal: maze.goal().map(pair),
        }
    }
}

/// The fields that doors can add to a report.
#[derive(Serialize)]
pub(super) struct DoorReport {
    #[serde(skip_serializing_if = "Option::is_none")]
    missing_key: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<bool>,
}

impl DoorReport {
    pub(super) fn of(caveat: Option<Caveat>) -> Self {
        let exact = (caveat == Some(Caveat::MayNotBeBest)).then_some(false);
        Self { missing_key: caveat.and_then(Caveat::missing_key), exact }
    }
}

#[derive(Serialize)]
struct StatsReport {
    #[serde(flatten)]
    heading: Heading,
    #[serde(flatten)]
    counts: maze::Stats,
    /// The length of the shortest path.
    moves: Option<u32>,
    #[serde(flatten)]
    doors: DoorReport,
    #[serde(skip)]
    caveat: Option<Caveat>,
    difficulty: Option<Rating>,
    recipe: Option<String>,
}

impl StatsReport {
    fn of(maze: &Maze, progress: &Progress) -> Result<Self> {
        let search = || {
            if !maze.has_doors() || maze.both_ends().is_err() {
                return Ok((maze.shortest_path().map(Arc::new), None));
            }
            let solution = SolverSpec::from(Solver::Bfs).solve(maze, &progress.part(0.0..0.6));
            solution.map(|it| (Some(it.cells).filter(|cells| !cells.is_empty()), it.caveat))
        };
        let (counts, found) = parallel::join(|| maze.count(&progress.quiet()), search);
        let (counts, (path, caveat)) = (counts?, found?);
        let rate =
            |path: &Arc<Vec<_>>| difficulty::rate_watched(maze, path, &progress.part(0.6..1.0));
        Ok(Self {
            heading: Heading::of(maze),
            counts,
            moves: path.as_ref().map(|path| path.len() as u32 - 1),
            doors: DoorReport::of(caveat),
            caveat,
            difficulty: path.as_ref().map(rate).transpose()?,
            recipe: maze.recipe.as_ref().map(Recipe::flags),
        })
    }

    fn rows(&self) -> Vec<(&'static str, String)> {
        let counts = self.counts;
        let with_share = |count: u32| {
            format!("{count} ({:.1}%)", 100.0 * f64::from(count) / f64::from(counts.cells.max(1)))
        };
        let solution = match (self.moves, self.heading.start.and(self.heading.goal)) {
            (Some(moves), _) => counted(moves, "move"),
            (None, Some(_)) => "no solution".to_owned(),
            (None, None) => "the ends are not known; give --from and --to".to_owned(),
        };
        let mut rows = vec![
            ("cells", counts.cells.to_string()),
            ("passages", counts.passages.to_string()),
            ("dead ends", with_share(counts.dead_ends)),
            ("junctions", with_share(counts.junctions)),
            ("components", counts.components.to_string()),
            ("loops", counts.loops.to_string()),
        ];
        rows.extend((counts.slow_cells > 0).then(|| ("slow cells", with_share(counts.slow_cells))));
        rows.push(("solution", Caveat::added_to(&solution, self.caveat)));
        rows.extend(self.difficulty.map(|Rating { score, decisions, .. }| {
            ("difficulty", format!("{score} (a heuristic), {}", counted(decisions, "decision")))
        }));
        rows.extend(self.recipe.clone().map(|flags| ("recipe", flags)));
        rows
    }
}
