//! What an algorithm tells about itself: in advance, and at each step.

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
    /// What the count of these steps is called; empty if it is not shown.
    pub(crate) counter: &'static str,
}

impl Line {
    /// A line that no step is at.
    pub(crate) const fn text(code: &'static str) -> Self {
        Self::step(code, "", "")
    }

    pub(crate) const fn step(
        code: &'static str,
        verb: &'static str,
        counter: &'static str,
    ) -> Self {
        Self { code, verb, counter }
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
    const FIRST_SET: u8 = 8;
    pub(crate) const SET_COLOURS: u8 = 16;
    /// Every mark is below this.
    pub(crate) const COUNT: usize = (Self::FIRST_SET + Self::SET_COLOURS) as usize;

    /// The mark for the cells of a set. Sets with near ids get unlike colours.
    pub(crate) const fn set(id: u32) -> Self {
        let mixed = id.wrapping_mul(0x9E37_79B9);
        Self(Self::FIRST_SET + ((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 28) as u8)
    }

    pub(crate) fn set_colour(self) -> Option<usize> {
        self.0.checked_sub(Self::FIRST_SET).map(usize::from)
    }
}

/// Receives an algorithm's reports. Its answers must not change what the algorithm does.
pub(crate) trait Observer {
    /// Whether work that only serves the display should be done.
    fn is_watching(&self) -> bool {
        true
    }

    /// Called once a step: the line that ran, and the cell that the algorithm is now at.
    fn step(&mut self, _line: &'static Line, _cell: Cell) {}

    fn mark(&mut self, _cell: Cell, _mark: Mark) {}

    fn mark_of(&self, _cell: Cell) -> Mark {
        Mark::NONE
    }

    /// The wall between two cells came down, or went up.
    fn wall_changed(&mut self, _one: Cell, _other: Cell) {}

    /// A solver got to `cell` from `from`, at this further cost. A search's root is its own `from`.
    fn reach(&mut self, _cell: Cell, _from: Cell, _cost: u32) {}
}

/// Ignores every report, so that the reporting compiles away.
pub(crate) struct Silent;

impl Observer for Silent {
    fn is_watching(&self) -> bool {
        false
    }
}
