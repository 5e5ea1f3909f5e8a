//! Masks: the part of its grid that a maze covers.

use std::path::Path;
use std::sync::Arc;

use super::{Ends, Maze, Outline, Recipe, Shape};
use crate::names::Named;

/// Pixels of lettering per cell, chosen so that a letter's strokes are three cells wide.
const PIXELS_IN_A_CELL: f64 = 46.0;
const FEWEST_WORD_CELLS: f64 = 900.0;
/// Within a picture's figure, unless it has fewer than so many pixels for each.
const FIGURE_CELLS: f64 = 700.0;
const PIXELS_A_FIGURE_CELL: f64 = 9.0;
/// About how much of its grid a built-in outline covers.
const OUTLINE_COVERAGE: f64 = 0.65;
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
    pub(crate) const CAPITALS: &str = "capitals:";
    /// In pixels, the side of a cell of block capitals.
    pub(crate) const BLOCK: usize = 8;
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

    /// If a name is that of words.
    pub(crate) fn words_in(name: &str) -> Option<&str> {
        name.strip_prefix(Self::WORDS).or(name.strip_prefix(Self::CAPITALS))
    }

    pub(crate) fn is_words(&self) -> bool {
        Self::words_in(self.name()).is_some()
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

    /// Without its margins, and with a name that says so if it had any.
    pub(crate) fn trimmed(self) -> Self {
        match self.clone().without_margins() {
            Self::Bitmap { name, width, inside }
                if self.pixels() != Some((width, &inside)) && !self.is_words() =>
            {
                Self::Bitmap { name: format!("{}{name}", Self::TRIM), width, inside }
            }
            _ => self,
        }
    }

    /// Without the empty rows and columns around it.
    pub(crate) fn without_margins(self) -> Self {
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
        Self::Bitmap { name: name.clone(), width: (last[0] + 1 - first[0]) as u32, inside: kept }
    }

    /// The share of a grid that it covers.
    pub(crate) fn coverage(&self) -> f64 {
        self.pixels().map_or(OUTLINE_COVERAGE, |(_, inside)| {
            (inside.iter().filter(|&&on| on).count() as f64 / inside.len() as f64).max(0.2)
        })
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
        let size = shape.fitting_size(self.proportion(), self.fewest_cells().max(cells.into()));
        match self.blocks().filter(|_| shape == Shape::Square) {
            // Whole cells for each block keep the strokes even.
            Some([columns, rows]) => {
                (columns * size.0.div_ceil(columns), rows * size.0.div_ceil(columns))
            }
            None => size,
        }
    }

    /// The columns and rows of block capitals.
    pub(crate) fn blocks(&self) -> Option<[u32; 2]> {
        let (width, inside) = self.pixels().filter(|_| self.name().starts_with(Self::CAPITALS))?;
        Some([width, inside.len() as u32 / width].map(|pixels| pixels.div_ceil(Self::BLOCK as u32)))
    }

    /// The cells of a grid on which it can be recognised.
    pub(crate) fn recognisable_cells(&self) -> u32 {
        let pixels = self.pixels().filter(|_| !self.is_words()).map_or(0, |it| it.1.len());
        let figure = (FIGURE_CELLS / self.coverage()).min(pixels as f64 / PIXELS_A_FIGURE_CELL);
        figure.max(self.fewest_cells()) as u32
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
