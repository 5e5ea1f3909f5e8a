//! Rooms and items, as `json` and `level` have them.

use serde::{Deserialize, Serialize};

use crate::error::{Result, bail};
use crate::limits;
use crate::maze::{GridKind, Item, ItemKind, Maze, Point, Room, Shape};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedItem {
    kind: ItemKind,
    id: u32,
    x: u32,
    y: u32,
}

impl SavedItem {
    pub(crate) fn of(Item { kind, id, point: Point { x, y } }: Item) -> Self {
        Self { kind, id, x, y }
    }
}

pub(super) fn restore(maze: &mut Maze, rooms: Vec<Room>, items: Vec<SavedItem>) -> Result<()> {
    let is_dungeon = !rooms.is_empty() || !items.is_empty() || maze.has_rock();
    if is_dungeon && (maze.shape(), maze.reading) != (Shape::Square, GridKind::Cells) {
        bail!("only square cells can have rooms, items and filled dead ends");
    }
    if rooms.len() > limits::ROOMS as usize
        || items.len() > (2 * limits::KEYS + limits::TREASURE) as usize
    {
        bail!("it has more rooms or items than a maze can have");
    }
    for &Room { x, y, width, height } in &rooms {
        let last = |first: u32, length: u32| first.checked_add(length.checked_sub(1)?);
        let corner = last(x, width).zip(last(y, height));
        if corner.and_then(|(x, y)| maze.grid.cell(Point::new(x, y))).is_none() {
            bail!("the room at {x},{y} is empty, or leaves the grid");
        }
    }
    maze.rooms = rooms;
    let item = |SavedItem { kind, id, x, y }| {
        let point = Point::new(x, y);
        if maze.open_cell(point).is_none() {
            bail!("the item at {point} is on no floor");
        }
        Ok(Item { kind, id, point })
    };
    maze.set_items(items.into_iter().map(item).collect::<Result<_>>()?);
    for (kind, most) in [(ItemKind::Key, limits::KEYS), (ItemKind::Door, limits::DOORS)] {
        let count = maze.count_of(kind);
        limits::check("a maze", most, &format!("{kind}s"), count)?;
    }
    match maze.items.array_windows().find(|[one, next]| one.point == next.point) {
        Some([item, _]) => bail!("there are two items at {}", item.point),
        None => Ok(()),
    }
}
