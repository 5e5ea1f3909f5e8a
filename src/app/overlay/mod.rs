//! What is drawn over the maze at the screen's own scale: the path, markers and numbers.

mod path;
mod rulers;
mod surface;

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Painter, Pos2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
pub(super) use surface::{colour, with_canvas};

use super::canvas::{Canvas, Viewpoint};
use super::pointer::Pointer;
use crate::algorithm::Place;
use crate::app::model::look::Tiles;
use crate::app::model::parts::ViewParam;
use crate::appearance::{Cells, StepMarks, Zoom, markers};
use crate::draw::{self, INK, Paint, WHITE, point};
use crate::maze::{AnyGrid, Cell, Grid, MazePos};
use crate::solve::Solver;

/// The dark edge that keeps the path readable on any art.
const OUTLINE: Color32 = Color32::from_rgb(INK[0], INK[1], INK[2]);
/// In points. Doors and keys stay large enough to find.
const LEAST_ITEM: f64 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, paint);
}

/// A painter for one lane, which knows where the maze lies in it.
struct LanePainter<'a> {
    painter: Painter,
    grid: &'a AnyGrid,
    viewpoint: Viewpoint,
    rect: Rect,
    /// In points: the width of a cell's floor.
    text_room: f32,
    /// A hidden picture shows only if the path fills its corridors.
    is_path_wide: bool,
    pixels_per_point: f32,
}

impl LanePainter<'_> {
    fn at(&self, spot: MazePos) -> Pos2 {
        (self.viewpoint.pixel(self.rect, spot) / self.pixels_per_point).to_array().into()
    }

    fn centre(&self, cell: Cell) -> Pos2 {
        self.at(self.grid.centre(cell))
    }

    /// In points.
    fn cell_size(&self) -> f32 {
        self.viewpoint.zoom as f32 / self.pixels_per_point
    }

    /// The part of the maze that it shows.
    fn sight(&self) -> kurbo::Rect {
        let [from, to] =
            [self.rect.min, self.rect.max].map(|it| self.viewpoint.spot(self.rect, it));
        kurbo::Rect::from_points(point(from), point(to))
    }

    /// Found by probing at half a cell's pitch, which works for every shape.
    fn cells_in_sight(&self) -> Vec<Cell> {
        let pitch = self.viewpoint.zoom as f32 / 2.0;
        let probes = (self.rect.size() / pitch).ceil().as_uvec2();
        let pixels = (0..=probes.y).flat_map(|y| {
            (0..=probes.x).map(move |x| self.rect.min + Vec2::new(x as f32, y as f32) * pitch)
        });
        let cells = pixels.map(|pixel| self.grid.nearest(self.viewpoint.spot(self.rect, pixel)));
        Vec::from_iter(cells.collect::<BTreeSet<_>>())
    }
}

pub(super) fn paint(
    mut contexts: EguiContexts,
    (view, pointer): (ViewParam, Res<Pointer>),
    (canvas, viewpoint, tiles): (Res<Canvas>, Res<Viewpoint>, Res<Tiles>),
    mut lines: Local<[path::PathLine; Solver::MOST_IN_A_RACE]>,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let view = view.get();
    let pixels_per_point = context.pixels_per_point();
    let period = tiles.period(view.maze());
    let floor_share = if period > 1 { 1.0 - 0.8 / period as f32 } else { 1.0 };
    for (index, &rect) in canvas.lanes.iter().enumerate().take(view.lanes()) {
        let clip = egui::Rect::from_min_max(rect.min.to_array().into(), rect.max.to_array().into())
            / pixels_per_point;
        let lane = LanePainter {
            painter: Painter::new(context.clone(), egui::LayerId::background(), clip),
            grid: &view.maze().grid,
            viewpoint: *viewpoint,
            rect,
            text_room: floor_share * viewpoint.zoom as f32 / pixels_per_point,
            is_path_wide: view.maze().hides_a_picture(),
            pixels_per_point,
        };
        lines[index].paint(&lane, view.path_in(index));
        let (pixels, sight) = (viewpoint.zoom / f64::from(pixels_per_point), lane.sight());
        let marks = StepMarks {
            search: view.solver_lane(index),
            highlights: view.highlights().if_steady_at(pixels),
            program: view.program_marks(index),
            path: view.path_in(index).map_or(&[], |path| path),
            ..StepMarks::new(view.picture(index))
        };
        let zoom = Zoom {
            pixels,
            floor: floor_share.into(),
            marker: (viewpoint.marker_radius(&canvas) / pixels_per_point).into(),
            least_item: LEAST_ITEM,
            pointed: pointer.marker(),
            sight: sight.inset((LEAST_ITEM / pixels).max(1.0)),
        };
        let corner = kurbo::Point::new(clip.min.x.into(), clip.min.y.into());
        with_canvas(&lane.painter, corner - pixels * sight.origin().to_vec2(), pixels, |cells| {
            marks.draw(cells, zoom, || lane.cells_in_sight());
            if let Some(walk) = &view.play.walk {
                draw_player(cells, lane.grid.centre(walk.at), zoom);
            }
            if let Some(place) = canvas.pointed {
                draw_rings(cells, lane.grid, place, pixels);
            }
        });
        rulers::paint(&lane, view);
    }
    if let Some(icon) = pointer.cursor_icon() {
        context.set_cursor_icon(icon);
    }
}

fn draw_player(canvas: &mut draw::Canvas<Cells>, centre @ [x, y]: MazePos, zoom: Zoom) {
    let radius = 0.8 * zoom.marker / zoom.pixels;
    markers::draw_head(canvas, centre, radius, 1.0 / zoom.pixels);
    for side in [-0.35, 0.35] {
        canvas.line([[x + side * radius, y - 0.15 * radius]; 2], Paint::stroke(INK, 0.32 * radius));
    }
}

/// A ring around the cell, or the two cells of a wall, that the pointer is on in a panel.
fn draw_rings(canvas: &mut draw::Canvas<Cells>, grid: &AnyGrid, place: Place, pixels: f64) {
    let cells = match place {
        Place::Cell(cell) => vec![cell],
        Place::Wall(cells) => cells.to_vec(),
    };
    // The panel may still be of the last maze.
    for cell in cells.into_iter().filter(|&cell| cell < grid.cell_count()) {
        let ring = kurbo::Circle::new(point(grid.centre(cell)), (9.0 / pixels).max(0.6));
        for (colour, width) in [(INK, 6.0), (WHITE, 3.0)] {
            canvas.shape(&ring, Paint::stroke(colour, width / pixels));
        }
    }
}
