//! Drawing a frame. Nothing here changes any state.

mod bars;
mod canvas;
mod dialogs;
mod ink;
mod log;
mod picture;

use ratatui::Frame;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::ui::Ui;
pub(super) use ink::Colours;
use picture::Picture;

pub(super) fn draw(ui: &Ui, frame: &mut Frame) {
    let panes = ui.panes();
    for (lane, &[title, pane]) in panes.lanes.iter().enumerate() {
        frame.render_widget(lane_title(ui, lane, title.width), title);
        let picture = Picture::of(&ui.bench, lane, ui.held);
        canvas::draw(&picture, ui.lens(lane), pane, ui.colours, frame.buffer_mut());
    }
    log::draw(ui, &panes, frame);
    bars::header(ui, panes.header, frame);
    bars::footer(ui, panes.footer, frame);
    if let Some(message) = &ui.bench.message {
        dialogs::message(message, panes.body, frame);
    }
    if let Some(dialog) = &ui.dialog {
        dialogs::draw(ui, dialog, frame);
    }
}

fn lane_title(ui: &Ui, lane: usize, width: u16) -> Line<'static> {
    let Some(search) = ui.bench.search() else { return Line::default() };
    let verdict = search.result(lane).map(|(solution, _)| format!(": {}", solution.verdict()));
    let title = search.race.solvers[lane].about().title;
    let verdict = verdict.filter(|verdict| title.len() + verdict.len() <= width.into());
    Line::from_iter([title.bold(), verdict.unwrap_or_default().into()]).centered()
}

/// Breaks text at spaces, or inside a word that is too long. Unlike a wrapping widget, it tells
/// how many lines there are before they are drawn.
fn wrapped(text: &str, width: u16) -> Vec<String> {
    let width = usize::from(width.max(1));
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let letters: Vec<char> = word.chars().collect();
        for piece in letters.chunks(width) {
            match lines.last_mut() {
                Some(line) if line.chars().count() + piece.len() < width => {
                    line.push(' ');
                    line.extend(piece);
                }
                _ => lines.push(piece.iter().collect()),
            }
        }
    }
    lines
}
