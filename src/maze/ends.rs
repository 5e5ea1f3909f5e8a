//! The start, the goal, and gaps in the outer wall.

use super::{Cell, Maze, Point, Side};
use crate::error::{Error, Result, bail, invalid};
use crate::message::Control;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Start,
    Goal,
}

impl End {
    pub(crate) const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Goal => "goal",
        }
    }
}

/// An opening on one of a cell's [`Maze::outer_sides`]. It is drawn, but is no passage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Gap {
    pub(crate) cell: Cell,
    pub(crate) side: Side,
}

impl Maze {
    /// Where a walk starts. A maze from a [`Recipe`](crate::Recipe) always has a start.
    pub fn start(&self) -> Option<Point> {
        self.end(End::Start).map(|cell| self.grid.point(cell))
    }

    /// Where a walk ends. A maze from a [`Recipe`](crate::Recipe) always has a goal.
    pub fn goal(&self) -> Option<Point> {
        self.end(End::Goal).map(|cell| self.grid.point(cell))
    }

    /// Moves both ends. No passage changes, but where a generated end stood in a gap of the outer
    /// wall, that gap closes. Items stay where they are, so a dungeon may no longer be finishable.
    ///
    /// ```
    /// use mazewright::{Point, Recipe};
    ///
    /// let mut maze = Recipe::new(8, 8).generate()?;
    /// maze.set_ends(Point::new(3, 3), Point::new(7, 0))?;
    /// assert_eq!(maze.start(), Some(Point::new(3, 3)));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    ///
    /// # Errors
    /// If an end is outside the maze. Then neither moves.
    pub fn set_ends(&mut self, start: Point, goal: Point) -> Result<()> {
        let cell =
            |end, point| self.cell_for(end, point).map_err(|it| it.of_kind(Error::NotInMaze));
        let cells = [cell(End::Start, start)?, cell(End::Goal, goal)?];
        for (end, cell) in End::BOTH.into_iter().zip(cells) {
            self.move_end(end, cell);
        }
        Ok(())
    }

    pub(crate) fn end(&self, end: End) -> Option<Cell> {
        self.ends[end as usize]
    }

    pub(crate) fn both_ends(&self) -> Result<[Cell; 2]> {
        let no = |what| invalid!("the maze shows no {what}");
        Err(match self.ends {
            [Some(start), Some(goal)] => return Ok([start, goal]),
            [None, None] => no("start or goal")
                .advise(Control::Start, "sets the start")
                .advise(Control::Goal, "sets the goal"),
            [None, _] => no("single start").advise(Control::Start, "sets it"),
            [_, None] => no("goal").advise(Control::Goal, "sets it"),
        })
    }

    /// The cell at `point`, or why an end cannot stand there.
    pub(crate) fn cell_for(&self, end: End, point: Point) -> Result<Cell> {
        let end = end.name();
        let Some(cell) = self.grid.cell(point) else {
            let last = self.grid.point(self.grid.row(self.height() - 1).end - 1);
            bail!("the {end} {point} is outside the maze, which runs from 0,0 to {last}");
        };
        if self.bits(cell).is_solid() {
            let is_masked = self.recipe.as_ref().is_some_and(|recipe| recipe.mask.is_some());
            let place = if is_masked { "outside the mask" } else { "in a wall" };
            bail!("the {end} {point} is {place}");
        }
        Ok(cell)
    }

    /// Puts an end on a cell that is not solid. A generated maze closes the gap that the end
    /// leaves and notes the move in its recipe, which so still makes this very maze. A dungeon
    /// or a level that was built around its ends loses its recipe.
    pub(crate) fn move_end(&mut self, end: End, cell: Cell) {
        if self.end(end) == Some(cell) {
            return;
        }
        let left = self.gap_of(end);
        if let Some(recipe) = &mut self.recipe
            && recipe.fixed_ends[end as usize].replace(self.grid.point(cell)).is_none()
        {
            self.gaps.retain(|&gap| Some(gap) != left);
        }
        self.ends[end as usize] = Some(cell);
        self.recipe.take_if(|recipe| recipe.dungeon.depends_on_ends() || recipe.level.is_some());
    }

    /// Keeps the gaps in order, as [`Maze::openings`] needs.
    pub(crate) fn add_gap(&mut self, gap: Gap) {
        if let Err(place) = self.gaps.binary_search(&gap) {
            self.gaps.insert(place, gap);
        }
    }

    /// The gap that an end stands in.
    pub(crate) fn gap_of(&self, end: End) -> Option<Gap> {
        let mut here = self.gaps.iter().copied().filter(|gap| Some(gap.cell) == self.end(end));
        match end {
            End::Start => here.next(),
            End::Goal => here.next_back(),
        }
    }

    /// Gives a maze the ends that it lacks, far apart, and tells whether it lacked any.
    pub(crate) fn pick_missing_ends(&mut self) -> bool {
        let picked = match self.ends {
            [Some(_), Some(_)] => return false,
            [Some(start), None] => Some([start, self.farthest_from(start)]),
            [None, Some(goal)] => Some([self.farthest_from(goal), goal]),
            [None, None] => self.farthest_pair(),
        };
        self.ends =
            picked.map_or([None; 2], |cells| cells.map(|it| self.grid.cell(self.grid.point(it))));
        true
    }
}
