//! Make and solve mazes. With `default-features = false` this is a small library with no engine.
//!
//! ```
//! use mazewright::{Recipe, Solver};
//!
//! let maze = Recipe::new(19, 11).seed(7).generate()?;
//! let solution = maze.solve(Solver::AStar)?;
//! assert_eq!(solution.path().last(), maze.goal());
//! # Ok::<(), mazewright::Error>(())
//! ```

#![cfg_attr(
    not(all(feature = "app", feature = "terminal")),
    allow(dead_code, unused_imports, reason = "parts of the core serve only the views")
)]

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod program;
#[cfg(any(feature = "app", feature = "terminal"))]
mod settings;

#[cfg(feature = "terminal")]
mod terminal;
#[cfg(feature = "cli")]
mod workbench;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

mod algorithm;
mod appearance;
#[cfg(feature = "pictures")]
mod book;
mod difficulty;
#[cfg(feature = "pictures")]
mod draw;
mod edit;
mod error;
mod export;
mod file;
mod format;
mod generate;
mod import;
mod job;
mod json;
#[cfg(feature = "pictures")]
mod lesson;
mod library;
mod limits;
mod maze;
mod message;
mod names;
mod platform;
mod playback;
mod solve;
mod tiles;

#[cfg(all(feature = "app", feature = "internals"))]
#[doc(hidden)]
pub use app::bench as window_internals;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_program;
pub use error::Error;
pub use format::Format;
#[cfg(fuzzing)]
pub use import::fuzzing::fuzz_open;
pub use library::{CellState, Change, DistanceField, Run, Squares, Stencil, Step, WriteOptions};
pub use maze::{Algorithm, Difficulty, Ends, Item, ItemKind, Maze, Point, Recipe, Room, Shape};
pub use solve::{Outcome, Solution, Solver};
pub use tiles::{Tile, TileLayout};
