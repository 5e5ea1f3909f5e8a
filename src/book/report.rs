//! A book in figures, as `book --json` prints them.

use serde::Serialize;

use super::Book;
use crate::difficulty::rate;
use crate::error::Result;
use crate::job::Progress;

#[derive(Serialize)]
pub(crate) struct Report {
    pages: usize,
    puzzles: Vec<PuzzleReport>,
}

#[derive(Serialize)]
struct PuzzleReport {
    level: Option<u8>,
    cells: usize,
    moves: Option<usize>,
    score: Option<f64>,
    corridor_mm: f64,
}

impl Book {
    pub(crate) fn report(&self, progress: &Progress) -> Result<Report> {
        let pages = self.checked_pages()?;
        let corridors = self.corridors(&pages, progress)?;
        let puzzles = self.puzzles().zip(corridors).map(|((_, puzzle), corridor)| {
            let path = puzzle.maze.shortest_path();
            PuzzleReport {
                level: puzzle.recipe().and_then(|recipe| recipe.level).map(|level| level.0),
                cells: puzzle.maze.points().count(),
                moves: path.as_ref().map(|path| path.len() - 1),
                score: path.map(|path| rate(&puzzle.maze, &path).score),
                corridor_mm: (corridor * 100.0).floor() / 100.0,
            }
        });
        Ok(Report { pages: pages.len(), puzzles: puzzles.collect() })
    }
}
