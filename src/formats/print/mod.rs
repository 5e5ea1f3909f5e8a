//! Print: a `pdf` page, and books of puzzles with their answers.

use std::io::Write;

use super::Export;
use crate::difficulty::Difficulty;
use crate::error::Result;
use crate::generate::{Mask, Recipe};
use crate::job::Progress;
use crate::maze::Shape;

/// In millimetres. It parses from `a4`, `letter`, `150x200mm`, `6x9in` and the like, and displays so.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PageSize {
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl std::str::FromStr for PageSize {
    type Err = crate::Error;

    fn from_str(_text: &str) -> Result<Self> {
        todo!()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layout {
    pub(crate) title: String,
    pub(crate) page: PageSize,
    /// Small print under each maze, which makes it again.
    pub(crate) show_recipe: bool,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            title: String::new(),
            page: PageSize { width: 210.0, height: 297.0 },
            show_recipe: true,
        }
    }
}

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
    pub(crate) fn write(&self, _out: &mut dyn Write, _progress: &Progress) -> Result<Vec<String>> {
        todo!()
    }
}

pub(super) fn write_pdf(_export: &Export, _out: &mut dyn Write) -> Result<Vec<String>> {
    todo!()
}
