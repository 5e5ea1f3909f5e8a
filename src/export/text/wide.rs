//! The rows of a [`BlockGrid`], with each corridor as wide as its maze asks for.

use crate::appearance::blocks::{Block, BlockGrid};
use crate::maze::Maze;

pub(super) struct WideRows<'a> {
    blocks: &'a BlockGrid<'a>,
    corridor: u32,
    /// The narrow row that was last asked for, and the one beside it that a path may go on to.
    narrow: [Vec<Block>; 2],
    wide: Vec<Block>,
}

impl<'a> WideRows<'a> {
    pub(super) fn new(blocks: &'a BlockGrid, maze: &Maze) -> Self {
        let narrow = [(); 2].map(|()| vec![Block::Wall; blocks.width() as usize]);
        Self { blocks, corridor: maze.corridor.into(), narrow, wide: Vec::new() }
    }

    /// A path stays one square wide, along the middle of its corridor.
    pub(super) fn row(&mut self, y: u32) -> &[Block] {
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
