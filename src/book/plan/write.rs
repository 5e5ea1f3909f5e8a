//! Writing a plan: a line for each puzzle, and then the mazes and the copies of files.

use std::io::Write;
use std::path::Path;

use toml_writer::{ToTomlKey, ToTomlValue};

use super::comments::{self, END, END_OF_PUZZLES, HEADER};
use super::stored::{self, FILES, MASKS, MAZES};
use super::{NO_LEVEL, NO_MASK, PREFACE, STORED_PREFACE, VERSION, folder_of};
use crate::appearance::WallStyle;
use crate::book::comments::TableComments;
use crate::book::{Book, Puzzle, Section};
use crate::error::Result;
use crate::export::picture::{ArtSource, EndPicture};
use crate::file::{read_whole, relative};
use crate::maze::{Algorithm, Layout, Mask, Recipe};
use crate::names::Named;

/// `path` is where the plan will be. It refers to each picture and font whose file is on disk as
/// the book has it, and holds a copy of any other.
pub(crate) fn write(book: &Book, path: &Path, out: &mut dyn Write) -> Result<()> {
    PlanWriter { folder: Some(folder_of(path)), ..PlanWriter::default() }.book(book, out)
}

/// A plan that holds a copy of every file, and so opens from anywhere.
pub(crate) fn write_packed(book: &Book, out: &mut dyn Write) -> Result<()> {
    PlanWriter::default().book(book, out)
}

#[derive(Default)]
struct PlanWriter<'a> {
    /// None for a packed plan.
    folder: Option<&'a Path>,
    mazes: Dictionary,
    mask_copies: Dictionary,
    file_copies: Dictionary,
    /// Each mask from a file so far, with its name in the plan.
    masks: Vec<(Mask, String)>,
}

impl PlanWriter<'_> {
    fn book(mut self, book: &Book, out: &mut dyn Write) -> Result<()> {
        let layout = &book.layout;
        let font = layout.font.as_ref().map(|font| self.file_name(&font.path, &font.file));
        let text = |text: &str| Some(text.to_toml_value());
        let cover_picture = book.cover_picture.as_ref().map(|picture| self.picture_name(picture));
        let words =
            layout.words.0.iter().map(|(word, text)| format!("{word} = {}", text.to_toml_value()));
        let words = words.collect::<Vec<_>>().join(", ");
        let values = [
            ("version", Some(VERSION.to_string())),
            ("title", text(&layout.title)),
            ("subtitle", text(&book.subtitle)),
            ("author", text(&book.author)),
            ("copyright", text(&book.copyright)),
            ("instructions", text(&book.instructions)),
            ("page", text(&layout.page.to_string())),
            ("readers", text(layout.readers.name()).filter(|_| layout.readers.are_children())),
            ("printer", book.printer.and_then(|printer| text(printer.name()))),
            ("font", font.as_deref().and_then(text)),
            ("wall_thickness", layout.wall.and_then(|wall| text(&format!("{wall}mm")))),
            ("blank_backs", Some(book.blank_backs.to_string())),
            ("small_print", Some(layout.show_recipe.to_string())),
            ("cover_picture", cover_picture),
            ("words", (!words.is_empty()).then(|| format!("{{ {words} }}"))),
        ];
        writeln!(out, "{PREFACE}")?;
        write_values(&values, &book.comments, out)?;
        let mut numbers = 1..;
        for section in &book.sections {
            self.section_head(section, out)?;
            for (puzzle, number) in section.puzzles.iter().zip(&mut numbers) {
                self.puzzle(puzzle, number, out)?;
            }
            comments::write("]", section.comments.get(END_OF_PUZZLES), out)?;
        }
        comments::write("", book.comments.get(END), out)?;
        writeln!(out, "\n{STORED_PREFACE}")?;
        self.mazes.write(MAZES, out)?;
        self.mask_copies.write(MASKS, out)?;
        self.file_copies.write(FILES, out)
    }

    fn section_head(&mut self, section: &Section, out: &mut dyn Write) -> Result<()> {
        let [start, goal] =
            section.pictures.each_ref().map(|it| Some(self.picture_name(it.as_ref()?)));
        let mix = &section.mix;
        let levels =
            mix.levels.map_or(NO_LEVEL.to_owned(), |[first, last]| format!("{first} to {last}"));
        let styles: Vec<_> = mix.styles.iter().map(|style| style.name()).collect();
        let is_of_lines = mix.styles.iter().all(|&style| style == WallStyle::Lines);
        let shapes: Vec<_> = mix.shapes.iter().map(|shape| shape.name()).collect();
        let name =
            |mask: &Option<Mask>| mask.as_ref().map_or(NO_MASK.into(), |it| self.mask_name(it));
        let masks: Vec<_> = mix.masks.iter().map(name).collect();
        let values = [
            ("title", Some(section.title.to_toml_value())),
            ("start_picture", start),
            ("goal_picture", goal),
            ("varied_pictures", section.varies_pictures.then(|| true.to_string())),
            ("per_page", Some(section.per_page.to_string())),
            ("shapes", Some(shapes.to_toml_value())),
            ("masks", Some(masks.to_toml_value())),
            ("difficulty", Some(levels.to_toml_value())),
            ("styles", (!is_of_lines).then(|| styles.to_toml_value())),
            ("weave", (mix.weave > 0).then(|| mix.weave.to_string())),
            ("puzzles", Some("[".to_owned())),
        ];
        writeln!(out)?;
        comments::write(HEADER, section.comments.get(HEADER), out)?;
        write_values(&values, &section.comments, out)
    }

    fn puzzle(&mut self, puzzle: &Puzzle, number: u32, out: &mut dyn Write) -> Result<()> {
        let maze = stored::encode_maze(&puzzle.maze)?;
        let recipe = puzzle.recipe().filter(|recipe| recipe.drawn_rooms.is_empty());
        let recipe = recipe.map(|recipe| self.recipe_values(recipe));
        // Should one recipe stand for two mazes, the second is written out like a drawn one.
        let recipe = recipe.filter(|line| self.mazes.add(&stored::maze_key(line.clone()), &maze));
        let values = recipe.unwrap_or_else(|| vec![("maze", maze)]);
        let field = |(key, value): (&str, String)| match value.parse::<i64>() {
            Ok(number) if number.to_string() == value => format!("{key} = {value}"),
            _ => format!("{key} = {}", value.to_toml_value()),
        };
        let label = (!puzzle.label.is_empty()).then(|| ("label", puzzle.label.clone()));
        let style = (puzzle.style != WallStyle::Lines).then(|| ("style", puzzle.style.to_string()));
        let is_kept = puzzle.is_kept && puzzle.recipe().is_some();
        let switches = [("turned", puzzle.is_turned), ("keep", is_kept)];
        let switches = switches.iter().filter(|it| it.1).map(|(key, _)| format!("{key} = true"));
        let fields: Vec<_> =
            values.into_iter().chain(style).chain(label).map(field).chain(switches).collect();
        let mut own = puzzle.comments.clone();
        own.after.get_or_insert(format!("# {number}"));
        comments::write(&format!("  {{ {} }},", fields.join(", ")), Some(&own), out)
    }

    /// A recipe's options, but for those that have their default.
    fn recipe_values(&mut self, recipe: &Recipe) -> Vec<(&'static str, String)> {
        let value = |(key, value)| match (key, &recipe.mask) {
            ("algorithm", _) if recipe.algorithm == Algorithm::default() => None,
            ("layout", _) if recipe.dungeon.layout == Layout::default() => None,
            ("ends", _) if recipe.ends == recipe.usual_ends() => None,
            ("mask" | "reveal", Some(mask)) => Some((key, self.mask_name(mask))),
            _ => Some((key, value)),
        };
        recipe.options().into_iter().filter_map(value).collect()
    }

    /// A mask from a file always gets a copy, so that a reroll keeps the puzzle's outline.
    fn mask_name(&mut self, mask: &Mask) -> String {
        let Some((width, inside)) = mask.file().and(mask.pixels()) else {
            return mask.name().to_owned();
        };
        if let Some((_, name)) = self.masks.iter().find(|(known, _)| known == mask) {
            return name.clone();
        }
        let name = mask.name_with(|file| relative(file, self.folder));
        let name = self.mask_copies.add_as_new(&name, &stored::encode_mask(width, inside));
        self.masks.push((mask.clone(), name.clone()));
        name
    }

    fn picture_name(&mut self, picture: &EndPicture) -> String {
        match &picture.source {
            ArtSource::BuiltIn(art) => art.name().to_toml_value(),
            ArtSource::File(file) => self.file_name(file, &picture.bytes).to_toml_value(),
        }
    }

    fn file_name(&mut self, file: &Path, bytes: &[u8]) -> String {
        let name = relative(file, self.folder);
        let is_on_disk = file.is_file() && self.folder.is_some();
        if is_on_disk && read_whole(file).is_ok_and(|now| now == bytes) {
            return name;
        }
        // Under the name of the file on disk, the copy would stand for that too.
        let name = if is_on_disk { numbered(&name, 2) } else { name };
        self.file_copies.add_as_new(&name, &stored::encode_file(bytes))
    }
}

fn write_values(
    values: &[(&str, Option<String>)],
    comments: &TableComments,
    out: &mut dyn Write,
) -> Result<()> {
    values.iter().try_for_each(|(key, value)| {
        let line = value.as_ref().map(|value| format!("{key} = {value}"));
        comments::write(&line.unwrap_or_default(), comments.get(key), out)
    })
}

/// Names with their texts, in the order that they came.
#[derive(Default)]
struct Dictionary(Vec<(String, String)>);

impl Dictionary {
    /// False if the name is taken by another text.
    fn add(&mut self, name: &str, text: &str) -> bool {
        if let Some((_, known)) = self.0.iter().find(|entry| entry.0 == name) {
            return known == text;
        }
        self.0.push((name.to_owned(), text.to_owned()));
        true
    }

    /// Gives the name, which gets a number if two files have it, as they can in a browser.
    fn add_as_new(&mut self, name: &str, text: &str) -> String {
        let (mut free, mut number) = (name.to_owned(), 1);
        while !self.add(&free, text) {
            number += 1;
            free = numbered(name, number);
        }
        free
    }

    fn write(&self, header: &str, out: &mut dyn Write) -> Result<()> {
        if !self.0.is_empty() {
            writeln!(out, "\n[{header}]")?;
        }
        for (name, text) in &self.0 {
            writeln!(out, "{} = {}", name.to_toml_key(), text.to_toml_value())?;
        }
        Ok(())
    }
}

/// As in `cat-2.png`.
fn numbered(name: &str, number: u32) -> String {
    let extension = Path::new(name).extension().map_or(0, |extension| extension.len() + 1);
    let (stem, extension) = name.split_at(name.floor_char_boundary(name.len() - extension));
    format!("{stem}-{number}{extension}")
}
