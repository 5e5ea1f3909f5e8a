//! The part of the public API that the program itself has no use for. It only wraps the core.

mod bytes;
mod distance_field;
mod geometry;
mod pathfinder;
mod paths;
mod recipe;
mod run;
mod serde;

pub use bytes::WriteOptions;
pub use distance_field::DistanceField;
pub use geometry::Squares;
pub use pathfinder::Pathfinder;
pub use recipe::Stencil;
pub use run::{CellState, Change, Run, Step};

#[cfg(test)]
mod tests;
