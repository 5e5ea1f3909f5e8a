//! An exercise's page, and its key's. Lengths are about millimetres on A4.

use kurbo::{Point, Size};

use super::table::{self, HEADING_HEIGHT, Table, WIDTH, blank};
use super::{Worksheet, rules};
use crate::appearance::{StepMarks, StepPicture, Tints};
use crate::draw::pdf::PdfDocument;
use crate::draw::{Align, Canvas, Millimetres, Paragraph, TextStyle, Typeface, WHITE};
use crate::error::Result;
use crate::export::picture::Style;
use crate::export::print::PageArea;
use crate::export::slide::{Legend, MazePanel};
use crate::job::Progress;
use crate::lesson::trace::{ROWS, Trace};
use crate::message::printable;
use crate::playback::Snapshot;
use crate::solve::Solver;

/// A fuller page is scaled down a little, before its table goes on to another.
const HEIGHT: f64 = 262.0;
const MOST_HEIGHT: f64 = 290.0;
const PICTURE: Size = Size::new(84.0, 68.0);
const RULES_LEFT: f64 = 96.0;
const RULES_TOP: f64 = 19.0;
const TABLE_TOP: f64 = 106.0;
/// Under the title, and above the small print.
const CAPTION_TOP: f64 = 8.0;
const FOOT: f64 = 6.0;
const CAPTION_SIZE: f64 = 4.0;
const GIVEN_SIZE: f64 = 3.0;
const LEADING: f64 = 1.35;

/// An exercise, or its key.
pub(super) struct Sheet<'a> {
    pub(super) worksheet: &'a Worksheet,
    pub(super) trace: &'a Trace,
    pub(super) number: u32,
    pub(super) is_key: bool,
}

impl Sheet<'_> {
    pub(super) fn write(&self, document: &mut PdfDocument, progress: &Progress) -> Result<()> {
        let Self { worksheet, trace, is_key, .. } = *self;
        let (fonts, caption) = (worksheet.layout.fonts(), printable(&worksheet.caption));
        let caption = Paragraph::new(fonts, Typeface::Plain, &caption).lines(WIDTH / CAPTION_SIZE);
        let given = table::wrap(&self.given(), "; ", fonts, WIDTH / GIVEN_SIZE);
        let shift = LEADING * CAPTION_SIZE * caption.len() as f64;
        let table = Table::new(trace, fonts, is_key);
        let mut top = shift + TABLE_TOP + LEADING * GIVEN_SIZE * given.len() as f64;
        let mut first = 0;
        while first < ROWS {
            let fixed = top + HEADING_HEIGHT + table.answer_height() + FOOT;
            let fitting = ((MOST_HEIGHT - fixed) / table.row_height) as usize;
            let rows = first..ROWS.min(first + fitting.max(1));
            let size = Size::new(WIDTH, HEIGHT.max(fixed + rows.len() as f64 * table.row_height));
            document.add_page(|canvas| {
                let canvas = &mut PageArea::loose(worksheet.layout.page).fit(canvas, "", size);
                self.heading(canvas, size.height);
                if first == 0 {
                    draw_lines(canvas, &caption, CAPTION_TOP, CAPTION_SIZE);
                    let canvas = &mut canvas.inset(Point::new(0.0, shift), 1.0);
                    self.task(canvas, progress)?;
                    draw_lines(canvas, &given, TABLE_TOP - 1.0, GIVEN_SIZE);
                }
                table.draw(canvas, rules::headings(worksheet.solver), rows.clone(), top);
                Ok(())
            })?;
            (first, top) = (rows.end, CAPTION_TOP + 2.0);
        }
        Ok(())
    }

    /// What a run that is taken up in its middle has to go by.
    fn given(&self) -> String {
        let Some(given) = &self.trace.given else { return String::new() };
        let holder = match self.worksheet.solver.solver {
            Solver::Dfs => "the stack holds, from the bottom up",
            _ => "the queue holds, in the order queued",
        };
        format!("After step {}, {holder}: {}", given.lane.state.steps, given.queue)
    }

    fn first_step(&self) -> u64 {
        self.trace.given.as_ref().map_or(0, |given| given.lane.state.steps)
    }

    /// What each page has: the title, the number, and on a key the small print.
    fn heading(&self, canvas: &mut Canvas<Millimetres>, height: f64) {
        let Worksheet { solver, layout, .. } = self.worksheet;
        let title = printable(&layout.title);
        let title = if title.is_empty() { format!("Trace {}", solver.title()) } else { title };
        canvas.label_within(&title, Point::new(0.0, 3.0), TextStyle::new(6.0), WIDTH - 45.0);
        let kind = if self.is_key { "Key to exercise" } else { "Exercise" };
        let style = TextStyle::new(4.0).aligned(Align::Right);
        canvas.label(&format!("{kind} {}", self.number), Point::new(WIDTH, 3.0), style);
        let recipe = self.trace.maze.recipe.as_ref().filter(|_| self.is_key && layout.show_recipe);
        let screen = Snapshot::default().overruled(&[*solver], Some(self.first_step()), None);
        let command = recipe.map(|recipe| screen.command(&recipe.without_folders()));
        if let Some(command) = command.filter(|command| canvas.fonts.can_print(command)) {
            let at = Point::new(0.0, height - 1.0);
            canvas.label_within(&command, at, TextStyle::new(2.2).pale(), WIDTH);
        }
    }

    /// What to do, on which maze, and by which rules.
    fn task(&self, canvas: &mut Canvas<Millimetres>, progress: &Progress) -> Result<()> {
        let (solver, trace) = (self.worksheet.solver, self.trace);
        let from = match self.first_step() {
            0 => String::new(),
            step => format!(" from step {}", step + 1),
        };
        let until = match trace.solution {
            Some(_) => "until it stops. You may not need every row.".to_owned(),
            None => format!("for {ROWS} steps."),
        };
        let task = format!("Run {} by hand{from}, {until}", solver.title());
        canvas.label_within(&task, Point::new(0.0, 11.5), TextStyle::new(3.2), 118.0);
        if !self.is_key {
            blank(canvas, "Name", "", Point::new(124.0, 11.5), WIDTH);
        }
        list(canvas, &rules::of(solver, &trace.maze));
        picture(canvas, trace, self.is_key, progress)
    }
}

fn draw_lines(canvas: &mut Canvas<Millimetres>, lines: &[String], top: f64, size: f64) {
    for (index, line) in lines.iter().enumerate() {
        let middle = top + LEADING * size * (index as f64 + 0.5);
        canvas.label(line, Point::new(0.0, middle), TextStyle::new(size));
    }
}

/// The rules, in the largest text at which they end above the table.
fn list(canvas: &mut Canvas<Millimetres>, rules: &[String]) {
    const GAP: f64 = 1.0;
    let mut paragraphs: Vec<_> =
        rules.iter().map(|rule| Paragraph::new(canvas.fonts, Typeface::Plain, rule)).collect();
    let mut lines = |size: f64| -> Vec<Vec<String>> {
        paragraphs.iter_mut().map(|rule| rule.lines((WIDTH - RULES_LEFT - 4.5) / size)).collect()
    };
    let mut height = |size: f64| {
        lines(size).iter().map(|rule| LEADING * size * rule.len() as f64 + GAP).sum::<f64>()
    };
    let size = [3.0, 2.8, 2.6]
        .into_iter()
        .find(|&size| RULES_TOP + height(size) < TABLE_TOP)
        .unwrap_or(2.4);
    let (style, pitch, mut top) = (TextStyle::new(size), LEADING * size, RULES_TOP);
    for (rule, number) in lines(size).iter().zip(1..) {
        canvas.label(&format!("{number}."), Point::new(RULES_LEFT, top + pitch / 2.0), style);
        for line in rule {
            canvas.label(line, Point::new(RULES_LEFT + 4.5, top + pitch / 2.0), style);
            top += pitch;
        }
        top += GAP;
    }
}

fn picture(
    canvas: &mut Canvas<Millimetres>,
    trace: &Trace,
    is_key: bool,
    progress: &Progress,
) -> Result<()> {
    /// In print, a millimetre shows about as much as so many pixels do.
    const PIXELS_A_MILLIMETRE: f64 = 5.0;
    let (maze, style) = (&*trace.maze, Style { floor: Some(WHITE), ..Style::default() });
    let lane = if is_key { Some(&trace.lane) } else { trace.given.as_ref().map(|it| &it.lane) };
    let path = trace.solution.as_ref().filter(|_| is_key).map_or(&[][..], |it| &it.cells);
    let picture = match lane {
        Some(lane) => StepPicture::solving(maze, lane),
        None => StepPicture::finished(maze, Tints::None),
    };
    let marks = StepMarks { search: lane, path, ..StepMarks::new(picture) };
    let extent = maze.grid.extent();
    let cell = (PICTURE.width / extent[0]).min(PICTURE.height / extent[1]).min(16.0);
    let panel = MazePanel::new(marks, &style, PIXELS_A_MILLIMETRE * cell);
    panel.draw(&mut canvas.inset(Point::new(6.0, 24.0), cell), progress)?;
    let legend = Legend::new([&panel].into_iter(), 92.0 / 2.3);
    legend.draw(&mut canvas.inset(Point::new(0.0, 26.5 + cell * extent[1]), 2.3));
    Ok(())
}
