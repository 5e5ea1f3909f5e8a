//! `mazewright book`

use std::iter::zip;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::console::Console;
use super::flags::MAZE_HEADING;
use super::output::{EndPictureFlags, LayoutFlags, PRINT_HEADING};
use super::recipe_flags::{self, COMMON, RecipeFlags};
use super::target::{ForceFlag, Target};
use super::values::{self, by_name};
use crate::appearance::WallStyle;
use crate::book::plan::signature;
use crate::book::{Book, FillOptions, Mix, Preset, Printer, Section, plan};
use crate::draw::Thickness;
use crate::error::{Result, bail};
use crate::export::picture::EndPicture;
use crate::export::print::{OwnFont, PageLayout, Readers, Word};
use crate::file;
use crate::generate::fresh_seed;
use crate::import;
use crate::maze::options::{MASK, SEED};
use crate::maze::{Mask, Recipe, Shape};
use crate::names::counted;
use crate::seal::Subject;

const EXAMPLES: &str = "\
Examples:
  mazewright book --count 20 --title \"Rainy days\" -o mazes.pdf
  mazewright book --count 30 --difficulty easy-to-hard --shape square,hex,circle -o mazes.pdf
  mazewright book --count 12 --mask heart,star --per-page 2 --page letter -o mazes.pdf
  mazewright book --name Emma -o emma.pdf
  mazewright book --preset ages-7-10 --name Emma -o book.pdf --cover cover.pdf
  mazewright book --preset ages-4-6 --printer kdp --save-plan book.toml
  mazewright book book.toml -o book.pdf

Without --size, the difficulty and the page set the size of each puzzle.";

/// The flags that say what the puzzles are, which a plan and a preset say themselves.
fn puzzle_flags() -> impl Iterator<Item = &'static str> {
    let recipe = RecipeFlags::<COMMON>::options().into_iter().filter(|&option| option != SEED);
    let own = ["count", "per_page", "shape", "mask", "reveal", "difficulty"];
    recipe.map(|option| option.name).chain(own)
}

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct BookArgs {
    /// A plan to build the book from, as --save-plan writes it
    #[arg(value_name = "PLAN.toml", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = puzzle_flags(), conflicts_with_all = ["seed", "preset"])]
    plan: Option<PathBuf>,
    /// The PDF file to write
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(required_unless_present_any = ["save_plan", "cover", "json"])]
    output: Option<PathBuf>,
    /// How many puzzles
    #[arg(long, value_name = "N", value_parser = values::count, allow_negative_numbers = true)]
    #[arg(required_unless_present_any = ["plan", "preset", "name"])]
    count: Option<u32>,
    /// A whole book of 60 puzzles in five sections
    #[arg(long, value_name = "READERS", value_parser = by_name::<Readers>(), conflicts_with_all = puzzle_flags())]
    preset: Option<Readers>,
    /// Make the preset this child's own. Without a preset: one page with the name, and its answer
    #[arg(long, value_name = "NAME", conflicts_with_all = puzzle_flags(), conflicts_with = "plan")]
    name: Option<String>,
    /// Also write the cover, as one sheet with back, spine and front
    #[arg(long, value_name = "FILE.pdf", value_hint = ValueHint::FilePath)]
    cover: Option<PathBuf>,
    /// Print the count of pages, and each puzzle's level, size, length and corridor
    #[arg(long)]
    json: bool,
    /// Keep the book as a file that can be edited, and built again
    #[arg(long, value_name = "PLAN.toml", value_hint = ValueHint::FilePath)]
    save_plan: Option<PathBuf>,
    #[command(flatten)]
    force: ForceFlag,
    #[command(flatten)]
    layout: LayoutFlags,
    /// Puzzles to a page: 1, 2 or 4
    #[arg(long, value_name = "N", default_value_t = 1)]
    per_page: u32,
    #[command(flatten)]
    matter: FrontMatterFlags,
    #[command(flatten)]
    pictures: EndPictureFlags,
    #[command(flatten, next_help_heading = MAZE_HEADING)]
    recipe: RecipeFlags<COMMON>,
    /// The shapes that the puzzles cycle through; repeat it, or give a list
    #[arg(long, value_delimiter = ',', value_parser = by_name::<Shape>())]
    shape: Vec<Shape>,
    #[arg(long, value_name = "FILE|NAME", value_hint = ValueHint::FilePath)]
    #[arg(help = recipe_flags::help(MASK) + "; repeat it, or give a list")]
    mask: Vec<PathBuf>,
    /// Pictures or words that the solutions fill, given like masks
    #[arg(long, value_name = "FILE|NAME", conflicts_with = "mask", value_hint = ValueHint::FilePath)]
    reveal: Vec<PathBuf>,
    /// The puzzles' level, from 1 to 10 or easy, medium or hard; or a range, as in 3-8 or easy-to-hard
    #[arg(long, value_name = "LEVEL", value_parser = Mix::parse_levels)]
    difficulty: Option<[u8; 2]>,
    /// The styles of wall that the puzzles cycle through; repeat it, or give a list
    #[arg(long, value_delimiter = ',', value_parser = by_name::<WallStyle>())]
    style: Vec<WallStyle>,
}

/// What a book has besides its puzzles. Each overrules a plan or a preset.
#[derive(Debug, Args)]
#[command(next_help_heading = PRINT_HEADING)]
struct FrontMatterFlags {
    /// The name on the title page
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,
    /// The text of a copyright page
    #[arg(long, value_name = "TEXT")]
    copyright: Option<String>,
    /// The text of a page that tells how to play
    #[arg(long, value_name = "TEXT")]
    instructions: Option<String>,
    /// Print nothing on the back of a puzzle
    #[arg(long)]
    blank_backs: bool,
    /// A TrueType or OpenType font for all text
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    font: Option<PathBuf>,
    /// The thickness of the puzzles' walls, as in 0.8mm or 2pt
    #[arg(long, value_name = "WIDTH")]
    wall_thickness: Option<Thickness>,
    /// Hold the book to this printer's rules
    #[arg(long, value_name = "NAME", value_parser = by_name::<Printer>())]
    printer: Option<Printer>,
    /// A picture for the front of the cover, in place of a maze
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    cover_picture: Option<PathBuf>,
    /// A fixed word in your own language, as in puzzle=Rätsel; repeat it for others
    #[arg(long, value_name = "WORD=TEXT", value_parser = word)]
    word: Vec<(Word, String)>,
}

fn word(text: &str) -> Result<(Word, String)> {
    let Some((word, text)) = text.split_once('=') else { bail!("write it as in puzzle=Rätsel") };
    Ok((word.parse()?, text.to_owned()))
}

impl FrontMatterFlags {
    fn over(&self, mut book: Book) -> Result<Book> {
        book.layout.words.0.extend(self.word.iter().cloned());
        let picture = self.cover_picture.as_ref().map(|name| EndPicture::open(Path::new(""), name));
        let layout = PageLayout {
            font: self.font.clone().map(OwnFont::read).transpose()?.or(book.layout.font),
            wall: self.wall_thickness.map(Thickness::millimetres).or(book.layout.wall),
            ..book.layout
        };
        Ok(Book {
            layout,
            author: self.author.clone().unwrap_or(book.author),
            copyright: self.copyright.clone().unwrap_or(book.copyright),
            instructions: self.instructions.clone().unwrap_or(book.instructions),
            blank_backs: self.blank_backs || book.blank_backs,
            cover_picture: picture.transpose()?.or(book.cover_picture),
            printer: self.printer.or(book.printer),
            ..book
        })
    }
}

impl BookArgs {
    pub(super) fn run(&self, console: &Console) -> Result<()> {
        let pdf = self.output.as_deref().map(|path| Target::pdf(path, "a book")).transpose()?;
        let cover = self.cover.as_deref().map(|path| Target::pdf(path, "a cover")).transpose()?;
        self.check_outputs_differ()?;
        pdf.iter().try_for_each(|pdf| self.force.protect_document(pdf, Subject::Book))?;
        cover.iter().try_for_each(|pdf| self.force.protect_document(pdf, Subject::Cover))?;
        let seed = self.recipe.given.over(Recipe::new(0, 0).seed(fresh_seed())).seed;
        let is_random = !self.recipe.given.has(SEED) && self.plan.is_none();
        let book = self.book(seed, console)?;
        let inputs = || book.files().chain(self.mask_names()).chain(self.plan.as_deref());
        pdf.iter().chain(&cover).try_for_each(|pdf| self.force.protect_inputs(pdf, inputs()))?;
        if let Some(path) = &self.save_plan {
            let (target, mut text) = (Target::of(Some(path)), Vec::new());
            self.force.protect_inputs(&target, inputs())?;
            plan::write(&book, path, &mut text)?;
            let command = format!("{:?}", std::env::args_os().skip(1).collect::<Vec<_>>());
            if is_random {
                signature::sign(&mut text, &command);
            }
            if target.holds_other(|old| old == text || signature::is_signed(old, &command)) {
                self.force
                    .protect(path, "is not the plan that this command wrote, or has been edited")?;
            }
            target.write(console, |file| file.write(&mut |out| Ok(out.write_all(&text)?)))?;
        }
        match pdf {
            Some(pdf) => {
                let progress = console.stage("Making the book")?;
                pdf.write_and_warn(console, |out| book.write(out, progress))?;
            }
            None => console.warnings(book.obstacle()),
        }
        if let Some(cover) = cover {
            let progress = console.stage("Making the cover")?;
            cover.write_and_warn(console, |out| book.write_cover(out, progress))?;
        }
        if self.json {
            console.print_json(&book.report(console.stage("Measuring the book")?)?)?;
        }
        if is_random {
            console
                .say(&format!("{}, seed {seed}", counted(book.puzzles().count() as u64, "puzzle")));
        }
        Ok(())
    }

    fn check_outputs_differ(&self) -> Result<()> {
        let figures = self.json.then(|| PathBuf::from("-"));
        let outputs = [
            ("the book", &self.output),
            ("its plan", &self.save_plan),
            ("its cover", &self.cover),
            ("its figures", &figures),
        ];
        let outputs: Vec<_> =
            outputs.iter().filter_map(|(what, path)| Some((what, path.as_ref()?))).collect();
        for (index, (what, path)) in outputs.iter().enumerate() {
            if let Some((other, _)) =
                outputs[index + 1..].iter().find(|it| file::is_same_output(path, it.1))
            {
                bail!("{what} and {other} cannot both be {}", path.display());
            }
        }
        Ok(())
    }

    fn book(&self, seed: u64, console: &Console) -> Result<Book> {
        let (pictures, name) = (self.pictures.open()?, self.name.as_deref());
        let progress = console.stage("Choosing the puzzles")?;
        let preset = |readers| Preset { readers, name, seed, page: self.layout.page };
        let mut book = match (&self.plan, self.preset) {
            (Some(path), _) => {
                let (book, notes) = plan::read(path, progress)?;
                console.notes(notes);
                book
            }
            (_, Some(readers)) => preset(readers).book(progress)?,
            _ if name.is_some() => preset(Readers::SmallChildren).single_page(progress)?,
            _ => self.book_of_flags(seed, console)?,
        };
        book.layout = self.layout.over(book.layout);
        for section in &mut book.sections {
            for (own, given) in section.pictures.iter_mut().zip(&pictures) {
                *own = given.clone().or(own.take());
            }
        }
        if !self.style.is_empty() {
            let mut styles = self.style.iter().cycle();
            for section in &mut book.sections {
                section.mix.styles.clone_from(&self.style);
                zip(&mut section.puzzles, &mut styles)
                    .for_each(|(puzzle, &style)| puzzle.style = style);
            }
        }
        self.matter.over(book)
    }

    /// A book of one section, as the flags describe it.
    fn book_of_flags(&self, seed: u64, console: &Console) -> Result<Book> {
        let reveals = !self.reveal.is_empty();
        console.warnings(self.recipe.warning(reveals));
        let masks = self.mask_names().map(|name| import::open_mask(name).map(Some));
        let (shapes, masks) = (self.shape.clone(), masks.collect::<Result<_>>()?);
        let has_squares = self.shape.contains(&Shape::Square);
        let weave = if has_squares { self.recipe.values().weave } else { 0 };
        let styles =
            if self.style.is_empty() { vec![WallStyle::Lines] } else { self.style.clone() };
        let mix = Mix { shapes, masks, levels: self.difficulty, styles, weave };
        let options = FillOptions {
            count: self.count.unwrap_or(1),
            recipe: Recipe { reveals, ..Recipe::new(0, 0).seed(seed) },
            given: self.recipe.given.clone(),
        };
        let mut section = Section { per_page: self.per_page, mix, ..Section::default() };
        let (layout, progress) = (self.layout.layout(), console.stage("Choosing the puzzles")?);
        console.notes(section.fill_with(&options, &layout, progress)?);
        let subtitle = counted(options.count, "maze")
            + &match self.difficulty {
                Some([first, last]) if first < last => {
                    format!(", from level {first} to level {last}")
                }
                Some([level, _]) => format!(" at level {level}"),
                None => String::new(),
            };
        Ok(Book { layout, subtitle, sections: vec![section], ..Book::default() })
    }

    /// A name with commas is a list, unless it is words, or a file has that very name.
    fn mask_names(&self) -> impl Iterator<Item = &Path> {
        self.mask.iter().chain(&self.reveal).flat_map(|name| match name.to_str() {
            Some(list) if !name.exists() && !is_one_phrase(list) => {
                list.split(',').map(Path::new).collect()
            }
            _ => vec![name.as_path()],
        })
    }
}

/// As in `text:Hi, Emma`, and unlike `text:Emma,text:Noah`.
fn is_one_phrase(list: &str) -> bool {
    Mask::words_in(list).is_some() && list.split(',').skip(1).all(|part| part.starts_with(' '))
}
