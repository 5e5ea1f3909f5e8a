//! A book: a title page, numbered puzzles, and their answers at the back.

use std::io::Write;

use pdf_writer::Ref;

use super::PageLayout;
use super::area::Area;
use super::canvas::PdfPage;
use super::document::PdfDocument;
use super::figure::narrow_warning;
use super::page::PageArea;
use super::panel::{Panel, Parts};
use crate::difficulty::{Batch, Difficulty};
use crate::error::{Result, bail, over_limit};
use crate::generate::Plan;
use crate::job::Progress;
use crate::limits;
use crate::maze::{Mask, Recipe, Shape};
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
    pub(crate) layout: PageLayout,
}

impl Book {
    /// Checks everything first, then writes the book and gives the warnings for the user.
    /// It holds one maze at a time, and draws its puzzle and its answer together.
    pub(crate) fn write(&self, out: &mut dyn Write, progress: &Progress) -> Result<Vec<String>> {
        self.check()?;
        let PageLayout { title, page: size, show_recipe } = &self.layout;
        let place = PageArea::bound(*size, 1).body.split(self.per_page)[0];
        // The same room with or without small print, so that leaving it out changes no puzzle.
        let puzzles = self.puzzles(Parts::of(place, true).room())?;

        let mut document = PdfDocument::new(out, *size)?;
        let titled = !title.trim().is_empty();
        // A single puzzle is a worksheet, with its title above it.
        let covered = titled && self.count > 1;
        let first_puzzle = 1 + u32::from(covered);
        let first_answer = first_puzzle + self.count.div_ceil(self.per_page);
        let mut pages = Vec::new();
        if covered {
            let (mut canvas, note) =
                (PdfPage::new(*size), format!("Answers begin on page {first_answer}"));
            PageArea::bound(*size, 1).cover(
                &mut document,
                &mut canvas,
                [title, &self.subtitle(), &note],
            );
            pages.push(document.add_page(canvas)?);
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
            bail!("a book has at least 1 puzzle");
        }
        if self.count > limits::BOOK_PUZZLES {
            return Err(over_limit!(
                "a book can have {} puzzles, not {}",
                limits::BOOK_PUZZLES,
                self.count
            ));
        }
        if ![1, 2, 4].contains(&self.per_page) {
            bail!("a page holds 1, 2 or 4 puzzles, not {}", self.per_page);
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
    layout: &'a PageLayout,
    heading: &'a str,
    first_number: u32,
    per_page: u32,
    pages: Vec<Ref>,
    /// The current page, and its free areas.
    open: Option<(PdfPage, std::vec::IntoIter<Area>)>,
}

impl<'a> Section<'a> {
    fn new(layout: &'a PageLayout, heading: &'a str, first_number: u32, per_page: u32) -> Self {
        Self { layout, heading, first_number, per_page, pages: Vec::new(), open: None }
    }

    /// Gives the width of the panel's narrowest corridor.
    fn add(
        &mut self,
        document: &mut PdfDocument,
        panel: &Panel,
        progress: &Progress,
    ) -> Result<f64> {
        loop {
            if let Some((canvas, places)) = &mut self.open
                && let Some(area) = places.next()
            {
                return panel.draw(document, canvas, area, progress);
            }
            self.end_page(document)?;
            let mut canvas = PdfPage::new(self.layout.page);
            let body = PageArea::bound(self.layout.page, self.number()).head(
                document,
                &mut canvas,
                self.heading,
            );
            self.open = Some((canvas, body.split(self.per_page).into_iter()));
        }
    }

    fn end_page(&mut self, document: &mut PdfDocument) -> Result<()> {
        if let Some((mut canvas, _)) = self.open.take() {
            let (number, PageLayout { title, page, .. }) = (self.number(), self.layout);
            let title = if title == self.heading { "" } else { title };
            PageArea::bound(*page, number).foot(document, &mut canvas, number, title);
            self.pages.push(document.add_page(canvas)?);
        }
        Ok(())
    }

    fn number(&self) -> u32 {
        self.first_number + self.pages.len() as u32
    }
}
