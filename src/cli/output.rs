//! The flags that say how a maze is written.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::Console;
use super::lesson::LessonFlags;
use super::recipe_flags::RecipeFlags;
use super::target::{ForceFlag, Target};
use super::values::{self, names_of, parse_colour};
use crate::appearance::WallStyle;
use crate::appearance::palette::Rgb;
use crate::draw::Thickness;
use crate::error::{Result, bail};
use crate::export::ExportOptions;
use crate::export::animation::Animation;
use crate::export::overwrite::Guard;
use crate::export::picture::{ClipArt, EndPicture, EndPictures, Style};
use crate::export::print::{PageLayout, PageSize};
use crate::format::{Capability, Format};
use crate::import::StripSource;
use crate::maze::Maze;
use crate::maze::options::{CORRIDOR, group};
use crate::message::Control;
use crate::names::Named;
use crate::playback::Snapshot;
use crate::tiles::Look;
use crate::workbench::DrawnPath;

const PICTURE_HEADING: &str = "Pictures and tiles";
pub(super) const PRINT_HEADING: &str = "Printing";

#[derive(Debug, Args)]
pub(super) struct ExportFlags {
    /// What to write [default: by the file's extension, else blocks]
    #[arg(long, value_parser = values::format())]
    pub(super) format: Option<Format>,
    #[command(flatten)]
    pub(super) force: ForceFlag,
    #[command(flatten)]
    pub(super) lesson: LessonFlags,
    #[command(flatten)]
    style: StyleFlags,
    #[command(flatten)]
    pub(super) tiles: TileFlags,
    #[command(flatten)]
    pictures: EndPictureFlags,
    #[command(flatten)]
    layout: LayoutFlags,
}

#[derive(Debug, Args)]
#[command(next_help_heading = PICTURE_HEADING)]
struct StyleFlags {
    #[command(flatten)]
    walls: WallStyleFlag,
    /// The size of a cell
    #[arg(long, value_name = "PIXELS")]
    cell_size: Option<u32>,
    /// The thickness of a wall, in pixels or as in 0.8mm
    #[arg(long, value_name = "WIDTH")]
    wall_thickness: Option<Thickness>,
    /// The colour of the walls, as a name or as RRGGBB
    #[arg(long, alias = "wall-color", value_name = "COLOUR", value_parser = parse_colour)]
    wall_colour: Option<Rgb>,
    /// The colour of the floor
    #[arg(long, alias = "floor-color", value_name = "COLOUR", value_parser = parse_colour)]
    floor_colour: Option<Rgb>,
    /// The colour of the solution
    #[arg(long, alias = "path-color", value_name = "COLOUR", value_parser = parse_colour)]
    path_colour: Option<Rgb>,
    /// How long a gif plays [default: 10]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    duration: Option<f32>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = PICTURE_HEADING)]
pub(super) struct WallStyleFlag {
    /// Thin walls, rounded walls, or passages as outlined tubes [default: lines]
    #[arg(long, value_parser = values::by_name::<WallStyle>())]
    pub(super) style: Option<WallStyle>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = PICTURE_HEADING)]
pub(super) struct TileFlags {
    #[arg(long, value_name = "STRIP", value_hint = ValueHint::FilePath)]
    #[arg(help = format!("Draw with tiles: a PNG strip, a Tiled .tsx file, or one of {}", names_of::<Look>()))]
    tiles: Option<PathBuf>,
    /// The open sides of each tile of a strip in another order, as in NS,ES,W,NEW,NESW. For a
    /// .tsx file, the terrains of the floor and the wall, as in Grass,Stone
    #[arg(long, value_name = "SIDES", requires = "tiles")]
    tile_order: Option<String>,
    #[command(flatten)]
    pub(super) recipe: RecipeFlags<{ group::TILES }>,
}

impl TileFlags {
    /// Applies `--corridor` to a maze from a file.
    pub(super) fn widen(&self, maze: &mut Maze) -> Result<()> {
        let corridor = self.recipe.given.has(CORRIDOR).then(|| self.recipe.values().corridor);
        corridor.map_or(Ok(()), |corridor| maze.set_corridor(corridor))
    }

    pub(super) fn source(&self) -> Option<StripSource> {
        self.tiles.as_deref().map(|name| StripSource::named(name, self.tile_order.clone()))
    }
}

#[derive(Debug, Args)]
#[command(next_help_heading = PRINT_HEADING)]
pub(super) struct EndPictureFlags {
    #[arg(long, value_name = "FILE|NAME", value_hint = ValueHint::FilePath)]
    #[arg(help = format!("A picture at the start: an SVG or PNG file, or one of {}", names_of::<ClipArt>()))]
    start_picture: Option<PathBuf>,
    /// A picture at the goal
    #[arg(long, value_name = "FILE|NAME", value_hint = ValueHint::FilePath)]
    goal_picture: Option<PathBuf>,
}

impl EndPictureFlags {
    pub(super) fn open(&self) -> Result<EndPictures> {
        let open = |name: &PathBuf| EndPicture::open(Path::new(""), name);
        let [start, goal] = [&self.start_picture, &self.goal_picture]
            .map(|name| name.as_ref().map(open).transpose());
        Ok([start?, goal?])
    }
}

#[derive(Debug, Args)]
#[command(next_help_heading = PRINT_HEADING)]
pub(super) struct LayoutFlags {
    /// The title to print
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The paper: a4, letter, a2, or a size such as 6x9in or 50x70cm [default: a4]
    #[arg(long, value_name = "SIZE")]
    pub(super) page: Option<PageSize>,
    /// Leave out the small print that makes each maze again
    #[arg(long)]
    no_recipe: bool,
}

impl LayoutFlags {
    pub(super) fn layout(&self) -> PageLayout {
        self.over(PageLayout::default())
    }

    /// `base`, with what the flags say in its place.
    pub(super) fn over(&self, base: PageLayout) -> PageLayout {
        PageLayout {
            title: self.title.clone().unwrap_or(base.title),
            page: self.page.unwrap_or(base.page),
            show_recipe: base.show_recipe && !self.no_recipe,
            ..base
        }
    }
}

impl ExportFlags {
    /// Refuses a target that cannot be written, or that would replace the strip or `input`.
    pub(super) fn check(
        &self,
        target: &Target,
        options: &ExportOptions,
        input: Option<&Path>,
    ) -> Result<()> {
        let tileset = options.strip.iter().flat_map(|strip| &strip.tileset);
        let pictures = tileset.flat_map(|tileset| &tileset.pictures).map(PathBuf::as_path);
        let at_ends = options.style.pictures.iter().flatten().filter_map(EndPicture::file);
        let inputs = input.into_iter().chain(self.tiles.tiles.as_deref());
        self.force.protect_inputs(target, inputs.chain(pictures).chain(at_ends))?;
        target.check(options.format)
    }

    /// Sets what the flags and a file's own snapshot have it show.
    pub(super) fn show(&self, saved: Snapshot, options: &mut ExportOptions) -> Result<()> {
        options.snapshot = self.lesson.written_over(saved)?;
        options.animation.solver =
            options.animation.solver.take().or(options.snapshot.lanes().into_iter().next());
        if options.is_slide() {
            self.widen_page(options);
        }
        Ok(())
    }

    /// Turns the page to landscape, unless the user has chosen a page.
    pub(super) fn widen_page(&self, options: &mut ExportOptions) {
        let wide =
            if options.last_step.is_some() { PageSize::SCREEN } else { PageSize::A4.turned() };
        options.layout.page = self.layout.page.unwrap_or(wide);
    }

    pub(super) fn options(&self, target: &Target, console: &Console) -> Result<ExportOptions> {
        let format = self.format.map_or_else(|| target.format(), Ok)?;
        if self.lesson.last_step().is_some() && format != Format::Pdf {
            bail!("{format} holds one step; a range of steps is for a pdf");
        }
        console.warnings(self.idle_flags(format));
        let (flags, plain) = (&self.style, Style::default());
        let print_size = self.layout.page.filter(|_| matches!(format, Format::Png | Format::Svg));
        let style = Style {
            walls: flags.walls.style.unwrap_or_default(),
            cell_size: flags.cell_size,
            wall_thickness: flags.wall_thickness.map(|wall| wall.pixels(print_size.is_some())),
            wall: flags.wall_colour,
            floor: flags.floor_colour,
            path: flags.path_colour.unwrap_or(plain.path),
            print_size: print_size.map(PageSize::size),
            pictures: self.pictures.open()?,
        };
        let mut options = ExportOptions {
            format,
            snapshot: Snapshot::default(),
            last_step: self.lesson.last_step(),
            guard: self.force.guard().map(|guard| Guard {
                format_given: self.format.is_some(),
                caption_given: self.lesson.caption.is_some(),
                ..guard
            }),
            strip: self.tiles.source().map(|source| source.load()).transpose()?,
            style,
            layout: PageLayout {
                wall: flags.wall_thickness.map(Thickness::millimetres),
                ..self.layout.layout()
            },
            animation: Animation {
                solver: self.lesson.solvers().first().copied().map(Into::into),
                seconds: flags.duration.unwrap_or(Animation::default().seconds),
            },
        };
        let warnings = options.strip.iter().flat_map(|strip| &strip.warnings);
        console.warnings(warnings.map(|warning| warning.worded(Control::flag)));
        self.show(Snapshot::default(), &mut options).map(|()| options)
    }

    /// A warning for each flag that was given and that changes nothing in `format`.
    fn idle_flags(&self, format: Format) -> Vec<String> {
        use Capability as Can;
        let (style, layout, lesson) = (&self.style, &self.layout, &self.lesson);
        let (is_tiled, is_race) = (self.tiles.tiles.is_some(), lesson.solvers().len() > 1);
        let is_slide = format.has(Can::Slide)
            && (lesson.step().is_some() || lesson.caption.is_some() || is_race);
        // A slide has a layout of its own, and a strip has its own walls and floor.
        let slide = is_slide.then_some(Can::Slide);
        let strip = (is_tiled && !is_slide).then_some(Can::Tiles);
        let (walls, page) =
            if is_slide { (Can::Style, Can::Heading) } else { (Can::WallThickness, Can::Printing) };
        let EndPictureFlags { start_picture, goal_picture } = &self.pictures;
        // Each flag, whether it is given, what it needs, and what overrides it.
        let flags = [
            ("--tiles", is_tiled, Can::Tiles, slide),
            ("--step", lesson.step().is_some(), Can::Snapshot, None),
            ("--caption", lesson.caption.is_some(), Can::Snapshot, None),
            ("a second --solver", is_race, Can::Snapshot, None),
            ("--cell-size", style.cell_size.is_some(), Can::Style, None),
            ("--path-colour", style.path_colour.is_some(), Can::Style, None),
            ("--wall-thickness", style.wall_thickness.is_some(), walls, strip),
            ("--wall-colour", style.wall_colour.is_some(), Can::Style, strip),
            ("--floor-colour", style.floor_colour.is_some(), Can::Style, strip),
            ("--style", style.walls.style.is_some(), Can::Printing, strip),
            ("--duration", style.duration.is_some(), Can::Duration, None),
            ("--title", layout.title.is_some(), Can::Heading, None),
            ("--page", layout.page.is_some(), page, strip),
            ("--start-picture", start_picture.is_some(), Can::Printing, slide.or(strip)),
            ("--goal-picture", goal_picture.is_some(), Can::Printing, slide.or(strip)),
            ("--no-recipe", layout.no_recipe, Can::Heading, None),
        ];
        let what = match format {
            _ if is_slide => "a picture of a step",
            Format::Png if is_tiled => "a png of tiles",
            Format::Gif if is_tiled => "a gif of tiles",
            _ => format.name(),
        };
        let warning = |(flag, given, needs, unless): (_, bool, Capability, Option<_>)| {
            let takers = needs.formats().iter().filter(|it| !unless.is_some_and(|by| it.has(by)));
            let takers: Vec<_> = takers.map(|taker| taker.name()).collect();
            let advice = if takers.is_empty() { "" } else { "; it is for " };
            (given && !takers.contains(&format.name()))
                .then(|| format!("{flag} does nothing to {what}{advice}{}", takers.join(", ")))
        };
        flags.into_iter().filter_map(warning).collect()
    }
}

/// The flags that put a solution into a maze that is written.
#[derive(Debug, Args)]
pub(super) struct SolutionFlags {
    /// Draw the solution in, as --solver finds it
    #[arg(long)]
    solution: bool,
}

impl SolutionFlags {
    pub(super) fn path(&self, options: &ExportOptions) -> DrawnPath {
        if self.solution {
            DrawnPath::FoundBy(options.animation.solver.clone())
        } else {
            DrawnPath::None
        }
    }
}
