//! The grid as blocks of two by two cells, and the tours round trees of them. Where a side of the
//! grid is odd, its last blocks are three cells long.

use std::ops::Range;

use super::walls;
use crate::error::{Result, bail};
use crate::generate::builder::Wall;
use crate::generate::sets::DisjointSets;
use crate::generate::{Random, bridges};
use crate::maze::{
    AnyGrid, Cell, CellBits, EAST, Ends, Maze, NORTH, Recipe, SOUTH, Shape, Side, WEST,
};

/// Two trees outside the picture merge while one of them has fewer blocks than this. Each tree
/// ends as one dead end, and the picture has none, so small trees would give it away.
const SMALL_TREE: u32 = 10;
/// For each straight stretch of the picture's outline, so many walls as long are laid elsewhere.
const DECOYS: usize = 3;

pub(super) struct Blocks {
    /// A cell for each block, and solid where the solution does not go.
    picture: Maze,
    /// The blocks of the start and the goal, and their sides that face out.
    ends: [Cell; 2],
    pub(super) outwards: [Side; 2],
    /// Of the whole grid, in cells.
    size: [u32; 2],
}

impl Blocks {
    /// Bridges join the picture's islands to each other, and to two opposite sides of the grid.
    pub(super) fn of(cells: &Maze, recipe: &Recipe, random: &mut Random) -> Result<Self> {
        let size = [cells.width(), cells.height()];
        let grid = AnyGrid::new(Shape::Square, size[0] / 2, size[1] / 2)?;
        let outwards = if recipe.ends == Ends::Across { [WEST, EAST] } else { [NORTH, SOUTH] };
        let mut blocks = Self { picture: Maze::closed(grid.clone()), ends: [0; 2], outwards, size };
        for block in 0..blocks.picture.cells.len() as Cell {
            let inside = blocks.cells(block).filter(|&cell| !cells.bits(cell).is_solid());
            if 2 * inside.count() < blocks.cells(block).count() {
                blocks.picture.cells[block as usize] = CellBits::SOLID;
            }
        }
        if blocks.picture.open_cells().next().is_none() {
            bail!("the picture is too fine for {}x{} cells; try a larger size", size[0], size[1]);
        }
        let (width, height) = (grid.width(), grid.height());
        blocks.ends = outwards.map(|side| {
            // How far each block is from that side, and the block there that is level with it.
            let ways = blocks.picture.open_cells().map(|block| {
                let (x, y) = (block % width, block / width);
                match side {
                    NORTH => (y, x),
                    SOUTH => (height - y, (height - 1) * width + x),
                    WEST => (x, y * width),
                    _ => (width - x, (y + 1) * width - 1),
                }
            });
            let mut ways: Vec<_> = ways.collect();
            ways.sort_unstable();
            ways[random.index(ways.partition_point(|way| way.0 == ways[0].0))].1
        });
        for block in blocks.ends {
            blocks.picture.cells[block as usize] = CellBits::CLOSED;
        }
        bridges::join_islands(&mut blocks.picture, recipe);
        Ok(blocks)
    }

    /// A block's columns and rows.
    fn spans(&self, block: Cell) -> [Range<u32>; 2] {
        let point = self.picture.grid.point(block);
        [(point.x, self.size[0]), (point.y, self.size[1])]
            .map(|(at, side)| 2 * at..if 2 * at + 3 == side { side } else { 2 * at + 2 })
    }

    fn cells(&self, block: Cell) -> impl Iterator<Item = Cell> + use<> {
        let ([columns, rows], width) = (self.spans(block), self.size[0]);
        rows.flat_map(move |y| columns.clone().map(move |x| y * width + x))
    }

    /// The cells on the border in which the start, and the goal, may stand.
    pub(super) fn end_candidates(&self, maze: &Maze) -> [Vec<Cell>; 2] {
        [0, 1].map(|end| {
            let faces_out = |&cell: &Cell| maze.outer_sides(cell).contains(self.outwards[end]);
            self.cells(self.ends[end]).filter(faces_out).collect()
        })
    }

    /// Opens a ring in each block, and merges the rings along one tree in the picture and along
    /// many outside it.
    pub(super) fn lay_tours(&self, maze: &mut Maze, random: &mut Random) {
        let (width, count) = (self.size[0], self.picture.cells.len() as u32);
        for [columns, rows] in (0..count).map(|block| self.spans(block)) {
            for x in columns.start..columns.end - 1 {
                for y in [rows.start, rows.end - 1] {
                    maze.set_passage(y * width + x, EAST, true);
                }
            }
            for y in rows.start..rows.end - 1 {
                for x in [columns.start, columns.end - 1] {
                    maze.set_passage(y * width + x, SOUTH, true);
                }
            }
        }
        let (mut walls, decoys) = (walls(&self.picture.grid), self.decoys(random));
        random.shuffle(&mut walls);
        let (last, first): (Vec<_>, Vec<_>) =
            walls.iter().partition(|wall| decoys[wall.0 as usize]);
        let mut trees = DisjointSets::new(count);
        for wall in first.into_iter().chain(last).filter(|&wall| !self.is_outline(wall)) {
            let [one, other] = wall.cells(&self.picture.grid);
            let is_wanted = !self.picture.bits(one).is_solid()
                || [one, other].iter().any(|&block| trees.size_and_root(block).0 < SMALL_TREE);
            if is_wanted && trees.union(one, other).is_some() {
                let [columns, rows] = self.spans(other);
                let corner = rows.start * width + columns.start;
                let (along, [back, beside]) =
                    if wall.side() == EAST { (SOUTH, [1, width]) } else { (EAST, [width, 1]) };
                maze.set_passage(corner, along, false);
                maze.set_passage(corner - back, along, false);
                maze.set_passage(corner - back, wall.side(), true);
                maze.set_passage(corner - back + beside, wall.side(), true);
            }
        }
    }

    fn is_outline(&self, wall: Wall) -> bool {
        let blocks = wall.cells(&self.picture.grid);
        self.picture.bits(blocks[0]).is_solid() != self.picture.bits(blocks[1]).is_solid()
    }

    /// For each wall, whether to open it last. The outline is nearly all wall, and its straight stretches would stand
    /// out if they were the only long ones.
    fn decoys(&self, random: &mut Random) -> Vec<bool> {
        let (width, height) = (self.picture.width(), self.picture.height());
        let upright = (0..width - 1).map(|x| (0..height).map(|y| (y * width + x, EAST)).collect());
        let level = (0..height - 1).map(|y| (0..width).map(|x| (y * width + x, SOUTH)).collect());
        let lines: Vec<Vec<(Cell, Side)>> = upright.chain(level).collect();
        let wall = |&(block, side): &(Cell, Side)| Wall::new(block, side);
        let mut decoys = vec![false; Wall::new(width * height, 0).0 as usize];
        for line in &lines {
            let stretches = line.split(|place| !self.is_outline(wall(place)));
            for length in stretches.map(<[_]>::len).filter(|&length| length > 2) {
                for _ in 0..DECOYS {
                    let other = &lines[random.index(lines.len())];
                    let first = random.index(other.len().saturating_sub(length) + 1);
                    for place in other[first..].iter().take(length) {
                        decoys[wall(place).0 as usize] = true;
                    }
                }
            }
        }
        decoys
    }
}
