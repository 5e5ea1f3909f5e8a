//! The panels around the canvas. They are drawn anew from the model each frame, and send requests.

mod context;
mod dialogs;
mod edit;
mod explain;
mod figures;
mod front;
mod icon;
mod keys;
mod lane_layout;
mod lanes;
mod legend;
mod log;
mod looks;
mod make;
mod menu;
mod notices;
mod own_program;
mod pictures;
mod play;
mod practice;
mod prelude;
mod shapes;
mod solve;
mod style;
mod timeline;
mod widgets;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};
use bevy_egui::egui::{self, Event, Panel, ScrollArea, Ui};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};
use context::{PanelContext, is_narrow};
use dialogs::state::Dialogs;

use super::camera::Framing;
use super::canvas::{Canvas, Viewpoint, in_whole_pixels};
use super::closing::Closing;
use super::model::cells::StaleCells;
use super::model::look::{TileLoader, Tiles};
use super::model::parts::{Part, Remembered, WorkbenchParam};
use super::model::schedule::FrameBudget;
use super::overlay;
use super::render::Art;
use crate::settings::Recovery;
use crate::workbench::{Mode, Request};
use style::Projector;

/// The window's own state that the panels use.
#[derive(SystemParam)]
struct WindowParam<'w, 's> {
    tiles: Res<'w, Tiles>,
    art: Res<'w, Art>,
    viewpoint: Res<'w, Viewpoint>,
    projector: ResMut<'w, Projector>,
    stale: Res<'w, StaleCells>,
    tile_loader: ResMut<'w, TileLoader>,
    recovery: ResMut<'w, Part<Recovery>>,
    remembered: ResMut<'w, Remembered>,
    framing: ResMut<'w, Framing>,
    dialogs: ResMut<'w, Dialogs>,
    closing: ResMut<'w, Closing>,
    window: Single<'w, 's, &'static mut Window, With<PrimaryWindow>>,
}

pub(super) fn plugin(app: &mut App) {
    // Bindless textures gain nothing with so few, and are slow on a software renderer.
    let egui = EguiPlugin { bindless_mode_array_size: None, ..default() };
    app.add_plugins((egui, dialogs::plugin)).init_resource::<Projector>().add_systems(
        EguiPrimaryContextPass,
        (style::apply, egui_context.pipe(show)).chain().after(overlay::paint),
    );
}

/// Apart from [`show`], so that tests can give that a context of their own.
fn egui_context(mut contexts: EguiContexts) -> Option<egui::Context> {
    contexts.ctx_mut().ok().cloned()
}

fn show(
    In(context): In<Option<egui::Context>>,
    (mut workbench, mut own): (WorkbenchParam, WindowParam),
    (mut canvas, mut budget): (ResMut<Canvas>, ResMut<FrameBudget>),
) {
    let Some(context) = context else { return };
    let workbench = workbench.get();
    let view = workbench.view();
    let mut app = PanelContext {
        view,
        draft: &view.loading.draft,
        options: view.options.clone(),
        notices: view.notices.clone(),
        book_edits: Vec::new(),
        requests: Vec::new(),
        tiles: &own.tiles,
        art: &own.art,
        viewpoint: *own.viewpoint,
        pointed: None,
        projector: &mut own.projector.0,
        stale: &own.stale,
        tile_loader: &mut own.tile_loader,
        recovery: &mut own.recovery,
        remembered: &mut own.remembered,
        framing: &mut own.framing,
        dialogs: &mut own.dialogs,
        closing: &mut own.closing,
        window: own.window.reborrow(),
    };
    let laid_out = lay_out(&context, &mut app);
    let PanelContext { options, notices, book_edits, requests, .. } = app;
    // The workbench and the camera see these changes only in the next frame.
    let is_input = |event: &Event| matches!(event, Event::Key { .. } | Event::PointerButton { .. });
    budget.busy |= canvas.set_if_neq(laid_out)
        || !requests.is_empty()
        || !book_edits.is_empty()
        || own.dialogs.is_busy()
        || context.input(|input| input.events.iter().any(is_input));
    (*workbench.options, *workbench.notices) = (options, notices);
    for edit in book_edits {
        workbench.book.apply(edit);
    }
    for request in requests {
        workbench.requests.send(request);
    }
}

/// Draws every panel and dialog, and gives the canvas that they leave.
fn lay_out(context: &egui::Context, app: &mut PanelContext) -> Canvas {
    keys::handle(context, app);
    *app.projector &= app.window.mode != WindowMode::Windowed;
    let whole = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(context.viewport_rect());
    let mut ui = Ui::new(context.clone(), "window".into(), whole);

    Panel::top("menu").show_inside(&mut ui, |ui| menu::show(ui, app));
    if is_narrow(context) {
        bottom_panel(&mut ui, app);
    }
    if app.left_panel_is_open() {
        side_panel(&mut ui, app, 0, left_panel);
    }
    if app.right_panel_is_open(context) {
        side_panel(&mut ui, app, 1, right_panel);
    }
    if !is_narrow(context) {
        bottom_panel(&mut ui, app);
    }
    let lanes = lanes::show(&mut ui, app);
    lanes::tell_of_cell(&ui, app, &lanes);
    dialogs::show(context, app);

    let pixels_per_point = context.pixels_per_point();
    let in_pixels = |rect| in_whole_pixels(rect, pixels_per_point);
    let floats = |layer: &egui::LayerId| {
        matches!(layer.order, egui::Order::Middle | egui::Order::Foreground)
    };
    let mut covered: Vec<_> = context.memory(|memory| {
        let layers = memory.areas().visible_layer_ids().into_iter().filter(floats);
        layers.filter_map(|layer| memory.area_rect(layer.id)).map(in_pixels).collect()
    });
    covered.sort_by(|a, b| a.min.x.total_cmp(&b.min.x));
    let blocked = context.any_popup_open() || app.is_modal();
    Canvas {
        lanes: lanes.into_iter().map(in_pixels).collect(),
        covered,
        blocked,
        pointed: app.pointed,
        pixels_per_point,
    }
}

fn bottom_panel(ui: &mut Ui, app: &mut PanelContext) {
    let frame = style::panel_frame(ui);
    Panel::bottom("timeline").frame(frame).show_inside(ui, |ui| match app.view.practice.topic() {
        Some(topic) => practice::bar(ui, app, topic),
        None => timeline::show(ui, app),
    });
}

/// The left one is 0, and the right one 1.
fn side_panel(
    ui: &mut Ui,
    app: &mut PanelContext,
    index: usize,
    contents: fn(&mut Ui, &mut PanelContext),
) {
    let id = egui::Id::new(("side panel", index));
    let panel = if index == 0 { Panel::left(id) } else { Panel::right(id) };
    let (least, most) = (224.0, (ui.ctx().content_rect().width() / 2.5).max(224.0));
    let width = app.remembered.panel_widths[index].clamp(least, most);
    // egui's own copy would keep the width that a small window once squeezed it to.
    ui.data_mut(|data| data.remove::<egui::PanelState>(id));
    let panel = panel.frame(style::panel_frame(ui)).default_size(width).size_range(least..=most);
    let shown = panel.show_inside(ui, |ui| {
        ui.take_available_width();
        contents(ui, app);
    });
    let new_width = shown.response.rect.width().round();
    if ui.ctx().dragged_id().is_some() && (new_width - width).abs() >= 1.0 {
        app.remembered.panel_widths[index] = new_width;
    }
}

fn left_panel(ui: &mut Ui, app: &mut PanelContext) {
    let tabs = [
        (Mode::Make, "Make", "Grow a maze (1)"),
        (Mode::Solve, "Solve", "Watch solvers, or race them (2)"),
        (Mode::Edit, "Edit", "Draw walls and slow ground (3)"),
        (Mode::Play, "Play", "Walk the maze yourself (4)"),
    ];
    if let Some(mode) = widgets::tabs(ui, app.view.options.mode, &tabs) {
        app.send(Request::SetMode(mode));
    }
    ScrollArea::vertical().id_salt(app.view.options.mode as u8).auto_shrink(false).show(ui, |ui| {
        match app.view.options.mode {
            Mode::Make => make::show(ui, app),
            Mode::Solve => solve::show(ui, app),
            Mode::Edit => edit::show(ui, app),
            Mode::Play => play::show(ui, app),
        }
    });
}

fn right_panel(ui: &mut Ui, app: &mut PanelContext) {
    let tabs = [
        ("explain", "Explain", "What the algorithm does, and where it is now"),
        ("log", "Log", "The last steps, one a line"),
        ("stats", "Stats", "Figures about this maze"),
    ];
    let open =
        tabs.iter().find(|tab| tab.0 == app.remembered.right_panel_tab).unwrap_or(&tabs[0]).0;
    if let Some(tab) = widgets::tabs(ui, open, &tabs) {
        tab.clone_into(&mut app.remembered.right_panel_tab);
    }
    if open == "stats" {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| figures::show(ui, app));
        return;
    }
    let lane = lanes::chooser(ui, app);
    if open == "log" {
        log::show(ui, app, lane);
    } else {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| explain::show(ui, app, lane));
    }
}

#[cfg(test)]
mod tests;
