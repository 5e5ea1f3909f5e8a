//! A slide on a page of a PDF. Its type has a size that suits the page, and the mazes take the rest.
//!
//! Lengths are those of a screen of 1920 by 1080 with the page's area.

use kurbo::{Point, Rect, Size};

use super::notes::{self, Notes};
use super::{Legend, MazePanel, ShownLane};
use crate::draw::{Canvas, Millimetres, Paragraph, Pixels, TextStyle, Typeface};
use crate::error::{Result, bail};
use crate::export::ExportOptions;
use crate::job::Progress;
use crate::maze::MazePos;
use crate::message::printable;

const AREA: f64 = 1920.0 * 1080.0;
const MARGIN: f64 = 64.0;
const GAP: f64 = 40.0;
const LEGEND_SIZE: f64 = 22.0;
/// In its own text: two lines, so that the maze holds still when the path joins the legend.
const LEAST_LEGEND: f64 = 4.0;
const LARGEST_CELL: f64 = 150.0;
/// A cell counts as so much smaller, so that it holds only numbers of 7 pt or more.
const SEEN: f64 = 0.62;

/// Where the parts of each lane go, within its own box.
#[derive(Clone, Copy)]
struct Arrangement {
    columns: usize,
    lane: Size,
    /// Of the text of its notes. Its titles are a little larger.
    text: f64,
    cell: f64,
    /// The room for the maze and its rulers.
    maze: Rect,
    code: Point,
    queue: Rect,
}

impl Arrangement {
    /// The one with the largest cells. `code` is the height of the longest pseudocode, if any is shown.
    fn best(room: Size, count: usize, [across, down]: MazePos, code: Option<f64>) -> Self {
        let text = if count == 1 || code.is_none() { 28.0 } else { 18.0 };
        let (heading, width) = (3.4 * text, notes::WIDTH * text);
        let arranged = |columns: usize, is_below: bool| {
            let share = |length: f64, parts: usize| (length + GAP) / parts as f64 - GAP;
            let lane =
                Size::new(share(room.width, columns), share(room.height, count.div_ceil(columns)));
            let mut maze = Rect::new(0.0, heading, lane.width, lane.height);
            let (mut corner, mut queue) = (Point::ZERO, Rect::ZERO);
            if let Some(height) = code.map(|height| height * text) {
                let is_beside_code = is_below && lane.width >= 2.0 * width + GAP / 4.0;
                if is_below {
                    let queue = 11.0 * text;
                    maze.y1 -=
                        GAP / 2.0 + if is_beside_code { height.max(queue) } else { height + queue };
                    corner = Point::new(0.0, maze.y1 + GAP / 2.0);
                } else {
                    maze.x1 -= width + GAP;
                    corner = Point::new(lane.width - width, heading);
                }
                let shift = if is_beside_code {
                    (width + GAP / 4.0, 0.0)
                } else {
                    (0.0, height + text / 2.0)
                };
                let Point { x, y } = corner + shift;
                queue = Rect::new(x, y, lane.width, lane.height);
            }
            let cell = (maze.width() / (across + 0.6)).min(maze.height() / (down + 0.6));
            Self { columns, lane, text, cell: cell.min(LARGEST_CELL), maze, code: corner, queue }
        };
        let choices = (1..=count).flat_map(|columns| [true, false].map(|it| arranged(columns, it)));
        let worth = |it: &Self| {
            let has_queue = code.is_none() || it.queue.y1 - it.queue.y0 >= 5.0 * text;
            if has_queue && it.lane.width >= width { it.cell } else { it.cell - LARGEST_CELL }
        };
        choices.max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(arranged(1, false))
    }
}

/// There is at least one lane.
pub(super) fn draw(
    canvas: &mut Canvas<Millimetres>,
    lanes: Vec<ShownLane>,
    options: &ExportOptions,
    progress: &Progress,
) -> Result<()> {
    let page = options.layout.page.size();
    let scale = (page.area() / AREA).sqrt();
    let canvas = &mut canvas.inset::<Pixels>(Point::ZERO, scale);
    let mut room = (page / scale).to_rect().inset(-MARGIN);
    for (text, typeface, size) in [
        (&options.layout.title, Typeface::Heading, 48.0),
        (&options.snapshot.caption, Typeface::Plain, 42.0),
    ] {
        room.y0 += draw_paragraph(canvas, &printable(text), typeface, size, room);
    }

    let extent = lanes[0].marks.picture.maze.grid.extent();
    let code = lanes
        .iter()
        .filter_map(|lane| lane.notes.as_ref())
        .map(Notes::code_height)
        .reduce(f64::max);
    let count = lanes.len();
    let arrange = |legend: f64| {
        let size = room.size() - Size::new(0.0, legend * LEGEND_SIZE + GAP / 2.0);
        Arrangement::best(size, count, extent, code)
    };
    let seen = SEEN * arrange(LEAST_LEGEND).cell.max(0.01);
    let panel = |lane| {
        let ShownLane { marks, titles, notes } = lane;
        (MazePanel::new(marks, &options.style, seen), titles, notes)
    };
    let panels: Vec<_> = lanes.into_iter().map(panel).collect();
    let legend = Legend::new(panels.iter().map(|panel| &panel.0), room.width() / LEGEND_SIZE);
    let legend_height = legend.height.max(LEAST_LEGEND);
    let Arrangement { columns, mut lane, text, cell, maze, code, queue } = arrange(legend_height);
    // Wide mazes with nothing beside them leave room, which goes above and below the whole.
    if panels[0].2.is_none() {
        let spare = maze.height() - (extent[1] + 0.6) * cell;
        lane.height -= spare;
        room = room.inset((0.0, -spare * count.div_ceil(columns) as f64 / 2.0));
    }
    if cell <= 0.0 {
        bail!("a page of {} has no room for this slide", options.layout.page);
    }
    for (index, (panel, [title, details], notes)) in panels.iter().enumerate() {
        let [column, row] = [index % columns, index / columns].map(|it| it as f64);
        let corner = (room.x0 + column * (lane.width + GAP), room.y0 + row * (lane.height + GAP));
        let canvas = &mut canvas.inset::<Pixels>(corner, 1.0);
        let numbers = panel.marks.numbers(panel.zoom).map(|key| format!(". Numbers: {key}"));
        let title = title.clone() + &numbers.unwrap_or_default();
        canvas.label_within(&title, (0.0, 0.7 * text), TextStyle::new(1.25 * text), lane.width);
        canvas.label_within(details, (0.0, 2.3 * text), TextStyle::new(text).pale(), lane.width);
        let spare = if count == 1 { maze.width() - (extent[0] + 0.6) * cell } else { 0.0 };
        let corner = (spare / 2.0 + 0.6 * cell, maze.y0 + 0.6 * cell);
        panel.draw(&mut canvas.inset(corner, cell), progress)?;
        if let Some(notes) = notes {
            notes.draw_code(&mut canvas.inset(code.into(), text));
            notes.draw_queue(&mut canvas.inset(queue.origin().into(), text), queue.height() / text);
        }
    }
    legend.draw(&mut canvas.inset((room.x0, room.y1 - legend_height * LEGEND_SIZE), LEGEND_SIZE));
    Ok(())
}

/// In smaller type if it would take over a sixth of the room. Gives its height.
fn draw_paragraph(
    canvas: &mut Canvas<Pixels>,
    text: &str,
    typeface: Typeface,
    largest: f64,
    room: Rect,
) -> f64 {
    const LEADING: f64 = 1.3;
    let mut paragraph = Paragraph::new(canvas.fonts, typeface, text);
    let mut size = largest;
    while paragraph.lines(room.width() / size).len() as f64 * LEADING * size > room.height() / 6.0 {
        size *= 0.9;
    }
    let lines = paragraph.lines(room.width() / size);
    for (index, line) in lines.iter().enumerate() {
        let middle = (room.x0, room.y0 + (index as f64 + 0.4) * LEADING * size);
        canvas.label(line, middle, TextStyle { typeface, ..TextStyle::new(size) });
    }
    if lines.is_empty() { 0.0 } else { lines.len() as f64 * LEADING * size + GAP / 2.0 }
}
