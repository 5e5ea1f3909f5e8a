//! What a drag does. Where it begins decides that, until it ends.

use bevy::prelude::*;

use crate::app::canvas::{Canvas, Viewpoint};
use crate::app::model::endpoints::Endpoint;
use crate::edit::{Move, Tool};
use crate::lesson::practice::Answer;
use crate::maze::{Cell, Edge, End, Maze, MazePos, distance};
use crate::workbench::{Mode, Practise, Request, ViewState};

/// How far from its middle a marker can be taken, in its radii.
const REACH: f32 = 1.4;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Drag {
    /// It began on a panel.
    #[default]
    Elsewhere,
    Pan,
    /// `grip` is from the pointer to the marker's middle, so that taking hold does not move it.
    Marker {
        end: End,
        lane: Rect,
        grip: Vec2,
    },
    Player {
        lane: Rect,
    },
    Stroke {
        lane: Rect,
    },
}

/// What is under the pointer.
pub(super) struct Scene<'a> {
    pub(super) view: ViewState<'a>,
    pub(super) canvas: &'a Canvas,
    pub(super) viewpoint: &'a Viewpoint,
    /// The squares from one cell to the next.
    pub(super) period: u32,
}

impl Scene<'_> {
    /// The drag that a press at this pixel would begin.
    pub(super) fn drag_at(&self, at: Vec2, button: MouseButton) -> Drag {
        let Some(lane) = self.canvas.lane_at(at) else { return Drag::Elsewhere };
        match (self.view.options.mode, self.view.options.tool) {
            _ if button != MouseButton::Left || !self.view.is_editable() => Drag::Pan,
            _ if self.view.practice.is_asking() => Drag::Pan,
            (Mode::Play, _) if self.is_on_player(at, lane) => Drag::Player { lane },
            (Mode::Play, _) => Drag::Pan,
            // Only the marker itself, so that the walls around it can still be drawn.
            (Mode::Edit, Tool::Wall | Tool::Erase | Tool::Slow(_)) => {
                self.marker_at(at, lane, 1.0).unwrap_or(Drag::Stroke { lane })
            }
            _ => self.marker_at(at, lane, REACH).unwrap_or(Drag::Pan),
        }
    }

    /// What a drag asks for when the pointer moves to this pixel.
    pub(super) fn follow(&self, drag: Drag, at: Vec2) -> Option<Request> {
        let spot = |lane, pixel| self.viewpoint.spot(lane, pixel);
        match drag {
            Drag::Stroke { lane } => Some(Request::Drag(spot(lane, at))),
            Drag::Player { lane } => Some(Request::Walk(Move::Towards(spot(lane, at)))),
            _ => None,
        }
    }

    /// What a click at this pixel asks for.
    pub(super) fn click(&self, at: Vec2) -> Option<Request> {
        let lane = self.canvas.lane_at(at).filter(|_| self.view.practice.is_asking())?;
        let cell = self.view.maze().grid.cell_under(self.viewpoint.spot(lane, at))?;
        Some(Request::Practise(Practise::Answer(Answer::Pick(cell))))
    }

    /// Where a drag of a marker takes its endpoint when the pointer moves to this pixel.
    pub(super) fn endpoint_at(&self, drag: Drag, at: Vec2) -> Option<Endpoint> {
        let Drag::Marker { end, lane, grip } = drag else { return None };
        let cell = nearest_open_cell(self.view.maze(), end, self.viewpoint.spot(lane, at + grip))?;
        self.view.is_editable().then_some(Endpoint { end, cell })
    }

    /// From a pixel to the middle of a cell.
    fn offset(&self, at: Vec2, lane: Rect, cell: Cell) -> Vec2 {
        self.viewpoint.pixel(lane, self.view.maze().grid.centre(cell)) - at
    }

    fn is_on_player(&self, at: Vec2, lane: Rect) -> bool {
        let reach = 2.0 * REACH * self.viewpoint.marker_radius(self.canvas.pixels_per_point);
        self.view
            .play
            .walk
            .as_ref()
            .is_some_and(|walk| self.offset(at, lane, walk.at).length() <= reach)
    }

    /// The nearer marker within so many radii. Of two on one cell it is the goal, which is drawn on top.
    fn marker_at(&self, at: Vec2, lane: Rect, radii: f32) -> Option<Drag> {
        let reach = radii * self.viewpoint.marker_radius(self.canvas.pixels_per_point);
        let (marks, zoom) = (
            self.view.marks(0),
            self.viewpoint.marks_zoom(self.canvas.pixels_per_point, self.period),
        );
        // On a cell with numbers it has a badge on the corner, which is as good to take it by.
        let grips = [End::Goal, End::Start].into_iter().filter_map(|end| {
            let cell = self.view.maze().end(end)?;
            let (grip, badge) = (
                self.offset(at, lane, cell),
                self.viewpoint.pixel(lane, marks.marker_spot(cell, zoom)),
            );
            (grip.length() <= reach || badge.distance(at) <= reach / 2.0).then_some((end, grip))
        });
        let (end, grip) = grips.min_by(|a, b| a.1.length().total_cmp(&b.1.length()))?;
        // Within a large cell the pointer itself picks the cell, as one expects.
        let is_in_cell = grip.abs().max_element() < 0.4 * self.viewpoint.zoom as f32;
        Some(Drag::Marker { end, lane, grip: if is_in_cell { Vec2::ZERO } else { grip } })
    }
}

/// The cell under `spot`; or if that is solid, the first one that is not, on the way back to the marker.
fn nearest_open_cell(maze: &Maze, end: End, spot: MazePos) -> Option<Cell> {
    let (from, to) = (maze.grid.centre(maze.grid.nearest(spot)), maze.grid.centre(maze.end(end)?));
    let strides = (2.0 * distance(from, to)).ceil().max(1.0) as u32;
    let mut way = (0..=strides).map(|stride| {
        maze.grid.nearest(Edge::Line(from, to).at(f64::from(stride) / f64::from(strides)))
    });
    way.find(|&cell| !maze.bits(cell).is_solid())
}
