//! What makes a maze a dungeon: rooms, and keys, doors and treasure.

use super::{AnyGrid, Cell, CellBits, Grid, Maze, Point, Sides};
use crate::names::{counted, named_enum};

/// The number of that corner, as [`bare_corners`] counts them.
pub(crate) const SOUTH_EAST: u8 = 1;

/// The bounds of a room. Its floor is the cells of the maze within them.
///
/// ```
/// let maze = mazewright::Recipe::new(20, 12).rooms(3).generate()?;
/// assert!(maze.rooms().iter().all(|room| room.width >= 2 && room.x + room.width <= 20));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Room {
    /// Its leftmost column.
    pub x: u32,
    /// Its top row.
    pub y: u32,
    /// In cells.
    pub width: u32,
    /// In cells.
    pub height: u32,
}

impl Room {
    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        let columns = self.x..self.x + self.width;
        (self.y..self.y + self.height)
            .flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
    }

    pub(crate) fn contains(self, Point { x, y }: Point) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }
}

named_enum! {
    /// What an [`Item`] is.
    ///
    /// ```
    /// assert_eq!(mazewright::ItemKind::Door.to_string(), "door");
    /// ```
    #[derive(PartialOrd, Ord)]
    #[non_exhaustive]
    pub enum ItemKind as "kind of item" {
        /// It opens the door with the same id.
        Key = "key",
        /// A cell that can be entered only with the key of the same id.
        Door = "door",
        /// Something to collect, which finishing does not need.
        Treasure = "treasure",
    }
}

/// A key, a door or a treasure. No two share a cell.
///
/// ```
/// use mazewright::{ItemKind, Recipe};
///
/// let maze = Recipe::new(20, 12).keys(1).generate()?;
/// let door = maze.items().iter().find(|item| item.kind == ItemKind::Door).unwrap();
/// assert_eq!(door.id, 1);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Item {
    /// What it is.
    pub kind: ItemKind,
    /// From 1 within its kind. Doors are counted from the start towards the goal.
    pub id: u32,
    /// Its cell.
    pub point: Point,
}

named_enum! {
    /// How a dungeon with [`Recipe::rooms`](crate::Recipe::rooms) is laid out.
    ///
    /// ```
    /// let caves = mazewright::Recipe::new(30, 20).rooms(6).layout(mazewright::Layout::Caves);
    /// assert!(caves.generate()?.route().is_some());
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Layout as "layout" {
        /// Rooms of several shapes, joined by short corridors.
        #[default]
        Rooms = "rooms",
        /// Chambers and tunnels.
        Caves = "caves" | "cave",
        /// Rectangles that are cleared in a maze.
        Maze = "maze",
    }
}

impl Layout {
    /// That of a recipe which was saved before there were others.
    fn oldest() -> Self {
        Self::Maze
    }
}

/// The part of a recipe that makes a dungeon. With all at 0 it makes none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct DungeonRecipe {
    pub(crate) rooms: u32,
    /// The percentage of dead ends to fill in.
    pub(crate) prune: u8,
    pub(crate) keys: u32,
    pub(crate) treasure: u32,
    /// It counts only with rooms.
    #[serde(default = "Layout::oldest")]
    pub(crate) layout: Layout,
}

impl DungeonRecipe {
    pub(crate) fn is_plain(&self) -> bool {
        *self == Self { layout: self.layout, ..Self::default() }
    }

    /// Without rooms every layout gives the same maze, so equal recipes need one of them.
    pub(crate) fn normalised(self) -> Self {
        if self.rooms > 0 { self } else { Self { layout: Layout::default(), ..self } }
    }

    /// Whether other ends would give another dungeon.
    pub(crate) fn depends_on_ends(self) -> bool {
        !Self { rooms: 0, ..self }.is_plain() || self.rooms > 0 && self.layout != Layout::Maze
    }
}

/// The corners of a square cell that no wall meets. Corner 0 is the north-east, and they go clockwise.
pub(crate) fn bare_corners(grid: &AnyGrid, cells: &[CellBits], cell: Cell) -> Sides {
    let leads_on = |first, then| {
        cells[cell as usize].links().contains(first)
            && cells[grid.across(cell, first).0 as usize].links().contains(then)
    };
    (0..4)
        .filter(|&side| leads_on(side, (side + 1) % 4) && leads_on((side + 1) % 4, side))
        .collect()
}

impl Maze {
    /// The rooms that [`Recipe::rooms`](crate::Recipe::rooms) asked for, or as many as fit.
    ///
    /// ```
    /// let maze = mazewright::Recipe::new(20, 12).rooms(3).generate()?;
    /// assert_eq!(maze.rooms().len(), 3);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// The keys, doors and treasure, in reading order.
    ///
    /// ```
    /// let maze = mazewright::Recipe::new(20, 12).keys(2).treasure(3).generate()?;
    /// assert_eq!(maze.items().len(), 2 + 2 + 3);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub(crate) fn item_at(&self, cell: Cell) -> Option<Item> {
        let Point { x, y } = self.grid.point(cell);
        let index = self.items.binary_search_by_key(&(y, x), |item| (item.point.y, item.point.x));
        index.ok().map(|index| self.items[index])
    }

    pub(crate) fn set_items(&mut self, mut items: Vec<Item>) {
        items.sort_by_key(|item| (item.point.y, item.point.x));
        self.items = items;
    }

    pub(crate) fn count_of(&self, kind: ItemKind) -> u32 {
        self.items.iter().filter(|item| item.kind == kind).count() as u32
    }

    pub(crate) fn has_doors(&self) -> bool {
        self.items.iter().any(|item| item.kind == ItemKind::Door)
    }

    pub(crate) fn has_rock(&self) -> bool {
        self.has_cell(CellBits::is_rock)
    }

    /// Whether it has rooms, or is being generated with them. Then no pillar stands where no wall is.
    pub(crate) fn has_rooms(&self) -> bool {
        !self.rooms.is_empty()
            || self.recipe.as_ref().is_some_and(|recipe| recipe.dungeon.rooms > 0)
    }

    /// The corners of a cell that are drawn with no pillar.
    pub(crate) fn bare_corners(&self, cell: Cell) -> Sides {
        if self.has_rooms() {
            bare_corners(&self.grid, &self.cells, cell)
        } else {
            Sides::default()
        }
    }

    /// A note for each thing of which a generated maze has fewer than its recipe asks for.
    pub(crate) fn shortfalls(&self) -> Vec<String> {
        let wanted = self.recipe.as_ref().map(|recipe| recipe.dungeon).unwrap_or_default();
        let note = |noun, count: u32, wanted: u32, why| {
            (count < wanted)
                .then(|| format!("only {count} of {} fit: {why}", counted(wanted, noun)))
        };
        let [keys, treasure] = [ItemKind::Key, ItemKind::Treasure].map(|kind| self.count_of(kind));
        let notes = [
            note("room", self.rooms.len() as u32, wanted.rooms, "the maze has no space for more"),
            note("key", keys, wanted.keys, "the way to the goal has no place for more doors"),
            note("treasure", treasure, wanted.treasure, "no other dead end or room is free"),
        ];
        notes.into_iter().flatten().collect()
    }
}
