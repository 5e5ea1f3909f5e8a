//! Drawing a book's pages, into a PDF or for a preview.

use std::io::Write;
use std::ops::Range;

use super::pages::PageKind;
use super::printer::FEWEST_PAGES;
use super::puzzle::is_trivial;
use super::{Book, front};
use crate::draw::{Canvas, Millimetres};
use crate::error::{Result, bail};
use crate::export::print::{Area, PageArea, Panel, narrow_warning};
use crate::export::seal::{Subject, sealed};
use crate::format::Format;
use crate::job::Progress;
use crate::names::counted;

/// A book while it is drawn, and what has turned up in it so far.
struct Typesetter<'a> {
    book: &'a Book,
    pages: &'a [PageKind],
    progress: Progress,
    /// The narrowest corridor, and the number of its puzzle.
    narrowest: (f64, usize),
    /// The numbers of such puzzles.
    trivial: Vec<String>,
    unsolvable: Vec<String>,
}

impl Book {
    /// Why the book cannot be written, as far as that is known without drawing it.
    pub(crate) fn obstacle(&self) -> Option<String> {
        self.checked_pages().err().map(|error| error.to_string())
    }

    /// Gives the warnings for the user.
    pub(crate) fn write(&self, out: &mut dyn Write, progress: &Progress) -> Result<Vec<String>> {
        sealed(Format::Pdf, Subject::Book, out, |out| self.write_pages(out, progress))
    }

    fn write_pages(&self, out: &mut dyn Write, progress: &Progress) -> Result<Vec<String>> {
        let pages = self.checked_pages()?;
        let mut document = self.layout.start_pdf(out)?.opaque_if(self.printer.is_some());
        let mut setter = Typesetter::new(self, &pages, progress);
        for index in 0..pages.len() {
            progress.report(index as u64, pages.len() as u64)?;
            document.add_page(|canvas| setter.draw(index, canvas))?;
        }
        let mut warnings = document.finest().faults();
        if let (Some(printer), [_, ..]) = (self.printer, &warnings[..]) {
            bail!("{printer} cannot print this book: {}", warnings.join("; "));
        }
        warnings.extend(document.finest().low_resolution_warning());
        document.finish(&self.layout.title, &self.author)?;
        warnings.extend(setter.warnings());
        Ok(warnings)
    }
}

/// Two facing pages as pixels.
#[cfg(feature = "app")]
pub(crate) struct Spread {
    /// The first page has none to its left, and the last may have none to its right.
    pub(crate) pages: [Option<tiny_skia::Pixmap>; 2],
}

/// Where things are in a book.
#[cfg(feature = "app")]
#[derive(Default)]
pub(crate) struct Contents {
    /// The puzzles on each page, counted from 0 through the whole book.
    pub(crate) puzzles: Vec<Range<usize>>,
    /// Why the book cannot be written.
    pub(crate) obstacle: Option<String>,
}

#[cfg(feature = "app")]
impl Book {
    pub(crate) fn contents(&self) -> Contents {
        let puzzles = self.shown_pages().into_iter().map(|kind| match kind {
            PageKind::Puzzles { puzzles, .. } => puzzles,
            _ => 0..0,
        });
        Contents { puzzles: puzzles.collect(), obstacle: self.obstacle() }
    }

    /// Spread 0 has page 1, and spread 1 has pages 2 and 3.
    pub(crate) fn spread(&self, spread: usize, progress: &Progress) -> Result<Spread> {
        use crate::draw::{Raster, WHITE};
        /// Along the page's longer side.
        const PIXELS: f32 = 900.0;
        let (pages, size) = (self.shown_pages(), self.layout.page.check()?);
        let scale = PIXELS / size.width.max(size.height);
        let draw = |number: usize| -> Result<_> {
            let mut page =
                Raster::new([size.width, size.height].map(|side| (side * scale) as u32), WHITE)?;
            let mut setter = Typesetter::new(self, &pages, progress);
            Canvas::new(&mut page, kurbo::TranslateScale::scale(scale.into()))
                .draw(self.layout.fonts(), |canvas| setter.draw(number - 1, canvas))?;
            Ok(page.pixels)
        };
        let [left, right] = [2 * spread, 2 * spread + 1]
            .map(|number| (1..=pages.len()).contains(&number).then(|| draw(number)).transpose());
        Ok(Spread { pages: [left?, right?] })
    }

    /// A book that breaks a printer's rule can still be looked at.
    fn shown_pages(&self) -> Vec<PageKind> {
        self.checked_pages().or_else(|_| self.pages()).unwrap_or_default()
    }
}

impl<'a> Typesetter<'a> {
    fn new(book: &'a Book, pages: &'a [PageKind], progress: &Progress) -> Self {
        let (progress, narrowest) = (progress.quiet(), (f64::INFINITY, 0));
        Self { book, pages, progress, narrowest, trivial: Vec::new(), unsolvable: Vec::new() }
    }

    fn draw(&mut self, index: usize, canvas: &mut Canvas<Millimetres>) -> Result<()> {
        let (book, number) = (self.book, index + 1);
        let inside = book.printer.map_or(0.0, |printer| printer.inside_margin(self.pages.len()));
        let (page, title) =
            (PageArea::bound(book.layout.page, number, inside), &*book.layout.title);
        match &self.pages[index] {
            PageKind::Blank => {}
            PageKind::Title => {
                let answers =
                    self.pages.iter().position(|kind| matches!(kind, PageKind::Answers { .. }));
                front::title(canvas, page, book, answers.unwrap_or_default() + 1);
            }
            PageKind::Copyright => front::copyright(canvas, page, &book.copyright),
            &PageKind::Divider(section) => front::divider(canvas, page, &book.sections[section]),
            PageKind::Instructions => {
                front::instructions(canvas, page, book, &self.progress)?;
                page.foot(canvas, number, title);
            }
            PageKind::Notes => {
                front::notes(canvas, page);
                page.foot(canvas, number, title);
            }
            PageKind::Puzzles { puzzles, places } => {
                let [above, below] = if book.has_title_page() { ["", title] } else { [title, ""] };
                let areas = page.head(canvas, above).split(*places);
                self.draw_panels(canvas, puzzles.clone(), areas, false)?;
                page.foot(canvas, number, below);
            }
            PageKind::Answers { puzzles, places } => {
                let areas = page.head(canvas, "Answers").split(*places);
                self.draw_panels(canvas, puzzles.clone(), areas, true)?;
                page.foot(canvas, number, title);
            }
        }
        Ok(())
    }

    fn draw_panels(
        &mut self,
        canvas: &mut Canvas<Millimetres>,
        puzzles: Range<usize>,
        areas: Vec<Area>,
        solved: bool,
    ) -> Result<()> {
        let (layout, all) = (&self.book.layout, self.book.puzzles().skip(puzzles.start));
        for ((index, area), (section, puzzle)) in puzzles.zip(areas).zip(all) {
            let (number, maze) = ((index + 1).to_string(), &*puzzle.maze);
            let solution = &solved.then(|| maze.shortest_path()).flatten().unwrap_or_default();
            let (name, label) = (&format!("Puzzle {number}"), &puzzle.label);
            let (pictures, show_recipe) = (&section.pictures, layout.show_recipe && !solved);
            // The answers are too small for walls that suit the puzzles.
            let wall = layout.wall.filter(|_| !solved);
            let style = puzzle.style;
            let panel = Panel { maze, solution, name, label, pictures, show_recipe, wall, style };
            let corridor = panel.draw(canvas, area, &self.progress)?;
            if solved {
                self.unsolvable.extend(solution.is_empty().then_some(number));
            } else {
                if corridor < self.narrowest.0 {
                    self.narrowest = (corridor, index + 1);
                }
                self.trivial.extend(is_trivial(maze).then_some(number));
            }
        }
        Ok(())
    }

    fn warnings(&self) -> impl Iterator<Item = String> {
        let list = |numbers: &[String], fault: &str| {
            let noun = if numbers.len() == 1 { "puzzle" } else { "puzzles" };
            (!numbers.is_empty()).then(|| format!("{fault}: {noun} {}", numbers.join(", ")))
        };
        let notes = self.pages.iter().filter(|&kind| *kind == PageKind::Notes).count() as u64;
        let padding = format!(
            "the book ends in {} for notes, to reach the printer's {FEWEST_PAGES}",
            counted(notes, "page")
        );
        let (corridor, puzzle) = self.narrowest;
        let advice = format!("give puzzle {puzzle} fewer cells or more room");
        [
            narrow_warning(corridor, &advice),
            list(&self.unsolvable, "no way leads to the goal"),
            list(&self.trivial, "the solution is short, straight or without a choice"),
            (notes > 1).then_some(padding),
        ]
        .into_iter()
        .flatten()
    }
}
