//! The panels around the canvas. They are drawn anew from the model each frame, and send orders.

mod dialogs;
mod edit;
mod explain;
mod figures;
mod keys;
mod lanes;
mod log;
mod looks;
mod make;
mod menu;
mod play;
mod solve;
mod style;
mod timeline;
mod widgets;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{self, Panel, ScrollArea, Ui};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};

use super::camera::Framing;
use super::canvas::Canvas;
use super::model::cells::Stale;
use super::model::files::Writing;
use super::model::loading::{Draft, Loading, ReadAs};
use super::model::look::Tiles;
use super::model::notices::Notices;
use super::model::options::{Mode, Options, Remembered};
use super::model::order::Order;
use super::model::shown::Shown;
use dialogs::Dialogs;

/// In points. In a narrower window the right panel starts folded.
const ROOM_FOR_BOTH_PANELS: f32 = 1100.0;

/// All that the panels read, and the little that they set in place.
#[derive(SystemParam)]
pub(super) struct Desk<'w, 's> {
    shown: Shown<'w>,
    draft: Res<'w, Draft>,
    tiles: Res<'w, Tiles>,
    loading: Res<'w, Loading>,
    writing: Res<'w, Writing>,
    stale: Res<'w, Stale>,
    orders: MessageWriter<'w, Order>,
    options: ResMut<'w, Options>,
    read_as: ResMut<'w, ReadAs>,
    remembered: ResMut<'w, Remembered>,
    notices: ResMut<'w, Notices>,
    framing: ResMut<'w, Framing>,
    dialogs: ResMut<'w, Dialogs>,
    window: Single<'w, 's, &'static mut Window, With<PrimaryWindow>>,
}

impl Desk<'_, '_> {
    fn order(&mut self, order: Order) {
        self.orders.write(order);
    }

    fn right_panel_is_open(&self, context: &egui::Context) -> bool {
        self.remembered
            .right_panel_open
            .unwrap_or(context.content_rect().width() >= ROOM_FOR_BOTH_PANELS)
    }
}

pub(super) fn plugin(app: &mut App) {
    // Bindless textures gain nothing with so few, and are slow on a software renderer.
    let egui = EguiPlugin { bindless_mode_array_size: None, ..default() };
    app.add_plugins((egui, dialogs::plugin))
        .add_systems(EguiPrimaryContextPass, (style::apply, show).chain());
}

pub(super) fn show(
    mut contexts: EguiContexts,
    mut desk: Desk,
    mut canvas: ResMut<Canvas>,
    mut pace: ResMut<super::model::Pace>,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let desk = &mut desk;
    let options = desk.options.clone();
    keys::obey(context, desk);
    let whole = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(context.viewport_rect());
    let mut ui = Ui::new(context.clone(), "window".into(), whole);

    Panel::top("menu").show_inside(&mut ui, |ui| menu::show(ui, desk));
    side_panel(&mut ui, desk, 0, modes);
    if desk.right_panel_is_open(context) {
        side_panel(&mut ui, desk, 1, insight);
    }
    Panel::bottom("timeline")
        .frame(style::panel_frame(&ui))
        .show_inside(&mut ui, |ui| timeline::show(ui, desk));
    let lanes = lanes::show(&mut ui, desk);
    dialogs::show(context, desk);

    let pixels_per_point = context.pixels_per_point();
    let in_pixels = |rect: egui::Rect| {
        let rect = rect * pixels_per_point;
        Rect::new(rect.min.x.round(), rect.min.y.round(), rect.max.x.round(), rect.max.y.round())
    };
    let floats = |layer: &egui::LayerId| {
        matches!(layer.order, egui::Order::Middle | egui::Order::Foreground)
    };
    let mut covered: Vec<_> = context.memory(|memory| {
        memory
            .areas()
            .visible_layer_ids()
            .into_iter()
            .filter(floats)
            .filter_map(|layer| memory.area_rect(layer.id))
            .map(in_pixels)
            .collect()
    });
    covered.sort_by(|a, b| a.min.x.total_cmp(&b.min.x));
    let blocked = context.any_popup_open() || desk.dialogs.is_modal();
    let laid_out = Canvas {
        lanes: lanes.into_iter().map(in_pixels).collect(),
        covered,
        blocked,
        pixels_per_point,
    };
    // The model and the camera see these changes only in the next frame.
    pace.busy |= canvas.set_if_neq(laid_out)
        || options != *desk.options
        || context.input(|input| {
            input.events.iter().any(|event| matches!(event, egui::Event::Key { .. }))
        });
}

/// The left one is 0, and the right one 1.
fn side_panel(ui: &mut Ui, desk: &mut Desk, index: usize, contents: fn(&mut Ui, &mut Desk)) {
    let id = egui::Id::new(("side panel", index));
    let panel = if index == 0 { Panel::left(id) } else { Panel::right(id) };
    let (least, most) = (224.0, (ui.ctx().content_rect().width() / 2.5).max(224.0));
    let width = desk.remembered.panel_widths[index].clamp(least, most);
    // egui's own copy would keep the width that a small window once squeezed it to.
    ui.data_mut(|data| data.remove::<egui::PanelState>(id));
    let panel = panel.frame(style::panel_frame(ui)).default_size(width).size_range(least..=most);
    let shown = panel.show_inside(ui, |ui| {
        ui.take_available_width();
        contents(ui, desk);
    });
    let new_width = shown.response.rect.width().round();
    if ui.ctx().dragged_id().is_some() && (new_width - width).abs() >= 1.0 {
        desk.remembered.panel_widths[index] = new_width;
    }
}

fn modes(ui: &mut Ui, desk: &mut Desk) {
    let tabs = [
        (Mode::Make, "Make", "Grow a maze (1)"),
        (Mode::Solve, "Solve", "Watch solvers, or race them (2)"),
        (Mode::Edit, "Edit", "Draw walls and slow ground (3)"),
        (Mode::Play, "Play", "Walk the maze yourself (4)"),
    ];
    if let Some(mode) = widgets::tabs(ui, *desk.shown.mode, &tabs) {
        desk.order(Order::SetMode(mode));
    }
    ScrollArea::vertical().id_salt(*desk.shown.mode as u8).auto_shrink(false).show(ui, |ui| {
        match *desk.shown.mode {
            Mode::Make => make::show(ui, desk),
            Mode::Solve => solve::show(ui, desk),
            Mode::Edit => edit::show(ui, desk),
            Mode::Play => play::show(ui, desk),
        }
    });
}

fn insight(ui: &mut Ui, desk: &mut Desk) {
    let tabs = [
        ("explain", "Explain", "What the algorithm does, and where it is now"),
        ("log", "Log", "The last steps, one a line"),
        ("stats", "Stats", "Figures about this maze"),
    ];
    let open = tabs
        .iter()
        .map(|tab| tab.0)
        .find(|&tab| tab == desk.remembered.right_panel_tab)
        .unwrap_or("explain");
    if let Some(tab) = widgets::tabs(ui, open, &tabs) {
        tab.clone_into(&mut desk.remembered.right_panel_tab);
    }
    if open == "stats" {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| figures::show(ui, desk));
        return;
    }
    let lane = lanes::chooser(ui, desk);
    if open == "log" {
        log::show(ui, desk, lane);
    } else {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| explain::show(ui, desk, lane));
    }
}
