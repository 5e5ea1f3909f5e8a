//! How a path is painted.

pub(crate) type Rgb = [u8; 3];

pub(crate) const BLACK: Rgb = [0; 3];
pub(crate) const WHITE: Rgb = [0xFF; 3];
/// For text and outlines.
pub(crate) const INK: Rgb = [0x1B, 0x1D, 0x22];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mode {
    /// By the nonzero rule.
    Fill,
    /// Its ends and corners are round, unless it is square.
    Stroke { width: f64, is_square: bool },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Paint {
    pub(crate) colour: Rgb,
    pub(crate) opacity: f32,
    pub(crate) mode: Mode,
    /// Without anti-aliasing, so that fills which touch leave no seam.
    pub(crate) is_crisp: bool,
    /// What an SVG calls it; empty for nothing.
    pub(crate) class: &'static str,
}

impl Paint {
    pub(crate) const fn fill(colour: Rgb) -> Self {
        Self { colour, opacity: 1.0, mode: Mode::Fill, is_crisp: false, class: "" }
    }

    /// A stroke of no length is a dot.
    pub(crate) const fn stroke(colour: Rgb, width: f64) -> Self {
        Self { mode: Mode::Stroke { width, is_square: false }, ..Self::fill(colour) }
    }

    pub(crate) fn square_if(mut self, condition: bool) -> Self {
        if let Mode::Stroke { is_square, .. } = &mut self.mode {
            *is_square = condition;
        }
        self
    }

    pub(crate) fn crisp_if(self, is_crisp: bool) -> Self {
        Self { is_crisp, ..self }
    }

    pub(crate) fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// 0 for a fill.
    pub(crate) fn width(self) -> f64 {
        if let Mode::Stroke { width, .. } = self.mode { width } else { 0.0 }
    }

    /// A fill stays as it is.
    pub(crate) fn with_width(mut self, new: f64) -> Self {
        if let Mode::Stroke { width, .. } = &mut self.mode {
            *width = new;
        }
        self
    }
}
