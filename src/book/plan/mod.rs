//! A book as a TOML file that people can edit. `docs/books.md` describes it.

mod comments;
mod picking;
mod read;
pub(crate) mod signature;
mod stored;
mod table;
mod version1;
mod write;

use std::path::Path;

pub(crate) use read::read;
pub(crate) use write::{write, write_packed};

const VERSION: u32 = 2;
/// Among a section's masks, the plain rectangle.
const NO_MASK: &str = "none";
/// As a section's difficulty, for puzzles that are as they are carved.
const NO_LEVEL: &str = "any";

/// The comments that every plan is written with.
const PREFACE: &str = "\
# A Mazewright book. Files are named from this file's folder.
# Each puzzle has one line: move it, delete it, or change its seed or size for another maze.
# A section's shapes, masks and difficulty are for making new puzzles, and change none that are listed.
# To use them, replace the section's puzzles = [...] with two lines: count = 12 and seed = 1.";
const STORED_PREFACE: &str = "\
# Mazewright writes the rest. A maze is filed under a checksum of its puzzle's line,
# so a line that you change or add gets a new maze.";

/// Where the files that a plan names are looked for.
fn folder_of(plan: &Path) -> &Path {
    plan.parent().unwrap_or(Path::new(""))
}

#[cfg(test)]
mod tests;
