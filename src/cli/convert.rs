//! `mazewright convert`

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::console::Console;
use super::flags::InputFlags;
use super::output::{ExportFlags, SolutionFlags};
use super::stats::reading_line;
use super::target::Target;
use crate::error::Result;
use crate::file;
use crate::format::Format;
use crate::workbench::export;

const EXAMPLES: &str = "\
Examples:
  mazewright convert maze.txt maze.svg --solution
  mazewright convert maze.png - --format box
  mazewright convert maze.json level.tmx --tiles strip.png";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Convert {
    #[command(flatten)]
    input: InputFlags,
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
        let mut options = self.export.options(&target, console)?;
        // In its own format a file may be its own input. Saving refuses it if more than the maze is in it.
        let keeps_format = |path| {
            file::read_whole(path).is_ok_and(|old| Format::of_content(&old) == Some(options.format))
        };
        let in_place = target.replacing(&self.input.file).is_some_and(keeps_format);
        self.export.check(&target, &options, (!in_place).then_some(&self.input.file))?;
        let (mut maze, saved) = self.input.open(console)?;
        self.export.tiles.widen(&mut maze)?;
        self.export.show(saved, &mut options)?;
        options.check_as(&maze.grid, maze.reading)?;
        console.say(&reading_line(&maze));
        let (path, progress) = (self.solution.path(&options), console.stage("Writing")?);
        console.warnings(
            target.write(console, |file| export(&maze, &path, &options, file, progress))?,
        );
        Ok(())
    }
}
