//! `mazewright worksheet`

use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, ValueHint};

use super::console::Console;
use super::flags::{MazeFlags, ReadFlags};
use super::output::LayoutFlags;
use super::target::{ForceFlag, Target};
use super::values;
use crate::error::{Result, bail};
use crate::lesson::{Exercises, Pages, Worksheet, usual_recipe};
use crate::maze::Recipe;
use crate::maze::options::{ENDS, GivenOptions, SEED};
use crate::names::{Named, counted};
use crate::playback::Snapshot;
use crate::seal::Subject;
use crate::solve::SolverSpec;
use crate::{file, import};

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
    /// Write the answer keys into this PDF, and not after the exercises
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    keys_to: Option<PathBuf>,
    /// Words to print under the title [default: a saved lesson's]
    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,
    /// With a file: the exercise goes on from this step [default: a saved lesson's]
    #[arg(long, value_name = "N", value_parser = super::lesson::step, requires = "file")]
    step: Option<u64>,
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
        let targets = self.targets()?;
        let warning = self.maze.warning_over(&usual_recipe(self.solver.unwrap_or_default()));
        console.warnings(warning);
        let mut lesson = Snapshot::default();
        let exercises = match &self.file {
            Some(file) => {
                let options = self.reading.options(&self.maze.options.given);
                let opened = import::open(file, &options, console.stage("Reading")?)?;
                console.notes(opened.notes);
                lesson = opened.snapshot;
                let is_own = self.solver.is_none_or(|it| lesson.solvers.first() == Some(&it));
                let saved = lesson.step.filter(|_| is_own && lesson.shows_solvers());
                Exercises::Of(Arc::new(opened.maze), self.step.or(saved).unwrap_or(0))
            }
            None => Exercises::New(self.recipe()?, self.count),
        };
        let solver = self.solver.or(lesson.solvers.first().copied()).unwrap_or_default();
        let (layout, caption) =
            (self.layout.layout(), self.caption.clone().unwrap_or(lesson.caption));
        let worksheet = Worksheet { layout, caption, ..Worksheet::new(solver, exercises) };
        let traced = worksheet.trace(console.stage("Choosing the exercises")?)?;
        for (target, pages) in targets {
            let progress = console.stage("Making the worksheet")?;
            target.write_and_warn(console, |out| traced.write(pages, out, progress))?;
        }
        if let Exercises::New(recipe, count) = &worksheet.exercises
            && !self.maze.options.given.has(SEED)
        {
            console.say(&format!("{}, seed {}", counted(*count, "exercise"), recipe.seed));
        }
        Ok(())
    }

    /// Each file to write, with its pages.
    fn targets(&self) -> Result<Vec<(Target, Pages)>> {
        let paths = match &self.keys_to {
            Some(keys) if file::is_same_output(keys, &self.output) => {
                bail!("--keys-to names the worksheet's own file");
            }
            Some(keys) => vec![(&self.output, Pages::Exercises), (keys, Pages::Keys)],
            None => vec![(&self.output, Pages::All)],
        };
        let checked = |(path, pages): (&PathBuf, Pages)| {
            let target = Target::pdf(path, "a worksheet")?;
            let inputs = self.file.as_deref().into_iter().chain(self.maze.file());
            self.force.protect_inputs(&target, inputs)?;
            self.force.protect_document(&target, Subject::Worksheet).map(|()| (target, pages))
        };
        paths.into_iter().map(checked).collect()
    }

    fn recipe(&self) -> Result<Recipe> {
        let usual = usual_recipe(self.solver.unwrap_or_default());
        // Exercises get their usual ends under any mask.
        let mut ends = GivenOptions::default();
        ends.add(ENDS, usual.ends.name())?;
        self.maze.recipe(&[&ends], usual.clone(), |shape, mask| {
            mask.map_or((usual.width, usual.height), |mask| mask.fitting_size(shape, 49))
        })
    }
}
