//! The formats that can be written, and what each can hold.

use std::path::Path;

use crate::error::{Result, bail, over_limit};
use crate::limits;
use crate::maze::{AnyGrid, Grid, Shape};
use crate::names::{Named, named_enum};

named_enum! {
    /// What a maze can be written as. The last six need the `pictures` feature.
    ///
    /// ```
    /// assert_eq!("csv".parse::<mazewright::Format>()?, mazewright::Format::Csv);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Format as "format" {
        /// Text, with walls as solid blocks.
        #[default]
        Blocks = "blocks",
        /// Text, with walls as `+---+` and `|`.
        Ascii = "ascii",
        /// Text, with walls as box-drawing lines.
        Box = "box",
        /// Text, one character a square.
        Tiles = "tiles",
        /// A matrix: 1 wall, 0 floor, 2 start, 3 goal.
        Csv = "csv",
        /// A passage a line, for graph libraries.
        Edges = "edges",
        /// Mazewright's own format, which keeps everything.
        Json = "json",
        /// Plain JSON for games.
        Level = "level",
        /// A picture.
        Png = "png",
        /// A vector picture.
        Svg = "svg",
        /// A page to print.
        Pdf = "pdf",
        /// An animation of the generator.
        Gif = "gif",
        /// A map for the Tiled editor.
        Tmx = "tmx",
    }
}

impl Format {
    pub(crate) fn purpose(self) -> &'static str {
        match self {
            Self::Blocks => "text, with walls as solid blocks",
            Self::Ascii => "text, with walls as +---+ and |",
            Self::Box => "text, with walls as box-drawing lines",
            Self::Tiles => "text, one character a square",
            Self::Csv => "a matrix: 1 wall, 0 floor, 2 start, 3 goal",
            Self::Edges => "a passage a line, for graph libraries",
            Self::Json => "Mazewright's own format, which keeps everything",
            Self::Level => "plain JSON for games and homework",
            Self::Png => "a picture",
            Self::Svg => "a vector picture",
            Self::Pdf => "a page to print",
            Self::Gif => "an animation of the generator or a solver",
            Self::Tmx => "a Tiled map, with its strip beside it",
        }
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
        let extension = path.extension().map(|text| text.to_string_lossy().to_lowercase());
        match extension.as_deref() {
            None | Some("txt") => Ok(Self::Blocks),
            Some(extension) => Self::parse(extension),
        }
    }

    /// The format of a file that can be opened, by what only that format has.
    pub(crate) fn of_content(bytes: &[u8]) -> Option<Self> {
        let signs = [
            ("\"mazewright\"", Self::Json),
            ("█", Self::Blocks),
            ("─", Self::Box),
            ("+-", Self::Ascii),
            ("#", Self::Tiles),
            (",1", Self::Csv),
        ];
        let Ok(text) = str::from_utf8(bytes) else {
            return bytes.starts_with(b"\x89PNG").then_some(Self::Png);
        };
        signs.into_iter().find(|(sign, _)| text.contains(sign)).map(|(_, format)| format)
    }

    pub(crate) fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Pdf | Self::Gif)
    }

    pub(crate) fn draws_steps(self) -> bool {
        matches!(self, Self::Png | Self::Svg | Self::Pdf)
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
            bail!(
                "{self} holds only square mazes; write a {} maze as svg, png, pdf, json or edges",
                grid.shape()
            );
        }
        if matches!(self, Self::Svg | Self::Pdf | Self::Tmx | Self::Level)
            && grid.cell_count() > limits::DOCUMENT_CELLS
        {
            return Err(over_limit!(
                "{self} can have {} (2^22) cells, and this maze has {}",
                limits::DOCUMENT_CELLS,
                grid.cell_count()
            ));
        }
        Ok(())
    }
}
