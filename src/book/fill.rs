//! Filling a section with new puzzles. Flags, presets, plans and the editor all come here.

use std::collections::BTreeSet;
use std::iter::zip;

use super::fit::Place;
use super::pages::{check_count, check_grids, check_per_page};
use super::puzzle::{fingerprint, first_new, is_trivial};
use super::{Puzzle, Section, fit, name};
use crate::appearance::WallStyle;
use crate::error::{Result, bail};
use crate::export::print::PageLayout;
use crate::generate::CheckedRecipe;
use crate::job::Progress;
use crate::maze::options::{GivenOptions, SIZE};
use crate::maze::{Grid, Level, Mask, Recipe, Shape};
use crate::parallel;

/// Of a puzzle that has no level.
const USUAL_CELLS: f64 = 432.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mix {
    /// Puzzles take turns through each mask on each shape. With no shape they are of squares.
    pub(crate) shapes: Vec<Shape>,
    /// `None` is the plain rectangle, which is also what an empty list gives.
    pub(crate) masks: Vec<Option<Mask>>,
    /// The levels of the first puzzle and of the last. Without them, puzzles are as they are carved.
    pub(crate) levels: Option<[u8; 2]>,
    /// Puzzles take turns through these too. With none, they are of lines.
    pub(crate) styles: Vec<WallStyle>,
    /// For those of squares.
    pub(crate) weave: u8,
}

impl Default for Mix {
    fn default() -> Self {
        let (shapes, masks, styles) = (vec![Shape::Square], vec![None], vec![WallStyle::Lines]);
        Self { shapes, masks, levels: Some(Self::USUAL_LEVELS), styles, weave: 0 }
    }
}

impl Mix {
    pub(crate) const USUAL_LEVELS: [u8; 2] = [3, 6];

    /// A level, or a range as in `2 to 5` or `easy-to-hard`.
    pub(crate) fn parse_levels(text: &str) -> Result<[u8; 2]> {
        let lower = text.to_lowercase();
        let parted = ["-to-", "to", "..", "-"].iter().find_map(|word| lower.split_once(word));
        let (first, last) = parted.unwrap_or((text, text));
        let [Level(first), Level(last)] = [first.parse()?, last.parse()?];
        if first > last {
            bail!("of two levels the lower one comes first, unlike in {first} to {last}");
        }
        Ok([first, last])
    }

    /// Of the puzzle with this index among so many. Each level gets as many.
    fn level(&self, index: u32, count: u32) -> Option<Level> {
        let [first, last] = self.levels?.map(u32::from);
        let levels = last.saturating_sub(first) + 1;
        let rise = if count < levels {
            index * (levels - 1) / (count - 1).max(1)
        } else {
            index * levels / count
        };
        Some(Level((first + rise) as u8))
    }
}

/// What the command line can ask of new puzzles, beyond their section's mix.
#[derive(Clone, Debug)]
pub(crate) struct FillOptions {
    pub(crate) count: u32,
    /// Every puzzle starts from this, and their seeds are in a row from its seed.
    pub(crate) recipe: Recipe,
    pub(crate) given: GivenOptions,
}

impl FillOptions {
    /// `kind` with the given options, and whether it is turned. Its default size comes from its
    /// level, its mask and its place.
    fn settled(&self, kind: &Recipe, place: Place, has_pictures: bool) -> Result<(Recipe, bool)> {
        let words = kind.mask.as_ref().and_then(|mask| Mask::words_in(mask.name()));
        let words = words.filter(|_| !kind.reveals && !self.given.has(SIZE));
        let (sized, is_turned) = if let Some(words) = words {
            name::fitted(kind, words, place)?
        } else {
            let [cells, fewest] = kind.grid_cells_for(kind.level.map_or(USUAL_CELLS, Level::cells));
            let place = if has_pictures { place.between_pictures() } else { place };
            (place.sized(kind, cells, fewest), false)
        };
        let mut defaults = GivenOptions::default();
        defaults.add(SIZE, &sized.size_flag())?;
        Ok((defaults.and(&self.given).settle(sized, |_, _| (0, 0)), is_turned))
    }
}

impl Section {
    /// Makes `count` new puzzles, which rise through its levels. Of the old ones, those that were
    /// made by hand stay.
    pub(crate) fn fill(
        &mut self,
        count: u32,
        seed: u64,
        layout: &PageLayout,
        progress: &Progress,
    ) -> Result<()> {
        let (recipe, given) = (Recipe::new(1, 1).seed(seed), GivenOptions::default());
        self.fill_with(&FillOptions { count, recipe, given }, layout, progress).map(drop)
    }

    /// Adds one puzzle in the shape of a mask, or one whose solution `reveals` it.
    pub(crate) fn add(
        &mut self,
        (mask, reveals): (Mask, bool),
        seed: u64,
        layout: &PageLayout,
        progress: &Progress,
    ) -> Result<()> {
        let levels = self.mix.levels.filter(|_| !reveals).map(|[_, last]| [last; 2]);
        let mix = Mix { masks: vec![Some(mask)], levels, ..Mix::default() };
        let mut single = Self { mix, puzzles: Vec::new(), ..self.clone() };
        let recipe = Recipe { reveals, ..Recipe::new(1, 1).seed(seed) };
        single.fill_with(
            &FillOptions { count: 1, recipe, given: GivenOptions::default() },
            layout,
            progress,
        )?;
        self.puzzles.extend(single.puzzles.into_iter().map(|it| Puzzle { is_kept: true, ..it }));
        Ok(())
    }

    /// As [`Self::fill`], after checking every new puzzle. Gives a note for the user, if there is one.
    pub(crate) fn fill_with(
        &mut self,
        options: &FillOptions,
        layout: &PageLayout,
        progress: &Progress,
    ) -> Result<Option<String>> {
        check_count(options.count as usize)?;
        layout.page.check().and(check_per_page(self.per_page))?;
        for mask in &mut self.mix.masks {
            *mask = mask.take().map(Mask::trimmed);
        }
        let (mix, count) = (&self.mix, options.count);
        let kinds = fit::kinds(&options.recipe, &mix.shapes, &mix.masks);
        let style =
            |index: usize| mix.styles.iter().cycle().nth(index).copied().unwrap_or_default();
        let recipe = |(index, kind): (u32, &Recipe)| {
            let weave = if kind.shape == Shape::Square && !kind.reveals { mix.weave } else { 0 };
            let kind = Recipe { level: mix.level(index, count), weave, ..kind.clone() };
            let seed = options.recipe.seed.wrapping_add(index.into());
            let place = Place::new(layout, self, style(index as usize));
            let (settled, is_turned) = options.settled(&kind, place, self.has_pictures())?;
            Ok((if mix.weave > 0 { settled.weave(weave) } else { settled }.seed(seed), is_turned))
        };
        let (recipes, turns): (Vec<_>, Vec<_>) =
            zip(0..count, kinds.iter().cycle()).map(recipe).collect::<Result<_>>()?;
        let grids = recipes.iter().map(Recipe::check).collect::<Result<Vec<_>>>()?;
        check_grids(&grids)?;

        let (mut puzzles, mut given, mut note) = (Vec::new(), BTreeSet::new(), None);
        let mut spare_seed = options.recipe.seed.wrapping_add(count.into());
        let largest = grids.iter().map(|grid| grid.cell_count() as usize).max().unwrap_or(1);
        let quiet = &progress.quiet();
        for round in recipes.chunks(parallel::mazes_at_once(largest)) {
            progress.report(puzzles.len() as u64, count.into())?;
            let results = parallel::map(round.len(), quiet, |index, progress| {
                let checked = CheckedRecipe::new(round[index].clone())?;
                let note = checked.note();
                checked.generate(progress).map(|maze| (is_trivial(&maze), maze, note))
            });
            for (recipe, result) in zip(round, results) {
                let (is_trivial, mut maze, own_note) = result?;
                if is_trivial || given.contains(&fingerprint(&maze)) {
                    maze = first_new(&recipe.clone().seed(spare_seed), &given, quiet)?;
                    spare_seed = maze.recipe.as_ref().map_or(0, |it| it.seed.wrapping_add(1));
                }
                given.insert(fingerprint(&maze));
                note = note.or(own_note.map(|it| format!("in puzzle {}, {it}", puzzles.len() + 1)));
                let (style, is_turned) = (style(puzzles.len()), turns[puzzles.len()]);
                puzzles.push(Puzzle { style, is_turned, ..Puzzle::labelled(maze) });
            }
        }
        for (place, old) in self.puzzles.drain(..).enumerate().filter(|(_, old)| old.is_kept) {
            puzzles.insert(place.min(puzzles.len()), old);
        }
        self.puzzles = puzzles;
        Ok(note)
    }
}
