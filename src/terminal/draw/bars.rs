//! The header, which tells the state, and the footer, which tells the keys.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};

use super::log::live_verdict;
use crate::maze::End;
use crate::message::printable;
use crate::names::counted;
use crate::playback::Speed;
use crate::terminal::keys::KEYS;
use crate::terminal::ui::Ui;
use crate::workbench::{Activity, ViewState};

/// How many of the last keys are shown however little room there is.
const ALWAYS_SHOWN: usize = 2;

pub(super) fn header(ui: &Ui, area: Rect, frame: &mut Frame) {
    let state = match ui.parts.saving.progress() {
        Some(share) => Some(format!("saving {:.0}%", 100.0 * share)),
        None => state(ui.view()),
    };
    let state = Span::from(state.map(|state| format!(": {state}")).unwrap_or_default());
    // A long name gives way to the state.
    let room = usize::from(area.width).saturating_sub(state.width() + 1).max(12);
    let label: String = printable(&ui.view().document().title()).chars().take(room).collect();
    let mut title = Line::from_iter([" ".into(), label.into(), state.bold()]);
    let speed = Line::from(format!("{} ", speed_label(ui.view()))).right_aligned();
    let name = Span::styled(" Mazewright", ui.colours.accent());
    let spare = usize::from(area.width).saturating_sub(title.width());
    if spare > name.width() + speed.width() {
        title.spans.insert(0, name);
    }
    if spare > speed.width() {
        frame.render_widget(speed, area);
    }
    frame.render_widget(title, area);
}

fn state(view: ViewState) -> Option<String> {
    Some(match (view.activity(), view.race()) {
        _ if view.loading.progress().is_some() => "working".to_owned(),
        _ if let Some(quiz) = &view.practice.quiz => quiz.score(),
        (Activity::Generating, _) => "generating".to_owned(),
        _ if view.solving.awaits_program() => {
            format!("running {} (Esc stops it)", view.solving.lineup.title())
        }
        (Activity::Solving, None) => "working".to_owned(),
        (_, None) => return live_verdict(view),
        (_, Some(race)) => match (race.solvers.len(), race.result(0)) {
            (1, Some(solution)) => solution.verdict(),
            (1, None) => "solving".to_owned(),
            _ => race
                .outcome()
                .map_or("racing".to_owned(), |outcome| format!("race over. {outcome}")),
        },
    })
}

fn speed_label(view: ViewState) -> String {
    let is_paused = view.timeline().is_some_and(|timeline| timeline.paused && !timeline.finished);
    match view.options.speed {
        _ if is_paused => "paused".to_owned(),
        Speed::StepsPerSecond(rate) => format!("{}/s", counted(rate.round() as u64, "step")),
        speed => format!("speed {speed}"),
    }
}

pub(super) fn footer(ui: &Ui, area: Rect, frame: &mut Frame) {
    let keys = KEYS.iter().filter(|(_, word, _)| !word.is_empty());
    let mut hints: Vec<_> = keys.map(|&(key, word, _)| (key, word)).collect();
    let last = hints.split_off(hints.len() - ALWAYS_SHOWN);
    if ui.parts.practice.topic().is_some() {
        hints = ui.practice_keys();
    } else if let Some(end) = ui.held {
        let moving = if end == End::Start { "move the start" } else { "move the goal" };
        hints = vec![("Arrows", moving), ("Tab", "next"), ("Esc", "done"), ("Enter", "solve")];
    } else if ui.pane_view(0).scrolls() {
        hints.push(("Arrows", "scroll"));
    }
    let text = loop {
        let mut lines = vec![Line::default()];
        for (key, word) in hints.iter().chain(&last) {
            let hint =
                [Span::styled(format!(" {key}"), ui.colours.accent()), format!(" {word} ").into()];
            let width: usize = hint.iter().map(Span::width).sum();
            match lines.last_mut() {
                Some(line) if line.width() + width <= area.width.into() => line.extend(hint),
                _ => lines.push(Line::from_iter(hint)),
            }
        }
        if lines.len() <= area.height.into() || hints.pop().is_none() {
            break Text::from(lines);
        }
    };
    frame.render_widget(text, area);
}
