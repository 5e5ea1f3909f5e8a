//! Reading a plan.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use toml::de::DeTable;

use super::comments::{self, END_OF_PUZZLES, HEADER, Owner};
use super::stored::{self, FILES, MASKS, MAZES};
use super::table::{PlanTable, at, line_number, number, switch};
use super::{NO_LEVEL, NO_MASK, VERSION, folder_of, version1};
use crate::appearance::WallStyle;
use crate::book::pages::{check_count, check_grids, check_per_page};
use crate::book::{Book, Mix, Puzzle, Section};
use crate::draw::Thickness;
use crate::error::{Error, Result, bail, invalid, over_limit};
use crate::export::picture::EndPicture;
use crate::export::print::{OwnFont, PageLayout, PageSize, Word, Words};
use crate::file::{read_at_most, read_whole};
use crate::format::Format;
use crate::generate::CheckedRecipe;
use crate::import::{ReadOptions, from_bytes, mask_name_of_version_1, open_mask_in};
use crate::job::Progress;
use crate::json;
use crate::limits;
use crate::maze::options::{self, GivenOptions, Kind, MASK, REVEAL, SEED, SIZE, WEAVE};
use crate::maze::{Layout, Mask, Maze, Recipe};
use crate::message::printable;
use crate::names::Named;

/// The notes name the files that differ from the plan's copies of them.
pub(crate) fn read(path: &Path, progress: &Progress) -> Result<(Book, Vec<String>)> {
    let bytes = read_at_most(path, limits::PLAN)?;
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    if is_garbled {
        bail!("{}: it is not UTF-8 text; save it as UTF-8", path.display());
    }
    let read = || {
        if toml_parser::Source::new(&text).lex().nth(limits::PLAN_TOKENS).is_some() {
            let most = limits::PLAN_TOKENS;
            return Err(over_limit!("a plan can have {most} words and signs, and this has more"));
        }
        let document = DeTable::parse(&text).map_err(|error| syntax_error(&text, &error))?;
        let mut top = PlanTable::new(&text, 0, document.get_ref());
        let mut reader = PlanReader::new(&mut top, folder_of(path), progress)?;
        let mut book = reader.book(&mut top)?;
        reader.make_missing_mazes(&mut book)?;
        comments::attach(&text, reader.owners, &mut book);
        Ok((book, reader.notes))
    };
    read().or_else(|error: Error| {
        progress.check().and(Err(error.in_file(&path.display().to_string())))
    })
}

/// A TOML error, with advice for the mistakes that are easy to make by hand.
fn syntax_error(text: &str, error: &toml::de::Error) -> Error {
    let offset = error.span().unwrap_or_default().start;
    let line = text.lines().nth(line_number(text, offset) - 1).unwrap_or_default();
    let advice = match line.trim() {
        "[section]" => "; write [[section]], with two brackets",
        line if line.contains(['“', '”', '‘', '’']) => "; use straight quotes (\")",
        line if line.contains('\\') => "; write / in the names of files",
        _ => "",
    };
    at(text, offset, format!("{}{advice}", error.message()))
}

struct PlanReader<'a> {
    version: u32,
    folder: &'a Path,
    mazes: Option<PlanTable<'a>>,
    mask_copies: Option<PlanTable<'a>>,
    file_copies: Option<PlanTable<'a>>,
    /// By name, so that each is read once.
    masks: BTreeMap<String, Mask>,
    /// Where each thing that can have comments stands.
    owners: Vec<(Range<usize>, Owner)>,
    /// Each puzzle with no stored maze: its section and place, its recipe and its look.
    missing: Vec<([usize; 2], Recipe, Look)>,
    notes: Vec<String>,
    progress: &'a Progress,
}

/// All that a puzzle's line says besides its maze.
struct Look {
    label: String,
    style: WallStyle,
    is_turned: bool,
    is_kept: bool,
}

impl Look {
    const KEYS: [&str; 4] = ["label", "style", "turned", "keep"];

    fn read(table: &mut PlanTable) -> Result<Self> {
        Ok(Self {
            label: table.text("label")?,
            style: table.value("style", str::parse)?.unwrap_or_default(),
            is_turned: table.value("turned", switch)?.unwrap_or_default(),
            is_kept: table.value("keep", switch)?.unwrap_or_default(),
        })
    }

    fn with(self, maze: Maze) -> Puzzle {
        let Self { label, style, is_turned, is_kept } = self;
        let is_kept = is_kept || maze.recipe.is_none();
        Puzzle { style, is_turned, is_kept, ..Puzzle::new(maze, label) }
    }
}

fn words(top: &mut PlanTable) -> Result<Words> {
    let mut words = Words::default();
    for mut table in top.tables("words")? {
        for &word in Word::ALL {
            let text = table.value(word.name(), |text| Ok(text.to_owned()))?;
            words.0.extend(text.map(|text| (word, text)));
        }
        table.finish()?;
    }
    Ok(words)
}

fn look_up<T>(
    table: Option<&PlanTable>,
    name: &str,
    parse: impl FnOnce(&str) -> Result<T>,
) -> Result<Option<T>> {
    table.map_or(Ok(None), |table| table.look_up(name, parse))
}

impl<'a> PlanReader<'a> {
    fn new(top: &mut PlanTable<'a>, folder: &'a Path, progress: &'a Progress) -> Result<Self> {
        let version = top.value("version", |text| match number(text)? {
            0 => bail!("there is no version 0"),
            version @ 1..=VERSION => Ok(version),
            newer => bail!(
                "version {newer} is newer than this Mazewright, which reads version {VERSION}"
            ),
        })?;
        let no_version = top.error(format!("a book plan begins with version = {VERSION}"));
        Ok(Self {
            version: version.ok_or(no_version)?,
            folder,
            mazes: top.tables(MAZES)?.pop(),
            mask_copies: top.tables(MASKS)?.pop(),
            file_copies: top.tables(FILES)?.pop(),
            masks: BTreeMap::new(),
            owners: Vec::new(),
            missing: Vec::new(),
            notes: Vec::new(),
            progress,
        })
    }

    fn book(&mut self, top: &mut PlanTable) -> Result<Book> {
        let font = |name: &str| (!name.is_empty()).then(|| self.font(name)).transpose();
        let layout = PageLayout {
            title: top.text("title")?,
            page: top.value("page", str::parse)?.unwrap_or(PageSize::A4),
            show_recipe: top.value("small_print", switch)?.unwrap_or_default(),
            wall: top.value("wall_thickness", str::parse)?.map(Thickness::millimetres),
            font: top.value("font", font)?.flatten(),
            readers: top.value("readers", str::parse)?.unwrap_or_default(),
            words: words(top)?,
        };
        let mut book = Book {
            subtitle: top.text("subtitle")?,
            author: top.text("author")?,
            copyright: top.text("copyright")?,
            instructions: top.text("instructions")?,
            blank_backs: top.value("blank_backs", switch)?.unwrap_or_default(),
            printer: top.value("printer", str::parse)?,
            cover_picture: top.value("cover_picture", |name| self.picture(name))?,
            layout,
            ..Book::default()
        };
        let sections = top.tables("section")?;
        top.finish()?;
        let lines = top.spans().filter(|(key, _)| !["section", MAZES, MASKS, FILES].contains(key));
        self.owners.extend(lines.map(|(key, span)| (span, Owner::Top(key))));
        for (index, mut table) in sections.into_iter().enumerate() {
            book.sections.push(self.section(&mut table, index, &book.layout)?);
            let count = book.puzzles().count() + self.missing.len();
            check_count(count.max(1)).map_err(|error| table.error(error))?;
        }
        Ok(book)
    }

    fn section(
        &mut self,
        table: &mut PlanTable,
        index: usize,
        layout: &PageLayout,
    ) -> Result<Section> {
        let mut picture = |key| table.value(key, |name| self.picture(name));
        let pictures = [picture("start_picture")?, picture("goal_picture")?];
        let mask =
            |name: &str| (!name.eq_ignore_ascii_case(NO_MASK)).then(|| self.mask(name)).transpose();
        let (shapes, masks) = (table.list("shapes", str::parse)?, table.list("masks", mask)?);
        let levels = |text: &str| {
            (!text.eq_ignore_ascii_case(NO_LEVEL)).then(|| Mix::parse_levels(text)).transpose()
        };
        let levels = table.value("difficulty", levels)?.unwrap_or(Some(Mix::USUAL_LEVELS));
        let mut styles = table.list("styles", str::parse)?;
        styles.extend(styles.is_empty().then_some(WallStyle::Lines));
        let weave = |text: &str| {
            let mut recipe = Recipe::new(0, 0);
            WEAVE.set(&mut recipe, text).map(|()| recipe.weave)
        };
        let weave = table.value("weave", weave)?.unwrap_or(0);
        let mut section = Section {
            title: table.text("title")?,
            per_page: table.value("per_page", |text| check_per_page(number(text)?))?.unwrap_or(1),
            pictures,
            varies_pictures: table.value("varied_pictures", switch)?.unwrap_or_default(),
            mix: Mix { shapes, masks, levels, styles, weave },
            ..Section::default()
        };
        let (count, seed) = (table.value("count", number)?, table.value("seed", number)?);
        let listed = table.tables("puzzles")?;
        table.finish()?;
        let fill = if self.version == 1 { version1::fill } else { Section::fill };
        let filled = match (count, seed, &listed[..]) {
            (None, None, _) => Ok(()),
            (Some(count), Some(seed), []) => fill(&mut section, count, seed, layout, self.progress),
            (_, None, []) => Err(invalid!("a section needs both a count and a seed; add seed = 1")),
            _ => Err(invalid!("a section has either its puzzles, or a count and a seed")),
        };
        filled.map_err(|error| table.error(error))?;
        self.add_owners(table, index);
        for (place, mut table) in listed.into_iter().enumerate() {
            self.progress.check()?;
            section.puzzles.extend(self.puzzle(&mut table, [index, place])?);
            self.owners.push((table.span(), Owner::Puzzle(index, place)));
        }
        Ok(section)
    }

    fn add_owners(&mut self, section: &PlanTable, index: usize) {
        let mut add = |span, key| self.owners.push((span, Owner::Section(index, key)));
        add(section.span().start..section.span().start, HEADER);
        for (key, span) in section.spans() {
            match key {
                // Saving lists the puzzles in their place.
                "count" | "seed" => add(span, "puzzles"),
                "puzzles" if section.is_bracketed(key) => {
                    add(span.start..span.start, key);
                    add(span.end - 1..span.end, END_OF_PUZZLES);
                }
                "puzzles" => {}
                _ => add(span, key),
            }
        }
    }

    /// `None` if its maze is still to be made.
    fn puzzle(&mut self, table: &mut PlanTable, place: [usize; 2]) -> Result<Option<Puzzle>> {
        let look = Look::read(table)?;
        let open = |text: &str| from_bytes(text.as_bytes(), &ReadOptions::default(), self.progress);
        if let Some(opened) = table.value("maze", open)? {
            table.finish()?;
            return Ok(Some(look.with(opened.maze)));
        }
        let (mut given, mut base) = (GivenOptions::default(), Recipe::new(0, 0));
        if self.version == 1 {
            base.dungeon.layout = Layout::Maze;
        }
        for option in options::ALL {
            table.value(option.name, |text| {
                if let Kind::Mask = option.kind {
                    base.mask = Some(self.mask(text)?);
                }
                given.add(option, text)
            })?;
        }
        table.finish()?;
        let checked = if given.has(MASK) && given.has(REVEAL) {
            Err(invalid!("a puzzle has a mask or a picture to reveal, not both"))
        } else if given.has(SIZE) && given.has(SEED) {
            let mut recipe = given.settle(base, |_, _| (0, 0));
            recipe.dungeon = recipe.dungeon.normalised();
            recipe.check().and_then(|grid| Format::Pdf.check_holds(&grid)).map(|()| recipe)
        } else {
            Err(invalid!("a puzzle needs its size and its seed"))
        };
        let recipe = checked.map_err(|error| table.error(error))?;
        if let Some(maze) = self.stored_maze(table, &recipe)? {
            return Ok(Some(look.with(maze)));
        }
        let checked = CheckedRecipe::new(recipe).map_err(|error| table.error(error))?;
        self.missing.push((place, checked.recipe, look));
        Ok(None)
    }

    /// Runs after parsing, so that a mistake in the plan is reported at once.
    fn make_missing_mazes(&mut self, book: &mut Book) -> Result<()> {
        let grids = book.puzzles().map(|(_, puzzle)| Ok(puzzle.maze.grid.clone()));
        let grids = grids.chain(self.missing.iter().map(|(_, recipe, _)| recipe.check()));
        check_grids(&grids.collect::<Result<Vec<_>>>()?)?;
        let count = self.missing.len() as u64;
        for (done, ([section, place], recipe, look)) in (0..).zip(self.missing.drain(..)) {
            self.progress.report(done, count)?;
            let maze = recipe.make(&self.progress.quiet())?;
            book.sections[section].puzzles.insert(place, look.with(maze));
        }
        Ok(())
    }

    /// None if the puzzle's line is new or changed, or if the copy of its mask was deleted.
    fn stored_maze(&self, puzzle: &PlanTable, recipe: &Recipe) -> Result<Option<Maze>> {
        let mut line = puzzle.spellings();
        line.retain(|(key, _)| !Look::KEYS.contains(key));
        if let Some((_, name)) = line.iter().find(|(key, _)| ["mask", "reveal"].contains(key))
            && recipe.mask.as_ref().and_then(Mask::file).is_some()
            && look_up(self.mask_copies.as_ref(), name, |_| Ok(()))?.is_none()
        {
            return Ok(None);
        }
        look_up(self.mazes.as_ref(), &stored::maze_key(line), |text| {
            let (maze, _) = json::read(text.as_bytes())?;
            if !maze.grid.is_like(&recipe.check()?) {
                bail!("its puzzle has another shape or size; delete this line for a new maze");
            }
            Ok(Maze { recipe: Some(recipe.clone()), ..maze })
        })
    }

    fn font(&mut self, name: &str) -> Result<OwnFont> {
        match self.file_copy(name)? {
            Some((path, bytes)) => OwnFont::from_bytes(path, bytes),
            None => OwnFont::read(self.folder.join(name)),
        }
    }

    fn picture(&mut self, name: &str) -> Result<EndPicture> {
        match self.file_copy(name)? {
            Some((path, bytes)) => EndPicture::from_bytes(path, bytes),
            None => EndPicture::open(self.folder, name.as_ref()),
        }
    }

    fn file_copy(&mut self, name: &str) -> Result<Option<(PathBuf, Vec<u8>)>> {
        let Some(bytes) = look_up(self.file_copies.as_ref(), name, stored::decode_file)? else {
            return Ok(None);
        };
        let original = self.original(name);
        if original.as_ref().is_some_and(|path| read_whole(path).is_ok_and(|now| now != bytes)) {
            self.note_change(name, FILES);
        }
        Ok(Some((original.unwrap_or_else(|| name.into()), bytes)))
    }

    fn mask(&mut self, name: &str) -> Result<Mask> {
        if !self.masks.contains_key(name) {
            let mask = self.mask_copy(name)?;
            let open = || match self.version {
                1 => open_mask_in(self.folder, mask_name_of_version_1(self.folder, name)?.as_ref()),
                _ => open_mask_in(self.folder, name.as_ref()),
            };
            let mask = mask.map_or_else(open, Ok)?;
            self.masks.insert(name.to_owned(), mask);
        }
        Ok(self.masks[name].clone())
    }

    fn mask_copy(&mut self, name: &str) -> Result<Option<Mask>> {
        let original = self.original(Mask::bare(name));
        let whole_name = original.as_ref().map_or(name.to_owned(), |path| {
            Mask::prefixes(name).concat() + &path.to_string_lossy()
        });
        let decode = |text: &str| stored::decode_mask(whole_name, text);
        let copy = look_up(self.mask_copies.as_ref(), name, decode)?;
        if let (Some(copy), Some(_)) = (&copy, original)
            && open_mask_in(self.folder, name.as_ref())
                .is_ok_and(|now| now.pixels() != copy.pixels())
        {
            self.note_change(name, MASKS);
        }
        Ok(copy)
    }

    /// The file that a copy was made of, if it is still there.
    fn original(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.join(name)).filter(|path| path.is_file())
    }

    fn note_change(&mut self, name: &str, table: &str) {
        let note = format!(
            "{} differs from the plan's copy, which is used; to use the file, delete its line under [{table}]",
            printable(Mask::bare(name))
        );
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}
