//! Explain: the algorithm in words and in pseudocode, with its counters, its front and a legend.

use bevy_egui::egui::{Color32, Frame, Margin, Sense};

use super::prelude::*;
use crate::algorithm::{About, Line, Mark, RunState};
use crate::app::overlay::paint_end;
use crate::appearance::palette;
use crate::maze::End;
use crate::solve::Solver;

const FRONT_CELLS: usize = 10;

pub(super) fn show(ui: &mut Ui, app: &PanelContext, lane: usize) {
    let view = app.view;
    let state = view.run_state(lane).filter(|_| !view.awaits_solver());
    let about = state.map_or(app.view.solving.solvers[0].about(), |state| state.about);
    ui.heading(RichText::new(about.title).strong());
    ui.label(about.summary);
    if view.race().is_none() && state.is_some() && app.draft.algorithm.entry().uniform {
        hint(ui, "Uniform: every possible maze is equally likely.");
    }
    ui.add_space(2.0);
    let is_running = view.race().is_some() || !view.is_finished();
    let lit = state.and_then(RunState::lit_line).filter(|_| is_running);
    pseudocode(ui, state.map_or(about.pseudocode, |state| &state.lines), lit);
    if let Some(state) = state {
        counters(ui, app, state);
        if is_running && !about.front.is_empty() {
            front(ui, app, about, lane);
        }
    }
    legend(ui, app, about, is_running, lane);
}

fn pseudocode(ui: &mut Ui, lines: &[&Line], lit: Option<usize>) {
    let frame = Frame::new().fill(ui.visuals().extreme_bg_color).corner_radius(4).inner_margin(4);
    frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, line) in lines.iter().enumerate() {
            let code = line.code.trim_start();
            let left = 3 + 6 * (line.code.len() - code.len()) as i8;
            let indent = Margin { left, ..Margin::symmetric(3, 2) };
            let (fill, ink) = if lit == Some(index) {
                (ui.visuals().selection.bg_fill, ui.visuals().strong_text_color())
            } else {
                (Color32::TRANSPARENT, ui.visuals().text_color())
            };
            Frame::new().fill(fill).corner_radius(3).inner_margin(indent).show(ui, |ui| {
                ui.take_available_width();
                ui.add(Label::new(RichText::new(code).size(13.0).color(ink)).wrap());
            });
        }
    });
}

fn counters(ui: &mut Ui, app: &PanelContext, state: &RunState) {
    figure(ui, "Steps", &grouped(state.steps));
    for (name, count) in state.counters() {
        figure(ui, name, &grouped(count));
    }
    if app.view.race().is_some() {
        figure(ui, "Cells visited", &grouped(state.visited()));
    }
    for &(mark, meaning) in
        state.about.legend.iter().filter(|(mark, _)| matches!(*mark, Mark::WALK | Mark::FRONTIER))
    {
        figure(ui, &format!("Cells {meaning}"), &grouped(state.count_of(mark)));
    }
}

fn front(ui: &mut Ui, app: &PanelContext, about: &About, lane: usize) {
    caption(ui, about.front);
    let grid = &app.view.maze().grid;
    let cells = app.view.front(lane, FRONT_CELLS + 1);
    let mut names: Vec<_> =
        cells.iter().take(FRONT_CELLS).map(|&cell| grid.point(cell).to_string()).collect();
    names.extend((cells.len() > FRONT_CELLS).then(|| "…".to_owned()));
    ui.vertical(|ui| {
        // Room for two lines, so that the legend does not jump as the front grows and shrinks.
        ui.set_min_height(30.0);
        let text = if names.is_empty() { "empty".to_owned() } else { names.join("  ") };
        ui.add(Label::new(RichText::new(text).monospace()).wrap());
    });
}

fn legend(ui: &mut Ui, app: &PanelContext, about: &About, is_running: bool, lane: usize) {
    caption(ui, "Legend");
    ui.spacing_mut().item_spacing.y = 0.0;
    if is_running {
        swatch(ui, &[palette::HEAD], "where it is now");
        for &(mark, meaning) in about.legend {
            let is_set = mark.set_colour().is_some();
            let marks = if is_set { (1..4).map(Mark::set).collect() } else { vec![mark] };
            swatch(
                ui,
                &marks.into_iter().filter_map(palette::of_mark).collect::<Vec<_>>(),
                meaning,
            );
        }
    }
    if !app.view.is_finished() {
        return;
    }
    for end in End::BOTH {
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(20.0, 22.0), Sense::hover());
            paint_end(ui.painter(), end, rect.center(), 7.0);
            ui.label(end.name());
        });
    }
    swatch(ui, &[palette::PATH], "path");
    if app.view.analysis.report.as_ref().is_some_and(|report| report.stats.slow_cells > 0) {
        swatch(ui, &[palette::SLOW], "slow ground, which costs 5");
    }
    if let Some(heat) = app.view.heat() {
        let meaning = format!("0 to {} moves from the start", grouped(heat.farthest));
        swatch(ui, &[0.0, 0.25, 0.5, 0.75, 1.0].map(palette::heat), &meaning);
    }
    if let Some(run) = app.view.race() {
        ui.add_space(6.0);
        let numbers = match run.solvers[lane] {
            Solver::AStar => "f; closer still, g, h and f",
            Solver::Greedy => "h; closer still, g, h and f",
            _ => "how far the search went to reach them",
        };
        hint(ui, &format!("Zoomed in, cells show {numbers}."));
    }
}
