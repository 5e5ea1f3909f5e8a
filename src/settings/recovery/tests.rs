use std::fs;
use std::time::SystemTime;

use super::*;
use crate::Recipe;
use crate::edit::Tool;
use crate::export::picture::EndPicture;
use crate::playback::{Mode, Transport};
use crate::solve::SolverSpec;
use crate::workbench::tests::books::titled;
use crate::workbench::tests::lessons::screen;
use crate::workbench::tests::stress::{Work, stress};
use crate::workbench::tests::{Driver, MemoryFile, NEW_MAZE, instant, launched, stroke};
use crate::workbench::{BookEdit, Load, Output, Parts};

fn claim(folder: &Path) -> Recovery {
    Recovery::beside(Some(folder.join("settings.json")), true)
}

fn start(folder: &Path) -> (Parts, Recovery) {
    (launched(instant(Recipe::new(6, 6))), claim(folder))
}

fn draw(parts: &mut Parts) {
    parts.run(stroke(Tool::SLOW, [0.5, 0.5], [4.5, 4.5]));
}

fn catch_up(parts: &mut Parts, recovery: &mut Recovery) {
    recovery.update(&mut parts.workbench());
    while recovery.is_pending(parts.view()) {
        recovery.last_write = None;
        recovery.update(&mut parts.workbench());
        std::thread::sleep(Duration::from_millis(1));
    }
}

fn files(folder: &Path) -> usize {
    fs::read_dir(folder.join("recovery")).unwrap().count()
}

fn offered(recovery: &Recovery) -> Vec<String> {
    recovery.offers.iter().map(Offer::describe).collect()
}

#[test]
fn unsaved_work_is_offered_once_its_program_has_ended_and_to_one_program_only() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut recovery) = start(folder.path());
    draw(&mut first);
    catch_up(&mut first, &mut recovery);
    assert!(claim(folder.path()).offers.is_empty(), "its program still runs");
    drop(recovery);

    let (mut second, mut recovery) = start(folder.path());
    assert!(offered(&recovery)[0].starts_with("Edited maze 6x6, "));
    assert!(claim(folder.path()).offers.is_empty(), "it is on offer elsewhere");
    second.run([recovery.restore(0)]);
    catch_up(&mut second, &mut recovery);
    assert!(second.maze() == first.maze() && second.editor.document.is_unsaved());
    assert_eq!(files(folder.path()), 2, "the same copy, and its lock");

    second.run([Request::Write(Arc::new(MemoryFile::default()), Output::Document)]);
    catch_up(&mut second, &mut recovery);
    assert_eq!(files(folder.path()), 0);
}

#[test]
fn a_copy_keeps_the_screen_also_when_only_undo_can_reach_its_maze() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut recovery) = start(folder.path());
    draw(&mut first);
    catch_up(&mut first, &mut recovery);
    first.options.live_path = false;
    first.run([
        Request::ChooseSolvers(SolverSpec::parse_list("dfs,astar").unwrap().into()),
        Request::SetMode(Mode::Solve),
        Request::Transport(Transport::Seek(7)),
    ]);
    catch_up(&mut first, &mut recovery);
    let lesson = screen(&first);
    first.run([NEW_MAZE]);
    recovery.close(first.view()).unwrap();
    drop(recovery);

    let (mut second, mut recovery) = start(folder.path());
    second.run([recovery.restore(0)]);
    assert_eq!(screen(&second), lesson);
}

/// Three copies, of which the smallest is the oldest.
fn leave_three(folder: &Path) {
    let (mut parts, mut recovery) = start(folder);
    for width in 5..8 {
        parts.run([Request::Load(Load::Recipe(Recipe::new(width, 6)))]);
        draw(&mut parts);
    }
    recovery.close(parts.view()).unwrap();
    for (document, seconds) in parts.editor.unsaved_documents().zip([200_000, 4000, 310]) {
        let file = fs::File::options().write(true).open(&recovery.own[&document.id].path).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(seconds)).unwrap();
    }
}

#[test]
fn offers_tell_their_size_and_time_with_the_newest_first() {
    let folder = tempfile::tempdir().unwrap();
    leave_three(folder.path());
    let sizes_and_times = ["7x6, 5 minutes ago", "6x6, 1 hour ago", "5x6, 2 days ago"];
    let expected = sizes_and_times.map(|rest| format!("Edited maze {rest}"));
    assert_eq!(offered(&claim(folder.path())), expected);
}

#[test]
fn discarding_can_be_undone_and_otherwise_outlasts_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    leave_three(folder.path());
    let mut recovery = claim(folder.path());
    let all = offered(&recovery);
    recovery.offers[0].set_discarded(true);
    recovery.offers[1].set_discarded(true);
    recovery.offers[0].set_discarded(false);
    drop(recovery);

    let mut recovery = claim(folder.path());
    assert_eq!(offered(&recovery), [&*all[0], &*all[2]]);
    recovery.offers[1].set_discarded(true);
    recovery.close_offers();
    assert_eq!((offered(&claim(folder.path())), files(folder.path())), (all[..1].to_vec(), 2));
}

#[test]
fn a_book_comes_back_with_a_picture_whose_file_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("cat.png");
    fs::write(&picture, include_bytes!("../../../assets/icon.png")).unwrap();
    let (mut first, mut recovery) = start(folder.path());
    let mut book = titled("Cats");
    book.sections[0].pictures[0] = Some(EndPicture::read(picture.clone()).unwrap());
    first.book.apply(BookEdit::set(book));
    catch_up(&mut first, &mut recovery);
    drop(recovery);
    fs::remove_file(picture).unwrap();

    let in_terminal = Recovery::beside(Some(folder.path().join("settings.json")), false);
    let (mut second, mut recovery) = start(folder.path());
    assert!(in_terminal.offers.is_empty());
    assert!(offered(&recovery)[0].starts_with("Book \"Cats\" of 1 puzzle, "));
    second.run([recovery.restore(0)]);
    let pdf = |parts: &Parts| {
        let mut bytes = Vec::new();
        parts.book.book().write(&mut bytes, &Progress::default()).unwrap();
        bytes
    };
    assert!(second.book.document.is_unsaved() && pdf(&second) == pdf(&first));

    let plan = folder.path().join("book.toml");
    second.run([Request::Write(Arc::new(plan.clone()), Output::Plan)]);
    catch_up(&mut second, &mut recovery);
    assert_eq!(files(folder.path()), 0);
    second.run([Request::OpenBook { path: plan, recovered: None }]);
    assert!(second.book.error.is_none() && pdf(&second) == pdf(&first));
}

#[test]
fn a_copy_that_does_not_open_stays_and_a_folder_that_cannot_be_made_is_told_of() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("recovery/cut.1.json");
    fs::create_dir(copy.parent().unwrap()).unwrap();
    fs::write(&copy, "{\"format\": \"maze").unwrap();
    let (mut parts, mut recovery) = start(folder.path());
    assert!(offered(&recovery)[0].starts_with("cut, which cannot be read"));
    parts.run([recovery.restore(0)]);
    recovery.close(parts.view()).unwrap();
    assert!(parts.notices(true).len() == 1 && copy.exists());

    let (mut parts, mut recovery) = start(&copy);
    recovery.close(parts.view()).expect("there is nothing to lose");
    draw(&mut parts);
    catch_up(&mut parts, &mut recovery);
    assert!(parts.notices(false)[0].contains("cannot be kept"));
    assert!(recovery.close(parts.view()).unwrap_err().to_string().contains("cannot be kept"));

    fs::remove_file(&copy).unwrap();
    recovery.close_offers();
    catch_up(&mut parts, &mut recovery);
    assert!(parts.notices(false).iter().any(|notice| notice.contains("kept for recovery again")));
    assert!(recovery.own.values().map(|file| file.path.exists()).eq([true]));
}

#[test]
fn under_random_requests_the_copies_are_exactly_the_unsaved_work() {
    let folder = tempfile::tempdir().unwrap();
    let (mut parts, mut recovery) = start(folder.path());
    let mut most = 0;
    stress(&mut parts, |parts, number| {
        recovery.update(&mut parts.workbench());
        if number < 5 {
            recovery.flush(parts.view()).unwrap();
            let read = |(&id, file): (&u64, &LockedFile)| (id, Work::in_file(&file.path).unwrap());
            let copies: BTreeMap<_, _> = recovery.own.iter().map(read).collect();
            assert_eq!(copies, Work::unsaved(parts.view()));
            most = most.max(parts.book.unsaved_documents().count());
        }
    });
    assert!(most > 1, "several books were unsaved at once");
}
