//! The rows of the public API.

use mazewright::internals::{algorithms, formats, solvers};
use mazewright::{
    Algorithm, Difficulty, DistanceField, Ends, Format, Layout, Maze, Movement, Recipe, Shape,
};
use mazewright::{Solver, Stencil, WriteOptions};

use crate::Result;
use crate::ranking::{Case, Cost, LIBRARY, Ranking, best};

const SHAPES: [Shape; 3] = [Shape::Hex, Shape::Triangle, Shape::Circle];

pub(crate) fn measure(ranking: &mut Ranking) -> Result<()> {
    generating(ranking)?;
    solving(ranking)?;
    files(ranking)?;
    data_files(ranking)
}

/// With about as many cells as the square.
pub(crate) fn shaped(case: &Case, shape: Shape) -> Recipe {
    if shape == Shape::Circle { case.shrunk(2).recipe() } else { case.recipe() }.shape(shape)
}

fn generating(ranking: &mut Ranking) -> Result<()> {
    let mut row = |name: &str, recipe: &dyn Fn(&Case) -> Recipe| {
        ranking.row(LIBRARY, name, |case| {
            let recipe = recipe(case);
            let (seconds, maze) = best(|| recipe.generate())?;
            // What a mask or pruning takes away is work too.
            let cells = match maze.shape() {
                Shape::Circle => maze.points().count(),
                _ => (maze.width() * maze.height()) as usize,
            };
            Ok(Cost { seconds, cells, bytes: 0 })
        })
    };
    for &algorithm in algorithms() {
        row(&format!("generator `{algorithm}`"), &|case| case.recipe().algorithm(algorithm))?;
    }
    for shape in SHAPES {
        for algorithm in [Algorithm::Wilson, Algorithm::Kruskal, Algorithm::Prim, Algorithm::Dfs] {
            let name = format!("`{algorithm}` on `{shape}`");
            row(&name, &|case| shaped(case, shape).algorithm(algorithm))?;
        }
    }
    for name in ["heart", "star", "disc", "ring", "diamond", "cross"] {
        let mask: Stencil = name.parse()?;
        row(&format!("mask `{name}`"), &|case| case.recipe().mask(mask.clone()))?;
    }
    let islands = Stencil::from_fn(600, 600, |point| point.x % 200 < 170 && point.y % 200 < 170)?;
    row("a mask of nine islands", &|case| case.recipe().mask(islands.clone()))?;
    let heart: Stencil = "heart".parse()?;
    row("a hidden picture", &|case| case.shrunk(2).recipe().reveal(heart.clone()))?;
    row("difficulty", &|case| case.shrunk(2).recipe().difficulty(Difficulty::Hard))?;
    row("a weave", &|case| case.recipe().weave(50))?;
    row("loops", &|case| case.recipe().loops(50))?;
    row("terrain", &|case| case.recipe().terrain(30))?;
    row("hills", &|case| case.recipe().terrain(60).max_cost(9))?;
    row("the longest path's ends", &|case| case.recipe().ends(Ends::Longest))?;
    for (name, layout) in
        [("rooms", Layout::Rooms), ("caves", Layout::Caves), ("rooms in a maze", Layout::Maze)]
    {
        row(name, &|case| case.recipe().rooms(case.side).layout(layout))?;
    }
    row("pruning", &|case| case.recipe().prune(60))?;
    row("keys", &|case| case.recipe().keys(9))?;
    row("treasure", &|case| case.recipe().treasure(case.side))?;
    ranking.row(LIBRARY, "a generator, step by step", |case| {
        let recipe = case.shrunk(2).recipe();
        let (seconds, _) = best(|| recipe.steps().map(Iterator::count))?;
        Ok(Cost::of(seconds, &recipe.generate()?, 0))
    })
}

fn solving(ranking: &mut Ranking) -> Result<()> {
    let mut row = |name: &str, recipe: &dyn Fn(&Case) -> Recipe, solver| {
        ranking.row(LIBRARY, name, |case| {
            let maze = recipe(case).ends(Ends::Corners).generate()?;
            Ok(Cost::of(best(|| maze.solve(solver))?.0, &maze, 0))
        })
    };
    for &solver in solvers() {
        let terrain = if solver == Solver::Jps { 0 } else { 30 };
        row(&format!("solver `{solver}`"), &|case| case.recipe().terrain(terrain), solver)?;
    }
    let rooms = |case: &Case| {
        case.recipe().rooms(case.side).layout(Layout::Maze).loops(100).movement(Movement::Eight)
    };
    for solver in [Solver::Bfs, Solver::AStar, Solver::Jps] {
        row(&format!("`{solver}` with diagonals"), &rooms, solver)?;
    }
    let hills = |case: &Case| rooms(case).terrain(60).max_cost(9);
    row("`dijkstra` with diagonals over hills", &hills, Solver::Dijkstra)?;
    for shape in SHAPES {
        row(&format!("`bfs` on `{shape}`"), &|case| shaped(case, shape), Solver::Bfs)?;
    }
    row("`bfs` through doors", &|case| case.recipe().keys(9), Solver::Bfs)?;
    ranking.row(LIBRARY, "a distance field", |case| {
        let maze = case.recipe().generate()?;
        let field = || maze.goal().map(|goal| DistanceField::new(&maze, goal)).ok_or("no goal");
        Ok(Cost::of(best(field)?.0, &maze, 0))
    })?;
    ranking.row(LIBRARY, "a field of costs, with diagonals", |case| {
        let maze = hills(case).generate()?;
        let field =
            || maze.goal().map(|goal| DistanceField::cheapest(&maze, goal, [])).ok_or("no goal");
        Ok(Cost::of(best(field)?.0, &maze, 0))
    })
}

fn files(ranking: &mut Ranking) -> Result<()> {
    let mut writing = |name: &str, recipe: &dyn Fn(&Case) -> Recipe, options: WriteOptions| {
        ranking.row(LIBRARY, &format!("writing {name}"), |case| {
            let maze = recipe(case).generate()?;
            let (seconds, bytes) = best(|| maze.to_bytes(options.clone()))?;
            Ok(Cost::of(seconds, &maze, bytes.len()))
        })
    };
    // An animation is timed on the command line.
    for &format in formats().iter().filter(|&&format| format != Format::Gif) {
        let options = WriteOptions::from(format).solution(Solver::Bfs);
        writing(&format!("`{format}`"), &|case| case.recipe(), options)?;
    }
    for shape in SHAPES {
        for format in [Format::Png, Format::Svg] {
            let name = format!("`{format}` of `{shape}`");
            writing(&name, &|case| shaped(&case.shrunk(4), shape), format.into())?;
        }
    }
    let tiled = WriteOptions::from(Format::Png).tiles("hedges");
    writing("`png` with tiles", &|case| case.shrunk(4).recipe(), tiled)?;
    writing("wide corridors", &|case| case.recipe().corridor(3), Format::Tiles.into())?;
    for name in ["blocks", "ascii", "box", "tiles", "csv", "json", "png"] {
        ranking.row(LIBRARY, &format!("reading `{name}`"), |case| {
            let mut bytes = case.recipe().generate()?.to_bytes(name.parse::<Format>()?)?;
            // Any change spoils a picture's copy of its maze, so that the pixels are read.
            bytes.push(b'\n');
            let (seconds, maze) = best(|| Maze::from_bytes(&bytes))?;
            Ok(Cost::of(seconds, &maze, bytes.len()))
        })?;
    }
    for format in [image::ImageFormat::Png, image::ImageFormat::Jpeg] {
        let name = format!("reading another program's `{}`", format.extensions_str()[0]);
        ranking.row(LIBRARY, &name, |case| {
            let own = WriteOptions::from(Format::Png).cell_size(12);
            let own = case.shrunk(4).recipe().generate()?.to_bytes(own)?;
            // Encoding it again drops the note that tells where the grid lies.
            let mut bytes = std::io::Cursor::new(Vec::new());
            image::load_from_memory(&own)?.write_to(&mut bytes, format)?;
            let (seconds, maze) = best(|| Maze::from_bytes(bytes.get_ref()))?;
            Ok(Cost::of(seconds, &maze, bytes.get_ref().len()))
        })?;
    }
    Ok(())
}

/// Other programs' files, each made from the rows of a `csv`.
fn data_files(ranking: &mut Ranking) -> Result<()> {
    let mut row = |name: &str, times, write: &dyn Fn(&[&str]) -> Vec<u8>| {
        ranking.row(LIBRARY, &format!("reading another program's `{name}`"), |case| {
            let maze = case.shrunk(times).recipe().generate()?;
            let csv = String::from_utf8(maze.to_bytes(Format::Csv)?)?;
            let bytes = write(&csv.lines().collect::<Vec<_>>());
            Ok(Cost::of(best(|| Maze::from_bytes(&bytes))?.0, &maze, bytes.len()))
        })
    };
    row("json", 1, &|rows| format!("{{\"maze\": [[{}]]}}", rows.join("],\n[")).into())?;
    row("npy", 1, &|rows| {
        let head = format!("{{'descr': '|u1', 'shape': ({0}, {0})}}", rows.len());
        let values = rows.iter().flat_map(|row| row.split(',')).map(|it| u8::from(it == "1"));
        let start = [b"\x93NUMPY\x01\x00".as_slice(), &[head.len() as u8, 0], head.as_bytes()];
        start.concat().into_iter().chain(values).collect()
    })?;
    row("tmx", 1, &|rows| {
        let size = format!("width='{0}' height='{0}' tilewidth='8' tileheight='8'", rows.len());
        let data = format!("<data encoding='csv'>{}</data>", rows.join(",\n"));
        format!("<map {size}><layer name='walls'>{data}</layer></map>").into()
    })?;
    row("svg", 4, &|rows| {
        let walls = rows.iter().enumerate().flat_map(|(y, row)| {
            let columns = row.split(',').enumerate().filter(|square| square.1 == "1");
            columns.map(move |(x, _)| format!("<rect x='{x}' y='{y}' width='1' height='1'/>"))
        });
        let (side, walls) = (rows.len(), walls.collect::<String>());
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {side} {side}'>{walls}</svg>")
            .into()
    })
}
