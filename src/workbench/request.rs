//! Everything that a user can ask of the workbench.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::export::DrawnPath;
use super::lineup::Lineup;
use crate::book::Book;
use crate::edit::{Move, Tool};
use crate::export::ExportOptions;
use crate::file::SharedFile;
use crate::lesson::Worksheet;
use crate::lesson::practice::{Answer, Topic};
use crate::maze::{Cell, End, GridKind, MazePos, Movement, Recipe};
use crate::playback::{Mode, Transport};

#[derive(Clone)]
pub(crate) enum Request {
    Load(Load),
    /// A plan for the book editor. A recovery file becomes an unsaved book with the id given.
    OpenBook {
        path: PathBuf,
        recovered: Option<u64>,
    },
    Write(SharedFile, Output),
    /// Answers whether a save is to replace a file that has changed on disk.
    Overwrite(bool),
    /// Stops the loading, writing or program that is under way, and drops the requests that wait.
    Cancel,

    SetMode(Mode),
    Transport(Transport),
    /// A run that is on goes on with these, unless a program is new: only Solve starts that.
    ChooseSolvers(Lineup),
    Solve,
    StopSolving,
    /// Shows a caption while it is typed. `SetCaption` ends that.
    TypeCaption(String),
    SetCaption(String),
    MoveEnd(End, Cell),
    /// For the open maze, and for new ones.
    SetMovement(Movement),

    Press(Tool, MazePos),
    Drag(MazePos),
    Release,
    Undo,
    Redo,

    Walk(Move),
    Hint,
    WalkAgain,

    Practise(Practise),
}

/// What a user can do in Practice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Practise {
    /// Begins at the step on screen: with the solver in Solve, and else with the generator.
    Start,
    Again,
    Leave,
    Answer(Answer),
    /// Moves the cursor, in this direction on screen.
    Point([f64; 2]),
    /// Picks the cell under the cursor.
    Pick,
    /// The same, or hands in the picked cells, or goes on after a wrong answer.
    Confirm,
}

/// A maze to take the place of the open one.
#[derive(Clone)]
pub(crate) enum Load {
    /// The draft recipe with a fresh seed unless that is locked, and at this size if one is given.
    New(Option<(u32, u32)>),
    Recipe(Recipe),
    /// The draft recipe under the mask in a file, read as this prefix says.
    Mask(SharedFile, &'static str),
    /// The draft recipe with one more room, which is drawn in a file.
    Room(SharedFile),
    /// The draft recipe's grid, with no walls inside. Only squares can be tiles.
    Blank(GridKind),
    /// By its index in `EXAMPLES`.
    Example(usize),
    /// A fresh one, in Practice.
    Exercise(Topic),
    File(SharedFile),
    /// A recovery file, which becomes an unsaved document with this id and name.
    Recovered {
        file: SharedFile,
        id: u64,
        name: String,
    },
}

#[derive(Clone)]
pub(crate) enum Output {
    /// The open maze and its snapshot, as `json`. It then counts as saved.
    Document,
    /// The book that is being edited, which then counts as saved.
    Plan,
    Export(Box<ExportOptions>, DrawnPath),
    Book(Box<Book>),
    Cover(Box<Book>),
    Worksheet(Box<Worksheet>),
    /// A strip to paint over, with this many tiles.
    Template(u32),
}

/// The requests that have been sent and not yet applied, the oldest first.
#[derive(Default)]
pub(crate) struct Requests(pub(super) VecDeque<Request>);

impl Requests {
    pub(crate) fn send(&mut self, request: Request) {
        match request {
            Request::Cancel => self.0.clear(),
            // A new maze ends every run, so a held key builds up no backlog of mazes and runs.
            Request::Load(_) => {
                let is_moot = |last: &mut Request| {
                    matches!(last, Request::Load(Load::New(_)) | Request::Transport(_))
                };
                while self.0.pop_back_if(is_moot).is_some() {}
            }
            _ => {}
        }
        self.0.push_back(request);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
