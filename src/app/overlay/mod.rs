//! What is drawn over the maze at the screen's own scale: the path, markers and numbers.

mod labels;
mod markers;
mod path;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, Pos2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

pub(super) use markers::paint_end;

use super::canvas::{Canvas, View};
use super::model::look::Tiles;
use super::model::options::Options;
use super::model::shown::Shown;
use super::panel;
use super::pointer::Pointer;
use crate::maze::grid::{AnyGrid, Cell, Spot};
use crate::palette::Rgb;
use crate::solve::Solver;

/// The dark edge that keeps the path and the markers readable on any art.
const OUTLINE: Color32 = Color32::from_rgb(0x1B, 0x1D, 0x22);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, paint.before(panel::show));
}

pub(super) fn colour([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// A painter for one lane, which knows where the maze lies in it.
struct Easel<'a> {
    painter: Painter,
    grid: &'a AnyGrid,
    view: View,
    lane: Rect,
    /// In points: the width of a cell's floor.
    text_room: f32,
    pixels_per_point: f32,
}

impl Easel<'_> {
    fn at(&self, spot: Spot) -> Pos2 {
        (self.view.pixel(self.lane, spot) / self.pixels_per_point).to_array().into()
    }

    fn centre(&self, cell: Cell) -> Pos2 {
        self.at(self.grid.centre(cell))
    }

    /// In points.
    fn cell_size(&self) -> f32 {
        self.view.zoom as f32 / self.pixels_per_point
    }
}

fn paint(
    mut contexts: EguiContexts,
    (shown, options, pointer): (Shown, Res<Options>, Res<Pointer>),
    (canvas, view, tiles): (Res<Canvas>, Res<View>, Res<Tiles>),
    mut lines: Local<[path::Line; Solver::MOST_IN_A_RACE]>,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let pixels_per_point = context.pixels_per_point();
    let floor_share = if tiles.strip.spreads(shown.current.maze().reading) { 0.6 } else { 1.0 };
    for (index, &lane) in canvas.lanes.iter().enumerate().take(shown.lanes()) {
        let clip = egui::Rect::from_min_max(lane.min.to_array().into(), lane.max.to_array().into())
            / pixels_per_point;
        let easel = Easel {
            painter: Painter::new(context.clone(), egui::LayerId::background(), clip),
            grid: &shown.current.maze().grid,
            view: *view,
            lane,
            text_room: floor_share * view.zoom as f32 / pixels_per_point,
            pixels_per_point,
        };
        lines[index].paint(
            &easel,
            shown.path_in(index, &options),
            [shown.path.serial, shown.solving.run.as_ref().map_or(0, |_| shown.solving.serial)],
        );
        markers::paint_head(&easel, &shown, index);
        labels::paint(&easel, &shown, index);
        markers::paint_ends(
            &easel,
            &shown,
            view.marker_radius(&canvas) / pixels_per_point,
            pointer.marker,
        );
    }
    match pointer.marker {
        Some(_) if pointer.is_dragging() => context.set_cursor_icon(egui::CursorIcon::Grabbing),
        Some(_) => context.set_cursor_icon(egui::CursorIcon::Grab),
        None if pointer.draws => context.set_cursor_icon(egui::CursorIcon::Crosshair),
        None => {}
    }
}
