//! Diagonal moves. They belong to the search: a square keeps its four walls.

use std::borrow::Cow;

use super::{
    AnyGrid, Cell, EAST, Grid, ItemKind, Maze, NORTH, NORTH_EAST, SOUTH, Shape, Side, Sides,
    Square, WEST,
};
use crate::error::{Result, bail};

/// The moves that one may make on squares. A diagonal costs √2 times the cell that it enters.
///
/// Each diagonal has two ways round its corner, of two straight moves each. A way that leads
/// through a door does not count as open, even with the key.
///
/// ```
/// use mazewright::{Maze, Movement, Solver};
///
/// let mut maze = Maze::from_bytes(b"#####\n#S..#\n##.E#\n#####")?;
/// maze.set_movement(Movement::Eight)?;
/// assert_eq!(maze.solve(Solver::AStar)?.moves(), Some(2));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Movement {
    /// Through the sides alone, as on every other shape.
    #[default]
    Four,
    /// Also diagonally, where both ways round the corner are open.
    Eight,
    /// Also diagonally, where at least one way round is open.
    CuttingCorners,
}

impl Movement {
    #[inline]
    pub(crate) fn has_diagonals(self) -> bool {
        self != Self::Four
    }

    /// Of a straight move and of a diagonal, in a search's whole units, so that ties are exact.
    /// 19601/13860 is √2 to eight decimals.
    #[inline]
    pub(crate) fn lengths(self) -> [u32; 2] {
        if self.has_diagonals() { [13_860, 19_601] } else { [1, 1] }
    }

    /// What so many of those units cost.
    pub(crate) fn cost_of(self, units: u64) -> f64 {
        units as f64 / f64::from(self.lengths()[0])
    }

    pub(crate) fn count(self) -> u8 {
        if self.has_diagonals() { 8 } else { 4 }
    }

    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::Four => "four moves",
            Self::Eight => "eight moves",
            Self::CuttingCorners => "eight moves, cutting corners",
        }
    }

    /// As `--moves` and `--cut-corners` say it.
    pub(crate) fn of(count: u8, cuts_corners: bool) -> Result<Self> {
        Ok(match (count, cuts_corners) {
            (4, _) => Self::Four,
            (8, false) => Self::Eight,
            (8, true) => Self::CuttingCorners,
            _ => bail!("the moves are 4 or 8"),
        })
    }

    pub(crate) fn check(self, shape: Shape) -> Result<()> {
        if self.has_diagonals() && shape != Shape::Square {
            bail!("diagonal moves need square cells, and not the {shape} shape");
        }
        Ok(())
    }
}

impl Maze {
    /// The moves that its paths may make. A Moving AI map has eight, and other files four.
    pub fn movement(&self) -> Movement {
        self.movement
    }

    /// Sets the moves that its paths may make. It changes no wall.
    ///
    /// # Errors
    /// For diagonals, if its cells are not squares.
    pub fn set_movement(&mut self, movement: Movement) -> Result<()> {
        movement.check(self.shape())?;
        self.movement = movement;
        self.recipe.iter_mut().for_each(|recipe| recipe.movement = movement);
        Ok(())
    }

    pub(crate) fn has_diagonals(&self) -> bool {
        self.movement.has_diagonals()
    }

    pub(crate) fn with_four_moves(&self) -> Cow<'_, Self> {
        if self.has_diagonals() {
            return Cow::Owned(Self { movement: Movement::Four, recipe: None, ..self.clone() });
        }
        Cow::Borrowed(self)
    }

    /// The diagonals by which one may leave a cell.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a call would cost as much as its work")]
    pub(super) fn diagonals(&self, grid: &Square, cell: Cell) -> Sides {
        let mut links = self.bits(cell).links();
        if !self.items.is_empty() {
            links = self.without_doors(cell, links);
        }
        // With no branch, since walls come and go unpredictably.
        let beyond = |side| {
            let is_open = links.contains(side);
            self.bits(grid.across_if(is_open, cell, side).0).0 * u8::from(is_open)
        };
        let [north, east, south, west] = [beyond(NORTH), beyond(EAST), beyond(SOUTH), beyond(WEST)];
        // A bit for each corner, from the north-east, that a turn to the right reaches, or one to the left.
        let one_way = (north & 2 | east & 4 | south & 8) >> 1 | (west & 1) << 3;
        let other_way = east & 1 | south & 2 | west & 4 | north & 8;
        let cuts = self.movement == Movement::CuttingCorners;
        Sides((if cuts { one_way | other_way } else { one_way & other_way }) << NORTH_EAST)
    }

    #[cold]
    fn without_doors(&self, cell: Cell, links: Sides) -> Sides {
        let is_door = |side| self.id_at(ItemKind::Door, self.grid.across(cell, side).0).is_some();
        links.filter(|&side| !is_door(side)).collect()
    }

    /// Tells whether a move of this maze is a diagonal.
    #[expect(clippy::needless_bitwise_bool, reason = "along a path, a branch would mispredict")]
    pub(crate) fn diagonal_test(&self) -> impl Fn(Cell, Cell) -> bool + use<> {
        let (width, has_diagonals) = (self.width(), self.has_diagonals());
        move |from, to| {
            // Two columns are the only case where a diagonal is as far as a straight move.
            let is_askew = width == 2 && from / 2 != to / 2;
            let apart = from.abs_diff(to);
            has_diagonals & (apart != width) & ((apart != 1) | is_askew)
        }
    }

    /// The side or the corner of `from` that touches `to`, where that could be a move.
    pub(crate) fn side_or_corner(&self, from: Cell, to: Cell) -> Option<Side> {
        let corner = || match &self.grid {
            AnyGrid::Square(grid) if self.has_diagonals() => grid.corner_towards(from, to),
            _ => None,
        };
        self.grid.side_towards(from, to).or_else(corner)
    }

    /// A path with a way round the corner in place of each diagonal, for drawings that have none.
    pub(crate) fn round_corners<'a>(&self, path: &'a [Cell]) -> Cow<'a, [Cell]> {
        if !self.has_diagonals() || path.is_empty() {
            return path.into();
        }
        let is_diagonal = self.diagonal_test();
        let moves = path.array_windows().flat_map(|&[from, to]| {
            let mut corners =
                self.linked(from).filter(|&it| self.linked(to).any(|next| next == it));
            is_diagonal(from, to).then(|| corners.next()).flatten().into_iter().chain([to])
        });
        path[..1].iter().copied().chain(moves).collect()
    }
}
