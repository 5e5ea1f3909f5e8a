//! The formula, which `docs/printing.md` explains.

use std::cmp::Ordering;

use crate::error::Result;
use crate::job::Progress;
use crate::maze::{Cell, Flood, Grid, Maze, Moves};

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
    if maze.has_diagonals() && !path.is_empty() {
        // A pencil follows the passages.
        let maze = maze.with_four_moves();
        return rate_watched(&maze, &maze.shortest_path().unwrap_or_default(), progress);
    }
    let Some(&goal) = path.last() else { return Ok(Rating::default()) };
    let closed = maze.locked_sides(&maze.keys_along(path), None);
    let moves = maze.moves(&closed);
    let mut flood = Flood::new(&moves);
    // A walk that fetches keys passes some cells twice.
    let mut reached: u64 = path.iter().map(|&cell| u64::from(flood.block(cell))).sum();
    let (mut turns, mut decisions) = (Vec::new(), 0);
    for step in path.windows(2) {
        let before = turns.len();
        for (wrong, _) in moves.neighbours(step[0]) {
            if flood.enter(wrong, turns.len() as u32) {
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
    // From all wrong turns at once, so that with loops a cell counts for the nearest.
    reached += turns.len() as u64;
    let mut depth = 1;
    while flood.spread(|_, turn| (turns[turn as usize].depth, reached) = (depth, reached + 1)) {
        flood.report(reached, progress)?;
        depth += 1;
    }
    let in_play = reached;
    // Nobody gets lost in what lies behind the goal.
    for (behind, _) in moves.neighbours(goal) {
        reached += u64::from(flood.enter(behind, 0));
    }
    while flood.spread(|_, _| reached += 1) {
        flood.report(reached, progress)?;
    }
    let share_in_play = in_play as f64 / reached as f64;
    let astray: f64 = turns.iter().map(|turn| f64::from(turn.lure) * f64::from(turn.depth)).sum();
    Ok(Rating {
        decisions,
        wrong_turns: turns.len() as u32,
        deepest_wrong_turn: turns.iter().map(|turn| turn.depth).max().unwrap_or(0),
        score: (((path.len() - 1) as f64 + astray) * share_in_play).round(),
    })
}
