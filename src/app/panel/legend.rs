//! The legend: every mark that is on the canvas, and what it means.

use bevy_egui::egui::Sense;

use super::prelude::*;
use crate::app::overlay::with_canvas;
use crate::appearance::legend::Symbol;
use crate::appearance::palette;
use crate::maze::ItemKind;

const SHADES: [f32; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
/// In points.
const SYMBOL: f64 = 17.0;

pub(super) fn show(ui: &mut Ui, app: &PanelContext, lane: usize) {
    caption(ui, "Legend");
    ui.spacing_mut().item_spacing.y = 0.0;
    let zoom = app.viewpoint.marks_zoom(ui.pixels_per_point(), app.tiles.period(app.view.maze()));
    let marks = app.view.marks(lane);
    for (symbol, meaning) in marks.legend(zoom, [app.art.theme.unplaced(), app.art.floor]) {
        entry(ui, &symbol, &meaning);
    }
    if app.art.relief.is_some() {
        let shades = Symbol::Cell(SHADES.map(palette::relief).into());
        entry(ui, &shades, "near to far from the middle, by the passages");
    }
    if app.view.is_finished() {
        finished_maze(ui, app);
    }
    if let Some(state) = marks.search.map(|lane| &lane.state) {
        ui.add_space(6.0);
        let key = state.search.as_ref().and_then(|search| search.key.names().last());
        if let Some(key) = key.filter(|_| state.ages.is_ordered() && state.expanded() > 0) {
            hint(ui, &format!("Each shade is a band of {key}."));
        }
        let numbers = state.numbers_meaning().unwrap_or_default();
        hint(ui, &format!("Large cells show {numbers}. Point at one for more."));
    }
}

fn finished_maze(ui: &mut Ui, app: &PanelContext) {
    for (kind, meaning) in [
        (ItemKind::Key, "key"),
        (ItemKind::Door, "door, opened by the key with its number"),
        (ItemKind::Treasure, "treasure"),
    ] {
        if app.view.maze().count_of(kind) > 0 {
            entry(ui, &Symbol::Item(kind), meaning);
        }
    }
    if app.view.play.walk.is_some() {
        entry(ui, &Symbol::Head, "you");
        entry(ui, &Symbol::Cell(vec![palette::VISITED]), "where you have been");
    }
    if app.view.analysis.report.as_ref().is_some_and(|report| report.stats.slow_cells > 0) {
        for (symbol, meaning) in Symbol::of_slow_ground(app.view.maze(), app.art.floor) {
            entry(ui, &symbol, &meaning);
        }
    }
    if let Some(heat) = app.view.heat() {
        let meaning = format!("0 to {} moves from the start", grouped(heat.farthest));
        entry(ui, &Symbol::Cell(SHADES.map(palette::heat).into()), &meaning);
    }
}

fn entry(ui: &mut Ui, symbol: &Symbol, meaning: &str) {
    ui.horizontal(|ui| {
        let middle = ui.allocate_exact_size(vec2(20.0, 20.0), Sense::hover()).0.center();
        let origin = kurbo::Point::new(middle.x.into(), middle.y.into());
        with_canvas(ui.painter(), origin, SYMBOL, |canvas| symbol.draw(canvas, SYMBOL));
        ui.add(Label::new(meaning).wrap());
    });
}
