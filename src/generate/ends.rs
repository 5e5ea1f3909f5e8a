//! Where a new maze's start and goal go.

use super::open_cells::OpenCells;
use super::{Ends, Random, Recipe, Stream, reveal};
use crate::maze::{Cell, End, Gap, Grid, Maze, NORTH, SOUTH, Shape, Side};

/// Random ends are the farthest apart of this many pairs.
const PAIRS_TRIED: usize = 24;

/// An end's cell, and its side that opens as a gap.
type Placement = (Cell, Option<Side>);
type OuterWall = (Cell, Side);

/// Unless it has them.
pub(super) fn place(maze: &mut Maze, recipe: &Recipe) {
    if maze.start().is_some() {
        return;
    }
    if maze.shape() == Shape::Weave && recipe.ends != Ends::Longest {
        let mut flat = maze.flattened();
        place(&mut flat, recipe);
        (maze.ends, maze.gaps) = (flat.ends, flat.gaps);
        return;
    }
    let mut random = Random::new(recipe.seed, Stream::Ends);
    let without_gaps = |cells: [Cell; 2]| cells.map(|cell| (cell, None));
    let placed = match recipe.ends {
        _ if recipe.reveals
            && let Ok(planned) = reveal::plan(recipe) =>
        {
            of_plan(&planned)
        }
        // A row that is open from side to side has no wall, and looks like an empty line in text.
        Ends::Across if maze.height() == 1 => without_gaps(corners(maze)),
        Ends::Across => {
            let start = at_side(maze, End::Start, None, &mut random);
            [start, at_side(maze, End::Goal, Some(maze.grid.point(start.0).y), &mut random)]
        }
        Ends::Random => without_gaps(well_apart(maze, &mut random)),
        Ends::Border => End::BOTH.map(|end| on_border(maze, end, &mut random)),
        Ends::Corners => without_gaps(corners(maze)),
        Ends::Longest => without_gaps(maze.farthest_pair().unwrap_or_default()),
        Ends::Micromouse => without_gaps(maze.mouse_ends()),
    };
    put(maze, recipe, placed);
}

/// The ends of a hidden picture.
pub(super) fn of_plan(planned: &Maze) -> [Placement; 2] {
    let side = |end| planned.gap_of(end).map(|gap| gap.side);
    End::BOTH.map(|end| (planned.end(end).unwrap_or_default(), side(end)))
}

/// An end that the recipe fixes goes there instead.
pub(super) fn put(maze: &mut Maze, recipe: &Recipe, placed: [Placement; 2]) {
    for (end, (cell, side)) in placed.into_iter().enumerate() {
        let fixed = recipe.fixed_ends[end].and_then(|point| maze.open_cell(point));
        // By its point, which is never under a crossing.
        maze.ends[end] = fixed.or(maze.grid.cell(maze.grid.point(cell)));
        if let (None, Some(side)) = (fixed, side) {
            maze.add_gap(Gap { cell, side });
        }
    }
}

fn well_apart(maze: &Maze, random: &mut Random) -> [Cell; 2] {
    let open = OpenCells::of(&maze.cells);
    let mut draw = || open.draw(&maze.cells, random);
    let pairs = (0..PAIRS_TRIED).map(|_| [draw(), draw()]);
    let farthest = pairs.max_by_key(|&[start, goal]| maze.grid.estimate(start, goal));
    farthest.filter(|[start, goal]| start != goal).unwrap_or_else(|| corners(maze))
}

fn corners(maze: &Maze) -> [Cell; 2] {
    if maze.shape() == Shape::Circle {
        let rim = maze.grid.row(maze.height() - 1);
        return [rim.start, u32::midpoint(rim.start, rim.end)];
    }
    if !maze.bits(0).is_solid() && !maze.bits(maze.grid.cell_count() - 1).is_solid() {
        return [0, maze.grid.cell_count() - 1];
    }
    let diagonal = |&cell: &Cell| maze.grid.point(cell).x + maze.grid.point(cell).y;
    [maze.open_cells().min_by_key(diagonal), maze.open_cells().max_by_key(diagonal)]
        .map(Option::unwrap_or_default)
}

/// A random cell of the first or last row, and its side that faces out.
fn on_border(maze: &Maze, end: End, random: &mut Random) -> Placement {
    let (outermost, facing): (_, &[Side]) = match (maze.shape(), end) {
        (Shape::Circle, End::Goal) => return (0, None),
        (Shape::Circle, End::Start) => (maze.open_cells().next_back(), &[0]),
        (Shape::Hex, End::Start) => (maze.open_cells().next(), &[0, 5]),
        (Shape::Hex, End::Goal) => (maze.open_cells().next_back(), &[2, 3]),
        (_, End::Start) => (maze.open_cells().next(), &[NORTH]),
        (_, End::Goal) => (maze.open_cells().next_back(), &[SOUTH]),
    };
    let row = maze.grid.row(maze.grid.point(outermost.unwrap_or_default()).y);
    let open = row.filter(|&cell| !maze.bits(cell).is_solid());
    let walls = open.flat_map(|cell| outer_walls(maze, cell)).collect();
    // The tip of a mask can be one triangle that points outwards, and has no such side.
    pick(walls, |(_, side)| facing.contains(side), random)
}

/// A random one of the outer walls that lie farthest to the left, or for the goal to the right.
/// It is not in the row `avoided` if another will do.
fn at_side(maze: &Maze, end: End, avoided: Option<u32>, random: &mut Random) -> Placement {
    let (grid, is_start) = (&maze.grid, end == End::Start);
    if maze.shape() == Shape::Circle {
        let rim = grid.row(maze.height() - 1);
        let cell = rim.start + rim.len() as u32 * if is_start { 3 } else { 1 } / 4;
        return (cell, maze.outer_sides(cell).next());
    }
    let outermost = (0..maze.height()).filter_map(|y| {
        let mut open = grid.row(y).filter(|&cell| !maze.bits(cell).is_solid());
        if is_start { open.next() } else { open.next_back() }
    });
    // In hundredths of a cell, so that walls in one line are equal.
    let reach = |&(cell, side): &OuterWall| {
        (grid.edge(cell, side).at(0.5)[0] * if is_start { -100.0 } else { 100.0 }).round() as i64
    };
    let mut walls: Vec<_> = outermost.flat_map(|cell| outer_walls(maze, cell)).collect();
    let farthest = walls.iter().map(reach).max();
    walls.retain(|wall| Some(reach(wall)) == farthest);
    pick(walls, |&(cell, _)| Some(grid.point(cell).y) != avoided, random)
}

fn outer_walls(maze: &Maze, cell: Cell) -> impl Iterator<Item = OuterWall> {
    maze.outer_sides(cell).map(move |side| (cell, side))
}

/// A random one of the preferred walls, or of all if none is preferred.
fn pick(
    mut walls: Vec<OuterWall>,
    is_preferred: impl Fn(&OuterWall) -> bool,
    random: &mut Random,
) -> Placement {
    if walls.iter().any(&is_preferred) {
        walls.retain(is_preferred);
    }
    let (cell, side) = walls[random.index(walls.len())];
    (cell, Some(side))
}
