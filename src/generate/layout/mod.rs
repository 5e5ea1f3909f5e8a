//! Dungeons that begin with their rooms: rooms and corridors, and caves. One is planned whole, and
//! the timeline then digs it out of the rock.

mod corridors;
mod digging;
mod mission;
mod sites;

use corridors::Corridor;
use digging::Digging;
use mission::Mission;
use sites::Site;

use super::{CheckedRecipe, Random, Stream, terrain};
use crate::algorithm::{About, Line, Machine};
use crate::maze::{Cell, CellBits, Grid, Layout, Maze, Point, Recipe};

static ROOM: Line = Line::step("put each room where it fits", "digs a room at", "Rooms");
static CORRIDOR: Line = Line::step(
    "join near rooms by short corridors, with loops to spare",
    "digs the corridor at",
    "Corridor cells",
);
static CHAMBER: Line =
    Line::step("hollow out each chamber", "hollows out a chamber at", "Chambers");
static TUNNEL: Line =
    Line::step("join near chambers by winding tunnels", "digs the tunnel at", "Tunnel cells");
static WEAR: Line =
    Line::step("wear away rock that has much floor around it", "wears away", "Cells worn away");
static LOCK: Line = Line::text("lock doors on the way, and leave each key before its door");

static ROOMS: About = About {
    title: "Rooms and corridors",
    summary: "Rooms of several shapes come first, and the shortest corridors join them. \
              Of many ways to lock it, one is kept in which fetching the keys seldom means walking back.",
    pseudocode: &[&ROOM, &CORRIDOR, &LOCK],
    legend: &[],
    front: "",
};
static CAVES: About = About {
    title: "Caves",
    summary: "Chambers are joined by tunnels, so that every cave is connected. \
              Then a cellular automaton wears the rock away, but never round a locked door.",
    pseudocode: &[&CHAMBER, &TUNNEL, &LOCK, &WEAR],
    legend: &[],
    front: "",
};

const WEARING_ROUNDS: u32 = 2;

impl Recipe {
    /// `None` where a generator carves a maze first.
    pub(crate) fn layout_about(&self) -> Option<&'static About> {
        match self.dungeon.layout {
            _ if self.dungeon.rooms == 0 => None,
            Layout::Rooms => Some(&ROOMS),
            Layout::Caves => Some(&CAVES),
            Layout::Maze => None,
        }
    }
}

/// What stands on each cell while the plan is made.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Free,
    /// Outside the mask, or within a room's bounds but not its floor.
    Barred,
    Corridor,
    Floor(u16),
}

/// The rooms and every corridor that could join them.
struct Plan<'a> {
    blank: &'a Maze,
    recipe: &'a Recipe,
    uses: Vec<Use>,
    sites: Vec<Site>,
    corridors: Vec<Corridor>,
    random: Random,
}

/// `None` for rooms in a maze, which is also what a grid gets that has no place for a room.
pub(super) fn machine(checked: &CheckedRecipe) -> Option<Box<dyn Machine<Maze>>> {
    let CheckedRecipe { blank, recipe, .. } = checked;
    let about = recipe.layout_about()?;
    let uses = blank.cells.iter().map(|it| if it.is_solid() { Use::Barred } else { Use::Free });
    let random = Random::new(recipe.seed, Stream::Rooms);
    let (sites, corridors) = Default::default();
    let mut plan = Plan { blank, recipe, uses: uses.collect(), sites, corridors, random };
    plan.place_sites()?;
    plan.join_sites();
    let Mission { mut maze, zones, open } = plan.best_mission()?;

    let [room, corridor] = if plan.is_caves() { [&CHAMBER, &TUNNEL] } else { [&ROOM, &CORRIDOR] };
    let sites = plan.sites.iter().filter(|site| !maze.bits(site.floor[0]).is_solid());
    let mut steps: Vec<_> = sites.map(|site| (room, site.floor.clone())).collect();
    let dug = open.iter().flat_map(|&index| plan.corridors[index].inner());
    steps.extend(dug.map(|&cell| (corridor, vec![cell])));
    if plan.is_caves() {
        steps.extend(plan.wear(&mut maze, zones).into_iter().map(|cell| (&WEAR, vec![cell])));
    }
    terrain::lay(&mut maze, recipe);
    maze.movement = recipe.movement;
    Some(Box::new(Digging::new(about, maze, steps)))
}

impl Plan<'_> {
    fn is_caves(&self) -> bool {
        self.recipe.dungeon.layout == Layout::Caves
    }

    /// The cells within so many rows and columns of a cell, itself among them.
    fn around(&self, cell: Cell, reach: u32) -> impl Iterator<Item = Cell> {
        let Point { x, y } = self.blank.grid.point(cell);
        let span = move |at: u32| at.saturating_sub(reach)..=at + reach;
        let points = span(y).flat_map(move |y| span(x).map(move |x| Point::new(x, y)));
        points.filter_map(|point| self.blank.grid.cell(point))
    }

    /// Opens rock that has floor around it, all of one zone. Gives those cells in order.
    fn wear(&mut self, maze: &mut Maze, mut zones: Vec<Option<u8>>) -> Vec<Cell> {
        let mut worn = Vec::new();
        for _ in 0..WEARING_ROUNDS {
            let mut rim: Vec<_> = maze.open_cells().flat_map(|it| maze.grid.adjacent(it)).collect();
            rim.retain(|&cell| maze.bits(cell).is_rock());
            rim.sort_unstable();
            rim.dedup();
            let floor = |cell| self.around(cell, 1).filter(|&it| !maze.bits(it).is_solid()).count();
            let rim: Vec<_> = rim.into_iter().map(|cell| (cell, floor(cell) as u32)).collect();
            for (cell, floor) in rim {
                let near: Vec<_> =
                    self.around(cell, 1).filter(|&it| !maze.bits(it).is_solid()).collect();
                let zone = zones[near[0] as usize];
                let is_safe = zone.is_some() && near.iter().all(|&it| zones[it as usize] == zone);
                if is_safe && floor + self.random.below(4) >= 6 {
                    (maze.cells[cell as usize], zones[cell as usize]) = (CellBits::CLOSED, zone);
                    worn.push(cell);
                }
            }
        }
        // A cave has no thin walls.
        for cell in (0..maze.grid.cell_count()).filter(|&it| zones[it as usize].is_some()) {
            for side in
                maze.grid.sides_where(cell, |next| zones[next as usize] == zones[cell as usize])
            {
                maze.set_passage(cell, side, true);
            }
        }
        worn
    }
}

#[cfg(test)]
mod tests;
