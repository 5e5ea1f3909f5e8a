//! The formats that can be written, and what each can hold.

use std::path::Path;

use crate::error::{Result, bail};
use crate::limits;
use crate::maze::{AnyGrid, Grid, Shape};
use crate::names::{Named, named_enum};

named_enum! {
    /// What a maze can be written as. The last seven need the `pictures` feature.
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
        /// A Tiled map as JSON, with its tileset in it, as Phaser needs.
        Tmj = "tmj",
    }
}

/// Something that only some formats accept or keep.
#[derive(Clone, Copy)]
pub(crate) enum Capability {
    Binary,
    /// A maze can have at most [`limits::DOCUMENT_CELLS`] cells.
    CellLimit,
    AnyShape,
    Crossings,
    Solution,
    /// Slow ground, keys, doors, treasure and diagonal moves.
    Contents,
    /// A copy of the maze, by which an untouched file opens again.
    Copy,
    /// Corridors wider than one square. With a strip, the strip decides.
    WideCorridors,
    /// A step of a run and a caption, drawn or stored.
    Snapshot,
    /// A step of a run and a caption, drawn.
    Slide,
    Tiles,
    /// Colours, and a cell's size in pixels.
    Style,
    WallThickness,
    /// The size of the paper, pictures at the ends, and the style of the walls.
    Printing,
    /// A title, and the recipe in small print.
    Heading,
    Duration,
}

impl Capability {
    /// The table of what each format accepts and keeps, in the order that advice names them.
    pub(crate) fn formats(self) -> &'static [Format] {
        use Format::{
            Ascii, Blocks, Box, Csv, Edges, Gif, Json, Level, Pdf, Png, Svg, Tiles, Tmj, Tmx,
        };
        match self {
            Self::Binary => &[Png, Pdf, Gif],
            Self::CellLimit => &[Svg, Pdf, Tmx, Tmj, Level],
            Self::AnyShape => &[Svg, Png, Pdf, Json, Edges, Level, Gif],
            Self::Crossings => &[Svg, Png, Pdf, Json, Edges, Level],
            Self::Solution => {
                &[Blocks, Ascii, Box, Tiles, Csv, Level, Png, Svg, Pdf, Gif, Tmx, Tmj]
            }
            Self::Contents => &[Json, Level, Tmx, Tmj, Png, Svg, Pdf, Gif],
            Self::Copy => &[Png, Svg, Tmx, Tmj],
            Self::WideCorridors => &[Json, Level, Tmx, Tmj, Blocks, Tiles, Csv],
            Self::Snapshot => &[Png, Svg, Pdf, Json],
            Self::Slide | Self::Printing => &[Png, Svg, Pdf],
            Self::Tiles => &[Png, Gif, Tmx, Tmj, Level],
            Self::Style => &[Png, Svg, Gif],
            Self::WallThickness => &[Png, Svg, Gif, Pdf],
            Self::Heading => &[Pdf],
            Self::Duration => &[Gif],
        }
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
            Self::Tmj => "a Tiled map as JSON, for Phaser",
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

    pub(crate) fn has(self, capability: Capability) -> bool {
        capability.formats().contains(&self)
    }

    pub(crate) fn is_binary(self) -> bool {
        self.has(Capability::Binary)
    }

    /// Refuses a grid of a shape or a size that this format cannot hold.
    pub(crate) fn check_holds(self, grid: &AnyGrid) -> Result<()> {
        let shape = grid.shape();
        if !self.has(Capability::Crossings) && shape == Shape::Weave {
            bail!(
                "{self} cannot hold a weave's crossings; write it as svg, png, pdf, json, level or edges"
            );
        }
        if !self.has(Capability::AnyShape) && shape != Shape::Square {
            bail!(
                "{self} holds only square mazes; write a {shape} maze as svg, png, pdf, json or edges"
            );
        }
        if self.has(Capability::CellLimit) {
            limits::check(self.name(), limits::DOCUMENT_CELLS, "cells", grid.cell_count())?;
        }
        Ok(())
    }
}
