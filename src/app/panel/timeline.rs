//! Under the canvas: the timeline of the generator or the solvers, and the status line.

use bevy_egui::egui::{self, Button, Label, ProgressBar, RichText, Slider, Ui};

use super::widgets::{self, grouped};
use super::{Desk, play};
use crate::app::model::options::Mode;
use crate::app::model::order::Order;
use crate::names::counted;
use crate::playback::{Playback, Transport};
use crate::solve::Solution;

/// What the timeline needs of a run, whatever the run makes.
#[derive(Clone, Copy, Default)]
struct Timeline {
    step: u64,
    length: u64,
    length_is_known: bool,
    playing: bool,
    seeking: Option<f32>,
}

impl Timeline {
    fn of<T: Send + 'static>(playback: &Playback<T>) -> Self {
        Self {
            step: playback.heading_for(),
            length: playback.length_or_guess(),
            length_is_known: playback.length().is_some(),
            playing: !playback.paused && !playback.is_finished(),
            seeking: playback.seek_progress(),
        }
    }
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let shown = &desk.shown;
    let solving = shown.solving.run.as_ref().map(|run| Timeline::of(&run.playback));
    let timeline = if shown.solving.has_the_timeline(*shown.mode, &shown.generation) {
        solving.or(Some(Timeline::default()))
    } else {
        shown.generation.playback.as_ref().map(Timeline::of)
    };
    let usable = timeline.is_some() && matches!(*shown.mode, Mode::Make | Mode::Solve);
    let timeline = timeline.unwrap_or_default();
    let transport =
        ui.add_enabled_ui(usable, |ui| ui.horizontal(|ui| controls(ui, timeline)).inner).inner;
    if let Some(transport) = transport {
        desk.order(Order::Transport(transport));
    }
    ui.horizontal(|ui| {
        let is_cancellable = desk.loading.progress().or(desk.writing.progress()).is_some();
        if is_cancellable
            && widgets::button(ui, true, "Cancel", "Stop, and leave everything as it was")
        {
            desk.order(Order::Cancel);
        }
        if let Some((share, text)) = progress(desk, timeline) {
            ui.add(ProgressBar::new(share).desired_width(140.0).desired_height(12.0));
            ui.add(Label::new(text).truncate());
        } else {
            ui.add(Label::new(RichText::new(status(desk)).strong()).truncate());
        }
    });
}

fn controls(ui: &mut Ui, timeline: Timeline) -> Option<Transport> {
    let buttons = [
        ("⏮", "To the first step (Home)", Transport::Seek(0)),
        ("⏴", "A step back (Left, Page Up)", Transport::StepBack),
        (if timeline.playing { "⏸" } else { "▶" }, "Play or pause (Space)", Transport::PlayOrPause),
        ("⏵", "A step forward (Right, Page Down)", Transport::StepForward),
        ("⏭", "Finish (End)", Transport::Finish),
    ];
    let mut chosen = None;
    ui.spacing_mut().item_spacing.x = 3.0;
    for (icon, tip, transport) in buttons {
        let width = if transport == Transport::PlayOrPause { 40.0 } else { 28.0 };
        if widgets::explained(ui.add_sized([width, 22.0], Button::new(icon)), tip).clicked() {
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
    if widgets::explained(
        ui.add(slider),
        "Go to any step. An opened or edited maze has no generation to go through.",
    )
    .changed()
    {
        chosen = Some(Transport::Seek(step));
    }
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        let text =
            format!("{} / {}", grouped(step), if timeline.length_is_known { &length } else { "…" });
        ui.add(
            Label::new(RichText::new(if timeline.length > 0 { &text } else { "" }).monospace())
                .truncate(),
        );
    });
    chosen
}

/// The long work that is under way, if there is any.
fn progress(desk: &Desk, timeline: Timeline) -> Option<(f32, String)> {
    /// Fewer cells than this are laid out too quickly to tell of.
    const MANY_CELLS: usize = 1 << 21;
    let shown = &desk.shown;
    let cells = shown.current.maze().cells.len();
    let laid_out = Some(desk.stale.share_swept(cells))
        .filter(|&share| share < 1.0 && cells > MANY_CELLS && !timeline.playing);
    let waits = [
        (desk.writing.progress(), "Writing"),
        (desk.loading.progress(), "Getting the maze ready"),
        (timeline.seeking, "Working out that step"),
        (laid_out, "Drawing the cells"),
    ];
    waits.into_iter().find_map(|(share, text)| Some((share?, format!("{text}…")))).or_else(|| {
        let scene = &shown.generation.unfinished()?.lanes()[0].scene;
        let percent = (100.0 * scene.share_placed()).floor();
        Some((
            scene.share_placed(),
            format!("Generating: {percent}% placed, step {}", grouped(scene.steps)),
        ))
    })
}

fn status(desk: &Desk) -> String {
    let shown = &desk.shown;
    if let Some(walk) = &shown.play.walk {
        return play::status(walk, desk);
    }
    if let Some(run) = &shown.solving.run {
        let title = run.solvers[0].about().title;
        return match (run.solvers.len(), run.report(0, Solution::verdict)) {
            (1, Some(report)) => format!("{title}: {report}"),
            (1, None) => format!("Solving with {title}"),
            (count, _) => format!("A race of {count} solvers"),
        };
    }
    let Some(moves) = shown.path.moves() else {
        return if shown.path.searching { "Searching…" } else { "No path" }.to_owned();
    };
    let mut parts = vec![counted(moves, "move")];
    parts
        .extend((shown.path.cost != u64::from(moves)).then(|| format!("cost {}", shown.path.cost)));
    parts.extend(shown.analysis.fresh(&shown.current).map(|report| {
        if report.several_solutions { "several solutions" } else { "one solution" }.to_owned()
    }));
    let invitation =
        if *shown.mode == Mode::Make { ". Drag S or G, and the path follows." } else { "" };
    parts.join(", ") + invitation
}
