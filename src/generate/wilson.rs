//! Wilson's algorithm: loop-erased random walks (Wilson, 1996).
//!
//! The walk is never stored. Each cell keeps only the side by which the walk last left it, so
//! following those exits from the walk's start skips every loop: loops erase themselves.

use super::last_exits::LastExits;
use super::prelude::*;
use super::starts::StartOrder;

static ROOT: Line = Line::step("put one cell in the maze", "places the first cell", "Cells placed");
static START: Line = Line::step("  start a walk at one of them", "starts a walk at", "Walks");
static WALK: Line = Line::step("    step to a random neighbour", "walks to", "Steps walked");
static ERASE: Line =
    Line::step("    if the walk meets itself, erase the loop", "erases a loop at", "Loops erased");
static PLACE: Line = Line::step("  add the walk to the maze", "places", "Cells placed");

/// An erased loop is reeled in by about two cells a step, in at most so many steps.
const MOST_REELING_STEPS: usize = 60;

#[derive(Clone)]
pub(super) struct Wilson {
    exits: LastExits,
    starts: StartOrder,
    /// Where this walk began.
    origin: Cell,
    head: Cell,
    unplaced: u32,
    phase: Phase,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Root,
    Start,
    Walk,
    Place,
}

impl Generator for Wilson {
    const ABOUT: &'static About = &About {
        title: "Wilson's",
        summary: "A random walk wanders until it meets the maze, erasing every loop that it makes, and what is left of it joins the maze. \
                  The first walk is long, since it has only one cell to find.",
        pseudocode: &[
            &ROOT,
            &Line::text("while cells remain outside it:"),
            &START,
            &Line::text("  until the walk meets the maze:"),
            &WALK,
            &ERASE,
            &PLACE,
        ],
        legend: &[
            (Mark::WALK, "on the walk"),
            (Mark::LOOP, "a loop just erased"),
            (Mark::ROOT, "the first cell of the maze"),
            IN_MAZE,
        ],
        front: "The walk",
    };
    const UNIFORM: bool = true;

    fn new(maze: &mut MazeBuilder<impl Grid>, recipe: &Recipe) -> Self {
        Self {
            exits: LastExits::new(maze),
            starts: StartOrder::new(recipe.starts, maze),
            origin: 0,
            // Any root gives the same odds, and one in the middle is found soonest.
            head: maze.first_open_from(maze.middle),
            unplaced: maze.open_count,
            phase: Phase::Root,
        }
    }

    #[inline]
    fn step(&mut self, maze: &mut MazeBuilder<impl Grid>, observer: &mut impl Observer) -> Flow {
        match self.phase {
            Phase::Root => {
                self.place_head(&ROOT, Mark::ROOT, observer);
                self.phase = Phase::Start;
            }
            Phase::Start => {
                let count = maze.grid.cell_count();
                self.origin = self.starts.find(|cell| cell < count && !self.exits.in_maze(cell));
                (self.head, self.phase) = (self.origin, Phase::Walk);
                observer.mark(self.head, Mark::WALK);
                observer.step(&START, self.head);
            }
            Phase::Walk => self.walk(maze, observer),
            Phase::Place => self.place(maze, observer),
        }
        Flow::done_if(self.unplaced == 0)
    }

    #[inline]
    fn repeat(
        &mut self,
        maze: &mut MazeBuilder<impl Grid>,
        most: u64,
        observer: &mut impl Observer,
    ) -> u64 {
        if self.phase != Phase::Walk || observer.is_watching() {
            return 0;
        }
        let (head, mut taken) = self.exits.wander(self.head, most, maze);
        self.head = head;
        if self.exits.in_maze(head) {
            (self.head, self.phase) = (self.origin, Phase::Place);
        }
        while self.phase == Phase::Place && taken < most && self.unplaced > 1 {
            self.place(maze, observer);
            taken += 1;
        }
        taken
    }

    fn is_stalled(&self, maze: &MazeBuilder<impl Grid>) -> bool {
        self.phase == Phase::Walk && self.unplaced + 1 == maze.open_count
    }

    fn bytes(&self) -> usize {
        self.exits.bytes()
    }

    fn front(&self, maze: &MazeBuilder<impl Grid>) -> impl Iterator<Item = Place> {
        let (first, last) = match self.phase {
            Phase::Walk => (Some(self.origin), Some(self.head)),
            Phase::Place => (Some(self.head), None),
            Phase::Root | Phase::Start => (None, None),
        };
        self.exits.follow(&maze.grid, first, last).map(Place::Cell)
    }
}

impl Wilson {
    /// One step of the random walk.
    #[inline]
    fn walk(&mut self, maze: &mut MazeBuilder<impl Grid>, observer: &mut impl Observer) {
        let previous = self.head;
        self.head = self.exits.leave_at_random(previous, maze);
        if self.exits.in_maze(self.head) {
            observer.step(&WALK, self.head);
            (self.head, self.phase) = (self.origin, Phase::Place);
        } else if observer.mark_of(self.head) == Mark::WALK {
            // The next exit from here cuts the loop off. This only takes it off the screen.
            let erased = || self.exits.follow(&maze.grid, Some(self.head), Some(previous));
            let count = erased().skip(1).map(|cell| observer.mark(cell, Mark::NONE)).count();
            observer.find_loop(erased(), (2 + count / 2).min(MOST_REELING_STEPS) as u8);
            observer.ran(&WALK);
            observer.step(&ERASE, self.head);
        } else {
            observer.mark(self.head, Mark::WALK);
            observer.step(&WALK, self.head);
        }
    }

    /// Adds the walk's next cell to the maze.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "left to itself, the compiler makes a call a cell")]
    fn place(&mut self, maze: &mut MazeBuilder<impl Grid>, observer: &mut impl Observer) {
        let (next, _) = maze.open(self.head, self.exits.side(self.head), observer);
        self.place_head(&PLACE, Mark::PLACED, observer);
        self.head = next;
        if self.exits.in_maze(next) {
            self.phase = Phase::Start;
        }
    }

    #[inline]
    fn place_head(&mut self, line: &'static Line, mark: Mark, observer: &mut impl Observer) {
        self.exits.add_to_maze(self.head);
        self.unplaced -= 1;
        observer.mark(self.head, mark);
        observer.step(line, self.head);
    }
}
