//! Masks: the part of its grid that a maze covers.

use std::sync::Arc;

use super::{Outline, Shape};
use crate::names::Named;

/// It is stretched over the whole grid.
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

    /// A size of about `cells` cells in all that does not distort the mask.
    pub(crate) fn fitting_size(&self, shape: Shape, cells: u32) -> (u32, u32) {
        shape.fitting_size(self.proportion(), cells.into())
    }
}
