//! What a solver's file needs.

pub(super) use super::Outcome;
pub(super) use super::parents::Parents;
pub(super) use super::search::{Search, SearchInput, StepResult};
pub(super) use crate::algorithm::{About, Key, Line, Mark, Observer};
pub(super) use crate::maze::{Cell, Grid, Moves};
