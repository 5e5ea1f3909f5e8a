//! What each key does, and what the footer and the help say of it.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::dialog::Dialog;
use super::ui::Ui;
use crate::maze::End;
use crate::maze::grid::{EAST, Grid, NORTH, SOUTH, Side, WEST};
use crate::playback::{Speed, Transport};

/// The key, its word in the footer if it has one, and its line in the help.
pub(super) const KEYS: &[(&str, &str, &str)] = &[
    ("Enter", "solve", "Solve; in mid-run, skip to the result"),
    ("n", "new", "Make a new maze"),
    ("g", "generator", "Choose the generator"),
    ("s", "solver", "Choose the solver, or several for a race"),
    ("Space", "pause", "Pause or play; at the end, play again"),
    (", .", "step", "One step back or forward"),
    ("Home End", "", "Go to the first or the last step"),
    ("- +", "speed", "Slower or faster; 0 fits a run into 15 seconds"),
    ("f", "fast", "Fast mode: every run is instant"),
    ("Tab", "move ends", "Pick up the start, then the goal; or drag them"),
    ("Arrows", "", "Move the end in hand; else scroll; else step"),
    ("PgUp PgDn", "", "Scroll by a page; dragging scrolls too"),
    ("p", "", "Show or hide the shortest path"),
    ("z", "zoom", "Zoom between full blocks and half blocks"),
    ("l", "", "Show or hide the log"),
    ("w", "save", "Save, in the format that the extension names"),
    ("o", "open", "Open a maze"),
    ("?", "help", "Show these keys"),
    ("q", "quit", "Quit"),
];

impl Ui {
    pub(super) fn press(&mut self, key: KeyEvent) {
        let control = key.modifiers == KeyModifiers::CONTROL;
        self.bench.message = None;
        if control && key.code == KeyCode::Char('c') {
            self.has_quit = true;
        } else if control && key.code == KeyCode::Char('j') {
            // A line feed, which is what Enter becomes when it is typed ahead.
            self.press(KeyCode::Enter.into());
        } else if let Some(dialog) = self.dialog.take() {
            self.dialog = self.answer(dialog, key);
        } else if !control {
            self.command(key.code);
        }
    }

    fn command(&mut self, key: KeyCode) {
        match key {
            KeyCode::Enter if self.is_searching() => self.bench.apply(Transport::Finish),
            KeyCode::Enter => self.solve(),
            KeyCode::Char('n') => self.new_maze(),
            KeyCode::Char('g') => self.dialog = Some(Dialog::Generators(self.recipe.algorithm)),
            KeyCode::Char('s') => self.dialog = Some(Dialog::solvers(&self.bench.solvers)),
            KeyCode::Char(' ') => self.bench.apply(Transport::PlayOrPause),
            KeyCode::Char(',' | '<') => self.step(Transport::StepBack),
            KeyCode::Char('.' | '>') => self.step(Transport::StepForward),
            KeyCode::Home => self.bench.apply(Transport::Seek(0)),
            KeyCode::End => self.bench.apply(Transport::Finish),
            KeyCode::Char('-' | '_') => self.change_speed(false),
            KeyCode::Char('+' | '=') => self.change_speed(true),
            KeyCode::Char('0') => self.bench.speed = Speed::Auto,
            KeyCode::Char('f') if self.bench.speed == Speed::Instant => {
                self.bench.speed = self.slower_speed;
            }
            KeyCode::Char('f') => {
                self.slower_speed = std::mem::replace(&mut self.bench.speed, Speed::Instant);
            }
            KeyCode::Tab => self.hold_next_end(),
            KeyCode::Esc => self.held = None,
            KeyCode::Up => self.arrow(NORTH, [0, -2]),
            KeyCode::Right => self.arrow(EAST, [4, 0]),
            KeyCode::Down => self.arrow(SOUTH, [0, 2]),
            KeyCode::Left => self.arrow(WEST, [-4, 0]),
            KeyCode::PageUp => self.scroll([0, -i32::from(self.lens(0).area.height)]),
            KeyCode::PageDown => self.scroll([0, self.lens(0).area.height.into()]),
            KeyCode::Char('p') if self.bench.live.is_some() => self.bench.live = None,
            KeyCode::Char('p') => self.bench.show_path(),
            KeyCode::Char('z') => self.viewport.switch_zoom(self.lens(0)),
            KeyCode::Char('l') => self.shows_log = !self.shows_log,
            KeyCode::Char('w') => self.dialog = Some(Dialog::Save(String::new())),
            KeyCode::Char('o') => self.dialog = Some(Dialog::Open(String::new())),
            KeyCode::Char('?') | KeyCode::F(1) => self.dialog = Some(Dialog::Help),
            KeyCode::Char('q' | 'Q') => self.has_quit = true,
            _ => {}
        }
    }

    pub(super) fn solve(&mut self) {
        self.held = None;
        self.bench.solve();
    }

    fn is_searching(&self) -> bool {
        let is_under_way = self.bench.timeline().is_some_and(|timeline| !timeline.finished);
        is_under_way && self.bench.search().is_some() && !self.bench.is_preparing()
    }

    fn step(&mut self, transport: Transport) {
        self.bench.apply(transport);
        self.reveal(self.bench.run.as_ref().and_then(|run| run.scenes()[0].head()));
    }

    /// Goes to the next of 1, 2, 5, 10 and so on, from the rate that the run has now.
    fn change_speed(&mut self, faster: bool) {
        const WITHOUT_A_RUN: f64 = 30.0;
        let rate = match (self.bench.speed, &self.bench.run) {
            (Speed::Instant, _) => f64::INFINITY,
            (Speed::StepsPerSecond(rate), _) => rate,
            (speed, run) => run.as_ref().and_then(|run| run.rate(speed)).unwrap_or(WITHOUT_A_RUN),
        };
        let mut rungs = (0..)
            .flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)))
            .take_while(|&rung| rung <= Speed::FASTEST);
        self.bench.speed = Speed::of_rate(if faster {
            rungs.find(|&rung| rung > rate).unwrap_or(f64::INFINITY)
        } else {
            rungs.filter(|&rung| rung < rate).last().unwrap_or(Speed::SLOWEST)
        });
    }

    fn hold_next_end(&mut self) {
        self.held = match self.held {
            None => Some(End::Start),
            Some(End::Start) => Some(End::Goal),
            Some(End::Goal) => None,
        };
        if let Some(end) = self.held {
            self.bench.show_path();
            self.reveal(self.bench.maze.end(end));
        }
    }

    fn arrow(&mut self, side: Side, scroll: [i32; 2]) {
        match self.held {
            Some(end) => self.nudge(end, side),
            None if self.lens(0).scrolls() => self.scroll(scroll),
            None if side == EAST => self.step(Transport::StepForward),
            None if side == WEST => self.step(Transport::StepBack),
            None => {}
        }
    }

    /// Moves an end to the next cell that way, over walls and over solid cells.
    fn nudge(&mut self, end: End, side: Side) {
        let maze = &self.bench.maze;
        let next = |&cell: &_| maze.grid.neighbour(cell, side).map(|(next, _)| next);
        let mut ahead = std::iter::successors(maze.end(end), next).skip(1);
        if let Some(cell) = ahead.find(|&cell| !maze.bits(cell).is_solid()) {
            self.bench.move_end(end, cell);
            self.reveal(Some(cell));
        }
    }
}
