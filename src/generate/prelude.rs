//! What a generator's file needs.

pub(super) use super::Recipe;
pub(super) use super::board::Board;
pub(super) use super::generator::Generator;
pub(super) use crate::maze::grid::{Cell, Grid, Side};
pub(super) use crate::playback::{About, Flow, Line, Mark, Observer};
