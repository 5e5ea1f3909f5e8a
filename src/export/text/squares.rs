//! `blocks`, `tiles` and `csv`: a fixed piece of text for each square.

use super::LineWriter;
use crate::appearance::blocks::{Block, BlockGrid};
use crate::error::Result;
use crate::format::Format;
use crate::maze::{Cell, GridKind, Maze, SquareGrid};

// In the order of `Block`.
const BLOCKS: [&str; 7] = ["██", "██", "  ", "▒▒", "S ", "E ", "SE"];
const TILES: [&str; 7] = ["#", "#", " ", ".", "S", "E", "S"];
const CSV: [&str; 7] = ["1,", "1,", "0,", "4,", "2,", "3,", "2,"];

/// Every piece is copied at this length, which takes one move, and the next overwrites its tail.
const PADDED: usize = 8;

pub(super) fn write(
    maze: &Maze,
    format: Format,
    solution: &[Cell],
    page: &mut LineWriter,
) -> Result<Vec<String>> {
    let blocks = BlockGrid::of(maze).with_path(solution);
    let (blocks, pieces) = match format {
        Format::Tiles => (blocks.with_marks(), TILES),
        Format::Csv => (blocks.with_marks(), CSV),
        _ => (blocks.with_needed_marks(), BLOCKS),
    };
    let padded = pieces.map(|piece| {
        let mut bytes = [0; PADDED];
        bytes[..piece.len()].copy_from_slice(piece.as_bytes());
        (bytes, piece.len())
    });
    let mut rows = WideRows::new(&blocks, maze);
    let [width, height] = SquareGrid::of(maze).size();
    let mut line = vec![0; (width as usize + 1) * PADDED];
    for y in 0..height {
        let row = rows.row(y);
        let mut end = match format {
            Format::Tiles => spell_tiles(row, &mut line),
            _ => spell(row, &padded, &mut line),
        };
        // The newline takes the place of a row's last comma.
        end -= usize::from(format == Format::Csv);
        line[end] = b'\n';
        page.put(&line[..=end], y, height)?;
    }

    let mut warnings = Vec::new();
    if format != Format::Blocks && blocks.shows(Block::Both) {
        warnings.push(format!("{format} cannot show a goal that is on the start"));
    }
    if format != Format::Csv && has_blank_edge(maze) {
        warnings.push(format!(
            "in {format} an edge with no wall on it looks like a margin; csv and json keep it"
        ));
    }
    Ok(warnings)
}

/// Gives the length.
fn spell(row: &[Block], padded: &[([u8; PADDED], usize); 7], line: &mut [u8]) -> usize {
    row.iter().fold(0, |end, &square| {
        let (bytes, length) = padded[square as usize];
        line[end..end + PADDED].copy_from_slice(&bytes);
        end + length
    })
}

/// A byte a square, chosen by comparisons, which vectorise where a table does not.
fn spell_tiles(row: &[Block], line: &mut [u8]) -> usize {
    for (byte, &square) in line.iter_mut().zip(row) {
        let if_it_is =
            |(index, piece): (u8, &str)| u8::from(square as u8 == index) * piece.as_bytes()[0];
        *byte = (0..).zip(TILES).map(if_it_is).fold(0, |byte, part| byte | part);
    }
    row.len()
}

fn has_blank_edge(maze: &Maze) -> bool {
    let (width, height) = (maze.width(), maze.height());
    let is_blank = |(first, step, count): (u32, u32, u32)| {
        let mut edge = (0..count).map(|index| first + index * step);
        edge.all(|cell| !maze.bits(cell).is_solid() && !maze.ends.contains(&Some(cell)))
    };
    let last_row = width * (height - 1);
    let edges =
        [(0, 1, width), (last_row, 1, width), (0, width, height), (width - 1, width, height)];
    maze.reading == GridKind::Tiles && edges.into_iter().any(is_blank)
}

/// The rows of a [`BlockGrid`], with each corridor as wide as its maze asks for.
struct WideRows<'a> {
    blocks: &'a BlockGrid<'a>,
    corridor: u32,
    /// The narrow row that was last asked for, and the one beside it that a path may go on to.
    narrow: [Vec<Block>; 2],
    wide: Vec<Block>,
}

impl<'a> WideRows<'a> {
    fn new(blocks: &'a BlockGrid, maze: &Maze) -> Self {
        let narrow = [(); 2].map(|()| vec![Block::Wall; blocks.width() as usize]);
        Self { blocks, corridor: maze.corridor.into(), narrow, wide: Vec::new() }
    }

    /// A path stays one square wide, along the middle of its corridor.
    fn row(&mut self, y: u32) -> &[Block] {
        if self.corridor == 1 {
            self.blocks.fill(y, &mut self.narrow[0]);
            return &self.narrow[0];
        }
        let (y, down) = self.narrowed(y);
        self.blocks.fill(y, &mut self.narrow[0]);
        self.blocks.fill(y.saturating_add_signed(down), &mut self.narrow[1]);
        let ([row, beside], mut wide) = (&self.narrow, std::mem::take(&mut self.wide));
        wide.clear();
        wide.extend((0..=(self.corridor + 1) * (self.blocks.width() / 2)).map(|x| {
            let (x, across) = self.narrowed(x);
            let onward = if across == 0 {
                beside[x as usize]
            } else {
                row[x.saturating_add_signed(across) as usize]
            };
            match (row[x as usize], across, down) {
                (square @ (Block::Wall | Block::Solid | Block::Floor), ..) | (square, 0, 0) => {
                    square
                }
                (_, 0, _) | (_, _, 0) if onward >= Block::Path => Block::Path,
                _ => Block::Floor,
            }
        }));
        self.wide = wide;
        &self.wide
    }

    /// The narrow column or row, and whether this one is before (-1), in or after (1) its middle.
    fn narrowed(&self, at: u32) -> (u32, i32) {
        match (at / (self.corridor + 1), at % (self.corridor + 1)) {
            (cell, 0) => (2 * cell, 0),
            (cell, within) => (2 * cell + 1, within.cmp(&self.corridor.div_ceil(2)) as i32),
        }
    }
}
