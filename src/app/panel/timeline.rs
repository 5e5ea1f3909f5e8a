//! Under the canvas: the timeline of the generator or the solvers, and the status line.

use bevy_egui::egui::{ProgressBar, Slider};

use super::context::is_narrow;
use super::icon::Icon;
use super::play;
use super::prelude::*;
use crate::playback::{Timeline, Transport};
use crate::solve::Solution;

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) {
    let view = app.view;
    let timeline = view.timeline();
    let usable = (timeline.is_some() || view.awaits_solver())
        && (matches!(view.options.mode, Mode::Make | Mode::Solve) || view.race().is_some());
    let timeline = timeline.unwrap_or_default();
    if let Some(walk) = view.play.walk.as_ref().filter(|_| !app.left_panel_is_open()) {
        play::bar(ui, app, walk);
    } else {
        let shown =
            ui.add_enabled_ui(usable, |ui| ui.horizontal(|ui| controls(ui, timeline)).inner);
        app.requests.extend(shown.inner.map(Request::Transport));
    }
    ui.horizontal(|ui| {
        let is_cancellable = view
            .loading
            .progress()
            .or(view.saving.progress())
            .or(view.solving.program_progress())
            .is_some()
            || !view.requests.is_empty();
        if is_cancellable && button(ui, true, "Cancel", "Stop, and leave everything as it was") {
            app.send(Request::Cancel);
        }
        if let Some((share, text)) = progress(app, timeline) {
            ui.add(ProgressBar::new(share).desired_width(140.0).desired_height(12.0));
            ui.add(Label::new(text).truncate());
        } else {
            let text = view.last_step().unwrap_or_else(|| status(app));
            let label = Label::new(RichText::new(text).strong());
            let is_outcome = view.lanes() > 1 && timeline.finished || view.play.walk.is_some();
            if is_narrow(ui.ctx()) && view.play.walk.is_some() {
                // Room for two lines, so that the maze does not move under the finger.
                ui.set_min_height(2.0 * ui.text_style_height(&egui::TextStyle::Body) + 2.0);
            }
            ui.add(if is_outcome { label.wrap() } else { label.truncate() });
        }
    });
}

fn controls(ui: &mut Ui, timeline: Timeline) -> Option<Transport> {
    let play = if timeline.is_playing() { Icon::PAUSE } else { Icon::PLAY };
    let buttons = [
        (Icon::FIRST, "To the first step (Home)", Transport::Seek(0)),
        (Icon::BACK, "A step back (Left, Page Up)", Transport::StepBack),
        (play, "Play or pause (Space)", Transport::PlayOrPause),
        (Icon::FORWARD, "A step forward (Right, Page Down)", Transport::StepForward),
        (Icon::LAST, "Finish (End)", Transport::Finish),
    ];
    let mut chosen = None;
    ui.spacing_mut().item_spacing.x = 3.0;
    for (icon, tip, transport) in buttons {
        let width = if transport == Transport::PlayOrPause { 40.0 } else { 28.0 };
        let name = tip.split(" (").next().unwrap_or(tip);
        let button = named(ui.add_sized([width, 22.0], Button::new("")), name);
        icon.paint_on(ui, &button);
        if explained(button, tip).clicked() {
            chosen = Some(transport);
        }
    }
    ui.add_space(6.0);
    let length = grouped(timeline.length);
    // As wide as it will ever be, so that the slider holds still while it is dragged.
    let count_width = (2 * length.len() + 3) as f32 * 7.3 + 8.0;
    let mut step = timeline.step;
    ui.spacing_mut().slider_width = (ui.available_width() - count_width).max(20.0);
    let slider =
        Slider::new(&mut step, 0..=timeline.length.max(1)).show_value(false).smart_aim(false);
    let tip = "Go to any step. An opened or edited maze has no generation to go through.";
    if explained(named(ui.add(slider), "Step"), tip).changed() {
        chosen = Some(Transport::Seek(step));
    }
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        let length = if timeline.length_is_known { &length } else { "…" };
        let text = (timeline.length > 0).then(|| format!("{} / {length}", grouped(step)));
        ui.add(Label::new(RichText::new(text.unwrap_or_default()).monospace()).truncate());
    });
    chosen
}

/// The long work that is under way, if there is any.
fn progress(app: &PanelContext, timeline: Timeline) -> Option<(f32, String)> {
    /// Fewer cells than this are laid out too quickly to tell of.
    const MANY_CELLS: usize = 1 << 21;
    let view = app.view;
    let cells = view.maze().cells.len();
    let laid_out = Some(app.stale.share_swept())
        .filter(|&share| share < 1.0 && cells > MANY_CELLS && !timeline.is_playing());
    let waits = [
        (view.saving.progress(), "Writing"),
        (view.loading.progress(), "Getting the maze ready"),
        (view.solving.program_progress(), "Running your program"),
        (timeline.seeking, "Working out that step"),
        (laid_out, "Drawing the cells"),
    ];
    waits.into_iter().find_map(|(share, text)| Some((share?, format!("{text}…")))).or_else(|| {
        let state =
            &view.generation.unfinished().filter(|_| view.last_step().is_none())?.lanes()[0].state;
        let share = state.share_placed();
        let (percent, step) = ((100.0 * share).floor(), grouped(state.steps));
        Some((share, format!("Generating: {percent}% built, step {step}")))
    })
}

fn status(app: &PanelContext) -> String {
    let view = app.view;
    if let Some(walk) = &view.play.walk {
        return play::status(walk, app);
    }
    if let Some(run) = view.race() {
        let title = run.solvers[0].title();
        return match (run.solvers.len(), run.report(0, Solution::verdict)) {
            (1, Some(report)) => format!("{title}: {report}"),
            (1, None) => format!("Solving with {title}"),
            (count, _) => run.outcome().unwrap_or_else(|| format!("A race of {count} solvers")),
        };
    }
    let Some(path) = view.shortest_path() else { return "Searching…".to_owned() };
    if path.moves().is_none() {
        return path.verdict("No path");
    }
    let mut parts = vec![path.verdict("") + &path.cost_remark()];
    parts.extend(view.analysis.current().map(|report| {
        if report.several_solutions { "several solutions" } else { "one solution" }.to_owned()
    }));
    let invitation =
        (view.options.mode == Mode::Make).then_some(". Drag S or G, and the path follows.");
    parts.join(", ") + invitation.unwrap_or_default()
}
