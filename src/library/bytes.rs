//! Reading and writing the formats.

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
#[cfg(feature = "pictures")]
use crate::export::{Export, ExportOptions};
use crate::format::Format;
use crate::import::{self, ReadOptions};
use crate::job::Progress;
use crate::maze::{Cell, Maze};
use crate::solve::Solver;

/// A format, and how to write it. A bare [`Format`] will do wherever this is asked for.
///
/// ```
/// use mazewright::{Format, Recipe, Solver, WriteOptions};
///
/// let options = WriteOptions::from(Format::Tiles).solution(Solver::Bfs);
/// assert!(Recipe::new(6, 4).generate()?.to_bytes(options)?.contains(&b'.'));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct WriteOptions {
    format: Format,
    solver: Option<Solver>,
    tiles: Option<PathBuf>,
    cell_size: Option<u32>,
}

impl From<Format> for WriteOptions {
    fn from(format: Format) -> Self {
        Self { format, solver: None, tiles: None, cell_size: None }
    }
}

impl WriteOptions {
    /// Draws in the path that this solver finds.
    pub fn solution(self, solver: Solver) -> Self {
        Self { solver: Some(solver), ..self }
    }

    /// Draws with tiles: a built-in look by its name, a PNG strip, or a Tiled `.tsx` file.
    ///
    /// ```
    /// # #[cfg(feature = "pictures")] {
    /// use mazewright::{Format, Recipe, WriteOptions};
    ///
    /// let options = WriteOptions::from(Format::Png).tiles("bricks").cell_size(4);
    /// assert!(Recipe::new(6, 4).generate()?.to_bytes(options)?.starts_with(b"\x89PNG"));
    /// # }
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn tiles(self, name: impl AsRef<Path>) -> Self {
        Self { tiles: Some(name.as_ref().to_owned()), ..self }
    }

    /// Sets the pixels across a cell, or across a tile.
    pub fn cell_size(self, pixels: u32) -> Self {
        Self { cell_size: Some(pixels), ..self }
    }
}

impl Maze {
    /// Reads `json`, or a maze in any notation that the program reads. The content tells which.
    /// Pictures need the `pictures` feature. A file may not tell the ends: see [`Maze::set_ends`].
    ///
    /// ```
    /// let maze = mazewright::Maze::from_bytes(b"+---+---+\n| S   E |\n+---+---+")?;
    /// assert_eq!((maze.width(), maze.height()), (2, 1));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it is no maze, or could be either of two.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let opened = import::from_bytes(bytes, &ReadOptions::default(), &Progress::default());
        Ok(opened.map_err(|error| error.of_kind(Error::Unreadable))?.maze)
    }

    /// Writes the maze. Only `json` keeps all of it.
    ///
    /// ```
    /// use mazewright::{Format, Maze, Recipe};
    ///
    /// let maze = Recipe::new(12, 8).rooms(2).keys(1).generate()?;
    /// assert_eq!(Maze::from_bytes(&maze.to_bytes(Format::Json)?)?, maze);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the format cannot hold this shape or size, or the tiles cannot be read.
    pub fn to_bytes(&self, options: impl Into<WriteOptions>) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        #[cfg(feature = "pictures")]
        options.into().export(self, |export| export.write(&mut bytes))?;
        #[cfg(not(feature = "pictures"))]
        options.into().write_text(self, &mut bytes)?;
        Ok(bytes)
    }

    /// Writes a file, whole or not at all. A `tmx` map gets the picture of its tiles beside it.
    ///
    /// ```
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("maze.csv");
    /// mazewright::Recipe::new(6, 4).generate()?.save(&path, mazewright::Format::Csv)?;
    /// assert_eq!(std::fs::read_to_string(&path)?.lines().count(), 9);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Maze::to_bytes`], and if the file cannot be written.
    pub fn save(&self, path: impl AsRef<Path>, options: impl Into<WriteOptions>) -> Result<()> {
        #[cfg(feature = "pictures")]
        return self.save_with_warnings(path, options).map(drop);
        #[cfg(not(feature = "pictures"))]
        crate::file::write_whole(path.as_ref(), |out| options.into().write_text(self, out))
    }

    /// As [`Maze::save`], and tells what the format has dropped, such as slow ground in text.
    ///
    /// ```
    /// use mazewright::{Format, Recipe};
    ///
    /// let (maze, folder) = (Recipe::new(6, 4).terrain(50).generate()?, tempfile::tempdir()?);
    /// let warnings = maze.save_with_warnings(folder.path().join("maze.txt"), Format::Blocks)?;
    /// assert!(warnings[0].contains("slow ground"));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`Maze::save`].
    #[cfg(feature = "pictures")]
    pub fn save_with_warnings(
        &self,
        path: impl AsRef<Path>,
        options: impl Into<WriteOptions>,
    ) -> Result<Vec<String>> {
        options.into().export(self, |export| export.save(&path.as_ref().to_owned()))
    }
}

impl WriteOptions {
    fn path(&self, maze: &Maze) -> Result<Vec<Cell>> {
        self.solver.map_or(Ok(Vec::new()), |solver| Ok(maze.solve(solver)?.cells.to_vec()))
    }

    #[cfg(feature = "pictures")]
    fn export(
        &self,
        maze: &Maze,
        run: impl FnOnce(Export) -> Result<Vec<String>>,
    ) -> Result<Vec<String>> {
        let source = self.tiles.as_deref().map(|name| import::StripSource::named(name, None));
        let strip = source.map(|source| source.load()).transpose()?;
        let mut options = ExportOptions { format: self.format, strip, ..ExportOptions::default() };
        options.style.cell_size = self.cell_size;
        let (solution, progress) = (&self.path(maze)?, &Progress::default());
        run(Export { maze, solution, options: &options, progress })
            .map_err(|it| it.of_kind(Error::Unsupported))
    }

    #[cfg(not(feature = "pictures"))]
    fn write_text(&self, maze: &Maze, out: &mut dyn std::io::Write) -> Result<()> {
        use Format::{Ascii, Blocks, Box, Csv, Edges, Json, Tiles};
        let progress = &Progress::default();
        match self.format {
            Json => crate::json::write(maze, &crate::playback::Snapshot::default(), out, progress),
            format @ (Blocks | Ascii | Box | Tiles | Csv | Edges) => {
                crate::export::text::write(maze, format, &self.path(maze)?, out, progress).map(drop)
            }
            format => {
                crate::error::bail!("writing {format} needs the pictures feature of mazewright")
            }
        }
    }
}
