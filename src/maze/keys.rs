//! Keys, and the doors that they open.

use std::collections::BTreeSet;

use super::{Cell, ClosedSides, ItemKind, Maze};

/// The ids of the keys that someone holds.
#[derive(Clone, Debug, Default)]
pub(crate) struct KeyRing(BTreeSet<u32>);

impl KeyRing {
    pub(crate) fn holds(&self, id: u32) -> bool {
        self.0.contains(&id)
    }

    /// Takes the key on this cell, if there is one.
    pub(crate) fn pick_up(&mut self, maze: &Maze, cell: Cell) {
        self.0.extend(maze.id_at(ItemKind::Key, cell));
    }

    /// The id of the door on this cell, if these keys do not open it.
    pub(crate) fn locked_door(&self, maze: &Maze, cell: Cell) -> Option<u32> {
        maze.id_at(ItemKind::Door, cell).filter(|&id| !self.holds(id))
    }
}

impl FromIterator<u32> for KeyRing {
    fn from_iter<I: IntoIterator<Item = u32>>(ids: I) -> Self {
        Self(ids.into_iter().collect())
    }
}

impl Maze {
    /// The id of the item on a cell, if it is of this kind.
    pub(crate) fn id_at(&self, kind: ItemKind, cell: Cell) -> Option<u32> {
        self.item_at(cell).filter(|item| item.kind == kind).map(|item| item.id)
    }

    /// The id and the cell of each item of a kind, in reading order.
    pub(crate) fn cells_with(&self, kind: ItemKind) -> impl Iterator<Item = (u32, Cell)> {
        let items = self.items.iter().filter(move |item| item.kind == kind);
        items.filter_map(|item| Some((item.id, self.grid.cell(item.point)?)))
    }

    pub(crate) fn keys_along(&self, walk: &[Cell]) -> KeyRing {
        let walk = if self.has_doors() { walk } else { &[] };
        walk.iter().filter_map(|&cell| self.id_at(ItemKind::Key, cell)).collect()
    }

    /// The doors that `keys` do not open.
    pub(crate) fn locked_doors(&self, keys: &KeyRing) -> impl Iterator<Item = Cell> {
        self.cells_with(ItemKind::Door).filter(|&(id, _)| !keys.holds(id)).map(|(_, cell)| cell)
    }

    /// The passages of the locked doors, both ways, so that a search from either end finds the same.
    /// A door on `walker` stays open, since whoever stands in a door can leave it.
    pub(crate) fn locked_sides(&self, keys: &KeyRing, walker: Option<Cell>) -> ClosedSides {
        let doors = self.locked_doors(keys).filter(|&door| Some(door) != walker);
        doors.flat_map(|door| self.ways_in(door).chain(self.ways_out(door))).collect()
    }
}
