//! What each room is for, and its place on the way from the start.

use super::{ItemKind, Maze, Room, UNREACHED};

#[derive(Clone, Copy, serde::Serialize)]
pub(crate) struct RoomRole {
    #[serde(flatten)]
    pub(crate) room: Room,
    pub(crate) role: &'static str,
    /// From 1, by the moves from the start to its nearest cell.
    pub(crate) order: u32,
}

impl Maze {
    /// They follow from the ends and the items, and so stay true when those are moved.
    pub(crate) fn room_roles(&self) -> Vec<RoomRole> {
        let start = self.ends[0].filter(|_| !self.rooms.is_empty());
        let distances = start.map(|start| self.walking_distances(start)).unwrap_or_default();
        let cells = |room: Room| room.points().filter_map(|point| self.open_cell(point));
        let role = |&room: &Room| {
            let has_end = |end: usize| cells(room).any(|cell| self.ends[end] == Some(cell));
            let has =
                |kind| cells(room).any(|it| self.item_at(it).is_some_and(|it| it.kind == kind));
            let roles = [
                ("start", has_end(0)),
                ("goal", has_end(1)),
                ("key", has(ItemKind::Key)),
                ("treasure", has(ItemKind::Treasure)),
            ];
            RoomRole {
                room,
                role: roles.iter().find(|it| it.1).map_or("hall", |it| it.0),
                order: 0,
            }
        };
        let mut roles: Vec<_> = self.rooms.iter().map(role).collect();
        let mut nearest_first: Vec<_> = roles.iter_mut().collect();
        nearest_first.sort_by_cached_key(|it| {
            cells(it.room)
                .filter_map(|cell| distances.get(cell as usize).copied())
                .min()
                .unwrap_or(UNREACHED)
        });
        (1..).zip(nearest_first).for_each(|(order, room)| room.order = order);
        roles
    }
}
