//! The window's own events go in, and the maze and the camera are checked.

use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase::{self, Ended, Moved, Started};
use bevy::window::CursorMoved;

use super::*;
use crate::app::headless::Headless;
use crate::app::{camera, canvas};
use crate::edit::Tool;
use crate::maze::{Cell, GridKind, MazePos};
use crate::names::Named;
use crate::workbench::tests::{Driver, instant};
use crate::workbench::{Load, Mode};
use crate::{Ends, Recipe, Shape};

const LANE: Rect = Rect { min: Vec2::new(200.0, 0.0), max: Vec2::new(1000.0, 700.0) };

struct Hand(Headless);

impl Hand {
    fn new(shape: Shape, mode: Mode, tool: Tool) -> Self {
        let mut app =
            Headless::new(instant(Recipe::new(8, 6).shape(shape).seed(3).ends(Ends::Corners)));
        app.add_plugins((canvas::plugin, plugin))
            .add_message::<WindowEvent>()
            .init_resource::<Framing>()
            .add_systems(Update, camera::update_camera);
        app.world_mut().spawn((Window::default(), PrimaryWindow));
        app.world_mut().spawn((
            Transform::default(),
            Projection::Orthographic(OrthographicProjection::default_2d()),
            PanCam::default(),
        ));
        app.world_mut().resource_mut::<Canvas>().lanes = vec![LANE];
        app.with(|workbench| workbench.options.tool = tool);
        app.run([Request::SetMode(mode)]);
        Self(app)
    }

    fn viewpoint(&self) -> Viewpoint {
        *self.0.get()
    }

    fn pixel(&self, spot: MazePos) -> Vec2 {
        self.viewpoint().pixel(LANE, spot)
    }

    fn send(&mut self, event: impl Into<WindowEvent>) {
        self.0.world_mut().write_message(event.into());
        self.0.settle();
    }

    fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: Entity::PLACEHOLDER, force: None, id });
    }

    fn drag(&mut self, by_finger: bool, spots: &[MazePos]) {
        let window = Entity::PLACEHOLDER;
        let button = |state| MouseButtonInput { button: MouseButton::Left, state, window };
        let pixels: Vec<_> = spots.iter().map(|&spot| self.pixel(spot)).collect();
        for (index, &position) in pixels.iter().enumerate() {
            self.send(CursorMoved { window, position, delta: None });
            match (by_finger, index) {
                (true, _) => self.touch(1, if index == 0 { Started } else { Moved }, position),
                (false, 0) => self.send(button(ButtonState::Pressed)),
                (false, _) => {}
            }
        }
        if by_finger {
            self.touch(1, Ended, pixels[pixels.len() - 1]);
        } else {
            self.send(button(ButtonState::Released));
        }
    }

    fn is_edited(&mut self) -> bool {
        self.0.view(|view| view.editor.can_undo())
    }
}

#[test]
fn in_edit_a_drag_from_a_marker_moves_it_and_any_other_draws() {
    for (tool, by_finger) in Tool::ALL.into_iter().flat_map(|tool| [(tool, false), (tool, true)]) {
        let mut hand = Hand::new(Shape::Square, Mode::Edit, tool);
        hand.drag(by_finger, &[[0.5, 0.5], [3.5, 2.5]]);
        assert_eq!((hand.0.maze().end(End::Start), hand.is_edited()), (Some(19), false));
        hand.drag(by_finger, &[[0.5, 4.0], [6.5, 4.1], [6.5, 0.5]]);
        assert_eq!(hand.is_edited(), tool != Tool::Move);
    }
}

#[test]
fn a_blank_field_of_tiles_takes_solid_walls_from_a_tap() {
    let mut hand = Hand::new(Shape::Square, Mode::Edit, Tool::Wall);
    hand.0.run([Request::Load(Load::Blank(GridKind::Tiles))]);
    hand.drag(true, &[[3.5, 2.5]]);
    let maze = hand.0.maze();
    assert_eq!((0..48).filter(|&cell| maze.bits(cell).is_solid()).collect::<Vec<Cell>>(), [19]);
}

#[test]
fn the_player_is_dragged_to_the_goal_on_every_shape() {
    for (&shape, by_finger) in Shape::ALL.iter().flat_map(|shape| [(shape, false), (shape, true)]) {
        let mut hand = Hand::new(shape, Mode::Play, Tool::Move);
        let maze = hand.0.maze();
        let path = maze.shortest_path().unwrap();
        hand.drag(by_finger, &maze.grid.line_through(&path));
        let walk = hand
            .0
            .view(|view| view.play.walk.as_ref().map(|walk| (walk.has_arrived(), walk.moves)));
        assert_eq!(walk, Some((true, path.len() as u32 - 1)), "{shape}");
    }
}

#[test]
fn one_finger_pans_and_two_keep_hold_of_their_spots_and_draw_nothing() {
    let mut hand = Hand::new(Shape::Square, Mode::Make, Tool::Wall);
    let target = hand.pixel([5.0, 4.0]);
    hand.drag(true, &[[4.0, 3.0], [5.0, 4.0]]);
    assert!(hand.pixel([4.0, 3.0]).distance(target) < 2.0);

    hand.0.run([Request::SetMode(Mode::Edit)]);
    let spots = [[3.0, 2.0], [5.0, 2.0]];
    let targets = [Vec2::new(400.0, 300.0), Vec2::new(900.0, 300.0)];
    hand.touch(1, Started, hand.pixel(spots[0]));
    hand.touch(2, Started, hand.pixel(spots[1]));
    let row = hand.pixel(spots[0]).y;
    for (id, phase, position) in [
        (1, Moved, targets[0].with_y(row)),
        (2, Moved, targets[1]),
        (1, Moved, targets[0]),
        (1, Ended, targets[0]),
        (2, Ended, targets[1]),
    ] {
        hand.touch(id, phase, position);
    }
    for (spot, target) in spots.into_iter().zip(targets) {
        assert!(hand.pixel(spot).distance(target) < 3.0, "{:?}", hand.pixel(spot));
    }
    assert!(!hand.is_edited());
}

#[test]
fn with_the_heat_map_on_the_start_is_dragged_by_its_badge() {
    let mut hand = Hand::new(Shape::Square, Mode::Make, Tool::Move);
    hand.0.with(|workbench| workbench.options.heat_map = true);
    hand.0.run([Request::MoveEnd(End::Start, 9)]);
    let before = hand.viewpoint();
    hand.drag(false, &[[1.02, 1.02], [4.02, 3.02]]);
    assert_eq!((hand.0.maze().end(End::Start), hand.viewpoint()), (Some(3 * 8 + 4), before));
}

#[test]
fn in_play_the_view_holds_still_under_a_finger_and_stays_where_it_is_panned() {
    let mut hand = Hand::new(Shape::Square, Mode::Play, Tool::Move);
    let fitted = hand.viewpoint();
    hand.drag(true, &[[6.0, 4.0], [3.0, 1.0]]);
    let panned = hand.viewpoint();
    assert!(panned.middle.distance(fitted.middle + 3.0) < 0.1, "{panned:?}");

    hand.drag(true, &[[4.0, 4.0], [7.0, 7.0]]);
    let (maze, before) = (hand.0.maze(), hand.viewpoint());
    let way = maze.grid.line_through(&maze.shortest_path().unwrap()[..2]);
    hand.touch(1, Started, hand.pixel(way[0]));
    hand.touch(1, Moved, hand.pixel(way[1]));
    assert_eq!(hand.0.view(|view| view.play.walk.as_ref().unwrap().moves), 1);
    assert_eq!(hand.viewpoint(), before);
}
