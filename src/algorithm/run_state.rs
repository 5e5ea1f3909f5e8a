//! The watching observer. It folds reports into what is shown, and keeps no history but the
//! tail of the log.

use std::collections::VecDeque;

use super::{About, Line, Mark, Observer};
use crate::maze::{AnyGrid, Cell, UNREACHED};

/// How many steps the log keeps.
pub(crate) const LOG_TAIL: usize = 1000;

#[derive(Clone, Debug)]
pub(crate) struct RunState {
    pub(crate) about: &'static About,
    /// The algorithm's pseudocode, and that of any phase after it.
    pub(crate) lines: Vec<&'static Line>,
    pub(crate) steps: u64,
    pub(crate) marks: Vec<Mark>,
    /// For a solver, the cost of the way by which it reached each cell. Empty for a generator.
    distances: Vec<u32>,
    line_counts: Vec<u64>,
    mark_counts: [u32; Mark::COUNT],
    walls_changed: u64,
    walls_to_change: u64,
    log: VecDeque<(u8, Cell)>,
    touched: Touched,
}

/// The cells that may look different since a view last asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Touched {
    Cells(Vec<Cell>),
    All,
}

impl Default for Touched {
    fn default() -> Self {
        Self::Cells(Vec::new())
    }
}

impl Touched {
    pub(crate) fn add(&mut self, more: Self) {
        match (self, more) {
            (Self::Cells(cells), Self::Cells(more)) => cells.extend(more),
            (touched, _) => *touched = Self::All,
        }
    }
}

/// A step in the log.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LogEntry {
    /// From 1.
    pub(crate) number: u64,
    pub(crate) line: &'static Line,
    pub(crate) cell: Cell,
}

impl LogEntry {
    pub(crate) fn describe(&self, grid: &AnyGrid) -> String {
        format!("{:>5}  {} {}", self.number, self.line.verb, grid.point(self.cell))
    }
}

impl RunState {
    pub(crate) fn of_generator(
        about: &'static About,
        lines: Vec<&'static Line>,
        cells: usize,
        walls_to_change: u64,
    ) -> Self {
        let mut mark_counts = [0; Mark::COUNT];
        mark_counts[usize::from(Mark::NONE.0)] = cells as u32;
        Self {
            about,
            line_counts: vec![0; lines.len()],
            lines,
            steps: 0,
            marks: vec![Mark::NONE; cells],
            distances: Vec::new(),
            mark_counts,
            walls_changed: 0,
            walls_to_change,
            log: VecDeque::new(),
            touched: Touched::All,
        }
    }

    pub(crate) fn of_solver(about: &'static About, cells: usize) -> Self {
        Self {
            distances: vec![UNREACHED; cells],
            ..Self::of_generator(about, about.pseudocode.to_vec(), cells, 0)
        }
    }

    /// The cell that the last step was at.
    pub(crate) fn head(&self) -> Option<Cell> {
        self.log.back().map(|&(_, cell)| cell)
    }

    /// The index of the line that the last step ran.
    pub(crate) fn lit_line(&self) -> Option<usize> {
        self.log.back().map(|&(line, _)| usize::from(line))
    }

    pub(crate) fn distance(&self, cell: Cell) -> Option<u32> {
        self.distances.get(cell as usize).copied().filter(|&distance| distance != UNREACHED)
    }

    pub(crate) fn count_of(&self, mark: Mark) -> u32 {
        self.mark_counts[usize::from(mark.0)]
    }

    /// The cells that a solver has reached.
    pub(crate) fn visited(&self) -> u32 {
        self.marks.len() as u32 - self.count_of(Mark::NONE)
    }

    /// How much of the maze has been generated, from 0 to 1.
    pub(crate) fn share_placed(&self) -> f32 {
        (self.walls_changed as f32 / self.walls_to_change.max(1) as f32).min(1.0)
    }

    pub(crate) fn counters(&self) -> impl Iterator<Item = (&'static str, u64)> {
        let counts = self.lines.iter().zip(&self.line_counts);
        counts.map(|(line, &count)| (line.counter, count)).filter(|(name, _)| !name.is_empty())
    }

    /// The last [`LOG_TAIL`] steps, oldest first.
    pub(crate) fn log(&self) -> impl DoubleEndedIterator<Item = LogEntry> + ExactSizeIterator {
        let first = self.steps + 1 - self.log.len() as u64;
        self.log.iter().enumerate().map(move |(index, &(line, cell))| LogEntry {
            number: first + index as u64,
            line: self.lines[usize::from(line)],
            cell,
        })
    }

    pub(crate) fn take_touched(&mut self) -> Touched {
        std::mem::take(&mut self.touched)
    }

    pub(crate) fn touch_all(&mut self) {
        self.touched = Touched::All;
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.marks)
            + size_of_val(&*self.distances)
            + LOG_TAIL * size_of::<(u8, Cell)>()
    }

    #[inline]
    fn touch(&mut self, cell: Cell) {
        if let Touched::Cells(cells) = &mut self.touched {
            cells.push(cell);
            // A list longer than the maze saves a view nothing.
            if cells.len() > self.marks.len() {
                self.touched = Touched::All;
            }
        }
    }
}

impl Observer for RunState {
    #[inline]
    fn step(&mut self, line: &'static Line, cell: Cell) {
        let index = self.lines.iter().position(|&listed| std::ptr::eq(listed, line));
        let index = index.expect("an algorithm reports only lines of its own pseudocode");
        self.steps += 1;
        self.line_counts[index] += 1;
        if self.log.len() == LOG_TAIL {
            self.log.pop_front();
        }
        self.log.push_back((index as u8, cell));
    }

    #[inline]
    fn mark(&mut self, cell: Cell, mark: Mark) {
        let old = std::mem::replace(&mut self.marks[cell as usize], mark);
        if old != mark {
            self.mark_counts[usize::from(old.0)] -= 1;
            self.mark_counts[usize::from(mark.0)] += 1;
            self.touch(cell);
        }
    }

    #[inline]
    fn mark_of(&self, cell: Cell) -> Mark {
        self.marks[cell as usize]
    }

    #[inline]
    fn wall_changed(&mut self, one: Cell, other: Cell) {
        self.walls_changed += 1;
        self.touch(one);
        self.touch(other);
    }

    #[inline]
    fn reach(&mut self, cell: Cell, from: Cell, cost: u32) {
        self.distances[cell as usize] = self.distance(from).unwrap_or(0).saturating_add(cost);
    }
}
