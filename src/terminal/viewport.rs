//! Which part of a maze its pane shows, and at what scale.
//!
//! A *place* is a square of the maze's [`BlockGrid`], as row and column. A *spot* is a character of
//! the whole drawing, of which the pane may show only a part, as x and y.

use ratatui::layout::{Position, Rect};

use crate::appearance::blocks::{BlockGrid, RowColumn};

type CharPos = [i32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Zoom {
    /// Two characters a square.
    Blocks,
    /// Two squares a character: a row of cells, and the walls below it.
    Dense,
}

impl Zoom {
    /// The size of the largest maze that `pane` shows whole.
    pub(super) fn cells_in(self, pane: Rect) -> [u32; 2] {
        let (width, height) = (u32::from(pane.width), u32::from(pane.height));
        let squares = match self {
            Self::Blocks => [width / 2, height],
            Self::Dense => [width, (2 * height).saturating_sub(1)],
        };
        squares.map(|squares| squares.saturating_sub(1) / 2)
    }

    fn spot(self, (row, column): RowColumn) -> CharPos {
        match self {
            Self::Blocks => [2 * column as i32, row as i32],
            Self::Dense => [column as i32, row.div_ceil(2) as i32],
        }
    }

    fn extent(self, blocks: &BlockGrid) -> CharPos {
        let [x, y] = self.spot((blocks.height() - 1, blocks.width()));
        [x, y + 1]
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Viewport {
    /// Until the user chooses, it is dense only where that makes the whole maze fit.
    zoom: Option<Zoom>,
    /// The spot that the user has put at the top left.
    origin: CharPos,
}

/// A viewport as it falls on one pane.
#[derive(Clone, Copy, Debug)]
pub(super) struct PaneView {
    pub(super) zoom: Zoom,
    /// The pane, less its scroll bars.
    pub(super) area: Rect,
    /// Negative where a small maze is centred.
    pub(super) origin: CharPos,
    pub(super) extent: CharPos,
}

impl Viewport {
    pub(super) fn pane_view(self, pane: Rect, blocks: &BlockGrid) -> PaneView {
        let fits = |zoom: Zoom| {
            let [x, y] = zoom.extent(blocks);
            x <= pane.width.into() && y <= pane.height.into()
        };
        let fitting = [Zoom::Blocks, Zoom::Dense].into_iter().find(|&zoom| fits(zoom));
        let zoom = self.zoom.or(fitting).unwrap_or(Zoom::Blocks);
        let bar = u16::from(!fits(zoom) && pane.width > 4 && pane.height > 4);
        let area = Rect { width: pane.width - bar, height: pane.height - bar, ..pane };
        let mut pane_view =
            PaneView { zoom, area, origin: self.origin, extent: zoom.extent(blocks) };
        pane_view.origin = [0, 1].map(|axis| match pane_view.hidden()[axis] {
            hidden @ 0.. => self.origin[axis].clamp(0, hidden),
            spare => spare / 2,
        });
        pane_view
    }

    /// By characters.
    pub(super) fn scroll(&mut self, pane_view: PaneView, by: [i32; 2]) {
        self.origin = [0, 1].map(|axis| pane_view.origin[axis] + by[axis]);
    }

    /// Scrolls as little as brings `place` into view, with some of its surroundings.
    pub(super) fn reveal(&mut self, pane_view: PaneView, place: RowColumn) {
        let spot = pane_view.zoom.spot(place);
        self.origin = [0, 1].map(|axis| {
            let span = pane_view.span()[axis];
            let margin = span / 4;
            pane_view.origin[axis].max(spot[axis] + margin + 1 - span).min(spot[axis] - margin)
        });
    }

    /// Keeps the middle where it is.
    pub(super) fn switch_zoom(&mut self, pane_view: PaneView) {
        let [half_x, half_y] = pane_view.span().map(|span| span / 2);
        let middle =
            pane_view.place_at([pane_view.origin[0] + half_x, pane_view.origin[1] + half_y]);
        let zoom = if pane_view.zoom == Zoom::Blocks { Zoom::Dense } else { Zoom::Blocks };
        let [x, y] = zoom.spot(middle);
        *self = Self { zoom: Some(zoom), origin: [x - half_x, y - half_y] };
    }
}

impl PaneView {
    fn span(self) -> CharPos {
        [self.area.width.into(), self.area.height.into()]
    }

    /// The columns and rows of the drawing that are out of view; negative where there is room left.
    pub(super) fn hidden(self) -> CharPos {
        [0, 1].map(|axis| self.extent[axis] - self.span()[axis])
    }

    pub(super) fn scrolls(self) -> bool {
        self.hidden().iter().any(|&hidden| hidden > 0)
    }

    pub(super) fn spot_under(self, position: Position) -> CharPos {
        [
            self.origin[0] + i32::from(position.x) - i32::from(self.area.x),
            self.origin[1] + i32::from(position.y) - i32::from(self.area.y),
        ]
    }

    /// The place at a spot, clamped at the top and left. A dense character gives its upper one.
    pub(super) fn place_at(self, [x, y]: CharPos) -> RowColumn {
        let (row, column) = match self.zoom {
            Zoom::Blocks => (y, x / 2),
            Zoom::Dense => (2 * y - 1, x),
        };
        (row.max(0) as u32, column.max(0) as u32)
    }
}
