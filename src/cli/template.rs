//! `mazewright template`

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::console::Console;
use super::flags::is_dash;
use super::target::{ForceFlag, Target};
use crate::error::{Result, bail};
use crate::tiles::Strip;

const EXAMPLES: &str = "\
Examples:
  mazewright template -o strip.png
  mazewright template --count 16 --tile-size 64 -o lit.png
  mazewright --tiles strip.png      (the window reloads the strip each time that you save it)";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Template {
    /// The PNG file to write
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: PathBuf,
    /// How many tiles: 6 or 5 that are turned to fit, 16 that never are, or 2 for floor and wall
    #[arg(long, alias = "tiles", value_name = "N", default_value_t = 6)]
    count: u32,
    /// The side of a tile
    #[arg(long, value_name = "PIXELS", default_value_t = 32)]
    tile_size: u32,
    #[command(flatten)]
    force: ForceFlag,
}

impl Template {
    pub(super) fn run(&self, console: &Console) -> Result<()> {
        if is_dash(&self.output) {
            bail!("a template goes to a file, as in -o strip.png");
        }
        if self.output.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("png")) {
            let name = self.output.display();
            console.warnings([format!("{name} will hold a PNG, whatever its name")]);
        }
        let strip = Strip::template(self.count, self.tile_size)?;
        let target = Target::of(Some(&self.output));
        if target.holds_other(Strip::is_template) {
            self.force.protect(&self.output, "is not an unpainted template")?;
        }
        target.write(console, |file| file.write(&mut |out| strip.write(out)))?;
        console.print(|out| {
            for index in 0..strip.tiles.len() {
                writeln!(out, "tile {index}: {}", strip.tile_name(index))?;
            }
            Ok(())
        })
    }
}
