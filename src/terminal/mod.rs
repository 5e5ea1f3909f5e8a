//! The terminal view. Keys and the mouse change the [`Ui`], time moves its bench on, and each
//! frame is drawn afresh from both.

mod bench;
mod dialog;
mod draw;
mod files;
mod keys;
mod mouse;
mod panes;
mod route;
mod run;
mod screen;
mod ui;
mod viewport;

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use ratatui::crossterm::terminal;
use ratatui::layout::Rect;

use crate::error::Result;
use crate::generate::Mask;
use crate::launch::Launch;
use crate::settings::Settings;
use draw::Colours;
use screen::{Input, Screen};
use ui::Ui;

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
    let settings = Settings::path();
    let remembered = settings.as_deref().map(|path| Settings::load(path).speed());
    let first_speed = launch.speed.or(remembered).unwrap_or_default();
    let mut ui = Ui::new(launch, first_speed, Colours::of_environment())?;
    let mut screen = Screen::open()?;
    let ending = interact(&mut ui, &mut screen);
    screen.close();

    // A speed from a flag is for this run only.
    if let Some(path) = settings.filter(|_| ui.bench.speed != first_speed) {
        let mut settings = Settings::load(&path);
        settings.set_speed(ui.bench.speed);
        // Settings that cannot be kept cost only themselves.
        let _ = settings.save(&path);
    }
    let saved = ui.files.finish();
    if let Some(signal) = ending? {
        signal_hook::low_level::emulate_default_handler(signal)?;
    }
    saved
}

/// Runs until the user quits, or gives the signal that came first.
fn interact(ui: &mut Ui, screen: &mut Screen) -> Result<Option<i32>> {
    let mut last_tick = Instant::now();
    while !ui.has_quit {
        screen.draw(|frame| {
            ui.area = frame.area();
            draw::draw(ui, frame);
        })?;
        let was_busy = ui.is_busy();
        let mut patience = was_busy.then(|| FRAME.saturating_sub(last_tick.elapsed()));
        // All that has come in is handled before the next frame, so a drag never lags behind.
        while let Some(input) = screen.input(patience)? {
            match input {
                Input::Signal(signal) => return Ok(Some(signal)),
                Input::Event(event) => ui.handle(&event),
                Input::Backlog => screen::ask_again()?,
            }
            patience = Some(Duration::ZERO);
        }
        // Time spent idle pays for no steps.
        let elapsed = if was_busy { last_tick.elapsed() } else { Duration::ZERO };
        last_tick = Instant::now();
        ui.tick(elapsed);
    }
    Ok(None)
}

#[cfg(test)]
mod tests;
