//! The machine that plays a recording.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::recording::{Event, MouseAction, Recording};
use super::{Solution, SolverSpec};
use crate::algorithm::{
    About, Key, Line, Machine, Mark, MouseState, Observer, Pose, RunState, SearchRecord, Target,
};
use crate::maze::{Cell, CellBits, ClosedSides, Grid, Moves, Side};

static VISIT: Line = Line::step("  visit X,Y: a step, which takes this cell", "visits", "");
static QUEUE: Line = Line::text("  queue X,Y: this cell joins the frontier");

pub(crate) const PROGRAM: &About = &About {
    title: "Your program",
    summary: "A program of your own reads the maze, and prints its steps and its answer. \
              It runs once and is then played back, so solve again after you edit it.",
    pseudocode: &[
        &Line::text("read the maze, as JSON or as numbers"),
        &Line::text("print, as the search goes:"),
        &VISIT,
        &QUEUE,
        &Line::text("print path X,Y X,Y … or none"),
    ],
    legend: &[(Mark::VISITED, "expanded"), (Mark::FRONTIER, "frontier")],
    front: "",
};

static MOVE: Line = Line::step("moveForward", "moves to", "Moves forward");
static CRASH: Line = Line::step("  which can hit a wall", "crashes into a wall at", "Crashes");
static LEFT: Line = Line::step("turnLeft", "turns left at", "Turns");
static RIGHT: Line = Line::step("turnRight", "turns right at", "Turns");
static RESET: Line = Line::step("ackReset", "is put back on", "");

pub(crate) const MOUSE: &About = &About {
    title: "Your mouse",
    summary: "A micromouse program, written for the mms simulator, senses only the walls around it. \
              It counts rows from the bottom, while the log counts them from the top.",
    pseudocode: &[&MOVE, &CRASH, &LEFT, &RIGHT, &RESET],
    legend: &[],
    front: "",
};

#[derive(Clone)]
pub(super) struct Player {
    recording: Arc<Recording>,
    /// The index of the next event.
    next: usize,
    steps: u64,
    /// The cell last visited or entered.
    head: Cell,
    parent_sides: Vec<Option<Side>>,
    entered: Vec<bool>,
    painted: BTreeSet<Cell>,
    /// A mouse that paints no cell gets a trail instead.
    shows_trail: bool,
}

impl Player {
    pub(super) fn new(recording: Arc<Recording>) -> Self {
        let cells = recording.maze.cells.len();
        Self {
            next: 0,
            steps: 0,
            head: recording.ends[0],
            parent_sides: vec![None; cells],
            entered: vec![false; cells],
            painted: BTreeSet::new(),
            shows_trail: !recording.events.iter().any(|event| matches!(event, Event::Paint(..))),
            recording,
        }
    }

    /// What a program queues and a mouse draws belongs to the step before it.
    fn play_details(&mut self, state: &mut RunState) {
        let is_detail = |event: &Event| !event.is_step() && !matches!(event, Event::Enter(_));
        while let Some(event) = self.recording.events.get(self.next).copied().filter(is_detail) {
            self.play(event, state);
        }
    }

    fn play_step(&mut self, state: &mut RunState) {
        let line = loop {
            if let Some(line) = self.play(self.recording.events[self.next], state) {
                break line;
            }
        };
        self.play_details(state);
        self.steps += 1;
        state.step(line, self.head);
    }

    /// Gives the line of an event that is a step.
    fn play(&mut self, event: Event, state: &mut RunState) -> Option<&'static Line> {
        self.next += 1;
        if event.is_expansion() {
            state.expand();
        }
        match event {
            Event::Visit(cell, parent) => {
                self.head = cell;
                state.mark(cell, Mark::VISITED);
                self.adopt(cell, parent, state);
                return Some(&VISIT);
            }
            Event::Queue(cell, parent) => {
                state.ran(&QUEUE);
                if state.mark_of(cell) != Mark::VISITED {
                    state.mark(cell, Mark::FRONTIER);
                    self.adopt(cell, parent.or(Some(self.head)), state);
                }
            }
            Event::Paint(cell, Some(mark)) => {
                self.painted.insert(cell);
                state.mark(cell, mark);
            }
            Event::Paint(cell, None) => state.mark(cell, Mark::NONE),
            Event::ClearPaint => {
                for cell in std::mem::take(&mut self.painted) {
                    state.mark(cell, Mark::NONE);
                }
            }
            Event::Enter(cell) => self.enter(cell, state),
            Event::Act(action, pose) => {
                state.mouse.as_mut()?.pose = pose;
                return Some(match action {
                    MouseAction::Move => &MOVE,
                    MouseAction::Crash => &CRASH,
                    MouseAction::TurnLeft => &LEFT,
                    MouseAction::TurnRight => &RIGHT,
                    MouseAction::Reset => &RESET,
                });
            }
            Event::Wall(cell, side, true) => _ = state.mouse.as_mut()?.walls.insert((cell, side)),
            Event::Wall(cell, side, false) => _ = state.mouse.as_mut()?.walls.remove(&(cell, side)),
            Event::Text(cell, text) => {
                let text = String::from_utf8_lossy(text.trim_ascii()).into_owned();
                state.mouse.as_mut()?.texts.insert(cell, text);
            }
            Event::ClearTexts => state.mouse.as_mut()?.texts.clear(),
        }
        None
    }

    /// A parent counts only if a move leads to it. The cell gets its g if the parent has one.
    fn adopt(&mut self, cell: Cell, parent: Option<Cell>, state: &mut RunState) {
        let maze = &self.recording.maze;
        let moves = maze.moves(ClosedSides::NONE);
        let way = |parent| Some((parent, maze.side_or_corner(cell, parent)?));
        let is_open = |way: &(Cell, Side)| moves.exits(cell).contains(way.1);
        let Some((parent, side)) = parent.and_then(way).filter(is_open) else { return };
        if cell != self.recording.ends[0] {
            self.parent_sides[cell as usize] = Some(side);
            if state.search.as_ref().is_some_and(|search| search.values(parent).is_some()) {
                state.reach(cell, parent, moves.cost(side, cell));
            }
        }
    }

    fn enter(&mut self, cell: Cell, state: &mut RunState) {
        self.head = cell;
        if self.shows_trail {
            state.mark(cell, Mark::VISITED);
        }
        let is_new = !std::mem::replace(&mut self.entered[cell as usize], true);
        state.mouse.iter_mut().for_each(|mouse| mouse.cells_entered += u32::from(is_new));
    }
}

impl Machine<Solution> for Player {
    fn begin(&mut self) -> RunState {
        let Recording { maze, ends: [start, goal], printed, journey, .. } = &*self.recording;
        let key = if maze.is_weighted() { Key::Cost } else { Key::Moves };
        let estimator = SolverSpec::default().estimator(maze);
        let target = Target { cell: *goal, key: None };
        let record = SearchRecord::new(key, "", estimator, target);
        let about = if journey.is_some() { MOUSE } else { PROGRAM };
        let mut state = RunState::of_solver(about, &[], record);
        state.printed = Arc::clone(printed);
        if journey.is_some() {
            state.mouse = Some(MouseState::new(Pose::on(&maze.grid, *start)));
            let trail = self.shows_trail.then_some((Mark::VISITED, "where it has been"));
            state.legend = trail.into_iter().collect();
        } else {
            state.reach(*start, *start, 0);
        }
        // A mouse's first event puts it on the start.
        if let Some(&start @ Event::Enter(_)) = self.recording.events.first() {
            self.play(start, &mut state);
        }
        self.play_details(&mut state);
        state
    }

    fn run_silent(&mut self, steps: u64) -> u64 {
        let taken = steps.min(self.recording.solution.steps - self.steps);
        self.steps += taken;
        taken
    }

    fn run_watched(&mut self, steps: u64, state: &mut RunState) {
        for _ in 0..steps.min(self.recording.solution.steps - self.steps) {
            self.play_step(state);
        }
    }

    fn is_done(&self) -> bool {
        self.steps == self.recording.solution.steps
    }

    fn cells(&self) -> &[CellBits] {
        &self.recording.maze.cells
    }

    fn parent(&self, cell: Cell) -> Option<Cell> {
        self.parent_sides[cell as usize].map(|side| self.recording.maze.grid.across(cell, side).0)
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.parent_sides) + self.entered.len() + 8 * self.painted.len()
    }

    fn duplicate(&self) -> Box<dyn Machine<Solution>> {
        Box::new(self.clone())
    }

    fn finish(self: Box<Self>) -> Solution {
        self.recording.solution.clone()
    }
}
