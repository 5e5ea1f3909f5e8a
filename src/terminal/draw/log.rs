//! The log pane: how far the run is, what its colours mean, its steps, and its result. A tall
//! pane also explains the algorithm.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Borders, Padding};

use super::queue;
use super::square_style::SquareStyle;
use crate::algorithm::RunState;
use crate::names::counted;
use crate::playback::Timeline;
use crate::solve::{AnySolver, Measure, Solution};
use crate::terminal::colours::Colours;
use crate::terminal::panes::Panes;
use crate::terminal::ui::Ui;
use crate::terminal::wrap::wrapped;
use crate::workbench::{Activity, ViewState};

/// The explanation is left out unless the log keeps this many lines.
const LEAST_LOG_LINES: usize = 10;
/// The most lines shown of what a user's program printed after one step.
const PRINTED_LINES: usize = 3;

pub(super) fn draw(ui: &Ui, panes: &Panes, frame: &mut Frame) {
    let border = if panes.log_is_beside { Borders::LEFT } else { Borders::NONE };
    let block = Block::new().borders(border).border_style(Style::new().dim());
    let block = block.padding(Padding::left(1));
    let area = block.inner(panes.log);
    frame.render_widget(block, panes.log);

    let mut lines;
    let run = logged_run(ui.view());
    if let Some((state, timeline)) = run.filter(|_| panes.log_is_beside) {
        lines = introduction(ui.view(), state, timeline, ui.colours, area);
    } else {
        lines = queue::lines(ui.view());
        lines.truncate(usize::from(area.height).saturating_sub(3));
    }
    let title = match run.filter(|_| !panes.log_is_beside) {
        Some((_, timeline)) => format!("Log, {}", position(timeline)),
        None => "Log".to_owned(),
    };
    lines.push(rule(&title, ui.colours, area.width));
    let room = usize::from(area.height).saturating_sub(lines.len());
    lines.extend(log(ui.view(), room, area.width));
    frame.render_widget(Text::from(lines), area);
}

/// The first lane of the run that the log is about. The live path takes its place.
fn logged_run(view: ViewState<'_>) -> Option<(&RunState, Timeline)> {
    view.run_state(0).zip(view.timeline()).filter(|_| live_verdict(view).is_none())
}

fn title(view: ViewState, lane: usize, state: &RunState) -> String {
    view.race().map_or(state.about.title.to_owned(), |race| race.solvers[lane].title())
}

fn rule(title: &str, colours: Colours, width: u16) -> Line<'static> {
    let title = Span::styled(format!("{title} "), colours.accent());
    let rest = usize::from(width).saturating_sub(title.width());
    Line::from_iter([title, "─".repeat(rest).dim()])
}

fn position(timeline: Timeline) -> String {
    let length =
        if timeline.length_is_known { format!(" of {}", timeline.length) } else { String::new() };
    format!("step {}{length}", timeline.step)
}

fn introduction(
    view: ViewState,
    state: &RunState,
    timeline: Timeline,
    colours: Colours,
    area: Rect,
) -> Vec<Line<'static>> {
    let share = timeline.seeking.unwrap_or(timeline.step as f32 / timeline.length.max(1) as f32);
    let width = usize::from(area.width);
    let played = ((share * width as f32) as usize).min(width);
    let mut lines = vec![
        Line::styled(title(view, 0, state), colours.accent()),
        Line::from_iter(["━".repeat(played).into(), "─".repeat(width - played).dim()]),
        Line::from(position(timeline)),
    ];
    let marks = state.legend.iter().map(|&(mark, meaning)| (SquareStyle::of_mark(mark), meaning));
    let stroke = |(colour, words)| (SquareStyle::of_stroke(colour, state.mouse.is_some()), words);
    let legend = marks.chain(view.program_marks(0).legend().into_iter().map(stroke));
    for (square, meaning) in legend.filter(|_| !view.practice.is_asking() || area.height > 28) {
        let mut sample = Span::styled(String::from_iter(square.glyphs()), square.style(colours));
        for piece in wrapped(meaning, area.width.saturating_sub(3)) {
            lines.push(Line::from_iter([
                std::mem::replace(&mut sample, "  ".into()),
                " ".into(),
                piece.into(),
            ]));
        }
    }
    let paragraph = |text: &str| wrapped(text, area.width).into_iter().map(Line::from).collect();
    let note = view.race().and_then(|race| race.solvers[0].estimate_note(view.maze()));
    // A student needs the whole frontier, since the cells have no room for their numbers.
    let rows = if view.practice.is_asking() {
        usize::from(area.height).saturating_sub(lines.len() + 9).clamp(3, 8)
    } else {
        (usize::from(area.height) / 6).clamp(3, 6)
    };
    let table = queue::table(view, rows, area.width);
    // The queue matters more than the length of the log.
    let least_log = if table.is_empty() { LEAST_LOG_LINES } else { LEAST_LOG_LINES / 2 };
    if lines.len() + table.len() + 4 <= area.height.into() {
        lines.extend(table);
    }
    let counter = |(name, count)| Line::from(format!("{name}: {count}"));
    let counters = state.counters().into_iter().map(counter).collect();
    for part in [
        pseudocode(state, area.width),
        counters,
        paragraph(&note.unwrap_or_default()),
        paragraph(state.about.summary),
    ] {
        if !part.is_empty() && lines.len() + part.len() + 3 + least_log <= area.height.into() {
            lines.push(Line::default());
            lines.extend(part);
        }
    }
    lines.push(Line::default());
    lines
}

/// With the lines of the last step lit.
fn pseudocode(state: &RunState, width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (index, line) in state.lines.iter().enumerate() {
        let indent = line.code.len() - line.code.trim_start().len();
        let style = if state.is_lit(index) { Style::new().reversed() } else { Style::new() };
        let pieces = wrapped(line.code, width.saturating_sub(indent as u16 + 1));
        lines.extend(pieces.into_iter().enumerate().map(|(piece, text)| {
            let margin = " ".repeat(indent + usize::from(piece > 0));
            Line::from_iter([margin.into(), Span::styled(text, style)])
        }));
    }
    lines
}

/// The result always shows. Then comes the start, and the last steps fill what room is left.
fn log(view: ViewState, room: usize, width: u16) -> Vec<Line<'static>> {
    let lines = |texts: Vec<String>, style: Style| -> Vec<Line> {
        let pieces = texts.iter().flat_map(|text| wrapped(text, width));
        pieces.map(|piece| Line::styled(piece, style)).collect()
    };
    let result = lines(result(view), Style::new().bold());
    let room = room.saturating_sub(result.len());
    let printed = view.run_state(0).into_iter().flat_map(|state| printed(state, 0));
    let mut opening = lines([opening(view)].into_iter().chain(printed).collect(), Style::new());
    opening.truncate(room);
    let steps = steps(view, room - opening.len(), width);
    [opening, steps, result].concat()
}

/// Only the last few, or they would crowd the steps out.
fn printed(state: &RunState, step: u64) -> impl Iterator<Item = String> {
    let lines = state.printed_after(step);
    lines[lines.len().saturating_sub(PRINTED_LINES)..].iter().map(|line| format!("| {}", line.text))
}

fn opening(view: ViewState) -> String {
    let maze = view.maze();
    let ends = maze.start().zip(maze.goal()).map(|(start, goal)| format!("{start} to {goal}"));
    match (view.race(), logged_run(view)) {
        (Some(race), _) => match &race.solvers[..] {
            [solver] => solver.opening_line(maze),
            _ => format!("The race starts, from {}", ends.unwrap_or_default()),
        },
        (_, Some((state, _))) => {
            format!("{} starts on {}", state.about.title, maze.grid.size_label())
        }
        _ => ends.map(|ends| format!("From {ends}")).unwrap_or_default(),
    }
}

/// The last `count` lines of steps, of all the lanes in turn.
fn steps(view: ViewState, count: usize, width: u16) -> Vec<Line<'static>> {
    let lane_count = logged_run(view).map_or(0, |_| view.lanes());
    let states: Vec<_> = (0..lane_count).filter_map(|lane| view.run_state(lane)).collect();
    let mut entries = Vec::new();
    for (lane, &state) in states.iter().enumerate() {
        let last = state.log().rev().take(count);
        entries.extend(last.map(|entry| (title(view, lane, state), entry, state)));
    }
    entries.sort_by_key(|(_, entry, _)| entry.number);
    let digits = entries.last().map_or(0, |(_, entry, _)| entry.number.to_string().len());
    let mut lines = Vec::new();
    for (title, entry, state) in entries.into_iter().rev() {
        let who = if states.len() > 1 { &*title } else { "" };
        let text = format!("{who} {}", entry.words(&view.maze().grid));
        let texts = [text].into_iter().chain(printed(state, entry.number));
        let pieces: Vec<_> = texts
            .flat_map(|text| wrapped(&text, width.saturating_sub(digits as u16 + 1)))
            .collect();
        // The end of an entry would mean nothing without its beginning.
        if !lines.is_empty() && lines.len() + pieces.len() > count {
            break;
        }
        let mut number = entry.number.to_string();
        let line = |piece: String| {
            let margin = format!("{:>digits$} ", std::mem::take(&mut number));
            Line::from_iter([margin.dim(), piece.into()])
        };
        lines.splice(..0, pieces.into_iter().take(count).map(line));
    }
    lines
}

fn result(view: ViewState) -> Vec<String> {
    let invitation = format!("Enter solves it with {}.", view.solving.lineup.title());
    let Some(race) = view.race() else {
        return match (logged_run(view), live_verdict(view)) {
            (_, Some(verdict)) => vec![format!(
                "{} path: {verdict}",
                if view.options.measure == Measure::Cost { "Cheapest" } else { "Shortest" }
            )],
            _ if !view.is_editable() => Vec::new(),
            (Some((_, timeline)), _) => {
                vec![format!("Done in {}.", counted(timeline.step, "step")), invitation]
            }
            (None, _) => vec![invitation],
        };
    };
    let of_lane = |(lane, solver): (usize, &AnySolver)| {
        let report = race.report(lane, Solution::summary)?;
        let who = (race.solvers.len() > 1).then(|| format!("{}, ", solver.title()));
        Some([who.unwrap_or_default() + &report].into_iter().chain(race.remarks(lane)))
    };
    race.solvers.iter().enumerate().filter_map(of_lane).flatten().collect()
}

/// The live path's length, if it is on show.
pub(super) fn live_verdict(view: ViewState) -> Option<String> {
    let is_shown = view.options.live_path && view.activity() == Activity::Idle;
    is_shown.then(|| match view.shortest_path() {
        None => "searching".to_owned(),
        Some(path) => path.verdict("no solution") + &path.cost_remark(),
    })
}
