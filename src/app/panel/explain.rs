//! Explain: the algorithm in words and in pseudocode, with its counters, its front and a legend.

use bevy_egui::egui::{Color32, Frame, Label, Margin, RichText, Sense, Ui, vec2};

use super::Desk;
use super::widgets::{self, caption, figure, grouped, swatch};
use crate::app::overlay::paint_end;
use crate::maze::End;
use crate::palette;
use crate::playback::{About, Line, Mark, Scene};

const FRONT_CELLS: usize = 10;

pub(super) fn show(ui: &mut Ui, desk: &Desk, lane: usize) {
    let shown = &desk.shown;
    let scene = shown.scene(lane).filter(|_| !shown.awaits_solver());
    let about = scene.map_or(desk.options.solvers[0].about(), |scene| scene.about);
    ui.heading(RichText::new(about.title).strong());
    ui.label(about.summary);
    if shown.solving.run.is_none() && scene.is_some() && desk.draft.algorithm.entry().uniform {
        widgets::hint(ui, "Uniform: every possible maze is equally likely.");
    }
    ui.add_space(2.0);
    let is_running = shown.solving.run.is_some() || !shown.stands();
    pseudocode(
        ui,
        scene.map_or(about.pseudocode, |scene| &scene.lines),
        scene.and_then(Scene::lit_line).filter(|_| is_running),
    );
    if let Some(scene) = scene {
        counters(ui, desk, scene);
        if is_running && !about.front.is_empty() {
            front(ui, desk, about, lane);
        }
    }
    legend(ui, desk, about, is_running, lane);
}

fn pseudocode(ui: &mut Ui, lines: &[&Line], lit: Option<usize>) {
    Frame::new().fill(ui.visuals().extreme_bg_color).corner_radius(4).inner_margin(4).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, line) in lines.iter().enumerate() {
                let code = line.code.trim_start();
                let indent = Margin {
                    left: 3 + 6 * (line.code.len() - code.len()) as i8,
                    ..Margin::symmetric(3, 2)
                };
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
        },
    );
}

fn counters(ui: &mut Ui, desk: &Desk, scene: &Scene) {
    figure(ui, "Steps", &grouped(scene.steps));
    for (name, count) in scene.counters() {
        figure(ui, name, &grouped(count));
    }
    if desk.shown.solving.run.is_some() {
        figure(ui, "Cells visited", &grouped(scene.visited()));
    }
    for &(mark, meaning) in
        scene.about.legend.iter().filter(|(mark, _)| matches!(*mark, Mark::WALK | Mark::FRONTIER))
    {
        figure(ui, &format!("Cells {meaning}"), &grouped(scene.count_of(mark)));
    }
}

fn front(ui: &mut Ui, desk: &Desk, about: &About, lane: usize) {
    caption(ui, about.front);
    let grid = &desk.shown.current.maze().grid;
    let cells = desk.shown.front(lane, FRONT_CELLS + 1);
    let mut names: Vec<_> =
        cells.iter().take(FRONT_CELLS).map(|&cell| grid.point(cell).to_string()).collect();
    names.extend((cells.len() > FRONT_CELLS).then(|| "…".to_owned()));
    ui.vertical(|ui| {
        // Room for two lines, so that the legend does not jump as the front grows and shrinks.
        ui.set_min_height(30.0);
        ui.add(
            Label::new(
                RichText::new(if names.is_empty() { "empty".to_owned() } else { names.join("  ") })
                    .monospace(),
            )
            .wrap(),
        );
    });
}

fn legend(ui: &mut Ui, desk: &Desk, about: &About, is_running: bool, lane: usize) {
    caption(ui, "Legend");
    ui.spacing_mut().item_spacing.y = 0.0;
    if is_running {
        swatch(ui, &[palette::HEAD], "where it is now");
        for &(mark, meaning) in about.legend {
            let marks = if mark.set_colour().is_some() {
                vec![Mark::set(1), Mark::set(2), Mark::set(3)]
            } else {
                vec![mark]
            };
            swatch(
                ui,
                &marks.into_iter().filter_map(palette::of_mark).collect::<Vec<_>>(),
                meaning,
            );
        }
    }
    if !desk.shown.stands() {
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
    if desk.shown.analysis.report.as_ref().is_some_and(|report| report.stats.slow_cells > 0) {
        swatch(ui, &[palette::SLOW], "slow ground, which costs 5");
    }
    if let Some(heat) = desk.shown.heat() {
        swatch(
            ui,
            &[0.0, 0.25, 0.5, 0.75, 1.0].map(palette::heat),
            &format!("0 to {} moves from the start", grouped(heat.farthest)),
        );
    }
    if let Some(run) = &desk.shown.solving.run {
        ui.add_space(6.0);
        widgets::hint(
            ui,
            match run.solvers[lane] {
                crate::Solver::AStar => "Zoomed in, cells show f; closer still, g, h and f.",
                crate::Solver::Greedy => "Zoomed in, cells show h; closer still, g, h and f.",
                _ => "Zoomed in, cells show how far the search went to reach them.",
            },
        );
    }
}
