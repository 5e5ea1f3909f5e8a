//! What each key does, and what the footer and the help say of it.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::popup::Popup;
use super::ui::Ui;
use crate::maze::{Cell, EAST, End, Grid, Movement, NORTH, SOUTH, Side, WEST};
use crate::playback::{Speed, Transport};
use crate::solve::Measure;
use crate::workbench::Request;

/// The key, its word in the footer if it has one, and its line in the help.
pub(super) const KEYS: &[(&str, &str, &str)] = &[
    ("Enter", "solve", "Solve; in mid-run, skip to the result"),
    ("a", "", "Solve again, which runs your own program anew"),
    ("n", "new", "Make a new maze"),
    ("g", "generator", "Choose the generator"),
    ("s", "solver", "Choose the solver, or several for a race"),
    ("e", "", "Practice: make each step yourself"),
    ("Space", "pause", "Pause or play; at the end, play again"),
    (", .", "step", "A step back or on; Home and End go all the way"),
    ("- +", "speed", "Slower or faster; 0 fits a run into 15 seconds"),
    ("f", "fast", "Fast mode: every run is instant"),
    ("Tab", "move ends", "Pick up the start, then the goal; or drag them"),
    ("Arrows", "", "Move the end in hand; else scroll; else step"),
    ("PgUp PgDn", "", "Scroll by a page; dragging scrolls too"),
    ("p", "", "Show or hide the shortest path"),
    ("c v", "", "Make that the cheapest path; show every cell's way"),
    ("d", "", "Diagonal moves: on, then cutting corners, then off"),
    ("z", "zoom", "Zoom between full blocks and half blocks"),
    ("l", "", "Show or hide the log"),
    ("w", "save", "Save, in the format that the extension names"),
    ("o", "open", "Open a maze"),
    ("u", "", "Undo: bring back an unsaved maze"),
    ("?", "help", "Show these keys"),
    ("q", "quit", "Quit"),
];

impl Ui {
    pub(super) fn press(&mut self, key: KeyEvent) {
        let control = key.modifiers == KeyModifiers::CONTROL;
        self.parts.notices.0.clear();
        if control && key.code == KeyCode::Char('c') {
            self.has_quit = true;
        } else if control && key.code == KeyCode::Char('j') {
            // A line feed, which is what Enter becomes when it is typed ahead.
            self.press(KeyCode::Enter.into());
        } else if let Some(dialog) = self.dialog.take() {
            self.dialog = self.answer(dialog, key);
        } else if !control && !self.press_in_practice(key.code) {
            self.command(key.code);
        }
    }

    fn command(&mut self, key: KeyCode) {
        match key {
            KeyCode::Enter if self.is_searching() => self.transport(Transport::Finish),
            KeyCode::Enter | KeyCode::Char('a') => self.solve(),
            KeyCode::Char('n') => self.new_maze(),
            KeyCode::Char('g') => {
                self.dialog = Some(Popup::Generators(self.parts.loading.draft.algorithm));
            }
            KeyCode::Char('s') => self.dialog = Some(Popup::solvers(&self.parts.solving.lineup)),
            KeyCode::Char('e') => self.dialog = Some(Popup::Practice(0)),
            KeyCode::Char(' ') => self.transport(Transport::PlayOrPause),
            KeyCode::Char(',' | '<') => self.step(Transport::StepBack),
            KeyCode::Char('.' | '>') => self.step(Transport::StepForward),
            KeyCode::Home => self.transport(Transport::Seek(0)),
            KeyCode::End => self.transport(Transport::Finish),
            KeyCode::Char('-' | '_') => self.change_speed(false),
            KeyCode::Char('+' | '=') => self.change_speed(true),
            KeyCode::Char('0') => self.parts.options.speed = Speed::Auto,
            KeyCode::Char('f') if self.parts.options.speed == Speed::Instant => {
                self.parts.options.speed = self.slower_speed;
            }
            KeyCode::Char('f') => {
                self.slower_speed =
                    std::mem::replace(&mut self.parts.options.speed, Speed::Instant);
            }
            KeyCode::Tab => self.hold_next_end(),
            KeyCode::Esc if self.parts.solving.awaits_program() => self.send(Request::Cancel),
            KeyCode::Esc => self.held = None,
            KeyCode::Up => self.arrow(NORTH, [0, -2]),
            KeyCode::Right => self.arrow(EAST, [4, 0]),
            KeyCode::Down => self.arrow(SOUTH, [0, 2]),
            KeyCode::Left => self.arrow(WEST, [-4, 0]),
            KeyCode::PageUp => self.scroll([0, -i32::from(self.pane_view(0).area.height)]),
            KeyCode::PageDown => self.scroll([0, self.pane_view(0).area.height.into()]),
            KeyCode::Char('p') if self.parts.options.live_path && !self.parts.solving.is_on() => {
                self.parts.options.live_path = false;
            }
            KeyCode::Char('p') => {
                self.send(Request::StopSolving);
                self.show_path();
            }
            KeyCode::Char('c') => {
                let is_cheapest = self.parts.options.measure != Measure::Cost;
                self.parts.options.measure = Measure::of_live_path(is_cheapest);
                self.parts.notices.info(if is_cheapest {
                    "the path is the cheapest"
                } else {
                    "the path is the shortest"
                });
            }
            KeyCode::Char('v') => self.parts.options.flow_field ^= true,
            KeyCode::Char('d') => self.change_movement(),
            KeyCode::Char('z') => self.viewport.switch_zoom(self.pane_view(0)),
            KeyCode::Char('l') => self.shows_log = !self.shows_log,
            KeyCode::Char('w') => self.dialog = Some(Popup::Save(String::new())),
            KeyCode::Char('o') => self.dialog = Some(Popup::Open(String::new())),
            KeyCode::Char('u') => self.send(Request::Undo),
            KeyCode::Char('r') if !self.recovery.offers.is_empty() => {
                self.dialog = Some(Popup::Recovery(0));
            }
            KeyCode::Char('?') | KeyCode::F(1) => self.dialog = Some(Popup::Help),
            KeyCode::Char('q' | 'Q') => self.has_quit = true,
            _ => {}
        }
    }

    pub(super) fn solve(&mut self) {
        (self.held, self.parts.options.live_path) = (None, false);
        self.send(Request::Solve);
    }

    pub(super) fn move_end(&mut self, end: End, cell: Cell) {
        self.show_path();
        self.send(Request::MoveEnd(end, cell));
    }

    fn is_searching(&self) -> bool {
        self.view().race().is_some_and(|race| !race.playback.is_finished())
    }

    fn transport(&mut self, transport: Transport) {
        self.send(Request::Transport(transport));
    }

    fn step(&mut self, transport: Transport) {
        self.transport(transport);
        let wall = self.view().highlights(1.0).walls.first().map(|&(cell, ..)| cell);
        self.reveal(self.view().picture(0).head.or(wall));
    }

    /// Goes to the next of 1, 2, 5, 10 and so on, from the rate that the run has now.
    fn change_speed(&mut self, faster: bool) {
        let rate = self.view().rate().unwrap_or(f64::INFINITY);
        let mut rungs = (0..)
            .flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)))
            .take_while(|&rung| rung <= Speed::FASTEST);
        self.parts.options.speed = Speed::of_rate(if faster {
            rungs.find(|&rung| rung > rate).unwrap_or(f64::INFINITY)
        } else {
            rungs.filter(|&rung| rung < rate).last().unwrap_or(Speed::SLOWEST)
        });
    }

    fn change_movement(&mut self) {
        let next = match self.view().maze().movement {
            Movement::Four => Movement::Eight,
            Movement::Eight => Movement::CuttingCorners,
            Movement::CuttingCorners => Movement::Four,
        };
        self.parts.notices.info(next.words());
        self.send(Request::SetMovement(next));
    }

    fn hold_next_end(&mut self) {
        self.held = match self.held {
            None => Some(End::Start),
            Some(End::Start) => Some(End::Goal),
            Some(End::Goal) => None,
        };
        if let Some(end) = self.held {
            self.show_path();
            self.reveal(self.view().maze().end(end));
        }
    }

    fn arrow(&mut self, side: Side, scroll: [i32; 2]) {
        match self.held {
            Some(end) => self.nudge(end, side),
            None if self.pane_view(0).scrolls() => self.scroll(scroll),
            None if side == EAST => self.step(Transport::StepForward),
            None if side == WEST => self.step(Transport::StepBack),
            None => {}
        }
    }

    /// Moves an end to the next cell that way, over walls and over solid cells.
    fn nudge(&mut self, end: End, side: Side) {
        let maze = self.view().maze();
        let next = |&cell: &_| maze.grid.neighbour(cell, side).map(|(next, _)| next);
        let mut ahead = std::iter::successors(maze.end(end), next).skip(1);
        if let Some(cell) = ahead.find(|&cell| !maze.bits(cell).is_solid()) {
            self.move_end(end, cell);
            self.reveal(Some(cell));
        }
    }
}
