//! What is drawn over the maze at the screen's own scale: the path, markers and numbers.

mod path;
mod rulers;
mod surface;

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::{self, Painter, Pos2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
pub(super) use surface::{colour, with_canvas};

use super::canvas::{Canvas, Viewpoint};
use super::pointer::Pointer;
use crate::algorithm::Place;
use crate::app::model::look::Tiles;
use crate::app::model::motion::Clocks;
use crate::app::model::parts::ViewParam;
use crate::app::render::Art;
use crate::appearance::{Cells, Motion, StepMarks, Zoom, markers};
use crate::draw::{self, INK, Paint, WHITE, point};
use crate::maze::{AnyGrid, Cell, Grid, MazePos};
use crate::solve::Solver;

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
    (clocks, art): (Res<Clocks>, Res<Art>),
    mut lines: Local<[path::PathLine; Solver::MOST_IN_A_RACE]>,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let view = view.get();
    let pixels_per_point = context.pixels_per_point();
    let zoom = viewpoint.marks_zoom(pixels_per_point, tiles.period(view.maze()));
    let (pixels, share) = (zoom.pixels, clocks.step.share());
    let latest = view.timeline().unwrap_or_default().step;
    for (index, &rect) in canvas.lanes.iter().enumerate().take(view.lanes()) {
        let clip = egui::Rect::from_min_max(rect.min.to_array().into(), rect.max.to_array().into())
            / pixels_per_point;
        let lane = LanePainter {
            painter: Painter::new(context.clone(), egui::LayerId::background(), clip),
            grid: &view.maze().grid,
            viewpoint: *viewpoint,
            rect,
            text_room: (zoom.floor * pixels) as f32,
            pixels_per_point,
        };
        // A lane that has ended stays behind, and its last step is long over.
        let moving = view.run_state(index).filter(|state| state.steps == latest && share < 1.0);
        let colours = [art.theme.unplaced(), art.floor, art.wall];
        let marks = StepMarks {
            highlights: view.highlights(share).if_steady_at(pixels),
            motion: moving.map(|state| Motion { state, share, colours }),
            arrival: clocks.markers.share(),
            ..view.marks(index)
        };
        let sight = lane.sight();
        let reach = (zoom.least_item / pixels).max(1.0);
        let zoom = Zoom { pointed: pointer.marker(), sight: sight.inset(reach), ..zoom };
        if let Some(path) = view.path_in(index) {
            lines[index].paint(&lane, path, marks.path_strokes(zoom), clocks.paths[index].share());
        }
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
