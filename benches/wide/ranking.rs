//! Timing a row at each size, and ranking the rows by their cost against a floor.

use std::collections::HashMap;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use mazewright::{Maze, Recipe};
use tempfile::TempDir;

use crate::table::{is_chosen, median, ratio, time};
use crate::{Result, command_line};

/// Small and large for tuning, and then small and large that are held out: no profile is taken of
/// those, so a gain that fits only the first two shows.
const SETS: [(u32, [u64; 3]); 4] =
    [(20, [1, 2, 3]), (400, [1, 2, 3]), (27, [7001, 7002, 7003]), (467, [7001, 7002, 7003])];
/// Work that can be repeated is, until it has had this many seconds. Its best time counts.
const LEAST_SECONDS: f64 = 0.005;

pub(crate) const LIBRARY: &str = "Library";
pub(crate) const COMMAND_LINE: &str = "Command line";
pub(crate) const WORKBENCH: &str = "Workbench";

/// One run of a row.
pub(crate) struct Case<'a> {
    pub(crate) side: u32,
    pub(crate) seed: u64,
    /// An empty folder.
    pub(crate) folder: &'a Path,
}

impl Case<'_> {
    pub(crate) fn recipe(&self) -> Recipe {
        Recipe::new(self.side, self.side).seed(self.seed)
    }

    /// For features whose limits or whose output call for a smaller maze.
    pub(crate) fn shrunk(&self, times: u32) -> Self {
        Self { side: (self.side / times).max(self.side.min(20) / 2), ..*self }
    }

    /// How many puzzles or exercises.
    pub(crate) fn count(&self) -> u32 {
        self.side / 8
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }
}

/// A time, with the cells and the bytes that set its floor.
pub(crate) struct Cost {
    pub(crate) seconds: f64,
    pub(crate) cells: usize,
    pub(crate) bytes: usize,
}

impl Cost {
    pub(crate) fn of(seconds: f64, maze: &Maze, bytes: usize) -> Self {
        Self { seconds, cells: maze.points().count(), bytes }
    }
}

pub(crate) fn once<T, E>(work: impl FnOnce() -> Result<T, E>) -> Result<(f64, T), E> {
    let began = Instant::now();
    let result = black_box(work()?);
    Ok((began.elapsed().as_secs_f64(), result))
}

pub(crate) fn best<T, E>(mut work: impl FnMut() -> Result<T, E>) -> Result<(f64, T), E> {
    let (mut least, mut spent) = (f64::INFINITY, 0.0);
    loop {
        let (seconds, result) = once(&mut work)?;
        (least, spent) = (seconds.min(least), spent + seconds);
        if spent >= LEAST_SECONDS {
            return Ok((least, result));
        }
    }
}

/// Of a file, or of all that a folder holds.
pub(crate) fn bytes_in(path: &Path) -> Result<usize> {
    if path.is_dir() {
        return fs::read_dir(path)?.map(|entry| bytes_in(&entry?.path())).sum();
    }
    Ok(fs::metadata(path)?.len() as usize)
}

/// On the disk that the project is on, since the system's folder for such files may be in memory.
pub(crate) fn scratch_folder() -> Result<TempDir> {
    Ok(TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?)
}

pub(crate) struct Ranking<'a> {
    words: &'a [String],
    /// Seconds to start the program.
    start_up: f64,
    /// Seconds by Wilson's, for a square with this side.
    wilson: HashMap<u32, f64>,
    /// For each of [`SETS`], the seconds and their ratio to the floor.
    rows: Vec<(String, [(f64, f64); 4])>,
}

impl<'a> Ranking<'a> {
    pub(crate) fn new(words: &'a [String]) -> Result<Self> {
        let start = |_| Ok(once(|| command_line::run(Path::new("."), "--version"))?.0);
        let start_up = median((0..15).map(start).collect::<Result<_>>()?);
        Ok(Self { words, start_up, wilson: HashMap::new(), rows: Vec::new() })
    }

    pub(crate) fn row(
        &mut self,
        interface: &str,
        work: &str,
        measure: impl Fn(&Case) -> Result<Cost>,
    ) -> Result<()> {
        let name = format!("{interface}: {work}");
        if !is_chosen(&name, self.words) {
            return Ok(());
        }
        let mut figures = [(0.0, 0.0); 4];
        for (figure, (side, seeds)) in figures.iter_mut().zip(SETS) {
            let (mut times, mut floors) = (Vec::new(), Vec::new());
            for seed in seeds {
                let folder = scratch_folder()?;
                let cost = measure(&Case { side, seed, folder: folder.path() })
                    .map_err(|error| format!("{name}, at size {side}: {error}"))?;
                times.push(cost.seconds);
                floors.push(self.floor(interface, &cost, folder.path())?);
            }
            let seconds = median(times);
            *figure = (seconds, seconds / median(floors));
        }
        self.rows.push((name, figures));
        Ok(())
    }

    /// The same cells by Wilson's, and the same bytes written to a file, after the program's start.
    fn floor(&mut self, interface: &str, cost: &Cost, folder: &Path) -> Result<f64> {
        let side = (cost.cells as f64).sqrt().round() as u32;
        if side > 0 && !self.wilson.contains_key(&side) {
            let make = |seed| Ok(best(|| Recipe::new(side, side).seed(seed).generate())?.0);
            self.wilson.insert(side, median((1..=3).map(make).collect::<Result<_>>()?));
        }
        let bytes = vec![1; cost.bytes];
        let write = || File::create_new(folder.join("floor"))?.write_all(&bytes);
        let writing = if cost.bytes > 0 { once(write)?.0 } else { 0.0 };
        let start_up = if interface == COMMAND_LINE { self.start_up } else { 0.0 };
        Ok(self.wilson.get(&side).unwrap_or(&0.0) + writing + start_up)
    }

    /// The worst first, by the large size for tuning.
    pub(crate) fn print(mut self) {
        self.rows.sort_by(|one, other| other.1[1].1.total_cmp(&one.1[1].1));
        println!("\n| Work | Small | Large | Small, held out | Large, held out |");
        println!("|---|--:|--:|--:|--:|");
        for (name, figures) in self.rows {
            let cells =
                figures.map(|(seconds, times)| format!("{}, {}", time(seconds), ratio(times)));
            println!("| {name} | {} |", cells.join(" | "));
        }
    }
}
