//! What it costs to enter a cell.

use std::ops::RangeInclusive;

use super::{Cell, CellBits, Maze, Point};
use crate::error::{Error, Result, bail};
use crate::limits;

/// The costs that a cell's own byte cannot tell, which are all but 1 and 5. A maze without any
/// takes no memory for them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hills {
    /// For each cell, and 0 where its byte tells.
    costs: Vec<u8>,
    /// How many cells have each of those costs.
    counts: [usize; limits::COST as usize + 1],
}

impl Hills {
    #[inline]
    pub(super) fn cost(&self, cell: Cell, bits: CellBits) -> u8 {
        if !bits.is_slow() {
            return 1;
        }
        self.costs
            .get(cell as usize)
            .copied()
            .filter(|&cost| cost > 0)
            .unwrap_or(CellBits::SLOW_COST)
    }
}

impl Maze {
    /// What entering a cell costs, from 1 to 9. `None` outside the maze.
    pub fn cost(&self, point: Point) -> Option<u32> {
        self.open_cell(point).map(|cell| self.ground(cell).into())
    }

    /// Sets what entering a cell costs.
    ///
    /// ```
    /// use mazewright::{Point, Recipe};
    ///
    /// let mut maze = Recipe::new(4, 4).generate()?;
    /// maze.set_cost(Point::new(1, 2), 7)?;
    /// assert_eq!(maze.cost(Point::new(1, 2)), Some(7));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the cell is outside the maze, or the cost is not from 1 to 9.
    pub fn set_cost(&mut self, point: Point, cost: u32) -> Result<()> {
        let outside = || Error::NotInMaze(format!("{point} is not a cell of the maze"));
        let cell = self.open_cell(point).ok_or_else(outside)?;
        if !(1..=limits::COST.into()).contains(&cost) {
            bail!("a cost is from 1 to {}, not {cost}", limits::COST);
        }
        self.set_ground(cell, cost as u8);
        self.recipe = None;
        Ok(())
    }

    /// What entering a cell costs.
    #[inline]
    pub(crate) fn ground(&self, cell: Cell) -> u8 {
        self.hills.cost(cell, self.bits(cell))
    }

    /// A solid cell can only be given a cost of 1.
    pub(crate) fn set_ground(&mut self, cell: Cell, cost: u8) {
        let (at, Hills { costs, counts }) = (cell as usize, &mut self.hills);
        let own = if matches!(cost, 1 | CellBits::SLOW_COST) { 0 } else { cost };
        if !self.cells[at].is_solid() {
            self.cells[at].set_slow(cost > 1);
        }
        if own > 0 && costs.is_empty() {
            *costs = vec![0; self.cells.len()];
        }
        if let Some(old) = costs.get_mut(at).map(|kept| std::mem::replace(kept, own)) {
            counts[usize::from(old)] -= usize::from(old > 0);
            counts[usize::from(own)] += usize::from(own > 0);
        }
        if counts.iter().all(|&count| count == 0) {
            *costs = Vec::new();
        }
    }

    /// Whether any cell costs more than 1.
    pub(crate) fn has_terrain(&self) -> bool {
        self.has_cell(CellBits::is_slow)
    }

    /// A range that has 5, and all that its slow ground costs.
    pub(crate) fn slow_costs(&self) -> RangeInclusive<u8> {
        let has =
            |&cost: &u8| cost == CellBits::SLOW_COST || self.hills.counts[usize::from(cost)] > 0;
        let mut costs = (2..=limits::COST).filter(has);
        let least = costs.next().unwrap_or(CellBits::SLOW_COST);
        least..=costs.next_back().unwrap_or(least)
    }

    /// Whether any cell costs neither 1 nor 5.
    pub(crate) fn has_hills(&self) -> bool {
        !self.hills.costs.is_empty()
    }
}
