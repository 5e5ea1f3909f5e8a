//! The real binary in a real window: Xvfb for the display, xdotool for the hands.

use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tempfile::TempDir;

const WIDTH: usize = 1280;
const HEIGHT: usize = 800;
/// Within what the default panels leave, as left, top, right and bottom.
const CANVAS: [i32; 4] = [238, 32, 974, 728];
const BACKGROUND: Rgb = [0x14, 0x16, 0x1B];
/// Only a failure waits this long.
const PATIENCE: Duration = Duration::from_mins(2);

pub type Rgb = [u8; 3];

/// A software renderer takes every core.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

pub fn take_turn() -> MutexGuard<'static, ()> {
    ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn start_app(args: &[&str], display: &str, folder: &Path) -> Process {
    let mut app = Command::new(env!("CARGO_BIN_EXE_mazewright"));
    app.arg("window").args(args).current_dir(folder).env_remove("WAYLAND_DISPLAY");
    app.env("DISPLAY", display)
        .env("MAZEWRIGHT_CONFIG", folder)
        .env("XDG_RUNTIME_DIR", folder)
        .env("WINIT_X11_SCALE_FACTOR", "1");
    Process(app.spawn().unwrap())
}

pub struct Screen {
    app: Process,
    server: Process,
    display: String,
    window: String,
    folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Screen {
    pub fn open(args: &[&str]) -> Self {
        let turn = take_turn();
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-noreset",
                "-nolisten",
                "tcp",
                "-screen",
                "0",
                &format!("{WIDTH}x{HEIGHT}x24"),
                "-fbdir",
            ])
            .arg(folder.path());
        let mut server = Process(
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"),
        );
        let display = format!(
            ":{}",
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap()
        );
        let app = start_app(args, &display, folder.path());
        let mut screen = Self { app, server, display, window: String::new(), folder, _turn: turn };
        screen.find_window();
        screen
    }

    /// Starts the program again, with the same settings folder. It has to have ended.
    pub fn reopen(&mut self, args: &[&str]) {
        self.app = start_app(args, &self.display, self.folder.path());
        self.find_window();
    }

    fn find_window(&mut self) {
        self.window = self.wait_for("a window", |screen| {
            screen
                .xdotool("search --onlyvisible --name ^Mazewright:")
                .lines()
                .next()
                .map(str::to_owned)
        });
        self.xdotool(&format!("windowmove {0} 0 0 windowfocus --sync {0}", self.window));
    }

    /// Sends a signal, named as in `TERM`, and gives the one that the program then ends by.
    pub fn end_by_signal(&mut self, name: &str) -> Option<i32> {
        Command::new("sh")
            .args(["-c", &format!("kill -{name} {}", self.app.0.id())])
            .status()
            .unwrap();
        self.wait_for_exit();
        self.app.0.try_wait().unwrap()?.signal()
    }

    /// From now on, no file that the program writes can hold a byte.
    pub fn limit_file_size(&self) {
        let id = self.app.0.id().to_string();
        assert!(
            Command::new("prlimit").args(["--fsize=0", "--pid", &id]).status().unwrap().success()
        );
    }

    pub fn kill_the_display(&mut self) {
        self.server.0.kill().unwrap();
    }

    pub fn recovery_files(&self) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.file("recovery")).into_iter().flatten();
        let paths = entries.map(|entry| entry.unwrap().path());
        paths
            .filter(|path| path.extension().is_some_and(|kind| kind == "json" || kind == "toml"))
            .collect()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn xdotool(&self, command: &str) -> String {
        let words =
            command.split(' ').map(|word| if word == "WINDOW" { &self.window } else { word });
        let output = Command::new("xdotool").args(words).env("DISPLAY", &self.display).output();
        String::from_utf8(output.expect("xdotool is installed").stdout).unwrap()
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key --delay 40 {keys}"));
    }

    pub fn move_to(&self, [x, y]: [i32; 2]) {
        self.xdotool(&format!("mousemove {x} {y}"));
    }

    /// All in one burst, as a fast hand would.
    pub fn flick(&self, from: [i32; 2], to: [i32; 2]) {
        self.xdotool(&format!(
            "mousemove {} {} mousedown 1 mousemove {} {} mouseup 1",
            from[0], from[1], to[0], to[1]
        ));
    }

    pub fn wait_for<T>(&mut self, what: &str, mut look: impl FnMut(&Self) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            if let Some(found) = look(self) {
                return found;
            }
            assert!(!self.has_closed(), "the program ended, waiting for {what}");
            assert!(
                began.elapsed() < PATIENCE,
                "waited in vain for {what}; the title is {}",
                self.title()
            );
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    pub fn has_closed(&mut self) -> bool {
        self.app.0.try_wait().unwrap().is_some()
    }

    pub fn wait_for_exit(&mut self) -> bool {
        let began = Instant::now();
        while !self.has_closed() && began.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(50));
        }
        self.app.0.try_wait().unwrap().is_some_and(|status| status.success())
    }

    pub fn title(&self) -> String {
        self.xdotool("getwindowname WINDOW").trim_end().to_owned()
    }

    pub fn wait_for_title(&mut self, ending: &str) {
        self.wait_for(ending, |screen| screen.title().ends_with(ending).then_some(()));
    }

    /// The first picture that passes `test` and then stays as it is.
    pub fn wait_to_see(&mut self, what: &str, test: impl Fn(&Shot) -> bool) -> Shot {
        self.wait_for(what, |screen| {
            let shot = Some(screen.shot()).filter(&test)?;
            std::thread::sleep(Duration::from_millis(400));
            Some(shot).filter(|shot| screen.shot().canvas().eq(shot.canvas()))
        })
    }

    /// Xvfb keeps its screen in a file: a header, a colour table, and four bytes a pixel.
    pub fn shot(&self) -> Shot {
        let bytes = std::fs::read(self.file("Xvfb_screen0")).unwrap();
        let pixels = bytes[bytes.len() - 4 * WIDTH * HEIGHT..].chunks(4);
        Shot(pixels.map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect())
    }
}

#[derive(PartialEq)]
pub struct Shot(Vec<Rgb>);

pub fn alike(one: Rgb, other: Rgb) -> bool {
    one.iter().zip(other).all(|(one, other)| one.abs_diff(other) <= 3)
}

impl Shot {
    pub fn at(&self, [x, y]: [i32; 2]) -> Rgb {
        self.0[y as usize * WIDTH + x as usize]
    }

    pub fn canvas(&self) -> impl Iterator<Item = ([i32; 2], Rgb)> {
        let [left, top, right, bottom] = CANVAS;
        (top..bottom).flat_map(move |y| (left..right).map(move |x| ([x, y], self.at([x, y]))))
    }

    pub fn count(&self, colour: Rgb) -> usize {
        self.canvas().filter(|&(_, pixel)| alike(pixel, colour)).count()
    }

    pub fn bounds(&self, test: impl Fn(Rgb) -> bool) -> Option<Bounds> {
        let matching = self.canvas().filter(|&(_, pixel)| test(pixel));
        matching.map(|([x, y], _)| Bounds([x, y, x + 1, y + 1])).reduce(|Bounds(a), Bounds(b)| {
            Bounds([a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
        })
    }

    /// Around all that is drawn on the canvas.
    pub fn maze(&self) -> Bounds {
        self.bounds(|pixel| !alike(pixel, BACKGROUND)).unwrap_or(Bounds([0; 4]))
    }
}

/// Left, top, right and bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds(pub [i32; 4]);

impl Bounds {
    /// The pixel at a spot of a maze of `size` cells that fills these bounds.
    pub fn pixel(self, size: [u32; 2], spot: [f64; 2]) -> [i32; 2] {
        [0, 1].map(|axis| {
            self.0[axis]
                + (f64::from(self.0[axis + 2] - self.0[axis]) * spot[axis] / f64::from(size[axis]))
                    as i32
        })
    }
}
