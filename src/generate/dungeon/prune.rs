//! Filling in dead ends, each as far back as its junction. Most of a maze can go, so this phase
//! works on the maze itself and keeps no list of edits.

use std::sync::Arc;

use prefetch_index::prefetch_index;

use crate::generate::prelude::*;
use crate::generate::{Random, Stream};
use crate::maze::{CellBits, Maze, SparseCells};

pub(super) static FILL: Line = Line::step("then fill in dead ends", "fills in", "Cells filled in");

/// How many dead ends ahead the cache is asked for a cell.
const LOOKAHEAD: usize = 16;

#[derive(Clone)]
pub(in crate::generate) struct Pruning {
    tips: Arc<Vec<Cell>>,
    /// How many of them have been begun.
    begun: usize,
    /// The dead end to fill next.
    head: Cell,
    /// The ends and the items.
    spared: Arc<SparseCells>,
}

impl Pruning {
    /// `None` if there is nothing to fill. The order changes neither the maze nor the count of
    /// steps, so only a watched run takes the dead ends at random, which is slow on a large maze.
    pub(in crate::generate) fn new(
        cells: &[CellBits],
        furnished: &Maze,
        recipe: &Recipe,
        is_watched: bool,
    ) -> Option<Self> {
        let percent = Some(recipe.dungeon.prune).filter(|&percent| percent > 0)?;
        let items = furnished.items.iter().filter_map(|item| furnished.grid.cell(item.point));
        let spared: SparseCells = furnished.ends.into_iter().flatten().chain(items).collect();
        let mut tips = dead_ends(cells);
        tips.retain(|&cell| spared.index_of(cell).is_none());
        if is_watched || percent < 100 {
            Random::new(recipe.seed, Stream::Pruning).shuffle(&mut tips);
            tips.truncate((tips.len() as u64 * u64::from(percent)).div_ceil(100) as usize);
        }
        if !is_watched {
            tips.sort_unstable();
        }
        Some(Self { head: *tips.first()?, tips: tips.into(), begun: 1, spared: spared.into() })
    }

    /// Fills up to `left` cells, and tells how many steps are left.
    #[inline(never)]
    pub(in crate::generate) fn run(
        &mut self,
        maze: &mut MazeBuilder<impl Grid>,
        mut left: u64,
        observer: &mut impl Observer,
    ) -> (u64, Flow) {
        let (cells, tips) = (&mut maze.cells[..], &self.tips[..]);
        while left > 0 {
            left -= 1;
            let side = cells[self.head as usize].links().next().unwrap_or_default();
            let (next, _) = maze.grid.set_passage(cells, self.head, side, false);
            cells[self.head as usize] = CellBits::ROCK;
            observer.wall_changed(self.head, next);
            observer.mark(self.head, Mark::PLACED);
            observer.step(&FILL, self.head);

            self.head = next;
            while !cells[self.head as usize].is_dead_end()
                || self.spared.index_of(self.head).is_some()
            {
                let Some(&tip) = tips.get(self.begun) else { return (left, Flow::Done) };
                (self.head, self.begun) = (tip, self.begun + 1);
                if let Some(&later) = tips.get(self.begun + LOOKAHEAD) {
                    prefetch_index(&*cells, later as usize);
                }
            }
        }
        (0, Flow::Continue)
    }
}

/// Each cell is stored and then counted or not, since a branch would often mispredict.
fn dead_ends(cells: &[CellBits]) -> Vec<Cell> {
    let count = cells.iter().filter(|bits| bits.is_dead_end()).count();
    let (mut found, mut length) = (vec![0; count + 1], 0);
    for (cell, bits) in (0..).zip(cells) {
        found[length] = cell;
        length += usize::from(bits.is_dead_end());
    }
    found.truncate(count);
    found
}
