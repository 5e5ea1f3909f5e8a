//! `mazewright grade`

mod report;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Args, ValueHint};
use report::GradeReport;

use super::console::{Console, NO_PATH};
use super::flags::{MoveFlags, ReadFlags, is_dash};
use super::program::ProgramFlags;
use super::target::{ForceFlag, Target};
use super::values;
use crate::error::{Error, Result, bail};
use crate::format::Format;
use crate::import;
use crate::limits;
use crate::maze::{Maze, Shape};
use crate::platform::python;
use crate::platform::signals;
use crate::program::grade::{self, Case};
use crate::program::{Program, fit_to_a_mouse};

const SOLVER_MAZES: u32 = 60;
/// A mouse takes far longer for each.
const MOUSE_MAZES: u32 = 12;

const EXAMPLES: &str = concat!(
    "\
Examples:
  mazewright grade --program \"",
    python!(),
    " bfs.py\"
  mazewright grade --program ./dijkstra --expect cheapest -o failing.json
  mazewright grade --mouse \"",
    python!(),
    " mouse.py\" contests/*.txt

Unless --expect says otherwise, a program has to find a shortest path, and a mouse has to arrive.
The exit status is 0 if all pass, 1 if any fails, and 2 if the program cannot be run."
);

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct GradeArgs {
    /// The mazes [default: generated ones, of every kind]
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,
    /// How many mazes to generate [default: 60, and 12 for a mouse]
    #[arg(long, value_name = "N", value_parser = values::count, allow_negative_numbers = true)]
    count: Option<u32>,
    /// The same seed gives the same mazes
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = values::seed, allow_negative_numbers = true)]
    seed: u64,
    /// Generate only mazes of this shape [default: all, or square with diagonals]
    #[arg(long, value_name = "SHAPE", value_parser = values::by_name::<Shape>())]
    #[arg(conflicts_with = "files")]
    shape: Option<Shape>,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
    /// Where to save the smallest failing maze, as json [default: a temporary file]
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: ForceFlag,
    #[command(flatten)]
    program: ProgramFlags,
    #[command(flatten)]
    moves: MoveFlags,
    #[command(flatten)]
    reading: ReadFlags,
}

/// The files that a pattern matches, since the shells of Windows pass it on as it is.
fn expanded(path: &Path) -> Vec<PathBuf> {
    let pattern = path.to_str().filter(|_| !path.exists()).and_then(|text| glob::glob(text).ok());
    let matches: Vec<_> = pattern.into_iter().flatten().flatten().collect();
    if matches.is_empty() { vec![path.to_owned()] } else { matches }
}

impl GradeArgs {
    pub(super) fn run(&self, console: &Console) -> Result<ExitCode> {
        let Ok([program]) = <[Program; 1]>::try_from(self.program.programs()?) else {
            bail!(
                "grade takes one --program or one --mouse, as in --program \"{} bfs.py\"",
                python!()
            );
        };
        let program = program.for_grading(!self.files.is_empty());
        let files: Vec<_> = self.files.iter().flat_map(|path| expanded(path)).collect();
        self.check_output(&program, &files)?;
        let cases = self.cases(&program, &files, console)?;
        let mazes: Vec<_> = cases.iter().map(|case| Arc::clone(&case.maze)).collect();
        let (grades, smallest) = signals::deferred(|| {
            let grades = program.grade_all(&mazes, console.stage("Grading")?)?;
            let smallest = program.shrink(&grades, self.seed, console.stage("Shrinking")?)?;
            Ok::<_, Error>((grades, smallest))
        })?;
        let saved = smallest.as_ref().map(|grade| self.save(&grade.maze, console));
        let report = GradeReport {
            program: &program,
            seed: self.files.is_empty().then_some(self.seed),
            cases: &cases,
            grades: &grades,
            smallest: smallest.as_ref(),
            file: saved.as_ref().and_then(|saved| saved.as_deref().ok()),
        };
        // The report is worth having even if the maze could not be saved.
        if self.json {
            console.print_json(&report.to_json())
        } else {
            console.print(|out| report.write(out))
        }?;
        saved.transpose()?;
        Ok(if smallest.is_none() { ExitCode::SUCCESS } else { ExitCode::from(NO_PATH) })
    }

    fn check_output(&self, program: &Program, files: &[PathBuf]) -> Result<()> {
        let Some(path) = &self.output else { return Ok(()) };
        if is_dash(path) || Format::of_path(path).ok() != Some(Format::Json) {
            bail!("the failing maze is saved as json, so -o needs a name such as failing.json");
        }
        let (target, words) = (Target::of(Some(path)), program.words()?);
        let inputs = files.iter().map(PathBuf::as_path).chain(words.iter().map(Path::new));
        self.force.protect_inputs(&target, inputs)?;
        target.check(Format::Json)
    }

    fn cases(&self, program: &Program, files: &[PathBuf], console: &Console) -> Result<Vec<Case>> {
        if files.is_empty() {
            let count =
                self.count.unwrap_or(if program.is_mouse() { MOUSE_MAZES } else { SOLVER_MAZES });
            limits::check("grade", limits::GRADED_MAZES, "mazes", count)?;
            let movement = self.moves.values().movement;
            let shape = self.shape.or(movement.has_diagonals().then_some(Shape::Square));
            let mut cases = grade::generated(program, shape, count, self.seed)?;
            for case in &mut cases {
                Arc::make_mut(&mut case.maze).set_movement(movement)?;
            }
            return Ok(cases);
        }
        console
            .warnings(self.count.map(|_| "--count does nothing where files are given".to_owned()));
        let case = |path: &PathBuf| {
            let name = path.display().to_string();
            let opened = import::open(
                path,
                &self.reading.options(&self.moves.given),
                console.stage("Reading")?,
            )?;
            let (mut maze, mut notes) = (opened.maze, opened.notes);
            program.check_fits(&maze).map_err(|error| error.in_file(&name))?;
            if program.is_mouse() {
                notes.extend(fit_to_a_mouse(&mut maze).map(Into::into));
            } else if maze.pick_missing_ends() {
                notes
                    .push("the file does not tell both ends, so these are picked far apart".into());
            }
            maze.both_ends().map_err(|error| error.in_file(&name))?;
            console.notes(notes.into_iter().map(|note| format!("{name}: {}", note.text)));
            Ok(Case { name, kind: "files", maze: Arc::new(maze) })
        };
        files.iter().map(case).collect()
    }

    /// Without `-o` it is named after its content, so that the same failure gives the same report.
    fn save(&self, maze: &Maze, console: &Console) -> Result<PathBuf> {
        let bytes = maze.to_bytes(Format::Json)?;
        if let Some(path) = &self.output {
            Target::of(Some(path))
                .write(console, |file| file.write(&mut |out| Ok(out.write_all(&bytes)?)))?;
            return Ok(path.clone());
        }
        let mut hasher = DefaultHasher::new();
        // Users who share the folder cannot replace each other's files.
        (&bytes, std::env::home_dir()).hash(&mut hasher);
        let path = std::env::temp_dir()
            .join(format!("mazewright-failing-{:08x}.json", hasher.finish() as u32));
        // Renamed into place, so that a link with this name is not followed.
        let written = tempfile::NamedTempFile::new()
            .and_then(|mut file| file.write_all(&bytes).and_then(|()| Ok(file.persist(&path)?)));
        written.map_err(|source| Error::io(format!("cannot write {}", path.display()), source))?;
        Ok(path)
    }
}
