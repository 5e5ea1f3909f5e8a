//! The camera. `bevy_pancam` pans and zooms it; this keeps it fitted, on whole pixels and in reach.
//!
//! A world unit is a cell, and the camera stands over the spot in the middle of a lane.

use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};
use bevy::math::DVec2;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_pancam::{DirectionKeys, PanCam, PanCamPlugin, PanCamSystems};

use super::canvas::{Canvas, View};
use super::model::look::Tiles;
use super::model::shown::Shown;
use super::model::{Pace, Stage};
use crate::maze::{Reading, Shape};

const MOST_PIXELS_A_CELL: f64 = 400.0;
const MOST_FITTED_PIXELS_A_CELL: f64 = 120.0;
/// In points, around a fitted maze.
const MARGIN: f64 = 14.0;
/// Below this many pixels a square, squares of two widths would show as a plaid.
const WHOLE_PIXELS_BELOW: f64 = 12.0;
const ZOOM_A_WHEEL_LINE: f32 = 1.25;
/// In points. Play zooms in on a maze whose cells are smaller.
const LEAST_CELL_IN_PLAY: f64 = 14.0;

#[derive(Resource)]
pub(super) struct Framing {
    /// Until the user pans or zooms, the maze stays fitted to the canvas.
    pub(super) fitted: bool,
    /// A zoom that a key asks for, about the middle.
    pub(super) zoom_by: f64,
    /// The zoom before it is rounded, so that small turns of the wheel add up.
    wanted_zoom: f64,
    /// The transform and the scale as they were left for pancam.
    handed_over: (Vec2, f32),
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(PanCamPlugin)
        .insert_resource(Framing {
            fitted: true,
            zoom_by: 1.0,
            wanted_zoom: 1.0,
            handed_over: (Vec2::ZERO, 1.0),
        })
        .configure_sets(Update, PanCamSystems.after(Stage::Input).before(Stage::Replace))
        .add_systems(Startup, spawn)
        .add_systems(Update, (even_out_the_wheel.in_set(Stage::Input), frame.in_set(Stage::Draw)));
}

fn spawn(mut commands: Commands) {
    let pancam =
        PanCam { move_keys: DirectionKeys::NONE, min_scale: 1e-6, max_scale: 1e6, ..default() };
    // Multisampling triples the time of a frame, and the shader smooths its own edges.
    commands.spawn((Camera2d, Msaa::Off, pancam));
}

/// pancam's zoom is linear in the wheel, and reaches zero when a slow frame holds ten lines.
fn even_out_the_wheel(scroll: Res<AccumulatedMouseScroll>, mut pancam: Single<&mut PanCam>) {
    let lines = scroll.delta.y / if scroll.unit == MouseScrollUnit::Pixel { 100.0 } else { 1.0 };
    if lines != 0.0 {
        pancam.mouse_wheel_sensitivity =
            (1.0 - ZOOM_A_WHEEL_LINE.powf(-lines.clamp(-20.0, 20.0))) / (0.1 * lines);
    }
}

/// Takes in what pancam has done, settles the view, and hands it back to pancam.
pub(super) fn frame(
    (shown, tiles, canvas): (Shown, Res<Tiles>, Res<Canvas>),
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&mut Transform, &mut Projection), With<PanCam>>,
    (mut framing, mut view, mut pace): (ResMut<Framing>, ResMut<View>, ResMut<Pace>),
    mut last: Local<(u64, usize, u64)>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    let (Projection::Orthographic(projection), Some(&lane)) =
        (&mut *projection, canvas.lanes.first())
    else {
        return;
    };
    let maze = shown.current.maze();
    let extent = DVec2::from(maze.grid.extent());
    let points = f64::from(canvas.pixels_per_point);
    let border = if tiles.strip.spreads(maze.reading) { 0.5 } else { 0.0 };
    let room = (lane.size().as_dvec2() - 2.0 * MARGIN * points).max(DVec2::ONE);
    let fitting_zoom =
        (room / (extent + border)).min_element().min(MOST_FITTED_PIXELS_A_CELL * points);
    let rounded = |zoom| whole_pixels(zoom, maze.shape(), maze.reading, &tiles);

    let mut next = *view;
    let pointer = window
        .physical_cursor_position()
        .and_then(|pixel| Some((pixel - canvas.lane_at(pixel)?.center()).as_dvec2()));
    let (left_at, left_scale) = framing.handed_over;
    let zoom_by = std::mem::replace(&mut framing.zoom_by, 1.0);
    let wheeled = f64::from(left_scale / projection.scale);
    if (wheeled * zoom_by - 1.0).abs() > 1e-6 {
        // pancam zooms about the window's middle, not a lane's, so the spot is held here.
        let anchor = pointer.filter(|_| (wheeled - 1.0).abs() > 1e-6).unwrap_or_default();
        framing.wanted_zoom = (framing.wanted_zoom * wheeled * zoom_by)
            .min(MOST_PIXELS_A_CELL * points)
            .max(fitting_zoom / 4.0);
        next.zoom = rounded(framing.wanted_zoom);
        next.middle += anchor / view.zoom - anchor / next.zoom;
        framing.fitted = false;
    } else if transform.translation.truncate() != left_at {
        next.middle +=
            ((transform.translation.truncate() - left_at) * Vec2::new(1.0, -1.0)).as_dvec2();
        framing.fitted = false;
    }

    let occasion = (shown.current.version.document, canvas.lanes.len(), shown.play.serial);
    let before = std::mem::replace(&mut *last, occasion);
    framing.fitted |= (before.0, before.1) != (occasion.0, occasion.1);
    if framing.fitted {
        next = View { middle: extent / 2.0, zoom: rounded(fitting_zoom) };
        framing.wanted_zoom = next.zoom;
    }
    if let Some(walk) = &shown.play.walk {
        let walker = DVec2::from(maze.grid.centre(walk.at));
        if before.2 != occasion.2 && next.zoom < LEAST_CELL_IN_PLAY * points {
            next = View { middle: walker, zoom: 2.0 * LEAST_CELL_IN_PLAY * points };
            (framing.fitted, framing.wanted_zoom) = (false, next.zoom);
        }
        if !framing.fitted && !walk.has_arrived() {
            pace.busy |= follow(&mut next, walker, room, pace.elapsed.as_secs_f64());
        }
    }
    // Some of the maze always stays in sight.
    let reach = (room / 2.0) / next.zoom;
    next.middle = next.middle.clamp(-reach, extent + reach);
    view.set_if_neq(next);

    transform.translation = Vec3::new(next.middle.x as f32, -next.middle.y as f32, 0.0);
    projection.scale = window.scale_factor() / next.zoom as f32;
    framing.handed_over = (transform.translation.truncate(), projection.scale);
}

/// Rounds a zoom down so that each square takes the same whole number of pixels, where that shows.
fn whole_pixels(zoom: f64, shape: Shape, reading: Reading, tiles: &Tiles) -> f64 {
    let (squares_a_cell, least) = match reading {
        _ if shape != Shape::Square => return zoom,
        _ if tiles.strip.spreads(reading) => (2.0, 1.0),
        Reading::Tiles => (1.0, 1.0),
        Reading::Cells => (1.0, 2.0),
    };
    let square = zoom / squares_a_cell;
    if (least..WHOLE_PIXELS_BELOW).contains(&square) {
        square.floor() * squares_a_cell
    } else {
        zoom
    }
}

/// Eases the view until the walker is in its middle part, and tells whether it is still moving.
fn follow(view: &mut View, walker: DVec2, room: DVec2, seconds: f64) -> bool {
    let slack = room / 4.0 / view.zoom;
    let off = walker - view.middle;
    let excess = off - off.clamp(-slack, slack);
    view.middle += excess * (1.0 - (-10.0 * seconds).exp());
    excess.length() * view.zoom > 1.0
}
