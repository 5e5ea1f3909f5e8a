use super::*;
use crate::export::ExportOptions;
use crate::format::Format;
use crate::import::ReadOptions;
use crate::json;

fn save(file: &Arc<MemoryFile>) -> Request {
    Request::Write(file.clone(), Output::Document)
}

fn open(file: &Arc<MemoryFile>) -> Request {
    Request::Load(Load::File(file.clone()))
}

fn dab(x: f64) -> [Request; 3] {
    stroke(Tool::SLOW, [x, 0.5], [x, 0.5])
}

#[test]
fn edits_are_saved_and_opened_whole_and_a_failed_open_leaves_the_maze() {
    let folder = tempfile::tempdir().unwrap();
    let [saved, copy, broken] =
        ["maze.json", "copy.json", "broken.txt"].map(|name| Arc::new(folder.path().join(name)));
    let mut parts = finished(Recipe::new(8, 8));
    parts.run(stroke(Tool::SLOW, [0.5, 0.5], [7.5, 7.5]));
    let edited = parts.maze();
    assert!(parts.editor.document.is_unsaved());
    parts.run([Request::Write(saved.clone(), Output::Document)]);
    assert!(!parts.editor.document.is_unsaved());

    let options = Box::new(ExportOptions { format: Format::Json, ..ExportOptions::default() });
    parts.run([
        NEW_MAZE,
        Request::Load(Load::File(saved.clone())),
        Request::Write(copy, Output::Export(options, DrawnPath::None)),
    ]);
    assert_eq!(
        parts.editor.document.file.as_ref().unwrap().name(),
        saved.name(),
        "Save goes to the file that was opened"
    );
    assert_eq!(parts.maze(), edited);
    std::fs::write(&*broken, "no maze here").unwrap();
    parts.run([Request::Load(Load::File(broken))]);
    assert!(matches!(&parts.notices(true)[..], [error] if error.contains("broken.txt")));
    assert_eq!(parts.maze(), edited);
}

#[test]
fn a_failed_save_says_so_and_leaves_the_edits_unsaved() {
    let mut parts = finished(Recipe::new(8, 8));
    parts.run(dab(0.5));
    parts.run([save(&Arc::new(MemoryFile { is_full: true, ..MemoryFile::default() }))]);
    assert!(
        parts.notices(true)[0].starts_with("cannot write") && parts.editor.document.is_unsaved()
    );
}

#[test]
fn after_draw_save_undo_and_new_maze_undo_brings_the_maze_back() {
    let mut parts = finished(Recipe::new(8, 8));
    let before = parts.maze();
    parts.run(dab(0.5));
    parts.run([save(&Arc::default())]);
    parts.run([Request::Undo, NEW_MAZE]);
    assert!(parts.notices(false).concat().contains("Undo brings it back"));
    parts.run([Request::Undo]);
    assert_eq!(parts.maze(), before);
}

#[test]
fn a_moved_end_is_unsaved_work_in_a_file_and_not_in_a_generated_maze() {
    let (mut parts, file) = (finished(Recipe::new(8, 8)), Arc::default());
    parts.run([Request::MoveEnd(End::Goal, 20)]);
    assert!(!parts.editor.document.is_unsaved());
    parts.run([save(&file), open(&file), Request::MoveEnd(End::Goal, 21)]);
    assert!(parts.editor.document.title().ends_with('*'));
    parts.run([NEW_MAZE, Request::Undo]);
    assert_eq!(parts.maze().end(End::Goal), Some(21));
    parts.run([Request::MoveEnd(End::Goal, 20)]);
    assert!(!parts.editor.document.is_unsaved());
}

#[test]
fn saves_to_one_file_never_overlap_and_the_last_one_stays() {
    let (mut parts, file) = (finished(Recipe::new(8, 8)), Arc::<MemoryFile>::default());
    let gate = file.gate.lock().unwrap();
    let mut saved = Vec::new();
    for column in 0..8 {
        dab(f64::from(column) + 0.5)
            .into_iter()
            .chain([save(&file)])
            .for_each(|request| parts.queue(request));
        parts.frame();
        saved.push(Arc::downgrade(&parts.editor.document.maze));
    }
    assert!(
        saved.iter().filter(|maze| maze.strong_count() > 0).count() <= 2,
        "one runs and one waits"
    );
    parts.queue(NEW_MAZE);
    parts.frame();
    drop(gate);
    parts.settle();
    assert_eq!(parts.notices(true), [""; 0]);
    assert_eq!(json::read(&file.read().unwrap()).unwrap().0.stats().slow_cells, 8);
    assert_eq!(parts.editor.unsaved_documents().count(), 0);
}

#[test]
fn an_edit_during_a_save_stays_unsaved() {
    let (mut parts, file) = (finished(Recipe::new(8, 8)), Arc::<MemoryFile>::default());
    let gate = file.gate.lock().unwrap();
    [save(&file)].into_iter().chain(dab(0.5)).for_each(|request| parts.queue(request));
    parts.frame();
    drop(gate);
    parts.settle();
    assert!(parts.editor.document.is_unsaved());
}

#[test]
fn closing_finishes_a_save_that_still_waits_for_its_maze() {
    let (mut parts, file) = (finished(Recipe::new(8, 8)), Arc::<MemoryFile>::default());
    parts.queue(make(Recipe::new(300, 200)));
    parts.queue(save(&file));
    parts.workbench().close().unwrap();
    assert_eq!(json::read(&file.read().unwrap()).unwrap().0.width(), 300);
}

#[test]
fn a_file_that_another_window_has_saved_is_replaced_only_on_request() {
    let folder = tempfile::tempdir().unwrap();
    let file = Arc::new(folder.path().join("maze.json"));
    let save = || Request::Write(file.clone(), Output::Document);
    let on_disk = || json::read(&file.read().unwrap()).unwrap().0;
    let [mut first, mut second] = [(); 2].map(|()| finished(Recipe::new(8, 8)));
    first.run([save()]);
    second.run([Request::Load(Load::File(file.clone()))]);
    // Its own saves are no change, also when one follows another at once.
    first.run(dab(0.5).into_iter().chain([save()]).chain(dab(1.5)).chain([save()]));
    assert!(first.saving.conflict().is_none() && on_disk() == first.maze());

    second.run(dab(5.5).into_iter().chain([save()]));
    assert_eq!(second.saving.conflict().unwrap().name, file.name());
    assert!(second.workbench().close().unwrap_err().to_string().contains("changed on disk"));
    second.run([Request::Overwrite(false)]);
    assert!(second.saving.conflict().is_none() && second.editor.document.is_unsaved());
    assert_eq!(on_disk(), first.maze());
    second.run([save()]);
    second.run([Request::Overwrite(true)]);
    assert!(!second.editor.document.is_unsaved() && on_disk() == second.maze());

    let other_name = folder.path().join(".").join("maze.json");
    first.run([Request::Write(Arc::new(other_name), Output::Document)]);
    assert!(first.saving.conflict().is_some() && on_disk() == second.maze());
}

#[test]
fn reading_options_are_for_the_next_file_only() {
    let folder = tempfile::tempdir().unwrap();
    let [swapped, plain, missing] =
        ["a.csv", "b.csv", "c.csv"].map(|name| Arc::new(folder.path().join(name)));
    std::fs::write(&*swapped, "0,0,0,0,0\n1,1,1,1,1\n0,0,0,0,0\n").unwrap();
    std::fs::write(&*plain, "1,1,1,1,1\n0,0,0,0,0\n1,1,1,1,1\n").unwrap();
    let inverted = ReadOptions {
        invert: true,
        reading: Some(crate::import::Reading::Tiles),
        ..ReadOptions::default()
    };
    for options in [inverted, ReadOptions { wall: Some("0".to_owned()), ..Default::default() }] {
        let mut parts = finished(Recipe::new(3, 3));
        parts.options.reading = options.clone();
        parts.run([NEW_MAZE]);
        parts.run([Request::Load(Load::File(missing.clone()))]);
        assert_eq!(parts.options.reading, options, "no file has been read");
        for file in [&swapped, &plain] {
            parts.run([Request::Load(Load::File(file.clone()))]);
            assert_eq!((parts.maze().stats().cells, fewest_moves(&parts.maze())), (5, Some(4)));
            assert_eq!(parts.options.reading, ReadOptions::default());
        }
    }
}
