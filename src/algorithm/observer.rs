//! What an algorithm tells about itself: in advance, and at each step.

use super::{Detail, Target};
use crate::maze::Cell;

/// An algorithm's title and explanation.
#[derive(Debug)]
pub(crate) struct About {
    pub(crate) title: &'static str,
    /// Two sentences.
    pub(crate) summary: &'static str,
    pub(crate) pseudocode: &'static [&'static Line],
    /// What each mark that it uses means.
    pub(crate) legend: &'static [(Mark, &'static str)],
    /// What its stack or queue is called; empty if it has none.
    pub(crate) front: &'static str,
}

/// A line of pseudocode. One that steps report is a `static`, since it is known by its address.
#[derive(Debug)]
pub(crate) struct Line {
    pub(crate) code: &'static str,
    /// What the log says before the cell.
    pub(crate) verb: &'static str,
    /// What the count of its runs is called; empty if it is not shown. Lines may share a counter.
    pub(crate) counter: &'static str,
    /// Whether its steps are about a wall, and so are at no cell.
    pub(crate) at_wall: bool,
    /// Whether its counter starts at the number of cells, and falls.
    pub(crate) counts_down: bool,
}

impl Line {
    /// A line that no step ends at.
    pub(crate) const fn text(code: &'static str) -> Self {
        Self::step(code, "", "")
    }

    pub(crate) const fn step(
        code: &'static str,
        verb: &'static str,
        counter: &'static str,
    ) -> Self {
        Self { code, verb, counter, at_wall: false, counts_down: false }
    }

    pub(crate) const fn at_wall(self) -> Self {
        Self { at_wall: true, ..self }
    }

    pub(crate) const fn counting_down(self) -> Self {
        Self { counts_down: true, ..self }
    }
}

/// What a cell is to the algorithm at this moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mark(pub(crate) u8);

impl Mark {
    /// Not placed, or not reached.
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const PLACED: Self = Self(1);
    /// On a generator's walk or stack.
    pub(crate) const WALK: Self = Self(2);
    pub(crate) const FRONTIER: Self = Self(3);
    pub(crate) const VISITED: Self = Self(4);
    /// Visited by a search that began at the goal.
    pub(crate) const FROM_GOAL: Self = Self(5);
    /// Ruled out.
    pub(crate) const FILLED: Self = Self(6);
    /// The cell that a maze began with.
    pub(crate) const ROOT: Self = Self(7);
    /// These are drawn over the cells, and no cell holds one.
    pub(crate) const HEAD: Self = Self(8);
    pub(crate) const LOOP: Self = Self(9);
    pub(crate) const OPENED_WALL: Self = Self(10);
    pub(crate) const STANDING_WALL: Self = Self(11);
    pub(crate) const SCAN: Self = Self(12);
    pub(crate) const FORCED: Self = Self(13);
    pub(crate) const IMPROVED: Self = Self(14);
    /// On the solution of a maze that is being shaped to its level.
    pub(crate) const SOLUTION: Self = Self(15);
    const FIRST_SET: u8 = 16;
    /// Each hue has a light colour, and a darker one this many places later.
    pub(crate) const SET_HUES: u8 = 8;
    pub(crate) const SET_COLOURS: u8 = 2 * Self::SET_HUES;
    const FIRST_PAINT: u8 = Self::FIRST_SET + Self::SET_COLOURS;
    /// The letters by which a micromouse names its colours.
    pub(crate) const PAINTS: &str = "kbacgorwyBCAGORVY";
    /// Every mark is below this.
    pub(crate) const COUNT: usize = Self::FIRST_PAINT as usize + Self::PAINTS.len();

    /// Whether cells with this mark fade as they age.
    #[inline]
    pub(crate) fn has_age(self) -> bool {
        matches!(self, Self::PLACED | Self::VISITED | Self::FROM_GOAL)
    }

    /// The mark for the cells of a set. Sets with near ids get unlike colours.
    pub(crate) const fn set(id: u32) -> Self {
        let mixed = id.wrapping_mul(0x9E37_79B9);
        Self::of_set_colour(((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 28) as u8)
    }

    pub(crate) const fn of_set_colour(colour: u8) -> Self {
        Self(Self::FIRST_SET + colour)
    }

    pub(crate) fn of_paint(letter: char) -> Option<Self> {
        Self::PAINTS.find(letter).map(|index| Self(Self::FIRST_PAINT + index as u8))
    }

    /// Its index in [`Mark::PAINTS`].
    pub(crate) fn paint(self) -> Option<usize> {
        self.0.checked_sub(Self::FIRST_PAINT).map(usize::from)
    }

    pub(crate) fn set_colour(self) -> Option<usize> {
        let colour = self.0.checked_sub(Self::FIRST_SET)?;
        (colour < Self::SET_COLOURS).then_some(colour.into())
    }
}

/// Receives an algorithm's reports. Its answers must not change what the algorithm does.
pub(crate) trait Observer {
    /// Whether work that only serves the display should be done.
    fn is_watching(&self) -> bool {
        true
    }

    /// Ends each step: the line that ran, and the cell that the algorithm is now at.
    fn step(&mut self, _line: &'static Line, _cell: Cell) {}

    /// Ends a step that decided on the wall between two cells.
    fn step_at_wall(&mut self, _line: &'static Line, _cells: [Cell; 2]) {}

    /// The step under way has also run this line.
    fn ran(&mut self, _line: &'static Line) {}

    /// The step under way has decided on the wall between two cells, whichever way.
    fn decide_wall(&mut self, _cells: [Cell; 2]) {}

    /// The step under way has found a loop, which is reeled in over so many steps.
    fn find_loop(&mut self, _cells: impl Iterator<Item = Cell>, _steps: u8) {}

    /// How many cells have this mark.
    fn count_of(&self, _mark: Mark) -> u32 {
        0
    }

    /// The set colour that the fewest cells have.
    fn spare_set_mark(&self) -> Mark {
        let marks = (0..Mark::SET_COLOURS).map(Mark::of_set_colour);
        marks.min_by_key(|&mark| self.count_of(mark)).unwrap_or_default()
    }

    fn mark(&mut self, _cell: Cell, _mark: Mark) {}

    fn mark_of(&self, _cell: Cell) -> Mark {
        Mark::NONE
    }

    /// The wall between two cells came down, or went up.
    fn wall_changed(&mut self, _one: Cell, _other: Cell) {}

    /// A solver got to `cell` from `from`, at this further cost in its own units. A search's root is
    /// its own `from`.
    fn reach(&mut self, _cell: Cell, _from: Cell, _cost: u32) {}

    /// The step under way has passed along the line between two cells.
    fn scan(&mut self, _ends: [Cell; 2]) {}

    /// The step under way has ended a scan, or found a forced neighbour.
    fn tell(&mut self, _detail: Detail<u64>) {}

    /// A solver takes up a cell to look at its neighbours. Races compare this count.
    fn expand(&mut self) {}

    /// A solver has got to a key by `path`, of this length, and starts afresh towards `target`.
    fn start_leg(&mut self, _path: &[Cell], _length: u64, _target: Target) {}
}

/// Ignores every report, so that the reporting compiles away.
pub(crate) struct Silent;

impl Observer for Silent {
    fn is_watching(&self) -> bool {
        false
    }
}
