//! A mouse in its maze. It stands on a lattice of half cells, and is blocked by posts and walls.

use std::collections::HashMap;

use super::score::Score;
use crate::algorithm::Pose;
use crate::maze::{Cell, EAST, Maze, SOUTH};
use crate::program::transcript::Transcript;
use crate::solve::{CellText, Event, Journey, MouseAction, cell_at};

pub(super) struct World<'a> {
    pub(super) maze: &'a Maze,
    start: Cell,
    pub(super) goals: Vec<Cell>,
    pose: Pose,
    /// The cell that it last entered. On the edge between two it is still in this one, unless the other is the goal.
    cell: Cell,
    /// Its cells since it was last on the start, unless it has been at the goal since.
    run: Option<Vec<Cell>>,
    /// How many runs from the start have reached the goal.
    pub(super) runs: u32,
    pub(super) best_run: Option<Vec<Cell>>,
    pub(super) journey: Journey,
    pub(super) score: Score,
    pub(super) texts: HashMap<Cell, CellText>,
}

impl<'a> World<'a> {
    pub(super) fn new(
        maze: &'a Maze,
        [start, goal]: [Cell; 2],
        transcript: &mut Transcript,
    ) -> Self {
        let mut world = Self {
            maze,
            start,
            goals: maze.mouse_goals(goal),
            pose: Pose::on(&maze.grid, start),
            cell: start,
            run: None,
            runs: 0,
            best_run: None,
            journey: Journey::default(),
            score: Score::default(),
            texts: HashMap::new(),
        };
        world.enter(start, transcript);
        world
    }

    /// Whether any of the next half steps is blocked, so many eighths of a turn to the right.
    pub(super) fn senses_wall(&self, eighths: u8, half_steps: u32) -> bool {
        self.places_ahead(self.pose.turned(eighths), half_steps).count() < half_steps as usize
    }

    /// Goes as far as it can, and tells whether that was all the way.
    pub(super) fn go(&mut self, half_steps: u32, transcript: &mut Transcript) -> bool {
        let places: Vec<_> = self.places_ahead(self.pose, half_steps).collect();
        if !places.is_empty() {
            self.score.add_move(half_steps, self.cell == self.start);
        }
        for &place in &places {
            // The middle of a half step is never on an edge.
            let middle = [0, 1].map(|axis| i64::from(self.pose.place[axis] + place[axis]) / 4);
            self.pose.place = place;
            self.move_into(cell_at(self.maze, middle), transcript);
        }
        // On the edge of the goal it has arrived, even if it goes no further.
        if !places.is_empty() && !self.goals.contains(&self.cell) {
            let touched = |less| self.pose.place.map(|halves| i64::from(halves - less) / 2);
            let mut touched =
                [0, 1].into_iter().filter_map(|less| cell_at(self.maze, touched(less)));
            self.move_into(touched.find(|cell| self.goals.contains(cell)), transcript);
        }
        let is_clear = half_steps > 0 && places.len() == half_steps as usize;
        self.act(if is_clear { MouseAction::Move } else { MouseAction::Crash }, transcript);
        is_clear
    }

    pub(super) fn turn(&mut self, eighths: u8, transcript: &mut Transcript) {
        self.pose = self.pose.turned(eighths);
        self.journey.turns += u32::from(self.runs == 0);
        self.score.add_turn();
        let action = if eighths < 4 { MouseAction::TurnRight } else { MouseAction::TurnLeft };
        self.act(action, transcript);
    }

    pub(super) fn reset(&mut self, transcript: &mut Transcript) {
        self.pose = Pose::on(&self.maze.grid, self.start);
        if self.cell != self.start {
            self.enter(self.start, transcript);
        }
        self.score.add_reset();
        self.act(MouseAction::Reset, transcript);
    }

    fn act(&mut self, action: MouseAction, transcript: &mut Transcript) {
        if self.goals.contains(&self.cell) {
            self.score.finish_run();
        } else if self.cell == self.start {
            self.score.abandon_run();
        }
        transcript.add(Event::Act(action, self.pose));
    }

    fn move_into(&mut self, cell: Option<Cell>, transcript: &mut Transcript) {
        if let Some(cell) = cell.filter(|&cell| cell != self.cell) {
            self.journey.moves += u32::from(self.runs == 0);
            self.enter(cell, transcript);
        }
    }

    fn enter(&mut self, cell: Cell, transcript: &mut Transcript) {
        transcript.add(Event::Enter(cell));
        self.cell = cell;
        self.journey.trail.extend((self.runs == 0).then_some(cell));
        if cell == self.start {
            self.run = Some(Vec::new());
        }
        self.run.iter_mut().for_each(|run| run.push(cell));
        if let Some(run) = self.run.take_if(|_| self.goals.contains(&cell)) {
            self.runs += 1;
            self.best_run = self.best_run.take().into_iter().chain([run]).min_by_key(Vec::len);
        }
    }

    /// Up to `most` places straight ahead, as far as nothing blocks them.
    fn places_ahead(&self, pose: Pose, most: u32) -> impl Iterator<Item = [i32; 2]> {
        let ([x, y], [dx, dy]) = (pose.place, pose.direction());
        let places = (1..).map(move |step| [x + step * dx, y + step * dy]);
        places.take(most as usize).take_while(|&place| self.is_free(place))
    }

    /// An edge is looked up in the cell above it or to its left, so the outer wall is always closed.
    fn is_free(&self, [x, y]: [i32; 2]) -> bool {
        let cell = cell_at(self.maze, [x, y].map(|halves| i64::from(halves - 1).div_euclid(2)));
        let is_open = |side| cell.is_some_and(|cell| self.maze.bits(cell).links().contains(side));
        match (x % 2, y % 2) {
            (1, 1) => true,
            (0, 1) => is_open(EAST),
            (1, 0) => is_open(SOUTH),
            _ => false,
        }
    }
}
