//! Dijkstra's algorithm with no goal. It keeps no cost for each cell: a cell is queued by every way
//! to it, and the first that comes out is its best.

use super::Measure;
use super::bucket_queue::BucketQueue;
use super::parents::{NO_PARENT, Parents};
use crate::limits;
use crate::maze::{Cell, ClosedSides, Grid, Maze, Moves, Side, with_moves};

#[derive(Debug)]
pub(super) struct CostFlood {
    queue: BucketQueue,
    measure: Measure,
    /// Whether it runs against the moves, and so measures the way to its sources.
    is_backward: bool,
}

impl CostFlood {
    /// Each source comes with a distance of its own, in the units of `measure`.
    pub(super) fn new(
        maze: &Maze,
        sources: &[(Cell, u64)],
        measure: Measure,
        is_backward: bool,
    ) -> Self {
        let counted_as = measure.counted_as(maze);
        let dearest_move = u64::from(limits::COST) * u64::from(counted_as.lengths()[1]);
        let span = sources.iter().map(|source| source.1).fold(dearest_move, u64::max);
        let mut queue = BucketQueue::new(span, counted_as);
        for &(cell, distance) in sources {
            queue.push(distance, 0, cell, NO_PARENT.into());
        }
        Self { queue, measure, is_backward }
    }

    /// Adds up to `most` new cells to `parents`, nearest first, and tells how many. It stops short
    /// only when none is left.
    pub(super) fn spread(
        &mut self,
        parents: &mut Parents,
        moves: &impl Moves,
        most: u32,
        mut visit: impl FnMut(Cell, u64),
    ) -> u32 {
        for taken in 0..most {
            let Some(entry) = self.queue.pop(|entry| !parents.has(entry.cell)) else {
                return taken;
            };
            let (cell, distance) = (entry.cell, self.queue.rank_of(entry));
            parents.set(cell, entry.tag as Side);
            visit(cell, distance);
            for side in parents.onward(cell, moves.exits(cell)) {
                let (next, back) = moves.grid().across(cell, side);
                if !parents.has(next) {
                    let entered = if self.is_backward { cell } else { next };
                    let farther = distance + self.measure.of_move(moves, side, entered);
                    self.queue.push(farther, 0, next, back.into());
                }
            }
        }
        most
    }
}

impl Maze {
    /// Visits each cell that `sources` reach, nearest first, with its distance. Backwards, that is
    /// the distance from the cell to them.
    pub(crate) fn spread_from(
        &self,
        sources: &[(Cell, u64)],
        closed: &ClosedSides,
        (measure, is_backward): (Measure, bool),
        mut visit: impl FnMut(Cell, u64),
    ) {
        if measure.is_plain_in(self) {
            let sources = sources.iter().map(|&(cell, moves)| (cell, moves as u32)).collect();
            return self.flood_from(sources, closed, |cell, moves| visit(cell, moves.into()));
        }
        let mut flood = CostFlood::new(self, sources, measure, is_backward);
        let mut parents = Parents::blank(self.grid.cell_count());
        with_moves!(self.moves(closed), |moves| flood.spread(
            &mut parents,
            moves,
            u32::MAX,
            &mut visit
        ));
    }
}
