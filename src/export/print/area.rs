//! Rectangles on a page.

use kurbo::{Point, Rect};

use crate::maze::AnyGrid;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub(crate) left: f64,
    pub(crate) top: f64,
    pub(crate) width: f64,
    pub(crate) height: f64,
}

impl Area {
    pub(crate) fn right(self) -> f64 {
        self.left + self.width
    }

    pub(crate) fn bottom(self) -> f64 {
        self.top + self.height
    }

    pub(crate) fn middle(self) -> Point {
        Point::new(self.left + self.width / 2.0, self.top + self.height / 2.0)
    }

    pub(crate) fn shorter_side(self) -> f64 {
        self.width.min(self.height)
    }

    /// The size of one of a grid's units when the grid fills it.
    pub(crate) fn pitch(self, grid: &AnyGrid) -> f64 {
        let [across, down] = grid.extent();
        (self.width / across).min(self.height / down)
    }

    /// About its middle, by a quarter.
    pub(crate) fn turned(self) -> Self {
        let gain = (self.width - self.height) / 2.0;
        self.inset(gain, -gain)
    }

    pub(crate) fn rect(self) -> Rect {
        Rect::new(self.left, self.top, self.right(), self.bottom())
    }

    pub(crate) fn inset(self, across: f64, down: f64) -> Self {
        Self {
            left: self.left + across,
            top: self.top + down,
            width: self.width - 2.0 * across,
            height: self.height - 2.0 * down,
        }
    }

    /// Cuts a strip off the top, and gives it.
    pub(crate) fn take_top(&mut self, height: f64) -> Self {
        let strip = Self { height, ..*self };
        self.top += height;
        self.height -= height;
        strip
    }

    pub(crate) fn take_bottom(&mut self, height: f64) -> Self {
        self.height -= height;
        Self { top: self.bottom(), height, ..*self }
    }

    /// Equal parts in reading order, laid out to be as near to squares as they can.
    pub(crate) fn split(self, count: u32) -> Vec<Self> {
        let gap = self.shorter_side() * 0.065;
        let part = |columns: u32| {
            let share = |length: f64, parts: u32| (length + gap) / f64::from(parts) - gap;
            Self {
                width: share(self.width, columns),
                height: share(self.height, count / columns),
                ..self
            }
        };
        let fitting = (1..=count).filter(|&columns| count.is_multiple_of(columns));
        let roomier =
            |a: &u32, b: &u32| part(*a).shorter_side().total_cmp(&part(*b).shorter_side());
        let columns = fitting.rev().max_by(roomier).unwrap_or(1);
        let first = part(columns);
        let place = |index: u32| Self {
            left: self.left + f64::from(index % columns) * (first.width + gap),
            top: self.top + f64::from(index / columns) * (first.height + gap),
            ..first
        };
        (0..count).map(place).collect()
    }
}
