//! What a solver's file needs.

pub(super) use super::Outcome;
pub(super) use super::parents::{NO_PARENT, Parents};
pub(super) use super::search::{Problem, Search, StepResult};
pub(super) use crate::algorithm::{About, Key, Line, Mark, Observer};
pub(super) use crate::maze::{Cell, Grid, Moves};
