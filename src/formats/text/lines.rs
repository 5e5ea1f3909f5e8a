//! `ascii` and `box`: walls as lines, and cells three characters wide.

use super::{Page, Sheet, Square};
use crate::error::Result;
use crate::maze::Maze;
use crate::maze::grid::Cell;

pub(super) struct Pen {
    /// By the walls that meet there: north 1, east 2, south 4, west 8.
    posts: [char; 16],
    across: char,
    down: char,
    /// Fills solid cells.
    hatch: char,
    path: char,
}

pub(super) const ASCII: Pen =
    Pen { posts: ['+'; 16], across: '-', down: '|', hatch: '/', path: '*' };

pub(super) const BOX: Pen = Pen {
    posts: [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'],
    across: '─',
    down: '│',
    hatch: '░',
    path: '•',
};

pub(super) fn write(maze: &Maze, solution: &[Cell], pen: &Pen, page: &mut Page) -> Result<()> {
    let sheet = Sheet::walled(maze).with_path(solution).with_needed_marks();
    let [mut above, mut row, mut below] =
        std::array::from_fn(|_| vec![Square::Floor; sheet.width() as usize]);
    sheet.fill(0, &mut below);
    let mut line = String::new();
    for y in 0..sheet.height() {
        (above, row, below) = (row, below, above);
        if y + 1 < sheet.height() {
            sheet.fill(y + 1, &mut below);
        } else {
            below.fill(Square::Floor);
        }
        line.clear();
        for (x, &square) in row.iter().enumerate() {
            if x % 2 == 1 {
                line.extend(pen.wide(square));
            } else if y % 2 == 1 {
                line.push(pen.narrow(square));
            } else {
                let beside = |x| row.get(x).copied().unwrap_or(Square::Floor);
                line.push(pen.post([above[x], beside(x + 1), below[x], beside(x.wrapping_sub(1))]));
            }
        }
        line.push('\n');
        page.put(line.as_bytes(), y, sheet.height())?;
    }
    Ok(())
}

impl Pen {
    fn wide(&self, square: Square) -> [char; 3] {
        match square {
            Square::Wall => [self.across; 3],
            Square::Solid => [self.hatch; 3],
            Square::Both => ['S', ' ', 'E'],
            _ => [' ', self.narrow(square), ' '],
        }
    }

    fn narrow(&self, square: Square) -> char {
        match square {
            Square::Wall => self.down,
            Square::Solid => self.hatch,
            Square::Floor => ' ',
            Square::Path => self.path,
            Square::Start | Square::Both => 'S',
            Square::Goal => 'E',
        }
    }

    /// `around` runs clockwise from north.
    fn post(&self, around: [Square; 4]) -> char {
        if around == [Square::Solid; 4] {
            return self.hatch;
        }
        let arms = around.iter().rev().map(|&square| usize::from(square == Square::Wall));
        self.posts[arms.fold(0, |index, arm| 2 * index + arm)]
    }
}
