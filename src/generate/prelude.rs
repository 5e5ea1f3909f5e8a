//! What a generator's file needs.

pub(super) use super::Recipe;
pub(super) use super::builder::MazeBuilder;
pub(super) use super::generator::Generator;
pub(super) use crate::algorithm::{About, Flow, Line, Mark, Observer};
pub(super) use crate::maze::{Cell, Grid, Side};
