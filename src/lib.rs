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

// Each `allow` names the feature of the layers that use the rest of its module.
#[cfg(feature = "app")]
#[cfg_attr(not(feature = "terminal"), allow(dead_code, unused_imports))]
mod app;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod program;
#[cfg(any(feature = "app", feature = "terminal"))]
#[cfg_attr(not(all(feature = "app", feature = "terminal")), allow(dead_code, unused_imports))]
mod settings;

#[cfg(feature = "terminal")]
mod terminal;
#[cfg(feature = "cli")]
#[cfg_attr(not(all(feature = "app", feature = "terminal")), allow(dead_code, unused_imports))]
mod workbench;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod algorithm;
#[cfg_attr(not(all(feature = "app", feature = "terminal")), allow(dead_code, unused_imports))]
mod appearance;
#[cfg(feature = "cli")]
mod book;
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod difficulty;
#[cfg(feature = "pictures")]
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod draw;
#[cfg(any(test, feature = "cli"))]
#[cfg_attr(not(all(feature = "app", feature = "terminal")), allow(dead_code, unused_imports))]
mod edit;
mod error;
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod export;
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod file;
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod format;
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod generate;
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod import;
mod job;
mod json;
#[cfg(feature = "cli")]
mod lesson;
mod library;
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod limits;
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod maze;
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod message;
mod names;
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod parallel;
#[cfg_attr(not(all(feature = "app", feature = "terminal")), allow(dead_code, unused_imports))]
mod platform;
#[cfg_attr(not(all(feature = "app", feature = "terminal")), allow(dead_code, unused_imports))]
mod playback;
#[cfg(feature = "pictures")]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod seal;
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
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
pub use library::{
    CellState, Change, DistanceField, Pathfinder, Run, Squares, Stencil, Step, WriteOptions,
};
pub use maze::{
    Algorithm, Difficulty, DrawnRoom, Ends, Item, ItemKind, Layout, Maze, Movement, Point, Recipe,
    Room, Shape, Starts,
};
pub use solve::{Outcome, Solution, Solver};
pub use tiles::{Tile, TileLayout};
