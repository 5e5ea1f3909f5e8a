//! Tracing exercises as a PDF: a page for each student, and then the keys.

mod cases;
mod page;
mod rules;
mod trace;

use std::io::Write;
use std::sync::Arc;

use trace::Trace;

use crate::error::{Result, bail, over_limit};
use crate::export::print::PageLayout;
use crate::export::seal::{Subject, sealed};
use crate::format::Format;
use crate::job::Progress;
use crate::limits;
use crate::maze::{AnyGrid, Ends, Maze, Recipe, Shape};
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
}

#[derive(Clone, Debug)]
pub(crate) enum Exercises {
    /// So many different ones. The recipe's seed picks them.
    New(Recipe, u32),
    Of(Arc<Maze>),
}

impl Worksheet {
    /// Small and full of loops, with slow ground for the solvers that mind it.
    pub(crate) fn usual_recipe(solver: SolverSpec) -> Recipe {
        let terrain = if rules::minds_cost(solver) { 25 } else { 0 };
        Recipe::new(5, 4).loops(100).terrain(terrain).ends(Ends::Random)
    }

    pub(crate) fn check(&self) -> Result<()> {
        rules::check(self.solver)?;
        let grid: AnyGrid = match &self.exercises {
            Exercises::New(_, count) if *count > limits::BOOK_PUZZLES => {
                return Err(over_limit!(
                    "a worksheet can have {} exercises, not {count}",
                    limits::BOOK_PUZZLES
                ));
            }
            Exercises::New(recipe, _) if recipe.dungeon.keys > 0 => bail!("{NO_DOORS}"),
            Exercises::Of(maze) if maze.has_doors() => bail!("{NO_DOORS}"),
            Exercises::New(recipe, _) => recipe.check()?,
            Exercises::Of(maze) => maze.both_ends().map(|_| maze.grid.clone())?,
        };
        if grid.shape() != Shape::Square {
            bail!("a worksheet needs square cells, and this is a {} maze", grid.shape());
        }
        if grid.width().max(grid.height()) > LARGEST_SIDE {
            bail!(
                "a worksheet's maze can have {LARGEST_SIDE} cells a side, and this is {}",
                grid.size_label()
            );
        }
        Ok(())
    }

    /// Gives the warnings for the user.
    pub(crate) fn write(&self, out: &mut dyn Write, progress: &Progress) -> Result<Vec<String>> {
        self.check()?;
        let traces = match &self.exercises {
            Exercises::New(recipe, count) => {
                cases::choose(recipe, *count, self.solver, &progress.part(0.0..0.7))?
            }
            Exercises::Of(maze) => vec![Trace::of(Arc::clone(maze), self.solver)?],
        };
        let pages = [false, true]
            .into_iter()
            .flat_map(|is_key| traces.iter().zip(1..).map(move |each| (each, is_key)));
        sealed(Format::Pdf, Subject::Worksheet, out, |out| {
            let mut document = self.layout.start_pdf(out)?;
            for (((trace, number), is_key), done) in pages.zip(0..) {
                progress.part(0.7..1.0).report(done, 2 * traces.len() as u64)?;
                document.add_page(|canvas| {
                    page::draw(canvas, self, trace, (number, is_key), progress)
                })?;
            }
            document.finish(&self.layout.title, "")
        })?;
        let mut warnings = Vec::new();
        if traces.iter().any(|trace| trace.solution.is_none()) {
            warnings.push(format!(
                "the run is longer than a page, so the exercise is its first {} steps",
                trace::ROWS
            ));
        }
        Ok(warnings)
    }
}

#[cfg(test)]
mod tests;
