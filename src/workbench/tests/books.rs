//! The book that is being edited.

use std::path::Path;

use super::*;
use crate::book::{Book, Puzzle, Section, plan};

/// With one puzzle.
pub(crate) fn titled(title: &str) -> Book {
    let puzzles = vec![Puzzle::of(&Arc::new(Recipe::new(4, 3).generate().unwrap()))];
    let mut book = Book::default();
    book.sections.push(Section { puzzles, ..Section::default() });
    title.clone_into(&mut book.layout.title);
    book
}

fn save(path: &Path) -> Request {
    Request::Write(Arc::new(path.to_owned()), Output::Plan)
}

fn open(path: &Path) -> Request {
    Request::OpenBook { path: path.to_owned(), recovered: None }
}

fn title_in(path: &Path) -> String {
    plan::read(path, &Progress::default()).unwrap().0.layout.title
}

fn retitle(parts: &mut Parts, title: &str, continues: bool) {
    let mut book = parts.book.book().clone();
    title.clone_into(&mut book.layout.title);
    parts.book.apply(BookEdit::Set { book: Box::new(book), continues });
}

#[test]
fn typed_letters_are_one_step_to_undo_and_undo_finds_the_saved_book_again() {
    let (mut parts, folder) = (finished(Recipe::new(3, 3)), tempfile::tempdir().unwrap());
    parts.book.apply(BookEdit::set(titled("M")));
    parts.run([save(&folder.path().join("book.toml"))]);
    retitle(&mut parts, "Ma", true);
    retitle(&mut parts, "Maz", true);
    assert_eq!(parts.view().unsaved_count(), 1);
    parts.book.apply(BookEdit::Undo);
    assert_eq!((&*parts.book.book().layout.title, parts.view().unsaved_count()), ("M", 0));
    parts.book.apply(BookEdit::Redo);
    assert_eq!((&*parts.book.book().layout.title, parts.view().unsaved_count()), ("Maz", 1));
}

#[test]
fn a_book_that_a_new_one_replaced_outlasts_any_number_of_edits() {
    let mut parts = finished(Recipe::new(3, 3));
    for edit in [BookEdit::set(titled("First")), BookEdit::New, BookEdit::set(titled("Second"))] {
        parts.book.apply(edit);
    }
    (0..500).for_each(|number| retitle(&mut parts, &number.to_string(), false));
    assert_eq!(parts.view().unsaved_count(), 2);
    while parts.book.can_undo() {
        parts.book.apply(BookEdit::Undo);
    }
    assert_eq!(parts.book.book().layout.title, "First");
}

#[test]
fn a_plan_that_another_window_has_saved_is_replaced_only_on_request() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.toml");
    let [mut first, mut second] = [(); 2].map(|()| finished(Recipe::new(3, 3)));
    first.book.apply(BookEdit::set(titled("Shared")));
    first.run([save(&path)]);
    second.run([open(&path)]);
    retitle(&mut first, "First", false);
    first.run([save(&path)]);
    retitle(&mut second, "Second", false);
    second.run([save(&path)]);
    assert!(second.saving.conflict().unwrap().is_plan && second.book.document.is_unsaved());
    assert_eq!(title_in(&path), "First");
    second.run([Request::Overwrite(true)]);
    assert_eq!((&*title_in(&path), second.view().unsaved_count()), ("Second", 0));
}

#[test]
fn a_plan_keeps_its_comments_when_it_is_edited_and_saved() {
    let (mut parts, folder) = (finished(Recipe::new(3, 3)), tempfile::tempdir().unwrap());
    let path = folder.path().join("book.toml");
    let puzzles = "[[section]]\npuzzles = [{ size = \"5x5\", seed = 1 }]\n";
    std::fs::write(&path, format!("version = 1\n# For Ada\ntitle = \"Old\"\n{puzzles}")).unwrap();
    assert!(is_plan(&path));
    parts.run([open(&path)]);
    retitle(&mut parts, "New", false);
    parts.run([save(&path)]);
    assert_eq!(title_in(&path), "New");
    assert!(std::fs::read_to_string(&path).unwrap().contains("# For Ada\n"));

    std::fs::write(&path, "grid = [[1, 1, 1], [0, 0, 0], [1, 1, 1]]").unwrap();
    assert!(!is_plan(&path));
}

#[test]
fn a_plan_that_cannot_be_opened_or_saved_leaves_the_book_and_says_why() {
    let (mut parts, folder) = (finished(Recipe::new(3, 3)), tempfile::tempdir().unwrap());
    let path = folder.path().join("missing/book.toml");
    parts.book.apply(BookEdit::set(titled("Kept")));
    for (request, cause) in [(open(&path), "cannot read"), (save(&path), "cannot write")] {
        parts.run([request]);
        assert!(parts.book.error.as_ref().unwrap().starts_with(cause));
        assert!(parts.book.document.is_unsaved() && parts.book.book().layout.title == "Kept");
    }
}
