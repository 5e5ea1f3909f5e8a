//! Drawing a frame. Nothing here changes any state.

mod bars;
mod canvas;
mod dialogs;
mod highlights;
mod log;
mod picture;
mod queue;
mod square_style;

use picture::Picture;
use ratatui::Frame;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};

use super::ui::Ui;

pub(super) fn draw(ui: &Ui, frame: &mut Frame) {
    let panes = ui.panes();
    for (lane, &[title, pane]) in panes.lanes.iter().enumerate() {
        frame.render_widget(lane_title(ui, lane, title.width), title);
        let picture = Picture::of(ui, lane);
        canvas::draw(&picture, ui.pane_view(lane), pane, ui.colours, frame.buffer_mut());
    }
    log::draw(ui, &panes, frame);
    bars::header(ui, panes.header, frame);
    let caption: Text = ui.caption().into_iter().map(|line| format!(" {line}")).collect();
    frame.render_widget(caption.bold(), panes.caption);
    let practice = ui.practice_lines().into_iter().map(|(line, is_question)| {
        let line = Line::from(format!(" {line}"));
        if is_question { line.bold() } else { line }
    });
    frame.render_widget(practice.collect::<Text>(), panes.practice);
    bars::footer(ui, panes.footer, frame);
    let notices =
        ui.parts.notices.0.iter().map(|notice| notice.message.worded(dialogs::control_name));
    let mut offers = ui.recovery.offers.iter().filter(|offer| !offer.is_discarded);
    let offer = offers.next().map(|newest| {
        let more = Some(offers.count()).filter(|&count| count > 0);
        let more = more.map(|count| format!(", and {count} more")).unwrap_or_default();
        format!("An earlier run left unsaved work: {}{more}. Press r for it.", newest.describe())
    });
    let messages: Vec<_> = notices.chain(offer).collect();
    if !messages.is_empty() {
        dialogs::message(&messages.join("; "), panes.body, frame);
    }
    if let Some(dialog) = &ui.dialog {
        dialogs::draw(ui, dialog, frame);
    }
}

fn lane_title(ui: &Ui, lane: usize, width: u16) -> Line<'static> {
    let Some(race) = ui.view().race() else { return Line::default() };
    let verdict = race.result(lane).map(|solution| format!(": {}", solution.verdict()));
    let title = race.solvers[lane].title();
    let verdict = verdict.filter(|verdict| title.len() + verdict.len() <= width.into());
    Line::from_iter([title.bold(), verdict.unwrap_or_default().into()]).centered()
}
