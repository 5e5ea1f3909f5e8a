//! Counts and distances.

use super::{Cell, CellBits, ClosedSides, Flood, Grid, Maze, Moves, Point, Sides};
use crate::error::Result;
use crate::job::Progress;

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

    /// The straight moves from `from` to each cell with every door open, or [`UNREACHED`].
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
        for (bits, count) in self.census().filter(|(bits, _)| !bits.is_solid()) {
            let links = bits.links().len();
            stats.cells += count;
            stats.passages += u64::from(links) * u64::from(count);
            stats.dead_ends += u32::from(links == 1) * count;
            stats.junctions += u32::from(links > 2) * count;
            stats.slow_cells += u32::from(bits.is_slow()) * count;
        }
        self.each_component(progress, |size, _| {
            stats.components += 1;
            stats.largest_part = stats.largest_part.max(size);
        })?;
        stats.passages /= 2;
        stats.loops = stats.passages + u64::from(stats.components) - u64::from(stats.cells);
        // A passage under a crossing counts as one, with no cell of its own.
        let crossings = self.grid.crossings().len() as u32;
        stats.cells -= crossings;
        stats.passages = stats.passages.saturating_sub(crossings.into());
        Ok(stats)
    }

    pub(crate) fn farthest_from(&self, from: Cell) -> Cell {
        let mut farthest = from;
        self.flood_from(vec![(from, 0)], ClosedSides::NONE, |cell, _| farthest = cell);
        farthest
    }

    /// The ends of a longest path in the largest part, in reading order. Exact without loops.
    pub(crate) fn farthest_pair(&self) -> Option<[Cell; 2]> {
        let mut largest = None;
        let keep_largest = |size, last| largest = largest.max(Some((size, last)));
        self.each_component(&Progress::default(), keep_largest).ok()?;
        let (_, one) = largest?;
        let other = self.farthest_from(one);
        Some([one.min(other), one.max(other)])
    }

    /// Whether some part of `walk` can be replaced by a way that does not touch it in between.
    pub(crate) fn has_other_route(&self, walk: &[Cell]) -> bool {
        let is_diagonal = self.diagonal_test();
        if walk.array_windows().any(|&[from, to]| is_diagonal(from, to)) {
            return true;
        }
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
        let (moves, mut stack) = (self.moves(&closed).without_diagonals(), Vec::new());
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

    /// Each value of a cell that occurs, and how often.
    fn census(&self) -> impl Iterator<Item = (CellBits, u32)> {
        let mut counts = [0; 256];
        for bits in &self.cells {
            counts[usize::from(bits.0)] += 1;
        }
        (0..=u8::MAX).map(CellBits).zip(counts).filter(|&(_, count)| count > 0)
    }

    /// Tells each component's size, and its cell that is farthest from its first.
    fn each_component(&self, progress: &Progress, mut visit: impl FnMut(u32, Cell)) -> Result<()> {
        let moves = self.moves(ClosedSides::NONE);
        let (mut flood, mut done, total) = (Flood::new(&moves), 0, self.cells.len() as u64);
        for first in 0..self.grid.cell_count() {
            if flood.has_reached(first) || self.bits(first).is_solid() {
                continue;
            }
            let (mut size, mut last) = (1, first);
            flood.enter(first, 0);
            while flood.spread(|cell, _| (size, last) = (size + 1, cell)) {
                flood.report(done + u64::from(size), progress)?;
            }
            visit(size, last);
            done += u64::from(size);
            if done == total {
                break;
            }
        }
        progress.check()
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
        let (moves, mut sources) = (self.moves(closed), sources.into_iter().peekable());
        let (mut flood, mut distance) = (Flood::new(&moves), 0);
        loop {
            while let Some((cell, _)) = sources.next_if(|source| source.1 == distance) {
                if flood.enter(cell, 0) {
                    visit(cell, distance);
                }
            }
            distance = match (flood.spread(|cell, _| visit(cell, distance)), sources.peek()) {
                (true, _) => distance + 1,
                (false, Some(source)) => source.1,
                (false, None) => return,
            };
        }
    }
}
