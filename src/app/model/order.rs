//! Everything that a user can ask for.

use std::path::PathBuf;

use bevy::prelude::*;

use super::options::Mode;
use crate::formats::ExportOptions;
use crate::formats::print::Book;
use crate::generate::Recipe;
use crate::maze::End;
use crate::maze::grid::{Cell, Side, Spot};
use crate::playback::{Speed, Transport};
use crate::tiles::StripSource;

#[derive(Message, Clone, Debug)]
pub(crate) enum Order {
    /// The present recipe, with a fresh seed unless that is locked.
    NewMaze,
    Make(Recipe),
    /// The present recipe's grid, with no walls inside.
    BlankGrid,
    /// By its place in [`super::examples::EXAMPLES`].
    Example(usize),
    Open(PathBuf),
    UseMask(PathBuf),
    /// Calls off the making, opening or writing that is under way.
    Cancel,

    SetMode(Mode),
    SetSpeed(Speed),
    SetTiles(StripSource),
    Transport(Transport),
    /// Runs the chosen solvers.
    Solve,
    StopSolving,
    MoveEnd(End, Cell),

    Press(Spot),
    Drag(Spot),
    Release,
    Undo,
    Redo,

    Walk(Side),
    Hint,
    WalkAgain,

    Save(PathBuf),
    Export {
        path: PathBuf,
        options: Box<ExportOptions>,
        with_solution: bool,
    },
    WriteBook(PathBuf, Box<Book>),
    /// With this many tiles.
    WriteTemplate(PathBuf, u32),
}
