//! The timeline's symbols. They are painted, since a font that has them is large for a page to load.

use bevy_egui::egui::{Rect, Response, Shape, Stroke, Ui, vec2};

#[derive(Clone, Copy)]
enum Piece {
    Left,
    Right,
    Bar,
    Gap,
}

impl Piece {
    /// As a share of the height.
    fn width(self) -> f32 {
        match self {
            Self::Left | Self::Right => 0.8,
            Self::Bar | Self::Gap => 0.25,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Icon {
    pieces: &'static [Piece],
    height: f32,
}

impl Icon {
    pub(super) const PLAY: Self = Self { pieces: &[Piece::Right], height: 13.0 };
    pub(super) const PAUSE: Self =
        Self { pieces: &[Piece::Bar, Piece::Gap, Piece::Bar], height: 12.0 };
    pub(super) const BACK: Self = Self { pieces: &[Piece::Left], height: 8.0 };
    pub(super) const FORWARD: Self = Self { pieces: &[Piece::Right], height: 8.0 };
    pub(super) const FIRST: Self =
        Self { pieces: &[Piece::Bar, Piece::Left, Piece::Left], height: 8.0 };
    pub(super) const LAST: Self =
        Self { pieces: &[Piece::Right, Piece::Right, Piece::Bar], height: 8.0 };

    pub(super) fn paint_on(self, ui: &Ui, button: &Response) {
        let ink = ui.style().interact(button).text_color();
        let triangle = |corners: [_; 3]| Shape::convex_polygon(corners.into(), ink, Stroke::NONE);
        let width: f32 = self.pieces.iter().map(|piece| piece.width()).sum();
        let mut corner = button.rect.center() - vec2(width, 1.0) * self.height / 2.0;
        for piece in self.pieces {
            let rect = Rect::from_min_size(corner, vec2(piece.width(), 1.0) * self.height);
            ui.painter().add(match piece {
                Piece::Left => {
                    triangle([rect.left_center(), rect.right_top(), rect.right_bottom()])
                }
                Piece::Right => {
                    triangle([rect.left_top(), rect.right_center(), rect.left_bottom()])
                }
                Piece::Bar => Shape::rect_filled(rect, 0, ink),
                Piece::Gap => Shape::Noop,
            });
            corner = rect.right_top();
        }
    }
}
