use std::fs;

use super::*;
use crate::Recipe;
use crate::edit::Tool;
use crate::workbench::tests::{Driver, MemoryFile, NEW_MAZE, instant, launched, stroke};
use crate::workbench::{Output, Parts};

fn start(folder: &Path) -> (Parts, Recovery) {
    (launched(instant(Recipe::new(6, 6))), Recovery::beside(Some(folder.join("settings.json"))))
}

fn draw(parts: &mut Parts) {
    parts.run(stroke(Tool::Slow, [0.5, 0.5], [4.5, 4.5]));
}

fn catch_up(parts: &mut Parts, recovery: &mut Recovery) {
    while recovery.is_pending(&parts.editor) {
        recovery.update(&parts.editor, &mut parts.notices);
        std::thread::sleep(Duration::from_millis(5));
    }
}

fn files(folder: &Path) -> usize {
    fs::read_dir(folder.join("recovery")).unwrap().count()
}

#[test]
fn unsaved_work_is_offered_once_its_program_has_ended_and_to_one_program_only() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut recovery) = start(folder.path());
    draw(&mut first);
    catch_up(&mut first, &mut recovery);
    assert_eq!(start(folder.path()).1.offer(), None, "its program still runs");
    drop(recovery);

    let (mut second, mut recovery) = start(folder.path());
    assert!(recovery.offer().unwrap().contains("Edited maze"));
    assert_eq!(start(folder.path()).1.offer(), None, "it is on offer elsewhere");
    second.run(recovery.restore());
    catch_up(&mut second, &mut recovery);
    assert!(second.maze() == first.maze() && second.editor.document.is_unsaved());
    assert_eq!(files(folder.path()), 2, "the same copy, and its lock");

    second.run([Request::Write(Arc::new(MemoryFile::default()), Output::Document)]);
    catch_up(&mut second, &mut recovery);
    assert_eq!(files(folder.path()), 0);
}

#[test]
fn work_that_only_undo_can_reach_is_kept_too() {
    let folder = tempfile::tempdir().unwrap();
    let (mut parts, mut recovery) = start(folder.path());
    for _ in 0..2 {
        draw(&mut parts);
        parts.run([NEW_MAZE]);
    }
    assert_eq!(recovery.flush(&parts.editor).unwrap().len(), 2);
    drop(recovery);

    let (_, mut recovery) = start(folder.path());
    assert!(recovery.offer().unwrap().contains("and 1 more"));
    recovery.discard_offer();
    recovery.postpone_offers();
    assert!(
        recovery.offer().is_none() && !start(folder.path()).1.offer().unwrap().contains("more")
    );
}

#[test]
fn a_copy_that_does_not_open_stays_and_a_folder_that_cannot_be_made_is_told_of() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("recovery/cut.1.json");
    fs::create_dir(copy.parent().unwrap()).unwrap();
    fs::write(&copy, "{\"format\": \"maze").unwrap();
    let (mut parts, mut recovery) = start(folder.path());
    parts.run(recovery.restore());
    recovery.flush(&parts.editor).unwrap();
    assert!(parts.notices(true).len() == 1 && copy.exists());

    let (mut parts, mut recovery) = start(&copy);
    draw(&mut parts);
    catch_up(&mut parts, &mut recovery);
    assert!(parts.notices(false)[0].contains("cannot be kept"));
}
