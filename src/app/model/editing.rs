//! Strokes, undo and redo.

use bevy::prelude::*;

use super::Stage;
use super::cells::Stale;
use super::document::Current;
use super::generation::Generation;
use super::loading;
use super::notices::Notices;
use super::options::{Mode, Options};
use super::order::Order;
use crate::edit::Altered;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, obey.in_set(Stage::Replace).before(loading::receive));
}

fn obey(
    mut orders: MessageReader<Order>,
    mut current: ResMut<Current>,
    mut generation: ResMut<Generation>,
    (mode, options): (Res<Mode>, Res<Options>),
    mut stale: ResMut<Stale>,
    mut notices: ResMut<Notices>,
) {
    for order in orders.read() {
        let can_draw =
            *mode == Mode::Edit && current.document().complete && generation.unfinished().is_none();
        let editor = &mut current.editor;
        let change = match *order {
            Order::Press(spot) if can_draw => {
                Some(Altered::Cells(editor.press(options.tool, spot)))
            }
            Order::Drag(spot) if can_draw => Some(Altered::Cells(editor.drag(spot))),
            Order::Release => Some(Altered::Cells(editor.release())),
            Order::Undo => editor.undo(),
            Order::Redo => editor.redo(),
            _ => None,
        };
        match change {
            Some(Altered::Cells(cells)) if !cells.is_empty() => {
                stale.add(cells);
                current.note_cells_changed();
            }
            Some(Altered::Document) => {
                current.note_replaced();
                notices.0.clear();
            }
            _ => continue,
        }
        generation.playback = None;
    }
}
