//! The part of the window that the panels leave, and how the maze lies in it.
//!
//! Places on screen are in physical pixels from the window's top left; a `MazePos` is in the maze.

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui;

use crate::algorithm::Place;
use crate::appearance::Zoom;
use crate::maze::MazePos;

/// In points. A narrower window shows one panel at a time, and the timeline runs below it.
pub(super) const NARROW: f32 = 600.0;
/// In points, around a fitted maze.
pub(super) const MARGIN: f32 = 10.0;

#[derive(Resource, Clone, Debug, PartialEq)]
pub(super) struct Canvas {
    /// One for each view of the maze: more than one in a race. Empty until the panels are laid out.
    pub(super) lanes: Vec<Rect>,
    /// Menus, dialogs and notices that float over it.
    pub(super) covered: Vec<Rect>,
    /// Whether a menu or a dialog has the pointer to itself.
    pub(super) blocked: bool,
    /// What the pointer is on in a panel, such as an entry of the queue.
    pub(super) pointed: Option<Place>,
    /// Physical pixels per egui point.
    pub(super) pixels_per_point: f32,
}

/// What the camera sees. Every lane shows the same.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(super) struct Viewpoint {
    /// The spot in the middle of a lane.
    pub(super) middle: DVec2,
    /// Pixels per cell.
    pub(super) zoom: f64,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Canvas {
        lanes: Vec::new(),
        covered: Vec::new(),
        blocked: false,
        pointed: None,
        pixels_per_point: 1.0,
    })
    .insert_resource(Viewpoint { middle: DVec2::ZERO, zoom: 1.0 });
}

impl Canvas {
    /// The lane that the pointer is over, unless something else is in front or just beside it.
    pub(super) fn lane_at(&self, pixel: Vec2) -> Option<Rect> {
        // The grips that resize the panels reach this far in.
        let grip = 5.0 * self.pixels_per_point;
        let is_free = !self.blocked && !self.covered.iter().any(|rect| rect.contains(pixel));
        self.lanes.iter().copied().find(|lane| is_free && lane.inflate(-grip).contains(pixel))
    }
}

impl Viewpoint {
    /// Where the maze's origin falls: on a whole pixel, so that walls keep their width as it pans.
    pub(super) fn origin(&self, lane: Rect) -> DVec2 {
        (lane.center().as_dvec2() - self.middle * self.zoom).round()
    }

    pub(super) fn pixel(&self, lane: Rect, spot: MazePos) -> Vec2 {
        (self.origin(lane) + DVec2::from(spot) * self.zoom).as_vec2()
    }

    pub(super) fn spot(&self, lane: Rect, pixel: Vec2) -> MazePos {
        ((pixel.as_dvec2() - self.origin(lane)) / self.zoom).into()
    }

    /// In pixels. A marker grows with its cell, and stays easy to see and to grab.
    pub(super) fn marker_radius(&self, pixels_per_point: f32) -> f32 {
        (0.36 * self.zoom as f32).max(10.0 * pixels_per_point)
    }

    /// How large the marks are seen, in points. `period` is the squares from one cell to the next.
    pub(super) fn marks_zoom(&self, pixels_per_point: f32, period: u32) -> Zoom {
        /// Doors and keys stay large enough to find.
        const LEAST_ITEM: f64 = 20.0;
        let marker = self.marker_radius(pixels_per_point) / pixels_per_point;
        Zoom {
            floor: if period > 1 { 1.0 - 0.8 / f64::from(period) } else { 1.0 },
            least_item: LEAST_ITEM,
            ..Zoom::whole(self.zoom / f64::from(pixels_per_point), marker.into())
        }
    }
}

/// One of egui's rectangles, which are in points. `scale` is the pixels to a point.
pub(super) fn in_pixels(egui::Rect { min, max }: egui::Rect, scale: f32) -> Rect {
    Rect { min: scale * Vec2::new(min.x, min.y), max: scale * Vec2::new(max.x, max.y) }
}

pub(super) fn in_whole_pixels(rect: egui::Rect, scale: f32) -> Rect {
    let Rect { min, max } = in_pixels(rect, scale);
    Rect::from_corners(min.round(), max.round())
}
