//! The terminal view. Keys and the mouse send requests to a workbench, and each frame is drawn
//! afresh from its state.

mod colours;
mod dialog;
mod draw;
mod keys;
mod mouse;
mod panes;
mod popup;
mod practice;
mod route;
mod screen;
mod ui;
mod viewport;
mod wrap;

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use colours::Colours;
use ratatui::crossterm::event::{Event, KeyEventKind};
use ratatui::crossterm::terminal;
use ratatui::layout::Rect;
use screen::{Screen, TerminalEvent};
use ui::Ui;

use crate::error::Result;
use crate::maze::Mask;
use crate::message::report;
use crate::settings::{Recovery, Settings};
use crate::workbench::{FrameTime, Launch};

/// Thirty frames a second are smooth enough, and light on a slow connection.
const FRAME: Duration = Duration::from_millis(33);

/// Why the view cannot run here, in a few words, if it cannot.
pub(crate) fn obstacle() -> Option<String> {
    if !io::stdout().is_terminal() {
        return Some("standard output is not a terminal".to_owned());
    }
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    is_dumb.then(|| "the terminal cannot move its cursor".to_owned())
}

/// The size of a maze that fills its pane in this terminal, when so many solvers are to run.
pub(crate) fn fitting_size(mask: Option<&Mask>, solvers: usize) -> (u32, u32) {
    let (columns, rows) = terminal::size().unwrap_or((80, 24));
    panes::fitting_size(Rect::new(0, 0, columns, rows), true, mask, solvers)
}

pub(crate) fn run(launch: Launch) -> Result<()> {
    let mut ui = Ui::new(launch, Settings::of_user().speed(), Colours::of_environment())?;
    let first_speed = ui.parts.options.speed;
    ui.recovery = Recovery::beside(Settings::path(), false);
    let mut screen = Screen::open()?;
    let ending = interact(&mut ui, &mut screen);
    screen.close();

    // A speed from a flag is for this run only.
    if let Some(path) = Settings::path().filter(|_| ui.parts.options.speed != first_speed) {
        let mut settings = Settings::of_user();
        settings.set_speed(ui.parts.options.speed);
        // A failure loses only the speed.
        let _ = settings.save(&path);
    }
    let written = ui.parts.workbench().close();
    let kept = ui.recovery.close(ui.parts.view());
    // Lost work is the worse news, so it comes last and the other is told on the way.
    match ending.and(written) {
        Err(error) if kept.is_err() => report(&format!("error: {error}")),
        other => other?,
    }
    kept
}

impl Ui {
    fn handle(&mut self, event: &Event) {
        match *event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
            Event::Mouse(mouse) if self.dialog.is_none() => self.point(mouse),
            _ => {}
        }
    }
}

/// Runs until the user quits or a signal comes.
fn interact(ui: &mut Ui, screen: &mut Screen) -> Result<()> {
    let mut last_tick = Instant::now();
    while !ui.has_quit {
        screen.draw(|frame| {
            ui.area = frame.area();
            draw::draw(ui, frame);
        })?;
        let was_busy = ui.is_busy();
        let mut timeout = was_busy.then(|| FRAME.saturating_sub(last_tick.elapsed()));
        // All that has come in is handled before the next frame, so a drag never lags behind.
        while let Some(input) = screen.input(timeout)? {
            match input {
                TerminalEvent::Signal => return Ok(()),
                TerminalEvent::Event(event) => ui.handle(&event),
                TerminalEvent::Backlog => screen::ask_again()?,
            }
            timeout = Some(Duration::ZERO);
        }
        let elapsed = std::mem::replace(&mut last_tick, Instant::now()).elapsed();
        ui.tick(FrameTime::new(elapsed, was_busy));
    }
    Ok(())
}

#[cfg(test)]
mod tests;
