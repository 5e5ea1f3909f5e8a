//! The mouse and the fingers over the canvas. Their events move endpoints, pan, zoom or
//! become requests.

mod drag;
mod touch;

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy_egui::egui::CursorIcon;
use bevy_pancam::PanCam;
use drag::{Drag, Scene};
use touch::Fingers;

use super::camera::Framing;
use super::canvas::{Canvas, Viewpoint};
use super::model::endpoints::Endpoint;
use super::model::look::Tiles;
use super::model::parts::WorkbenchParam;
use super::model::schedule::AppSystems;
use crate::maze::End;
use crate::workbench::Request;

/// In points. A press that moves further is a drag.
const CLICK: f32 = 8.0;

/// What the mouse and the fingers have in common. Places are in physical pixels.
enum Input {
    Move(Vec2),
    Press(MouseButton),
    Release(MouseButton),
    Pinch { from: Vec2, to: Vec2, zoom: f32 },
}

#[derive(Resource, Default)]
pub(super) struct Pointer {
    /// In a drag it can be outside the window.
    at: Vec2,
    /// The button that holds the drag.
    held: Option<MouseButton>,
    /// Where it was pressed, while it has stayed near enough for a click.
    click: Option<Vec2>,
    /// The one under way, or else the one that a press would begin.
    drag: Drag,
    fingers: Fingers,
    /// Where this frame's drags have taken the endpoints.
    moved: Vec<Endpoint>,
}

impl Pointer {
    /// The marker that a press would take, or has taken.
    pub(super) fn marker(&self) -> Option<End> {
        if let Drag::Marker { end, .. } = self.drag { Some(end) } else { None }
    }

    pub(super) fn cursor_icon(&self) -> Option<CursorIcon> {
        match self.drag {
            Drag::Elsewhere | Drag::Pan => None,
            Drag::Stroke { .. } => Some(CursorIcon::Crosshair),
            _ if self.held.is_some() => Some(CursorIcon::Grabbing),
            _ => Some(CursorIcon::Grab),
        }
    }

    fn inputs(&mut self, event: &WindowEvent, scale_factor: f32) -> Vec<Input> {
        match event {
            WindowEvent::TouchInput(touch) => self.fingers.take(touch, scale_factor),
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                (self.fingers, self.click) = (Fingers::default(), None);
                self.held.map(Input::Release).into_iter().collect()
            }
            // X11 moves the cursor with the first finger.
            _ if self.fingers.are_down() => Vec::new(),
            WindowEvent::CursorMoved(moved) => vec![Input::Move(moved.position * scale_factor)],
            WindowEvent::MouseButtonInput(input) => vec![match input.state {
                ButtonState::Pressed => Input::Press(input.button),
                ButtonState::Released => Input::Release(input.button),
            }],
            _ => Vec::new(),
        }
    }

    fn apply(&mut self, input: Input, scene: &Scene, framing: &mut Framing) -> Option<Request> {
        match input {
            Input::Move(to) => {
                let from = std::mem::replace(&mut self.at, to);
                self.held?;
                self.click.take_if(|at| at.distance(to) > CLICK * scene.canvas.pixels_per_point);
                // pancam follows only the mouse.
                if self.drag == Drag::Pan && self.fingers.are_down() {
                    framing.pan_by += to - from;
                }
                self.moved.extend(scene.endpoint_at(self.drag, to));
                scene.follow(self.drag, to)
            }
            // A press of the button that holds the drag means that its release was lost.
            Input::Press(button) if self.held.is_none_or(|held| held == button) => {
                (self.held, self.drag) = (Some(button), scene.drag_at(self.at, button));
                self.click = (button == MouseButton::Left).then_some(self.at);
                match self.drag {
                    Drag::Stroke { lane } => Some(Request::Press(
                        scene.view.options.tool,
                        scene.viewpoint.spot(lane, self.at),
                    )),
                    Drag::Player { .. } => scene.follow(self.drag, self.at),
                    _ => None,
                }
            }
            Input::Release(button) => {
                self.held.take_if(|held| *held == button)?;
                match self.drag {
                    Drag::Stroke { .. } => Some(Request::Release),
                    Drag::Pan => scene.click(self.click?),
                    _ => None,
                }
            }
            Input::Pinch { from, to, zoom } if scene.canvas.lane_at(self.at).is_some() => {
                (self.click, framing.pan_by) = (None, framing.pan_by + to - from);
                (framing.zoom_by, framing.zoom_at) = (framing.zoom_by * f64::from(zoom), Some(to));
                None
            }
            Input::Press(_) | Input::Pinch { .. } => None,
        }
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
    (canvas, viewpoint, tiles): (Res<Canvas>, Res<Viewpoint>, Res<Tiles>),
    (mut pointer, mut framing): (ResMut<Pointer>, ResMut<Framing>),
    mut endpoints: Query<&mut Endpoint>,
    mut workbench: WorkbenchParam,
) {
    let (workbench, mut requests) = (workbench.get(), Vec::new());
    let (view, period) = (workbench.view(), tiles.period(workbench.view().maze()));
    let scene = Scene { view, canvas: &canvas, viewpoint: &viewpoint, period };
    for event in events.read() {
        for input in pointer.inputs(event, window.scale_factor()) {
            requests.extend(pointer.apply(input, &scene, &mut framing));
        }
    }
    if pointer.held.is_none() {
        pointer.drag = scene.drag_at(pointer.at, MouseButton::Left);
    }
    framing.holds_player = pointer.held.is_some() && matches!(pointer.drag, Drag::Player { .. });
    for moved in pointer.moved.drain(..) {
        for mut endpoint in endpoints.iter_mut().filter(|endpoint| endpoint.end == moved.end) {
            endpoint.set_if_neq(moved);
        }
    }
    for request in requests {
        workbench.requests.send(request);
    }
}

/// pancam cannot tell a side panel from the canvas, nor a marker from the ground.
fn hand_over_to_pancam(
    pointer: Res<Pointer>,
    canvas: Res<Canvas>,
    mut pancam: Single<&mut PanCam>,
) {
    let panning = pointer.held.filter(|_| pointer.drag == Drag::Pan && !pointer.fingers.are_down());
    pancam.grab_buttons = panning.into_iter().collect();
    pancam.enabled = panning.is_some() || canvas.lane_at(pointer.at).is_some();
}

#[cfg(test)]
mod tests;
