//! A recipe that has been checked, with its grid laid out.

use super::{Recipe, bridges, ends, is_slow_walk, layout, reveal, weave};
use crate::algorithm::{Machine, run_sampled};
use crate::error::{Error, Result, bail};
use crate::job::Progress;
use crate::maze::{AnyGrid, End, Mask, Maze, Shape, options};
use crate::names::counted;

/// A checked recipe with its grid laid out. Generating from it cannot fail.
#[derive(Clone, Debug)]
pub(crate) struct CheckedRecipe {
    pub(crate) recipe: Recipe,
    /// Walled in everywhere, and solid outside the mask. It carries the recipe.
    pub(crate) blank: Maze,
    bridges: u32,
}

impl Recipe {
    /// Why the algorithm cannot run on this shape or mask, if it cannot.
    pub(crate) fn misfit(&self) -> Option<String> {
        let obstacle = match self.shape {
            _ if !self.generator().needs_rows => return None,
            Shape::Square if self.weave > 0 => "a weave".to_owned(),
            Shape::Square => self.mask.as_ref().map(|_| "a mask".to_owned())?,
            shape => format!("the {shape} shape"),
        };
        let algorithm = self.algorithm;
        Some(format!("{algorithm} works on whole rows of squares, so it cannot take {obstacle}"))
    }

    /// Makes every check that takes no memory, and gives the grid.
    pub(crate) fn check(&self) -> Result<AnyGrid> {
        let grid = AnyGrid::new(self.woven_shape(), self.width, self.height)?;
        if self.reveals {
            reveal::check(self)?;
        }
        options::ALL.iter().try_for_each(|option| option.check(self))?;
        if !self.drawn_rooms.is_empty() && self.layout_about().is_none() {
            bail!("a room that is drawn by hand needs rooms, in the layout rooms or caves");
        }
        if let Some(room) = self
            .drawn_rooms
            .iter()
            .find(|it| it.size()[0] > self.width || it.size()[1] > self.height)
        {
            let [width, height] = room.size();
            bail!("{} is {width}x{height}, and does not fit into {}", room.name, self.size_flag());
        }
        grid.check_corridor(self.corridor)?;
        self.movement.check(grid.shape())?;
        if self.shape == Shape::Circle && self.mask.is_some() {
            bail!("a mask fits square, hex and triangle grids, not the circle shape");
        }
        self.misfit().map_or(Ok(grid), |reason| Err(Error::Invalid(reason)))
    }

    /// Checks it, and generates its maze.
    pub(crate) fn make(&self, progress: &Progress) -> Result<Maze> {
        CheckedRecipe::new(self.clone())?.generate(progress)
    }
}

impl CheckedRecipe {
    pub(crate) fn new(recipe: Recipe) -> Result<Self> {
        recipe.check()?;
        let mut blank = Maze::closed(AnyGrid::new(recipe.shape, recipe.width, recipe.height)?);
        let mut bridges = 0;
        if recipe.reveals {
            reveal::check_picture(&recipe)?;
        } else if let Some(mask) = &recipe.mask {
            mask.cut(&mut blank)?;
            bridges = bridges::join_islands(&mut blank, &recipe);
        }
        if recipe.weave > 0 {
            blank.weave(weave::choose(&blank, &recipe))?;
        }
        (blank.corridor, blank.recipe) = (recipe.corridor, Some(recipe.clone()));
        for (end, point) in End::BOTH.into_iter().zip(recipe.fixed_ends) {
            point.map(|point| blank.cell_for(end, point)).transpose()?;
        }
        Ok(Self { recipe, blank, bridges })
    }

    /// What the user should be told about how the recipe was carried out.
    pub(crate) fn note(&self) -> Option<String> {
        let is_words = self.recipe.mask.as_ref().is_some_and(Mask::is_words);
        let (islands, bridges) = (self.bridges + 1, counted(self.bridges, "bridge"));
        (islands > 1 && !is_words).then(|| {
            format!("the mask falls into {islands} islands, which are joined by {bridges}")
        })
    }

    /// The grid with no inner wall, and the recipe's kind of ends.
    pub(crate) fn open_room(self) -> Maze {
        let mut room = Maze { recipe: None, ..self.blank };
        room.open_all();
        ends::place(&mut room, &self.recipe);
        Maze { movement: self.recipe.movement, ..room }
    }

    pub(crate) fn machine(mut self) -> Box<dyn Machine<Maze>> {
        if self.recipe.reveals {
            let planned = reveal::plan(&self.recipe).expect("the check has tried this picture");
            ends::put(&mut self.blank, &self.recipe, ends::of_plan(&planned));
            self.blank.cells = planned.cells;
        }
        layout::machine(&self).unwrap_or_else(|| (self.recipe.generator().machine)(self))
    }

    pub(crate) fn generate(self, progress: &Progress) -> Result<Maze> {
        self.generate_watching(progress, || ())
    }

    /// As [`Self::generate`], and calls `when_slow` once if a random walk takes very long.
    pub(crate) fn generate_watching(
        self,
        progress: &Progress,
        when_slow: impl FnOnce(),
    ) -> Result<Maze> {
        let (cells, mut when_slow) = (self.blank.cells.len(), Some(when_slow));
        let sample = |_: &dyn Machine<Maze>, steps| {
            if let Some(tell) = when_slow.take_if(|_| is_slow_walk(steps, cells)) {
                tell();
            }
            u64::MAX
        };
        Ok(run_sampled(self.machine(), progress, sample)?.1)
    }
}
