//! How the screen is divided.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::viewport::Zoom;
use crate::limits;
use crate::maze::Mask;

/// From this width on, the log is beside the maze and not under it.
const WIDE: u16 = 76;
/// From this width on, the footer's keys fit one line.
const VERY_WIDE: u16 = 136;
/// Under this height, the maze needs every row.
const SHORT: u16 = 14;

pub(super) struct Panes {
    pub(super) header: Rect,
    pub(super) caption: Rect,
    pub(super) practice: Rect,
    /// The lanes and the log together.
    pub(super) body: Rect,
    /// Each lane's title, which only a race has, and its maze.
    pub(super) lanes: Vec<[Rect; 2]>,
    pub(super) log: Rect,
    pub(super) log_is_beside: bool,
    pub(super) footer: Rect,
}

impl Panes {
    /// The last argument has the lines of the caption, and of Practice.
    pub(super) fn new(
        area: Rect,
        shows_log: bool,
        lanes: usize,
        [caption, practice]: [usize; 2],
    ) -> Self {
        let bars = u16::from(area.height >= 5);
        let footer = bars + u16::from(area.height >= SHORT && area.width < VERY_WIDE);
        let (caption, practice) = ((caption as u16).min(area.height / 5), practice as u16);
        let rows = [Length(bars), Length(caption), Fill(1), Length(practice), Length(footer)];
        let [header, caption, body, practice, footer] = Layout::vertical(rows).areas(area);
        let log_is_beside = area.width >= WIDE && lanes == 1;
        let [mazes, log] = if log_is_beside {
            let width = if shows_log { (area.width / 8 * 3).min(54) } else { 0 };
            Layout::horizontal([Fill(1), Length(width)]).areas(body)
        } else {
            let has_room = shows_log && area.height >= SHORT;
            let height = if has_room { (body.height / 4).max(4 + lanes as u16) } else { 0 };
            Layout::vertical([Fill(1), Length(height)]).areas(body)
        };
        let lanes = share_out(mazes, lanes as u16);
        Self { header, caption, practice, body, lanes, log, log_is_beside, footer }
    }
}

/// Equal panes, in the rows and columns that give each the most room for a maze.
fn share_out(area: Rect, lanes: u16) -> Vec<[Rect; 2]> {
    let gap = u16::from(lanes > 1);
    let size = |columns: u16| {
        let width = (area.width.saturating_add(gap) / columns).saturating_sub(gap);
        (width, area.height / lanes.div_ceil(columns))
    };
    let columns = (1..=lanes).max_by_key(|&columns| (size(columns).0 / 2).min(size(columns).1));
    let columns = columns.unwrap_or(1);
    let (width, height) = size(columns);
    let pane = |lane: u16| {
        let (x, y) = (lane % columns * (width + gap), lane / columns * height);
        let pane = Rect::new(area.x + x, area.y + y, width, height).intersection(area);
        Layout::vertical([Length(gap), Fill(1)]).areas(pane)
    };
    (0..lanes).map(pane).collect()
}

/// The size of a maze that fills its pane, and still fits when so many solvers race on it.
pub(super) fn fitting_size(
    area: Rect,
    shows_log: bool,
    mask: Option<&Mask>,
    solvers: usize,
) -> (u32, u32) {
    let room =
        |lanes, zoom: Zoom| zoom.cells_in(Panes::new(area, shows_log, lanes, [0; 2]).lanes[0][1]);
    // An outline needs more cells to be recognised.
    let alone = room(1, if mask.is_some() { Zoom::Dense } else { Zoom::Blocks });
    let racing = room(solvers.max(1), Zoom::Dense);
    let [mut width, mut height] = [0, 1].map(|axis| f64::from(alone[axis].min(racing[axis])));
    if let Some(proportion) = mask.map(Mask::proportion) {
        height = height.min(width / proportion);
        width = height * proportion;
    }
    let side = |cells: f64| (cells.round() as u32).clamp(3, limits::WINDOW_SIDE);
    (side(width), side(height))
}
