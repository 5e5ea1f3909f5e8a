//! The camera. `bevy_pancam` pans and zooms it; this keeps it fitted, even and in reach.
//!
//! A world unit is a cell, and the camera stands over the spot in the middle of a lane.

use bevy::camera::CameraMainTextureUsages;
use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};
use bevy::math::DVec2;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::render_resource::TextureUsages;
use bevy::window::PrimaryWindow;
use bevy_pancam::{DirectionKeys, PanCam, PanCamPlugin, PanCamSystems};

use super::canvas::{Canvas, MARGIN, Viewpoint};
use super::model::cells::MazeReplaced;
use super::model::look::Tiles;
use super::model::parts::ViewParam;
use super::model::schedule::{AppSystems, FrameBudget};
use super::render::DrawWindow;
use crate::maze::{Cell, GridKind, Shape};
use crate::workbench::Activity;

const MOST_PIXELS_PER_CELL: f64 = 400.0;
const MOST_FITTED_PIXELS_PER_CELL: f64 = 120.0;
/// Below this many pixels a square, squares of two widths would show as a plaid.
const WHOLE_PIXELS_BELOW: f64 = 12.0;
const ZOOM_PER_WHEEL_LINE: f32 = 1.25;
/// In points. Play zooms in on a maze whose cells are smaller, to the second size.
const LEAST_CELL_IN_PLAY: f64 = 8.0;
const CELL_IN_PLAY: f64 = 28.0;

/// What decides the view.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Frame {
    /// The whole maze; but in Play, where its cells would be too small, the player's part of it.
    Automatic,
    Whole,
    /// The user has panned or zoomed.
    Chosen,
}

#[derive(Resource)]
pub(super) struct Framing {
    pub(super) frame: Frame,
    /// While the player is dragged the view holds still, or the maze would slide under the finger.
    pub(super) holds_player: bool,
    /// A zoom that a key or a pinch asks for, about this pixel or else the middle.
    pub(super) zoom_by: f64,
    pub(super) zoom_at: Option<Vec2>,
    /// How far fingers have moved the maze, in pixels.
    pub(super) pan_by: Vec2,
    /// Where the player was when the view last came to rest. It follows only once they have moved on.
    rested_at: Option<Cell>,
    /// The zoom before it is rounded, so that small turns of the wheel add up.
    wanted_zoom: f64,
    /// The transform and the scale as they were left for pancam.
    handed_over: (Vec2, f32),
}

impl Default for Framing {
    fn default() -> Self {
        Self {
            frame: Frame::Automatic,
            holds_player: false,
            zoom_by: 1.0,
            zoom_at: None,
            pan_by: Vec2::ZERO,
            rested_at: None,
            wanted_zoom: 1.0,
            handed_over: (Vec2::ZERO, 1.0),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(PanCamPlugin)
        .init_resource::<Framing>()
        .configure_sets(Update, PanCamSystems.before(AppSystems::Draw))
        .add_systems(Startup, spawn)
        .add_systems(PreUpdate, even_out_the_wheel.in_set(AppSystems::Input))
        .add_systems(OnEnter(Activity::Playing), refit)
        .add_systems(
            Update,
            (refit.run_if(on_message::<MazeReplaced>), update_camera)
                .chain()
                .in_set(AppSystems::Draw),
        );
}

fn refit(mut framing: ResMut<Framing>) {
    framing.frame = Frame::Automatic;
}

fn spawn(mut commands: Commands) {
    let pancam =
        PanCam { move_keys: DirectionKeys::NONE, min_scale: 1e-6, max_scale: 1e6, ..default() };
    let usages = CameraMainTextureUsages::default().with(TextureUsages::COPY_DST);
    // The shaders smooth their own edges.
    commands.spawn((Camera2d, CameraRenderGraph::new(DrawWindow), usages, Msaa::Off, pancam));
}

/// pancam's zoom is linear in the wheel, and reaches zero when a slow frame holds ten lines.
fn even_out_the_wheel(scroll: Res<AccumulatedMouseScroll>, mut pancam: Single<&mut PanCam>) {
    let lines = scroll.delta.y / if scroll.unit == MouseScrollUnit::Pixel { 100.0 } else { 1.0 };
    if lines != 0.0 {
        pancam.mouse_wheel_sensitivity =
            (1.0 - ZOOM_PER_WHEEL_LINE.powf(-lines.clamp(-20.0, 20.0))) / (0.1 * lines);
    }
}

/// Takes in what pancam has done, settles the view, and hands it back to pancam.
pub(super) fn update_camera(
    (view, tiles, canvas): (ViewParam, Res<Tiles>, Res<Canvas>),
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&mut Transform, &mut Projection), With<PanCam>>,
    (mut framing, mut viewpoint): (ResMut<Framing>, ResMut<Viewpoint>),
    mut budget: ResMut<FrameBudget>,
    mut lane_count: Local<usize>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    let (Projection::Orthographic(projection), Some(&lane)) =
        (&mut *projection, canvas.lanes.first())
    else {
        return;
    };
    let (maze, walk) = (view.get().maze(), &view.get().play.walk);
    let extent = DVec2::from(maze.grid.extent());
    let points = f64::from(canvas.pixels_per_point);
    let period = tiles.period(maze);
    let border = if period > 1 { 1.0 / f64::from(period) } else { 0.0 };
    let room = (lane.size().as_dvec2() - 2.0 * f64::from(MARGIN) * points).max(DVec2::ONE);
    let fitting_zoom =
        (room / (extent + border)).min_element().min(MOST_FITTED_PIXELS_PER_CELL * points);
    let rounded = |zoom| {
        if maze.shape().of_cells() == Shape::Square {
            even_zoom(zoom, maze.reading, period)
        } else {
            zoom
        }
    };

    let mut next = *viewpoint;

    let (left_at, left_scale) = framing.handed_over;
    let zoom_by = std::mem::replace(&mut framing.zoom_by, 1.0);
    let wheeled = f64::from(left_scale / projection.scale);
    let zoom_at = if (wheeled - 1.0).abs() > 1e-6 {
        window.physical_cursor_position()
    } else {
        framing.zoom_at.take()
    };
    if framing.pan_by != Vec2::ZERO {
        framing.rested_at = walk.as_ref().map(|walk| walk.at);
        next.middle -= std::mem::take(&mut framing.pan_by).as_dvec2() / next.zoom;
        framing.frame = Frame::Chosen;
    }
    if (wheeled * zoom_by - 1.0).abs() > 1e-6 {
        // pancam zooms about the window's middle, not a lane's, so the spot is held here.
        let anchor = zoom_at
            .and_then(|pixel| Some(pixel - canvas.lane_at(pixel)?.center()))
            .unwrap_or_default()
            .as_dvec2();
        framing.wanted_zoom = (framing.wanted_zoom * wheeled * zoom_by)
            .min(MOST_PIXELS_PER_CELL * points)
            .max(fitting_zoom / 4.0);
        next.zoom = rounded(framing.wanted_zoom);
        next.middle += anchor / viewpoint.zoom - anchor / next.zoom;
        framing.frame = Frame::Chosen;
    } else if transform.translation.truncate() != left_at {
        next.middle +=
            ((transform.translation.truncate() - left_at) * Vec2::new(1.0, -1.0)).as_dvec2();
        framing.frame = Frame::Chosen;
    }

    if std::mem::replace(&mut *lane_count, canvas.lanes.len()) != canvas.lanes.len() {
        framing.frame = Frame::Automatic;
    }
    let player = walk.as_ref().map(|walk| (walk.at, DVec2::from(maze.grid.centre(walk.at))));
    let is_close_up =
        framing.frame == Frame::Automatic && fitting_zoom < LEAST_CELL_IN_PLAY * points;
    match player {
        _ if framing.frame == Frame::Chosen => {}
        Some((_, middle)) if is_close_up => {
            let zoom = CELL_IN_PLAY * points;
            if (next.zoom - zoom).abs() > 1e-6 {
                next = Viewpoint { middle, zoom };
            }
            framing.wanted_zoom = zoom;
        }
        _ => {
            next = Viewpoint { middle: extent / 2.0, zoom: rounded(fitting_zoom) };
            framing.wanted_zoom = next.zoom;
        }
    }
    if let Some((cell, middle)) = player.filter(|_| !framing.holds_player) {
        let follows =
            is_close_up || framing.frame == Frame::Chosen && framing.rested_at != Some(cell);
        let is_moving = follows && follow(&mut next, middle, room, budget.time.busy.as_secs_f64());
        budget.busy |= is_moving;
        framing.rested_at = (!is_moving).then_some(cell);
    }
    // Some of the maze always stays in sight.
    let reach = (room / 2.0) / next.zoom;
    next.middle = next.middle.clamp(-reach, extent + reach);
    viewpoint.set_if_neq(next);

    transform.translation = Vec3::new(next.middle.x as f32, -next.middle.y as f32, 0.0);
    projection.scale = window.scale_factor() / next.zoom as f32;
    framing.handed_over = (transform.translation.truncate(), projection.scale);
}

/// Rounds a zoom down so that all walls are equally thick, where that shows.
fn even_zoom(zoom: f64, reading: GridKind, period: u32) -> f64 {
    let is_small =
        |least, squares_per_cell| (least..WHOLE_PIXELS_BELOW * squares_per_cell).contains(&zoom);
    let floor_to = |parts: f64| (zoom * parts).floor() / parts;
    match reading {
        // Walls and floors take turns, so only a whole cell needs whole pixels.
        _ if period > 1 && is_small(2.0, period.into()) => zoom.floor(),
        GridKind::Tiles if is_small(1.0, 1.0) => zoom.floor(),
        // The spare pixels go to the floors, in a pattern too short to be seen as a plaid.
        GridKind::Cells if is_small(2.0, 1.0) => floor_to(2.0).max(floor_to(3.0)),
        _ => zoom,
    }
}

/// Eases the view until the walker is in its middle part, and tells whether it is still moving.
fn follow(viewpoint: &mut Viewpoint, player: DVec2, room: DVec2, seconds: f64) -> bool {
    let slack = room / 4.0 / viewpoint.zoom;
    let off = player - viewpoint.middle;
    let excess = off - off.clamp(-slack, slack);
    viewpoint.middle += excess * (1.0 - (-10.0 * seconds).exp());
    excess.length() * viewpoint.zoom > 1.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fitted_maze_gives_up_less_than_a_tenth_of_its_room() {
        assert!(even_zoom(720.0 / 200.0, GridKind::Cells, 1) * 200.0 >= 700.0);
        for zoom in (300..2000).map(|hundredths| f64::from(hundredths) / 100.0) {
            assert!((0.9 * zoom..=zoom).contains(&even_zoom(zoom, GridKind::Cells, 1)), "{zoom}");
        }
    }
}
