//! What is written and drawn on large cells to show why a search does what it does. Lengths are in
//! cells, and the window and the slides both follow them.

use super::{CellAppearance, StepPicture, Tints, palette};
use crate::algorithm::{Detail, SearchRecord, Values};
use crate::maze::{AnyGrid, Cell, MazePos, Shape, distance};
use crate::names::rounded;

/// In points a cell: room for hatching, for a moving step's marks, for an arrow and one number, and
/// for all the numbers.
pub(crate) const ROOM_FOR_HATCHING: f64 = 6.0;
pub(crate) const ROOM_FOR_MARKS: f64 = 8.0;
pub(crate) const ROOM_FOR_ONE: f64 = 21.0;
const ROOM_FOR_ALL: f64 = 40.0;

/// A line of text in a cell.
pub(crate) struct CellLabel {
    pub(crate) text: String,
    /// From the cell's middle to the line's.
    pub(crate) down: f64,
    pub(crate) height: f64,
}

impl CellLabel {
    /// What a cell with `room` points across holds.
    pub(crate) fn of(picture: &StepPicture, cell: Cell, room: f64) -> Vec<Self> {
        let labels = match picture.tints {
            Tints::Run(state) if let Some(mouse) = &state.mouse => {
                mouse.texts.get(&cell).map(|text| Self::of_text(text))
            }
            Tints::Run(state) => {
                state.search.as_ref().and_then(|search| Self::of_search(search, cell, room))
            }
            Tints::Heat(heat) => heat.distance(cell).map(|distance| vec![Self::alone(distance)]),
            Tints::None | Tints::Trail(_) => None,
        };
        labels.unwrap_or_default()
    }

    /// Long text is made smaller, to fit.
    fn new(text: String, down: f64, height: f64) -> Self {
        Self { height: height.min(1.22 / text.chars().count() as f64), text, down }
    }

    fn alone(number: impl ToString) -> Self {
        Self::new(number.to_string(), 0.0, 0.44)
    }

    /// A mouse's ASCII, of which five letters fit a line.
    fn of_text(text: &str) -> Vec<Self> {
        match text.split_at_checked(5) {
            _ if text.is_empty() => Vec::new(),
            None | Some((_, "")) => vec![Self::alone(text)],
            Some((top, rest)) => {
                vec![Self::new(top.to_owned(), -0.15, 0.24), Self::new(rest.to_owned(), 0.15, 0.24)]
            }
        }
    }

    /// A cell that the last step has improved has its old key above the new one.
    fn of_search(search: &SearchRecord, cell: Cell, room: f64) -> Option<Vec<Self>> {
        let values = search.values(cell)?;
        let old = search.last_details().find_map(|detail| match detail {
            Detail::Queued { cell: queued, old, .. } if queued == cell => old,
            _ => None,
        });
        let Some(old) = old else { return Some(Self::of_values(values, room)) };
        let name = values.key.names().last().filter(|_| values.key.has_estimate()).unwrap_or(&"");
        let [old, new] = [old, values].map(|values| rounded(values.of_key(), 1));
        Some(vec![
            Self::new(format!("was {old}"), -0.19, 0.21),
            Self::new(format!("{name}{new}"), 0.13, 0.36),
        ])
    }

    /// The key. With `room`, in points, also the numbers that it comes from.
    fn of_values(values: Values, room: f64) -> Vec<Self> {
        let mut named: Vec<_> =
            values.named(1).map(|(name, number)| format!("{name}{number}")).collect();
        match named.pop().filter(|_| room >= ROOM_FOR_ALL && !named.is_empty()) {
            Some(key) => vec![Self::new(named.join(" "), -0.19, 0.21), Self::new(key, 0.13, 0.32)],
            None => vec![Self::alone(rounded(values.of_key(), 1))],
        }
    }
}

/// Whether text on this cell has to be light.
pub(crate) fn is_dark(cell: CellAppearance) -> bool {
    cell.colour_on(palette::FLOOR).is_some_and(|colour| palette::brightness(colour) < 115)
}

/// The stripes of slow ground, in a square of this size. The shader's `hatching` does the same.
pub(crate) fn hatching([x, y]: MazePos, size: f64) -> [[MazePos; 2]; 4] {
    [-0.75, -0.25, 0.25, 0.75].map(|sum: f64| {
        let edge = 0.5f64.copysign(sum);
        [[sum - edge, edge], [edge, sum - edge]].map(|[dx, dy]| [x + size * dx, y + size * dy])
    })
}

/// How wide those are for ground of this cost, in cells, and how opaque. So a scale of costs shows
/// through any colour.
pub(crate) fn hatching_weight(cost: u8) -> (f64, f32) {
    (0.002 * f64::from(cost * cost), palette::HATCH_OPACITY * (f32::from(cost) / 5.0).min(1.0))
}

/// A triangle on the edge of a cell, which points at its parent.
pub(crate) fn arrow(grid: &AnyGrid, cell: Cell, parent: Cell) -> [MazePos; 3] {
    let (from, to) = (grid.centre(cell), grid.centre(parent));
    let [dx, dy] = [0, 1].map(|axis| 0.075 * (to[axis] - from[axis]) / distance(from, to));
    // After a diagonal or a jump it lies just within the square, since four squares share a corner.
    let inside = [dx, dy].map(|along| 0.41 * along / dx.abs().max(dy.abs()));
    let opening = grid.side_towards(cell, parent).map(|side| grid.edge(cell, side).at(0.5));
    let [x, y] = opening.unwrap_or([from[0] + inside[0], from[1] + inside[1]]);
    [[x + dx, y + dy], [x - dx - dy, y - dy + dx], [x - dx + dy, y - dy - dx]]
}

/// Where a column (axis 0) or a row (axis 1) has its number. A circle has neither.
pub(crate) fn ruler(grid: &AnyGrid, axis: usize) -> impl Iterator<Item = (u32, f64)> {
    let count = if grid.shape() == Shape::Circle { 0 } else { [grid.width(), grid.height()][axis] };
    let row_height = grid.extent()[1] / f64::from(grid.height());
    (0..count).map(move |index| match axis {
        0 => (index, grid.centre(index)[0]),
        _ => (index, (f64::from(index) + 0.5) * row_height),
    })
}
