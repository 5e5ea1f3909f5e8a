//! The real binary, as a script uses it.

#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

mod generate;
mod lessons;
mod other_commands;
mod overwriting;
mod pathfinding;
mod refusals;
mod solve;
#[cfg(unix)]
mod streams;
