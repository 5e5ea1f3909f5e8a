//! The back end for egui's painter. Its unit is the point, and fills have to be convex.

use bevy_egui::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke};
use kurbo::{PathEl, Point, TranslateScale};

use crate::appearance::Cells;
use crate::draw::{Canvas, Fonts, Mode, Paint, Rgb, Surface, TextStyle, polylines};
use crate::error::Result;

/// So that a fault can be found in a large maze.
const LEAST_WIDTH: f32 = 1.2;
const MOST_ROUNDED_POINTS: usize = 200;
const LARGEST_TEXT: f32 = 40.0;

pub(crate) fn colour([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// Draws with the cells' origin at `origin`, and so many points to a cell.
pub(crate) fn with_canvas(
    painter: &Painter,
    origin: Point,
    scale: f64,
    draw: impl FnOnce(&mut Canvas<Cells>),
) {
    draw(&mut Canvas::new(&mut painter.clone(), TranslateScale::new(origin.to_vec2(), scale)));
}

fn pos(point: Point) -> Pos2 {
    Pos2::new(point.x as f32, point.y as f32)
}

impl Surface for Painter {
    fn path(&mut self, path: &[PathEl], place: TranslateScale, paint: Paint) -> Result<()> {
        let ink = colour(paint.colour).gamma_multiply(paint.opacity);
        let stroke = Stroke::new((paint.width() as f32).max(LEAST_WIDTH), ink);
        for line in polylines(path, place) {
            let mut points: Vec<_> = line.into_iter().map(pos).collect();
            points.dedup_by(|one, other| one.distance(*other) < 0.01);
            if !self.clip_rect().expand(stroke.width).intersects(Rect::from_points(&points)) {
                continue;
            }
            let is_closed = points.len() > 3 && points[0].distance(points[points.len() - 1]) < 0.01;
            let corners = &points[usize::from(is_closed)..];
            if !matches!(paint.mode, Mode::Stroke { .. }) {
                self.add(Shape::convex_polygon(corners.to_vec(), ink, Stroke::NONE));
            } else if paint.opacity >= 1.0 && points.len() <= MOST_ROUNDED_POINTS {
                // egui's lines have no round ends, and spikes where they turn back.
                self.extend(
                    corners.iter().map(|&it| Shape::circle_filled(it, stroke.width / 2.0, ink)),
                );
                self.extend(points.array_windows().map(|&ends| Shape::line_segment(ends, stroke)));
            } else if is_closed {
                self.add(Shape::closed_line(corners.to_vec(), stroke));
            } else {
                // A step straight back is drawn once.
                let turns_back = matches!(points[..], [a, _, c] if a == c);
                points.pop_if(|_| turns_back);
                self.line(points, stroke);
            }
        }
        Ok(())
    }

    fn text(&mut self, text: &str, anchor: Point, style: TextStyle, _: Fonts) -> Result<()> {
        // In steps, since each size of text takes room in the font's texture.
        let font =
            FontId::proportional((1.15 * style.size as f32).round().clamp(1.0, LARGEST_TEXT));
        let align = [Align2::LEFT_CENTER, Align2::CENTER_CENTER, Align2::RIGHT_CENTER];
        let middle = pos(anchor - (0.0, TextStyle::HALF_DIGIT * style.size));
        Painter::text(self, middle, align[style.align as usize], text, font, colour(style.colour));
        Ok(())
    }
}
