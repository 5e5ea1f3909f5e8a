//! A search's queue, as a table.

use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use crate::terminal::wrap::wrapped;
use crate::workbench::ViewState;

/// Always with `rows` rows, so that what is below it holds still. Empty if no queue is in use.
pub(super) fn table(view: ViewState, rows: usize, width: u16) -> Vec<Line<'static>> {
    let is_running = view.solver_lane(0).is_some_and(|lane| !lane.is_done());
    let Some(table) = view.queue(0, rows).filter(|_| is_running) else { return Vec::new() };
    let column = |index: usize| {
        let texts = table.rows.iter().map(|row| row.1[index].len());
        texts.fold(table.headings[index].len().max(2), usize::max)
    };
    let row = |mark: &str, texts: Vec<&str>| {
        let padded =
            texts.iter().enumerate().map(|(index, text)| format!("{text:<0$}", column(index)));
        format!("{mark} {}", padded.collect::<Vec<_>>().join(" "))
    };

    let mut lines =
        vec![Line::from(table.title).bold(), Line::from(row(" ", table.headings.clone())).dim()];
    for (index, (_, texts)) in table.rows.iter().enumerate() {
        let (mark, note, style) = match index {
            0 if table.shows_next => (">", " next", Style::new().bold()),
            _ if index + 1 == rows && table.has_more => (" ", " ...", Style::new()),
            _ => (" ", "", Style::new()),
        };
        let texts = texts.iter().map(String::as_str).collect();
        lines.push(Line::styled(row(mark, texts) + note, style));
    }
    lines.resize(2 + rows, Line::default());
    lines.extend(wrapped(&table.ties, width).into_iter().map(|line| Line::from(line).dim()));
    lines
}

/// The same in one line for each lane, where there is no room for more.
pub(super) fn lines(view: ViewState) -> Vec<Line<'static>> {
    const CELLS: usize = 6;
    let line = |index: usize| {
        view.solver_lane(index).filter(|lane| !lane.is_done())?;
        let table = view.queue(index, CELLS)?;
        let key = table.headings.len() - 2;
        let entries = table
            .rows
            .iter()
            .map(|(_, texts)| format!("{} {}={}", texts[0], table.headings[key], texts[key]));
        let who = view.race()?.solvers[index].title();
        let order = if table.shows_next { "next" } else { "by position" };
        Some(Line::from(format!("{who}, {order}: {}", entries.collect::<Vec<_>>().join(" | "))))
    };
    (0..view.lanes()).filter_map(line).collect()
}
