//! The timeline's symbols. They are painted, since a font that has them is large for a page to load.

use bevy_egui::egui::{Rect, Response, Shape, Stroke, Ui, vec2};

/// Its pieces from left to right, each an arrowhead, a bar or a gap; and its height.
#[derive(Clone, Copy)]
pub(super) struct Icon(&'static str, f32);

impl Icon {
    pub(super) const PLAY: Self = Self(">", 13.0);
    pub(super) const PAUSE: Self = Self("| |", 12.0);
    pub(super) const BACK: Self = Self("<", 8.0);
    pub(super) const FORWARD: Self = Self(">", 8.0);
    pub(super) const FIRST: Self = Self("|<<", 8.0);
    pub(super) const LAST: Self = Self(">>|", 8.0);

    pub(super) fn paint_on(self, ui: &Ui, button: &Response) {
        let (Self(pieces, height), ink) = (self, ui.style().interact(button).text_color());
        let triangle = |corners: [_; 3]| Shape::convex_polygon(corners.into(), ink, Stroke::NONE);
        let width = |piece| height * if matches!(piece, '<' | '>') { 0.8 } else { 0.25 };
        let mut corner = button.rect.center() - vec2(pieces.chars().map(width).sum(), height) / 2.0;
        for piece in pieces.chars() {
            let rect = Rect::from_min_size(corner, vec2(width(piece), height));
            ui.painter().add(match piece {
                '<' => triangle([rect.left_center(), rect.right_top(), rect.right_bottom()]),
                '>' => triangle([rect.left_top(), rect.right_center(), rect.left_bottom()]),
                '|' => Shape::rect_filled(rect, 0, ink),
                _ => Shape::Noop,
            });
            corner = rect.right_top();
        }
    }
}
