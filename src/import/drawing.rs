//! What a file shows, as squares.

use super::bounds::{Bounds, ColumnRow, sides};
use crate::appearance::blocks::{Block, BlockGrid};
use crate::error::Result;
use crate::maze::{AnyGrid, Cell, EAST, GridKind, Maze, Movement, NORTH, SOUTH, Shape, Side, WEST};

#[derive(Clone)]
pub(super) struct Drawing {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) squares: Vec<Block>,
    /// How it is read unless `--as` says otherwise.
    pub(super) reading: GridKind,
    /// False where the file names other ends, which could not be placed.
    pub(super) gaps_are_ends: bool,
    pub(super) movement: Movement,
    /// The width and height of the part of a picture that shows it.
    pub(super) pixels: Option<[usize; 2]>,
}

impl Drawing {
    fn new([width, height]: [usize; 2], squares: Vec<Block>, reading: GridKind) -> Self {
        let movement = Movement::Four;
        Self { width, height, squares, reading, gaps_are_ends: true, movement, pixels: None }
    }

    /// All floor.
    pub(super) fn of_tiles(width: usize, height: usize) -> Result<Self> {
        AnyGrid::of_tiles(saturated(width), saturated(height))?;
        let squares = vec![Block::Floor; width * height];
        Ok(Self::new([width, height], squares, GridKind::Tiles))
    }

    /// 2W+1 by 2H+1 squares, all wall.
    pub(super) fn of_cells(columns: usize, rows: usize) -> Result<Self> {
        AnyGrid::new(Shape::Square, saturated(columns), saturated(rows))?;
        let (width, height) = (2 * columns + 1, 2 * rows + 1);
        let squares = vec![Block::Wall; width * height];
        Ok(Self::new([width, height], squares, GridKind::Cells))
    }

    /// A square maze, as the `tiles` format shows it.
    pub(super) fn of(maze: &Maze) -> Result<Self> {
        let sheet = BlockGrid::of(maze).with_marks();
        let mut drawing = Self::of_tiles(sheet.width() as usize, sheet.height() as usize)?;
        for (y, row) in (0..).zip(drawing.squares.chunks_mut(drawing.width)) {
            sheet.fill(y, row);
        }
        Ok(Self { movement: maze.movement, ..drawing })
    }

    pub(super) fn at(&self, (x, y): ColumnRow) -> Block {
        self.squares[y * self.width + x]
    }

    /// `None` outside the drawing.
    pub(super) fn get(&self, (x, y): ColumnRow) -> Option<Block> {
        (x < self.width && y < self.height).then(|| self.at((x, y)))
    }

    pub(super) fn set(&mut self, (x, y): ColumnRow, square: Block) {
        self.squares[y * self.width + x] = square;
    }

    pub(super) fn is_wall(&self, place: ColumnRow) -> bool {
        !self.at(place).is_open()
    }

    /// In reading order.
    pub(super) fn places(&self) -> impl Iterator<Item = ColumnRow> + Clone + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    /// The squares of a lattice that are its cells, in reading order.
    pub(super) fn centres(&self) -> impl Iterator<Item = ColumnRow> + Clone + use<> {
        let columns = (1..self.width).step_by(2);
        (1..self.height).step_by(2).flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }

    /// The cell on the other side of one of a cell's [`sides`], if there is one.
    pub(super) fn beyond(&self, (x, y): ColumnRow, side: ColumnRow) -> Option<ColumnRow> {
        let next = ((2 * side.0).wrapping_sub(x), (2 * side.1).wrapping_sub(y));
        self.get(next).map(|_| next)
    }

    /// Makes a cell solid, with walls all round.
    pub(super) fn fill_cell(&mut self, centre: ColumnRow) {
        sides(centre).into_iter().chain([centre]).for_each(|place| self.set(place, Block::Wall));
    }

    pub(super) fn open_squares(&self, places: impl IntoIterator<Item = ColumnRow>) -> usize {
        places.into_iter().filter(|&place| !self.is_wall(place)).count()
    }

    /// The runs of open squares in a list of places.
    pub(super) fn open_runs(&self, places: &[ColumnRow]) -> Vec<Vec<ColumnRow>> {
        let runs = places.split(|&place| self.is_wall(place));
        runs.filter(|run| !run.is_empty()).map(<[ColumnRow]>::to_vec).collect()
    }

    /// How many openings its border has.
    pub(super) fn gaps(&self) -> usize {
        self.open_runs(&self.border()).len()
    }

    /// Whether its border is an outer wall with a few gaps.
    pub(super) fn is_walled(&self) -> bool {
        self.is_walled_at(&self.whole())
    }

    fn whole(&self) -> Bounds {
        Bounds::between((0, 0), (self.width - 1, self.height - 1))
    }

    /// The same for a rectangle's edge, as opposed to the edge of scattered obstacles.
    fn is_walled_at(&self, bounds: &Bounds) -> bool {
        bounds.has_inside() && 6 * self.open_squares(bounds.edge()) <= bounds.edge().len().max(12)
    }

    /// The rectangle around all of its walls, if that is an outer wall.
    pub(super) fn outer_wall(&self) -> Option<Bounds> {
        self.bounds(false).filter(|walls| self.is_walled_at(walls))
    }

    /// Of a lattice, posts do not count.
    pub(super) fn inner_walls(&self) -> usize {
        let is_inner =
            |(x, y)| (1..self.width - 1).contains(&x) && (1..self.height - 1).contains(&y);
        let counts = |(x, y): ColumnRow| self.reading == GridKind::Tiles || (x + y) % 2 == 1;
        self.places().filter(|&at| is_inner(at) && counts(at) && self.is_wall(at)).count()
    }

    /// The least rectangle that holds all of the floor, or else all of the walls.
    pub(super) fn bounds(&self, floor: bool) -> Option<Bounds> {
        Bounds::around(self.places().filter(|&place| self.is_wall(place) != floor))
    }

    /// Whether its path squares make a line that has a mark or the border at each of its two tips.
    pub(super) fn shows_one_route(&self) -> bool {
        let is_on = |place| self.get(place) >= Some(Block::Path);
        let neighbours =
            |&place: &ColumnRow| sides(place).into_iter().filter(|&at| is_on(at)).count();
        let route = self.places().filter(|&place| is_on(place));
        let tips: Vec<_> = route.filter(|place| neighbours(place) != 2).take(3).collect();
        let is_end = |tip: &ColumnRow| {
            self.at(*tip).is_mark() || self.is_walled() && self.border().contains(tip)
        };
        tips.len() == 2 && tips.iter().all(|tip| neighbours(tip) == 1 && is_end(tip))
    }

    /// Lays a mark on a square, unless that is wall.
    pub(super) fn mark(&mut self, place: ColumnRow, mark: Block) {
        if self.at(place).is_open() {
            self.set(place, self.at(place).with(mark));
        }
    }

    /// Every square of the border once, clockwise from the top left.
    pub(super) fn border(&self) -> Vec<ColumnRow> {
        self.whole().edge()
    }

    /// The side of the drawing that a border square is on.
    pub(super) fn border_side(&self, (x, y): ColumnRow) -> Side {
        match (x, y) {
            (_, 0) => NORTH,
            (0, _) => WEST,
            _ if y == self.height - 1 => SOUTH,
            _ => EAST,
        }
    }

    /// The cell on a square. On the border of a lattice, the cell inside it.
    pub(super) fn cell(&self, (x, y): ColumnRow, reading: GridKind) -> Cell {
        let (columns, rows) = (self.width / 2, self.height / 2);
        match reading {
            GridKind::Tiles => (y * self.width + x) as Cell,
            GridKind::Cells => ((y / 2).min(rows - 1) * columns + (x / 2).min(columns - 1)) as Cell,
        }
    }

    /// Why this is not the lattice of a maze of cells, if it is not. With `rooms`, a post may be
    /// missing where no wall meets it.
    pub(super) fn lattice_fault(&self, rooms: bool) -> Option<String> {
        let (width, height) = (self.width, self.height);
        if width.min(height) < 3 || width % 2 == 0 || height % 2 == 0 {
            return Some(format!("it is {width}x{height} squares, and not 2W+1 by 2H+1"));
        }
        let is_open = |x, y| self.get((x, y)).is_none_or(Block::is_open);
        let fault = |x: usize, y: usize| {
            let square = self.at((x, y));
            let across = || is_open(x.wrapping_sub(1), y) && is_open(x + 1, y);
            let down = || is_open(x, y.wrapping_sub(1)) && is_open(x, y + 1);
            let inner = x > 0 && y > 0 && x < width - 1 && y < height - 1;
            match (x % 2, y % 2) {
                (1, 1) => None,
                _ if !square.is_open() => None,
                _ if inner && square.is_mark() => Some("marks an end between two cells"),
                (0, 0) => (!(rooms && across() && down())).then_some("is open where walls meet"),
                (0, _) => (!across()).then_some("is a passage into a wall"),
                _ => (!down()).then_some("is a passage into a wall"),
            }
        };
        (0..height).find_map(|y| {
            (0..width).find_map(|x| fault(x, y).map(|fault| format!("the square {x},{y} {fault}")))
        })
    }
}

fn saturated(count: usize) -> u32 {
    count.try_into().unwrap_or(u32::MAX)
}
