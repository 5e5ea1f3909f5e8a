//! An exercise's page, and its key's. Lengths are about millimetres on A4.

use super::trace::{ROWS, Trace};
use super::{Worksheet, rules};
use crate::appearance::{StepPicture, Tints};
use crate::draw::sheet::{Anchor, INK, PALE_INK, PAPER, Paint, Sheet, Type, polyline};
use crate::error::Result;
use crate::export::picture::{PathStep, Style};
use crate::export::slide::{MazePanel, legend};
use crate::job::Progress;
use crate::maze::MazePos;
use crate::playback::Snapshot;

const SIZE: MazePos = [182.0, 262.0];
const PICTURE: MazePos = [84.0, 70.0];
const RULES_LEFT: f64 = 96.0;
const TABLE_TOP: f64 = 106.0;
const ROW_HEIGHT: f64 = 8.0;
/// The left edges of the table's columns, and its right edge.
const COLUMNS: [f64; 5] = [0.0, 10.0, 26.0, 92.0, SIZE[0]];
const RULE: Paint = Paint::Line(PALE_INK, 0.2);

pub(super) fn draw(
    worksheet: &Worksheet,
    trace: &Trace,
    number: u32,
    is_key: bool,
    progress: &Progress,
) -> Result<Sheet> {
    let (mut sheet, solver) = (Sheet { size: SIZE, items: Vec::new() }, worksheet.solver);
    let title = &worksheet.layout.title;
    let title = if title.is_empty() { format!("Trace {}", solver.title()) } else { title.clone() };
    sheet.text(&title, [0.0, 3.0], Type::new(6.0).fitting(&title, SIZE[0] - 45.0));
    let kind = if is_key { "Key to exercise" } else { "Exercise" };
    sheet.text(&format!("{kind} {number}"), [SIZE[0], 3.0], Type::new(4.0).at(Anchor::End));
    let task = if trace.solution.is_some() {
        "until it stops. You may not need every row.".to_owned()
    } else {
        format!("for its first {ROWS} steps.")
    };
    sheet.text(
        &format!("Run {} by hand, {task}", solver.title()),
        [0.0, 11.5],
        Type::new(3.2).fitting(&format!("Run {} by hand, {task}", solver.title()), 118.0),
    );
    if !is_key {
        blank(&mut sheet, "Name", [124.0, 11.5], SIZE[0]);
    }
    picture(&mut sheet, trace, is_key, progress)?;
    let mut top = 19.0;
    for (rule, number) in rules::of(solver, &trace.maze).iter().zip(1..) {
        sheet.paragraph(&format!("{number}."), [RULES_LEFT, top], 5.0, Type::new(3.0));
        top += 1.0
            + sheet.paragraph(
                rule,
                [RULES_LEFT + 4.5, top],
                SIZE[0] - RULES_LEFT - 4.5,
                Type::new(3.0),
            );
    }
    table(&mut sheet, rules::headings(solver), if is_key { &trace.rows } else { &[] });
    answer(&mut sheet, trace, is_key);
    if let Some(recipe) =
        trace.maze.recipe.as_ref().filter(|_| is_key && worksheet.layout.show_recipe)
    {
        let command = Snapshot::default()
            .overruled(&[solver], Some(0), None)
            .command(&recipe.without_folders());
        sheet.text(
            &command,
            [0.0, SIZE[1] - 1.0],
            Type::new(2.2).pale().fitting(&command, SIZE[0]),
        );
    }
    Ok(sheet)
}

fn blank(sheet: &mut Sheet, label: &str, [x, y]: MazePos, right: f64) {
    sheet.text(label, [x, y], Type::new(3.2));
    sheet.path(polyline([[x + 11.0, y + 1.6], [right, y + 1.6]]), RULE);
}

fn picture(sheet: &mut Sheet, trace: &Trace, is_key: bool, progress: &Progress) -> Result<()> {
    /// In print, a millimetre shows about as much as so many pixels do.
    const PIXELS_A_MILLIMETRE: f64 = 5.0;
    let (maze, style) = (&*trace.maze, Style { floor: Some(PAPER), ..Style::default() });
    let mut panel = MazePanel::new(StepPicture::finished(maze, Tints::None), &style);
    if is_key {
        (panel.picture, panel.search) =
            (StepPicture::solving(maze, &trace.lane), Some(&trace.lane));
        panel.path = trace.solution.as_ref().map_or(&[], |solution| &solution.cells);
    }
    let extent = maze.grid.extent();
    let cell = (PICTURE[0] / extent[0]).min(PICTURE[1] / extent[1]).min(16.0);
    let pixels = PIXELS_A_MILLIMETRE * cell;
    sheet.place(panel.draw(pixels, progress)?, [6.0, 24.0], cell);
    sheet.place(
        legend([&panel].into_iter(), pixels, 92.0 / 2.3),
        [0.0, 26.5 + cell * extent[1]],
        2.3,
    );
    Ok(())
}

fn table(sheet: &mut Sheet, [cell, done, queue]: [&str; 3], rows: &[[String; 3]]) {
    let level = |row: usize| TABLE_TOP + row as f64 * ROW_HEIGHT;
    sheet.path(
        vec![PathStep::Rectangle([0.0, level(0)], [SIZE[0], level(1)])],
        Paint::Fill([0xEC; 3]),
    );
    let across =
        (0..=ROWS + 1).flat_map(|row| polyline([[0.0, level(row)], [SIZE[0], level(row)]]));
    let down = COLUMNS.into_iter().flat_map(|x| polyline([[x, level(0)], [x, level(ROWS + 1)]]));
    sheet.path(across.chain(down).collect(), RULE);
    for row in 0..=ROWS {
        let number = row.to_string();
        let texts = match row.checked_sub(1).map(|index| rows.get(index)) {
            None => ["Step", cell, done, queue],
            Some(Some([cell, done, queue])) => [&*number, cell, done, queue],
            Some(None) => [&*number, "", "", ""],
        };
        for (text, edges) in texts.into_iter().zip(COLUMNS.windows(2)) {
            let style =
                Type { colour: INK, ..Type::new(3.1) }.fitting(text, edges[1] - edges[0] - 2.6);
            sheet.text(text, [edges[0] + 1.3, level(row) + ROW_HEIGHT / 2.0], style);
        }
    }
}

fn answer(sheet: &mut Sheet, trace: &Trace, is_key: bool) {
    let Some(solution) = &trace.solution else { return };
    let y = TABLE_TOP + (ROWS + 1) as f64 * ROW_HEIGHT + 9.0;
    let is_weighted = trace.maze.has_terrain();
    blank(sheet, "Path", [0.0, y], 148.0);
    blank(sheet, if is_weighted { "Cost" } else { "Moves" }, [154.0, y], SIZE[0]);
    if is_key {
        let path: Vec<_> = solution.path().map(|point| point.to_string()).collect();
        let path = if path.is_empty() { "none".to_owned() } else { path.join(" → ") };
        sheet.text(&path, [12.0, y], Type::new(3.2).fitting(&path, 135.0));
        sheet.text(
            &solution.cost().map(|cost| cost.to_string()).unwrap_or_default(),
            [168.0, y],
            Type::new(3.2),
        );
    }
}
