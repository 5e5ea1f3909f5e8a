//! The engine beside its peers, and how its times grow, as Markdown tables.
//!
//! `cargo bench --no-default-features --features internals --bench engine [-- WORD...]`
//! runs every row, or those whose names hold one of the words.

mod growth;
mod heap;
mod measure;
mod peers;
mod queries;
#[path = "../common/table.rs"]
mod table;
mod targets;

use mazewright::{Algorithm, Ends, Recipe};

type Result<T> = std::result::Result<T, mazewright::Error>;

fn main() -> Result<()> {
    let words = table::words();
    peers::print(&words)?;
    targets::print(&words)?;
    growth::print(&words)
}

fn recipe(algorithm: Algorithm, [width, height]: [u32; 2], seed: u64) -> Recipe {
    Recipe::new(width, height).algorithm(algorithm).ends(Ends::Corners).seed(seed)
}
