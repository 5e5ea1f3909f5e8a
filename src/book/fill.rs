//! Filling a section with new puzzles. Flags, presets, plans and the editor all come here.

use std::iter::zip;
use std::ops::RangeInclusive;

use super::pages::{check_count, check_grids, check_per_page};
use super::puzzle::{RANK, is_trivial, rerolled};
use super::{Puzzle, Section, fit};
use crate::difficulty::{Batch, Difficulty};
use crate::error::{Result, bail};
use crate::export::print::{Area, PageSize};
use crate::generate::CheckedRecipe;
use crate::job::Progress;
use crate::maze::options::{GivenOptions, SIZE};
use crate::maze::{Mask, Maze, Recipe, Shape};

/// The cells of a puzzle at each level.
const CELLS: [f64; 10] = [30.0, 48.0, 80.0, 130.0, 200.0, 320.0, 500.0, 800.0, 1300.0, 2000.0];
/// The levels of easy, medium and hard, which have 48, 432 and 1452 cells.
const NAMED_LEVELS: [f64; 3] = [2.0, 6.0 + 112.0 / 180.0, 9.0 + 152.0 / 700.0];
/// About how much of its grid a mask covers.
const COVERAGE: f64 = 0.65;
/// With fewer cells, a built-in outline and a picture cannot be made out.
const FEWEST_FOR_OUTLINE: f64 = 120.0;
const FEWEST_FOR_PICTURE: f64 = 320.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mix {
    /// Puzzles take turns through each mask on each shape. With no shape they are of squares.
    pub(crate) shapes: Vec<Shape>,
    /// `None` is the plain rectangle, which is also what an empty list gives.
    pub(crate) masks: Vec<Option<Mask>>,
    /// The levels of the first puzzle and of the last.
    pub(crate) levels: [u8; 2],
}

impl Default for Mix {
    fn default() -> Self {
        Self { shapes: vec![Shape::Square], masks: vec![None], levels: [3, 6] }
    }
}

impl Mix {
    pub(crate) const LEVELS: RangeInclusive<u8> = 1..=CELLS.len() as u8;

    pub(super) fn check_levels([first, last]: [u8; 2]) -> Result<[u8; 2]> {
        if !(Self::LEVELS.contains(&first) && Self::LEVELS.contains(&last) && first <= last) {
            bail!(
                "levels run from 1 to {}, and the lower one comes first, unlike in {first} to {last}",
                CELLS.len()
            );
        }
        Ok([first, last])
    }
}

/// How hard new puzzles are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grading {
    /// Rising through the levels of the section's mix.
    Levels,
    /// Of medium size, from seeds in a row.
    Any,
    All(Difficulty),
    EasyToHard,
}

/// What the command line can ask of new puzzles, beyond their section's mix.
#[derive(Clone, Debug)]
pub(crate) struct FillOptions {
    pub(crate) count: u32,
    /// Every puzzle starts from this, and the seeds from its seed.
    pub(crate) recipe: Recipe,
    pub(crate) given: GivenOptions,
    pub(crate) grading: Grading,
}

/// How hard one puzzle is.
struct PuzzleGrade {
    level: f64,
    /// See [`Difficulty::rank`].
    rank: Option<f64>,
    label: String,
}

impl FillOptions {
    fn grade(&self, index: u32, [first, last]: [u8; 2]) -> PuzzleGrade {
        let share = f64::from(index) / f64::from((self.count - 1).max(1));
        let named = |rank: f64| PuzzleGrade {
            level: interpolate(&NAMED_LEVELS, 2.0 * rank),
            rank: Some(rank),
            label: ["Easy ★☆☆", "Medium ★★☆", "Hard ★★★"][((rank * 3.0) as usize).min(2)].into(),
        };
        match self.grading {
            Grading::Levels => {
                let level = interpolate(&[first.into(), last.into()], share);
                PuzzleGrade { level, rank: Some(RANK), label: format!("Level {}", level.round()) }
            }
            Grading::Any => {
                PuzzleGrade { level: NAMED_LEVELS[1], rank: None, label: String::new() }
            }
            Grading::All(difficulty) => named(difficulty.rank()),
            Grading::EasyToHard => named(share),
        }
    }

    /// `kind` with the given options. Its default size comes from the level, the room and the mask.
    fn settled(&self, kind: &Recipe, level: f64, room: Area) -> Result<Recipe> {
        let cells = interpolate(&CELLS, level - 1.0);
        let (cells, fewest) = match &kind.mask {
            None => (cells, CELLS[0]),
            Some(Mask::BuiltIn(_)) => (cells / COVERAGE, FEWEST_FOR_OUTLINE),
            Some(mask) => (cells / COVERAGE, FEWEST_FOR_PICTURE * fit::elongation(mask)),
        };
        let (sized, mut defaults) =
            (fit::sized(kind, cells, fewest, room), GivenOptions::default());
        defaults.add(SIZE, &sized.size_flag())?;
        Ok(defaults.and(&self.given).settle(sized, |_, _| (0, 0)))
    }
}

/// The value at an index that may lie between two of `values`.
fn interpolate(values: &[f64], index: f64) -> f64 {
    let [below, above] = [index.floor(), index.ceil()].map(|index| values[index as usize]);
    below + (above - below) * index.fract()
}

impl Section {
    /// Replaces its puzzles with `count` new ones, which rise through its levels.
    pub(crate) fn fill(
        &mut self,
        count: u32,
        seed: u64,
        page: PageSize,
        progress: &Progress,
    ) -> Result<()> {
        let (recipe, grading) = (Recipe::new(1, 1).seed(seed), Grading::Levels);
        let options = FillOptions { count, recipe, given: GivenOptions::default(), grading };
        self.fill_with(&options, page, progress).map(drop)
    }

    /// Replaces its puzzles, after checking every new one. Gives a note for the user, if there is one.
    pub(crate) fn fill_with(
        &mut self,
        options: &FillOptions,
        page: PageSize,
        progress: &Progress,
    ) -> Result<Option<String>> {
        check_count(options.count as usize)?;
        let levels = Mix::check_levels(self.mix.levels)?;
        let room = fit::room(page.check()?, check_per_page(self.per_page)?);
        let grades: Vec<_> = (0..options.count).map(|index| options.grade(index, levels)).collect();
        for mask in &mut self.mix.masks {
            *mask = mask.take().map(Mask::trimmed);
        }
        let kinds = fit::kinds(&options.recipe, &self.mix.shapes, &self.mix.masks);
        let recipes = zip(&grades, kinds.iter().cycle())
            .map(|(grade, kind)| options.settled(kind, grade.level, room))
            .collect::<Result<Vec<_>>>()?;
        check_grids(&recipes.iter().map(Recipe::check).collect::<Result<Vec<_>>>()?)?;

        let (mut batch, mut mazes, mut note) = (Batch::new(options.recipe.seed), Vec::new(), None);
        for (done, (recipe, grade)) in (0..).zip(recipes.iter().zip(&grades)) {
            progress.report(done, options.count.into())?;
            let checked =
                CheckedRecipe::new(batch.next_new(recipe, grade.rank, &progress.quiet())?)?;
            note = note.or_else(|| Some(format!("in puzzle {}, {}", done + 1, checked.note()?)));
            mazes.push(checked.generate(&progress.quiet())?);
        }
        replace_trivial(&mut mazes, &progress.quiet())?;
        let labels = grades.into_iter().map(|grade| grade.label);
        self.puzzles = zip(mazes, labels).map(|(maze, label)| Puzzle::new(maze, label)).collect();
        Ok(note)
    }
}

/// A trivial maze stays only where its size has no better one left.
fn replace_trivial(mazes: &mut [Maze], progress: &Progress) -> Result<()> {
    for index in 0..mazes.len() {
        let Some(recipe) = mazes[index].recipe.as_ref().filter(|_| is_trivial(&mazes[index]))
        else {
            continue;
        };
        let new = rerolled(recipe, recipe.seed, progress)?;
        if !is_trivial(&new) && mazes.iter().all(|maze| maze.cells != new.cells) {
            mazes[index] = new;
        }
    }
    Ok(())
}
