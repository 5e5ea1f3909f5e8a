//! `mazewright worksheet`

use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, ValueHint};

use super::console::Console;
use super::flags::{MazeFlags, ReadFlags};
use super::output::LayoutFlags;
use super::target::{ForceFlag, Target};
use super::values;
use crate::error::Result;
use crate::export::seal::Subject;
use crate::import;
use crate::lesson::{Exercises, Worksheet};
use crate::maze::Recipe;
use crate::maze::options::{ENDS, GivenOptions, SEED};
use crate::names::{Named, counted};
use crate::solve::SolverSpec;

const EXAMPLES: &str = "\
Examples:
  mazewright worksheet --solver astar --count 24 -o homework.pdf
  mazewright worksheet lesson.json --solver dijkstra -o exercise.pdf

New mazes are 5x4 with random ends and --loops 100; for dijkstra and astar, --terrain 25.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct WorksheetArgs {
    /// A maze to make one exercise of, in place of new ones
    #[arg(value_hint = ValueHint::FilePath, conflicts_with = "count")]
    file: Option<PathBuf>,
    /// The PDF file to write
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: PathBuf,
    /// The search to trace: bfs, dfs, dijkstra, astar or greedy, with any options [default: a saved lesson's, else bfs]
    #[arg(long, value_name = "NAME")]
    solver: Option<SolverSpec>,
    /// How many different exercises
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = values::count, allow_negative_numbers = true)]
    count: u32,
    #[command(flatten)]
    force: ForceFlag,
    #[command(flatten)]
    layout: LayoutFlags,
    #[command(flatten)]
    maze: MazeFlags,
    #[command(flatten)]
    reading: ReadFlags,
}

impl WorksheetArgs {
    pub(super) fn run(&self, console: &Console) -> Result<()> {
        let target = Target::pdf(&self.output, "a worksheet")?;
        self.force
            .protect_inputs(&target, self.file.as_deref().into_iter().chain(self.maze.file()))?;
        self.force.protect_document(&target, Subject::Worksheet)?;
        let idle =
            self.maze.difficulty.map(|_| "--difficulty does nothing to a worksheet".to_owned());
        let has_terrain = Worksheet::usual_recipe(self.solver.unwrap_or_default()).terrain > 0;
        let warning =
            self.maze.warning().filter(|it| !(has_terrain && it.starts_with("--max-cost")));
        console.warnings(warning.into_iter().chain(idle));
        let mut solver = self.solver;
        let exercises = match &self.file {
            Some(file) => {
                let options = self.reading.options(&self.maze.options.given);
                let opened = import::open(file, &options, console.stage("Reading")?)?;
                console.notes(opened.notes);
                solver = solver.or(opened.snapshot.solvers.first().copied());
                Exercises::Of(Arc::new(opened.maze))
            }
            None => Exercises::New(self.recipe()?, self.count),
        };
        let (solver, layout) = (solver.unwrap_or_default(), self.layout.layout());
        let worksheet = Worksheet { solver, exercises, layout };
        worksheet.check()?;
        let progress = console.stage("Making the worksheet")?;
        target.write_and_warn(console, |out| worksheet.write(out, progress))?;
        if let Exercises::New(recipe, count) = &worksheet.exercises
            && !self.maze.options.given.has(SEED)
        {
            console.say(&format!("{}, seed {}", counted(*count, "exercise"), recipe.seed));
        }
        Ok(())
    }

    fn recipe(&self) -> Result<Recipe> {
        let usual = Worksheet::usual_recipe(self.solver.unwrap_or_default());
        // Exercises get their usual ends under any mask.
        let mut ends = GivenOptions::default();
        ends.add(ENDS, usual.ends.name())?;
        self.maze.recipe(&[&ends], usual.clone(), |shape, mask| {
            mask.map_or((usual.width, usual.height), |mask| mask.fitting_size(shape, 49))
        })
    }
}
