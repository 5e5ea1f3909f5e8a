//! The real panels over the headless model. Widgets are found by their labels, as a screen reader would.

use std::path::Path;

use egui_kittest::Harness;

use super::*;
use crate::app::{canvas, closing};
use crate::book::Book;

pub(super) struct Panels(pub(super) Harness<'static, Headless>);

impl Panels {
    pub(super) fn new() -> Self {
        Self::of_size([1280.0, 1000.0])
    }

    pub(super) fn of_size(size: [f32; 2]) -> Self {
        let mut app = Headless::new(instant(Recipe::new(8, 6).seed(3)));
        app.add_plugins(canvas::plugin)
            .add_message::<WindowCloseRequested>()
            .init_resource::<Framing>()
            .init_resource::<Art>()
            .init_resource::<Projector>()
            .init_resource::<Dialogs>()
            .init_resource::<Closing>()
            .add_systems(Update, closing::close);
        app.world_mut().spawn((Window::default(), PrimaryWindow));
        let draw = |ui: &mut Ui, app: &mut Headless| {
            app.world_mut().run_system_cached_with(show, Some(ui.ctx().clone())).unwrap();
        };
        let mut panels = Self(Harness::builder().with_size(size).build_ui_state(draw, app));
        panels.settle();
        panels
    }

    pub(super) fn app(&mut self) -> &mut Headless {
        self.0.state_mut()
    }

    /// Lets input reach the model, and the model's answer reach the panels.
    pub(super) fn settle(&mut self) {
        for _ in 0..3 {
            self.0.step();
            if self.app().should_exit().is_none() {
                self.app().settle();
            }
        }
        self.0.run_steps(2);
    }

    /// Of several widgets with one label, the last drawn, which is the one in front.
    #[track_caller]
    pub(super) fn click(&mut self, label: &str) {
        self.0.get_all_by_label(label).last().unwrap().click();
        self.settle();
    }

    /// A menu's entry also holds its shortcut.
    #[track_caller]
    pub(super) fn choose_from_menu(&mut self, menu: &str, entry: &str) {
        self.click(menu);
        self.0.get_all_by_label_contains(entry).last().unwrap().click();
        self.settle();
    }

    #[track_caller]
    pub(super) fn choose_from_list(&mut self, list: &str, entry: &str) {
        self.0.get_by_role_and_label(Role::ComboBox, list).click();
        self.settle();
        self.click(entry);
    }

    #[track_caller]
    pub(super) fn type_in(&mut self, field: &str, text: &str) {
        self.0.get_by_role_and_label(Role::TextInput, field).click();
        self.settle();
        self.0.get_by_role_and_label(Role::TextInput, field).type_text(text);
        self.settle();
    }

    /// Into whatever has the focus.
    pub(super) fn type_blindly(&mut self, text: &str) {
        self.0.event(Event::Text(text.to_owned()));
        self.settle();
    }

    pub(super) fn book(&mut self) -> Book {
        self.app().view(|view| view.book.book().clone())
    }

    pub(super) fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// A key that is at `position` on a US keyboard, and gives `key` on this one.
    pub(super) fn press_at(&mut self, position: Key, key: Key) {
        for pressed in [true, false] {
            self.0.event(Event::Key {
                key,
                physical_key: Some(position),
                pressed,
                repeat: false,
                modifiers: Modifiers::NONE,
            });
        }
        self.settle();
    }

    pub(super) fn lanes(&mut self) -> Vec<Rect> {
        self.app().get::<Canvas>().lanes.clone()
    }

    pub(super) fn shows(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    pub(super) fn recipe(&mut self) -> Recipe {
        self.app().maze().recipe.unwrap()
    }

    pub(super) fn draw(&mut self) {
        self.app().run(stroke(Tool::SLOW, [0.5, 0.5], [3.5, 0.5]));
        self.settle();
    }

    pub(super) fn save_files_in(&mut self, folder: &Path) {
        self.app()
            .world_mut()
            .resource_mut::<Dialogs>()
            .files
            .dialog
            .config_mut()
            .initial_directory = folder.to_owned();
    }

    /// The file dialog lists its folder on a thread of its own.
    pub(super) fn accept_file_name(&mut self) {
        while self
            .0
            .query_all_by_label_contains("Save")
            .last()
            .is_none_or(|save| save.accesskit_node().is_disabled())
        {
            self.settle();
        }
        self.0
            .get_all_by_label_contains("Save")
            .rfind(|node| node.accesskit_node().role() == Role::Button)
            .unwrap()
            .click();
        self.settle();
    }
}
