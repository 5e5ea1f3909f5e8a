//! What is on each page of a book. No maze is made for this.

use std::ops::Range;

use super::{Book, fit};
use crate::error::{Result, bail};
use crate::export::picture::narrowest_way;
use crate::format::Format;
use crate::limits;
use crate::maze::{AnyGrid, Grid};

/// In millimetres. In a narrower way, the solution could not be told from the thinnest walls.
const NARROWEST_ANSWER: f64 = 1.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum PageKind {
    Title,
    Copyright,
    Instructions,
    /// Of the section with this index.
    Divider(usize),
    /// The puzzles are counted from 0 through the whole book. The page has room for `places`.
    Puzzles {
        puzzles: Range<usize>,
        places: u32,
    },
    Answers {
        puzzles: Range<usize>,
        places: u32,
    },
    Notes,
    Blank,
}

pub(super) fn check_count(puzzles: usize) -> Result<()> {
    if puzzles == 0 {
        bail!("a book has at least 1 puzzle");
    }
    limits::check("a book", limits::BOOK_PUZZLES as usize, "puzzles", puzzles)
}

/// Refuses grids that cannot be printed, or that together take too much memory.
pub(super) fn check_grids(grids: &[AnyGrid]) -> Result<()> {
    grids.iter().try_for_each(|grid| Format::Pdf.check_holds(grid))?;
    let cells: u64 = grids.iter().map(|grid| u64::from(grid.cell_count())).sum();
    limits::check("a book", limits::BOOK_CELLS, "cells in all", cells)
}

pub(super) fn check_per_page(per_page: u32) -> Result<u32> {
    if ![1, 2, 4].contains(&per_page) {
        bail!("a page holds 1, 2 or 4 puzzles, not {per_page}");
    }
    Ok(per_page)
}

impl Book {
    /// A single puzzle is a worksheet, with its title above it.
    pub(super) fn has_title_page(&self) -> bool {
        let has_more = self.puzzles().nth(1).is_some();
        (has_more && !self.layout.title.trim().is_empty()) || !self.author.trim().is_empty()
    }

    /// Every page, or why the book cannot be printed.
    pub(super) fn checked_pages(&self) -> Result<Vec<PageKind>> {
        check_count(self.puzzles().count())?;
        let mut pages = self.pages()?;
        if let Some(printer) = self.printer {
            pages.resize(printer.page_count(self.layout.page, pages.len())?, PageKind::Notes);
        }
        Ok(pages)
    }

    /// Without those that a printer's rules add.
    pub(super) fn pages(&self) -> Result<Vec<PageKind>> {
        self.layout.page.check()?;
        self.check_text()?;
        let mut pages = Vec::from_iter(self.has_title_page().then_some(PageKind::Title));
        pages.extend((!self.copyright.trim().is_empty()).then_some(PageKind::Copyright));
        let mut add_front = |kind| {
            pages.extend((self.blank_backs && pages.len() % 2 == 1).then_some(PageKind::Blank));
            pages.push(kind);
        };
        if !self.instructions.trim().is_empty() {
            add_front(PageKind::Instructions);
        }
        let mut first = 0;
        for (index, section) in self.sections.iter().enumerate() {
            let (places, end) = (check_per_page(section.per_page)?, first + section.puzzles.len());
            if !section.title.trim().is_empty() && first < end {
                add_front(PageKind::Divider(index));
            }
            for start in (first..end).step_by(places as usize) {
                add_front(PageKind::Puzzles {
                    puzzles: start..end.min(start + places as usize),
                    places,
                });
            }
            first = end;
        }
        pages.extend((self.blank_backs && pages.len() % 2 == 1).then_some(PageKind::Blank));
        pages.extend(self.answer_pages()?);
        Ok(pages)
    }

    fn check_text(&self) -> Result<()> {
        let front = [("a title", &self.layout.title), ("a subtitle", &self.subtitle)];
        let sections = self.sections.iter().map(|section| ("a section's title", &section.title));
        let labels = self.puzzles().map(|(_, puzzle)| ("a label", &puzzle.label));
        let author = [("an author's name", &self.author)];
        let words = self.layout.words.0.values().map(|text| ("a word", text));
        for (what, text) in
            front.into_iter().chain(words).chain(author).chain(sections).chain(labels)
        {
            limits::check_letters(what, text, limits::TITLE_LETTERS)?;
        }
        limits::check_letters("the copyright", &self.copyright, limits::PAGE_LETTERS)?;
        limits::check_letters("the instructions", &self.instructions, limits::PAGE_LETTERS)
    }

    /// Four answers to a page, or fewer where they would be too fine.
    fn answer_pages(&self) -> Result<Vec<PageKind>> {
        let grids: Vec<_> = self.puzzles().map(|(_, puzzle)| puzzle.maze.grid.clone()).collect();
        check_grids(&grids)?;
        let fits = |grid: &AnyGrid, places| {
            let pitch = fit::room(self.layout.page, places).pitch(grid);
            pitch * narrowest_way(grid.shape()) >= NARROWEST_ANSWER
        };
        let (mut pages, mut first) = (Vec::new(), 0);
        while first < grids.len() {
            let next = |places| grids[first..].iter().take(places as usize);
            let places =
                [4, 2].into_iter().find(|&places| next(places).all(|grid| fits(grid, places)));
            // A single puzzle's answer has the page to itself.
            let places = places.filter(|_| grids.len() > 1).unwrap_or(1);
            let end = first + next(places).count();
            pages.push(PageKind::Answers { puzzles: first..end, places });
            first = end;
        }
        Ok(pages)
    }
}
