//! The groups of flags that say which maze: how to make one, or how to read one.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::Console;
use super::values::{self, by_name, names_of};
use crate::difficulty::Difficulty;
use crate::error::Result;
use crate::generate::fresh_seed;
use crate::import;
use crate::import::ReadOptions;
use crate::maze::{Algorithm, Ends, Mask, Maze, Outline, Point, Reading, Recipe, Shape};
use crate::playback::Snapshot;
use crate::program::fit_to_a_mouse;

pub(super) const MAZE_HEADING: &str = "Maze";

/// The flags that every command which makes mazes has in common.
#[derive(Debug, Args)]
#[command(next_help_heading = MAZE_HEADING)]
pub(super) struct RecipeFlags {
    /// The generator
    #[arg(long, value_name = "NAME", default_value_t, value_parser = by_name::<Algorithm>())]
    algorithm: Algorithm,
    /// Width and height in cells, or one number for both; for a circle, the rings
    #[arg(long, value_name = "WxH", value_parser = Recipe::parse_size, allow_hyphen_values = true)]
    pub(super) size: Option<(u32, u32)>,
    /// The same seed gives the same maze [default: a random one]
    #[arg(long, value_name = "N", value_parser = values::seed, allow_negative_numbers = true)]
    pub(super) seed: Option<u64>,
    /// The share of dead ends to open into loops [default: 0]
    #[arg(long, value_name = "PERCENT")]
    #[arg(value_parser = values::percent, allow_negative_numbers = true)]
    pub(super) loops: Option<u8>,
    /// The share of cells that are slow ground, which costs 5 to enter [default: 0]
    #[arg(long, value_name = "PERCENT")]
    #[arg(value_parser = values::percent, allow_negative_numbers = true)]
    pub(super) terrain: Option<u8>,
    /// For growing-tree: how often it grows from a random cell and not the newest [default: 50]
    #[arg(long, value_name = "PERCENT")]
    #[arg(value_parser = values::percent, allow_negative_numbers = true)]
    branching: Option<u8>,
    /// Where the start and the goal go [default: random in the window, else border]
    #[arg(long, value_name = "WHERE", value_parser = by_name::<Ends>())]
    pub(super) ends: Option<Ends>,
    #[command(flatten)]
    pub(super) points: EndFlags,
}

impl RecipeFlags {
    /// For the commands that use one algorithm only.
    pub(super) fn warning(&self, reveals: bool) -> Option<String> {
        if reveals && self.algorithm != Algorithm::default() {
            return Some("--algorithm does nothing with --reveal, which has its own".to_owned());
        }
        if reveals && self.points.both() != [None; 2] {
            return Some(
                "with --from or --to, the solution no longer fills the picture".to_owned(),
            );
        }
        let is_idle = self.branching.is_some() && self.algorithm != Algorithm::GrowingTree;
        is_idle.then(|| {
            format!("--branching does nothing to {}; it is for growing-tree", self.algorithm)
        })
    }

    /// A square maze with no mask, of `default_size` unless the flags give one.
    pub(super) fn recipe(&self, default_size: (u32, u32)) -> Recipe {
        let (width, height) = self.size.unwrap_or(default_size);
        Recipe { fixed_ends: self.points.both(), ..Recipe::new(width, height) }
            .algorithm(self.algorithm)
            .seed(self.seed.unwrap_or_else(fresh_seed))
            .loops(self.loops.unwrap_or_default())
            .terrain(self.terrain.unwrap_or_default())
            .branching(self.branching.unwrap_or(Recipe::DEFAULT_BRANCHING))
            .ends(self.ends.unwrap_or_default())
    }
}

/// The flags for mazes of one shape, mask and difficulty.
#[derive(Debug, Args)]
#[command(next_help_heading = MAZE_HEADING)]
pub(super) struct MazeFlags {
    #[command(flatten)]
    pub(super) common: RecipeFlags,
    /// The shape of the cells
    #[arg(long, default_value_t, value_parser = by_name::<Shape>())]
    shape: Shape,
    #[arg(long, value_name = "FILE|NAME", help = mask_help(), value_hint = ValueHint::FilePath)]
    mask: Option<PathBuf>,
    /// A picture or a word that the solution fills once it is shaded; it takes what --mask takes
    #[arg(long, value_name = "FILE|NAME", conflicts_with = "mask", value_hint = ValueHint::FilePath)]
    reveal: Option<PathBuf>,
    /// Try several seeds, and keep the one whose maze is this hard
    #[arg(long, value_name = "LEVEL", value_parser = by_name::<Difficulty>())]
    pub(super) difficulty: Option<Difficulty>,
}

pub(super) fn mask_help() -> String {
    format!(
        "The outline: a picture, a text file where # is maze, text:WORDS, or one of {}",
        names_of::<Outline>()
    )
}

impl MazeFlags {
    /// Without `--size`, `default_size` is asked for one that suits the shape and the mask.
    pub(super) fn recipe(
        &self,
        default_size: impl FnOnce(Shape, Option<&Mask>) -> (u32, u32),
    ) -> Result<Recipe> {
        let mask = self.mask_name().map(import::open_mask).transpose()?;
        let plain = self.common.recipe(default_size(self.shape, mask.as_ref()));
        let mut recipe = Recipe { mask, reveals: self.reveal.is_some(), ..plain }.shape(self.shape);
        if let (Some(hidden), true, None) = (&recipe.mask, recipe.reveals, self.common.size) {
            (recipe.width, recipe.height) =
                hidden.fitting_size(self.shape, recipe.fewest_cells() as u32);
        }
        if self.shape == Shape::Circle {
            recipe.width = recipe.height;
        }
        let ends = self.common.ends.unwrap_or(recipe.usual_ends());
        Ok(recipe.ends(ends))
    }

    fn mask_name(&self) -> Option<&Path> {
        self.mask.as_deref().or(self.reveal.as_deref())
    }

    /// The file that the mask or the hidden picture may be.
    pub(super) fn file(&self) -> Option<&Path> {
        self.mask_name().map(|name| name.to_str().map_or(name, |name| Mask::bare(name).as_ref()))
    }

    pub(super) fn warning(&self) -> Option<String> {
        self.common.warning(self.reveal.is_some())
    }
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Dungeons")]
pub(super) struct DungeonFlags {
    /// How many rooms, which the maze joins
    #[arg(long, value_name = "N", value_parser = values::amount, allow_negative_numbers = true)]
    rooms: Option<u32>,
    /// The share of dead ends to fill in; at 100 only those with an end or an item are left
    #[arg(long, value_name = "PERCENT")]
    #[arg(value_parser = values::percent, allow_negative_numbers = true)]
    prune: Option<u8>,
    /// Locked doors on the way to the goal, each with its key before it
    #[arg(long, value_name = "N", value_parser = values::amount, allow_negative_numbers = true)]
    keys: Option<u32>,
    /// Treasure, in far dead ends and rooms
    #[arg(long, value_name = "N", value_parser = values::amount, allow_negative_numbers = true)]
    treasure: Option<u32>,
}

impl DungeonFlags {
    pub(super) fn add_to(&self, recipe: Recipe) -> Recipe {
        recipe
            .rooms(self.rooms.unwrap_or_default())
            .prune(self.prune.unwrap_or_default())
            .keys(self.keys.unwrap_or_default())
            .treasure(self.treasure.unwrap_or_default())
    }
}

#[derive(Debug, Args)]
pub(super) struct EndFlags {
    /// The start, counted from 0,0 at the top left
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    from: Option<Point>,
    /// The goal
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    to: Option<Point>,
}

impl EndFlags {
    pub(super) fn both(&self) -> [Option<Point>; 2] {
        [self.from, self.to]
    }

    /// Gives a file's maze a mouse's ends, where the user has named neither.
    pub(super) fn fit_to_a_mouse(&self, maze: &mut Maze) -> Option<String> {
        (self.both() == [None; 2]).then(|| fit_to_a_mouse(maze))?
    }
}

/// The flags that overrule what the reader would guess.
#[derive(Debug, Args)]
#[command(next_help_heading = "Reading a file")]
pub(super) struct ReadFlags {
    /// Read it as cells with walls between them, or as tiles that are each wall or floor
    #[arg(long = "as", value_name = "READING", value_parser = by_name::<Reading>())]
    reading: Option<Reading>,
    /// The characters that are wall; in a matrix of longer numbers, a list such as 10,11; in a
    /// picture, dark or light
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    wall: Option<String>,
    /// Swap wall and floor
    #[arg(long)]
    invert: bool,
}

impl ReadFlags {
    pub(super) fn options(&self, ends: [Option<Point>; 2]) -> ReadOptions {
        ReadOptions { reading: self.reading, wall: self.wall.clone(), invert: self.invert, ends }
    }
}

/// A file to read, and how.
#[derive(Debug, Args)]
pub(super) struct InputFlags {
    /// A maze as text, a matrix, a picture or JSON; - is standard input
    #[arg(value_hint = ValueHint::FilePath, help_heading = None::<&str>)]
    pub(super) file: PathBuf,
    #[command(flatten)]
    reading: ReadFlags,
    #[command(flatten)]
    pub(super) ends: EndFlags,
}

impl InputFlags {
    pub(super) fn open(&self, console: &Console) -> Result<(Maze, Snapshot)> {
        let options = self.reading.options(self.ends.both());
        let opened = import::open(&self.file, &options, console.stage("Reading")?)?;
        console.notes(opened.notes);
        Ok((opened.maze, opened.snapshot))
    }
}

/// Whether a path stands for standard input or output.
pub(super) fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}
