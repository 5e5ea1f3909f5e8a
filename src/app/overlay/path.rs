//! The path, as a line thinned to what the screen can show.

use std::sync::Arc;

use bevy::math::Rect;
use bevy_egui::egui::epaint::{Mesh, TessellationOptions, Tessellator};
use bevy_egui::egui::{self, Pos2, Shape, Stroke};

use super::{LanePainter, colour};
use crate::app::canvas::Viewpoint;
use crate::draw::{Mode, Paint};
use crate::maze::Cell;

/// A line with more corners covers whole regions, and soft or dark edges would only multiply its cost.
const MOST_EDGED_CORNERS: usize = 10_000;
/// Detail finer than this many points is lost in the line's own width.
const FINEST_DETAIL: f32 = 1.9;
/// In points. In smaller cells the corners are left square.
const LEAST_CELL_FOR_CURVES: f32 = 10.0;

/// A lane's line, kept until the path or the view of it changes.
#[derive(Default)]
pub(crate) struct PathLine {
    path: Arc<Vec<Cell>>,
    seen_as: Option<(Viewpoint, Rect, [Paint; 2], f64)>,
    mesh: Arc<Mesh>,
}

impl PathLine {
    /// `share` of the path is drawn, with an edge and a core.
    pub(super) fn paint(
        &mut self,
        lane: &LanePainter,
        path: &Arc<Vec<Cell>>,
        strokes: [Paint; 2],
        share: f64,
    ) {
        let seen_as = Some((lane.viewpoint, lane.rect, strokes, share));
        if !Arc::ptr_eq(&self.path, path) || self.seen_as != seen_as {
            let drawn = &path[..(share * path.len() as f64).round() as usize];
            *self = Self {
                path: Arc::clone(path),
                seen_as,
                mesh: Arc::new(mesh_of(lane, drawn, strokes)),
            };
        }
        lane.painter.add(Shape::Mesh(Arc::clone(&self.mesh)));
    }
}

fn mesh_of(lane: &LanePainter, path: &[Cell], strokes: [Paint; 2]) -> Mesh {
    let (mut pieces, cell) = (visible_pieces(lane, path), lane.cell_size());
    let is_sparse = pieces.iter().map(Vec::len).sum::<usize>() <= MOST_EDGED_CORNERS;
    let is_square = matches!(strokes[0].mode, Mode::Stroke { is_square: true, .. });
    let has_caps = is_sparse && cell >= LEAST_CELL_FOR_CURVES;
    if has_caps && !is_square {
        let radius = (0.5 * strokes[0].width() as f32 + 0.12).min(0.5) * cell;
        pieces = pieces.iter().map(|piece| rounded(piece, radius)).collect();
    }
    let options = TessellationOptions { feathering: is_sparse, ..TessellationOptions::default() };
    let mut tessellator = Tessellator::new(lane.pixels_per_point, options, [1, 1], Vec::new());
    let mut mesh = Mesh::default();
    for paint in &strokes[usize::from(!is_sparse)..] {
        let stroke = Stroke::new(paint.width() as f32 * cell, colour(paint.colour));
        for piece in &pieces {
            tessellator.tessellate_shape(Shape::line(piece.clone(), stroke), &mut mesh);
            for &end in piece.first().into_iter().chain(piece.last()).filter(|_| has_caps) {
                let square = egui::Rect::from_center_size(end, egui::Vec2::splat(stroke.width));
                let cap = Shape::rect_filled(
                    square,
                    if is_square { 0.0 } else { stroke.width },
                    stroke.color,
                );
                tessellator.tessellate_shape(cap, &mut mesh);
            }
        }
    }
    mesh
}

/// With each corner cut by a curve that begins `radius` before it. egui's own corners are sharp.
fn rounded(points: &[Pos2], radius: f32) -> Vec<Pos2> {
    let curves = points.array_windows().flat_map(|&[before, corner, after]| {
        let [from, to] =
            [before, after].map(|it| corner.lerp(it, (radius / corner.distance(it)).min(0.49)));
        [0.0, 0.25, 0.5, 0.75, 1.0]
            .map(|share| from.lerp(corner, share).lerp(corner.lerp(to, share), share))
    });
    points.first().copied().into_iter().chain(curves).chain(points.last().copied()).collect()
}

/// The parts of the path that are in sight, each as few corners as look the same.
fn visible_pieces(lane: &LanePainter, path: &[Cell]) -> Vec<Vec<Pos2>> {
    /// No move is longer than this many cells' widths.
    const LONGEST_MOVE: f32 = 2.0;
    let in_sight = lane.painter.clip_rect().expand(LONGEST_MOVE * lane.cell_size() + 8.0);
    // A path moves a cell at a time, so it can be passed over where it is far out of sight, and
    // where its cells are far below the detail.
    let stride = ((FINEST_DETAIL / lane.cell_size()) as usize).max(1);
    let mut pieces = vec![Vec::new()];
    let mut index = 0;
    while let (Some(&cell), Some(piece)) = (path.get(index), pieces.last_mut()) {
        let away = in_sight.distance_to_pos(lane.centre(cell)) / (LONGEST_MOVE * lane.cell_size());
        if away == 0.0 {
            piece.push(cell);
        } else if !piece.is_empty() {
            pieces.push(Vec::new());
        }
        index = (index + stride.max(away as usize)).min(path.len() - 1).max(index + 1);
    }
    let stretches = |cells: &Vec<Cell>| match stride {
        1 => lane.grid.stretches(cells),
        _ => vec![cells.iter().map(|&cell| lane.grid.centre(cell)).collect()],
    };
    let points = |spots: Vec<_>| spots.into_iter().map(|spot| lane.at(spot)).collect::<Vec<_>>();
    let stretches = pieces.iter().filter(|cells| cells.len() > 1).flat_map(stretches);
    let lines = stretches.map(|spots| thinned(&points(spots)));
    lines.flat_map(|line| split_where_it_turns_back(&line)).collect()
}

/// A walk turns back at a key, and egui would flare the line into a wedge there.
fn split_where_it_turns_back(points: &[Pos2]) -> Vec<Vec<Pos2>> {
    let (mut lines, mut first) = (Vec::new(), 0);
    for (index, &[before, corner, after]) in points.array_windows().enumerate() {
        if (corner - before).normalized().dot((after - corner).normalized()) < -0.6 {
            lines.push(points[first..=index + 1].to_vec());
            first = index + 1;
        }
    }
    lines.push(points[first..].to_vec());
    lines
}

fn thinned(points: &[Pos2]) -> Vec<Pos2> {
    let mut kept: Vec<Pos2> = Vec::new();
    for (index, &point) in points.iter().enumerate() {
        match kept[..] {
            [.., last] if last.distance(point) < FINEST_DETAIL && index + 1 < points.len() => {}
            [.., before, ref mut last]
                if (*last - before).normalized().dot((point - *last).normalized()) > 0.999_99 =>
            {
                *last = point;
            }
            _ => kept.push(point),
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_split_where_it_turns_back_and_not_at_a_corner() {
        let [a, b, c] = [(0.0, 0.0), (9.0, 0.0), (9.0, 9.0)].map(Pos2::from);
        assert_eq!(split_where_it_turns_back(&[a, b, c, b]), [vec![a, b, c], vec![c, b]]);
    }
}
