//! `mazewright book`

use std::path::{Path, PathBuf};

use clap::builder::TypedValueParser;
use clap::{Args, ValueHint};

use super::console::Console;
use super::flags::{MAZE_HEADING, RecipeFlags, mask_help};
use super::generate::default_size;
use super::output::LayoutFlags;
use super::target::{ForceFlag, Target};
use super::values::{self, by_name};
use crate::difficulty::Difficulty;
use crate::error::{Result, bail};
use crate::formats::print::{Book, Grading};
use crate::formats::{Format, read};
use crate::maze::Shape;
use crate::names::{Named, counted};

const EXAMPLES: &str = "\
Examples:
  mazewright book --count 20 --title \"Rainy days\" -o mazes.pdf
  mazewright book --count 30 --difficulty easy-to-hard --shape square,hex,circle -o mazes.pdf
  mazewright book --count 12 --mask heart,star --per-page 2 --page letter -o mazes.pdf

Without --size, the difficulty and the page set the size of each puzzle.";

const EASY_TO_HARD: &str = "easy-to-hard";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct BookArgs {
    /// The PDF file to write
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: PathBuf,
    /// How many puzzles
    #[arg(long, value_name = "N", value_parser = values::count, allow_negative_numbers = true)]
    count: u32,
    #[command(flatten)]
    force: ForceFlag,
    #[command(flatten)]
    layout: LayoutFlags,
    /// Puzzles to a page: 1, 2 or 4
    #[arg(long, value_name = "N", default_value_t = 1)]
    per_page: u32,
    #[command(flatten, next_help_heading = MAZE_HEADING)]
    recipe: RecipeFlags,
    /// The shapes that the puzzles cycle through; repeat it, or give a list
    #[arg(long, value_delimiter = ',', value_parser = by_name::<Shape>())]
    shape: Vec<Shape>,
    #[arg(long, value_name = "FILE|NAME", value_hint = ValueHint::FilePath)]
    #[arg(help = mask_help() + "; repeat it, or give a list")]
    mask: Vec<PathBuf>,
    /// How hard the puzzles are
    #[arg(long, value_name = "LEVEL", value_parser = grading(), ignore_case = true)]
    difficulty: Option<Grading>,
}

fn grading() -> impl TypedValueParser<Value = Grading> {
    let names = Difficulty::ALL.iter().map(|level| level.name()).chain([EASY_TO_HARD]);
    clap::builder::PossibleValuesParser::new(names)
        .map(|name| Difficulty::parse(&name).map_or(Grading::EasyToHard, Grading::All))
}

impl BookArgs {
    pub(super) fn run(&self, console: &Console) -> Result<()> {
        let target = Target::of(Some(&self.output));
        if self.output.extension().is_some() && target.format().is_ok_and(|f| f != Format::Pdf) {
            bail!("a book is a pdf, and {} names another format", self.output.display());
        }
        self.force.protect_inputs(&target, self.mask_names())?;
        target.check(Format::Pdf)?;
        console.warnings(self.recipe.warning());
        let book = Book {
            recipe: self.recipe.recipe(default_size(Shape::Square, None)),
            size_given: self.recipe.size.is_some(),
            shapes: self.shape.clone(),
            masks: self.mask_names().map(read::open_mask).collect::<Result<_>>()?,
            grading: self.difficulty.unwrap_or_default(),
            count: self.count,
            per_page: self.per_page,
            layout: self.layout.layout(),
        };
        let (progress, mut warnings) = (console.stage("Making the book")?, Vec::new());
        let mut write =
            |out: &mut dyn std::io::Write| book.write(out, progress).map(|all| warnings = all);
        target.write(console, |file| file.write(&mut write))?;
        console.warnings(warnings);
        if self.recipe.seed.is_none() {
            console.say(&format!("{}, seed {}", counted(self.count, "puzzle"), book.recipe.seed));
        }
        Ok(())
    }

    /// A name with commas is a list, unless a file has that very name.
    fn mask_names(&self) -> impl Iterator<Item = &Path> {
        self.mask.iter().flat_map(|name| match name.to_str() {
            Some(list) if !name.exists() => list.split(',').map(Path::new).collect(),
            _ => vec![name.as_path()],
        })
    }
}
