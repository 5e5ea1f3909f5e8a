//! Every feature through the library, the command line and the workbench, ranked against a floor.
//!
//! `cargo bench --profile release --features internals --bench wide [-- WORD...]`
//! runs every row, or those whose names hold one of the words.

mod command_line;
mod library;
mod ranking;
#[path = "../common/table.rs"]
mod table;
mod targets;
mod workbench;

use std::time::Instant;

use ranking::Ranking;

type Result<T, E = Box<dyn std::error::Error>> = std::result::Result<T, E>;

fn main() -> Result<()> {
    let (words, began) = (table::words(), Instant::now());
    targets::print(&words)?;
    let mut ranking = Ranking::new(&words)?;
    library::measure(&mut ranking)?;
    command_line::measure(&mut ranking)?;
    workbench::measure(&mut ranking)?;
    ranking.print();
    println!("\nThe benchmark took {}.", table::time(began.elapsed().as_secs_f64()));
    Ok(())
}
