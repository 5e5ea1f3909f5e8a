//! Where a slide's caption, lanes and legend go. Lengths are in pixels.

use kurbo::Size;

use super::{Legend, MazePanel};
use crate::draw::{Canvas, Fonts, Paragraph, Pixels, TextStyle, Typeface};
use crate::error::Result;
use crate::job::Progress;
use crate::maze::Maze;
use crate::message::printable;

/// The room for the mazes on a wide slide, which sets the default cell.
const ROOM: Size = Size::new(1500.0, 760.0);
const LARGEST_CELL: f64 = 96.0;
/// A maze of up to so many cells gets cells that hold a number, even if it then outgrows the room.
const NUMBERED_CELLS: usize = 2500;
const NUMBERED_CELL: f64 = 28.0;
const LEAST_WIDTH: f64 = 760.0;
const MARGIN: f64 = 24.0;
/// These are at a `unit` of 1.
const CAPTION_SIZE: f64 = 28.0;
const LEGEND_SIZE: f64 = 18.0;
const HEADING_HEIGHT: f64 = 58.0;
/// From one line of a caption to the next, in the size of its text.
const LEADING: f64 = 1.35;

/// A panel, and the two lines above it.
pub(super) type TitledPanel<'a> = (MazePanel<'a>, [String; 2]);

/// How many lanes stand side by side, and the size of a cell unless the user has chosen one.
pub(super) fn arrangement(maze: &Maze, lanes: usize) -> (usize, f64) {
    let extent = maze.grid.extent();
    let fitting = |columns: usize| {
        (ROOM.width / (columns as f64 * (extent[0] + 1.0)))
            .min(ROOM.height / (lanes.div_ceil(columns) as f64 * (extent[1] + 2.0)))
    };
    let columns = (1..=lanes)
        .filter(|columns| lanes.is_multiple_of(*columns) && *columns < 4)
        .max_by(|&a, &b| fitting(a).total_cmp(&fitting(b)))
        .unwrap_or(1);
    let least = if maze.cells.len() <= NUMBERED_CELLS { NUMBERED_CELL } else { 2.0 };
    (columns, fitting(columns).floor().clamp(least, LARGEST_CELL))
}

pub(super) struct Slide<'a> {
    panels: &'a [TitledPanel<'a>],
    columns: usize,
    caption: Vec<String>,
    legend: Legend,
    /// Text grows with the picture, so that it can still be read when the slide is fitted to a screen.
    unit: f64,
    margin: f64,
    /// The room for the numbers of rows and columns, and for the titles.
    ruler: f64,
    heading: f64,
    lane: Size,
}

impl<'a> Slide<'a> {
    /// There is at least one panel.
    pub(super) fn new(panels: &'a [TitledPanel<'a>], columns: usize, caption: &str) -> Self {
        let (first, [title, _]) = &panels[0];
        let (cell, extent) = (first.zoom.pixels, first.marks.picture.maze.grid.extent());
        let unit = (columns as f64 * extent[0] * cell / ROOM.width).max(1.0);
        let (margin, ruler) = ((MARGIN * unit).round(), (0.6 * cell).min(36.0).round());
        let heading = if title.is_empty() { 0.0 } else { HEADING_HEIGHT * unit };
        let lane = Size::new(
            (ruler + extent[0] * cell).max(LEAST_WIDTH / (columns as f64).sqrt()).round(),
            heading + ruler + extent[1] * cell,
        );
        let width = (columns as f64 * (lane.width + margin) - margin) / unit;
        let caption =
            Paragraph::new(Fonts::default(), Typeface::Plain, caption).lines(width / CAPTION_SIZE);
        let legend = Legend::new(panels.iter().map(|panel| &panel.0), width / LEGEND_SIZE);
        Self { panels, columns, caption, legend, unit, margin, ruler, heading, lane }
    }

    /// Of a row of lanes. The legend stands where one more row would.
    fn top(&self, row: usize) -> f64 {
        let caption = self.caption.len() as f64 * LEADING * CAPTION_SIZE * self.unit;
        let gap = if self.caption.is_empty() { 0.0 } else { self.margin / 2.0 };
        self.margin + caption + gap + row as f64 * (self.lane.height + self.margin)
    }

    fn legend_top(&self) -> f64 {
        self.top(self.panels.len().div_ceil(self.columns))
    }

    pub(super) fn size(&self) -> Size {
        let width = self.columns as f64 * (self.lane.width + self.margin) + self.margin;
        let legend = self.legend.height * LEGEND_SIZE * self.unit;
        Size::new(width, self.legend_top() + legend + self.margin / 2.0)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<Pixels>, progress: &Progress) -> Result<()> {
        let Self { unit, margin, ruler, lane, .. } = *self;
        for (index, line) in self.caption.iter().enumerate() {
            let y = margin + (index as f64 + 0.5) * LEADING * CAPTION_SIZE * unit;
            canvas.label(&printable(line), (margin, y), TextStyle::new(CAPTION_SIZE * unit));
        }
        let filling = |title| lane.width / canvas.fonts.width(Typeface::Plain, title);
        let title_size =
            self.panels.iter().map(|(_, [title, _])| filling(title)).fold(24.0 * unit, f64::min);
        for (index, (panel, [title, details])) in self.panels.iter().enumerate() {
            progress.report(index as u64, self.panels.len() as u64)?;
            let left = margin + (index % self.columns) as f64 * (lane.width + margin);
            let top = self.top(index / self.columns);
            let numbers = panel.marks.numbers(panel.zoom).map(|key| format!(". Numbers: {key}"));
            let details = details.clone() + &numbers.unwrap_or_default();
            let small = TextStyle::new(0.8 * title_size).pale();
            canvas.label(title, (left, top + 14.0 * unit), TextStyle::new(title_size));
            canvas.label_within(&details, (left, top + 42.0 * unit), small, lane.width);
            let corner = (left + ruler, (top + self.heading + ruler).round());
            panel.draw(&mut canvas.inset(corner, panel.zoom.pixels), progress)?;
        }
        self.legend.draw(&mut canvas.inset((margin, self.legend_top()), LEGEND_SIZE * unit));
        Ok(())
    }
}
