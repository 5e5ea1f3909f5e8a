//! What a slide draws on a cell, and again in its legend. In grey print the frontier and slow
//! ground look like other cells, so each has a pattern too.

use crate::appearance::palette;
use crate::draw::sheet::{Anchor, INK, PAPER, Paint, Sheet, Type, circle, polyline};
use crate::export::picture::PathStep;
use crate::maze::{End, MazePos};

pub(super) const PATTERN: Paint = Paint::Line(INK, 0.025);

/// Four corners of a frame.
pub(super) fn frontier([x, y]: MazePos, size: f64) -> Vec<PathStep> {
    let corner = |[dx, dy]: MazePos| {
        polyline(
            [[0.24, 0.39], [0.39, 0.39], [0.39, 0.24]]
                .map(|[across, down]| [x + dx * across * size, y + dy * down * size]),
        )
    };
    [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].into_iter().flat_map(corner).collect()
}

/// A ripple along the foot of the cell.
pub(super) fn slow([x, y]: MazePos, size: f64) -> Vec<PathStep> {
    polyline((-3..=3).map(|at: i32| {
        [x + 0.06 * f64::from(at) * size, y + (0.32 + 0.05 * f64::from(at & 1)) * size]
    }))
}

pub(super) fn head(sheet: &mut Sheet, centre: MazePos, radius: f64) {
    sheet.path(circle(centre, radius), Paint::Fill(palette::HEAD));
    sheet.path(circle(centre, radius), Paint::Line(INK, radius / 12.0));
}

pub(super) fn marker(sheet: &mut Sheet, end: End, centre @ [x, y]: MazePos, radius: f64) {
    let (figure, colour, letter) = match end {
        End::Start => (circle(centre, radius), palette::START, "S"),
        End::Goal => {
            let corners = [[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]];
            (
                polyline(corners.map(|[dx, dy]| [x + 1.25 * radius * dx, y + 1.25 * radius * dy])),
                palette::GOAL,
                "G",
            )
        }
    };
    sheet.path(figure.clone(), Paint::Fill(colour));
    sheet.path(figure, Paint::Line(INK, radius / 10.0));
    sheet.text(letter, centre, Type { size: 1.25 * radius, colour: PAPER, anchor: Anchor::Middle });
}
