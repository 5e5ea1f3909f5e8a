//! Shrinking a failure: looking for a smaller maze on which a program has the same kind of fault.

use std::ops::Range;
use std::sync::Arc;

use super::{Case, GradedRun, cases};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::{AnyGrid, CellBits, EAST, Grid, GridKind, Maze, Point, SOUTH, Shape};
use crate::program::Program;

const MOST_RUNS: usize = 600;
/// Few, since a run that is out of time takes the whole time limit.
const MOST_COSTLY_RUNS: usize = 2;
const TINY_MAZES: u32 = 72;
const TINY_SIDE: u32 = 4;
const MOUSE_SIDES: [u32; 3] = [4, 6, 10];
const MOUSE_MAZES_PER_SIDE: u32 = 6;

struct Shrinker<'a> {
    program: &'a Program,
    smallest: GradedRun,
    runs_left: usize,
    costly_runs_left: usize,
    progress: &'a Progress,
}

impl Program {
    /// A small failure, of the most basic kind that is among these. `None` if all have passed.
    pub(crate) fn shrink(
        &self,
        grades: &[GradedRun],
        seed: u64,
        progress: &Progress,
    ) -> Result<Option<GradedRun>> {
        let failures = grades.iter().filter(|grade| grade.fault.is_some());
        // Squares come first, since the report can draw them.
        let order = |grade: &&GradedRun| {
            (grade.fault_kind(), grade.maze.shape() != Shape::Square, grade.maze.cells.len())
        };
        let Some(first) = failures.min_by_key(order) else { return Ok(None) };
        let (smallest, runs_left, costly_runs_left) = (first.clone(), MOST_RUNS, MOST_COSTLY_RUNS);
        let mut shrinker =
            Shrinker { program: self, smallest, runs_left, costly_runs_left, progress };
        if self.is_mouse() {
            let has_passed = grades.iter().any(|grade| grade.fault.is_none());
            shrinker.try_smaller_contests(seed, has_passed)?;
        } else {
            shrinker.try_tiny_mazes(seed)?;
            while shrinker.try_each(simpler(&shrinker.smallest.maze))? {}
        }
        Ok(Some(shrinker.smallest))
    }
}

impl Shrinker<'_> {
    /// Cutting a maze down can get stuck at a large loop, so small ones are tried outright.
    fn try_tiny_mazes(&mut self, seed: u64) -> Result<()> {
        let maze = &self.smallest.maze;
        if maze.width().max(maze.height()) > TINY_SIDE {
            let tiny = cases::series(self.program, Some(maze.shape()), TINY_MAZES, seed, |_| {
                2..=TINY_SIDE
            })?;
            let alike =
                |case: Case| Maze { movement: maze.movement, ..Arc::unwrap_or_clone(case.maze) };
            let mut tiny: Vec<_> = tiny.into_iter().map(alike).map(Arc::new).collect();
            tiny.retain(|other| other.cells.len() < maze.cells.len());
            tiny.sort_by_key(|other| other.cells.len());
            self.try_each(tiny)?;
        }
        Ok(())
    }

    /// Many mice work in only one size. So a failure in another counts only if the mouse passes
    /// some maze of that size too, or has never passed at all.
    fn try_smaller_contests(&mut self, seed: u64, has_passed: bool) -> Result<()> {
        let (kind, cells) = (self.smallest.fault_kind(), self.smallest.maze.cells.len());
        for side in MOUSE_SIDES.into_iter().filter(|side| (side.pow(2) as usize) < cells) {
            let cases =
                cases::series(self.program, None, MOUSE_MAZES_PER_SIDE, seed, |_| side..=side)?;
            let mazes: Vec<_> = cases.into_iter().map(|case| case.maze).collect();

            let grades =
                self.program.grade_until(&mazes, 1, GradedRun::is_costly, self.progress)?;
            let handles_size = !has_passed || grades.iter().any(|grade| grade.fault.is_none());
            if let Some(failure) =
                grades.into_iter().find(|grade| handles_size && grade.fault_kind() == kind)
            {
                self.smallest = failure;
                break;
            }
        }
        Ok(())
    }

    /// Takes the first of the mazes that fails in the same way, and tells whether there was one.
    fn try_each(&mut self, mazes: impl IntoIterator<Item = Arc<Maze>>) -> Result<bool> {
        /// Few enough that large mazes are not all held at once.
        const BATCH: usize = 32;
        let (kind, mut mazes) = (self.smallest.fault_kind(), mazes.into_iter());

        while self.costly_runs_left > 0 {
            let batch: Vec<_> = mazes.by_ref().take(self.runs_left.min(BATCH)).collect();
            let ends_batch = |grade: &GradedRun| grade.fault_kind() == kind || grade.is_costly();
            let mut grades =
                self.program.grade_until(&batch, 1, ends_batch, &self.progress.quiet())?;
            self.runs_left -= grades.len();
            self.progress.report((MOST_RUNS - self.runs_left) as u64, MOST_RUNS as u64)?;
            let Some(last) = grades.pop() else { break };
            self.costly_runs_left -= usize::from(last.is_costly());
            if last.fault_kind() == kind {
                self.smallest = last;
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Square mazes with a band of columns or rows taken out, the widest first. Then those with one
/// slow cell fewer.
fn simpler(maze: &Arc<Maze>) -> impl Iterator<Item = Arc<Maze>> + use<> {
    let lengths =
        if maze.shape() == Shape::Square { [maze.width(), maze.height()] } else { [0; 2] };
    let mut bands = Vec::new();
    for (axis, length) in lengths.into_iter().enumerate() {
        let widths = std::iter::successors(Some(length.saturating_sub(1)), |&width| {
            (width > 1).then_some(width / 2)
        });
        for width in widths.filter(|&width| width > 0) {
            let firsts = (0..length - width).step_by(width as usize).chain([length - width]);
            bands.extend(firsts.map(|first| (axis, first..first + width)));
        }
    }
    bands.sort_by_key(|(axis, band)| std::cmp::Reverse(band.len() * lengths[1 - axis] as usize));
    let slow: Vec<_> = maze.open_cells().filter(|&cell| maze.bits(cell).is_slow()).collect();
    let [whole, with_slow] = [maze; 2].map(Arc::clone);
    let smaller =
        bands.into_iter().filter_map(move |(axis, band)| without_band(&whole, axis, &band));
    let plainer = slow.into_iter().map(move |cell| {
        let mut plainer = Maze { recipe: None, ..Maze::clone(&with_slow) };
        plainer.set_ground(cell, 1);
        plainer
    });
    smaller.chain(plainer).map(Arc::new)
}

/// The two sides join where both had a passage into the band. An end in it moves to the nearest
/// cell before it, or else after it.
fn without_band(maze: &Maze, axis: usize, band: &Range<u32>) -> Option<Maze> {
    let gone = band.len() as u32;
    let along = |point: Point, change: &dyn Fn(u32) -> u32| match axis {
        0 => Point::new(change(point.x), point.y),
        _ => Point::new(point.x, change(point.y)),
    };
    let size = along(Point::new(maze.width(), maze.height()), &|length| length - gone);
    let grid = AnyGrid::of_tiles(size.x, size.y).ok()?;
    let old_cell = |cell| {
        let point = along(grid.point(cell), &|at| if at < band.start { at } else { at + gone });
        maze.grid.cell(point)
    };
    let old = |cell| old_cell(cell).map_or(CellBits::SOLID, |cell| maze.bits(cell));
    let cells = (0..grid.cell_count()).map(|cell| old(cell).unlinked()).collect();
    let mut smaller = Maze { movement: maze.movement, ..Maze::of_cells(grid.clone(), cells) };
    for cell in 0..grid.cell_count() {
        smaller.set_ground(cell, maze.ground(old_cell(cell)?));
        for side in [EAST, SOUTH] {
            if let Some((next, back)) = grid.neighbour(cell, side) {
                let is_open = old(cell).links().contains(side) && old(next).links().contains(back);
                smaller.set_passage(cell, side, is_open);
            }
        }
    }
    if maze.reading == GridKind::Tiles {
        smaller.reading = GridKind::Tiles;
        smaller.open_all();
    }
    let new =
        |at: u32| if at >= band.end { at - gone } else { at.min(band.start.saturating_sub(1)) };
    let [start, goal] = [maze.start()?, maze.goal()?].map(|end| along(end, &new));
    smaller.set_ends(start, goal).ok().map(|()| smaller)
}
