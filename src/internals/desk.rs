//! The workbench with no view. Each call sends what a user's click would, and runs frames until
//! all is done.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::book::{Book, Section};
use crate::edit::Tool;
use crate::error::{Result, invalid};
use crate::export::ExportOptions;
use crate::format::Format;
use crate::job::Progress;
use crate::lesson::practice::Topic;
use crate::lesson::{Exercises, Worksheet, usual_recipe};
use crate::maze::Recipe;
use crate::playback::{Mode, Speed, Transport};
use crate::solve::{Solver, SolverSpec};
use crate::workbench::{DrawnPath, FrameTime, Load, Output, Parts, Request};

const FRAME: Duration = Duration::from_millis(16);
/// Between frames, which leaves the cores to the jobs.
const PAUSE: Duration = Duration::from_micros(100);
const PATIENCE: Duration = Duration::from_mins(1);

/// A workbench whose runs are instant.
pub struct Desk(Parts);

impl Default for Desk {
    fn default() -> Self {
        let mut parts = Parts::default();
        (parts.options.speed, parts.options.live_path) = (Speed::Instant, true);
        Self(parts)
    }
}

impl Desk {
    /// Makes a maze, with its live path and its statistics.
    pub fn generate(&mut self, recipe: &Recipe) -> Result<()> {
        self.run([Request::Load(Load::Recipe(recipe.clone()))])
    }

    /// Picks a fresh exercise, and waits at its first question.
    pub fn exercise(&mut self, solver: Solver) -> Result<()> {
        self.run([Request::Load(Load::Exercise(Topic::Search(solver.into())))])
    }

    /// Opens a file.
    pub fn open(&mut self, path: &Path) -> Result<()> {
        self.run([Request::Load(Load::File(Arc::new(path.to_owned())))])
    }

    /// Races these solvers to the end.
    pub fn race(&mut self, solvers: &[Solver]) -> Result<()> {
        let solvers: Vec<SolverSpec> = solvers.iter().map(|&solver| solver.into()).collect();
        let choice = Request::ChooseSolvers(solvers.into());
        self.run([choice, Request::SetMode(Mode::Solve), Request::Solve])
    }

    /// Goes to the middle of the run.
    pub fn seek(&mut self) -> Result<()> {
        let length = self.0.view().timeline().ok_or_else(|| invalid!("there is no run"))?.length;
        self.run([Request::Transport(Transport::Seek(length / 2))])
    }

    /// Erases walls from corner to corner, and undoes that.
    pub fn edit(&mut self) -> Result<()> {
        let corner = self.0.view().maze().grid.extent().map(|side| side - 0.5);
        let press = Request::Press(Tool::Erase, [0.5; 2]);
        self.run([Request::SetMode(Mode::Edit), press, Request::Drag(corner), Request::Release])?;
        self.run([Request::Undo])
    }

    /// Exports what is on screen.
    pub fn export(&mut self, format: Format, path: &Path) -> Result<()> {
        let options = ExportOptions { format, ..ExportOptions::default() };
        self.write(path, Output::Export(options.into(), DrawnPath::OnScreen))
    }

    /// Fills a book with puzzles, and writes it.
    pub fn book(&mut self, count: u32, seed: u64, path: &Path) -> Result<()> {
        let (mut book, mut section) = (Book::default(), Section::default());
        section.fill(count, seed, &book.layout, &Progress::default())?;
        book.sections.push(section);
        self.write(path, Output::Book(book.into()))
    }

    /// Writes a worksheet.
    pub fn worksheet(&mut self, count: u32, seed: u64, path: &Path) -> Result<()> {
        let solver = crate::solve::SolverSpec::default();
        let exercises = Exercises::New(usual_recipe(solver).seed(seed), count);
        self.write(path, Output::Worksheet(Worksheet::new(solver, exercises).into()))
    }

    fn write(&mut self, path: &Path, output: Output) -> Result<()> {
        self.run([Request::Write(Arc::new(path.to_owned()), output)])
    }

    fn run(&mut self, requests: impl IntoIterator<Item = Request>) -> Result<()> {
        let parts = &mut self.0;
        requests.into_iter().for_each(|request| parts.requests.send(request));
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
            parts.workbench().tick(FrameTime::new(FRAME, true), FRAME);
            parts.workbench().take_changes();
            parts.analysis.update(&parts.editor.document, parts.options.heat_map);
            if let Some(failure) = parts.notices.0.iter().find(|notice| notice.is_error) {
                return Err(invalid!("{}", failure.message.text));
            }
            let is_analysed = !parts.editor.document.complete || parts.analysis.current().is_some();
            if is_analysed && !parts.view().is_busy() {
                return Ok(());
            }
            std::thread::sleep(PAUSE);
        }
        Err(invalid!("the workbench does not come to rest"))
    }
}
