//! Walls, where cells lie on the plane, and the maze as squares of floor and wall.

use crate::error::{Error, Result};
use crate::maze::{Cell, CellBits, Grid, GridKind, Maze, Point, Shape, Side, SquareGrid};

impl Maze {
    /// Whether there is a wall between two cells. `None` unless both are in the maze, and touch.
    ///
    /// ```
    /// use mazewright::{Point, Recipe};
    ///
    /// let corridor = Recipe::new(3, 1).generate()?;
    /// assert_eq!(corridor.has_wall(Point::new(0, 0), Point::new(1, 0)), Some(false));
    /// assert_eq!(corridor.has_wall(Point::new(0, 0), Point::new(2, 0)), None);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn has_wall(&self, one: Point, other: Point) -> Option<bool> {
        self.side_between(one, other).map(|(cell, side)| !self.bits(cell).links().contains(side))
    }

    /// Puts up the wall between two cells, or takes it down. A changed maze forgets its recipe.
    /// Taking one away digs into a dungeon's rock.
    ///
    /// ```
    /// use mazewright::{Point, Recipe};
    ///
    /// let mut corridor = Recipe::new(3, 1).generate()?;
    /// corridor.set_wall(Point::new(0, 0), Point::new(1, 0), true)?;
    /// assert_eq!(corridor.path(Point::new(0, 0), Point::new(2, 0)), None);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    ///
    /// # Errors
    /// Unless both are in the maze, and touch.
    pub fn set_wall(&mut self, one: Point, other: Point, is_wall: bool) -> Result<()> {
        if !is_wall {
            self.dig_from(one, other);
            self.dig_from(other, one);
        }
        let apart =
            || Error::NotInMaze(format!("{one} and {other} are not cells of the maze that touch"));
        let (cell, side) = self.side_between(one, other).ok_or_else(apart)?;
        if self.bits(cell).links().contains(side) == is_wall {
            self.set_passage(cell, side, !is_wall);
            // Tiles have no walls between them, so these are now cells.
            (self.recipe, self.reading) = (None, GridKind::Cells);
        }
        Ok(())
    }

    /// Makes a cell of rock beside the maze a part of it.
    fn dig_from(&mut self, from: Point, to: Point) {
        if let (Some(from), Some(to)) = (self.open_cell(from), self.grid.cell(to))
            && self.bits(to).is_rock()
            && self.grid.side_towards(from, to).is_some()
        {
            self.cells[to as usize] = CellBits::CLOSED;
        }
    }

    fn side_between(&self, one: Point, other: Point) -> Option<(Cell, Side)> {
        let cell = self.open_cell(one)?;
        Some((cell, self.grid.side_towards(cell, self.open_cell(other)?)?))
    }

    /// The middle of a cell on the plane, as x and y. The origin is the drawing's top left, y runs
    /// down, and a corridor is about one unit wide. `None` outside the grid.
    ///
    /// ```
    /// use mazewright::{Point, Recipe};
    ///
    /// assert_eq!(Recipe::new(4, 4).generate()?.centre(Point::new(2, 0)), Some([2.5, 0.5]));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn centre(&self, point: Point) -> Option<[f64; 2]> {
        self.grid.cell(point).map(|cell| self.grid.centre(cell))
    }

    /// The cell of the maze at a place on that plane.
    ///
    /// ```
    /// use mazewright::{Point, Recipe};
    ///
    /// assert_eq!(Recipe::new(4, 4).generate()?.point_at([2.9, 0.1]), Some(Point::new(2, 0)));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn point_at(&self, place: [f64; 2]) -> Option<Point> {
        let cell = self.grid.cell_under(place).filter(|&cell| !self.bits(cell).is_solid())?;
        Some(self.grid.point(cell))
    }

    /// A cell's corners, clockwise. None outside the grid. On a circle, some sides are arcs.
    ///
    /// ```
    /// use mazewright::{Point, Recipe, Shape};
    ///
    /// let maze = Recipe::new(4, 4).shape(Shape::Hex).generate()?;
    /// assert_eq!(maze.corners(Point::new(1, 1)).len(), 6);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn corners(&self, point: Point) -> Vec<[f64; 2]> {
        self.grid.cell(point).map(|cell| self.grid.corners(cell)).unwrap_or_default()
    }

    /// The two ends of each wall around a cell, the outer wall included: its colliders.
    ///
    /// ```
    /// use mazewright::{Ends, Point, Recipe};
    ///
    /// let corridor = Recipe::new(3, 1).ends(Ends::Corners).generate()?;
    /// assert_eq!(corridor.walls(Point::new(1, 0)), [[[1.0, 0.0], [2.0, 0.0]], [[2.0, 1.0], [1.0, 1.0]]]);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn walls(&self, point: Point) -> Vec<[[f64; 2]; 2]> {
        let Some(cell) = self.open_cell(point) else { return Vec::new() };
        let closed = self.grid.outline(cell).without(self.openings(cell));
        closed.map(|side| self.grid.edge(cell, side).ends()).collect()
    }

    /// The maze as a grid in which walls are whole squares.
    ///
    /// ```
    /// let maze = mazewright::Recipe::new(5, 2).generate()?;
    /// assert_eq!(maze.squares()?.size(), [11, 5]);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    ///
    /// # Errors
    /// If its cells are not squares.
    pub fn squares(&self) -> Result<Squares<'_>> {
        if self.shape() != Shape::Square {
            let shape = self.shape();
            return Err(Error::Unsupported(format!(
                "only square cells make a grid of squares, and not the {shape} shape"
            )));
        }
        Ok(Squares(SquareGrid::of(self)))
    }
}

/// A maze as floor and wall, from [`Maze::squares`]. Walls are one square thick, and passages as
/// wide as [`Recipe::corridor`](crate::Recipe::corridor) says.
///
/// ```
/// use mazewright::{Point, Recipe};
///
/// let maze = Recipe::new(5, 2).generate()?;
/// let squares = maze.squares()?;
/// assert_eq!(squares.square_of(Point::new(4, 0)), Some(Point::new(9, 1)));
/// assert_eq!(squares.is_floor(Point::new(9, 1)), Some(true));
/// assert_eq!(squares.is_floor(Point::new(0, 0)), Some(false));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Squares<'a>(SquareGrid<'a>);

impl Squares<'_> {
    /// The columns and the rows.
    pub fn size(self) -> [u32; 2] {
        self.0.size()
    }

    /// Whether a square is floor or wall. `None` outside the grid or the mask.
    pub fn is_floor(self, square: Point) -> Option<bool> {
        self.0.is_floor(square)
    }

    /// The square in the middle of a cell. `None` outside the grid.
    pub fn square_of(self, cell: Point) -> Option<Point> {
        self.0.maze.grid.cell(cell).map(|_| self.0.square_of(cell))
    }

    /// The cell that a square of floor belongs to. Of two that it lies between, the earlier.
    ///
    /// ```
    /// use mazewright::{Point, Recipe};
    ///
    /// let maze = Recipe::new(5, 2).generate()?;
    /// assert_eq!(maze.squares()?.cell_at(Point::new(9, 1)), Some(Point::new(4, 0)));
    /// assert_eq!(maze.squares()?.cell_at(Point::new(0, 0)), None);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn cell_at(self, square: Point) -> Option<Point> {
        let cell =
            self.0.cells_at(square).next().filter(|_| self.0.is_floor(square) == Some(true))?;
        Some(self.0.maze.grid.point(cell))
    }
}
