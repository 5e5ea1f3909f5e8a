//! Explain: the algorithm in words and in pseudocode, with its counters, its front and a legend.

use bevy_egui::egui::{Color32, Frame, Margin};

use super::legend;
use super::prelude::*;
use crate::algorithm::{About, Line, RunState};

const FRONT_ENTRIES: usize = 7;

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
    let is_lit = |line| is_running && state.is_some_and(|state| state.is_lit(line));
    pseudocode(ui, state.map_or(about.pseudocode, |state| &state.lines), is_lit);
    if let Some(state) = state {
        counters(ui, app, state);
        if is_running && !about.front.is_empty() {
            front(ui, app, about, lane);
        }
    }
    legend::show(ui, app, state.filter(|_| is_running), lane);
}

fn pseudocode(ui: &mut Ui, lines: &[&Line], is_lit: impl Fn(usize) -> bool) {
    let frame = Frame::new().fill(ui.visuals().extreme_bg_color).corner_radius(4).inner_margin(4);
    frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, line) in lines.iter().enumerate() {
            let code = line.code.trim_start();
            let left = 3 + 6 * (line.code.len() - code.len()) as i8;
            let indent = Margin { left, ..Margin::symmetric(3, 2) };
            let (fill, ink) = if is_lit(index) {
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
        figure(ui, &name, &grouped(count));
    }
    if app.view.race().is_some() {
        figure(ui, "Cells visited", &grouped(state.visited()));
    }
}

fn front(ui: &mut Ui, app: &PanelContext, about: &About, lane: usize) {
    caption(ui, about.front);
    let grid = &app.view.maze().grid;
    let places = app.view.front(lane, FRONT_ENTRIES + 1);
    let mut names: Vec<_> =
        places.iter().take(FRONT_ENTRIES).map(|place| place.describe(grid)).collect();
    names.extend((places.len() > FRONT_ENTRIES).then(|| "…".to_owned()));
    ui.vertical(|ui| {
        // Room for two lines, so that the legend does not jump as the front grows and shrinks.
        ui.set_min_height(30.0);
        let text = if names.is_empty() { "empty".to_owned() } else { names.join("  ") };
        ui.add(Label::new(RichText::new(text).monospace()).wrap());
    });
}
