//! The flags that say how a maze is written, and the place that it goes to.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::Console;
use super::flags::is_dash;
use super::signals;
use super::values::{by_name, described, names_of};
use crate::error::{Error, Result};
use crate::formats::animation::Animation;
use crate::formats::picture::{Style, parse_colour};
use crate::formats::print::{Layout, PageSize};
use crate::formats::{Export, ExportOptions, Format, file};
use crate::maze::Maze;
use crate::maze::grid::Cell;
use crate::names::Named;
use crate::palette::Rgb;
use crate::solve::Solver;
use crate::tiles::{Look, StripSource};

const PICTURE_HEADING: &str = "Pictures and tiles";

#[derive(Debug, Args)]
pub(super) struct ExportFlags {
    /// What to write [default: by the file's extension, else blocks]
    #[arg(long, value_parser = described(Format::purpose))]
    pub(super) format: Option<Format>,
    #[command(flatten)]
    style: StyleFlags,
    #[command(flatten)]
    tiles: TileFlags,
    #[command(flatten)]
    layout: LayoutFlags,
}

#[derive(Debug, Args)]
#[command(next_help_heading = PICTURE_HEADING)]
struct StyleFlags {
    /// The size of a cell
    #[arg(long, value_name = "PIXELS")]
    cell_size: Option<u32>,
    /// The thickness of a wall
    #[arg(long, value_name = "PIXELS")]
    wall_thickness: Option<u32>,
    /// The colour of the walls, as a name or as RRGGBB
    #[arg(long, alias = "wall-color", value_name = "COLOUR", value_parser = parse_colour)]
    wall_colour: Option<Rgb>,
    /// The colour of the floor
    #[arg(long, alias = "floor-color", value_name = "COLOUR", value_parser = parse_colour)]
    floor_colour: Option<Rgb>,
    /// The colour of the solution
    #[arg(long, alias = "path-color", value_name = "COLOUR", value_parser = parse_colour)]
    path_colour: Option<Rgb>,
    /// How long a gif plays
    #[arg(long, value_name = "SECONDS", default_value_t = Animation::default().seconds)]
    #[arg(allow_negative_numbers = true)]
    duration: f32,
}

#[derive(Debug, Args)]
#[command(next_help_heading = PICTURE_HEADING)]
pub(super) struct TileFlags {
    #[arg(long, value_name = "STRIP", value_hint = ValueHint::FilePath)]
    #[arg(help = format!("Draw with tiles: a PNG strip, or one of {}", names_of::<Look>()))]
    tiles: Option<PathBuf>,
    /// The open sides of each tile of a strip in another order, as in NS,ES,W,NEW,NESW
    #[arg(long, value_name = "SIDES", requires = "tiles")]
    tile_order: Option<String>,
}

impl TileFlags {
    pub(super) fn source(&self) -> Option<StripSource> {
        self.tiles.as_deref().map(|name| StripSource::named(name, self.tile_order.clone()))
    }
}

#[derive(Debug, Args)]
#[command(next_help_heading = "PDF")]
pub(super) struct LayoutFlags {
    /// The title to print
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The paper: a4, letter, or a size such as 6x9in or 150x200mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    page: Option<PageSize>,
    /// Leave out the small print that makes each maze again
    #[arg(long)]
    no_recipe: bool,
}

impl LayoutFlags {
    pub(super) fn layout(&self) -> Layout {
        Layout {
            title: self.title.clone().unwrap_or_default(),
            page: self.page.unwrap_or(Layout::default().page),
            show_recipe: !self.no_recipe,
        }
    }
}

impl ExportFlags {
    /// `solver` is the one whose run a gif records.
    pub(super) fn options(
        &self,
        target: &Target,
        solver: Option<Solver>,
        console: &Console,
    ) -> Result<ExportOptions> {
        let format = self.format.map_or_else(|| target.format(), Ok)?;
        console.warnings(self.idle_flags(format));
        let (flags, plain) = (&self.style, Style::default());
        let style = Style {
            cell_size: flags.cell_size,
            wall_thickness: flags.wall_thickness,
            wall: flags.wall_colour.unwrap_or(plain.wall),
            floor: flags.floor_colour.unwrap_or(plain.floor),
            path: flags.path_colour.unwrap_or(plain.path),
        };
        Ok(ExportOptions {
            format,
            strip: self.tiles.source().map(|source| source.load()).transpose()?,
            style,
            layout: self.layout.layout(),
            animation: Animation { solver, seconds: flags.duration },
        })
    }

    /// A warning for each flag that was given and that changes nothing in `format`.
    fn idle_flags(&self, format: Format) -> Vec<String> {
        use Format::{Gif, Level, Pdf, Png, Svg, Tmx};
        let (style, layout, is_tiled) = (&self.style, &self.layout, self.tiles.tiles.is_some());
        let pictures = &[Png, Svg, Gif][..];
        // A strip brings its own walls and floor.
        let plain = if is_tiled { &[Svg, Gif] } else { pictures };
        let has_duration = style.duration.total_cmp(&Animation::default().seconds).is_ne();
        let flags = [
            ("--tiles", is_tiled, &[Png, Tmx, Level][..]),
            ("--cell-size", style.cell_size.is_some(), pictures),
            ("--path-colour", style.path_colour.is_some(), pictures),
            ("--wall-thickness", style.wall_thickness.is_some(), plain),
            ("--wall-colour", style.wall_colour.is_some(), plain),
            ("--floor-colour", style.floor_colour.is_some(), plain),
            ("--duration", has_duration, &[Gif]),
            ("--title", layout.title.is_some(), &[Pdf]),
            ("--page", layout.page.is_some(), &[Pdf]),
            ("--no-recipe", layout.no_recipe, &[Pdf]),
        ];
        let what = if is_tiled && format == Png { "a png of tiles" } else { format.name() };
        let idle =
            flags.into_iter().filter(|(_, given, takers)| *given && !takers.contains(&format));
        idle.map(|(flag, _, takers)| {
            let takers: Vec<_> = takers.iter().map(|taker| taker.name()).collect();
            format!("{flag} does nothing to {what}; it is for {}", takers.join(", "))
        })
        .collect()
    }
}

/// The flags that put a solution into a maze that is written.
#[derive(Debug, Args)]
pub(super) struct SolutionFlags {
    /// Draw the solution in
    #[arg(long)]
    solution: bool,
    /// Whose path --solution draws, and whose run a gif shows in place of the generator's
    #[arg(long, value_name = "NAME", value_parser = by_name::<Solver>())]
    pub(super) solver: Option<Solver>,
}

impl SolutionFlags {
    /// The path to draw; empty for none.
    pub(super) fn path(&self, maze: &Maze, console: &Console) -> Result<Vec<Cell>> {
        if !self.solution {
            return Ok(Vec::new());
        }
        let solution = self.solver.unwrap_or_default().solve(maze, console.stage("Solving")?)?;
        if solution.cells.is_empty() {
            console.warnings([format!("there is no path to draw: {}", solution.verdict())]);
        }
        Ok(solution.cells)
    }
}

/// Where a result goes.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Target {
    StandardOutput,
    File(PathBuf),
}

impl Target {
    pub(super) fn of(path: Option<&Path>) -> Self {
        path.filter(|path| !is_dash(path))
            .map_or(Self::StandardOutput, |path| Self::File(path.to_owned()))
    }

    /// The format that its name asks for.
    pub(super) fn format(&self) -> Result<Format> {
        let Self::File(path) = self else { return Ok(Format::default()) };
        Format::of_path(path).map_err(|error| {
            Error::invalid(format!("{}: {error}, as the extension or as --format", path.display()))
        })
    }

    /// Refuses, before the work is done, what is sure to fail after it.
    pub(super) fn check(&self, format: Format) -> Result<()> {
        let fault = match self {
            Self::StandardOutput if format.is_binary() && io::stdout().is_terminal() => {
                format!("{format} is not text; name a file for it, or send it down a pipe")
            }
            Self::StandardOutput => return Ok(()),
            Self::File(path) if path.is_dir() => {
                format!("cannot write {}: it is a folder", path.display())
            }
            Self::File(path) => match path.parent() {
                Some(folder) if folder != Path::new("") && !folder.is_dir() => format!(
                    "cannot write {}: there is no folder {}",
                    path.display(),
                    folder.display()
                ),
                _ => return Ok(()),
            },
        };
        Err(Error::Invalid(fault))
    }

    /// Writes a maze, and gives the warnings for the user.
    pub(super) fn export(&self, export: &Export, console: &Console) -> Result<Vec<String>> {
        match self {
            Self::StandardOutput => console.print(|out| export.write(out)),
            Self::File(path) => saving(path, || export.save(path)),
        }
    }
}

/// Runs `save` so that a signal leaves no temporary file beside `path`.
pub(super) fn saving<T>(path: &Path, save: impl FnOnce() -> T) -> T {
    // A pipe or a device has none, and can block for ever, so there a signal is not put off.
    if file::is_stream(path) { save() } else { signals::deferred(save) }
}
