//! `mazewright generate`

use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::console::Console;
use super::flags::{DungeonFlags, MazeFlags};
use super::output::{ExportFlags, SolutionFlags};
use super::target::Target;
use super::values;
use crate::difficulty::Batch;
use crate::error::{Result, invalid};
use crate::export::overwrite::Origin;
use crate::format::Format;
use crate::generate::{CheckedRecipe, SLOW_WALK_NOTE};
use crate::maze::options::SEED;
use crate::maze::{Mask, Recipe, Shape};
use crate::workbench::export;

const EXAMPLES: &str = "\
Examples:
  mazewright generate --algorithm dfs --size 30x10 --solution
  mazewright generate --shape circle --size 12 -o round.svg
  mazewright generate --mask heart --size 40 --difficulty hard -o heart.pdf
  mazewright generate --mask text:Emma --start-picture bee --goal-picture flower -o emma.pdf
  mazewright generate --seed 1 --count 200 --format level -o level-{n}.json
  mazewright generate --loops 20 --solver astar --duration 6 -o astar.gif

The default size is 19x11.";

const OUTPUT_HELP: &str =
    "The file to write; {seed} and {n} in its name stand for each maze's seed and number";

/// clap reads `{n}` as a line break. A reset of the style inside it hides it, and shows as nothing.
fn literal(help: &str) -> String {
    help.replace("{n}", "{\x1b[0mn}")
}

#[derive(Debug, Args)]
#[command(after_help = literal(EXAMPLES))]
pub(super) struct Generate {
    #[arg(help = literal(OUTPUT_HELP))]
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// How many mazes to make, from seeds in a row
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = values::count, allow_negative_numbers = true)]
    count: u32,
    #[command(flatten)]
    solution: SolutionFlags,
    #[command(flatten)]
    export: ExportFlags,
    #[command(flatten)]
    maze: MazeFlags,
    #[command(flatten, next_help_heading = "Dungeons")]
    dungeon: DungeonFlags,
}

/// What fits 80 columns as `blocks`. An outline needs more rows to be recognised.
pub(super) fn default_size(shape: Shape, mask: Option<&Mask>) -> (u32, u32) {
    mask.map_or((19, 11), |mask| mask.fitting_size(shape, 19 * 19))
}

impl Generate {
    pub(super) fn recipe(&self) -> Result<Recipe> {
        let more = [&self.dungeon.given, &self.export.tiles.recipe.given];
        self.maze.recipe(&more, Recipe::new(0, 0), default_size)
    }

    pub(super) fn run(&self, console: &Console) -> Result<()> {
        let first = self.recipe()?;
        let grid = first.check()?;
        console.warnings(self.maze.warning());
        let target = self.target(1, first.seed);
        let mut options = self.export.options(&target, console)?;
        if first.mask.as_ref().is_some_and(|mask| mask.is_words() && mask.proportion() > 1.0) {
            self.export.widen_page(&mut options);
        }
        options.check(&grid)?;
        self.check_batch(options.format)?;

        let stage = |verb: &str, number: u32| match self.count {
            1 => console.stage(verb),
            count => console.stage(format!("{verb} {number} of {count}")),
        };
        let mut batch = Batch::new(first.seed);
        let mut next_seed = |number| -> Result<u64> {
            Ok(batch.next(&first, self.maze.difficulty, stage("Choosing", number)?)?.seed)
        };
        // Every file is checked before the first is written.
        let (mut seeds, guard) = (Vec::new(), options.guard.take());
        let checked = if target == Target::StandardOutput { 1 } else { self.count };
        for number in 1..=checked {
            let seed = next_seed(number)?;
            let (target, progress) = (self.target(number, seed), stage("Checking", number)?);
            self.export.check(&target, &options, self.maze.file())?;
            if let (Some(guard), Some(path)) = (guard, target.path()) {
                guard.check(path, Origin::Generated(&first), &options, progress)?;
            }
            seeds.push(seed);
        }

        // A batch would give the same notes and warnings over and over.
        let mut told = BTreeSet::new();
        for number in 1..=self.count {
            let stage = |verb| stage(verb, number);
            let seed =
                seeds.get(number as usize - 1).map_or_else(|| next_seed(number), |&it| Ok(it))?;
            let (checked, target) =
                (CheckedRecipe::new(first.clone().seed(seed))?, self.target(number, seed));
            self.tell_seed(&checked.recipe, number, console);
            console.notes(checked.note().filter(|note| told.insert(note.clone())));
            let maze = checked.generate_watching(stage("Generating")?, || {
                console.notes(told.insert(SLOW_WALK_NOTE.to_owned()).then_some(SLOW_WALK_NOTE));
            })?;
            console.notes(maze.shortfalls().into_iter().filter(|note| told.insert(note.clone())));
            if number > 1 && target == Target::StandardOutput {
                console.print(|out| Ok(writeln!(out)?))?;
            }
            let progress = stage("Writing")?;
            let path = self.solution.path(&options);
            let warnings =
                target.write(console, |file| export(&maze, &path, &options, file, progress))?;
            console.warnings(warnings.into_iter().filter(|warning| told.insert(warning.clone())));
        }
        Ok(())
    }

    /// Where the maze with this number, from 1, goes.
    fn target(&self, number: u32, seed: u64) -> Target {
        let Some(pattern) = self.output.as_ref().and_then(|path| path.to_str()) else {
            return Target::of(self.output.as_deref());
        };
        let digits = self.count.to_string().len();
        let name = pattern
            .replace("{seed}", &seed.to_string())
            .replace("{n}", &format!("{number:0digits$}"));
        Target::of(Some(name.as_ref()))
    }

    /// Refuses a batch whose mazes would overwrite or spoil one another.
    fn check_batch(&self, format: Format) -> Result<()> {
        let first = self.target(1, 1);
        let can_share = first == Target::StandardOutput && !format.is_binary();
        if self.count == 1 || can_share || first != self.target(2, 2) {
            return Ok(());
        }
        Err(invalid!(
            "with --count, -o needs {{seed}} or {{n}} in its name, as in -o maze-{{n}}.{}",
            format.extension()
        ))
    }

    /// Shows each seed that the user cannot know.
    fn tell_seed(&self, recipe: &Recipe, number: u32, console: &Console) {
        let picked = self.maze.difficulty.is_some();
        if picked || (number == 1 && !self.maze.options.given.has(SEED)) {
            let more = if picked || self.count == 1 { "" } else { " and onwards" };
            console.say(&(recipe.label() + more));
        }
    }
}
