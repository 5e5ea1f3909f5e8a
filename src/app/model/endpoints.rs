//! The start and the goal, as entities.

use bevy::prelude::*;

use super::Stage;
use super::cells::Stale;
use super::document::{Current, Version};
use super::order::Order;
use crate::maze::End;
use crate::maze::grid::Cell;

/// Change its cell, and the maze and the path follow in the same frame.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Endpoint {
    pub(crate) end: End,
    pub(crate) cell: Cell,
}

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn_batch(End::BOTH.map(|end| Endpoint { end, cell: 0 }));
    app.add_systems(Update, (reset, obey, follow).chain().in_set(Stage::Path));
}

/// Puts the entities on the ends of a maze that is new or has changed.
fn reset(current: Res<Current>, mut seen: Local<Version>, mut endpoints: Query<&mut Endpoint>) {
    if std::mem::replace(&mut *seen, current.version) != current.version {
        for mut endpoint in &mut endpoints {
            endpoint.cell = current.maze().end(endpoint.end).unwrap_or(0);
        }
    }
}

fn obey(mut orders: MessageReader<Order>, mut endpoints: Query<&mut Endpoint>) {
    for order in orders.read() {
        if let Order::MoveEnd(end, cell) = *order
            && let Some(mut endpoint) = endpoints.iter_mut().find(|endpoint| endpoint.end == end)
        {
            endpoint.set_if_neq(Endpoint { end, cell });
        }
    }
}

/// Moves the maze's ends after the entities. One that was put where no end can stand goes back.
pub(super) fn follow(
    mut endpoints: Query<&mut Endpoint, Changed<Endpoint>>,
    mut current: ResMut<Current>,
    mut stale: ResMut<Stale>,
) {
    for mut endpoint in &mut endpoints {
        let Endpoint { end, cell } = *endpoint;
        let old = current.maze().end(end);
        let can_stand =
            current.maze().cells.get(cell as usize).is_some_and(|bits| !bits.is_solid());
        match old {
            Some(old) if old == cell => {}
            Some(old) if can_stand => {
                current.editor.maze_mut().move_end(end, cell);
                // The gap that it stood in may have closed.
                stale.add([old]);
            }
            _ => endpoint.cell = old.unwrap_or(0),
        }
    }
}
