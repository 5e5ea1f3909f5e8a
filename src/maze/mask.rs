//! Masks: the part of its grid that a maze covers.

use std::path::Path;
use std::sync::Arc;

use super::{Ends, Maze, Outline, Recipe, Shape};
use crate::names::Named;

/// Pixels of lettering per cell, chosen so that a letter's strokes are three cells wide.
const PIXELS_IN_A_CELL: f64 = 46.0;
const FEWEST_WORD_CELLS: f64 = 900.0;
const FEWEST_HIDING_CELLS: f64 = 2304.0;

/// An outline, which is stretched over the whole grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mask {
    BuiltIn(Outline),
    Bitmap {
        /// The file that it came from, as it was named.
        name: String,
        width: u32,
        /// Row by row, and never empty. True where the maze goes.
        inside: Arc<[bool]>,
    },
}

impl Mask {
    /// Before words, in a name.
    pub(crate) const WORDS: &str = "text:";
    /// Before a file's name: without its margins, only its dark parts, or all within its outline.
    pub(crate) const TRIM: &str = "trim:";
    pub(crate) const DARK: &str = "dark:";
    pub(crate) const FILL: &str = "fill:";

    pub(crate) fn prefixes(mut name: &str) -> Vec<&'static str> {
        let next = || {
            let known = [Self::TRIM, Self::DARK, Self::FILL];
            let prefix = known.into_iter().find(|prefix| name.starts_with(prefix))?;
            name = &name[prefix.len()..];
            Some(prefix)
        };
        std::iter::from_fn(next).collect()
    }

    /// A name without its prefixes.
    pub(crate) fn bare(name: &str) -> &str {
        &name[Self::prefixes(name).concat().len()..]
    }

    pub(crate) fn is_words(&self) -> bool {
        self.name().starts_with(Self::WORDS)
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        let is_file = matches!(self, Self::Bitmap { .. }) && !self.is_words();
        is_file.then(|| Path::new(Self::bare(self.name())))
    }

    /// The width and the pixels of a bitmap.
    pub(crate) fn pixels(&self) -> Option<(u32, &[bool])> {
        let Self::Bitmap { width, inside, .. } = self else { return None };
        Some((*width, inside))
    }

    /// Its name, with its file called something else.
    pub(crate) fn name_with(&self, rename: impl FnOnce(&Path) -> String) -> String {
        let renamed = |file| Self::prefixes(self.name()).concat() + &rename(file);
        self.file().map_or_else(|| self.name().to_owned(), renamed)
    }

    /// Its name without a folder, for what other people will see.
    pub(crate) fn short_name(&self) -> String {
        self.name_with(|file| file.file_name().unwrap_or_default().display().to_string())
    }

    /// Without the empty rows and columns around it.
    pub(crate) fn trimmed(self) -> Self {
        let Self::Bitmap { name, width, inside } = &self else { return self };
        let (mut first, mut last) = ([usize::MAX; 2], [0; 2]);
        for (y, row) in inside.chunks(*width as usize).enumerate() {
            if let (Some(left), Some(right)) =
                (row.iter().position(|&on| on), row.iter().rposition(|&on| on))
            {
                (first, last) = ([first[0].min(left), first[1].min(y)], [last[0].max(right), y]);
            }
        }
        let rows = inside.chunks(*width as usize).take(last[1] + 1).skip(first[1]);
        let kept: Arc<[bool]> = rows.flat_map(|row| &row[first[0]..=last[0]]).copied().collect();
        if kept.len() == inside.len() || self.is_words() {
            return self;
        }
        let (name, width) = (format!("{}{name}", Self::TRIM), (last[0] + 1 - first[0]) as u32);
        Self::Bitmap { name, width, inside: kept }
    }

    /// The cells that words need to be read, and otherwise none.
    fn fewest_cells(&self) -> f64 {
        match self {
            Self::Bitmap { inside, .. } if self.is_words() => {
                (inside.len() as f64 / PIXELS_IN_A_CELL).max(FEWEST_WORD_CELLS)
            }
            _ => 0.0,
        }
    }

    /// What `--mask` takes to give this one.
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::BuiltIn(outline) => outline.name(),
            Self::Bitmap { name, .. } => name,
        }
    }

    /// Its width over its height.
    pub(crate) fn proportion(&self) -> f64 {
        match self {
            Self::BuiltIn(_) => 1.0,
            Self::Bitmap { width, inside, .. } => {
                f64::from(*width) / (inside.len() / *width as usize) as f64
            }
        }
    }

    /// A long mask needs as many cells across as a round one.
    pub(crate) fn elongation(&self) -> f64 {
        self.proportion().max(self.proportion().recip())
    }

    /// A size of about `cells` cells in all that does not distort the mask.
    pub(crate) fn fitting_size(&self, shape: Shape, cells: u32) -> (u32, u32) {
        shape.fitting_size(self.proportion(), self.fewest_cells().max(cells.into()))
    }
}

impl Recipe {
    /// What a grid needs to show its words or its hidden picture, and otherwise none.
    pub(crate) fn fewest_cells(&self) -> f64 {
        let words = self.mask.as_ref().map_or(0.0, Mask::fewest_cells);
        if self.reveals { (2.5 * words).max(FEWEST_HIDING_CELLS) } else { words }
    }

    /// Words are walked from their first letter to their last.
    pub(crate) fn usual_ends(&self) -> Ends {
        if self.mask.as_ref().is_some_and(Mask::is_words) { Ends::Across } else { Ends::Border }
    }
}

impl Maze {
    pub(crate) fn hides_a_picture(&self) -> bool {
        self.recipe.as_ref().is_some_and(|recipe| recipe.reveals && recipe.fixed_ends == [None; 2])
    }
}
