//! The menu bar.

use bevy_egui::egui::containers::menu::{MenuConfig, SubMenuButton};
use bevy_egui::egui::{self, Button, MenuBar, PopupCloseBehavior, TextEdit, Ui};

use super::dialogs::Dialog;
use super::keys::{Binding, Command};
use super::widgets::{self, Choice};
use super::{Desk, solve};
use crate::app::model::examples::EXAMPLES;
use crate::app::model::order::Order;
use crate::maze::Reading;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        ui.menu_button("File", |ui| file(ui, desk))
            .response
            .on_hover_text("Open, save, export and print");
        ui.menu_button("Examples", |ui| examples(ui, desk))
            .response
            .on_hover_text("Small scenes that each show one idea");
        ui.menu_button("View", |ui| view(ui, desk))
            .response
            .on_hover_text("What is shown, the theme and the text size");
        if ui.button("?").on_hover_text("Keys and mouse (F1)").clicked() {
            Command::Show(Dialog::Keys).run(ui.ctx(), desk);
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            let text = if desk.right_panel_is_open(ui.ctx()) { "Fold ⏵" } else { "⏴ Explain" };
            if ui
                .button(text)
                .on_hover_text(
                    "Show or fold the panel with the explanation, the log and the figures (I)",
                )
                .clicked()
            {
                Command::RightPanel.run(ui.ctx(), desk);
            }
        });
    });
}

fn entry(ui: &mut Ui, desk: &mut Desk, command: Command, enabled: bool, tip: &str) {
    let Some(binding) = Binding::of(command) else { return };
    let button =
        Button::new(binding.meaning).shortcut_text(binding.spelled(ui.ctx()).swap_remove(0));
    if widgets::explained(ui.add_enabled(enabled, button), tip).clicked() {
        command.run(ui.ctx(), desk);
    }
}

fn file(ui: &mut Ui, desk: &mut Desk) {
    let current = &desk.shown.current;
    let (has_recipe, can_undo, can_redo) =
        (current.maze().recipe.is_some(), current.editor.can_undo(), current.editor.can_redo());
    entry(ui, desk, Command::NewMaze, true, "Grow another maze");
    entry(
        ui,
        desk,
        Command::Open,
        true,
        "Open a maze: text, a matrix, a picture or json. Dropping a file on the window works too.",
    );
    // It stays open on a click, so that its field can be typed in.
    SubMenuButton::new("How to read files")
        .config(MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside))
        .ui(ui, |ui| reading(ui, desk))
        .0
        .on_hover_text("Overrule the guess for the next file that is opened");
    entry(ui, desk, Command::Save, true, "Save as json, which keeps everything");
    entry(ui, desk, Command::SaveAs, true, "Save as json, under another name");
    ui.separator();
    entry(
        ui,
        desk,
        Command::Show(Dialog::Export),
        true,
        "Write a picture, a page, an animation, a game level or text",
    );
    entry(
        ui,
        desk,
        Command::Show(Dialog::Book),
        true,
        "Write a PDF of many puzzles, with their answers",
    );
    entry(
        ui,
        desk,
        Command::CopyRecipe,
        has_recipe,
        "Copy the line that makes this maze again. An opened or edited maze has none.",
    );
    ui.separator();
    entry(ui, desk, Command::Undo, can_undo, "Take back a stroke, or bring back an edited maze");
    entry(ui, desk, Command::Redo, can_redo, "Do again what was undone");
    ui.separator();
    entry(ui, desk, Command::Quit, true, "Close the window");
}

/// The panel's forms of `--as`, `--invert` and `--wall`.
fn reading(ui: &mut Ui, desk: &mut Desk) {
    let readings = [
        Choice::new(
            None,
            "As the content suggests",
            "Cells where walls are thin, and tiles otherwise",
        ),
        Choice::new(
            Some(Reading::Cells),
            "As cells",
            "With walls between them, where the file allows it (--as cells)",
        ),
        Choice::new(Some(Reading::Tiles), "As tiles", "Each square is wall or floor (--as tiles)"),
    ];
    for Choice { value, name, tip, .. } in readings {
        ui.radio_value(&mut desk.read_as.reading, value, name).on_hover_text(tip);
    }
    ui.checkbox(&mut desk.read_as.invert, "Swap wall and floor")
        .on_hover_text("For files in which 0 or light is wall (--invert)");
    ui.horizontal(|ui| {
        ui.label("Walls are");
        let mut wall = desk.read_as.wall.clone().unwrap_or_default();
        ui.add(TextEdit::singleline(&mut wall).hint_text("guessed").desired_width(80.0))
            .on_hover_text("The characters or numbers that are wall in a text file, as in #% or 10,11 (--wall)");
        desk.read_as.wall = Some(wall).filter(|wall| !wall.is_empty());
    });
}

fn examples(ui: &mut Ui, desk: &mut Desk) {
    for (index, example) in EXAMPLES.iter().enumerate() {
        if ui.button(example.title).on_hover_text(example.watch).clicked() {
            desk.order(Order::Example(index));
        }
    }
}

fn view(ui: &mut Ui, desk: &mut Desk) {
    entry(ui, desk, Command::Fit, true, "Show the whole maze");
    entry(
        ui,
        desk,
        Command::RightPanel,
        true,
        "Show or fold the explanation, the log and the figures",
    );
    entry(ui, desk, Command::FullScreen, true, "For a projector");
    ui.separator();
    solve::switches(ui, desk);
    ui.separator();
    ui.radio_value(&mut desk.remembered.dark, true, "Dark theme")
        .on_hover_text("Light text on dark panels");
    ui.radio_value(&mut desk.remembered.dark, false, "Light theme")
        .on_hover_text("Dark text on light panels");
    entry(ui, desk, Command::TextSize(0.1), true, "Enlarge the panels");
    entry(ui, desk, Command::TextSize(-0.1), true, "Shrink the panels");
    entry(ui, desk, Command::TextSize(0.0), true, "Back to the usual size");
}
