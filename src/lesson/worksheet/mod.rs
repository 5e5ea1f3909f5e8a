//! Tracing exercises as a PDF: a page for each student, and then the keys.

mod page;
mod rules;
mod table;

use std::io::Write;
use std::sync::Arc;

use super::cases;
use super::trace::{ROWS, Trace};
use crate::error::{Result, bail};
use crate::export::print::PageLayout;
use crate::format::Format;
use crate::job::Progress;
use crate::limits;
use crate::maze::{AnyGrid, Maze, Recipe, Shape};
use crate::seal::{Subject, sealed};
use crate::solve::SolverSpec;

/// In cells a side. A larger maze leaves no room to write in its cells.
const LARGEST_SIDE: u32 = 16;
const NO_DOORS: &str =
    "a worksheet traces one search, and a maze with doors takes one more for each key";

#[derive(Clone, Debug)]
pub(crate) struct Worksheet {
    pub(crate) solver: SolverSpec,
    pub(crate) exercises: Exercises,
    pub(crate) layout: PageLayout,
    pub(crate) caption: String,
    pub(crate) pages: Pages,
}

/// Which of them a file gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pages {
    All,
    Exercises,
    Keys,
}

/// The exercises, chosen and traced.
pub(crate) struct Traced<'a>(&'a Worksheet, Vec<Trace>);

#[derive(Clone, Debug)]
pub(crate) enum Exercises {
    /// So many different ones. The recipe's seed picks them.
    New(Recipe, u32),
    /// From this step on.
    Of(Arc<Maze>, u64),
}

impl Worksheet {
    pub(crate) fn new(solver: SolverSpec, exercises: Exercises) -> Self {
        let (layout, caption) = Default::default();
        Self { solver, exercises, layout, caption, pages: Pages::All }
    }

    pub(crate) fn check(&self) -> Result<()> {
        rules::check(self.solver)?;
        limits::check_letters("a caption", &self.caption, limits::CAPTION_LETTERS)?;
        let grid: AnyGrid = match &self.exercises {
            Exercises::New(recipe, _) if recipe.dungeon.keys > 0 => bail!("{NO_DOORS}"),
            Exercises::Of(maze, _) if maze.has_doors() => bail!("{NO_DOORS}"),
            Exercises::New(recipe, count) => {
                limits::check("a worksheet", limits::BOOK_PUZZLES, "exercises", *count)?;
                recipe.check()?
            }
            Exercises::Of(maze, _) => maze.both_ends().map(|_| maze.grid.clone())?,
        };
        if grid.shape() != Shape::Square {
            bail!("a worksheet needs square cells, and this is a {} maze", grid.shape());
        }
        let size = [grid.width(), grid.height()];
        limits::check_sides("a worksheet's maze", LARGEST_SIDE, "cells", size)
    }

    /// Gives the warnings for the user.
    pub(crate) fn write(&self, out: &mut dyn Write, progress: &Progress) -> Result<Vec<String>> {
        self.trace(&progress.part(0.0..0.7))?.write(self.pages, out, &progress.part(0.7..1.0))
    }

    pub(crate) fn trace(&self, progress: &Progress) -> Result<Traced<'_>> {
        self.check()?;
        let traces = match self.exercises {
            Exercises::New(ref recipe, count) => {
                cases::choose(recipe, count, self.solver, progress)?
            }
            Exercises::Of(ref maze, step) => vec![Trace::of(Arc::clone(maze), self.solver, step)?],
        };
        Ok(Traced(self, traces))
    }
}

impl Traced<'_> {
    /// Gives the warnings for the user.
    pub(crate) fn write(
        &self,
        pages: Pages,
        out: &mut dyn Write,
        progress: &Progress,
    ) -> Result<Vec<String>> {
        let Self(worksheet, traces) = self;
        let kinds =
            [(false, Pages::Keys), (true, Pages::Exercises)].into_iter().filter(|it| it.1 != pages);
        let sheets =
            kinds.flat_map(|(is_key, _)| traces.iter().zip(1..).map(move |each| (each, is_key)));
        let sheets: Vec<_> = sheets.collect();
        sealed(Format::Pdf, Subject::Worksheet, out, |out| {
            let mut document = worksheet.layout.start_pdf(out)?;
            for (&((trace, number), is_key), done) in sheets.iter().zip(0..) {
                progress.report(done, sheets.len() as u64)?;
                page::Sheet { worksheet, trace, number, is_key }.write(&mut document, progress)?;
            }
            document.finish(&worksheet.layout.title, "")
        })?;
        let is_cut = pages != Pages::Keys && traces.iter().any(|trace| trace.solution.is_none());
        let warning =
            format!("the run is longer than a page, so the exercise has {ROWS} of its steps");
        Ok(is_cut.then_some(warning).into_iter().collect())
    }
}

#[cfg(test)]
mod tests;
