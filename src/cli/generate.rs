//! `mazewright generate`

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use clap::{Args, ValueHint};

use super::console::Console;
use super::flags::{DungeonFlags, MazeFlags};
use super::output::{ExportFlags, SolutionFlags};
use super::target::Target;
use super::values;
use crate::error::{Result, invalid};
use crate::export::ExportOptions;
use crate::export::overwrite::Origin;
use crate::file::{BatchFile, FileHandle, MemoryFile};
use crate::format::Format;
use crate::generate::{CheckedRecipe, SLOW_WALK_NOTE};
use crate::job::Progress;
use crate::maze::options;
use crate::maze::options::SEED;
use crate::maze::{Grid, Mask, Maze, Recipe, Shape};
use crate::parallel;
use crate::platform::signals;
use crate::workbench::export;

const EXAMPLES: &str = "\
Examples:
  mazewright generate --algorithm dfs --size 30x10 --solution
  mazewright generate --shape circle --size 12 -o round.svg
  mazewright generate --mask heart --size 40 --difficulty hard -o heart.pdf
  mazewright generate --difficulty 10 --weave 60 --style tube -o weave.pdf
  mazewright generate --mask text:Emma --start-picture bee --goal-picture flower -o emma.pdf
  mazewright generate --seed 1 --count 200 --format level -o level-{n}.json
  mazewright generate --loops 20 --solver astar --duration 6 -o astar.gif

The default size is 19x11.";

const OUTPUT_HELP: &str =
    "The file to write; {seed} and {n} in its name stand for each maze's seed and number";

fn unused_by_layout(recipe: &Recipe) -> Option<String> {
    let options = [options::ALGORITHM, options::DIFFICULTY, options::PRUNE, options::ENDS];
    let unused =
        options.iter().filter(|it| recipe.layout_about().is_some() && it.changed(recipe).is_some());
    let flags: Vec<_> = unused.map(|option| format!("--{}", option.name)).collect();
    (!flags.is_empty()).then(|| format!("only --layout maze takes {}", flags.join(" and ")))
}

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
    mask.map_or((19, 11), |mask| mask.fitting_size(shape, mask.recognisable_cells().max(19 * 19)))
}

impl Generate {
    pub(super) fn recipe(&self) -> Result<Recipe> {
        let more = [&self.dungeon.options.given, &self.export.tiles.recipe.given];
        self.maze.recipe(&more, self.dungeon.base()?, default_size)
    }

    pub(super) fn run(&self, console: &Console) -> Result<()> {
        let first = self.recipe()?;
        let grid = first.check()?;
        console.warnings(self.maze.warning().into_iter().chain(unused_by_layout(&first)));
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
        let seed_of = |number: u32| first.seed.wrapping_add(u64::from(number) - 1);
        // Every file is checked before the first is written.
        let guard = options.guard.take();
        let mut checked_folder = None;
        for number in 1..=if target == Target::StandardOutput { 1 } else { self.count } {
            let (target, progress) =
                (self.target(number, seed_of(number)), stage("Checking", number)?);
            // A new file replaces nothing, and can be made wherever the last one could.
            let folder = target.folder_if_new().map(Path::to_owned);
            if folder.is_some() && folder == checked_folder {
                continue;
            }
            checked_folder = folder;
            self.export.check(&target, &options, self.maze.file())?;
            if let (Some(guard), Some(path)) = (guard, target.path()) {
                guard.check(path, Origin::Generated(&first), &options, progress)?;
            }
        }

        let maker = Maker {
            command: self,
            options: &options,
            console,
            told: Mutex::default(),
            buffers: Mutex::default(),
        };
        let at_once = round_length(grid.cell_count());
        let mut numbers = 1..=self.count;
        // The first goes alone, since it writes what the others share, such as a map's strip.
        for length in std::iter::once(1).chain(std::iter::repeat(at_once)) {
            let round: Vec<_> = numbers.by_ref().take(length).map(|it| (it, seed_of(it))).collect();
            match round[..] {
                [] => break,
                [(number, seed)] => maker.make_one(first.clone().seed(seed), number, stage)?,
                [(number, _), ..] => maker.make_many(&first, &round, stage("Making", number)?)?,
            }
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

    /// Shows a seed that the user cannot know.
    fn tell_seed(&self, recipe: &Recipe, number: u32, console: &Console) {
        if number == 1 && !self.maze.options.given.has(SEED) {
            let more = if self.count == 1 { "" } else { " and onwards" };
            console.say(&(recipe.label() + more));
        }
    }
}

/// A batch is made in rounds, on all cores. What a round prints is held until it ends, and should
/// stay in the cache.
fn round_length(cells: u32) -> usize {
    const CELLS_FOR_A_CORE: usize = 1 << 18;
    const MOST_CELLS: usize = 1 << 23;
    const MOST_MAZES: usize = 512;
    match (parallel::threads(), cells as usize) {
        (1, _) => 1,
        (threads, cells) => {
            let wanted = threads * (CELLS_FOR_A_CORE / cells).max(8);
            wanted.min(MOST_CELLS / cells).clamp(1, MOST_MAZES)
        }
    }
}

/// Makes and writes the mazes of a batch.
struct Maker<'a> {
    command: &'a Generate,
    options: &'a ExportOptions,
    console: &'a Console,
    /// A batch would give the same notes and warnings over and over.
    told: Mutex<BTreeSet<String>>,
    /// Of texts that have been printed. Fresh memory for each would cost a third of the work.
    buffers: Mutex<Vec<Vec<u8>>>,
}

impl Maker<'_> {
    /// Streams it, and tells of each stage as it comes.
    fn make_one<'a>(
        &self,
        recipe: Recipe,
        number: u32,
        stage: impl Fn(&str, u32) -> Result<&'a Progress>,
    ) -> Result<()> {
        let (console, target) = (self.console, self.command.target(number, recipe.seed));
        let checked = CheckedRecipe::new(recipe)?;
        self.command.tell_seed(&checked.recipe, number, console);
        console.notes(self.untold(checked.note()));
        let maze = self.generate(checked, stage("Generating", number)?)?;
        console.notes(self.untold(maze.shortfalls()));
        if number > 1 && target == Target::StandardOutput {
            console.print(|out| Ok(writeln!(out)?))?;
        }
        console.warnings(self.untold(self.write(&maze, &target, stage("Writing", number)?)?));
        Ok(())
    }

    /// Each by its number and seed. Whatever is printed comes in their order.
    fn make_many(&self, first: &Recipe, round: &[(u32, u64)], progress: &Progress) -> Result<()> {
        let made = parallel::map(round.len(), progress, |index, progress| {
            let (number, seed) = round[index];
            let maze = self.generate(CheckedRecipe::new(first.clone().seed(seed))?, progress)?;
            let buffer = self.buffers.lock().ok().and_then(|mut buffers| buffers.pop());
            let text = MemoryFile::reusing(buffer.unwrap_or_default());
            let target = self.command.target(number, seed);
            let warnings = match target {
                Target::StandardOutput => self.export(&maze, &text, progress),
                Target::File(_) => self.write(&maze, &target, progress),
            }?;
            Ok((maze.shortfalls(), (target == Target::StandardOutput).then_some(text), warnings))
        });
        for (&(number, seed), made) in round.iter().zip(made) {
            let (notes, text, warnings) = made?;
            self.command.tell_seed(&first.clone().seed(seed), number, self.console);
            self.console.notes(self.untold(notes));
            if let Some(text) = text.map(MemoryFile::into_bytes) {
                self.console.print(|out| Ok(writeln!(out).and_then(|()| out.write_all(&text))?))?;
                drop(self.buffers.lock().map(|mut buffers| buffers.push(text)));
            }
            self.console.warnings(self.untold(warnings));
        }
        Ok(())
    }

    fn generate(&self, checked: CheckedRecipe, progress: &Progress) -> Result<Maze> {
        let when_slow = || self.console.notes(self.untold([SLOW_WALK_NOTE.to_owned()]));
        checked.generate_watching(progress, when_slow)
    }

    fn write(&self, maze: &Maze, target: &Target, progress: &Progress) -> Result<Vec<String>> {
        match target.path().filter(|_| self.command.count > 1) {
            Some(path) => signals::deferred(|| self.export(maze, &BatchFile(path), progress)),
            None => target.write(self.console, |file| self.export(maze, file, progress)),
        }
    }

    fn export(
        &self,
        maze: &Maze,
        file: &dyn FileHandle,
        progress: &Progress,
    ) -> Result<Vec<String>> {
        export(maze, &self.command.solution.path(self.options), self.options, file, progress)
    }

    fn untold(&self, lines: impl IntoIterator<Item = String>) -> Vec<String> {
        let mut told = self.told.lock().unwrap_or_else(PoisonError::into_inner);
        lines.into_iter().filter(|line| told.insert(line.clone())).collect()
    }
}
