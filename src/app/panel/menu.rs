//! The menu bar.

use bevy_egui::egui::containers::menu::{MenuConfig, SubMenuButton};

use super::dialogs::state::Dialog;
use super::keys::{Binding, Command};
use super::prelude::*;
use super::{practice, solve};
use crate::import::Reading;
use crate::workbench::EXAMPLES;

/// In points. With less, the bar wraps.
const ROOM_FOR_BAR: f32 = 385.0;
/// In points. With less height, a menu scrolls.
const ROOM_FOR_MENU: f32 = 560.0;

pub(super) fn show(ui: &mut Ui, app: &mut PanelContext) {
    egui::MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        if ui.ctx().content_rect().width() < ROOM_FOR_BAR {
            ui.horizontal_wrapped(|ui| {
                menus(ui, app);
                right_panel_button(ui, app);
            });
        } else {
            menus(ui, app);
            let layout = egui::Layout::right_to_left(egui::Align::Center);
            ui.with_layout(layout, |ui| right_panel_button(ui, app));
        }
    });
}

fn menus(ui: &mut Ui, app: &mut PanelContext) {
    let text = if app.left_panel_is_open() { "◂ Fold" } else { "Controls ▸" };
    if button(ui, true, text, "Show or fold the controls (O)") {
        Command::LeftPanel.run(ui.ctx(), app);
    }
    let height = ui.ctx().content_rect().height();
    let mut menu = |title, tip, contents: fn(&mut Ui, &mut PanelContext)| {
        let shown = ui.menu_button(title, |ui| {
            if height < ROOM_FOR_MENU {
                let area = egui::ScrollArea::vertical().max_height(height - 80.0);
                area.min_scrolled_height(height - 80.0).show(ui, |ui| contents(ui, app));
            } else {
                contents(ui, app);
            }
        });
        shown.response.on_hover_text(tip);
    };
    menu("File", "Open, save, export and print", file);
    menu("Examples", "Small scenes that each show one idea", examples);
    menu("View", "What is shown, the theme and the text size", view);
    if button(ui, true, "?", "Keys and mouse (?)") {
        Command::Show(Dialog::Keys).run(ui.ctx(), app);
    }
}

fn right_panel_button(ui: &mut Ui, app: &mut PanelContext) {
    let text = if app.right_panel_is_open(ui.ctx()) { "Fold ▸" } else { "◂ Explain" };
    if button(ui, true, text, "Show or fold the explanation, the log and the figures (I)") {
        Command::RightPanel.run(ui.ctx(), app);
    }
}

fn entry(ui: &mut Ui, app: &mut PanelContext, command: Command, tip: &str) {
    let Some(binding) = Binding::of(command) else { return };
    let enabled = match command {
        Command::CopyRecipe => app.view.maze().recipe.is_some(),
        Command::Undo => app.view.editor.can_undo(),
        Command::Redo => app.view.editor.can_redo(),
        _ => true,
    };
    let shortcut = binding.spelled(ui.ctx()).into_iter().next().unwrap_or_default();
    let button = ui.add_enabled(enabled, Button::new(binding.meaning).shortcut_text(shortcut));
    if explained(button, tip).clicked() {
        command.run(ui.ctx(), app);
    }
}

fn file(ui: &mut Ui, app: &mut PanelContext) {
    entry(ui, app, Command::NewMaze, "Grow another maze");
    entry(
        ui,
        app,
        Command::Open,
        "A maze in any format, or a book's plan. Dropping one works too.",
    );
    // It stays open on a click, so that its field can be typed in.
    let config = MenuConfig::new().close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
    // The browser's fonts lack egui's own arrow.
    let submenu =
        SubMenuButton::from_button(Button::new("How to read files").right_text("▸")).config(config);
    let (response, _) = submenu.ui(ui, |ui| reading(ui, app));
    response.on_hover_text("Overrule the guess for the next file that is opened");
    entry(ui, app, Command::Save, "Save as json, with the run, its step and the caption");
    entry(ui, app, Command::SaveAs, "Save as json, under another name");
    entry(ui, app, Command::Show(Dialog::Caption), "Words above the maze, for a lesson or a slide");
    ui.separator();
    entry(ui, app, Command::Show(Dialog::Export), "A picture, page, animation, game level or text");
    entry(ui, app, Command::Show(Dialog::Book), "Write a PDF of many puzzles, with their answers");
    entry(
        ui,
        app,
        Command::Show(Dialog::Worksheet),
        "Write a PDF of searches to trace by hand, with their keys",
    );
    let tip = "Copy the line that makes this maze again. An opened or edited maze has none.";
    entry(ui, app, Command::CopyRecipe, tip);
    entry(ui, app, Command::CopyLink, "Copy an address that opens this screen, edits and all");
    ui.separator();
    entry(ui, app, Command::Undo, "Take back a stroke or a caption, or bring back an edited maze");
    entry(ui, app, Command::Redo, "Do again what was undone");
    if Command::Quit.is_offered() {
        ui.separator();
        entry(ui, app, Command::Quit, "Close the window");
    }
}

fn reading(ui: &mut Ui, app: &mut PanelContext) {
    let options = &mut app.options.reading;
    for (value, text, tip) in [
        (None, "As the content suggests", "Cells where walls are thin, and tiles otherwise"),
        (Some(Reading::Cells), "As cells", "With walls between them, where the file allows it"),
        (Some(Reading::Tiles), "As tiles", "Each square is wall or floor"),
        (
            Some(Reading::Costs),
            "As costs",
            "A matrix of numbers from 1 to 9; 0 and below are walls",
        ),
    ] {
        radio(ui, &mut options.reading, value, text, tip);
    }
    let tip = "For files in which 0 or light is wall";
    checkbox(ui, &mut options.invert, "Swap wall and floor", tip);
    ui.horizontal(|ui| {
        ui.label("Walls are");
        let mut wall = options.wall.clone().unwrap_or_default();
        let tip = "Characters or numbers, as in #% or 10,11. In a picture, dark or light";
        let field = egui::TextEdit::singleline(&mut wall).hint_text("guessed").desired_width(80.0);
        ui.add(field).on_hover_text(tip);
        options.wall = Some(wall).filter(|wall| !wall.is_empty());
    });
}

fn examples(ui: &mut Ui, app: &mut PanelContext) {
    for (index, example) in EXAMPLES.iter().enumerate() {
        if button(ui, true, example.title, &example.caption) {
            app.send(Request::Load(Load::Example(index)));
        }
    }
    ui.separator();
    let submenu = SubMenuButton::from_button(Button::new("Practice").right_text("▸"));
    submenu.ui(ui, |ui| practice::menu(ui, app)).0.on_hover_text("Make each step yourself");
}

fn view(ui: &mut Ui, app: &mut PanelContext) {
    entry(ui, app, Command::Fit, "Show the whole maze");
    entry(ui, app, Command::LeftPanel, "Show or fold the controls");
    entry(ui, app, Command::RightPanel, "Show or fold the explanation, the log and the figures");
    entry(ui, app, Command::FullScreen, "Fill the screen, with the panels as they are");
    entry(ui, app, Command::Projector, "Full screen, large text and no controls. Esc leaves it.");
    ui.separator();
    solve::switches(ui, app);
    ui.separator();
    radio(ui, &mut app.remembered.dark, true, "Dark theme", "Light text on dark panels");
    radio(ui, &mut app.remembered.dark, false, "Light theme", "Dark text on light panels");
    let tip = "Steps, markers and paths appear at once, and do not glide";
    checkbox(ui, &mut app.remembered.reduced_motion, "Reduce motion", tip);
    entry(ui, app, Command::TextSize(0.1), "Enlarge the panels");
    entry(ui, app, Command::TextSize(-0.1), "Shrink the panels");
    entry(ui, app, Command::TextSize(0.0), "Back to the usual size");
}
