//! Which puzzles a book holds: the shape, mask, size and level of each.

use super::area::Area;
use super::figure::{NARROWEST_CORRIDOR, corridor};
use super::{Book, Grading};
use crate::difficulty::Difficulty;
use crate::error::Result;
use crate::formats::Format;
use crate::maze::{AnyGrid, Mask, Recipe, Shape};
use crate::names::Named;

/// The cells of an easy, a medium and a hard puzzle: 6x8, 18x24 and about 33x44 on A4.
const CELLS: [f64; 3] = [48.0, 432.0, 1452.0];
/// With fewer, a mask's outline cannot be made out.
const FEWEST_MASKED_CELLS: f64 = 225.0;
/// A circle has about this many cells for the square of its rings.
const CIRCLE_DENSITY: f64 = 2.9;

pub(super) struct Puzzle {
    /// All but its seed.
    pub(super) recipe: Recipe,
    /// See [`Difficulty::rank`].
    pub(super) rank: Option<f64>,
}

impl Puzzle {
    pub(super) fn level(&self) -> Option<Difficulty> {
        let last = Difficulty::ALL.len() - 1;
        self.rank.map(|rank| Difficulty::ALL[((rank * (last + 1) as f64) as usize).min(last)])
    }
}

impl Book {
    /// Every puzzle, checked. `room` is what one maze has on its page.
    pub(super) fn puzzles(&self, room: Area) -> Result<Vec<Puzzle>> {
        let kinds = self.kinds();
        let puzzle = |(index, kind): (u32, &Recipe)| {
            let rank = match self.grading {
                Grading::Any => None,
                Grading::All(level) => Some(level.rank()),
                Grading::EasyToHard => Some(f64::from(index) / f64::from((self.count - 1).max(1))),
            };
            let mut recipe = kind.clone();
            if !self.size_given {
                (recipe.width, recipe.height) = size_for(kind, rank.unwrap_or(0.5), room);
            }
            Format::Pdf.check_holds(&recipe.check()?)?;
            Ok(Puzzle { recipe, rank })
        };
        (0..self.count).zip(kinds.iter().cycle()).map(puzzle).collect()
    }

    /// Each mask on each shape. A circle takes no mask, so among other shapes it goes without.
    fn kinds(&self) -> Vec<Recipe> {
        let shapes = if self.shapes.is_empty() { &[self.recipe.shape] } else { &self.shapes[..] };
        let mut masks: Vec<_> = self.masks.iter().map(Some).collect();
        if masks.is_empty() {
            masks.push(self.recipe.mask.as_ref());
        }
        let mixed = shapes.iter().any(|&shape| shape != Shape::Circle);
        let kind = |mask: Option<&Mask>, shape| Recipe {
            shape,
            mask: mask.filter(|_| !mixed || shape != Shape::Circle).cloned(),
            ..self.recipe.clone()
        };
        masks
            .into_iter()
            .flat_map(|mask| shapes.iter().map(move |&shape| kind(mask, shape)))
            .collect()
    }
}

/// The size that a rank asks for, or less if the corridors would be too narrow.
fn size_for(kind: &Recipe, rank: f64, room: Area) -> (u32, u32) {
    let (from, to, share) = if rank < 0.5 { (0, 1, rank * 2.0) } else { (1, 2, rank * 2.0 - 1.0) };
    // The side grows evenly, and so the cells by its square.
    let across = CELLS[from].sqrt() * (1.0 - share) + CELLS[to].sqrt() * share;
    let (mut cells, mut fewest) = (across * across, CELLS[0]);
    if let Some(mask) = &kind.mask {
        // A long mask, such as a word, needs as many cells across as a round one.
        let elongation = mask.proportion().max(mask.proportion().recip());
        cells = (cells + FEWEST_MASKED_CELLS - CELLS[0]).max(FEWEST_MASKED_CELLS * elongation);
        fewest = FEWEST_MASKED_CELLS;
    }
    loop {
        let size = shaped(kind, cells, room);
        if cells <= fewest || is_roomy(kind.shape, size, room) {
            return size;
        }
        cells *= 0.97;
    }
}

/// About so many cells, in the proportion of the mask or else of the room.
fn shaped(kind: &Recipe, cells: f64, room: Area) -> (u32, u32) {
    if kind.shape == Shape::Circle {
        let rings = (cells / CIRCLE_DENSITY).sqrt().round() as u32;
        return (rings, rings);
    }
    let proportion = kind.mask.as_ref().map_or(room.width / room.height, Mask::proportion);
    kind.shape.fitting_size(proportion, cells)
}

fn is_roomy(shape: Shape, (width, height): (u32, u32), room: Area) -> bool {
    AnyGrid::new(shape, width, height).is_ok_and(|grid| {
        let [across, down] = grid.extent();
        let pitch = (room.width / across).min(room.height / down);
        // With something to spare, for arrows at the sides.
        corridor(shape, pitch) >= NARROWEST_CORRIDOR * 1.15
    })
}
