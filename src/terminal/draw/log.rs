//! The log pane: how far the run is, what its colours mean, its steps, and its result. A tall
//! pane also explains the algorithm.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Borders, Padding};

use super::ink::{Colours, Ink};
use super::wrapped;
use crate::names::counted;
use crate::playback::Scene;
use crate::solve::{Solution, Solver};
use crate::terminal::bench::Bench;
use crate::terminal::panes::Panes;
use crate::terminal::run::{Run, Timeline};
use crate::terminal::ui::Ui;

/// The explanation is left out unless the log keeps this many lines.
const LEAST_LOG_LINES: usize = 10;

pub(super) fn draw(ui: &Ui, panes: &Panes, frame: &mut Frame) {
    let border = if panes.log_is_beside { Borders::LEFT } else { Borders::NONE };
    let block = Block::new().borders(border).border_style(Style::new().dim());
    let block = block.padding(Padding::left(1));
    let area = block.inner(panes.log);
    frame.render_widget(block, panes.log);

    let mut lines = Vec::new();
    let run = ui.bench.run.as_ref();
    if let Some(run) = run.filter(|_| panes.log_is_beside) {
        lines = introduction(run, ui.colours, area);
    }
    let title = match run.filter(|_| !panes.log_is_beside) {
        Some(run) => format!("Log, {}", position(run.timeline())),
        None => "Log".to_owned(),
    };
    lines.push(rule(&title, ui.colours, area.width));
    let room = usize::from(area.height).saturating_sub(lines.len());
    lines.extend(log(&ui.bench, room, area.width));
    frame.render_widget(Text::from(lines), area);
}

fn rule(title: &str, colours: Colours, width: u16) -> Line<'static> {
    let title = Span::styled(format!("{title} "), colours.accent());
    let rest = usize::from(width).saturating_sub(title.width());
    Line::from_iter([title, "─".repeat(rest).dim()])
}

fn position(timeline: Timeline) -> String {
    let length = timeline.length.map(|length| format!(" of {length}")).unwrap_or_default();
    format!("step {}{length}", timeline.step)
}

fn introduction(run: &Run, colours: Colours, area: Rect) -> Vec<Line<'static>> {
    let (scene, timeline, width) = (run.scenes()[0], run.timeline(), usize::from(area.width));
    let played = ((timeline.share * width as f32) as usize).min(width);
    let mut lines = vec![
        Line::styled(scene.about.title, colours.accent()),
        Line::from_iter(["━".repeat(played).into(), "─".repeat(width - played).dim()]),
        Line::from(position(timeline)),
    ];
    let marks = scene.about.legend.iter().map(|&(mark, meaning)| (Ink::Marked(mark), meaning));
    for (ink, meaning) in marks.chain([(Ink::Head, "the current cell")]) {
        let sample = Span::styled(String::from_iter(ink.glyphs()), ink.style(colours));
        lines.push(Line::from_iter([sample, " ".into(), meaning.into()]));
    }
    let summary = wrapped(scene.about.summary, area.width).into_iter().map(Line::from).collect();
    for part in [pseudocode(scene, area.width), summary] {
        if lines.len() + part.len() + 3 + LEAST_LOG_LINES <= area.height.into() {
            lines.push(Line::default());
            lines.extend(part);
        }
    }
    lines.push(Line::default());
    lines
}

/// With the line of the last step lit.
fn pseudocode(scene: &Scene, width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (index, line) in scene.lines.iter().enumerate() {
        let indent = line.code.len() - line.code.trim_start().len();
        let is_lit = scene.lit_line() == Some(index);
        let style = if is_lit { Style::new().reversed() } else { Style::new() };
        let pieces = wrapped(line.code, width.saturating_sub(indent as u16 + 1));
        lines.extend(pieces.into_iter().enumerate().map(|(piece, text)| {
            let margin = " ".repeat(indent + usize::from(piece > 0));
            Line::from_iter([margin.into(), Span::styled(text, style)])
        }));
    }
    lines
}

/// The result always shows. Then comes the start, and the last steps fill what room is left.
fn log(bench: &Bench, room: usize, width: u16) -> Vec<Line<'static>> {
    let lines = |texts: Vec<String>, style: Style| -> Vec<Line> {
        let pieces = texts.iter().flat_map(|text| wrapped(text, width));
        pieces.map(|piece| Line::styled(piece, style)).collect()
    };
    let result = lines(result(bench), Style::new().bold());
    let room = room.saturating_sub(result.len());
    let mut opening = lines(vec![opening(bench)], Style::new());
    opening.truncate(room);
    let steps = steps(bench, room - opening.len(), width);
    [opening, steps, result].concat()
}

fn opening(bench: &Bench) -> String {
    let maze = &bench.maze;
    let ends = maze.start().zip(maze.goal()).map(|(start, goal)| format!("{start} to {goal}"));
    match &bench.run {
        Some(Run::Search(search)) => match search.race.solvers[..] {
            [solver] => solver.opening_line(maze),
            _ => format!("The race starts, from {}", ends.unwrap_or_default()),
        },
        Some(run) => {
            format!("{} starts on {}", run.scenes()[0].about.title, maze.grid.size_label())
        }
        None => ends.map(|ends| format!("From {ends}")).unwrap_or_default(),
    }
}

/// The last `count` lines of steps, of all the lanes in turn.
fn steps(bench: &Bench, count: usize, width: u16) -> Vec<Line<'static>> {
    let scenes = bench.run.as_ref().map(Run::scenes).unwrap_or_default();
    let mut entries: Vec<_> = scenes
        .iter()
        .flat_map(|scene| scene.log().rev().take(count).map(|entry| (scene.about.title, entry)))
        .collect();
    entries.sort_by_key(|(_, entry)| entry.number);
    let digits = entries.last().map_or(0, |(_, entry)| entry.number.to_string().len());
    let mut lines = Vec::new();
    for (title, entry) in entries {
        let who = if scenes.len() > 1 { title } else { "" };
        let text = format!("{who} {} {}", entry.line.verb, bench.maze.grid.point(entry.cell));
        let mut number = entry.number.to_string();
        for piece in wrapped(&text, width.saturating_sub(digits as u16 + 1)) {
            let margin = format!("{:>digits$} ", std::mem::take(&mut number));
            lines.push(Line::from_iter([margin.dim(), piece.into()]));
        }
    }
    lines.split_off(lines.len().saturating_sub(count))
}

fn result(bench: &Bench) -> Vec<String> {
    let invitation = format!("Enter solves it with {}.", bench.solvers[0].about().title);
    let Some(search) = bench.search() else {
        return match (&bench.run, live_verdict(bench)) {
            (_, Some(verdict)) => vec![format!("Shortest path: {verdict}")],
            _ if bench.growing().is_some() || !bench.has_maze() => Vec::new(),
            (Some(run), _) => {
                vec![format!("Done in {}.", counted(run.timeline().step, "step")), invitation]
            }
            (None, _) => vec![invitation],
        };
    };
    let of_lane = |(lane, solver): (usize, &Solver)| {
        let report = search.race.report(lane, Solution::summary)?;
        let who = (search.race.solvers.len() > 1).then(|| format!("{}, ", solver.about().title));
        Some(who.unwrap_or_default() + &report)
    };
    search.race.solvers.iter().enumerate().filter_map(of_lane).collect()
}

/// The live path's length, if it is on show.
pub(super) fn live_verdict(bench: &Bench) -> Option<String> {
    Some(match bench.live.as_ref()?.result(&bench.maze) {
        None => "searching".to_owned(),
        Some((_, route)) => {
            route.moves.map_or("no solution".to_owned(), |moves| counted(moves, "move"))
        }
    })
}
