//! The formats that can be written, and what each can hold.

use std::path::Path;

use crate::error::{Error, Result};
use crate::limits;
use crate::maze::Shape;
use crate::maze::grid::{AnyGrid, Grid};
use crate::names::{Named, spelled_by_name};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Format {
    #[default]
    Blocks,
    Ascii,
    Box,
    Tiles,
    Csv,
    Edges,
    Json,
    Level,
    Png,
    Svg,
    Pdf,
    Gif,
    Tmx,
}

impl Named for Format {
    const KIND: &'static str = "format";
    const ALL: &'static [Self] = &[
        Self::Blocks,
        Self::Ascii,
        Self::Box,
        Self::Tiles,
        Self::Csv,
        Self::Edges,
        Self::Json,
        Self::Level,
        Self::Png,
        Self::Svg,
        Self::Pdf,
        Self::Gif,
        Self::Tmx,
    ];

    fn name(self) -> &'static str {
        self.name_and_purpose().0
    }
}

spelled_by_name!(Format);

impl Format {
    fn name_and_purpose(self) -> (&'static str, &'static str) {
        match self {
            Self::Blocks => ("blocks", "text, with walls as solid blocks"),
            Self::Ascii => ("ascii", "text, with walls as +---+ and |"),
            Self::Box => ("box", "text, with walls as box-drawing lines"),
            Self::Tiles => ("tiles", "text, one character a square"),
            Self::Csv => ("csv", "a matrix: 1 wall, 0 floor, 2 start, 3 goal"),
            Self::Edges => ("edges", "a passage a line, for graph libraries"),
            Self::Json => ("json", "Mazewright's own format, which keeps everything"),
            Self::Level => ("level", "plain JSON for games and homework"),
            Self::Png => ("png", "a picture"),
            Self::Svg => ("svg", "a vector picture"),
            Self::Pdf => ("pdf", "a page to print"),
            Self::Gif => ("gif", "an animation of the generator or a solver"),
            Self::Tmx => ("tmx", "a Tiled map, with its strip beside it"),
        }
    }

    pub(crate) fn purpose(self) -> &'static str {
        self.name_and_purpose().1
    }

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Blocks | Self::Ascii | Self::Box | Self::Tiles => "txt",
            Self::Level => "json",
            _ => self.name(),
        }
    }

    /// The format that a file's extension names.
    pub(crate) fn of_path(path: &Path) -> Result<Self> {
        match path
            .extension()
            .map(|extension| extension.to_string_lossy().to_lowercase())
            .as_deref()
        {
            None | Some("txt") => Ok(Self::Blocks),
            Some(extension) => Self::parse(extension),
        }
    }

    pub(crate) fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Pdf | Self::Gif)
    }

    pub(crate) fn shows_solution(self) -> bool {
        !matches!(self, Self::Edges | Self::Json)
    }

    /// Refuses a grid of a shape or a size that this format cannot hold.
    pub(crate) fn check_holds(self, grid: &AnyGrid) -> Result<()> {
        let square_only = matches!(
            self,
            Self::Blocks | Self::Ascii | Self::Box | Self::Tiles | Self::Csv | Self::Tmx
        );
        if square_only && grid.shape() != Shape::Square {
            return Err(Error::invalid(format!(
                "{self} holds only square mazes; write a {} maze as svg, png, pdf, json or edges",
                grid.shape()
            )));
        }
        if matches!(self, Self::Svg | Self::Pdf | Self::Tmx | Self::Level)
            && grid.cell_count() > limits::DOCUMENT_CELLS
        {
            return Err(Error::Limit(format!(
                "{self} can have {} (2^22) cells, and this maze has {}",
                limits::DOCUMENT_CELLS,
                grid.cell_count()
            )));
        }
        Ok(())
    }
}
