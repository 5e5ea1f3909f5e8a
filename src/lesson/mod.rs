//! Exercises in which the student runs an algorithm: on screen, and on paper.

mod cases;
#[cfg_attr(not(all(feature = "app", feature = "terminal")), allow(dead_code, unused_imports))]
pub(crate) mod practice;
mod trace;
mod worksheet;

pub(crate) use cases::usual_recipe;
pub(crate) use worksheet::{Exercises, Pages, Worksheet};
