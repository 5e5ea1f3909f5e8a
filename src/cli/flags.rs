//! The groups of flags that say which maze: how to make one, or how to read one.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::Console;
use super::recipe_flags::{COMMON, RecipeFlags};
use super::values::by_name;
use crate::error::Result;
use crate::generate::fresh_seed;
use crate::import::capitals::legible_mask;
use crate::import::{self, ReadOptions, Reading};
use crate::maze::options::{
    BRANCHING, CUT_CORNERS, GivenOptions, MAX_COST, REVEAL, SIZE, STARTS, TERRAIN, group,
};
use crate::maze::{Algorithm, Mask, Maze, Recipe, Shape};
use crate::playback::Snapshot;
use crate::program::fit_to_a_mouse;

pub(super) const MAZE_HEADING: &str = "Maze";

#[derive(Debug, Args)]
pub(super) struct DungeonFlags {
    #[command(flatten)]
    pub(super) options: RecipeFlags<{ group::DUNGEON }>,
    /// A room to place among the others, drawn as text with . for floor and # for rock; repeat it for more
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    room: Vec<PathBuf>,
}

impl DungeonFlags {
    /// An empty recipe but for the rooms that are drawn by hand.
    pub(super) fn base(&self) -> Result<Recipe> {
        let drawn_rooms =
            self.room.iter().map(|path| import::read_room(path)).collect::<Result<_>>()?;
        Ok(Recipe { drawn_rooms, ..Recipe::new(0, 0) })
    }
}
pub(super) type MoveFlags = RecipeFlags<{ group::MOVES }>;

impl<const GROUPS: u8> RecipeFlags<GROUPS> {
    /// A warning about a flag that another flag makes useless.
    pub(super) fn warning(&self, reveals: bool) -> Option<String> {
        self.warning_over(&Recipe::new(0, 0), reveals)
    }

    fn warning_over(&self, base: &Recipe, reveals: bool) -> Option<String> {
        let algorithm = self.values().algorithm;
        if reveals && algorithm != Algorithm::default() {
            return Some("--algorithm does nothing with --reveal, which has its own".to_owned());
        }
        if reveals && self.points() != [None; 2] {
            return Some("with --from or --to, the solution no longer fills the picture".into());
        }
        if self.given.has(CUT_CORNERS) && !self.values().movement.has_diagonals() {
            return Some("--cut-corners does nothing with --moves 4".to_owned());
        }
        if self.given.has(MAX_COST) && !self.given.has(TERRAIN) && base.terrain == 0 {
            return Some("--max-cost does nothing without --terrain".to_owned());
        }
        let tunings = [(BRANCHING, Algorithm::GrowingTree), (STARTS, Algorithm::Wilson)];
        let (option, own) =
            tunings.into_iter().find(|it| self.given.has(it.0) && algorithm != it.1)?;
        Some(format!("--{} does nothing to {algorithm}; it is for {own}", option.name))
    }

    /// Gives a file's maze a mouse's ends, where the user has named neither.
    pub(super) fn fit_to_a_mouse(&self, maze: &mut Maze) -> Option<String> {
        (self.points() == [None; 2]).then(|| fit_to_a_mouse(maze))?
    }
}

/// The flags for mazes of one shape, mask and difficulty.
#[derive(Debug, Args)]
#[command(next_help_heading = MAZE_HEADING)]
pub(super) struct MazeFlags {
    #[command(flatten)]
    pub(super) options: RecipeFlags<{ COMMON | group::OUTLINE | group::MOVES }>,
}

impl MazeFlags {
    /// `more` are the command's other options, which these flags overrule. The rest are the
    /// defaults that [`GivenOptions::settle`] takes.
    pub(super) fn recipe(
        &self,
        more: &[&GivenOptions],
        base: Recipe,
        default_size: impl FnOnce(Shape, Option<&Mask>) -> (u32, u32),
    ) -> Result<Recipe> {
        let all = more.iter().copied().chain([&self.options.given]);
        let given = all.fold(GivenOptions::default(), GivenOptions::and);
        // A size names one maze for good, as in a link. Without one, the lettering can be chosen too.
        let open = |name: &Path| match name.to_str().and_then(|it| it.strip_prefix(Mask::WORDS)) {
            Some(words) if !given.has(SIZE) && !name.exists() => {
                import::open_mask(legible_mask(words, false).as_ref())
            }
            _ => import::open_mask(name),
        };
        let mask = self.options.mask.as_deref().map(open).transpose()?;
        Ok(given.settle(Recipe { mask, ..base }.seed(fresh_seed()), default_size))
    }

    /// The file that the mask or the hidden picture may be.
    pub(super) fn file(&self) -> Option<&Path> {
        let name = self.options.mask.as_deref()?;
        Some(name.to_str().map_or(name, |name| Mask::bare(name).as_ref()))
    }

    pub(super) fn warning(&self) -> Option<String> {
        self.warning_over(&Recipe::new(0, 0))
    }

    /// For a command with defaults of its own.
    pub(super) fn warning_over(&self, base: &Recipe) -> Option<String> {
        self.options.warning_over(base, self.options.given.has(REVEAL))
    }
}

/// The flags that overrule what the reader would guess.
#[derive(Debug, Args)]
#[command(next_help_heading = "Reading a file")]
pub(super) struct ReadFlags {
    /// Read it as cells with walls between them, as tiles that are each wall or floor, or as
    /// the costs of tiles, from 1 to 9, where 0 and below are walls
    #[arg(long = "as", value_name = "READING", value_parser = by_name::<Reading>())]
    pub(super) reading: Option<Reading>,
    /// The characters that are wall; in a matrix of longer numbers, a list such as 10,11; in a
    /// picture, dark or light
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    wall: Option<String>,
    /// Swap wall and floor
    #[arg(long)]
    invert: bool,
}

impl ReadFlags {
    /// `given` may have the ends and the moves.
    pub(super) fn options(&self, given: &GivenOptions) -> ReadOptions {
        let (ends, movement) = (given.over(Recipe::new(0, 0)).fixed_ends, given.movement());
        let Self { reading, ref wall, invert } = *self;
        ReadOptions { reading, wall: wall.clone(), invert, ends, movement }
    }
}

/// A file to read, and how.
#[derive(Debug, Args)]
pub(super) struct InputFlags {
    /// A maze as text, a matrix, a picture or JSON; - is standard input
    #[arg(value_hint = ValueHint::FilePath, help_heading = None::<&str>)]
    pub(super) file: PathBuf,
    #[command(flatten)]
    pub(super) reading: ReadFlags,
    #[command(flatten)]
    pub(super) ends: RecipeFlags<{ group::POINTS | group::MOVES }>,
}

impl InputFlags {
    pub(super) fn open(&self, console: &Console) -> Result<(Maze, Snapshot)> {
        let options = self.reading.options(&self.ends.given);
        console.warnings(self.ends.warning(false));
        let opened = import::open(&self.file, &options, console.stage("Reading")?)?;
        console.notes(opened.notes);
        Ok((opened.maze, opened.snapshot))
    }
}

/// Whether a path stands for standard input or output.
pub(super) fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}
