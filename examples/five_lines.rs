//! Makes a maze and solves it, with no engine: `cargo run --example five_lines --no-default-features`.

use mazewright::{Algorithm, Recipe, Solver};

fn main() -> Result<(), mazewright::Error> {
    let maze = Recipe::new(12, 8).algorithm(Algorithm::Kruskal).seed(7).generate()?;
    let solution = maze.solve(Solver::AStar)?;
    println!("{} cells on the path", solution.path().len());
    Ok(())
}
