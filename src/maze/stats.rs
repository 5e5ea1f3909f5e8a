//! Counts and distances.

use std::collections::VecDeque;

use super::{Cell, ClosedSides, Grid, Maze, Moves, Point, Sides, with_moves};
use crate::error::Result;
use crate::job::Progress;

const REPORT_EVERY: u32 = 1 << 16;

/// The distance of a cell that no walk reaches.
pub(crate) const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Stats {
    /// Not counting solid ones.
    pub(crate) cells: u32,
    pub(crate) passages: u64,
    /// Cells with one passage.
    pub(crate) dead_ends: u32,
    /// Cells with three or more.
    pub(crate) junctions: u32,
    pub(crate) components: u32,
    pub(crate) loops: u64,
    pub(crate) slow_cells: u32,
    /// The cells of the largest component.
    #[serde(skip)]
    pub(crate) largest_part: u32,
}

impl Maze {
    /// The cells with only one passage, in reading order. The start and the goal can be among them.
    ///
    /// ```
    /// let corridor = mazewright::Recipe::new(5, 1).generate()?;
    /// assert_eq!(corridor.dead_ends().map(|point| point.x).collect::<Vec<_>>(), [0, 4]);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn dead_ends(&self) -> impl Iterator<Item = Point> {
        self.open_cells()
            .filter(|&cell| self.bits(cell).is_dead_end())
            .map(|cell| self.grid.point(cell))
    }

    /// The moves from `from` to each cell with every door open, or [`UNREACHED`].
    pub(crate) fn distance_field(&self, from: Cell) -> Vec<u32> {
        let mut distances = vec![UNREACHED; self.cells.len()];
        self.flood_from(vec![(from, 0)], ClosedSides::NONE, |cell, moves| {
            distances[cell as usize] = moves;
        });
        distances
    }

    pub(crate) fn stats(&self) -> Stats {
        self.count(&Progress::default()).unwrap_or_default()
    }

    pub(crate) fn count(&self, progress: &Progress) -> Result<Stats> {
        let mut stats = Stats::default();
        let mut seen = self.unseen();
        for first in self.open_cells() {
            if seen[first as usize] {
                continue;
            }
            let before = stats.cells;
            self.flood_while(&[(first, 0)], ClosedSides::NONE, &mut seen, |cell, _| {
                let links = self.bits(cell).links().len();
                stats.cells += 1;
                stats.passages += u64::from(links);
                stats.dead_ends += u32::from(links == 1);
                stats.junctions += u32::from(links > 2);
                stats.slow_cells += u32::from(self.bits(cell).is_slow());
                stats.cells % REPORT_EVERY != 0
                    || progress.report(stats.cells.into(), self.cells.len() as u64).is_ok()
            });
            progress.check()?;
            stats.components += 1;
            stats.largest_part = stats.largest_part.max(stats.cells - before);
        }
        stats.passages /= 2;
        stats.loops = stats.passages + u64::from(stats.components) - u64::from(stats.cells);
        Ok(stats)
    }

    pub(crate) fn farthest_from(&self, from: Cell) -> Cell {
        let mut farthest = from;
        self.flood_from(vec![(from, 0)], ClosedSides::NONE, |cell, _| farthest = cell);
        farthest
    }

    /// The ends of a longest path in the largest part, in reading order. Exact without loops.
    pub(crate) fn farthest_pair(&self) -> Option<[Cell; 2]> {
        let mut seen = self.unseen();
        let mut largest = None;
        for cell in self.open_cells() {
            if !seen[cell as usize] {
                let (mut size, mut last) = (0, cell);
                self.flood_while(&[(cell, 0)], ClosedSides::NONE, &mut seen, |cell, _| {
                    (size, last) = (size + 1, cell);
                    true
                });
                largest = largest.max(Some((size, last)));
            }
        }
        drop(seen);
        let (_, one) = largest?;
        let other = self.farthest_from(one);
        Some([one.min(other), one.max(other)])
    }

    /// Whether some part of `walk` can be replaced by a way that does not touch it in between.
    pub(crate) fn has_other_route(&self, walk: &[Cell]) -> bool {
        // It can when a side passage, followed without the walk, comes back at another cell.
        let mut owner = vec![UNREACHED; self.cells.len()];
        let mut walked = vec![Sides::default(); self.cells.len()];
        for &cell in walk {
            owner[cell as usize] = cell;
        }
        for (from, to) in walk.array_windows().flat_map(|&[one, next]| [(one, next), (next, one)]) {
            walked[from as usize].0 |= self.grid.side_towards(from, to).map_or(0, |side| 1 << side);
        }
        let closed = self.locked_sides(&self.keys_along(walk), None);
        let (moves, mut stack) = (self.moves(&closed), Vec::new());
        for &root in walk {
            stack.push(root);
            while let Some(cell) = stack.pop() {
                for side in moves.exits(cell).without(walked[cell as usize]) {
                    let (next, _) = self.grid.across(cell, side);
                    if owner[next as usize] == UNREACHED {
                        owner[next as usize] = root;
                        stack.push(next);
                    } else if owner[next as usize] != root {
                        return true;
                    }
                }
            }
        }
        false
    }

    fn unseen(&self) -> Vec<bool> {
        vec![false; self.cells.len()]
    }

    /// Visits each cell that can be reached from `sources`, nearest first, with its distance. Each
    /// source comes with a distance of its own.
    pub(crate) fn flood_from(
        &self,
        mut sources: Vec<(Cell, u32)>,
        closed: &ClosedSides,
        mut visit: impl FnMut(Cell, u32),
    ) {
        sources.sort_by_key(|source| source.1);
        self.flood_while(&sources, closed, &mut self.unseen(), |cell, moves| {
            visit(cell, moves);
            true
        });
    }

    /// Floods until `visit` gives false. The nearest source is the first.
    fn flood_while(
        &self,
        sources: &[(Cell, u32)],
        closed: &ClosedSides,
        seen: &mut [bool],
        mut visit: impl FnMut(Cell, u32) -> bool,
    ) {
        let (mut queue, mut sources) = (VecDeque::<(Cell, u32)>::new(), sources.iter().peekable());
        with_moves!(self.moves(closed), |moves| loop {
            let is_due =
                |source: &&(Cell, u32)| queue.front().is_none_or(|next| source.1 <= next.1);
            let (cell, distance) = match sources.next_if(is_due) {
                Some(source) if std::mem::replace(&mut seen[source.0 as usize], true) => continue,
                Some(&source) => source,
                None if let Some(next) = queue.pop_front() => next,
                None => return,
            };
            if !visit(cell, distance) {
                return;
            }
            for (next, _) in moves.neighbours(cell) {
                if !std::mem::replace(&mut seen[next as usize], true) {
                    queue.push_back((next, distance + 1));
                }
            }
        });
    }
}
