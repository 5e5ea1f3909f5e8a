//! What a user does in the panels and dialogs.

mod harness;
mod work;

use bevy::window::WindowCloseRequested;
use egui::accesskit::Role;
use egui::{Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};

use self::harness::Panels;
use super::*;
use crate::app::headless::Headless;
use crate::edit::Tool;
use crate::maze::{Algorithm, Recipe};
use crate::settings::Settings;
use crate::solve::Solver;
use crate::workbench::Load;
use crate::workbench::tests::{Driver, instant, stroke};

#[test]
fn make_changes_the_algorithm_and_the_size_and_keeps_the_seed() {
    let mut panels = Panels::new();
    panels.choose_from_list("Algorithm", "Kruskal's");
    panels.type_in("Width", "11");
    panels.press(Modifiers::NONE, Key::Enter);
    assert_eq!(panels.recipe(), Recipe::new(11, 6).seed(3).algorithm(Algorithm::Kruskal));
    assert!(panels.shows("Every cell starts as a set of its own"));

    panels.type_in("Height", "tall");
    panels.press(Modifiers::NONE, Key::Enter);
    assert!(panels.shows("\"tall\" is not a size"));
    panels.click("New maze");
    assert!(!panels.shows("is not a size") && panels.recipe().seed != 3);
}

#[test]
fn solve_races_the_ticked_solvers_and_reports_on_them() {
    let mut panels = Panels::new();
    for label in ["Solve", "Race them side by side", "DFS", "Race"] {
        panels.click(label);
    }
    let solvers = panels.app().view(|view| view.race().unwrap().solvers.clone());
    assert_eq!(solvers, [Solver::Bfs, Solver::AStar, Solver::Dfs].map(Into::into));
    panels.click("Log");
    assert!(panels.shows("BFS starts at") && panels.shows("Optimal ("));
    panels.click("Clear the run");
    assert!(panels.shows("one solution"));
}

#[test]
fn the_timeline_steps_through_an_example() {
    let mut panels = Panels::new();
    panels.choose_from_menu("Examples", "BFS against DFS");
    for label in ["A step forward", "A step forward", "A step forward", "A step back"] {
        panels.click(label);
    }
    assert_eq!(panels.app().view(|view| view.timeline().unwrap().step), 2);
    assert!(panels.shows("BFS floods evenly"));
}

#[test]
fn edit_undoes_a_stroke_and_play_gives_a_hint() {
    let mut panels = Panels::new();
    panels.click("Edit");
    assert!(panels.0.get_by_label("Undo").accesskit_node().is_disabled());
    panels.draw();
    panels.click("Undo");
    assert_eq!(panels.recipe(), Recipe::new(8, 6).seed(3));
    panels.click("Play");
    panels.click("Hint");
    assert_eq!(
        panels.app().view(|view| (view.play.hints_taken, view.play.hint.is_empty())),
        (1, false)
    );
}

#[test]
fn the_export_and_book_dialogs_write_their_files() {
    let (mut panels, folder) = (Panels::new(), tempfile::tempdir().unwrap());
    panels.save_files_in(folder.path());
    panels.choose_from_menu("File", "Export…");
    panels.choose_from_list("Format", "svg: a vector picture");
    panels.click("With the solution");
    panels.click("Export…");
    panels.accept_file_name();
    let picture = std::fs::read_to_string(folder.path().join("maze.svg")).unwrap();
    assert!(picture.to_lowercase().contains("#e69f00"), "the path's colour");

    panels.choose_from_menu("File", "Puzzle book…");
    panels.click("Empty book");
    panels.click("Add the maze on screen");
    panels.click("Write the book…");
    panels.accept_file_name();
    assert!(std::fs::read(folder.path().join("mazes.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_book_is_made_changed_undone_and_saved_before_closing() {
    let (mut panels, folder) = (Panels::new(), tempfile::tempdir().unwrap());
    let seeds = |panels: &mut Panels| {
        panels.book().puzzles().map(|(_, puzzle)| puzzle.recipe().unwrap().seed).collect::<Vec<_>>()
    };
    panels.save_files_in(folder.path());
    panels.choose_from_menu("File", "Puzzle book…");
    panels.click("Ages 4 to 6");
    let first = seeds(&mut panels);
    while !panels.shows("Reroll") {
        panels.click("Next ▸");
    }
    panels.click("Reroll");
    assert!(seeds(&mut panels)[0] != first[0] && seeds(&mut panels)[1..] == first[1..]);
    panels.click("Undo");
    panels.click("Later");
    assert_eq!(seeds(&mut panels)[..3], [first[1], first[0], first[2]]);
    panels.click("Remove");
    assert_eq!(seeds(&mut panels), first[1..]);

    panels.type_in("Page size", "18in by 24 in");
    panels.press(Modifiers::NONE, Key::Enter);
    panels.choose_from_list("Printer", "Amazon KDP");
    assert!(panels.shows("and not 18x24in"));
    panels.click("Close");
    panels.press(Modifiers::COMMAND, Key::Q);
    panels.click("Show the book");
    panels.click("Save plan…");
    panels.accept_file_name();
    assert!(panels.shows("Write the book") && !panels.shows("not saved"));
    let saved =
        crate::book::plan::read(&folder.path().join("book.toml"), &crate::job::Progress::default());
    assert_eq!(saved.unwrap().0, panels.book());
}

#[test]
fn a_typed_name_becomes_a_maze_and_can_be_hidden() {
    let mut panels = Panels::new();
    panels.click("More: seed, mask, rooms…");
    panels.0.run_steps(20);
    panels.choose_from_list("Mask", "a name or a word…");
    panels.type_blindly("Jo");
    panels.press(Modifiers::NONE, Key::Enter);
    assert!(panels.recipe().command().contains("--mask text:Jo"));
    panels.click("Hide it in the solution");
    assert!(panels.recipe().command().contains("--reveal text:Jo"));
}

#[test]
fn closing_with_unsaved_work_asks_and_closes_once_it_is_saved() {
    let (mut panels, folder) = (Panels::new(), tempfile::tempdir().unwrap());
    panels.save_files_in(folder.path());
    panels.draw();
    panels.press(Modifiers::COMMAND, Key::Q);
    panels.click("Cancel");
    assert!(!panels.shows("Save your edits") && panels.app().should_exit().is_none());
    panels.press(Modifiers::COMMAND, Key::Q);
    assert!(panels.shows("Save your edits before closing?"));
    panels.click("Save");
    panels.accept_file_name();
    assert!(folder.path().join("maze.json").is_file());
    assert_eq!(panels.app().should_exit(), Some(AppExit::Success));
}

#[test]
fn recovered_work_is_offered_beside_a_working_window() {
    let folder = tempfile::tempdir().unwrap();
    let recovery = || Recovery::beside(Some(folder.path().join("settings.json")), true);
    let mut first = Panels::new();
    first.draw();
    first.app().view(|view| recovery().close(view)).unwrap();

    let mut second = Panels::new();
    second.app().insert_resource(Part(recovery()));
    second.click("New maze");
    assert!(second.recipe().seed != 3 && second.shows("left unsaved work: Edited maze"));
    second.click("Restore");
    assert!(second.app().maze() == first.app().maze() && !second.shows("left unsaved work"));
}

#[test]
fn advice_names_the_windows_own_controls() {
    let (mut panels, folder) = (Panels::new(), tempfile::tempdir().unwrap());
    let path = std::sync::Arc::new(folder.path().join("maze.txt"));
    std::fs::write(&*path, "#####\n#S%E#\n# & #\n#####\n").unwrap();
    panels.app().run([Request::Load(Load::File(path))]);
    panels.settle();
    assert!(panels.shows("“Walls are #” under File > How to read files") && !panels.shows("--"));
}

#[test]
fn what_is_typed_in_any_field_counts_when_the_next_one_is_clicked() {
    let mut panels = Panels::new();
    panels.click("More: seed, mask, rooms…");
    for (field, text) in [
        ("Width", "11"),
        ("Height", "7"),
        ("Seed", "9"),
        ("Loops", "30"),
        ("Slow ground", "20 %"),
        ("Width", "99"),
    ] {
        panels.type_in(field, text);
    }
    panels.press(Modifiers::NONE, Key::Escape);
    assert_eq!(panels.recipe(), Recipe::new(11, 7).seed(9).loops(30).terrain(20));
    panels.type_in("Height", "5");
    panels.click("Solve");
    assert_eq!(panels.recipe().height, 5);
}

#[test]
fn azerty_walks_by_the_positions_of_its_keys() {
    let mut panels = Panels::new();
    panels.click("Edit");
    panels.click("Solid tiles");
    panels.app().run([Request::MoveEnd(crate::maze::End::Start, 19)]);
    panels.press_at(Key::Num4, Key::Quote);
    for (position, key, cell) in
        [(Key::W, Key::Z, 11), (Key::A, Key::Q, 10), (Key::Num2, Key::ArrowDown, 18)]
    {
        panels.press_at(position, key);
        assert_eq!(panels.app().view(|view| view.play.walk.as_ref().unwrap().at), cell);
    }
}

#[test]
fn both_panels_fold_and_the_projector_view_is_not_remembered() {
    let mut panels = Panels::new();
    let usual = panels.lanes();
    panels.press(Modifiers::NONE, Key::F5);
    assert!(!panels.shows("New maze") && panels.shows("Legend"));
    panels.press(Modifiers::NONE, Key::Escape);
    assert_eq!(panels.lanes(), usual);
    assert_eq!(panels.app().get::<Remembered>().0, Settings::default());
    panels.click("◂ Fold");
    panels.click("Fold ▸");
    assert!(panels.lanes()[0].width() > 1250.0);
}

#[test]
fn a_phone_shows_one_panel_at_a_time_and_all_of_a_form() {
    let mut panels = Panels::of_size([390.0, 844.0]);
    panels.click("◂ Explain");
    assert!(panels.shows("Legend") && !panels.shows("New maze"));
    panels.click("Controls ▸");
    assert!(!panels.shows("Legend") && panels.shows("New maze"));
    panels.choose_from_menu("File", "Puzzle book");
    assert!(panels.0.get_by_role_and_label(Role::ComboBox, "Page").rect().right() < 390.0);
}

#[test]
fn on_a_small_screen_a_race_of_four_is_two_by_two_with_its_figures() {
    let mut panels = Panels::of_size([1008.0, 520.0]);
    let solvers =
        [Solver::Bfs, Solver::Dfs, Solver::AStar, Solver::Greedy].map(Into::into).to_vec();
    panels.app().run([
        Request::Load(Load::Recipe(Recipe::new(12, 12))),
        Request::ChooseSolvers(solvers.into()),
        Request::Solve,
    ]);
    panels.settle();
    let lanes = panels.lanes();
    assert!(lanes[2].min.y >= lanes[1].max.y && lanes[1].min.x >= lanes[0].max.x, "{lanes:?}");
    assert!(lanes.iter().all(|lane| lane.height() > 170.0), "{lanes:?}");
    assert_eq!(panels.0.query_all_by_label_contains(" moves, ").count(), 4);
}

#[test]
fn explain_names_kruskals_walls_and_counts_its_sets() {
    let mut panels = Panels::new();
    panels.choose_from_menu("Examples", "Kruskal's merging sets");
    panels.app().run([Request::Transport(crate::playback::Transport::Seek(37))]);
    panels.settle();
    assert!(
        panels.shows("Sets left")
            && panels.shows("the loop that it would close")
            && panels.shows("|")
    );
    panels.click("Log");
    assert!(panels.shows("37 keeps the wall"));
}

fn searching(solver: &str, step: u64) -> Panels {
    let mut panels = Panels::new();
    let solvers = crate::solve::SolverSpec::parse_list(solver).unwrap();
    let seek = Request::Transport(crate::playback::Transport::Seek(step));
    panels.app().run([Request::ChooseSolvers(solvers.into()), Request::SetMode(Mode::Solve), seek]);
    panels.settle();
    panels
}

#[test]
fn the_queue_and_the_log_light_their_cells_and_a_log_line_goes_to_its_step() {
    let mut panels = searching("astar", 6);
    let next = panels.app().with(|workbench| workbench.view().front(0, 1)[0]);
    assert!(panels.shows("Among equal f, the least h") && panels.shows("It is admissible"));
    panels.0.get_by_label_contains("next ").hover();
    panels.settle();
    assert_eq!(panels.app().get::<Canvas>().pointed, Some(next));

    panels.click("Log");
    let third = panels.app().with(|workbench| workbench.view().run_state(0).unwrap().log_entry(2));
    let line = format!("3 {}", third.clauses(&panels.app().maze().grid)[0].1);
    panels.0.get_by_label(&line).hover();
    panels.settle();
    assert_eq!(panels.app().get::<Canvas>().pointed, Some(third.place));
    panels.click(&line);
    assert_eq!(panels.app().with(|workbench| workbench.view().timeline().unwrap().step), 3);
}

#[test]
fn pointing_at_a_cell_tells_its_values() {
    let mut panels = searching("astar", 6);
    let middle = panels.app().maze().grid.centre(panels.app().maze().ends[0].unwrap());
    *panels.app().world_mut().resource_mut::<Viewpoint>() =
        Viewpoint { middle: middle.into(), zoom: 40.0 };
    let at = panels.lanes()[0].center();
    panels.0.event(Event::PointerMoved(egui::pos2(at.x, at.y)));
    panels.settle();
    assert!(panels.shows("cost to enter") && panels.0.query_by_label("none").is_some());
    assert!(panels.0.query_by_label("f").is_some());
}

#[test]
fn a_race_can_hold_two_astars_and_its_result_is_in_the_status_line() {
    let mut panels = searching("astar", 0);
    panels.click("Race them side by side");
    panels.choose_from_list("Heuristic", "euclidean");
    panels.click("Add another A*");
    panels.click("Race");
    let solvers = panels.app().with(|workbench| {
        workbench.solving.lineup.solvers.iter().map(ToString::to_string).collect::<Vec<_>>()
    });
    assert_eq!(solvers, ["astar:heuristic=euclidean", "bfs", "astar:heuristic=euclidean:weight=2"]);
    assert!(panels.shows("Optimal (") && panels.shows("Frontier"));
    panels.0.get_by_role_and_label(Role::Button, "A* (euclidean, weight 2)").click();
    panels.settle();
    assert!(panels.shows("not admissible"));
}

#[test]
fn a_caption_a_step_and_a_worksheet_are_written_from_their_dialogs() {
    let (mut panels, folder) = (searching("dijkstra", 4), tempfile::tempdir().unwrap());
    panels.save_files_in(folder.path());
    panels.choose_from_menu("File", "Caption");
    panels.type_in("Caption text", "Week three");
    panels.click("Done");
    assert!(panels.shows("Week three"));
    panels.choose_from_menu("File", "Export");
    panels.choose_from_list("Format", "svg: a vector picture");
    panels.click("Export…");
    panels.accept_file_name();
    let svg = std::fs::read_to_string(folder.path().join("maze.svg")).unwrap();
    assert!(svg.contains(">Week three<") && svg.contains(">Dijkstra: step 4<"));
    panels.choose_from_menu("File", "Worksheet");
    panels.click("The maze on screen");
    panels.click("Write the worksheet…");
    panels.accept_file_name();
    assert!(std::fs::read(folder.path().join("worksheet.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn with_the_solution_means_that_of_the_solver_on_screen() {
    let (mut panels, folder) = (Panels::new(), tempfile::tempdir().unwrap());
    panels.app().run([
        Request::Load(Load::Recipe(Recipe::new(8, 6).seed(3).loops(100))),
        Request::ChooseSolvers(vec![Solver::Dfs.into()].into()),
        Request::Solve,
    ]);
    panels.save_files_in(folder.path());
    panels.choose_from_menu("File", "Export");
    panels.choose_from_list("Format", "tiles: text, one character a square");
    panels.click("With the solution");
    panels.click("Export…");
    panels.accept_file_name();
    let dots =
        std::fs::read_to_string(folder.path().join("maze.txt")).unwrap().matches('.').count();
    let [own, shortest] = [Solver::Dfs, Solver::Bfs]
        .map(|solver| panels.app().maze().solve(solver).unwrap().moves().unwrap());
    assert!(own > shortest && dots == 2 * own as usize + 1, "{dots} {own} {shortest}");
}

#[test]
#[cfg(unix)]
fn a_typed_program_runs_shows_its_fault_and_joins_a_race() {
    let mut panels = Panels::new();
    panels.click("Solve");
    panels.type_in("Command", "sh -c 'echo oh dear >&2; exit 3'");
    assert!(!panels.shows("crashed"), "typing alone runs nothing");
    panels.press(Modifiers::NONE, Key::Enter);
    assert!(panels.shows("sh: crashed (exit status: 3)") && panels.shows("| oh dear"));
    for label in ["Race them side by side", "Race"] {
        panels.click(label);
    }
    assert!(panels.lanes().len() == 2 && panels.shows("Optimal ("));
    panels.click("Your own program");
    assert!(panels.lanes().len() == 1 && !panels.shows("oh dear"));
}
