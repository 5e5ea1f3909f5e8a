//! What is drawn over a run that went wrong, and over a mouse's: the right path, a program's fault,
//! or a mouse and the walls it knows.

use super::Cells;
use super::palette::{self, Rgb};
use crate::algorithm::{MouseState, Place, Pose, RunState};
use crate::draw::{Canvas, Paint};
use crate::maze::{AnyGrid, Cell, Edge, MazePos, Shape, Side};
use crate::playback::Race;
use crate::solve::{Fault, Solution};

const LEAST_FIGURE_PIXELS: f64 = 26.0;

#[derive(Clone, Copy, Default)]
pub(crate) struct ProgramMarks<'a> {
    pub(crate) mouse: Option<&'a MouseState>,
    pub(crate) fault: Option<&'a Fault>,
    /// What should have been found, if a worse path was or none.
    pub(crate) right_path: &'a [Cell],
}

impl<'a> ProgramMarks<'a> {
    /// `result` is given once the run has ended.
    pub(crate) fn of(state: &'a RunState, result: Option<&'a Solution>) -> Self {
        let fault = result.and_then(Solution::fault);
        Self {
            mouse: state.mouse.as_ref(),
            fault,
            right_path: fault.map_or(&[], |it| &it.right_path),
        }
    }

    pub(crate) fn in_race(race: &'a Race, lane: usize) -> Self {
        let marks = Self::of(&race.playback.lanes()[lane].state, race.result(lane));
        Self { right_path: race.better_path(lane).unwrap_or(marks.right_path), ..marks }
    }

    /// The colours of its lines, with their meanings.
    pub(crate) fn legend(self) -> Vec<(Rgb, &'static str)> {
        let is_wrong = self.fault.is_some_and(|it| !it.wrong_path.is_empty());
        let right = if self.fault.is_some() {
            "the path that it should have found"
        } else {
            "an optimal path"
        };
        let entries = [
            (self.mouse.is_some(), palette::KNOWN_WALL, "a wall that the mouse has marked"),
            (is_wrong, palette::WRONG, "its answer, with a cross at the fault"),
            (!self.right_path.is_empty(), palette::RIGHT, right),
        ];
        entries.into_iter().filter(|entry| entry.0).map(|entry| (entry.1, entry.2)).collect()
    }

    pub(crate) fn known_walls(self) -> impl Iterator<Item = (Cell, Side)> {
        self.mouse.into_iter().flat_map(|mouse| mouse.walls.iter().copied())
    }

    /// The walls and the paths, which go under the markers.
    pub(super) fn draw_lines(self, canvas: &mut Canvas<Cells>, grid: &AnyGrid, pixels: f64) {
        for (cell, side) in self.known_walls() {
            canvas.line(grid.edge(cell, side).ends(), Paint::stroke(palette::KNOWN_WALL, 0.14));
        }
        // Off the middle of a square, where the path that was found and the numbers are.
        let shift = if grid.shape() == Shape::Square { 0.3 } else { 0.0 };
        let right = grid.line_through(self.right_path).into_iter();
        let beside = right.map(|at| at.map(|along| along + shift));
        canvas.line(beside, Paint::stroke(palette::RIGHT, (1.5 / pixels).max(0.11)));
        if let Some(fault) = self.fault {
            canvas.line(grid.line_through(&fault.wrong_path), Paint::stroke(palette::WRONG, 0.16));
        }
    }

    /// The cross at a fault, and the mouse. Where a cell has few `pixels`, they outgrow it.
    pub(super) fn draw_figures(self, canvas: &mut Canvas<Cells>, grid: &AnyGrid, pixels: f64) {
        let size = (LEAST_FIGURE_PIXELS / pixels).max(1.0);
        if let Some(place) = self.fault.and_then(|fault| fault.place) {
            draw_cross(canvas, grid, place, size);
        }
        if let Some(mouse) = self.mouse {
            draw_mouse(canvas, mouse.pose, size);
        }
    }
}

fn draw_cross(canvas: &mut Canvas<Cells>, grid: &AnyGrid, place: Place, size: f64) {
    let [x, y] = match place {
        Place::Cell(cell) => grid.centre(cell),
        Place::Wall([one, other]) => Edge::Line(grid.centre(one), grid.centre(other)).at(0.5),
    };
    let arm = 0.3 * size;
    for (width, colour) in [(0.28, palette::RIM), (0.16, palette::WRONG)] {
        for dy in [-arm, arm] {
            canvas
                .line([[x - arm, y - dy], [x + arm, y + dy]], Paint::stroke(colour, width * size));
        }
    }
}

/// Seen from above, with a dark edge.
fn draw_mouse(canvas: &mut Canvas<Cells>, pose: Pose, size: f64) {
    /// Each part's two ends, as cells ahead and to the right, with its width and its colour.
    const PARTS: [([MazePos; 2], f64, Rgb); 7] = [
        ([[-0.2, 0.0], [-0.44, 0.08]], 0.01, palette::WALL),
        ([[-0.12, 0.0], [-0.04, 0.0]], 0.36, palette::HEAD),
        ([[0.1, 0.0], [0.19, 0.0]], 0.24, palette::HEAD),
        ([[0.2, 0.0], [0.32, 0.0]], 0.12, palette::HEAD),
        ([[0.11, -0.18], [0.11, -0.18]], 0.17, palette::ROOT),
        ([[0.11, 0.18], [0.11, 0.18]], 0.17, palette::ROOT),
        ([[0.39, 0.0], [0.39, 0.0]], 0.05, palette::WALL),
    ];
    let ([x, y], [dx, dy]) = (pose.position(), pose.direction().map(f64::from));
    let scale = size / dx.hypot(dy);
    let place = move |[ahead, right]: MazePos| {
        [x + scale * (ahead * dx - right * dy), y + scale * (ahead * dy + right * dx)]
    };
    let edges = PARTS.map(|(ends, width, _)| (ends, width + 0.06, palette::WALL));
    for (ends, width, colour) in edges.into_iter().chain(PARTS) {
        canvas.line(ends.map(place), Paint::stroke(colour, width * size));
    }
}
