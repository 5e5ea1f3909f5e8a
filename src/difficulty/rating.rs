//! The formula, which `docs/printing.md` explains.

use std::cmp::Ordering;
use std::collections::VecDeque;

use crate::error::Result;
use crate::job::Progress;
use crate::maze::{AnyMoves, Cell, Grid, Maze, Moves};

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub(crate) struct Rating {
    /// Cells of the solution that offer another way on.
    pub(crate) decisions: u32,
    /// The ways on that are not the solution.
    pub(crate) wrong_turns: u32,
    /// In moves from the solution.
    pub(crate) deepest_wrong_turn: u32,
    /// A whole number. It grows with the size of the maze, and has no upper end.
    pub(crate) score: f64,
}

struct WrongTurn {
    /// How tempting it is: people head for the goal.
    lure: f32,
    depth: u32,
}

/// `path` is the maze's shortest walk. It takes time in proportion to the cells.
pub(crate) fn rate(maze: &Maze, path: &[Cell]) -> Rating {
    rate_watched(maze, path, &Progress::default()).unwrap_or_default()
}

pub(crate) fn rate_watched(maze: &Maze, path: &[Cell], progress: &Progress) -> Result<Rating> {
    let Some(&goal) = path.last() else { return Ok(Rating::default()) };
    let closed = maze.locked_sides(&maze.keys_along(path), None);
    let moves = maze.moves(&closed);
    let seen = vec![false; maze.cells.len()];
    let mut flood = Flood { moves, seen, queue: VecDeque::new(), done: 0, progress };
    // A walk that fetches keys passes some cells twice.
    let mut on_path = 0.0;
    for &cell in path {
        on_path += f64::from(!std::mem::replace(&mut flood.seen[cell as usize], true));
    }
    let (mut turns, mut decisions) = (Vec::new(), 0);
    for step in path.windows(2) {
        let before = turns.len();
        for (wrong, _) in moves.neighbours(step[0]) {
            if flood.offer(wrong, turns.len() as u32, 1) {
                let to_goal = |cell| maze.grid.estimate(cell, goal);
                let lure = match to_goal(wrong).cmp(&to_goal(step[1])) {
                    Ordering::Less => 1.5,
                    Ordering::Equal => 1.0,
                    Ordering::Greater => 0.5,
                };
                turns.push(WrongTurn { lure, depth: 1 });
            }
        }
        decisions += u32::from(turns.len() > before);
    }
    let in_play = on_path + flood.run(|turn, depth| turns[turn as usize].depth = depth)?;
    // Nobody gets lost in what lies behind the goal.
    for (behind, _) in moves.neighbours(goal) {
        flood.offer(behind, 0, 1);
    }
    let share_in_play = in_play / (in_play + flood.run(|_, _| {})?);
    let astray: f64 = turns.iter().map(|turn| f64::from(turn.lure) * f64::from(turn.depth)).sum();
    Ok(Rating {
        decisions,
        wrong_turns: turns.len() as u32,
        deepest_wrong_turn: turns.iter().map(|turn| turn.depth).max().unwrap_or(0),
        score: (((path.len() - 1) as f64 + astray) * share_in_play).round(),
    })
}

/// Spreads from all wrong turns at once, so that with loops a cell counts for the nearest.
struct Flood<'a> {
    moves: AnyMoves<'a>,
    seen: Vec<bool>,
    /// A cell, its wrong turn, and its depth.
    queue: VecDeque<(Cell, u32, u32)>,
    done: u64,
    progress: &'a Progress,
}

impl Flood<'_> {
    /// Tells whether the cell is new.
    fn offer(&mut self, cell: Cell, turn: u32, depth: u32) -> bool {
        let new = !std::mem::replace(&mut self.seen[cell as usize], true);
        self.queue.extend(new.then_some((cell, turn, depth)));
        new
    }

    /// Tells each cell's wrong turn and depth, shallowest first, and counts the cells.
    fn run(&mut self, mut visit: impl FnMut(u32, u32)) -> Result<f64> {
        let before = self.done;
        while let Some((cell, turn, depth)) = self.queue.pop_front() {
            self.done += 1;
            if self.done.is_multiple_of(1 << 16) {
                self.progress.report(self.done, self.seen.len() as u64)?;
            }
            visit(turn, depth);
            let moves = self.moves;
            for (next, _) in moves.neighbours(cell) {
                self.offer(next, turn, depth + 1);
            }
        }
        Ok((self.done - before) as f64)
    }
}
