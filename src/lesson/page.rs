//! An exercise's page, and its key's. Lengths are about millimetres on A4.

use kurbo::{Point, Rect, Size};

use super::trace::{ROWS, Trace};
use super::{Worksheet, rules};
use crate::appearance::{StepMarks, StepPicture, Tints};
use crate::draw::{Align, Canvas, Millimetres, Paint, Paragraph, TextStyle, Typeface, WHITE};
use crate::error::Result;
use crate::export::picture::Style;
use crate::export::print::PageArea;
use crate::export::slide::{Legend, MazePanel};
use crate::job::Progress;
use crate::message::printable;
use crate::playback::Snapshot;

const SIZE: Size = Size::new(182.0, 262.0);
const PICTURE: Size = Size::new(84.0, 70.0);
const RULES_LEFT: f64 = 96.0;
const RULES_TOP: f64 = 19.0;
const TABLE_TOP: f64 = 106.0;
const ROW_HEIGHT: f64 = 8.0;
/// The left edges of the table's columns, and its right edge.
const COLUMNS: [f64; 5] = [0.0, 10.0, 26.0, 92.0, SIZE.width];
const RULE: Paint = Paint::stroke(TextStyle::PALE, 0.2);

pub(super) fn draw(
    canvas: &mut Canvas<Millimetres>,
    worksheet: &Worksheet,
    trace: &Trace,
    (number, is_key): (u32, bool),
    progress: &Progress,
) -> Result<()> {
    let canvas = &mut PageArea::loose(worksheet.layout.page).fit(canvas, "", SIZE);
    let (solver, title) = (worksheet.solver, printable(&worksheet.layout.title));
    let title = if title.is_empty() { format!("Trace {}", solver.title()) } else { title };
    canvas.label_within(&title, Point::new(0.0, 3.0), TextStyle::new(6.0), SIZE.width - 45.0);
    let kind = format!("{} {number}", if is_key { "Key to exercise" } else { "Exercise" });
    canvas.label(&kind, Point::new(SIZE.width, 3.0), TextStyle::new(4.0).aligned(Align::Right));
    let task = match trace.solution {
        Some(_) => "until it stops. You may not need every row.".to_owned(),
        None => format!("for its first {ROWS} steps."),
    };
    let task = format!("Run {} by hand, {task}", solver.title());
    canvas.label_within(&task, Point::new(0.0, 11.5), TextStyle::new(3.2), 118.0);
    if !is_key {
        blank(canvas, "Name", Point::new(124.0, 11.5), SIZE.width);
    }
    picture(canvas, trace, is_key, progress)?;
    list(canvas, &rules::of(solver, &trace.maze));
    table(canvas, rules::headings(solver), if is_key { &trace.rows } else { &[] });
    answer(canvas, trace, is_key);
    let recipe = trace.maze.recipe.as_ref().filter(|_| is_key && worksheet.layout.show_recipe);
    let first_step = Snapshot::default().overruled(&[solver], Some(0), None);
    let command = recipe.map(|recipe| first_step.command(&recipe.without_folders()));
    if let Some(command) = command.filter(|command| canvas.fonts.can_print(command)) {
        let at = Point::new(0.0, SIZE.height - 1.0);
        canvas.label_within(&command, at, TextStyle::new(2.2).pale(), SIZE.width);
    }
    Ok(())
}

/// The rules, in the largest text at which they end above the table.
fn list(canvas: &mut Canvas<Millimetres>, rules: &[String]) {
    const GAP: f64 = 1.0;
    let mut paragraphs: Vec<_> =
        rules.iter().map(|rule| Paragraph::new(canvas.fonts, Typeface::Plain, rule)).collect();
    let mut lines = |size: f64| -> Vec<Vec<String>> {
        paragraphs
            .iter_mut()
            .map(|rule| rule.lines((SIZE.width - RULES_LEFT - 4.5) / size))
            .collect()
    };
    let mut height = |size: f64| {
        lines(size).iter().map(|rule| 1.35 * size * rule.len() as f64 + GAP).sum::<f64>()
    };
    let size = [3.0, 2.8, 2.6]
        .into_iter()
        .find(|&size| RULES_TOP + height(size) < TABLE_TOP)
        .unwrap_or(2.4);
    let (style, pitch, mut top) = (TextStyle::new(size), 1.35 * size, RULES_TOP);
    for (rule, number) in lines(size).iter().zip(1..) {
        canvas.label(&format!("{number}."), Point::new(RULES_LEFT, top + pitch / 2.0), style);
        for line in rule {
            canvas.label(line, Point::new(RULES_LEFT + 4.5, top + pitch / 2.0), style);
            top += pitch;
        }
        top += GAP;
    }
}

fn blank(canvas: &mut Canvas<Millimetres>, label: &str, at: Point, right: f64) {
    canvas.label(label, at, TextStyle::new(3.2));
    canvas.line([at + (11.0, 1.6), Point::new(right, at.y + 1.6)], RULE);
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
    let marks = if is_key {
        let path = trace.solution.as_ref().map_or(&[][..], |solution| &solution.cells);
        let plain = StepMarks::new(StepPicture::solving(maze, &trace.lane));
        StepMarks { search: Some(&trace.lane), path, ..plain }
    } else {
        StepMarks::new(StepPicture::finished(maze, Tints::None))
    };
    let extent = maze.grid.extent();
    let cell = (PICTURE.width / extent[0]).min(PICTURE.height / extent[1]).min(16.0);
    let panel = MazePanel::new(marks, &style, PIXELS_A_MILLIMETRE * cell);
    panel.draw(&mut canvas.inset(Point::new(6.0, 24.0), cell), progress)?;
    let legend = Legend::new([&panel].into_iter(), 92.0 / 2.3);
    legend.draw(&mut canvas.inset(Point::new(0.0, 26.5 + cell * extent[1]), 2.3));
    Ok(())
}

fn table(canvas: &mut Canvas<Millimetres>, [cell, done, queue]: [&str; 3], rows: &[[String; 3]]) {
    let level = |row: usize| TABLE_TOP + row as f64 * ROW_HEIGHT;
    canvas.shape(&Rect::new(0.0, level(0), SIZE.width, level(1)), Paint::fill([0xEC; 3]));
    for row in 0..=ROWS + 1 {
        canvas.line([0.0, SIZE.width].map(|x| Point::new(x, level(row))), RULE);
    }
    for x in COLUMNS {
        canvas.line([0, ROWS + 1].map(|row| Point::new(x, level(row))), RULE);
    }
    for row in 0..=ROWS {
        let number = row.to_string();
        let texts = match row.checked_sub(1).map(|index| rows.get(index)) {
            None => ["Step", cell, done, queue],
            Some(Some([cell, done, queue])) => [&*number, cell, done, queue],
            Some(None) => [&*number, "", "", ""],
        };
        for (text, edges) in texts.into_iter().zip(COLUMNS.windows(2)) {
            let at = Point::new(edges[0] + 1.3, level(row) + ROW_HEIGHT / 2.0);
            canvas.label_within(text, at, TextStyle::new(3.1), edges[1] - edges[0] - 2.6);
        }
    }
}

fn answer(canvas: &mut Canvas<Millimetres>, trace: &Trace, is_key: bool) {
    let Some(solution) = &trace.solution else { return };
    let y = TABLE_TOP + (ROWS + 1) as f64 * ROW_HEIGHT + 9.0;
    let is_weighted = trace.maze.is_weighted();
    blank(canvas, "Path", Point::new(0.0, y), 148.0);
    blank(canvas, if is_weighted { "Cost" } else { "Moves" }, Point::new(154.0, y), SIZE.width);
    if is_key {
        let path: Vec<_> = solution.path().map(|point| point.to_string()).collect();
        let path = if path.is_empty() { "none".to_owned() } else { path.join(" → ") };
        canvas.label_within(&path, Point::new(12.0, y), TextStyle::new(3.2), 135.0);
        let cost = solution.path_cost().map(|cost| cost.to_string()).unwrap_or_default();
        canvas.label(&cost, Point::new(168.0, y), TextStyle::new(3.2));
    }
}
