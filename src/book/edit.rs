//! Changes to one puzzle, which leave every other as it is. Puzzles are counted from 0 through the book.

use std::sync::Arc;

use super::pages::check_grids;
use super::puzzle::{fingerprint, first_new};
use super::{Book, Puzzle};
use crate::error::{Result, bail};
use crate::job::Progress;
use crate::maze::Recipe;

impl Book {
    /// The index of a section's first puzzle. For an empty section, that of the next puzzle.
    pub(crate) fn first_puzzle(&self, section: usize) -> usize {
        self.sections[..section].iter().map(|section| section.puzzles.len()).sum()
    }

    /// A puzzle's section, and its place within that section.
    pub(super) fn locate(&self, puzzle: usize) -> (usize, usize) {
        let section =
            (0..self.sections.len()).rfind(|&section| self.first_puzzle(section) <= puzzle);
        let section = section.unwrap_or_default();
        (section, puzzle - self.first_puzzle(section))
    }

    pub(crate) fn puzzle_mut(&mut self, puzzle: usize) -> Option<&mut Puzzle> {
        let (section, place) = self.locate(puzzle);
        self.sections.get_mut(section)?.puzzles.get_mut(place)
    }

    /// Gives a puzzle the maze of another recipe. A label that the user wrote stays.
    pub(crate) fn remake(
        &mut self,
        puzzle: usize,
        recipe: Recipe,
        progress: &Progress,
    ) -> Result<()> {
        check_grids(&[recipe.check()?])?;
        let Some(old) = self.puzzle_mut(puzzle) else { return Ok(()) };
        if old.label == Puzzle::label_for(old.recipe()) {
            old.label = Puzzle::label_for(Some(&recipe));
        }
        (old.maze, old.is_kept) = (Arc::new(recipe.make(progress)?), true);
        Ok(())
    }

    pub(crate) fn remove(&mut self, puzzle: usize) -> Puzzle {
        let (section, place) = self.locate(puzzle);
        self.sections[section].puzzles.remove(place)
    }

    /// Moves a puzzle by one place, or from the edge of its section into the next. Gives its new index.
    pub(crate) fn shift(&mut self, puzzle: usize, is_later: bool) -> usize {
        let (section, place) = self.locate(puzzle);
        let (moved, count) = (self.remove(puzzle), self.sections[section].puzzles.len());
        let (section, place) = match is_later {
            true if place < count => (section, place + 1),
            true if section + 1 < self.sections.len() => (section + 1, 0),
            false if place > 0 => (section, place - 1),
            false if section > 0 => (section - 1, self.sections[section - 1].puzzles.len()),
            _ => (section, place),
        };
        self.sections[section].puzzles.insert(place, moved);
        self.first_puzzle(section) + place
    }

    pub(crate) fn reroll(&mut self, puzzle: usize, seed: u64, progress: &Progress) -> Result<()> {
        let (section, place) = self.locate(puzzle);
        let old = &mut self.sections[section].puzzles[place];
        let Some(recipe) = old.recipe() else {
            bail!("puzzle {} was drawn or opened, so it has no seed to change", puzzle + 1);
        };
        let given = [fingerprint(&old.maze)].into();
        old.maze = Arc::new(first_new(&recipe.clone().seed(seed), &given, progress)?);
        Ok(())
    }
}
