//! Explain: the algorithm in words and in pseudocode, with its counters, its front and a legend.

use bevy_egui::egui::{Color32, Frame, Margin};

use super::prelude::*;
use super::{front, legend};
use crate::algorithm::{Line, RunState};

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext, lane: usize) {
    let view = app.view;
    let state = view.run_state(lane).filter(|_| !view.awaits_solver());
    let lineup = &view.solving.lineup;
    let (about, title, note) = match (state, view.race(), lineup.programs.first()) {
        (Some(state), Some(race), _) => {
            let solver = &race.solvers[lane];
            (state.about, solver.title(), solver.estimate_note(view.maze()))
        }
        (Some(state), None, _) => (state.about, state.about.title.to_owned(), None),
        (None, _, Some(program)) => (program.about(), program.about().title.to_owned(), None),
        (None, _, None) => {
            let solver = lineup.first_solver();
            (solver.about(), solver.title(), solver.estimate_note(view.maze()))
        }
    };
    ui.heading(RichText::new(title).strong());
    ui.label(about.summary);
    if let Some(note) = note {
        ui.label(note);
    }
    if view.race().is_none()
        && state.is_some()
        && app.draft.generator().uniform
        && app.draft.layout_about().is_none()
    {
        hint(ui, "Uniform: every possible maze is equally likely.");
    }
    ui.add_space(2.0);
    let is_running = view.race().is_some() || !view.is_finished();
    let is_lit = |line| is_running && state.is_some_and(|state| state.is_lit(line));
    pseudocode(ui, state.map_or(about.pseudocode, |state| &state.lines), is_lit);
    if let Some(state) = state {
        counters(ui, state);
        if is_running && !about.front.is_empty() {
            front::show(ui, app, lane);
        }
    }
    legend::show(ui, app, lane);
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

fn counters(ui: &mut Ui, state: &RunState) {
    figure(ui, "Steps", &grouped(state.steps));
    for (name, count) in state.counters() {
        figure(ui, &name, &grouped(count));
    }
    if state.is_skipped {
        hint(ui, "The steps were skipped. Step back to replay and count them.");
    }
}
