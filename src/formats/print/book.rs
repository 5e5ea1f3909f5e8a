//! A book: a title page, numbered puzzles, and their answers at the back.

use std::io::Write;

use pdf_writer::Ref;

use super::Layout;
use super::area::Area;
use super::document::Document;
use super::figure::narrow_warning;
use super::page::Page;
use super::panel::{Panel, Parts};
use super::sheet::Sheet;
use crate::difficulty::{Batch, Difficulty};
use crate::error::{Error, Result};
use crate::generate::{Mask, Plan, Recipe};
use crate::job::Progress;
use crate::limits;
use crate::maze::Shape;
use crate::names::counted;

const ANSWERS_ON_A_PAGE: u32 = 4;

/// How hard a book's puzzles are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Grading {
    /// Seeds in a row.
    #[default]
    Any,
    All(Difficulty),
    EasyToHard,
}

#[derive(Clone, Debug)]
pub(crate) struct Book {
    /// Every puzzle starts from this, and the seeds from its seed.
    pub(crate) recipe: Recipe,
    /// If not, the difficulty, the page and the mask set each puzzle's size.
    pub(crate) size_given: bool,
    /// Puzzles cycle through these; if there are none, they take the recipe's.
    pub(crate) shapes: Vec<Shape>,
    pub(crate) masks: Vec<Mask>,
    pub(crate) grading: Grading,
    pub(crate) count: u32,
    /// 1, 2 or 4.
    pub(crate) per_page: u32,
    pub(crate) layout: Layout,
}

impl Book {
    /// Checks everything first, then writes the book and gives the warnings for the user.
    /// It holds one maze at a time, and draws its puzzle and its answer together.
    pub(crate) fn write(&self, out: &mut dyn Write, progress: &Progress) -> Result<Vec<String>> {
        self.check()?;
        let Layout { title, page: size, show_recipe } = &self.layout;
        let place = Page::bound(*size, 1).body.split(self.per_page)[0];
        // The same room with or without small print, so that leaving it out changes no puzzle.
        let puzzles = self.puzzles(Parts::of(place, true).room())?;

        let mut document = Document::new(out, *size)?;
        let titled = !title.trim().is_empty();
        // A single puzzle is a worksheet, with its title above it.
        let covered = titled && self.count > 1;
        let first_puzzle = 1 + u32::from(covered);
        let first_answer = first_puzzle + self.count.div_ceil(self.per_page);
        let mut pages = Vec::new();
        if covered {
            let (mut sheet, note) =
                (Sheet::new(*size), format!("Answers begin on page {first_answer}"));
            Page::bound(*size, 1).cover(
                &mut document,
                &mut sheet,
                [title, &self.subtitle(), &note],
            );
            pages.push(document.add_page(sheet)?);
        }
        let heading = if covered { "" } else { title };
        let mut front = Section::new(&self.layout, heading, first_puzzle, self.per_page);
        let mut back = Section::new(&self.layout, "Answers", first_answer, ANSWERS_ON_A_PAGE);

        let (mut batch, quiet) = (Batch::new(self.recipe.seed), progress.quiet());
        let (mut narrowest, mut warnings) = (f64::INFINITY, Vec::new());
        for (done, puzzle) in (0..).zip(&puzzles) {
            progress.report(done, self.count.into())?;
            let plan = Plan::new(batch.next_new(&puzzle.recipe, puzzle.rank, &quiet)?)?;
            if warnings.is_empty() {
                warnings.extend(plan.note().map(|note| format!("in puzzle {}, {note}", done + 1)));
            }
            let maze = plan.generate(&quiet)?;
            let (name, level) = (&format!("Puzzle {}", done + 1), puzzle.level());
            let panel =
                Panel { maze: &maze, solution: &[], name, level, show_recipe: *show_recipe };
            narrowest = narrowest.min(front.add(&mut document, &panel, &quiet)?);
            let solution = &maze.shortest_path().unwrap_or_default();
            back.add(&mut document, &Panel { solution, show_recipe: false, ..panel }, &quiet)?;
        }
        for mut section in [front, back] {
            section.end_page(&mut document)?;
            pages.extend(section.pages);
        }
        warnings.extend(document.finish(&pages, title)?);
        let advice = "choose a smaller size, fewer puzzles to a page or a larger page";
        warnings.extend(narrow_warning(narrowest, advice));
        Ok(warnings)
    }

    fn check(&self) -> Result<()> {
        if self.count == 0 {
            return Err(Error::invalid("a book has at least 1 puzzle"));
        }
        if self.count > limits::BOOK_PUZZLES {
            return Err(Error::Limit(format!(
                "a book can have {} puzzles, not {}",
                limits::BOOK_PUZZLES,
                self.count
            )));
        }
        if ![1, 2, 4].contains(&self.per_page) {
            return Err(Error::invalid(format!(
                "a page holds 1, 2 or 4 puzzles, not {}",
                self.per_page
            )));
        }
        self.layout.page.check().map(drop)
    }

    fn subtitle(&self) -> String {
        match self.grading {
            Grading::Any => counted(self.count, "maze"),
            Grading::All(level) => counted(self.count, &format!("{level} maze")),
            Grading::EasyToHard => counted(self.count, "maze") + ", from easy to hard",
        }
    }
}

/// A run of pages that are filled with panels, one after another.
struct Section<'a> {
    layout: &'a Layout,
    heading: &'a str,
    first_number: u32,
    per_page: u32,
    pages: Vec<Ref>,
    /// The page at hand, and its free places.
    open: Option<(Sheet, std::vec::IntoIter<Area>)>,
}

impl<'a> Section<'a> {
    fn new(layout: &'a Layout, heading: &'a str, first_number: u32, per_page: u32) -> Self {
        Self { layout, heading, first_number, per_page, pages: Vec::new(), open: None }
    }

    /// Gives the width of the panel's narrowest corridor.
    fn add(&mut self, document: &mut Document, panel: &Panel, progress: &Progress) -> Result<f64> {
        loop {
            if let Some((sheet, places)) = &mut self.open
                && let Some(area) = places.next()
            {
                return panel.draw(document, sheet, area, progress);
            }
            self.end_page(document)?;
            let mut sheet = Sheet::new(self.layout.page);
            let body = Page::bound(self.layout.page, self.number()).head(
                document,
                &mut sheet,
                self.heading,
            );
            self.open = Some((sheet, body.split(self.per_page).into_iter()));
        }
    }

    fn end_page(&mut self, document: &mut Document) -> Result<()> {
        if let Some((mut sheet, _)) = self.open.take() {
            let (number, Layout { title, page, .. }) = (self.number(), self.layout);
            let title = if title == self.heading { "" } else { title };
            Page::bound(*page, number).foot(document, &mut sheet, number, title);
            self.pages.push(document.add_page(sheet)?);
        }
        Ok(())
    }

    fn number(&self) -> u32 {
        self.first_number + self.pages.len() as u32
    }
}
