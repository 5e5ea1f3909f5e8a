//! The start and the goal as entities, and the BFS that reacts when one of them changes.

use bevy::prelude::*;

use super::parts::Part;
use super::schedule::AppSystems;
use crate::edit::Editor;
use crate::maze::{Cell, End};
use crate::workbench::{Options, Request, Requests, ShortestPath};

/// Change its cell, and the maze and the path follow in the same frame.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Endpoint {
    pub(crate) end: End,
    pub(crate) cell: Cell,
}

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn_batch(End::BOTH.map(|end| Endpoint { end, cell: 0 }));
    app.add_systems(
        PreUpdate,
        (
            request_moves.after(AppSystems::Input).before(AppSystems::Tick),
            (place_endpoints, find_path).chain().in_set(AppSystems::Path),
        ),
    );
}

/// Asks the workbench to follow an endpoint that a drag has moved.
fn request_moves(
    moved: Query<Ref<Endpoint>, Changed<Endpoint>>,
    editor: Res<Part<Editor>>,
    mut requests: ResMut<Part<Requests>>,
) {
    for endpoint in moved.iter().filter(|endpoint| !endpoint.is_added()) {
        if editor.document.maze.end(endpoint.end).is_some_and(|cell| cell != endpoint.cell) {
            requests.send(Request::MoveEnd(endpoint.end, endpoint.cell));
        }
    }
}

fn place_endpoints(editor: Res<Part<Editor>>, mut endpoints: Query<&mut Endpoint>) {
    for mut endpoint in &mut endpoints {
        let cell = editor.document.maze.end(endpoint.end).unwrap_or(0);
        endpoint.set_if_neq(Endpoint { cell, ..*endpoint });
    }
}

fn find_path(
    moved: Query<(), Changed<Endpoint>>,
    endpoints: Query<&Endpoint>,
    (editor, options): (Res<Part<Editor>>, Res<Part<Options>>),
    mut path: ResMut<Part<ShortestPath>>,
) {
    // There is also no result when the walls have changed, or the last frame's search is unfinished.
    let is_due = !moved.is_empty() || path.found(options.measure).is_none();
    if is_due && editor.document.complete {
        let mut ends = [0; 2];
        for endpoint in &endpoints {
            ends[endpoint.end as usize] = endpoint.cell;
        }
        path.search(&editor.document.maze, ends, options.measure);
    }
}
