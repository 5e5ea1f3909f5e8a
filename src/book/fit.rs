//! Fitting a puzzle of about so many cells to its place on the page.

use super::Section;
use crate::appearance::WallStyle;
use crate::export::picture::narrowest_way;
use crate::export::print::{
    ARROW, Area, NARROWEST_CORRIDOR, PICTURE, PageArea, PageLayout, PageSize, corridor, usual_room,
};
use crate::maze::{AnyGrid, Mask, Recipe, Shape};

const FEWEST_CELLS: f64 = 30.0;
const SPARE: f64 = 1.15;

/// Roughly the area that a maze gets on a page of `per_page` puzzles.
pub(super) fn room(page: PageSize, per_page: u32) -> Area {
    usual_room(PageArea::bound(page, 1, 0.0).body.split(per_page)[0])
}

/// Where a new puzzle will stand, and what its readers need.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) room: Area,
    style: WallStyle,
    wall: Option<f64>,
    narrowest: f64,
    /// Corridors are planned so many times as wide, to leave room for arrows at the sides.
    spare: f64,
}

impl Place {
    pub(super) fn new(layout: &PageLayout, section: &Section, style: WallStyle) -> Self {
        let (wall, narrowest) = (layout.wall.map(f64::from), layout.readers.narrowest_corridor());
        Self { room: room(layout.page, section.per_page), style, wall, narrowest, spare: SPARE }
    }

    /// For lines and a pencil.
    pub(super) fn plain(room: Area) -> Self {
        Self {
            room,
            style: WallStyle::Lines,
            wall: None,
            narrowest: NARROWEST_CORRIDOR,
            spare: SPARE,
        }
    }

    pub(super) fn is_for_children(self) -> bool {
        self.narrowest > NARROWEST_CORRIDOR
    }

    /// The arrows of words are at their two sides, and not above and below.
    pub(super) fn for_words(self, is_turned: bool) -> Self {
        let arrow = 1.1 * ARROW * self.room.shorter_side();
        let room =
            if is_turned { self.room.turned() } else { self.room.inset(arrow, -0.7 * arrow) };
        Self { room, spare: 1.0, ..self }
    }

    /// With a picture above the maze and one below it.
    pub(super) fn between_pictures(self) -> Self {
        Self { room: self.room.inset(0.0, (PICTURE[1] + 0.02) * self.room.shorter_side()), ..self }
    }

    pub(super) fn is_roomy(self, kind: &Recipe, (width, height): (u32, u32)) -> bool {
        let shape = kind.woven_shape();
        let way = self.style.passage_width(shape).unwrap_or(narrowest_way(shape));
        AnyGrid::new(kind.shape, width, height).is_ok_and(|grid| {
            let pitch = self.room.pitch(&grid) * (way / narrowest_way(shape));
            let own = self.wall.map(|wall| pitch * narrowest_way(shape) - wall);
            own.unwrap_or(corridor(shape, pitch)) >= self.narrowest * self.spare
        })
    }

    /// `kind` with about `cells`, or with as few as `fewest` if its corridors would be too narrow.
    pub(super) fn sized(self, kind: &Recipe, cells: f64, fewest: f64) -> Recipe {
        let mut cells = cells.max(fewest).max(kind.fewest_cells());
        // A crayon needs its room more than an outline needs its cells.
        let fewest = if self.is_for_children() { FEWEST_CELLS } else { fewest };
        loop {
            let (width, height) = shaped(kind, cells, self.room);
            if cells <= fewest.max(kind.fewest_cells()) || self.is_roomy(kind, (width, height)) {
                return Recipe { width, height, ..kind.clone() };
            }
            cells *= 0.97;
        }
    }
}

/// Each mask on each shape. A circle takes no mask, so among other shapes it goes without.
pub(super) fn kinds(base: &Recipe, shapes: &[Shape], masks: &[Option<Mask>]) -> Vec<Recipe> {
    let shapes = if shapes.is_empty() { &[base.shape] } else { shapes };
    let masks = if masks.is_empty() { &[None] } else { masks };
    let mixed = shapes.iter().any(|&shape| shape != Shape::Circle);
    let kind = |mask: &Option<Mask>, shape| {
        let mask = mask.clone().filter(|_| !mixed || shape != Shape::Circle);
        Recipe { shape, reveals: base.reveals && mask.is_some(), mask, ..base.clone() }
    };
    masks.iter().flat_map(|mask| shapes.iter().map(move |&shape| kind(mask, shape))).collect()
}

/// In the proportion of the mask, or else of the room.
fn shaped(kind: &Recipe, cells: f64, room: Area) -> (u32, u32) {
    let proportion = kind.mask.as_ref().map_or(room.width / room.height, Mask::proportion);
    kind.shape.fitting_size(proportion, cells)
}
