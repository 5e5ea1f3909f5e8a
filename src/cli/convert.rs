//! `mazewright convert`

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::console::Console;
use super::flags::Input;
use super::output::{ExportFlags, SolutionFlags, Target};
use super::stats::reading_line;
use crate::error::Result;
use crate::formats::Export;

const EXAMPLES: &str = "\
Examples:
  mazewright convert maze.txt maze.svg --solution
  mazewright convert maze.png - --format box
  mazewright convert maze.json level.tmx --tiles strip.png";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Convert {
    #[command(flatten)]
    input: Input,
    /// The file to write; - is standard output
    #[arg(value_hint = ValueHint::FilePath, help_heading = None::<&str>)]
    out: PathBuf,
    #[command(flatten, next_help_heading = None::<&str>)]
    solution: SolutionFlags,
    #[command(flatten)]
    export: ExportFlags,
}

impl Convert {
    pub(super) fn run(&self, console: &Console) -> Result<()> {
        let target = Target::of(Some(&self.out));
        let options = self.export.options(&target, self.solution.solver, console)?;
        target.check(options.format)?;
        let maze = self.input.open(console)?;
        options.check_as(&maze.grid, maze.reading)?;
        console.say(&reading_line(&maze));
        let solution = self.solution.path(&maze, console)?;
        let progress = console.stage("Writing")?;
        let export = Export { maze: &maze, solution: &solution, options: &options, progress };
        console.warnings(target.export(&export, console)?);
        Ok(())
    }
}
