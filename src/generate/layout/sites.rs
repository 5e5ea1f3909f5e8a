//! The shapes of rooms, and where they go.

use super::{Plan, Use};
use crate::generate::Random;
use crate::maze::{Cell, DrawnRoom, Grid, Point, Room};

/// In percent of the cells, what the rooms' bounds aim to cover, for rooms and for caves.
const COVERAGE: [u32; 2] = [50, 42];
const MOST_USUAL_SIDE: u32 = 10;
/// At each size, before a smaller one is tried.
const TRIES: u32 = 40;

pub(super) struct Site {
    pub(super) room: Room,
    /// Never empty, and all joined.
    pub(super) floor: Vec<Cell>,
}

#[derive(Clone, Copy)]
enum Outline<'a> {
    Plain,
    Round,
    Cross,
    Pillars,
    /// Without one of its quarters.
    Elbow(u32),
    /// A round one, whose corners are each cut this much more.
    Chamber([u32; 4]),
    Drawn(&'a DrawnRoom),
}

impl Outline<'_> {
    fn random(random: &mut Random, is_cave: bool) -> Self {
        match random.below(8) {
            _ if is_cave => Self::Chamber([(); 4].map(|()| random.below(4))),
            0 | 1 => Self::Round,
            2 => Self::Cross,
            3 => Self::Pillars,
            4 => Self::Elbow(random.below(4)),
            _ => Self::Plain,
        }
    }

    /// The middle row and column are always floor, unless it is drawn.
    fn has_floor(self, room: Room, Point { x, y }: Point) -> bool {
        let (x, y, Room { width, height, .. }) = (x - room.x, y - room.y, room);
        let (across, down) = (x.min(width - 1 - x), y.min(height - 1 - y));
        let quarter = u32::from(2 * x >= width) + 2 * u32::from(2 * y >= height);
        let (shorter, is_middle) =
            (width.min(height), across == (width - 1) / 2 || down == (height - 1) / 2);
        match self {
            Self::Drawn(drawn) => drawn.has_floor(x, y),
            _ if shorter < 4 || is_middle => true,
            Self::Plain => true,
            Self::Round => across + down >= shorter / 3,
            Self::Cross => across >= width / 4 || down >= height / 4,
            Self::Pillars => shorter < 5 || across % 2 == 0 || down != 1,
            Self::Elbow(missing) => quarter != missing,
            Self::Chamber(cuts) => across + down >= shorter * (1 + cuts[quarter as usize]) / 6,
        }
    }
}

impl Plan<'_> {
    /// First come the rooms of the ends that are fixed, and then those drawn by hand. `None` if an
    /// end gets no room, or there is none at all.
    pub(super) fn place_sites(&mut self) -> Option<()> {
        let recipe = self.recipe;
        let wanted = recipe.dungeon.rooms;
        let cells = self.blank.open_cells().count() as u64;
        let share = u64::from(COVERAGE[usize::from(self.is_caves())]);
        let usual = (cells * share / 100 / u64::from(wanted)).isqrt() as u32;
        let mut side = usual.clamp(2, MOST_USUAL_SIDE);
        for point in recipe.fixed_ends.into_iter().flatten() {
            if self.site_at(self.blank.grid.cell(point)?).is_none() {
                (1..=side).rev().find(|&side| self.try_side(side, Some(point)))?;
            }
        }
        for drawn in
            recipe.drawn_rooms.iter().take((wanted as usize).saturating_sub(self.sites.len()))
        {
            (0..20 * TRIES).any(|_| self.try_outline(Outline::Drawn(drawn), drawn.size(), None));
        }
        while self.sites.len() < wanted as usize && side >= 2 {
            side -= u32::from(!self.try_side(side, None));
        }
        // Chance can miss the last places.
        for corner in 0..self.blank.grid.cell_count() {
            if self.sites.len() >= wanted as usize {
                break;
            }
            let Point { x, y } = self.blank.grid.point(corner);
            self.try_room(Outline::Plain, Room { x, y, width: 2, height: 2 }, None);
        }
        self.sites.first().map(drop)
    }

    pub(super) fn site_at(&self, cell: Cell) -> Option<usize> {
        if let Use::Floor(site) = self.uses[cell as usize] { Some(site.into()) } else { None }
    }

    /// Each side is within a third of `side`, or one cell.
    fn try_side(&mut self, side: u32, holding: Option<Point>) -> bool {
        let (spread, is_cave) = ((side / 3).max(1), self.is_caves());
        (0..TRIES).any(|_| {
            let extent = [(); 2]
                .map(|()| (side - spread + self.random.below(2 * spread + 1)).max(side.min(3)));
            let outline = Outline::random(&mut self.random, is_cave);
            self.try_outline(outline, extent, holding)
        })
    }

    fn try_outline(
        &mut self,
        outline: Outline,
        [width, height]: [u32; 2],
        holding: Option<Point>,
    ) -> bool {
        let mut place = |length: u32, cells: u32, held: Option<u32>| match held {
            Some(at) => at.saturating_sub(self.random.below(length)),
            None => self.random.below(cells.saturating_sub(length) + 1),
        };
        let x = place(width, self.blank.width(), holding.map(|point| point.x));
        let y = place(height, self.blank.height(), holding.map(|point| point.y));
        self.try_room(outline, Room { x, y, width, height }, holding)
    }

    /// It needs a cell between it and any other.
    fn try_room(&mut self, outline: Outline, room: Room, holding: Option<Point>) -> bool {
        let grid = &self.blank.grid;
        let is_free =
            |point| grid.cell(point).is_some_and(|it| self.uses[it as usize] == Use::Free);
        let is_clear =
            |cell: Cell| self.uses[cell as usize] == Use::Free || self.blank.bits(cell).is_solid();
        let cells = || room.points().filter_map(|point| grid.cell(point));
        let fits = room.points().all(is_free)
            && cells().all(|cell| self.around(cell, 1).all(is_clear))
            && holding.is_none_or(|point| outline.has_floor(room, point));
        if fits {
            let floor: Vec<_> =
                cells().filter(|&it| outline.has_floor(room, grid.point(it))).collect();
            cells().for_each(|cell| self.uses[cell as usize] = Use::Barred);
            for &cell in &floor {
                self.uses[cell as usize] = Use::Floor(self.sites.len() as u16);
            }
            self.sites.push(Site { room, floor });
        }
        fits
    }
}
