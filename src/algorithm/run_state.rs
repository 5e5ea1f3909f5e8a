//! The watching observer. It folds reports into what is shown, and keeps no history but the
//! tail of the log.

use std::collections::VecDeque;
use std::sync::Arc;

use super::log::LogEntry;
use super::loops::RecentLoops;
use super::{
    About, Ages, Detail, Line, Mark, MouseState, Observer, Place, PrintedLine, SearchRecord,
    Target, Values,
};
use crate::maze::{AnyGrid, Cell};

/// How many steps the log keeps.
pub(crate) const LOG_TAIL: usize = 1000;

#[derive(Clone, Debug)]
pub(crate) struct RunState {
    pub(crate) about: &'static About,
    /// The algorithm's pseudocode, and that of any phase after it.
    pub(crate) lines: Vec<&'static Line>,
    /// What each mark that it can show means.
    pub(crate) legend: Vec<(Mark, &'static str)>,
    pub(crate) steps: u64,
    pub(crate) marks: Vec<Mark>,
    pub(crate) ages: Ages,
    /// `None` for a generator.
    pub(crate) search: Option<SearchRecord>,
    pub(crate) mouse: Option<MouseState>,
    /// All that a user's program printed in its whole run, in order.
    pub(crate) printed: Arc<[PrintedLine]>,
    /// Whether its steps were taken unwatched, so that it knows only their number.
    pub(crate) is_skipped: bool,
    expanded: u64,
    line_counts: Vec<u64>,
    mark_counts: [u32; Mark::COUNT],
    walls_changed: u64,
    walls_to_change: u64,
    log: VecDeque<(u8, Place)>,
    last_step: StepDetails,
    this_step: StepDetails,
    loops: RecentLoops,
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

/// What one step did, beside its entry in the log.
#[derive(Clone, Debug, Default)]
struct StepDetails {
    /// One bit for each line that it ran.
    lines: u16,
    walls: Vec<[Cell; 2]>,
    scans: Vec<[Cell; 2]>,
    /// These two are only for its motion.
    old_marks: Vec<(Cell, Mark)>,
    changed_walls: Vec<[Cell; 2]>,
}

impl RunState {
    pub(crate) fn of_generator(
        about: &'static About,
        lines: Vec<&'static Line>,
        (cells, ages): (usize, Ages),
        walls_to_change: u64,
    ) -> Self {
        let mut mark_counts = [0; Mark::COUNT];
        mark_counts[usize::from(Mark::NONE.0)] = cells as u32;
        let has_head = lines.iter().any(|line| !line.verb.is_empty() && !line.at_wall);
        let head = has_head.then_some((Mark::HEAD, "where it is now"));
        Self {
            about,
            legend: head.into_iter().chain(about.legend.iter().copied()).collect(),
            line_counts: vec![0; lines.len()],
            lines,
            steps: 0,
            is_skipped: false,
            expanded: 0,
            marks: vec![Mark::NONE; cells],
            ages,
            search: None,
            mouse: None,
            printed: Arc::default(),
            mark_counts,
            walls_changed: 0,
            walls_to_change,
            log: VecDeque::new(),
            last_step: StepDetails::default(),
            this_step: StepDetails::default(),
            loops: RecentLoops::default(),
            touched: Touched::All,
        }
    }

    pub(crate) fn of_solver(
        about: &'static About,
        more_lines: &[&'static Line],
        search: SearchRecord,
    ) -> Self {
        let (lines, cells) = ([about.pseudocode, more_lines].concat(), search.cell_count());
        let mut state = Self::of_generator(about, lines, (cells, Ages::of_search(cells)), 0);
        state.legend.retain(|entry| entry.0 != Mark::IMPROVED || search.can_improve());
        Self { search: Some(search), ..state }
    }

    /// Stands for the end of a run of so many steps, none of which it has seen.
    pub(crate) fn skip_to(&mut self, steps: u64) {
        let cells = (self.marks.len(), Ages::of_generation(self.marks.len(), 0));
        let blank = Self::of_generator(self.about, self.lines.clone(), cells, 0);
        *self = Self { steps, is_skipped: true, ..blank };
    }

    /// The cell that the last step was at.
    pub(crate) fn head(&self) -> Option<Cell> {
        self.log.back().and_then(|(_, place)| place.cell())
    }

    /// The cell that the step before it was at.
    pub(crate) fn previous_head(&self) -> Option<Cell> {
        self.log.iter().nth_back(1).and_then(|(_, place)| place.cell())
    }

    /// The cells that the last step marked, each with the mark that it had.
    pub(crate) fn old_marks(&self) -> &[(Cell, Mark)] {
        &self.last_step.old_marks
    }

    /// The walls that the last step took down or put up.
    pub(crate) fn changed_walls(&self) -> &[[Cell; 2]] {
        &self.last_step.changed_walls
    }

    /// Whether the last step ran the line with this index.
    pub(crate) fn is_lit(&self, line: usize) -> bool {
        self.last_step.lines >> line & 1 == 1
    }

    /// The walls that the last step decided on.
    pub(crate) fn decided_walls(&self) -> &[[Cell; 2]] {
        &self.last_step.walls
    }

    /// The lines that the last step scanned or swept, each by its ends.
    pub(crate) fn scans(&self) -> &[[Cell; 2]] {
        &self.last_step.scans
    }

    /// The loops that show at this share of the way from the step before, as [`RecentLoops::at`].
    pub(crate) fn loops(&self, share: f64) -> impl Iterator<Item = (&[Cell], f32)> {
        self.loops.at(self.steps as f64 - (1.0 - share))
    }

    pub(crate) fn is_search(&self) -> bool {
        self.search.is_some()
    }

    /// How many times a solver has taken up a cell.
    pub(crate) fn expanded(&self) -> u64 {
        self.expanded
    }

    pub(crate) fn frontier(&self) -> u32 {
        self.count_of(Mark::FRONTIER)
    }

    /// What the numbers in a search's cells are.
    pub(crate) fn numbers_meaning(&self) -> Option<&'static str> {
        let key = self.search.as_ref()?.key;
        Some(if self.mouse.is_some() { "the mouse's own texts" } else { key.meaning() })
    }

    /// How much of the maze has been generated, from 0 to 1.
    pub(crate) fn share_placed(&self) -> f32 {
        (self.walls_changed as f32 / self.walls_to_change.max(1) as f32).min(1.0)
    }

    /// How often lines have run, and how many cells are on the walk and on the frontier.
    pub(crate) fn counters(&self) -> Vec<(String, u64)> {
        let mut counters: Vec<(String, u64)> = Vec::new();
        if self.is_skipped {
            return counters;
        }
        let mut add = |name: &str, count| match counters.iter_mut().find(|known| known.0 == name) {
            Some((_, shared)) => *shared += count,
            None if name.is_empty() => {}
            None => counters.push((name.to_owned(), count)),
        };
        for (line, &runs) in self.lines.iter().zip(&self.line_counts) {
            let count = if line.counts_down { self.walls_to_change + 1 - runs } else { runs };
            add(line.counter, count);
        }
        if let Some(mouse) = &self.mouse {
            add("Cells entered", mouse.cells_entered.into());
        } else if self.is_search() {
            add("Expanded", self.expanded);
            add("Frontier", self.frontier().into());
        } else {
            let is_counted = |entry: &&(Mark, _)| matches!(entry.0, Mark::WALK | Mark::FRONTIER);
            for &(mark, meaning) in self.legend.iter().filter(is_counted) {
                add(&format!("Cells {meaning}"), self.count_of(mark).into());
            }
        }
        counters
    }

    /// The last [`LOG_TAIL`] steps, oldest first.
    pub(crate) fn log(&self) -> impl DoubleEndedIterator<Item = LogEntry> + ExactSizeIterator {
        (0..self.log.len()).map(|index| self.log_entry(index))
    }

    /// By its index in [`RunState::log`].
    pub(crate) fn log_entry(&self, index: usize) -> LogEntry {
        let (line, place) = self.log[index];
        let number = self.steps + 1 - (self.log.len() - index) as u64;
        let line = self.lines[usize::from(line)];
        let mut entry = LogEntry { number, line, place, values: None, details: vec![], key: None };
        if let (Some(search), Place::Cell(cell)) = (&self.search, place) {
            search.annotate(&mut entry, index, cell);
        }
        entry
    }

    /// The steps of the log as lines of text, each followed by what was printed after it.
    pub(crate) fn log_lines(&self, grid: &AnyGrid, after: u64) -> impl Iterator<Item = String> {
        self.log().filter(move |entry| entry.number > after).flat_map(|entry| {
            let printed = self.printed_after(entry.number).iter().map(PrintedLine::describe);
            [entry.describe(grid)].into_iter().chain(printed)
        })
    }

    /// What a user's program printed between this step and the next.
    pub(crate) fn printed_after(&self, step: u64) -> &[PrintedLine] {
        let first = self.printed.partition_point(|line| line.step < step);
        &self.printed[first..self.printed.partition_point(|line| line.step <= step)]
    }

    pub(crate) fn take_touched(&mut self) -> Touched {
        std::mem::take(&mut self.touched)
    }

    pub(crate) fn touch_all(&mut self) {
        self.touched = Touched::All;
    }

    pub(crate) fn bytes(&self) -> usize {
        2 * self.marks.len()
            + self.search.as_ref().map_or(0, SearchRecord::bytes)
            + self.mouse.as_ref().map_or(0, MouseState::bytes)
            + LOG_TAIL * size_of::<(u8, Place)>()
    }

    /// Counts a run of a line, and gives its index.
    #[inline]
    fn count(&mut self, line: &'static Line) -> usize {
        let index = self.lines.iter().position(|&listed| std::ptr::eq(listed, line));
        let index = index.expect("an algorithm reports only lines of its own pseudocode");
        self.line_counts[index] += 1;
        self.this_step.lines |= 1 << index;
        index
    }

    #[inline]
    fn end_step(&mut self, line: &'static Line, place: Place) {
        let index = self.count(line);
        self.steps += 1;
        if self.log.len() == LOG_TAIL {
            self.log.pop_front();
        }
        self.log.push_back((index as u8, place));
        std::mem::swap(&mut self.last_step, &mut self.this_step);
        self.this_step.lines = 0;
        self.this_step.walls.clear();
        self.this_step.scans.clear();
        self.this_step.old_marks.clear();
        self.this_step.changed_walls.clear();
    }

    /// A large maze is not slowed down for motion, nor a frame for a step that changes much.
    #[inline]
    fn keeps_motion(&self, kept: usize) -> bool {
        self.marks.len() <= 1 << 16 && kept < 1024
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
        self.end_step(line, Place::Cell(cell));
        if let Some(search) = &mut self.search {
            search.end_step(cell, self.log.len());
        }
    }

    #[inline]
    fn step_at_wall(&mut self, line: &'static Line, cells: [Cell; 2]) {
        self.decide_wall(cells);
        self.end_step(line, Place::Wall(cells));
    }

    #[inline]
    fn ran(&mut self, line: &'static Line) {
        self.count(line);
    }

    #[inline]
    fn decide_wall(&mut self, cells: [Cell; 2]) {
        self.this_step.walls.push(cells);
    }

    fn find_loop(&mut self, cells: impl Iterator<Item = Cell>, steps: u8) {
        self.loops.add(cells, self.steps + 1, steps);
    }

    fn count_of(&self, mark: Mark) -> u32 {
        self.mark_counts[usize::from(mark.0)]
    }

    #[inline]
    fn mark(&mut self, cell: Cell, mark: Mark) {
        let old = std::mem::replace(&mut self.marks[cell as usize], mark);
        // A wall follower expands a cell again each time that it passes.
        if mark.has_age() && (old != mark || self.is_search()) {
            let key = self.search.as_ref().and_then(|search| search.values(cell));
            if self.ages.stamp(cell, key.map(Values::of_key)) {
                self.touch_all();
            }
        } else if old == mark {
            return;
        }
        self.mark_counts[usize::from(old.0)] -= 1;
        self.mark_counts[usize::from(mark.0)] += 1;
        self.touch(cell);
        if self.keeps_motion(self.this_step.old_marks.len()) {
            self.this_step.old_marks.push((cell, old));
        }
    }

    #[inline]
    fn mark_of(&self, cell: Cell) -> Mark {
        self.marks[cell as usize]
    }

    #[inline]
    fn wall_changed(&mut self, one: Cell, other: Cell) {
        self.walls_changed += 1;
        if self.keeps_motion(self.this_step.changed_walls.len()) {
            self.this_step.changed_walls.push([one, other]);
        }
        self.touch(one);
        self.touch(other);
    }

    #[inline]
    fn reach(&mut self, cell: Cell, from: Cell, cost: u32) {
        if let Some(search) = &mut self.search {
            search.reach(cell, from, cost);
        }
    }

    fn scan(&mut self, ends: [Cell; 2]) {
        self.this_step.scans.push(ends);
    }

    fn tell(&mut self, detail: Detail<u64>) {
        if let Some(search) = &mut self.search {
            search.add(detail);
        }
    }

    #[inline]
    fn expand(&mut self) {
        self.expanded += 1;
    }

    fn start_leg(&mut self, path: &[Cell], length: u64, target: Target) {
        self.marks.fill(Mark::NONE);
        self.ages = Ages::of_search(self.marks.len());
        self.mark_counts.fill(0);
        self.mark_counts[usize::from(Mark::NONE.0)] = self.marks.len() as u32;
        self.touch_all();
        if let Some(search) = &mut self.search {
            search.start_leg(path, length, target);
        }
    }
}
