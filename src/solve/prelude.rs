//! What a solver's file needs.

pub(super) use super::Outcome;
pub(super) use super::search::{Field, Search};
pub(super) use super::trail::Trail;
pub(super) use crate::maze::grid::{Cell, Grid};
pub(super) use crate::playback::{About, Line, Mark, Observer};
