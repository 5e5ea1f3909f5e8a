//! The rows of the workbench, which the window and the terminal view both drive. Nothing is drawn.

use mazewright::internals::Desk;
use mazewright::{Algorithm, Error, Format, Recipe, Shape, Solver};

use crate::Result;
use crate::library::shaped;
use crate::ranking::{Case, Cost, Ranking, WORKBENCH, bytes_in, once};

type Action<'a> = &'a dyn Fn(&mut Desk, &Case) -> Result<(), Error>;

pub(crate) fn measure(ranking: &mut Ranking) -> Result<()> {
    let mut new_maze = |name: &str, recipe: &dyn Fn(&Case) -> Recipe| {
        ranking.row(WORKBENCH, &format!("a new maze, {name}"), |case| {
            let (recipe, mut desk) = (recipe(case), Desk::default());
            let (seconds, ()) = once(|| desk.generate(&recipe))?;
            Ok(Cost::of(seconds, &recipe.generate()?, 0))
        })
    };
    for algorithm in [Algorithm::Wilson, Algorithm::Kruskal, Algorithm::Dfs] {
        new_maze(&format!("`{algorithm}`"), &|case| case.recipe().algorithm(algorithm))?;
    }
    for shape in [Shape::Hex, Shape::Circle] {
        new_maze(&format!("`{shape}`"), &|case| shaped(case, shape))?;
    }
    new_maze("a dungeon", &|case| case.recipe().rooms(9).keys(3))?;

    let racers = [Solver::Bfs, Solver::Dfs, Solver::Dijkstra, Solver::AStar];
    let actions: [(&str, Action); 6] = [
        ("seeking to the middle", &|desk, _| desk.seek()),
        ("solving", &|desk, _| desk.race(&[Solver::Bfs])),
        ("a race of four", &|desk, _| desk.race(&racers)),
        ("a stroke and its undo", &|desk, _| desk.edit()),
        ("exporting `json`", &|desk, case| desk.export(Format::Json, &case.path("maze.json"))),
        ("exporting `png`", &|desk, case| desk.export(Format::Png, &case.path("maze.png"))),
    ];
    for (name, action) in actions {
        ranking.row(WORKBENCH, name, |case| {
            let mut desk = Desk::default();
            desk.generate(&case.recipe())?;
            cost(case, case.side.pow(2), || action(&mut desk, case))
        })?;
    }
    ranking.row(WORKBENCH, "a stroke through a dungeon's rock and its undo", |case| {
        let mut desk = Desk::default();
        desk.generate(&case.recipe().rooms(9))?;
        cost(case, case.side.pow(2), || desk.edit())
    })?;
    ranking.row(WORKBENCH, "opening `json`", |case| {
        let path = case.path("maze.json");
        std::fs::write(&path, case.recipe().generate()?.to_bytes(Format::Json)?)?;
        cost(case, case.side.pow(2), || Desk::default().open(&path))
    })?;
    // An exercise has one size.
    ranking.row(WORKBENCH, "an exercise in A*", |case| {
        cost(case, 20, || Desk::default().exercise(Solver::AStar))
    })?;
    // A puzzle of the usual levels has about 200 cells.
    let documents: [(&str, u32, Action); 2] = [
        ("a book", 200, &|desk, case| desk.book(case.count(), case.seed, &case.path("book.pdf"))),
        ("a worksheet", 20, &|desk, case| {
            desk.worksheet(case.count(), case.seed, &case.path("sheet.pdf"))
        }),
    ];
    for (name, cells, action) in documents {
        ranking.row(WORKBENCH, name, |case| {
            let mut desk = Desk::default();
            desk.generate(&Recipe::new(5, 5))?;
            cost(case, cells * case.count(), || action(&mut desk, case))
        })?;
    }
    Ok(())
}

fn cost(case: &Case, cells: u32, work: impl FnOnce() -> Result<(), Error>) -> Result<Cost> {
    let (seconds, ()) = once(work)?;
    Ok(Cost { seconds, cells: cells as usize, bytes: bytes_in(case.folder)? })
}
