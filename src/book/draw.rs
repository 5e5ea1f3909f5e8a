//! Drawing a book's pages, into a PDF or for a preview.

use std::collections::BTreeMap;
use std::io::Write;
use std::ops::Range;

use kurbo::{PathEl, TranslateScale};

use super::front::Front;
use super::pages::PageKind;
use super::printer::FEWEST_PAGES;
use super::puzzle::is_trivial;
use super::{Book, front};
use crate::draw::{Art, Canvas, Millimetres, Paint, Surface};
use crate::error::{Result, bail};
use crate::export::picture::{ClipArt, EndPicture, EndPictures};
use crate::export::print::{Area, PageArea, Panel, Word, narrow_warning};
use crate::format::Format;
use crate::job::Progress;
use crate::names::{Named, counted};
use crate::seal::{Subject, sealed};

/// A book while it is drawn, and what has turned up in it so far.
struct Typesetter<'a> {
    book: &'a Book,
    pages: &'a [PageKind],
    progress: Progress,
    /// Of each puzzle, by its number.
    corridors: BTreeMap<usize, f64>,
    /// The users' pictures without their colour, each with the one that it was made from.
    greyed: Vec<(EndPicture, Art)>,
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
        warnings.extend(setter.warnings().chain(setter.padding_warning()));
        Ok(warnings)
    }

    /// The narrowest of each puzzle, in millimetres.
    pub(super) fn corridors(&self, pages: &[PageKind], progress: &Progress) -> Result<Vec<f64>> {
        struct Nowhere;
        impl Surface for Nowhere {
            fn path(&mut self, _: &[PathEl], _: TranslateScale, _: Paint) -> Result<()> {
                Ok(())
            }
        }
        let mut setter = Typesetter::new(self, pages, progress);
        for index in (0..pages.len()).filter(|&it| matches!(pages[it], PageKind::Puzzles { .. })) {
            Canvas::new(&mut Nowhere, TranslateScale::default())
                .draw(self.layout.fonts(), |canvas| setter.draw(index, canvas))?;
        }
        Ok(setter.corridors.into_values().collect())
    }

    /// Those at the ends of a puzzle. Words need the whole page, so they get none that were not asked for.
    pub(super) fn pictures_of(&self, index: usize) -> Result<EndPictures> {
        let Some((section, puzzle)) = self.puzzles().nth(index) else { return Ok([None, None]) };
        let mut pictures = section.pictures.clone();
        if section.varies_pictures && !puzzle.is_of_words() {
            for (end, picture) in pictures.iter_mut().enumerate().filter(|(_, it)| it.is_none()) {
                *picture = Some(EndPicture::built_in(
                    ClipArt::ALL[(2 * index + end) % ClipArt::ALL.len()],
                )?);
            }
        }
        Ok(pictures)
    }
}

/// Two facing pages as pixels.
#[cfg(feature = "app")]
pub(crate) struct Spread {
    /// The first page has none to its left, and the last may have none to its right.
    pub(crate) pages: [Option<tiny_skia::Pixmap>; 2],
    /// About the puzzles on each page.
    pub(crate) warnings: [Vec<String>; 2],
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
            Canvas::new(&mut page, TranslateScale::scale(scale.into()))
                .draw(self.layout.fonts(), |canvas| setter.draw(number - 1, canvas))?;
            Ok((page.pixels, setter.warnings().collect()))
        };
        let [left, right] = [2 * spread, 2 * spread + 1]
            .map(|number| (1..=pages.len()).contains(&number).then(|| draw(number)).transpose());
        let [(left, on_left), (right, on_right)] = [left?, right?].map(Option::unzip);
        Ok(Spread {
            pages: [left, right],
            warnings: [on_left, on_right].map(Option::unwrap_or_default),
        })
    }

    /// A book that breaks a printer's rule can still be looked at.
    fn shown_pages(&self) -> Vec<PageKind> {
        self.checked_pages().or_else(|_| self.pages()).unwrap_or_default()
    }
}

impl<'a> Typesetter<'a> {
    fn new(book: &'a Book, pages: &'a [PageKind], progress: &Progress) -> Self {
        let (corridors, greyed, trivial, unsolvable) = Default::default();
        Self { book, pages, progress: progress.quiet(), corridors, greyed, trivial, unsolvable }
    }

    /// Those of a puzzle, as they are printed.
    fn pictures(&mut self, puzzle: usize) -> Result<EndPictures> {
        let mut pictures = self.book.pictures_of(puzzle)?;
        let own = pictures.iter_mut().flatten().filter(|it| it.file().is_some());
        for picture in own.filter(|_| self.book.printer.is_some()) {
            let known = self.greyed.iter().find(|(known, _)| known == picture);
            let grey = known.map_or_else(|| picture.art.without_colour(), |it| Ok(it.1.clone()))?;
            if known.is_none() {
                self.greyed.push((picture.clone(), grey.clone()));
            }
            picture.art = grey;
        }
        Ok(pictures)
    }

    fn draw(&mut self, index: usize, canvas: &mut Canvas<Millimetres>) -> Result<()> {
        let (book, number) = (self.book, index + 1);
        let inside = book.printer.map_or(0.0, |printer| printer.inside_margin(self.pages.len()));
        let (page, title) =
            (PageArea::bound(book.layout.page, number, inside), &*book.layout.title);
        let words = &book.layout.words;
        let first_with_pictures =
            book.puzzles().position(|(section, _)| section.has_pictures()).unwrap_or(0);
        let pages = self.pages;
        let mut front =
            |puzzle| self.pictures(puzzle).map(|pictures| Front { page, book, pictures });
        match &pages[index] {
            PageKind::Blank => {}
            PageKind::Title => {
                let answers = pages.iter().position(|it| matches!(it, PageKind::Answers { .. }));
                front::title(canvas, front(first_with_pictures)?, answers.unwrap_or_default() + 1)?;
            }
            PageKind::Copyright => front::copyright(canvas, page, &book.copyright),
            &PageKind::Divider(section) => {
                let title = &book.sections[section].title;
                front::divider(canvas, front(book.first_puzzle(section))?, title);
            }
            PageKind::Instructions => {
                front::instructions(canvas, front(first_with_pictures)?)?;
                page.foot(canvas, number, title);
            }
            PageKind::Notes => {
                front::notes(canvas, page, words.say(Word::Notes));
                page.foot(canvas, number, title);
            }
            PageKind::Puzzles { puzzles, places } => {
                let [above, below] = if book.has_title_page() { ["", title] } else { [title, ""] };
                let areas = page.head(canvas, above).split(*places);
                self.draw_panels(canvas, puzzles.clone(), areas, false)?;
                page.foot(canvas, number, below);
            }
            PageKind::Answers { puzzles, places } => {
                let areas = page.head(canvas, words.say(Word::Answers)).split(*places);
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
        for ((index, area), (_, puzzle)) in puzzles.zip(areas).zip(all) {
            let (number, maze) = ((index + 1).to_string(), &*puzzle.maze);
            let solution = &solved.then(|| maze.shortest_path()).flatten().unwrap_or_default();
            let words = &layout.words;
            let (name, label) = (&words.count(Word::Puzzle, &number), &puzzle.label_in(words));
            let (style, is_turned) = (puzzle.style, puzzle.is_turned);
            let mut panel = Panel {
                solution,
                name,
                label,
                style,
                is_turned,
                ..layout.panel(self.pictures(index)?)
            };
            // The answers are too small for walls that suit the puzzles.
            panel.wall.take_if(|_| solved);
            panel.show_recipe &= !solved;
            let corridor = panel.draw(canvas, maze, area, &self.progress)?;
            if !solved {
                self.corridors.insert(index + 1, corridor);
                self.unsolvable.extend(maze.shortest_path().is_none().then(|| number.clone()));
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
        let narrowest = self.corridors.iter().min_by(|one, other| one.1.total_cmp(other.1));
        let narrow = narrowest.and_then(|(puzzle, &corridor)| {
            let advice = format!("give puzzle {puzzle} fewer cells or more room");
            narrow_warning(corridor, self.book.layout.readers.narrowest_corridor(), &advice)
        });
        [
            narrow,
            list(&self.unsolvable, "no way leads to the goal"),
            list(&self.trivial, "the solution is short, straight or without a choice"),
        ]
        .into_iter()
        .flatten()
    }

    fn padding_warning(&self) -> Option<String> {
        let notes = self.pages.iter().filter(|&kind| *kind == PageKind::Notes).count() as u64;
        (notes > 1).then(|| {
            format!(
                "the book ends in {} for notes, to reach the printer's {FEWEST_PAGES}",
                counted(notes, "page")
            )
        })
    }
}
