//! What keeps work from being lost or misplaced: the focus, questions, offers and the book's keys.

use std::path::Path;
use std::sync::Arc;

use super::*;
use crate::book::plan;
use crate::job::Progress;
use crate::workbench::tests::books::titled;
use crate::workbench::{BookEdit, Output};

fn names_in(folder: &Path) -> Vec<String> {
    let entries = std::fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn with_a_book(folder: &Path) -> Panels {
    let mut panels = Panels::new();
    panels.save_files_in(folder);
    panels.app().with(|workbench| workbench.book.apply(BookEdit::set(titled("Cats"))));
    panels.choose_from_menu("File", "Puzzle book…");
    panels
}

#[test]
fn a_name_that_is_typed_at_once_names_the_file_whichever_dialog_asked() {
    for (entry, button, name) in [
        ("Worksheet", "Write the worksheet…", "week3.pdf"),
        ("Export", "Export…", "week3.png"),
        ("Puzzle book", "Write the book…", "week3.pdf"),
        ("Puzzle book", "Save plan…", "week3.toml"),
        ("Quit", "Save", "week3.json"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let other = folder.path().join("week3 notes.txt");
        std::fs::write(&other, "notes").unwrap();
        let mut panels = with_a_book(folder.path());
        panels.click("Close");
        panels.draw();
        panels.choose_from_menu("File", entry);
        panels.click(button);
        panels.type_blindly("week3");
        panels.accept_file_name();
        assert_eq!(names_in(folder.path()), ["week3 notes.txt", name]);
        assert_eq!(std::fs::read_to_string(other).unwrap(), "notes");
    }
}

#[test]
fn escape_takes_a_typed_caption_back_and_undo_one_that_was_kept() {
    let mut panels = Panels::new();
    for (key, is_kept) in [(Key::Escape, false), (Key::Enter, true)] {
        panels.press(Modifiers::COMMAND, Key::T);
        panels.type_blindly("Week three");
        assert_eq!(panels.app().view(|view| view.document().caption.clone()), "Week three");
        panels.press(Modifiers::NONE, key);
        assert_eq!(panels.shows("Week three"), is_kept);
        assert_eq!(panels.app().view(|view| view.document().is_unsaved()), is_kept);
    }
    panels.press(Modifiers::COMMAND, Key::Z);
    assert!(!panels.shows("Week three"));
}

#[test]
fn a_save_over_another_windows_asks_and_can_keep_both() {
    let (mut panels, folder) = (Panels::new(), tempfile::tempdir().unwrap());
    let path = folder.path().join("shared.json");
    panels.save_files_in(folder.path());
    panels.app().run([Request::Write(Arc::new(path.clone()), Output::Document)]);
    std::fs::write(&path, "another's").unwrap();
    panels.draw();
    for answer in ["Cancel", "Save as…"] {
        panels.press(Modifiers::COMMAND, Key::S);
        assert!(panels.shows("has changed on disk"));
        panels.click(answer);
    }
    panels.accept_file_name();
    assert_eq!(names_in(folder.path()), ["maze.json", "shared.json"]);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "another's");

    let path = folder.path().join("maze.json");
    std::fs::write(&path, "another's").unwrap();
    panels.press(Modifiers::COMMAND, Key::S);
    panels.click("Replace it");
    assert!(std::fs::read_to_string(&path).unwrap().contains("passages"));
}

#[test]
fn the_book_editor_saves_undoes_and_quits_by_keys_even_from_a_field() {
    let folder = tempfile::tempdir().unwrap();
    let mut panels = with_a_book(folder.path());
    let saved = || plan::read(&folder.path().join("book.toml"), &Progress::default()).unwrap().0;
    panels.type_in("Author", "Ada");
    panels.press(Modifiers::COMMAND, Key::S);
    panels.accept_file_name();
    assert_eq!(saved().author, "Ada");

    panels.type_in("Subtitle", "For");
    panels.type_blindly(" kittens");
    panels.press(Modifiers::COMMAND, Key::Z);
    assert!(panels.book().subtitle.is_empty() && !panels.shows("not saved"));
    panels.press(Modifiers::COMMAND, Key::Y);
    panels.press(Modifiers::COMMAND, Key::S);
    assert_eq!(saved().subtitle, "For kittens");

    panels.press(Modifiers::NONE, Key::End);
    panels.type_blindly(" and cubs");
    panels.press(Modifiers::COMMAND, Key::Q);
    assert!(panels.shows("plan is not saved") && panels.app().should_exit().is_none());
    panels.click("Save");
    assert_eq!(saved().subtitle, "For kittens and cubs");
    assert_eq!(panels.app().should_exit(), Some(AppExit::Success));
}

#[test]
fn closing_asks_about_a_book_that_a_new_one_has_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let mut panels = with_a_book(folder.path());
    panels.click("New book");
    panels.press(Modifiers::COMMAND, Key::Q);
    assert!(panels.shows("An earlier book is not saved") && panels.app().should_exit().is_none());
}

#[test]
fn a_second_click_on_discard_costs_nothing_and_a_restored_book_shows() {
    let folder = tempfile::tempdir().unwrap();
    let recovery = || Recovery::beside(Some(folder.path().join("settings.json")), true);
    let mut first = with_a_book(folder.path());
    first.draw();
    first.app().view(|view| recovery().close(view)).unwrap();

    let mut second = Panels::new();
    second.app().insert_resource(Part(recovery()));
    second.settle();
    assert!(second.shows("Edited maze 8x6, ") && second.shows("\"Cats\" of 1 puzzle, "));
    for _ in 0..2 {
        second.0.get_all_by_label("Discard").next().unwrap().click();
        second.settle();
    }
    assert_eq!(second.0.query_all_by_label_contains("Discarded: ").count(), 1);
    second.click("Undo");
    let offers = &second.app().get::<Part<Recovery>>().offers;
    let book = offers.iter().position(|offer| offer.describe().starts_with("Book")).unwrap();
    second.0.get_all_by_label("Restore").nth(book).unwrap().click();
    second.settle();
    assert!(second.shows("Write the book…") && second.book().layout.title == "Cats");
}
