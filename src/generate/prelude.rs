//! What a generator's file needs.

pub(super) use super::Recipe;
pub(super) use super::builder::MazeBuilder;
pub(super) use super::generator::{Generator, IN_MAZE, KEPT_WALL, OPENED_WALL};
pub(super) use crate::algorithm::{About, Flow, Line, Mark, Observer, Place};
pub(super) use crate::maze::{Cell, Grid, Side};
