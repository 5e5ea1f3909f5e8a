//! `ascii` and `box`: walls as lines, and cells three characters wide.

use super::LineWriter;
use crate::appearance::blocks::{Block, BlockGrid};
use crate::error::Result;
use crate::maze::{Cell, Maze};

pub(super) struct LineStyle {
    /// By the walls that meet there: north 1, east 2, south 4, west 8.
    posts: [char; 16],
    across: char,
    down: char,
    /// Fills solid cells.
    hatch: char,
    path: char,
}

pub(super) const ASCII: LineStyle =
    LineStyle { posts: ['+'; 16], across: '-', down: '|', hatch: '/', path: '*' };

pub(super) const BOX: LineStyle = LineStyle {
    posts: [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'],
    across: '─',
    down: '│',
    hatch: '░',
    path: '•',
};

pub(super) fn write(
    maze: &Maze,
    solution: &[Cell],
    pen: &LineStyle,
    page: &mut LineWriter,
) -> Result<()> {
    let blocks = BlockGrid::walled(maze).with_path(solution).with_needed_marks();
    let [mut above, mut row, mut below] =
        std::array::from_fn(|_| vec![Block::Floor; blocks.width() as usize]);
    blocks.fill(0, &mut below);
    let mut line = String::new();
    for y in 0..blocks.height() {
        (above, row, below) = (row, below, above);
        if y + 1 < blocks.height() {
            blocks.fill(y + 1, &mut below);
        } else {
            below.fill(Block::Floor);
        }
        line.clear();
        for (x, &square) in row.iter().enumerate() {
            if x % 2 == 1 {
                line.extend(pen.wide(square));
            } else if y % 2 == 1 || square == Block::Floor {
                line.push(pen.narrow(square));
            } else {
                let beside = |x| row.get(x).copied().unwrap_or(Block::Floor);
                line.push(pen.post([above[x], beside(x + 1), below[x], beside(x.wrapping_sub(1))]));
            }
        }
        line.push('\n');
        page.put(line.as_bytes(), y, blocks.height())?;
    }
    Ok(())
}

impl LineStyle {
    fn wide(&self, square: Block) -> [char; 3] {
        match square {
            Block::Wall => [self.across; 3],
            Block::Solid => [self.hatch; 3],
            Block::Both => ['S', ' ', 'E'],
            _ => [' ', self.narrow(square), ' '],
        }
    }

    fn narrow(&self, square: Block) -> char {
        match square {
            Block::Wall => self.down,
            Block::Solid => self.hatch,
            Block::Floor => ' ',
            Block::Path => self.path,
            Block::Start | Block::Both => 'S',
            Block::Goal => 'E',
        }
    }

    /// `around` runs clockwise from north.
    fn post(&self, around: [Block; 4]) -> char {
        if around == [Block::Solid; 4] {
            return self.hatch;
        }
        let arms = around.iter().rev().map(|&square| usize::from(square == Block::Wall));
        self.posts[arms.fold(0, |index, arm| 2 * index + arm)]
    }
}
