//! The phases that turn a carved maze into a dungeon. All but pruning are planned whole, on a copy,
//! as a list of edits. The timeline then makes one edit a step.
//!
//! Rooms are cleared after carving, so that every generator can join them, those that need whole
//! rows too.

mod locks;
mod prune;
mod rooms;
mod treasure;

use std::sync::Arc;

use prune::FILL;
pub(super) use prune::Pruning;

use super::ends;
use crate::algorithm::{Flow, Line, Observer, Silent};
use crate::maze::{
    AnyGrid, Cell, CellBits, DungeonRecipe, Grid, Item, ItemKind, Maze, Recipe, Room, Side,
};

static CLEAR: Line = Line::step("then clear each room", "clears a room at", "Rooms");
static DOORWAY: Line =
    Line::step("  and wall up each doorway that makes a loop", "walls up the doorway", "")
        .at_wall();
static BYPASS: Line = Line::step(
    "then lock doors, and wall up the ways round them",
    "walls up the way round a door",
    "",
)
.at_wall();

/// The pseudocode of the phases before the loops, and of those after them.
pub(super) fn lines(recipe: DungeonRecipe) -> [Vec<&'static Line>; 2] {
    let before = if recipe.rooms > 0 { vec![&CLEAR, &DOORWAY] } else { Vec::new() };
    let after = [(recipe.keys > 0).then_some(&BYPASS), (recipe.prune > 0).then_some(&FILL)];
    [before, after.into_iter().flatten().collect()]
}

#[derive(Clone, Copy)]
enum Edit {
    Clear(Room),
    WallUpDoorway(Cell, Side),
    WallUpBypass(Cell, Side),
}

impl Edit {
    fn apply(self, grid: &AnyGrid, cells: &mut [CellBits], observer: &mut impl Observer) {
        let mut set_passage = |cells: &mut [CellBits], cell: Cell, side, open| {
            let (next, _) = grid.set_passage(cells, cell, side, open);
            observer.wall_changed(cell, next);
            next
        };
        match self {
            Self::Clear(room) => {
                let inside: Vec<_> = room.points().filter_map(|point| grid.cell(point)).collect();
                for &cell in &inside {
                    for side in grid.sides_where(cell, |next| room.contains(grid.point(next))) {
                        set_passage(cells, cell, side, true);
                    }
                }
                observer.step(&CLEAR, inside[0]);
            }
            Self::WallUpDoorway(cell, side) | Self::WallUpBypass(cell, side) => {
                let next = set_passage(cells, cell, side, false);
                let line = if matches!(self, Self::WallUpDoorway(..)) { &DOORWAY } else { &BYPASS };
                observer.step_at_wall(line, [cell, next]);
            }
        }
    }
}

/// A maze that is being planned, with the edits that have been made to it.
struct Draft<'a> {
    maze: &'a mut Maze,
    edits: Vec<Edit>,
}

impl Draft<'_> {
    fn edit(&mut self, edit: Edit) {
        edit.apply(&self.maze.grid, &mut self.maze.cells, &mut Silent);
        self.edits.push(edit);
    }
}

/// A phase under way. It has an edit left.
#[derive(Clone)]
pub(super) struct DungeonPhase {
    edits: Arc<[Edit]>,
    next: usize,
}

impl DungeonPhase {
    /// Gives `maze` its rooms. `None` if no wall has to change.
    pub(super) fn rooms(maze: &mut Maze, recipe: &Recipe) -> Option<Self> {
        Self::plan(maze, |draft| rooms::add(draft, recipe))
    }

    /// Gives `maze` its ends and its items, which pruning has to spare.
    pub(super) fn furnishing(maze: &mut Maze, recipe: &Recipe) -> Option<Self> {
        ends::place(maze, recipe);
        Self::plan(maze, |draft| {
            locks::add(draft, recipe.dungeon.keys);
            treasure::add(draft.maze, recipe.dungeon.treasure as usize);
        })
    }

    fn plan(maze: &mut Maze, work: impl FnOnce(&mut Draft)) -> Option<Self> {
        let mut draft = Draft { maze, edits: Vec::new() };
        work(&mut draft);
        (!draft.edits.is_empty()).then(|| Self { edits: draft.edits.into(), next: 0 })
    }

    pub(super) fn step(
        &mut self,
        grid: &AnyGrid,
        cells: &mut [CellBits],
        observer: &mut impl Observer,
    ) -> Flow {
        self.edits[self.next].apply(grid, cells, observer);
        self.next += 1;
        Flow::done_if(self.next == self.edits.len())
    }
}

/// For each cell, the index of the room that it is in.
fn rooms_by_cell(maze: &Maze) -> Vec<Option<u16>> {
    let mut rooms = vec![None; maze.cells.len()];
    for (index, room) in (0..).zip(&maze.rooms) {
        for cell in room.points().filter_map(|point| maze.grid.cell(point)) {
            rooms[cell as usize] = Some(index);
        }
    }
    rooms
}

/// Numbers them from 1, in the order of `cells`.
fn add_items(maze: &mut Maze, kind: ItemKind, cells: impl IntoIterator<Item = Cell>) {
    let items = (1..).zip(cells).map(|(id, cell)| Item { kind, id, point: maze.grid.point(cell) });
    maze.set_items(items.chain(maze.items.clone()).collect());
}

/// Whether it has no end and no item.
fn is_free(maze: &Maze, cell: Cell) -> bool {
    !maze.ends.contains(&Some(cell)) && maze.item_at(cell).is_none()
}

#[cfg(test)]
mod tests;
