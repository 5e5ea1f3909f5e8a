//! The terminal itself: taking it over, hearing from it, and giving it back whatever happens.

use std::io::{self, BufWriter, Stdout};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use ratatui::{Frame, Terminal};

use crate::error::{Error, Result};
use crate::platform::signals;

/// The exit status that Rust gives a panic.
const PANICKED: i32 = 101;
/// So many events at once may have filled crossterm's buffer of 1024 bytes.
const BURST: u32 = 64;

pub(super) enum TerminalEvent {
    Event(Event),
    /// A signal that asks the program to end.
    Signal,
    /// Input may be pending without an event: see [`ask_again`].
    Backlog,
}

pub(super) struct Screen {
    terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    /// Fed by threads that sleep until there is something to tell, so an idle view uses no CPU.
    inputs: Receiver<io::Result<TerminalEvent>>,
}

impl Screen {
    pub(super) fn open() -> Result<Self> {
        Self::take_over().inspect_err(|_| restore()).map_err(failed)
    }

    fn take_over() -> io::Result<Self> {
        let (sender, inputs) = mpsc::channel();
        let on_signal = sender.clone();
        signals::on_signal(move || drop(on_signal.send(Ok(TerminalEvent::Signal))))?;
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // The panic may be on another thread, and the view cannot go on without its screen.
            std::process::exit(PANICKED);
        }));
        terminal::enable_raw_mode()?;
        // The first poll starts listening, and no resize after the first frame may be missed.
        event::poll(Duration::ZERO)?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        let terminal = Terminal::new(CrosstermBackend::new(BufWriter::new(io::stdout())))?;
        std::thread::spawn(move || {
            forward_events(&sender).map_err(|error| sender.send(Err(error)))
        });
        Ok(Self { terminal, inputs })
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> Result<()> {
        self.terminal.draw(draw).map(drop).map_err(failed)
    }

    /// The next input, if it comes within `timeout`. With none given it waits for good.
    pub(super) fn input(&self, timeout: Option<Duration>) -> Result<Option<TerminalEvent>> {
        self.inputs.recv_timeout(timeout.unwrap_or(Duration::MAX)).ok().transpose().map_err(failed)
    }

    pub(super) fn close(self) {
        restore();
        // Its `drop` only shows the cursor again, and panics if the terminal has hung up.
        std::mem::forget(self.terminal);
    }
}

/// crossterm hears of input only as it arrives, and loses that news when it comes with a resize
/// or overflows its buffer. Setting the mode anew makes the system tell it again.
pub(super) fn ask_again() -> Result<()> {
    terminal::disable_raw_mode().and_then(|()| terminal::enable_raw_mode()).map_err(failed)
}

/// Errors are ignored, since nothing more can be done for a terminal that refuses.
fn restore() {
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

fn failed(source: io::Error) -> Error {
    Error::io("cannot use the terminal", source)
}

fn forward_events(sender: &Sender<io::Result<TerminalEvent>>) -> io::Result<()> {
    let send = |input| sender.send(Ok(input)).map_err(|_| io::Error::other("the view has closed"));
    loop {
        let (mut count, mut resized) = (0, false);
        while count == 0 || event::poll(Duration::ZERO)? {
            let event = event::read()?;
            count += 1;
            resized |= matches!(event, Event::Resize(..));
            send(TerminalEvent::Event(event))?;
        }
        if cfg!(unix) && (resized || count >= BURST) {
            send(TerminalEvent::Backlog)?;
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// No key makes the view panic, so the test runs itself in a terminal and panics there.
    #[test]
    fn the_terminal_is_restored_after_a_panic_on_any_thread() {
        const IN_TERMINAL: &str = "MAZEWRIGHT_TEST_PANIC";
        if std::env::var_os(IN_TERMINAL).is_some() {
            let mut screen = Screen::open().unwrap();
            screen.draw(|frame| frame.render_widget("the view", frame.area())).unwrap();
            std::thread::spawn(|| panic!("on purpose")).join().unwrap_err();
            return;
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = || format!("{:?}", pair.master.get_termios().unwrap().local_flags);
        let first_modes = modes();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "the_terminal_is_restored_after_a_panic"]);
        command.env(IN_TERMINAL, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);

        let (mut emulator, mut was_taken) = (vt100::Parser::new(24, 80, 0), false);
        let output = io::BufReader::new(pair.master.try_clone_reader().unwrap());
        for byte in io::Read::bytes(output).map_while(io::Result::ok) {
            emulator.process(&[byte]);
            was_taken |= emulator.screen().alternate_screen() && emulator.screen().hide_cursor();
        }
        assert_eq!(child.wait().unwrap().exit_code(), 101);
        let screen = emulator.screen();
        assert!(was_taken && !screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(screen.contents().contains("on purpose"));
        assert_eq!(modes(), first_modes);
    }
}
