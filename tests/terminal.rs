//! The real binary in a pseudo-terminal, seen through a terminal emulator.

#![cfg(all(unix, feature = "terminal"))]

mod common;

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};

use common::{HIDDEN_VARIABLES, PROGRAM, Sandbox, eventually, signal};
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};
use vt100::{Color, MouseProtocolMode, Parser, Screen};

struct Terminal {
    pty: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    emulator: Arc<Mutex<Parser>>,
    child: Box<dyn Child + Send + Sync>,
    first_modes: String,
}

impl Terminal {
    /// At 80 by 24.
    fn start(sandbox: &Sandbox, arguments: &str, variables: &[(&str, &str)]) -> Self {
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(shlex::split(arguments).unwrap());
        Self::run(sandbox, command, variables)
    }

    fn run(sandbox: &Sandbox, mut command: CommandBuilder, variables: &[(&str, &str)]) -> Self {
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        command.cwd(sandbox.folder());
        for name in HIDDEN_VARIABLES {
            command.env_remove(name);
        }
        command.env("MAZEWRIGHT_CONFIG", sandbox.settings.path());
        for (name, value) in [("TERM", "xterm-256color")].iter().chain(variables) {
            command.env(name, value);
        }
        let first_modes = modes(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let emulator = Arc::new(Mutex::new(Parser::new(24, 80, 0)));
        let (mut output, fed) = (pair.master.try_clone_reader().unwrap(), Arc::clone(&emulator));
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                fed.lock().unwrap().process(&bytes[..count]);
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self { pty: pair.master, keyboard, emulator, child, first_modes }
    }

    fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// The emulator keeps its size, since it does not survive the smallest ones.
    fn resize(&self, cols: u16, rows: u16) {
        self.pty.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    fn screen(&self) -> Screen {
        self.emulator.lock().unwrap().screen().clone()
    }

    #[track_caller]
    fn expect(&self, what: &str, holds: impl Fn(&Screen) -> bool) {
        assert!(eventually(|| holds(&self.screen())), "no {what} in\n{}", self.screen().contents());
    }

    #[track_caller]
    fn expect_text(&self, text: &str) {
        self.expect(text, |screen| screen.contents().contains(text));
    }

    /// Waits for the program to end, and checks that it has given the terminal back.
    #[track_caller]
    fn end(&mut self) -> ExitStatus {
        assert!(eventually(|| self.child.try_wait().unwrap().is_some()), "it does not end");
        self.expect("restored terminal", |screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == MouseProtocolMode::None
        });
        assert_eq!(modes(&*self.pty), self.first_modes);
        self.child.wait().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().unwrap().is_none() {
            self.child.kill().unwrap();
        }
    }
}

fn modes(pty: &dyn MasterPty) -> String {
    let modes = pty.get_termios().unwrap();
    format!("{:?} {:?} {:?}", modes.input_flags, modes.output_flags, modes.local_flags)
}

fn has_colour(screen: &Screen) -> bool {
    let mut cells = (0..24 * 80).filter_map(|index| screen.cell(index / 80, index % 80));
    cells.any(|cell| (cell.fgcolor(), cell.bgcolor()) != (Color::Default, Color::Default))
}

#[test]
fn generate_solve_resize_save_and_quit() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "tui --seed 7 --speed 1", &[]);
    terminal.expect_text("Wilson's 12x10, seed 7: generating");
    terminal.press("f");
    terminal.expect_text("Enter solves it");
    terminal.press("\r");
    let maze = mazewright::Recipe::new(12, 10).seed(7).generate().unwrap();
    let moves = maze.solve(mazewright::Solver::Bfs).unwrap().moves().unwrap();
    terminal.expect_text(&format!("seed 7: {moves} moves"));
    terminal.expect("colour", has_colour);

    terminal.press("wsolved.txt\r");
    terminal.expect_text("saved solved.txt");
    let solved = sandbox.output("generate --size 12x10 --seed 7 --solution");
    assert_eq!(sandbox.read("solved.txt"), solved);

    for (columns, rows) in [(1, 1), (80, 2), (2, 24), (60, 20)] {
        terminal.resize(columns, rows);
    }
    terminal.expect_text("Log, step");
    terminal.press("n");
    terminal.expect_text("Wilson's 14x5");
    terminal.press("q");
    assert!(terminal.end().success());
}

#[test]
fn a_key_that_comes_with_a_resize_or_after_a_burst_is_not_lost() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "tui --speed instant", &[]);
    terminal.expect_text("Enter solves it");
    for round in 0..20 {
        terminal.resize(79 + round % 2, 24);
        terminal.press("f");
        terminal.expect_text(if round % 2 == 0 { "speed auto" } else { "speed instant" });
    }
    terminal.press(&("zl,.".repeat(800) + "q"));
    assert!(terminal.end().success());
}

#[test]
fn the_terminal_is_restored_after_a_signal_or_ctrl_c_in_mid_run() {
    for name in ["TERM", "INT", "HUP", ""] {
        let sandbox = Sandbox::new();
        let call = "tui --size 1000 --algorithm aldous-broder --speed 10000000";
        let mut terminal = Terminal::start(&sandbox, call, &[]);
        terminal.expect_text("generating");
        assert!(terminal.screen().alternate_screen());
        match name {
            "" => terminal.press("\x03"),
            name => signal(terminal.child.process_id().unwrap(), name),
        }
        assert_eq!(terminal.end().signal().is_some(), !name.is_empty(), "{name}");
    }
}

#[test]
fn no_color_is_honoured() {
    let sandbox = Sandbox::new();
    let terminal =
        Terminal::start(&sandbox, "tui --solver bfs --speed instant", &[("NO_COLOR", "1")]);
    terminal.expect_text("expanded");
    terminal.expect_text("▒▒");
    assert!(!has_colour(&terminal.screen()));
}

#[test]
fn a_speed_is_remembered_from_the_keys_and_not_from_a_flag() {
    let sandbox = Sandbox::new();
    for (call, shown, keys) in [
        ("tui --speed 20", "20 steps/s", "+q"),
        ("tui --speed 3", "3 steps/s", "q"),
        ("tui", "50 steps/s", "q"),
    ] {
        let mut terminal = Terminal::start(&sandbox, call, &[]);
        terminal.expect_text(shown);
        terminal.press(keys);
        assert!(terminal.end().success());
    }
}

/// Elsewhere there is no way to hide the display.
#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_bare_program_comes_here_and_says_why() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "", &[]);
    terminal.expect_text("generating");
    terminal.press("q");
    assert!(terminal.end().success());
    terminal.expect_text("cannot open the window");
}

#[test]
fn a_picture_is_not_dumped_on_a_terminal() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "generate --format png", &[]);
    terminal.expect_text("png is not text");
    assert_eq!(terminal.end().exit_code(), 2);
}

#[test]
fn long_work_shows_a_progress_bar() {
    let sandbox = Sandbox::new();
    let call = "generate --size 4000 --algorithm aldous-broder --seed 1 -o maze.txt";
    let mut terminal = Terminal::start(&sandbox, call, &[]);
    terminal.expect_text("Generating");
    terminal.press("\x03");
    assert!(terminal.end().signal().is_some());
    assert_eq!(sandbox.files(), [""; 0]);
}

#[test]
fn a_moved_end_survives_a_signal_and_is_offered_at_the_next_start() {
    let sandbox = Sandbox::new();
    sandbox.write("room.txt", "#######\n#S   E#\n#######\n");
    let mut terminal = Terminal::start(&sandbox, "tui room.txt", &[]);
    terminal.expect_text("room.txt");
    terminal.press("\t\x1b[C");
    terminal.expect_text("*: 3 moves");
    signal(terminal.child.process_id().unwrap(), "TERM");
    terminal.end();
    terminal.expect_text("unsaved work is kept in");

    let mut terminal = Terminal::start(&sandbox, "tui --speed 1", &[]);
    terminal.expect_text("left unsaved work: room.txt 7x3, ");
    terminal.expect_text("generating");
    terminal.press("r\r");
    terminal.expect_text("room.txt 7x3*");
    terminal.press("p");
    terminal.expect_text("3 moves");
    terminal.press("wroom.json\r");
    terminal.expect_text("saved room.json");
    terminal.press("q");
    assert!(terminal.end().success());
    assert_eq!(std::fs::read_dir(sandbox.settings.path().join("recovery")).unwrap().count(), 0);
}

#[test]
fn a_program_can_be_stopped_edited_and_run_again() {
    let sandbox = Sandbox::new();
    sandbox.write("own.sh", "sleep 600");
    let flags = "tui --size 3x1 --ends corners --speed instant --program 'sh own.sh' --timeout 600";
    let mut terminal = Terminal::start(&sandbox, flags, &[]);
    terminal.expect_text("running own.sh");
    sandbox.write("own.sh", r"printf 'oh \033[2Jdear' >&2; exit 3");
    terminal.press("a");
    terminal.expect_text("crashed (exit status: 3)");
    terminal.expect_text("[2Jdear");
    sandbox.write("own.sh", "echo path 0,0 1,0 2,0");
    terminal.press("a");
    terminal.expect_text("2 moves");
    terminal.press("q");
    assert!(terminal.end().success());
}

#[test]
fn past_the_file_size_limit_it_goes_on_and_then_fails_for_the_work_that_is_lost() {
    let sandbox = Sandbox::new();
    sandbox.write("room.txt", "#######\n#S   E#\n#######\n");
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", "ulimit -f 0; exec \"$0\" tui room.txt", PROGRAM]);
    let mut terminal = Terminal::run(&sandbox, command, &[]);
    terminal.expect_text("room.txt");
    terminal.press("\t\x1b[C");
    terminal.expect_text("cannot be kept for recovery");
    terminal.press("wroom.json\r");
    terminal.expect_text("cannot write room.json");
    terminal.press("q");
    assert_eq!(terminal.end().exit_code(), 2);
    terminal.expect_text("error: unsaved work cannot be kept");
    assert_eq!(sandbox.files(), ["room.txt"]);
}

#[test]
fn a_books_plan_is_refused_for_what_it_is() {
    let sandbox = Sandbox::new();
    sandbox.write("book.toml", "version = 1\n[[section]]\ncount = 1\nseed = 1\n");
    let mut terminal = Terminal::start(&sandbox, "tui book.toml", &[]);
    terminal.expect_text("book.toml is a book's plan");
    assert_eq!(terminal.end().exit_code(), 2);
}
