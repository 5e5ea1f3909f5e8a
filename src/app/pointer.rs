//! The pointer over the canvas. Where a drag begins decides what it does until it ends.

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy_pancam::PanCam;

use super::canvas::{Canvas, Viewpoint};
use super::model::parts::WorkbenchParam;
use super::model::schedule::AppSystems;
use crate::edit::Tool;
use crate::maze::{Cell, Edge, End, Maze, MazePos, distance};
use crate::workbench::{Mode, Request};

#[derive(Resource, Default)]
pub(super) struct Pointer {
    /// In physical pixels. In a drag it can be outside the window.
    at: Vec2,
    /// With the button that holds it.
    drag: Option<(MouseButton, Drag)>,
    /// The marker that a press would take, or has taken.
    pub(super) marker: Option<End>,
    /// Whether a press would draw.
    pub(super) draws: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Drag {
    /// It began on a panel.
    Elsewhere,
    Pan,
    /// `grip` is from the pointer to the marker's middle, so that taking hold does not move it.
    Marker {
        end: End,
        lane: Rect,
        grip: Vec2,
    },
    Stroke {
        lane: Rect,
    },
}

impl Pointer {
    pub(super) fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_systems(
        PreUpdate,
        (track_pointer, hand_over_to_pancam).chain().in_set(AppSystems::Input),
    );
}

/// Takes the events in their order, since a whole fast drag can fall within one frame.
fn track_pointer(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window, With<PrimaryWindow>>,
    (canvas, viewpoint): (Res<Canvas>, Res<Viewpoint>),
    mut pointer: ResMut<Pointer>,
    mut workbench: WorkbenchParam,
) {
    let (workbench, mut requests) = (workbench.get(), Vec::new());
    let view = workbench.view();
    let (maze, tool) = (view.maze(), view.options.tool);
    let would_begin = |at: Vec2, button| {
        let Some(lane) = canvas.lane_at(at) else { return Drag::Elsewhere };
        match (view.options.mode, tool) {
            _ if button != MouseButton::Left || !view.is_editable() => Drag::Pan,
            (Mode::Play, _) => Drag::Pan,
            (Mode::Edit, Tool::Wall | Tool::Erase | Tool::Slow) => Drag::Stroke { lane },
            _ => marker_at(at, lane, maze, &viewpoint, &canvas).unwrap_or(Drag::Pan),
        }
    };
    for event in events.read() {
        match (event, pointer.drag) {
            (WindowEvent::CursorMoved(moved), drag) => {
                pointer.at = moved.position * window.scale_factor();
                match drag {
                    Some((_, Drag::Stroke { lane })) => {
                        requests.push(Request::Drag(viewpoint.spot(lane, pointer.at)));
                    }
                    Some((_, Drag::Marker { end, lane, grip })) if view.is_editable() => {
                        let cell =
                            nearest_open_cell(maze, end, viewpoint.spot(lane, pointer.at + grip));
                        requests.extend(cell.map(|cell| Request::MoveEnd(end, cell)));
                    }
                    _ => {}
                }
            }
            // A press of the button that holds the drag means that its release was lost.
            (WindowEvent::MouseButtonInput(input), drag)
                if input.state == ButtonState::Pressed
                    && drag.is_none_or(|(held, _)| held == input.button) =>
            {
                let drag = would_begin(pointer.at, input.button);
                pointer.drag = Some((input.button, drag));
                if let Drag::Stroke { lane } = drag {
                    requests.push(Request::Press(tool, viewpoint.spot(lane, pointer.at)));
                }
            }
            (WindowEvent::MouseButtonInput(input), Some((held, _))) if input.button == held => {
                release(&mut pointer, &mut requests);
            }
            (WindowEvent::WindowFocused(focus), Some(_)) if !focus.focused => {
                release(&mut pointer, &mut requests);
            }
            _ => {}
        }
    }
    let drag =
        pointer.drag.map_or_else(|| would_begin(pointer.at, MouseButton::Left), |(_, drag)| drag);
    pointer.marker = if let Drag::Marker { end, .. } = drag { Some(end) } else { None };
    pointer.draws = matches!(drag, Drag::Stroke { .. });
    for request in requests {
        workbench.requests.send(request);
    }
}

fn release(pointer: &mut Pointer, requests: &mut Vec<Request>) {
    if let Some((_, Drag::Stroke { .. })) = pointer.drag.take() {
        requests.push(Request::Release);
    }
}

/// The nearer marker within reach. Of two on one cell it is the goal, which is drawn on top.
fn marker_at(
    at: Vec2,
    lane: Rect,
    maze: &Maze,
    viewpoint: &Viewpoint,
    canvas: &Canvas,
) -> Option<Drag> {
    let reach = 1.4 * viewpoint.marker_radius(canvas);
    let grips = [End::Goal, End::Start].into_iter().filter_map(|end| {
        Some((end, viewpoint.pixel(lane, maze.grid.centre(maze.end(end)?)) - at))
    });
    let (end, grip) = grips
        .filter(|(_, grip)| grip.length() <= reach)
        .min_by(|a, b| a.1.length().total_cmp(&b.1.length()))?;
    // Within a large cell the pointer itself picks the cell, as one expects.
    let grip =
        if grip.abs().max_element() < viewpoint.zoom as f32 / 2.0 { Vec2::ZERO } else { grip };
    Some(Drag::Marker { end, lane, grip })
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

/// pancam cannot tell a side panel from the canvas, nor a marker from the ground.
fn hand_over_to_pancam(
    pointer: Res<Pointer>,
    canvas: Res<Canvas>,
    mut pancam: Single<&mut PanCam>,
) {
    let panning = pointer.drag.filter(|&(_, drag)| drag == Drag::Pan);
    pancam.grab_buttons = panning.map(|(button, _)| button).into_iter().collect();
    pancam.enabled = panning.is_some() || canvas.lane_at(pointer.at).is_some();
}
