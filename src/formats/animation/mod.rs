//! `gif`: a generation or a solver's run.

use std::io::Write;

use super::{Export, ExportOptions};
use crate::error::Result;
use crate::maze::grid::AnyGrid;
use crate::solve::Solver;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Animation {
    /// Whose run to record. Without one it is the generation, or BFS if the maze has no recipe.
    pub(crate) solver: Option<Solver>,
    pub(crate) seconds: f32,
}

impl Default for Animation {
    fn default() -> Self {
        Self { solver: None, seconds: 10.0 }
    }
}

pub(super) fn check(_grid: &AnyGrid, _options: &ExportOptions) -> Result<()> {
    todo!()
}

pub(super) fn write(_export: &Export, _out: &mut dyn Write) -> Result<()> {
    todo!()
}
