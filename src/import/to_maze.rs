//! The two readings of a drawing: as tiles, or as cells with walls between; and its ends.

use super::bounds::ColumnRow;
use super::drawing::Drawing;
use super::options::ReadOptions;
use crate::appearance::blocks::Block;
use crate::error::{Result, bail, invalid};
use crate::maze::{
    AnyGrid, Cell, CellBits, EAST, End, Gap, GridKind, Maze, NORTH, SOUTH, Shape, Side, WEST,
};
use crate::message::{Control, Message};

impl Drawing {
    pub(super) fn maze(&self, options: &ReadOptions, notes: &mut Vec<Message>) -> Result<Maze> {
        if !self.squares.iter().any(|square| square.is_open()) {
            bail!("the maze is all wall");
        }
        let mut maze = match options.grid_kind().unwrap_or(self.reading) {
            GridKind::Tiles => self.tiles()?,
            GridKind::Cells => self.cells()?,
        };
        place_ends(&mut maze, self, options, notes)?;
        maze.movement = self.movement;
        Ok(maze)
    }

    fn tiles(&self) -> Result<Maze> {
        let grid = AnyGrid::of_tiles(self.width as u32, self.height as u32)?;
        let mut maze = Maze::of_cells(grid, self.squares.iter().copied().map(ground).collect());
        maze.reading = GridKind::Tiles;
        maze.open_all();
        Ok(maze)
    }

    fn cells(&self) -> Result<Maze> {
        if let Some(fault) = self.lattice_fault(true) {
            return Err(invalid!("it cannot be read as cells, because {fault}")
                .advise(Control::ReadAsTiles, "reads it"));
        }
        let (columns, rows) = (self.width / 2, self.height / 2);
        let grid = AnyGrid::new(Shape::Square, columns as u32, rows as u32)?;
        let mut cells = Vec::with_capacity(columns * rows);
        for y in (1..self.height).step_by(2) {
            cells.extend((1..self.width).step_by(2).map(|x| {
                let link = |side: Side, inner: bool, place| {
                    u8::from(inner & self.at(place).is_open()) << side
                };
                CellBits(
                    ground(self.at((x, y))).0
                        | link(NORTH, y > 1, (x, y - 1))
                        | link(EAST, x + 2 < self.width, (x + 1, y))
                        | link(SOUTH, y + 2 < self.height, (x, y + 1))
                        | link(WEST, x > 1, (x - 1, y)),
                )
            }));
        }
        Ok(Maze::of_cells(grid, cells))
    }
}

fn ground(square: Block) -> CellBits {
    if square.is_open() { CellBits::CLOSED } else { CellBits::SOLID }
}

/// From the flags, else the drawing's marks, else the gaps in its border.
fn place_ends(
    maze: &mut Maze,
    drawing: &Drawing,
    options: &ReadOptions,
    notes: &mut Vec<Message>,
) -> Result<()> {
    let reading = maze.reading;
    // On a lattice only every other square of the border can be an opening.
    let mut border = drawing.border();
    if reading == GridKind::Cells {
        border.retain(|(x, y)| (x + y) % 2 == 1);
        let open = border.iter().filter(|&&place| drawing.at(place).is_open());
        let gap =
            |&place| Gap { cell: drawing.cell(place, reading), side: drawing.border_side(place) };
        maze.gaps = open.map(gap).collect();
        maze.gaps.sort_unstable();
    }
    let gaps = Gaps { drawing, reading, border };
    let [starts, goals] = marks(drawing, maze);
    let unmarked = match (&starts[..], &goals[..]) {
        _ if !drawing.gaps_are_ends => [None; 2],
        ([], []) => gaps.two_ends(),
        ([], marked) => [gaps.only_one_without(marked), None],
        (marked, _) => [None, gaps.only_one_without(marked)],
    };
    let given = |end: End| {
        let cell = |point| {
            maze.cell_for(end, point).map_err(|error| {
                let size = [maze.width(), maze.height()];
                let scale = drawing.pixels.map(|pixels| {
                    let [across, down] =
                        [0, 1].map(|axis| (pixels[axis] as f64 / f64::from(size[axis])).round());
                    format!(", each of {across}x{down} pixels")
                });
                let (label, scale) = (maze.grid.size_label(), scale.unwrap_or_default());
                let error = invalid!("{error}; it is read as {label} {reading}{scale}");
                match maze.grid.cell(point) {
                    Some(_) => error.advise(Control::Invert, "swaps wall and floor"),
                    None => error,
                }
            })
        };
        options.ends[end as usize].map(cell).transpose()
    };
    let (from, to) = (given(End::Start)?, given(End::Goal)?);

    let start = from.or_else(|| match starts[..] {
        [] => unmarked[0],
        [start] => Some(start),
        [first, second, ..] => {
            let [first, second] = [first, second].map(|cell| maze.grid.point(cell));
            let count = starts.len();
            let note = format!("{count} starts are marked, the first two at {first} and {second}");
            notes.push(Message::new(note).advise(Control::Start, "picks one"));
            None
        }
    });
    let goal =
        to.or_else(|| nearest(maze, start, &goals)).or(unmarked[1].filter(|_| goals.is_empty()));
    maze.ends = [start, goal];
    if to.is_none() && goals.len() > 1 {
        maze.goal_area = goals;
    }
    Ok(())
}

/// The cells marked as starts, and those marked as goals, in reading order.
fn marks(drawing: &Drawing, maze: &Maze) -> [Vec<Cell>; 2] {
    let mut marks = [Vec::new(), Vec::new()];
    let squares = drawing.squares.iter().enumerate();
    for (index, &square) in squares.filter(|(_, square)| square.is_mark()) {
        let cell = drawing.cell((index % drawing.width, index / drawing.width), maze.reading);
        for (cells, other) in marks.iter_mut().zip([Block::Goal, Block::Start]) {
            if square != other && !maze.bits(cell).is_solid() {
                cells.push(cell);
            }
        }
    }
    for cells in &mut marks {
        cells.sort_unstable();
        cells.dedup();
    }
    marks
}

fn nearest(maze: &Maze, start: Option<Cell>, goals: &[Cell]) -> Option<Cell> {
    match (start, goals) {
        (Some(start), [_, _, ..]) => {
            let moves = maze.distance_field(start);
            goals.iter().copied().min_by_key(|&goal| moves[goal as usize])
        }
        _ => goals.first().copied(),
    }
}

struct Gaps<'a> {
    drawing: &'a Drawing,
    reading: GridKind,
    /// Where openings can be, clockwise.
    border: Vec<ColumnRow>,
}

impl Gaps<'_> {
    fn two_ends(&self) -> [Option<Cell>; 2] {
        let mut gaps = self.all();
        if gaps.len() != 2 {
            let [top, bottom] = [0, self.drawing.height - 1].map(|row| self.in_row(row));
            if top.len() != 1 || bottom.len() != 1 || self.drawing.height == 1 {
                return [None; 2];
            }
            gaps = [top, bottom].concat();
        }
        let mut firsts = [0, 1].map(|gap| first(&gaps[gap]));
        firsts.sort_by_key(|&(x, y)| (y, x));
        firsts.map(|place| Some(self.drawing.cell(place, self.reading)))
    }

    /// The gap that is left for the end that has no mark.
    fn only_one_without(&self, marked: &[Cell]) -> Option<Cell> {
        let cell = |place| self.drawing.cell(place, self.reading);
        let mut gaps = self.all();
        gaps.retain(|gap| gap.iter().all(|&place| marked.binary_search(&cell(place)).is_err()));
        // A border that is mostly open is not an outer wall, so its openings are not the ends.
        let is_door = |gap: &Vec<ColumnRow>| 4 * gap.len() <= self.border.len();
        (gaps.len() == 1 && is_door(&gaps[0])).then(|| cell(first(&gaps[0])))
    }

    fn all(&self) -> Vec<Vec<ColumnRow>> {
        let mut gaps = self.drawing.open_runs(&self.border);
        let is_ring = self.drawing.width.min(self.drawing.height) > 1;
        let ends = [self.border[0], self.border[self.border.len() - 1]];
        if is_ring && gaps.len() > 1 && ends.iter().all(|&place| self.drawing.at(place).is_open()) {
            let last = gaps.pop().unwrap_or_default();
            gaps[0].extend(last);
        }
        gaps
    }

    fn in_row(&self, row: usize) -> Vec<Vec<ColumnRow>> {
        self.drawing
            .open_runs(&self.border.iter().copied().filter(|&(_, y)| y == row).collect::<Vec<_>>())
    }
}

/// In reading order.
fn first(gap: &[ColumnRow]) -> ColumnRow {
    gap.iter().copied().min_by_key(|&(x, y)| (y, x)).unwrap_or_default()
}
